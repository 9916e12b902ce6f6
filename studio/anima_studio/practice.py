"""Runs on a practice shard that the page has started. They end with the studio."""

import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

from anima_engine.base.diagnostics import AnimaError

_PATIENCE_S = (0.5, 10)  # asked twice, it goes without making for safety


class PracticeRuns:
    def __init__(self, command: list[str], folder: Path, maps: Path | None, store: str) -> None:
        self._store = store
        self._command = [*command, "run", "--practice", f"--content={folder}", *([f"--maps={maps}"] if maps else ())]
        self._runs: dict[str, tuple[subprocess.Popen[bytes], IO[bytes]]] = {}

    def start(self, name: str) -> None:
        if name in self.running():
            raise AnimaError(f"`{name}` is on a practice shard already.")
        # The store only gives the members' names. The settings are left out, since they may name a model.
        environment = os.environ | {"ANIMA_STORE": self._store, "ANIMA_SETTINGS": os.devnull}
        environment |= {"ANIMA_METRICS_PORT": "0", "PYTHONIOENCODING": "utf-8"}
        log = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as the run)
        process = subprocess.Popen(
            [*self._command, "--", name], env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        self._runs[name] = process, log

    def running(self) -> list[str]:
        """Raises AnimaError, once, for a run that has failed."""
        for name, (process, log) in list(self._runs.items()):
            if process.poll() is not None:
                self._runs.pop(name, None)
                with log:
                    log.seek(0)
                    last_words = " ".join(log.read().decode(errors="replace").splitlines()[-3:])
                if process.returncode:
                    raise AnimaError(f"The practice run of `{name}` has ended. {last_words}")
        return list(self._runs)

    def stop(self, name: str) -> None:
        if run := self._runs.pop(name, None):
            with run[1]:
                for patience_s in _PATIENCE_S:
                    run[0].terminate()
                    with suppress(subprocess.TimeoutExpired):
                        run[0].wait(patience_s)
                run[0].kill()

    def stop_all(self) -> None:
        for name in list(self._runs):
            self.stop(name)
