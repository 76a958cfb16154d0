"""What is drawn about the dice to greet a result. Each adds itself to a shot, and dies away."""

import math
from collections.abc import Collection, Sequence
from random import Random

from pygame import Rect, Surface, Vector2

from game.engine.animation import ease_out, fade, overshoot
from game.engine.render.canvas import TOP_LEFT, Canvas
from game.engine.render.images import hexed, particle, svg, svg_shapes
from game.engine.render.viewport import STAGE, Colour, Point
from game.table.hud.effects import TURNS, when_painted
from game.table.shots.shot import Shot
from game.theme.palette import GOLD, INK
from game.theme.shapes import soft_rect

RING, RING_SECONDS, RING_GAP = 1.8, 1.0, 0.07  # in die edges, and seconds
SWAG, SWAG_DROP = 480, 130
BURST, SPIKES = 4.4, 24  # in die edges across
GLOOM, GLOOM_LINES = (20, 14, 40), 26
PUDDLE, PUDDLE_STEPS = 3.6, 6
LAUGH, LAUGH_REACH, LAUGH_LEAN = 130, 96, 70
FIREWORK, FIREWORK_SPARKS = 210, 14  # its radius


def ring_dice(shot: Shot, faces: Collection[int], colour: Colour = GOLD) -> None:
    """Circle the dice that show these faces, from the lowest up."""
    dice = sorted((die for die in shot.seen if die.pose.face in faces), key=lambda d: d.pose.face)
    for index, spot in enumerate(map(shot.dice.on_stage, dice)):

        def paint(canvas: Canvas, age: float, at: Point = spot) -> None:
            ring = canvas.sprite(_ring, colour, round(RING * shot.edge))
            grown = 0.6 + 0.4 * overshoot(age / 0.2) if age < 0.2 else 1
            canvas.put(ring, at, alpha=fade(age, RING_SECONDS, 0.05), zoom=grown)

        shot.under.add(when_painted(paint), RING_SECONDS, index * RING_GAP)


def _ring(scale: float, colour: Colour, side: int) -> Surface:
    circle = f'<circle cx="{side / 2}" cy="{side / 2}" r="{side * 0.45}"'
    rims = ((INK, 0.07), (colour, 0.045))
    return svg_shapes(
        scale,
        side,
        side,
        f'{circle} fill="{hexed(colour)}" opacity="0.3"/>'
        + "".join(
            f'{circle} fill="none" stroke="{hexed(ink)}" stroke-width="{side * width}"/>'
            for ink, width in rims
        ),
    )


def glow(shot: Shot, colour: Colour, seconds: float) -> None:
    side, spots = round(shot.edge * 1.7), shot.spots

    def paint(canvas: Canvas, age: float) -> None:
        halo = canvas.sprite(soft_rect, colour, side, side, side, 230)
        for x, y in spots:
            canvas.put(halo, (x, y), alpha=fade(age, seconds, 0.05))

    shot.under.add(paint, seconds)


def starburst(shot: Shot, colour: Colour, seconds: float) -> None:
    """Spikes of light from behind each die in turn, from left to right."""
    side = round(BURST * shot.edge)
    for index, spot in enumerate(sorted((x, y) for x, y in shot.spots)):

        def paint(canvas: Canvas, age: float, at: Point = spot) -> None:
            # Few steps, since each draws a large part of the screen again.
            shown = math.ceil(fade(age, seconds, 0.06, 0.25) * 2) / 2
            canvas.put(canvas.sprite(_star, colour, side), at, alpha=shown)

        shot.under.add(when_painted(paint), seconds, index * RING_GAP)


def _star(scale: float, colour: Colour, side: int) -> Surface:
    middle, spikes = Vector2(side / 2), ""
    for spike in range(SPIKES):
        way = Vector2(middle.x * (1, 0.62, 0.8, 0.62)[spike % 4], 0).rotate(spike * 360 / SPIKES)
        waist = way.normalize().rotate(90) * side * 0.04
        corners = " ".join(f"{x},{y}" for x, y in (middle + waist, middle + way, middle - waist))
        spikes += f'<polygon points="{corners}"/>'
    light = (
        f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{middle.x}" cy="{middle.y}"'
        f' r="{middle.x}"><stop offset="0.3" stop-color="#fffbe6"/>'
        f'<stop offset="0.6" stop-color="{hexed(colour)}"/></radialGradient>'
    )
    return svg_shapes(scale, side, side, f'{light}<g fill="url(#light)">{spikes}</g>')


