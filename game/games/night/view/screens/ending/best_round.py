"""The run's best round: its last throw rolled again in a small window, and then its count."""

from dataclasses import replace

import pygame
from pygame import Rect, Surface, Vector2

from game.content.characters import cast
from game.engine.animation import Clock, Coroutine, Tween
from game.engine.render.canvas import Canvas
from game.engine.render.images import PICTURES, nine_slice, pixels, scaled_image_uncached
from game.games.chinchiro.view.commentary import hand_name
from game.games.hindenburg.view.commentary import box_name
from game.games.night.flight import NightFlight
from game.games.night.match import BestRound
from game.games.night.tray import AimedTray
from game.games.night.view.art.props import coaster, draw_bell
from game.games.night.view.art.sounds import NightSounds
from game.games.night.view.screens.cards import draw_lock
from game.games.night.view.table.locks import locked_pose
from game.games.night.view.table.stage import BOWL_STAGE, HALL_STAGE
from game.i18n import _, number
from game.physics.simulation import Roll
from game.table.hud.effects import Effects
from game.table.services import TableServices
from game.table.throwing.dice_view import DiceView, DieView
from game.table.throwing.roll_animator import RollAnimator
from game.theme.camera import Camera
from game.theme.cloths import lay
from game.theme.dice.die import flat_die
from game.theme.dice.looks import skin_for
from game.theme.palette import GOLD
from game.theme.rooms import ROOMS, Room
from game.theme.scenery.backdrop import BOWL_FRAME, PAINTED
from game.theme.shapes import outline
from game.theme.text_styles import CREAM_LABEL, GOLD_LEAD, STRAW_SMALL
from game.theme.type_scale import TextSize

BOARD = Rect(600, 306, 720, 600)
HEADING = Rect(624, 318, 672, 46)
WINDOW = Rect(618, 368, 684, 404)
FACES_AT, FACE, FACES_WIDTH = (770, 816), 54, 300
LOCK = 28
HAND, SUM = Rect(620, 850, 300, 40), Rect(920, 850, 380, 40)
TOTAL, TOTAL_STYLE = Rect(920, 774, 380, 80), GOLD_LEAD._replace(size=TextSize.TITLE)
ZOOM, RISE = 0.57, {"den": 62, "hall": 50}  # the middle of the view is above the vessel's floor
BELL_WIDTH = 2.6  # of its drawing, in the bell's radii
PACE, FIRST_PAUSE, COUNT_SECONDS, TICKS = 0.6, 0.7, 0.9, 12


def _camera(room: Room) -> Camera:
    return Camera(
        (WINDOW.centerx, WINDOW.centery + RISE[room.name] * ZOOM), room.camera.scale * ZOOM
    )


def _ground(scale: float, room: Room, bowl: str) -> Surface:
    """The part of the room that the window shows, with the bowl in it."""
    seen = Rect((0, 0), Vector2(WINDOW.size) / ZOOM)
    seen.center = room.camera.origin[0], room.camera.origin[1] - RISE[room.name]
    whole = pygame.image.load(PICTURES / f"{room.name}.jpg")
    part = whole.subsurface(seen.move(-PAINTED.left, -PAINTED.top))
    picture = pygame.transform.smoothscale(part, pixels(scale, *WINDOW.size))
    picture = picture.convert(Surface((1, 1)))  # as it is loaded, it is ten times slower to fade
    if bowl:
        sprite = scaled_image_uncached(scale, f"bowl-{bowl}", round(BOWL_FRAME.width * ZOOM))
        picture.blit(sprite, (Vector2(BOWL_FRAME.topleft) - seen.topleft) * ZOOM * scale)
    picture.blit(outline(scale, GOLD, *WINDOW.size, 0))
    return picture


