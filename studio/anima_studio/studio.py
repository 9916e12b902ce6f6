"""What a studio holds while it is open, for the calls to work on."""

import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from anima_engine.base.diagnostics import AnimaError
from anima_runtime.store.status_and_orders import Boards
from anima_studio.address import own_folder
from anima_studio.checking import Checker
from anima_studio.files import ContentFiles
from anima_studio.launches import Launches
from anima_studio.map_tiles import GroundTiles
from anima_studio.runs.kept import KeptRuns
from anima_studio.server_settings import ServerSettings


class Studio:
    """`command` starts Anima's command line. `usual_store` is the store if the settings name none."""

    def __init__(self, folder: Path, settings: ServerSettings, usual_store: str, command: list[str]) -> None:
        self.files = ContentFiles(folder)
        self.settings, self._usual_store = settings, usual_store
        self.maps = maps = Path(now.maps) if (now := settings.now()).maps else None
        self.boards = Boards(now.store or usual_store)
        self.checker = Checker(self.files.folder, maps)
        self.launches = Launches(own_folder(folder), command)
        self.content_flag = f"--content={self.files.folder}"
        self.ground = GroundTiles(partial(self.checker.last_sound_plan, fresh=False), maps)
        self.runs = KeptRuns(self.files.folder, maps, self.boards.store)

    def __enter__(self) -> Self:
        threading.Thread(target=self._warm_up, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.runs.stop_all()

    def follow_settings(self) -> None:
        now = self.settings.now()
        if (maps := Path(now.maps) if now.maps else None) != self.maps:
            self.maps = self.checker.maps = maps
            self.ground = GroundTiles(partial(self.checker.last_sound_plan, fresh=False), maps)
        if (store := now.store or self._usual_store) != self.boards.store:
            self.boards = Boards(store)
        self.runs.maps, self.runs.store = maps, store

    def _warm_up(self) -> None:
        with suppress(AnimaError):  # the page will ask again, and be told
            self.checker.analysis()
