"""What a studio holds while it is open, for the calls to work on."""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from anima_engine.base.diagnostics import AnimaError
from anima_runtime.store.status_and_orders import Boards
from anima_studio.checking import Checker
from anima_studio.files import ContentFiles
from anima_studio.map_tiles import GroundTiles
from anima_studio.practice import PracticeRuns
from anima_studio.runs.kept import KeptRuns


class Studio:
    """`command` starts Anima's command line."""

    def __init__(self, folder: Path, maps: Path | None, boards: Boards, command: list[str]) -> None:
        self.files = ContentFiles(folder)
        self.maps = maps
        self.boards = boards
        self.checker = Checker(self.files.folder, maps)
        self.practice = PracticeRuns(command, self.files.folder, maps, boards.store)
        self.ground = GroundTiles(partial(self.checker.last_sound_plan, fresh=False), maps)
        self.runs = KeptRuns(self.files.folder, maps, boards.store)

    def __enter__(self) -> Self:
        threading.Thread(target=self._warm_up, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.runs.stop_all()
        self.practice.stop_all()

    def _warm_up(self) -> None:
        with suppress(AnimaError):  # the page will ask again, and be told
            self.checker.analysis()
