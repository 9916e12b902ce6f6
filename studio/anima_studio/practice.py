"""Runs on a practice shard that the page has started. They end with the studio."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import IO

from anima_engine.base.diagnostics import AnimaError

_PATIENCE_S = 10


class PracticeRuns:
    def __init__(self, command: list[str], folder: Path, maps: Path | None) -> None:
        self._command = [*command, "run", f"--content={folder}", *([f"--maps={maps}"] if maps else ())]
        self._runs: dict[str, tuple[subprocess.Popen[bytes], IO[bytes]]] = {}

    def start(self, name: str) -> None:
        if name in self.running():
            raise AnimaError(f"`{name}` is on a practice shard already.")
        # The operator's settings may name a real server and its store, which this must never touch.
        environment = {
            key: value for key, value in os.environ.items() if key not in ("ANIMA_HOST", "ANIMA_STORE", "ANIMA_PORT")
        }
        environment |= {"ANIMA_SETTINGS": os.devnull, "ANIMA_METRICS_PORT": "0", "PYTHONIOENCODING": "utf-8"}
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
                run[0].terminate()
                try:
                    run[0].wait(_PATIENCE_S)
                except subprocess.TimeoutExpired:
                    run[0].kill()

    def stop_all(self) -> None:
        for name in list(self._runs):
            self.stop(name)
