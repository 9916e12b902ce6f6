"""A server's folder: which server it is, its era, and where its files are."""

import re
from collections import Counter
from pathlib import Path
from typing import Any

from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.eras import ERAS
from anima_engine.importing.csharp.classes import Classes, read_text
from anima_engine.importing.csharp.reader import Reader
from anima_engine.importing.csharp.values import Name

# The scripts, the data, the file that sets the era, and the words before it there.
_LAYOUTS = {
    "modernuo": (
        "Projects/UOContent",
        "Distribution/Data",
        "Distribution/Configuration/expansion.json",
        r'"Id"\s*:\s*',
    ),
    "servuo": ("Scripts", "Data", "Config/Expansion.cfg", r"(?m)^\s*CurrentExpansion\s*=\s*"),
    "runuo": ("Scripts", "Data", "Scripts/Misc/CurrentExpansion.cs", r"Expansion\s*=\s*Expansion\."),
}
_ROOTS = ("BaseCreature", "BaseVendor", "BaseAddon", "CraftSystem", "GenericSellInfo", "Spell", "Container", "Item")
_ELSEWHERE = ("IsTokunoVendor", "IsStygianVendor", "Siege.SiegeShard", "TestCenter.Enabled", "Core.Debug")


class ServerTree:
    def __init__(self, root: Path, era: str | None, takes_all_spawns: bool = False) -> None:
        self.root, self.takes_all_spawns = root, takes_all_spawns
        self.switched_off: Counter[str] = Counter()  # the spawns that were left out, by class
        fitting = [name for name, (scripts, *_) in _LAYOUTS.items() if (root / scripts).is_dir()]
        fitting = [name for name in fitting if name != "servuo" or (root / "Config").is_dir()]
        if not fitting:
            raise AnimaError(
                f"{root} is not a server's folder. Name the one that holds Scripts and Data (ServUO, RunUO), "
                "or Projects and Distribution (ModernUO)."
            )
        self.server = fitting[0]
        scripts, data, settings, before = _LAYOUTS[self.server]
        self.data, self.era = root / data, era or _era_in(root / settings, before)
        self.facet = "Felucca" if self.era == ERAS[0] else "Trammel"
        self.scripts = root / scripts
        self.classes = Classes(root, self.scripts)
        known: dict[str, Any] = {f"Core.{each.upper()}": self.is_from(each) for each in ERAS}
        known |= dict.fromkeys(_ELSEWHERE, False) | {"Map": Name("Map", self.facet)}
        self.reader = Reader(self.classes, known, _ROOTS)
        self.doubts: dict[tuple[str, str], None] = {}  # where, and what; in order
        self.counts: dict[str, list[int]] = {}  # by kind: how many were read, and how many there are

    def is_from(self, era: str) -> bool:
        return ERAS.index(self.era) >= ERAS.index(era)

    def doubt(self, where: str, what: str) -> None:
        self.doubts[where, what] = None

    def count(self, kind: str, was_read: object) -> None:
        counts = self.counts.setdefault(kind, [0, 0])
        counts[:] = counts[0] + bool(was_read), counts[1] + 1

    def shown(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()


def _era_in(settings: Path, before: str) -> str:
    if not settings.is_file():
        return ERAS[-1]
    found = re.search(before + r"(\w+)", read_text(settings))
    written = found[1].lower() if found else ""
    if written.isdecimal() and 0 < int(written) <= len(ERAS):
        return ERAS[int(written) - 1]
    if written not in ERAS:
        raise AnimaError(f"{settings} names no era that Anima knows. Add --era with one of: {', '.join(ERAS)}.")
    return written
