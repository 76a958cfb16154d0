"""A figure's layers: painted from its drawings, trimmed, turned and kept."""

from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple
from weakref import ref

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.jobs import run_in_order
from game.engine.render.canvas import Canvas
from game.engine.render.images import pixels
from game.engine.render.viewport import Point
from game.paths import ASSETS
from game.theme.drawings import group, groups
from game.theme.portrait import Mood

CAST = ASSETS / "cast"

# In the units of the drawings, which are those of the portraits.
WHOLE = Rect(-65, 0, 330, 330)
NECK, WAIST = (100, 150), WHOLE.midbottom
FREE_ELBOW, HOLDING_ELBOW = (-22, 297), (222, 297)


class Layer(NamedTuple):
    """Where a group is drawn, and the degrees that it is kept turned to."""

    frame: Rect
    pivot: Point = (0, 0)
    turns: range = range(1)


FACE = Layer(Rect(0, 0, 200, 200), NECK, range(-5, 11, 5))
TRUNK = Layer(Rect(-60, 78, 320, 268), WAIST)
LAYERS = dict.fromkeys(("head", "pupils", *Mood, "blink", "front"), FACE) | {
    "trunk": TRUNK,
    "reaching trunk": TRUNK,
    "fist": Layer(Rect(-34, -36, 162, 74), turns=range(0, 121, 12)),
    "palm": Layer(Rect(-34, -48, 186, 92), turns=range(0, 73, 12)),
    "holding": Layer(Rect(-162, -120, 196, 158), turns=range(-50, 1, 10)),
}
# Groups that always move as one are joined, so that a frame has fewer layers to draw.
JOINED = {"trunk": ("sleeve", "body", "kimono"), "reaching trunk": ("body", "kimono")}
PIECES = sum(len(layer.turns) for layer in LAYERS.values())


class Piece(NamedTuple):
    """A picture with no empty margin, and its corner's offset from its pivot, in pixels."""

    picture: Surface
    corner: Vector2

    @classmethod
    def trimmed(cls, picture: Surface, pivot: Vector2) -> "Piece":
        inked = picture.get_bounding_rect(min_alpha=4)
        return cls(picture.subsurface(inked).copy(), inked.topleft - pivot)

    def turned(self, degrees: float) -> "Piece":
        """Anticlockwise, about its pivot."""
        if not (degrees and self.picture.width):
            return self
        # The rotation drops a picture's outermost pixels.
        padded = Surface(Vector2(self.picture.size) + Vector2(4), pygame.SRCALPHA)
        padded.blit(self.picture, (2, 2))
        picture = pygame.transform.rotozoom(padded, degrees, 1)
        middle = (self.corner + Vector2(self.picture.size) / 2).rotate(-degrees)
        return Piece.trimmed(picture, Vector2(picture.size) / 2 - middle)

    def flipped(self) -> "Piece":
        corner = Vector2(-self.corner.x - self.picture.width, self.corner.y)
        return Piece(pygame.transform.flip(self.picture, True, False), corner)

    def under(self, other: "Piece") -> "Piece":
        """The two as one."""
        if not (self.picture.width and other.picture.width):
            return self if self.picture.width else other
        places = [Rect(round(piece.corner), piece.picture.size) for piece in (self, other)]
        whole = places[0].union(places[1])
        picture = Surface(whole.size, pygame.SRCALPHA)
        for piece, place in zip((self, other), places, strict=True):
            picture.blit(piece.picture, place.move(-whole.left, -whole.top))
        return Piece(picture, Vector2(whole.topleft))

    def corner_at(self, pivot: Point | Vector2, scale: float) -> tuple[int, int]:
        """In whole pixels, so that the layers of a face move as one."""
        across, down = self.corner
        return round(pivot[0] * scale) + round(across), round(pivot[1] * scale) + round(down)

    def put(self, canvas: Canvas, pivot: Vector2) -> None:
        canvas.put_corner(self.picture, *self.corner_at(pivot, canvas.scale))

    def zoomed(self, zoom: float) -> "Piece":
        return Piece(pygame.transform.smoothscale_by(self.picture, zoom), self.corner * zoom)


