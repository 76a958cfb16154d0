"""A throwing arm: an upper arm and a forearm, cut from one drawing and pinned at the elbow."""

import math
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.math import clamp

from game.engine.render.canvas import Canvas
from game.engine.render.images import hexed, pixels, svg_shapes
from game.table.people.layers import CAST, Piece
from game.table.throwing.arm_contour import Contour, modelled
from game.theme.drawings import group

# In the units of the arm's drawing, which points up.
WIDTH, PALM, UPPER_SLEEVE = 200, 112, Rect(0, 385, 200, 180)
SHOULDER, ELBOW = 50, 43  # half the width of each
OUTLINE, DROP = 2.4, Vector2(10, 20)
# The hand droops from a slim, arched wrist, and the sleeve hangs full behind it.
HAND = Contour(0, -34, 1), Contour(PALM, 0, 1), Contour(190, 22, 0.9), Contour(230, 12, 0.96)
HANGING = -14, 1.16  # midway from the cuff to the elbow
SAG = -9, 1.06  # of the upper arm's sleeve

SIZE = 0.6  # of those units, in a figure's; its hand comes toward the eye, and so is a little large
INK, SHADOW = (34, 26, 32), (20, 12, 12, 90)
STEP, ROUGH_STEP = 8, 2  # degrees between the smooth pictures of a bone, and the rough ones
MOST_ROUGH = 64  # pictures kept, which is about one swing
COARSE = 4  # times smaller, the copy in which a turned bone's ink is looked for
UPPER = 0.42  # the upper arm's share of the length


class Arm(NamedTuple):
    """One figure's arm, made to shake dice at one place."""

    character: str
    mirrored: bool
    unit: float  # stage units to one of the drawing's
    length: int  # from the shoulder to the palm, in stage units
    shaking: tuple[int, int]  # from the shoulder to that place

    def elbow(self, hand: Vector2) -> Vector2:
        """Both are measured from the shoulder. The elbow bends away from the body."""
        upper, lower, span = UPPER * self.length, (1 - UPPER) * self.length, hand.length() or 1
        cosine = (upper**2 + span**2 - lower**2) / (2 * upper * span)
        bend = math.degrees(math.acos(clamp(cosine, -1, 1)))
        # With the hand out to the side or above, it hangs instead.
        outward = hand.x if self.mirrored else -hand.x
        way = clamp(2 * (hand.y - outward) / upper, -1, 1)
        turn = hand.as_polar()[1] + bend * way * (-1 if self.mirrored else 1)
        return Vector2(upper, 0).rotate(turn)

    def prepare(self, scale: float) -> None:
        _pieces(scale, self)


class ArmPicture:
    """Draws an arm at one scale. It keeps each turn that it paints, since swings are much alike."""

    def __init__(self, arm: Arm, scale: float) -> None:
        self.arm, self.scale = arm, scale
        self._pieces = pieces = _pieces(scale, arm)
        self._rough = lru_cache(maxsize=MOST_ROUGH)(
            lambda name, degrees: _roughly_turned(pieces.upright[name], degrees)
        )

    def draw(self, canvas: Canvas, shoulder: Vector2, hand: Vector2, closed: bool) -> None:
        elbow = shoulder + self.arm.elbow(hand - shoulder)
        # Between the elbow's two ways of bending, the forearm slides over the upper arm.
        self._turned("upper", elbow - shoulder).put(canvas, shoulder)
        self._turned("closed" if closed else "open", hand - elbow).put(canvas, hand)

    def prepare_for(self, hands: Iterable[Vector2]) -> None:
        """Paint the arm with its hand open, so far from the shoulder. Any thread may call it."""
        for hand in hands:
            elbow = self.arm.elbow(hand)
            self._turned("upper", elbow)
            self._turned("open", hand - elbow)

    def _turned(self, name: str, way: Vector2) -> Piece:
        """Smooth where the arm lingers. Elsewhere it moves too fast to show a rough, cheap turn."""
        if smooth := self._pieces.smooth.get((name, _stepped(way))):
            return smooth
        return self._rough(name, ROUGH_STEP * round(_degrees(way) / ROUGH_STEP))


class _Pieces:
    """An arm's bones: upright, and smoothly turned to where it shakes the dice."""

    def __init__(self, scale: float, arm: Arm) -> None:
        hand = Vector2(arm.shaking)
        elbow = arm.elbow(hand)
        self.upright, self.smooth = {}, {}
        for name, way in ("upper", elbow), ("closed", hand - elbow), ("open", hand - elbow):
            piece = _upper(scale, arm) if name == "upper" else _forearm(scale, arm, name)
            piece = piece.flipped() if arm.mirrored else piece
            if name != "upper":
                piece = _with_shadow(piece, DROP.rotate(_degrees(way)) * arm.unit * scale)
            # A copy, since a picture can't be drawn while another thread is turning it.
            self.upright[name] = Piece(piece.picture.copy(), piece.corner)
            for step in (0,) if name == "open" else (-1, 0, 1):
                degrees = (_stepped(way) + step * STEP) % 360
                self.smooth[name, degrees] = piece.turned(degrees)


