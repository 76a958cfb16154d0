"""The same dice from near by, with the vessel filling the screen."""

from concurrent.futures import Future
from dataclasses import replace

from pygame import Rect, Surface

from game.engine.animation import Clock
from game.engine.render.canvas import Canvas
from game.engine.render.viewport import SAFE, Viewport
from game.table.hud.banner import Banner
from game.table.hud.effects import Effects
from game.table.services import TableServices
from game.table.shots.panel import ShotPanel
from game.table.shots.picture import close_picture
from game.table.shots.shot import Shot
from game.table.throwing.dice_view import DiceView
from game.theme.camera import Camera
from game.theme.dice import die
from game.theme.text_styles import CREAM_LABEL
from game.theme.widgets import plaque

BANNER_AT = (1220, 230)
MENU_PLACE, NOTICE_PLACE = Rect(1664, 56, 160, 64), Rect(900, 56, 700, 64)
PLAYBACK_BAR_CORNER = SAFE.bottomright
IN_FRAME = Rect(720, 70, 1130, 940)  # where a die is whole on the screen, and clear of the panel
ROUND_THE_DICE = Rect(900, 380, 700, 520)


class CloseShot:
    """Its backdrop is painted on another thread. Until that is `ready`, there can be no cut."""

    def __init__(
        self, wide: DiceView, services: TableServices, clock: Clock, camera: Camera
    ) -> None:
        self._room, self._services, self._clock = wide.room, services, clock
        self.dice = DiceView(replace(wide.room, camera=camera), wide.vessel, wide.all)
        self.dice.shadow_zoom = camera.scale / wide.room.camera.scale
        self.panel: ShotPanel | None = None
        self._painting: tuple[Viewport, Future[Surface]] | None = None
        self.clear()

    @property
    def picture(self) -> Surface | None:
        return self._painting[1].result() if self._painting and self._painting[1].done() else None

    def prepare(self, view: Viewport) -> None:
        """Call it each frame, since the window may change."""
        if not self._painting or (self._painting[0] != view and self._painting[1].done()):
            self._painting = view, self._services.jobs.submit(self._paint, view)

    def drop_picture(self) -> None:
        self._painting = None

    def ready(self, view: Viewport) -> bool:
        return bool(self._painting and self._painting[0] == view and self.picture)

    def clear(self) -> None:
        """Forget the last throw's effects."""
        clock, settings = self._clock, self._services.settings
        under, over = Effects(clock, settings), Effects(clock, settings)
        banner = Banner(clock, over, self._services.audio, ROUND_THE_DICE)
        self.shot, self.panel = Shot(self.dice, under, over, banner, BANNER_AT), None

    def loses_a_die(self) -> bool:
        """One that has left the vessel is about to leave the frame."""
        return any(
            self.dice.vessel.is_beyond_inner_rim(one.pose.position)
            and not IN_FRAME.collidepoint(self.dice.on_stage(one))
            for one in self.shot.seen
        )

    def update(self) -> None:
        self.shot.under.update()
        self.shot.over.update()

    def draw(self, canvas: Canvas, notice: str = "") -> None:
        """All but the backdrop."""
        self.shot.under.draw(canvas)
        if self.panel:
            self.panel.draw(canvas)
        if notice:
            plaque(canvas, self._room.plaque, NOTICE_PLACE)
            canvas.text(notice, CREAM_LABEL, NOTICE_PLACE.inflate(-40, 0))
        self.dice.draw(canvas)
        self.shot.over.draw(canvas)
        self.shot.banner.draw(canvas)

    def _paint(self, view: Viewport) -> Surface:
        """It reads only what never changes."""
        skin = self.dice.all[0].skin or self._room.dice
        die.prepare(self.dice.room.camera.scale * view.scale, skin)
        return close_picture(self._room, self.dice.vessel, self.dice.room.camera, view)