class BestRoundReplay:
    def __init__(self, best: BestRound, services: TableServices) -> None:
        self._best, self._services, self._clock = best, services, Clock()
        self._room, self._sounds = ROOMS[best.door.twist.room], NightSounds(services.audio)
        self._camera = _camera(self._room)
        self._effects, self._counted = Effects(self._clock, services.settings), Tween(self._clock)
        self._dice: DiceView | None = None
        self._rung: dict[int, float] = {}
        self._script = self._play(FIRST_PAUSE)

    def again(self) -> None:
        self._script = self._play(0)

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds * PACE)
        next(self._script, None)
        if self._dice:
            self._dice.update()

    def draw(self, canvas: Canvas, glow: float) -> None:
        best, take = self._best, self._best.take
        lay(canvas, canvas.sprite(nine_slice, self._room.plaque, *BOARD.size), BOARD, glow)
        host = _(cast()[best.door.twist.host].name)
        canvas.text(_("Your best round, against {host}").format(host=host), CREAM_LABEL, HEADING)
        canvas.put(canvas.sprite(_ground, self._room, best.door.bowl), WINDOW.center)
        self._draw_targets(canvas)
        if self._dice:
            self._dice.draw(canvas)
        step = min(FACE + 10, FACES_WIDTH // len(best.faces))
        for slot, (spec, face) in enumerate(zip(best.specs, best.faces, strict=True)):
            at = FACES_AT[0] + step * (slot - (len(best.faces) - 1) / 2), FACES_AT[1]
            canvas.put(canvas.sprite(flat_die, skin_for(spec, self._room.dice), face, FACE), at)
            if best.flight and slot in best.flight.throw.locked:
                draw_lock(canvas, (at[0] + FACE * 0.36, at[1] + FACE * 0.3), LOCK)
        hand, box = take.reading.hand, take.reading.box
        canvas.text(hand_name(hand) if hand else box_name(box) if box else "", STRAW_SMALL, HAND)
        canvas.text(number(round(take.total * self._counted.value)), TOTAL_STYLE, TOTAL)
        parts = _("{stake} stake × {pays} × {nerve} Nerve")
        words = parts.format(stake=number(take.stake), pays=take.pays, nerve=number(take.nerve))
        canvas.text(words, STRAW_SMALL, SUM)

    def _play(self, pause: float) -> Coroutine[None]:
        self._rung = {}
        self._counted.to(0, 0)
        yield from self._clock.wait(pause * PACE)
        if flight := self._best.flight:
            yield from self._roll(flight)
        self._counted.to(1, COUNT_SECONDS * PACE)
        for step in range(TICKS):
            self._sounds.tick(step)
            yield from self._clock.wait(COUNT_SECONDS * PACE / TICKS)
        self._sounds.play("payout_large")

    def _roll(self, flight: NightFlight) -> Coroutine[None]:
        roll = Roll(flight.vessel, flight.launch, flight.specs)
        dice = [DieView(self._clock, pose) for pose in roll.poses]
        locked = [self._on_the_rail(slot) for slot in flight.throw.locked]
        specs = *flight.specs, *(self._best.specs[slot] for slot in flight.throw.locked)
        for die, spec in zip((*dice, *locked), specs, strict=True):
            die.skin, die.size = skin_for(spec, self._room.dice), spec.size
        room = replace(self._room, camera=self._camera)
        self._dice = DiceView(room, flight.vessel, [*dice, *locked])
        animator = RollAnimator(self._dice, self._effects, self._clock, self._services)
        for _frame in animator.show(roll, dice, slow_seconds=0):
            for ring in roll.rings[len(self._rung) :]:
                self._sounds.bell(len(self._rung))
                self._rung[ring.bell] = self._clock.now
            yield
        if isinstance(flight.vessel, AimedTray):
            for index, _die in flight.vessel.lit_coasters(roll.poses):
                self._rung[index] = self._clock.now

    def _on_the_rail(self, slot: int) -> DieView:
        stage = HALL_STAGE if self._room.name == "hall" else BOWL_STAGE
        size, face = self._best.specs[slot].size, self._best.poses[slot].face
        return DieView(self._clock, locked_pose(stage.rail[slot], size, face))

    def _draw_targets(self, canvas: Canvas) -> None:
        if not self._best.flight:
            return
        vessel, camera = self._best.flight.vessel, self._camera
        costly = [value < 0 for value in self._best.values]
        if isinstance(vessel, AimedTray):
            for index, one in enumerate(vessel.coasters):
                width = round(2 * one.radius * camera.scale)
                sprite = canvas.sprite(coaster, width, index in self._rung, costly[index])
                canvas.put(sprite, camera.project(*one.position, 0))
            return
        for index, bell in enumerate(vessel.bells):
            rung_for = self._clock.now - self._rung[index] if index in self._rung else None
            width = round(BELL_WIDTH * bell.radius * camera.scale)
            draw_bell(canvas, camera.project(*bell.position), width, rung_for, costly[index])
