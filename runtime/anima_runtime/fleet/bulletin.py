"""What has lately happened in a run that its operator should know. It goes out with the run's status."""

import os
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec.json import encode

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import write_whole
from anima_engine.base.json_type import Json
from anima_runtime.agents.wire_agent import REMADE
from anima_runtime.store.status_format import VERSION

EDIT, OTHERS_EDIT = "plan", "other_plan"  # the events that say what became of an edit, and that it was not for this run
ALERTS_VARIABLE = "ANIMA_ALERTS_FILE"  # whoever starts a run can have it leave its alerts there
_OF_THE_RUN, _OF_CHARACTERS = 20, 80
GOLD_CAP = "gold_cap"
_GOOD_NEWS = ("server_back", "store", GOLD_CAP)
_BEFALLS_ALL, _AT_ONE_TIME_S = ("connection", REMADE), 300


@dataclass
class _Spell:
    """Of one trouble that many have."""

    alert: Json
    characters: set[str]
    latest_s: float


class Bulletin:
    """A log. A crowd's many problems never push out the news of the run as a whole, and an outage is told once."""

    def __init__(self) -> None:
        self.edit: Json | None = None
        self._of_the_run: deque[Json] = deque(maxlen=_OF_THE_RUN)
        self._of_characters: deque[Json] = deque(maxlen=_OF_CHARACTERS)
        self._spells: dict[str, _Spell] = {}  # by event
        self._left_behind = b""

    def __call__(self, level: str, event: str, message: str, character: str = "") -> None:
        now_s = time.time()
        if event in (EDIT, OTHERS_EDIT):
            self.edit = {"at_s": now_s, "is_taken": level == "info", "message": message} if event == EDIT else None
        elif level != "info" or event in _GOOD_NEWS:
            alert = {"at_s": now_s, "level": level, "event": event, "character": character, "message": message}
            alert["others"] = 0
            if event not in _BEFALLS_ALL or self._begins_a_spell(alert):
                (self._of_characters if character else self._of_the_run).append(alert)

    def _begins_a_spell(self, alert: Json) -> bool:
        """If it does not, its character is counted in the first one's alert."""
        spell, now_s = self._spells.get(alert["event"]), alert["at_s"]
        if spell is None or now_s - spell.latest_s > _AT_ONE_TIME_S or alert["character"] in spell.characters:
            spell = self._spells[alert["event"]] = _Spell(alert, set(), now_s)
        spell.characters.add(alert["character"])
        spell.latest_s = now_s
        spell.alert["others"] = len(spell.characters) - 1
        return spell.alert is alert

    def alerts(self) -> list[Json]:
        return sorted((*self._of_the_run, *self._of_characters), key=lambda each: each["at_s"])

    def leave_behind(self) -> None:
        """Now and then, in case of a crash, and after the summary, since some problems are found only as a run ends."""
        if file := os.environ.get(ALERTS_VARIABLE):
            written = encode({"format": "anima-alerts", "version": VERSION, "alerts": self.alerts()})
            if written != self._left_behind:
                with suppress(AnimaError, OSError):  # they have all been printed too
                    write_whole(Path(file), written)
                    self._left_behind = written
