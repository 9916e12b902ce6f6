"""Notices edits. It polls, since the system gives no notice of those on a network drive or in a container."""

from contextlib import suppress
from pathlib import Path

from anima_engine.base.diagnostics import AnimaError, Report
from anima_engine.compiler.source.files import read_folder


class Watcher:
    """Of a content folder or a plan file."""

    def __init__(self, source: Path) -> None:
        self._source = source
        self._seen = self._look()

    def _look(self) -> object:
        with suppress(OSError, AnimaError):  # in mid-save
            if self._source.is_dir():
                report = Report()
                return read_folder(self._source, report), sorted(report.diagnostics)
            return self._source.stat().st_mtime_ns, self._source.stat().st_size
        return None

    def has_changed(self) -> bool:
        """Whether the compiler would read anything else than when this was last asked."""
        before, self._seen = self._seen, self._look()
        return self._seen != before
