"""What has lately happened in a run that its operator should know. It goes out with the run's status."""

import time
from collections import deque

from anima_engine.base.json_type import Json

EDIT = "plan"  # the event that says what became of an edit
_OF_THE_RUN, _OF_CHARACTERS = 20, 80
_GOOD_NEWS = ("server_back", "store")


class Bulletin:
    """A log. A crowd's many problems never push out the news of the run as a whole."""

    def __init__(self) -> None:
        self.edit: Json | None = None
        self._of_the_run: deque[Json] = deque(maxlen=_OF_THE_RUN)
        self._of_characters: deque[Json] = deque(maxlen=_OF_CHARACTERS)

    def __call__(self, level: str, event: str, message: str, character: str = "") -> None:
        if event == EDIT:
            self.edit = {"at_s": time.time(), "is_taken": level == "info", "message": message}
        elif level != "info" or event in _GOOD_NEWS:
            alert = {"at_s": time.time(), "level": level, "event": event, "character": character, "message": message}
            (self._of_characters if character else self._of_the_run).append(alert)

    def alerts(self) -> list[Json]:
        return sorted((*self._of_the_run, *self._of_characters), key=lambda each: each["at_s"])
