"""Commands that the page has started: runs, the doctor, an import. Each outlives the studio, and is found again."""

import os
import subprocess
import sys
import threading
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import psutil

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import write_whole
from anima_engine.base.json_type import Json
from anima_runtime.fleet.bulletin import ALERTS_VARIABLE
from anima_runtime.fleet.pulse import FAILED, PULSE_VARIABLE
from anima_runtime.store.status_and_orders import RUN_VARIABLE
from anima_runtime.store.status_format import VERSION

_OUTPUT_BYTES = 16_000  # of the end of what it printed
_SUMMARIES_KEPT = 20
_SAME_PROCESS_S = 2  # a system may be a little unsure of when a process began


class Launch(msgspec.Struct):
    id: str  # a run has the same one on the board
    kind: str
    title: str
    pid: int
    began_s: float  # tells the process from a later one with its pid
    again: Json | None = None  # of a run: how to ask for the same once more
    is_dismissed: bool = False  # it was cut off, and is not to be brought back

    def process(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            if abs(process.create_time() - self.began_s) < _SAME_PROCESS_S and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None


def _detached(command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
    """Neither Ctrl-C in the studio's terminal nor closing that terminal reaches it."""
    if sys.platform == "win32":
        # A hidden console of its own: with none at all, each process that it starts would open a window.
        apart = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        with suppress(PermissionError):  # the terminal's job does not let a process leave it
            return subprocess.Popen(command, creationflags=apart | subprocess.CREATE_BREAKAWAY_FROM_JOB, **options)
        return subprocess.Popen(command, creationflags=apart, **options)
    return subprocess.Popen(command, start_new_session=True, **options)


class Launches:
    """`folder` has files for each: which process it is, what it has printed, and a run's summary, alerts and
    pulse. `command` starts Anima."""

    def __init__(self, folder: Path, command: Sequence[str]) -> None:
        self._folder, self._command = folder, command
        self._lock = threading.Lock()
        self._children: dict[str, subprocess.Popen[bytes]] = {}

    def _file(self, id: str, suffix: str) -> Path:
        return self._folder / f"{id}{suffix}"

    def _all(self) -> list[Launch]:
        found = []
        for file in self._folder.glob("*.launch"):
            with suppress(OSError, msgspec.DecodeError):
                found.append(msgspec.json.decode(file.read_bytes(), type=Launch))
        return sorted(found, key=lambda each: each.began_s)

    def start(
        self, kind: str, title: str, arguments: Sequence[str], environment: Mapping[str, str], again: Json | None = None
    ) -> str:
        """Its id. It takes the place of one with the same title that has ended, unless that left records. Secrets
        go in the `environment`. With `again`, it is a run that prints its summary as JSON."""
        with self._lock:
            for earlier in (each for each in self._all() if each.title == title):
                if earlier.process():
                    raise AnimaError(f"{title}: that is under way already.")
                if not self._has_records(earlier):
                    self.forget(earlier.id)
            for earlier in [each for each in self._all() if self._has_records(each)][:-_SUMMARIES_KEPT]:
                self.forget(earlier.id)
            id = uuid.uuid4().hex
            own = {RUN_VARIABLE: id, ALERTS_VARIABLE: str(self._file(id, ".alerts")), "PYTHONIOENCODING": "utf-8"}
            own[PULSE_VARIABLE] = str(self._file(id, ".pulse"))
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with (
                self._file(id, ".log").open("ab") as log,
                self._file(id, ".summary" if again else ".log").open("ab") as out,
            ):
                command, environment = [*self._command, *arguments], {**os.environ, **environment, **own}
                child = _detached(command, env=environment, stdin=subprocess.DEVNULL, stdout=out, stderr=log)
            self._children[id] = child
            launch = Launch(id, kind, title, child.pid, psutil.Process(child.pid).create_time(), again)
            write_whole(self._file(id, ".launch"), msgspec.json.encode(launch))
        return id

    def listed(self) -> list[Json]:
        """Whether a command other than a run `has_failed` is known only to the studio that started it."""
        codes = {id: child.poll() for id, child in list(self._children.items())}
        listed = []
        for each in self._all():
            is_alive = codes[each.id] is None if each.id in codes else bool(each.process())
            cut_off_s = None if is_alive else self._cut_off_s(each)
            has_failed = bool(codes.get(each.id)) or self._pulse(each.id) == FAILED
            listed.append(
                {
                    **{key: getattr(each, key) for key in ("id", "kind", "title", "began_s", "again", "is_dismissed")},
                    "is_alive": is_alive,
                    "has_failed": has_failed and cut_off_s is None,
                    "cut_off_s": cut_off_s,
                    "output": self._output(each.id),
                    "has_summary": self._has_a_summary(each.id),
                    "alerts": self._alerts(each.id),
                }
            )
        return listed

    def cut_off(self) -> list[Launch]:
        """The runs that should be playing: nobody ended them, and nobody has started them again or said not to."""
        latest = {each.title: each for each in self._all()}
        return [each for each in latest.values() if not each.is_dismissed and self._cut_off_s(each)]

    def _pulse(self, id: str) -> bytes | None:
        with suppress(OSError):
            return self._file(id, ".pulse").read_bytes()
        return None

    def _cut_off_s(self, launch: Launch) -> float | None:
        with suppress(OSError):
            if self._pulse(launch.id) == b"" and not launch.process():
                return self._file(launch.id, ".pulse").stat().st_mtime
        return None

    def _has_records(self, launch: Launch) -> bool:
        is_worth_keeping = self._has_a_summary(launch.id) or self._alerts(launch.id) or self._cut_off_s(launch)
        return bool(is_worth_keeping) and not launch.process()

    def alive(self) -> list[Launch]:
        return [each for each in self._all() if each.process()]

    def _output(self, id: str) -> str:
        with suppress(OSError), self._file(id, ".log").open("rb") as log:
            start = log.seek(max(log.seek(0, os.SEEK_END) - _OUTPUT_BYTES, 0))
            text = log.read().decode(errors="replace").replace("\r\n", "\n")
            return text.partition("\n")[2] if start else text
        return ""

    def _alerts(self, id: str) -> list[Json]:
        with suppress(OSError, msgspec.DecodeError):
            left = msgspec.json.decode(self._file(id, ".alerts").read_bytes())
            return list(left["alerts"]) if left["version"] <= VERSION else []
        return []

    def _has_a_summary(self, id: str) -> bool:
        with suppress(OSError):
            return self._file(id, ".summary").stat().st_size > 0
        return False

    def summary(self, id: str) -> Json:
        with suppress(OSError, msgspec.DecodeError):
            if any(each.id == id for each in self._all()):
                return dict(msgspec.json.decode(self._file(id, ".summary").read_bytes()))
        raise AnimaError("That run has left no summary that can be read.")

    def let_end(self, id: str) -> None:
        """However it ends from now on, that is what the operator wanted."""
        if any(each.id == id for each in self.alive()):
            self._file(id, ".pulse").unlink(missing_ok=True)

    def dismiss(self, id: str) -> None:
        for launch in (each for each in self._all() if each.id == id):
            launch.is_dismissed = True
            write_whole(self._file(id, ".launch"), msgspec.json.encode(launch))

    def stop(self, id: str) -> None:
        """On Windows this is abrupt, so a run that is on the board is ended there."""
        for launch in self._all():
            if launch.id == id and (process := launch.process()):
                with suppress(psutil.NoSuchProcess):
                    process.terminate()

    def forget(self, id: str) -> None:
        for launch in self._all():
            if launch.id == id and not launch.process():
                for suffix in (".launch", ".log", ".summary", ".alerts", ".pulse"):
                    self._file(id, suffix).unlink(missing_ok=True)