class Layers:
    """One figure's pieces. They are its own, so that their memory goes when it does."""

    def __init__(self, character: str, height: int, mirrored: bool) -> None:
        self._character, self._height, self._mirrored = character, height, mirrored
        self._kept: dict[tuple[str, int], tuple[float, Piece]] = {}
        self._cut: dict[str, tuple[Surface, Surface]] = {}
        self.may_repaint = True  # after a resize: one piece a frame, and the rest are stretched

    def preparations(self, scale: float) -> list[Callable[[], object]]:
        return [
            partial(self._painted, scale, name, degrees)
            for name, layer in LAYERS.items()
            for degrees in layer.turns
        ]

    def ready(self, canvas: Canvas) -> bool:
        """If nobody has prepared them, the canvas does, on another thread if it can wait."""
        if len(self._kept) < PIECES:
            canvas.sprite(_prepare, ref(self))
        return len(self._kept) == PIECES

    def put(
        self,
        canvas: Canvas,
        name: str,
        pivot: Point,
        degrees: float = 0,
        floor: float | None = None,
    ) -> None:
        """Turned as near to `degrees` as it is kept, and cut off at the height of `floor`."""
        nearest = _nearest_turn(name, degrees) if degrees else 0
        scale, piece = self._kept[name, nearest]
        if scale != canvas.scale and self.may_repaint:
            self.may_repaint = False
            scale, piece = canvas.scale, self._painted(canvas.scale, name, nearest)
        if not piece.picture.width:
            return
        if scale != canvas.scale:
            scale, piece = canvas.scale, piece.zoomed(canvas.scale / scale)
        picture, (left, top) = piece.picture, piece.corner_at(pivot, scale)
        if floor is not None and (rows := round(floor * scale) - top) < picture.height:
            picture = self._top(name, picture, max(1, rows))
        canvas.put_corner(picture, left, top)

    def _top(self, name: str, picture: Surface, rows: int) -> Surface:
        """The same part is the same sprite, so that it is not drawn again while it stands still."""
        whole, part = self._cut.get(name, (None, picture))
        if whole is not picture or part.height != rows:
            part = picture.subsurface(0, 0, picture.width, rows)
            self._cut[name] = picture, part
        return part

    def _painted(self, scale: float, name: str, degrees: int) -> Piece:
        kept = self._kept.get((name, degrees))
        if kept and kept[0] == scale:
            return kept[1]
        if degrees:
            piece = self._painted(scale, name, 0).turned(-degrees if self._mirrored else degrees)
        else:
            unit = scale * self._height / WHOLE.height
            piece = _upright(unit, self._character, name, self._mirrored)
        self._kept[name, degrees] = scale, piece
        return piece


def _nearest_turn(name: str, degrees: float) -> int:
    turns = LAYERS[name].turns
    return min(max(turns.step * round(degrees / turns.step), turns[0]), turns[-1])


def _prepare(scale: float, layers: ref[Layers]) -> Surface:
    """The canvas keeps this for long, so it gets a blank and no hold on the pieces."""
    if alive := layers():
        run_in_order(alive.preparations(scale))
    return Surface((1, 1))


def figure_picture(scale: float, character: str, height: int, mood: Mood = Mood.CALM) -> Surface:
    """The figure at rest, as one square picture."""
    picture = Surface(pixels(scale, height, height), pygame.SRCALPHA)
    unit = picture.height / WHOLE.height
    pivots = {"trunk": WAIST} | dict.fromkeys(("head", "pupils", mood, "front"), NECK)
    for name, pivot in (pivots | {"holding": HOLDING_ELBOW, "fist": FREE_ELBOW}).items():
        at = (Vector2(pivot) - WHOLE.topleft) * unit
        for part in JOINED.get(name, (name,)):  # one by one, since joining takes more memory
            piece = _group(unit, character, part, LAYERS[name])
            picture.blit(piece.picture, round(at + piece.corner))
    return picture


def _upright(unit: float, character: str, name: str, mirrored: bool) -> Piece:
    """`unit` is the pixels to one unit of the drawing."""
    pieces = []
    for part in JOINED.get(name, (name,)):
        piece = _group(unit, character, part, LAYERS[name])
        # A kimono is crossed the other way only for a burial.
        pieces.append(piece.flipped() if mirrored and part != "kimono" else piece)
    return reduce(Piece.under, pieces)


def _group(unit: float, character: str, name: str, layer: Layer) -> Piece:
    frame, pivot, _ = layer
    path = CAST / f"{character}-figure.svg"
    if name not in groups(path):
        if layer is not FACE:
            return Piece(Surface((0, 0)), Vector2())
        path = CAST / f"{character}.svg"
    picture = group(path, name, frame, pixels(unit, *frame.size))
    return Piece.trimmed(picture, (Vector2(pivot) - frame.topleft) * unit)
