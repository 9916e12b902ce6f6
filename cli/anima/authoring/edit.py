"""A change to a content folder: compiled before it is offered, shown as a diff, and written whole or not at all."""

import difflib
from pathlib import Path
from typing import Any

from anima import inputs
from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError, ContentError, Report
from anima_engine.base.encodings import text_of
from anima_engine.base.files import replacing
from anima_engine.compiler.pipeline import Analysis, analyse, scenarios_of
from anima_engine.compiler.source import yaml_edits
from anima_engine.compiler.source.files import FOLDERS, Source, read_layers
from anima_engine.plan import format as plan_format
from anima_engine.plan.format import encode
from anima_engine.plan.model import Plan


class Draft:
    def __init__(self, folder: Path) -> None:
        self.folder, self._changed = folder, dict[str, bytes]()
        report = Report()
        self.own, self.bundled = read_layers(folder, report)
        self.analysis = analyse(self.own, self.bundled, report)
        if report.diagnostics:
            inputs.show_mistakes(folder)
        self.plan = plan_format.decode(encode(self.analysis.plan))
        self.scenarios = scenarios_of(self.analysis)

    def data(self, file: str) -> bytes | None:
        return next((each.data for each in (*self.own, *self.bundled) if each.file == file), None)

    def read_yaml(self, file: str) -> dict[str, Any]:
        return yaml_edits.values_of(text_of(self.data(file) or b"")) or {}

    def change(self, file: str, data: bytes) -> Plan:
        """Gives the plan as it would then be."""
        return self.changed({file: data})

    def changed(self, files: dict[str, bytes]) -> Plan:
        self._changed.update(files)
        own = [each for each in self.own if each.file not in self._changed]
        own += [
            Source(FOLDERS[name.partition("/")[0]], Path(name).stem, name, new) for name, new in self._changed.items()
        ]
        report = Report()
        analysis: Analysis = analyse(sorted(own, key=lambda each: each.file), self.bundled, report)
        if report.diagnostics:
            raise AnimaError(
                "The change would put mistakes in your files, so nothing is "
                f"changed.\n{ContentError(report.diagnostics)}"
            )
        return plan_format.decode(encode(analysis.plan))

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
            with replacing(path) as stream:
                stream.write(data)
            terminal.notice(f"Wrote {path}.")

    def offer(self, write: bool, *comments: str, copied_from: str = "") -> None:
        terminal.status(str)
        terminal.show(*self.diff(copied_from), *comments, keep="\t")
        if write:
            self.write()
        else:
            terminal.notice("Nothing has been changed. To apply this, add --write.")
