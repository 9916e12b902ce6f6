"""What has lately happened in a run that its operator should know. It goes out with the run's status."""

import os
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from msgspec.json import encode

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import write_whole
from anima_engine.base.json_type import Json
from anima_runtime.store.status_format import VERSION

EDIT, OTHERS_EDIT = "plan", "other_plan"  # the events that say what became of an edit, and that it was not for this run
ALERTS_VARIABLE = "ANIMA_ALERTS_FILE"  # whoever starts a run can have it leave its alerts there
_OF_THE_RUN, _OF_CHARACTERS = 20, 80
_GOOD_NEWS = ("server_back", "store")
_OUTAGE, _ONE_OUTAGE_S = "connection", 300


class Bulletin:
    """A log. A crowd's many problems never push out the news of the run as a whole, and an outage is told once."""

    def __init__(self) -> None:
        self.edit: Json | None = None
        self._of_the_run: deque[Json] = deque(maxlen=_OF_THE_RUN)
        self._of_characters: deque[Json] = deque(maxlen=_OF_CHARACTERS)
        self._outage: Json | None = None
        self._cut_off: set[str] = set()
        self._cut_off_s = 0.0  # when the last of them said so

    def __call__(self, level: str, event: str, message: str, character: str = "") -> None:
        now_s = time.time()
        if event in (EDIT, OTHERS_EDIT):
            self.edit = {"at_s": now_s, "is_taken": level == "info", "message": message} if event == EDIT else None
        elif level != "info" or event in _GOOD_NEWS:
            alert = {"at_s": now_s, "level": level, "event": event, "character": character, "message": message}
            alert["others"] = 0
            if event != _OUTAGE or self._is_a_new_outage(alert):
                (self._of_characters if character else self._of_the_run).append(alert)

    def _is_a_new_outage(self, alert: Json) -> bool:
        """If it is not, its character is counted in the first one's alert."""
        is_late = alert["at_s"] - self._cut_off_s > _ONE_OUTAGE_S
        if self._outage is None or is_late or alert["character"] in self._cut_off:
            self._outage, self._cut_off = alert, set()
        self._cut_off.add(alert["character"])
        self._cut_off_s = alert["at_s"]
        self._outage["others"] = len(self._cut_off) - 1
        return self._outage is alert

    def alerts(self) -> list[Json]:
        return sorted((*self._of_the_run, *self._of_characters), key=lambda each: each["at_s"])

    def leave_behind(self) -> None:
        """For after the summary, since some problems are found only as a run ends."""
        if file := os.environ.get(ALERTS_VARIABLE):
            with suppress(AnimaError, OSError):  # they have all been printed too
                write_whole(Path(file), encode({"format": "anima-alerts", "version": VERSION, "alerts": self.alerts()}))
