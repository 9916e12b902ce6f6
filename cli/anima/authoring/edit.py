"""A change to a content folder: compiled before it is offered, shown as a diff, and written whole or not at all."""

import difflib
from pathlib import Path

from anima import inputs
from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError, ContentError, Report
from anima_engine.base.encodings import text_of
from anima_engine.base.files import write_whole
from anima_engine.compiler.pipeline import analyse
from anima_engine.compiler.source.files import FOLDERS, Source, read_layers
from anima_engine.compiler.source.results import between_processes
from anima_engine.plan.format import decode
from anima_engine.plan.model import Plan


class Draft:
    def __init__(self, folder: Path) -> None:
        self.folder, self._changed = folder, dict[str, bytes]()
        report = Report()
        self.own, self.bundled = read_layers(folder, report)
        with between_processes(folder):
            self.analysis = analyse(self.own, self.bundled, report)
        if report.diagnostics:
            inputs.show_mistakes(folder)
        self.plan, self.scenarios = self.analysis.runnable()

    def data(self, file: str) -> bytes | None:
        return next((each.data for each in (*self.own, *self.bundled) if each.file == file), None)

    def change(self, files: dict[str, bytes]) -> Plan:
        """Gives the plan as it would then be."""
        self._changed.update(files)
        own = [each for each in self.own if each.file not in self._changed]
        for name, new in self._changed.items():
            own.append(Source(FOLDERS[name.partition("/")[0]], Path(name).stem, name, new))
        report = Report()
        analysis = analyse(sorted(own, key=lambda each: each.file), self.bundled, report)
        if report.diagnostics:
            mistakes = ContentError(report.diagnostics)
            raise AnimaError(f"The change would put mistakes in your files, so nothing is changed.\n{mistakes}")
        return decode(analysis.sealed())

    def diff(self, copied_from: str = "") -> list[str]:
        lines: list[str] = []
        for file, data in self._changed.items():
            before, after = (text_of(each or b"").splitlines() for each in (self.data(copied_from or file), data))
            lines += difflib.unified_diff(before, after, file, file, lineterm="")
        return lines

    def write(self) -> None:
        for file, data in self._changed.items():
            path = self.folder / file
            try:
                if (path.read_bytes() if path.exists() else None) != self.data(file):
                    raise AnimaError(f"{path} has been edited meanwhile, so it is left alone. Run this again.")
                path.parent.mkdir(exist_ok=True)
            except OSError as error:
                raise AnimaError(f"Cannot write {path}: {error.strerror}.") from None
            write_whole(path, data)
            terminal.notice(f"Wrote {path}.")

    def offer(self, write: bool, *comments: str, copied_from: str = "") -> None:
        terminal.status(str)
        terminal.show(*self.diff(copied_from), *comments, keep="\t")
        if write:
            self.write()
        else:
            terminal.notice("Nothing has been changed. To apply this, add --write.")
