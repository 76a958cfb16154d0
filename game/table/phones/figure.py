"""A person's figure on a phone: the layers of the one on the big screen, in the same posture."""

from functools import lru_cache

from game.engine.render.images import hexed
from game.match.seats import Seat
from game.phones.parts import FigureLayer, FigurePart, Prompt, layer_picture
from game.table.hud.avatar import seat_colour
from game.table.people.acts import ACTS, Act
from game.table.people.layers import FREE_ELBOW, HOLDING_ELBOW, NECK


@lru_cache(maxsize=64)
def figure(seat: Seat, index: int, act: Act = Act.REST) -> Prompt:
    acting, drawing = ACTS[act], seat.drawing
    posture = acting.posture
    layers = (
        FigureLayer(layer_picture(drawing, "trunk"), (0, posture.body)),
        FigureLayer(layer_picture(drawing, acting.mood), (0, posture.head), posture.tilt, NECK),
        FigureLayer(layer_picture(drawing, "holding"), HOLDING_ELBOW, -posture.holding_arm),
        FigureLayer(layer_picture(drawing, acting.hand), FREE_ELBOW, posture.free_arm),
    )
    return Prompt(f"figure {drawing}", FigurePart(layers, hexed(seat_colour(seat, index))))