def bunting(shot: Shot, seconds: float) -> None:
    """Strings of flags drop from the beams, one after another."""

    def paint(canvas: Canvas, age: float) -> None:
        for swag in range(-1, STAGE.width // SWAG + 1):
            down = min(overshoot((age - 0.05 * swag) / 0.35), ease_out((seconds - age) / 0.3))
            at = SWAG * swag, canvas.view.to_stage((0, 0))[1] - SWAG_DROP * (1.1 - down)
            canvas.put(canvas.sprite(svg, "bunting", SWAG), at, TOP_LEFT)

    shot.over.add(when_painted(paint), seconds)


def shower(shot: Shot, art: Sequence[str], count: int, side: int, seconds: float) -> None:
    """Things that flutter down over the whole room, behind the dice."""
    rng = Random()
    pieces = [
        (rng.choice(art), STAGE.width * (index + rng.random()) / count, rng.uniform(-700, 100))
        for index in range(count)
    ]

    def paint(canvas: Canvas, age: float) -> None:
        for name, x, y in pieces:
            degrees = int(x + age * 11) % TURNS * 360 // TURNS
            at = x + 40 * math.sin(x + age * 5), y + (620 + x % 200) * age
            canvas.put(
                canvas.sprite(particle, name, side, degrees), at, alpha=fade(age, seconds, 0.1)
            )

    shot.under.add(when_painted(paint), seconds)


def gloom(shot: Shot, seconds: float) -> None:
    """The lines of dismay that a comic hangs over its victim."""
    place = shot.bounds.inflate(4 * shot.edge, 0)

    def paint(canvas: Canvas, age: float) -> None:
        line = canvas.sprite(_gloom_line, round(shot.edge * 4.5))
        for index in range(GLOOM_LINES):
            x = place.left + place.width * index / (GLOOM_LINES - 1)
            short = shot.edge * (0.8 * math.sin(index * 2.4) + 3 * (1 - ease_out(age / 0.4)))
            canvas.put(line, (x, place.bottom - short), (0.5, 1), fade(age, seconds))

    shot.under.add(paint, seconds)


def _gloom_line(scale: float, length: int) -> Surface:
    path = f"M6 0Q13 {length * 0.2} 6 {length}Q-1 {length * 0.2} 6 0"
    return svg_shapes(scale, 12, length, f'<path d="{path}" fill="{hexed(GLOOM)}"/>')


def puddle(shot: Shot, seconds: float) -> None:
    """It spreads under each die that has left the vessel, with a dribble back to the rim."""
    camera, vessel = shot.dice.room.camera, shot.dice.vessel
    strays = [
        die.pose.position for die in shot.seen if vessel.is_beyond_inner_rim(die.pose.position)
    ]

    def paint(canvas: Canvas, age: float) -> None:
        spread = math.ceil(ease_out(age / 0.6) * PUDDLE_STEPS) / PUDDLE_STEPS
        with canvas.group(alpha=fade(age, seconds, 0.05, 0.3)):
            for x, y, z in strays:
                end = Vector2(camera.project(x, y, z - 0.5))
                canvas.put(
                    canvas.sprite(svg, "puddle", round(PUDDLE * shot.edge * spread)), (*end,)
                )
                start = Vector2(camera.project(0, 0, 1))
                for drop in range(9):
                    along = (drop + age * 7 % 1) / 9
                    at = start.lerp(end, along) - (0, 12 * shot.edge * along * (1 - along))
                    canvas.put(canvas.sprite(svg, "drop", 34 + 4 * drop), (*at,))

    shot.under.add(paint, seconds)


def laughter(shot: Shot, heads: Sequence[Point], seconds: float) -> None:
    """A burst of it by each head, on the side away from the vessel, where no words are."""
    middle = shot.dice.room.camera.origin[0]

    def paint(canvas: Canvas, age: float) -> None:
        for index, (x, y) in enumerate(heads):
            own = age - 0.08 * index
            side = 1 if x > middle else -1
            at = x + side * (LAUGH_REACH + 12 * abs(math.sin(own * 12))), y
            grown = overshoot(own / 0.2) if own < 0.2 else 1
            burst = canvas.sprite(svg, "laughter", LAUGH, -side * LAUGH_LEAN % 360)
            canvas.put(burst, at, alpha=fade(age, seconds), zoom=grown)

    shot.over.add(paint, seconds)


def fireworks(shot: Shot, art: Sequence[str], count: int) -> None:
    rng, sky = Random(), Rect(0, 0, 11 * shot.edge, 5 * shot.edge)
    sky.midbottom = shot.dice.room.camera.origin
    for index in range(count):
        x = sky.left + sky.width * (index * 0.618 + 0.1) % sky.width
        middle, name = Vector2(x, rng.uniform(sky.top, sky.bottom)), art[index % len(art)]

        def paint(canvas: Canvas, age: float, middle: Vector2 = middle, name: str = name) -> None:
            reach = FIREWORK * ease_out(age / 0.7)
            for spark in range(FIREWORK_SPARKS):
                degrees = spark * 360 // FIREWORK_SPARKS
                at = middle + Vector2(reach, 0).rotate(-degrees) + (0, 60 * age * age)
                streak = canvas.sprite(particle, name, 96, degrees)
                canvas.put(streak, (*at,), alpha=fade(age, 0.8, 0.04, 0.3))

        shot.under.add(when_painted(paint), 0.8, 0.05 + index * 0.2)
