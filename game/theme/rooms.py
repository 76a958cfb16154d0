"""The two rooms: everything that makes a screen belong to one or to the other."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from game.content.characters import RoomName
from game.engine.render.fonts import BLACKLETTER, BRUSH
from game.engine.render.viewport import Colour
from game.theme.camera import DEN_CAMERA, HALL_CAMERA, Camera
from game.theme.dice.shading import BONE, IVORY, DieSkin
from game.theme.palette import GREEN, VERMILION
from game.theme.sprays import CONFETTI, PETALS, Spray


@dataclass(frozen=True, eq=False)
class Room:
    """The look and sound of every screen that is set in one room."""

    name: RoomName
    picture: str  # of the room itself, baked under this camera
    camera: Camera
    dice: DieSkin
    display: str  # the typeface for titles
    accent: Colour  # the main button, and titles on paper
    wood: Colour  # other buttons
    plaque: str  # the picture for panels on the table
    sheet: str  # the picture of the paper that menus are written on
    card_title_size: int  # at which the display face looks as large as any other room's
    confetti: Spray
    win_cue: str
    lose_cue: str
    turn_character: str = ""  # brushed beside the name of whoever has the turn
    win_character: str = ""  # and of whoever has won
    light: Callable[[Surface], None] | None = None  # regrades its picture in place


DEN = Room(
    name="den",
    picture="den",
    camera=DEN_CAMERA,
    dice=IVORY,
    display=BRUSH,
    accent=VERMILION,
    wood=(44, 34, 40),
    plaque="plaque-den",
    sheet="sheet-den",
    card_title_size=50,
    confetti=PETALS,
    win_cue="win_den",
    lose_cue="lose_den",
    turn_character="番",
    win_character="勝",
)
HALL = Room(
    name="hall",
    picture="hall",
    camera=HALL_CAMERA,
    dice=BONE,
    display=BLACKLETTER,
    accent=GREEN,
    wood=(70, 42, 22),
    plaque="plaque-hall",
    sheet="paper",
    card_title_size=58,
    confetti=CONFETTI,
    win_cue="win_hall",
    lose_cue="lose_hall",
)
ROOMS = {room.name: room for room in (DEN, HALL)}
