"""The scenes that lie beyond the title. The first frame doesn't wait for these to be imported."""

from collections.abc import Callable
from functools import partial

from game.scenes.bowl import BowlScene
from game.scenes.card import CardScene
from game.scenes.casting import CastingScene
from game.scenes.help import HelpScene
from game.scenes.host import Menu
from game.scenes.ledger import LedgerScene
from game.scenes.matches import MatchesScene
from game.scenes.seating import SeatingScene
from game.scenes.settings import SettingsScene
from game.scenes.sheet import Sheet
from game.scenes.table import TableScene
from game.scenes.tables import TablesScene
from game.scenes.tour import TourScene
from game.scenes.tray import TrayScene
from game.ui.rooms import DEN

TABLES: dict[str, Callable[..., TableScene]] = {"chinchiro": BowlScene, "hindenburg": TrayScene}
MENUS: dict[Menu, Callable[..., Sheet]] = {
    "tour": TourScene,
    "card": CardScene,
    "friends": SeatingScene,
    "watch": CastingScene,
    "tables": TablesScene,
    "replays": partial(MatchesScene, unfinished=False),
    "unfinished": partial(MatchesScene, unfinished=True),
    "help": partial(HelpScene, room=DEN),
    "ledger": LedgerScene,
    "settings": partial(SettingsScene, room=DEN),
}
