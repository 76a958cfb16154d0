"""The player's saved files, opened once for the whole run."""

from pathlib import Path

from game.content.wording import level_title
from game.engine.app import Messages
from game.evening.evening import Evening
from game.i18n import _
from game.match.record.file import level_of
from game.storage.json_store import JsonStore
from game.storage.lobby import Lobby
from game.storage.matches.archive import Archive
from game.storage.profile.profile import Profile
from game.storage.ranking import Ranking
from game.storage.seen_hints import SeenFlag
from game.tournament.tournament import SavedTournament


class Saves:
    """Every store but the settings, which the engine keeps."""

    def __init__(self, toasts: Messages) -> None:
        self.lobby = JsonStore("table.json", Lobby, toasts.tell_once)
        self.profile = Profile(toasts.tell_once)
        self.archive = Archive(toasts.tell, toasts.tell_once)
        self.ranking = JsonStore("ranking.json", Ranking, toasts.tell_once)
        self.tournament = JsonStore("tournament.json", SavedTournament, toasts.tell_once)
        self.evening = JsonStore("evening.json", Evening, toasts.tell_once)
        self.flick_hint, self.nerve_hint = SeenFlag("flick"), SeenFlag("nerve")

    def unfinished(self) -> list[Path]:
        """What waits under Continue. An evening's file stands for its match too."""
        evening, records = self.evening.value, self.archive.unfinished()
        if not evening.matches:
            return records
        own = evening.in_play and evening.in_play.record
        return [self.evening.path, *(path for path in records if path.name != own)]

    def name_of(self, unfinished: Path) -> str:
        """What a player would call it, or "" if it is damaged."""
        if unfinished == self.evening.path:
            return _("An evening")
        level = level_of(unfinished)
        return level_title(level) if level else ""
