"""A file that shows whoever started a run how it ended, even after a power cut.

It is there for as long as the run is meant to go on, and its date is the run's last sign of life. So if it outlasts the
process, the run was cut off. A run that fails says so in it.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PULSE_VARIABLE = "ANIMA_PULSE_FILE"
FAILED = b"failed"
_BEAT_SECONDS = 5


def _beat(file: Path, is_over: threading.Event) -> None:
    while not is_over.wait(_BEAT_SECONDS):
        with suppress(OSError):
            os.utime(file)


@contextmanager
def pulse(was_stopped_from_outside: Callable[[], bool]) -> Iterator[None]:
    """A computer that shuts down asks the run to stop, but that is not the operator's wish."""
    if not (name := os.environ.get(PULSE_VARIABLE)):
        yield
        return
    file, is_over = Path(name), threading.Event()
    with suppress(OSError):
        file.touch()
    threading.Thread(target=_beat, args=(file, is_over), daemon=True).start()
    try:
        yield
    except Exception:
        with suppress(OSError):
            file.write_bytes(FAILED)
        raise
    else:
        if not was_stopped_from_outside():
            with suppress(OSError):
                file.unlink()
    finally:
        is_over.set()