def _roughly_turned(piece: Piece, degrees: int) -> Piece:
    middle = (piece.corner + Vector2(piece.picture.size) / 2).rotate(-degrees)
    picture = pygame.transform.rotate(piece.picture, degrees)
    # Looking for its ink at full size would take half as long again as turning it.
    small = pygame.transform.scale_by(picture, 1 / COARSE).get_bounding_rect(min_alpha=4)
    inked = Rect([side * COARSE for side in small.inflate(4, 4)]).clip(picture.get_rect())
    corner = middle - Vector2(picture.size) / 2 + inked.topleft
    return Piece(picture.subsurface(inked).copy(), corner)


_pieces = lru_cache(maxsize=6)(_Pieces)


def _degrees(way: Vector2) -> float:
    """Anticlockwise from pointing up."""
    return math.degrees(math.atan2(-way.x, -way.y))


def _stepped(way: Vector2) -> int:
    return STEP * round(_degrees(way) / STEP) % 360


def _upper(scale: float, arm: Arm) -> Piece:
    """A length of sleeve that melts into the shoulder, which is its pivot."""
    bone, middle = UPPER * arm.length / arm.unit, WIDTH / 2
    height = ELBOW + bone + SHOULDER + 8
    top, bottom = ELBOW + 4, ELBOW + 4 + bone
    outline = (
        f"M{middle - ELBOW} {top}a{ELBOW} {ELBOW} 0 0 1 {2 * ELBOW} 0"
        f"Q{middle + SHOULDER + 12} {top + bone * 0.75} {middle + SHOULDER} {bottom}"
        f"a{SHOULDER} {SHOULDER} 0 0 1 {-2 * SHOULDER} 0"
        f"Q{middle - SHOULDER - 10} {top + bone * 0.6} {middle - ELBOW} {top}z"
    )
    zoom = scale * arm.unit
    cloth = group(_drawing(arm), "closed", UPPER_SLEEVE, pixels(zoom, WIDTH, height))
    creases = "".join(
        f"M{middle + side * ELBOW} {top + down}q{-side * 18} 26 {-side * 58} 34"
        f"q{side * 36} -2 {side * 58} -27z"
        for side, down in ((1, 26), (-1, 58), (1, 72))
    )
    contours = Contour(top, 0, 1), Contour(top + bone / 2, *SAG), Contour(bottom, 0, 1)
    hangs = arm.shaking[1] > abs(arm.shaking[0])  # then its round end is the top of the shoulder
    melts = (height, height + 1) if hangs else (bottom + 12, bottom + 38)
    picture = modelled(_cut(cloth, zoom, outline, creases), zoom, contours, melts)
    return Piece.trimmed(picture, Vector2(picture.width / 2, bottom * zoom))


def _forearm(scale: float, arm: Arm, name: str) -> Piece:
    """Its sleeve narrows, and melts into the upper arm at the elbow. Its pivot is the palm."""
    elbow, middle = PALM + (1 - UPPER) * arm.length / arm.unit, WIDTH / 2
    frame, zoom = Rect(0, 0, WIDTH, elbow + ELBOW + 4), scale * arm.unit
    outline = (
        f"M0 0H{WIDTH}V{elbow - 190}Q{WIDTH} {elbow - 90} {middle + ELBOW} {elbow}"
        f"a{ELBOW} {ELBOW} 0 0 1 {-2 * ELBOW} 0Q0 {elbow - 90} 0 {elbow - 190}z"
    )
    cloth = group(_drawing(arm), name, frame, pixels(zoom, *frame.size))
    contours = *HAND, Contour((HAND[-1].row + elbow) / 2, *HANGING), Contour(elbow, 0, 1)
    picture = modelled(_cut(cloth, zoom, outline), zoom, contours, melts=(elbow - 10, elbow + 20))
    return Piece.trimmed(picture, Vector2(picture.width / 2, PALM * zoom))


def _drawing(arm: Arm) -> Path:
    return CAST / f"{arm.character}-hand.svg"


def _cut(cloth: Surface, zoom: float, outline: str, creases: str = "") -> Surface:
    """What is inside the outline, inked along the cut."""
    size = cloth.width / zoom, cloth.height / zoom
    ink = f'stroke="{hexed(INK)}" stroke-width="{OUTLINE}"'
    folds = f'<path d="{creases}" fill="{hexed(INK)}"/>' if creases else ""
    mask = svg_shapes(zoom, *size, f'<path d="{outline}" fill="#ffffff" {ink}/>{folds}')
    cloth.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return cloth


def _with_shadow(piece: Piece, drop: Vector2) -> Piece:
    margin = Vector2(math.ceil(drop.length()) + 8)
    picture = Surface(piece.picture.size + 2 * margin, pygame.SRCALPHA)
    picture.blit(piece.picture, margin + drop)
    small = pygame.transform.smoothscale_by(picture, 1 / 8)
    small.fill(SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
    picture = pygame.transform.smoothscale(small, picture.size)
    picture.blit(piece.picture, margin)
    return Piece.trimmed(picture, margin - piece.corner)
