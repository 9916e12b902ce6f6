"""`anima lint` after one edit, beside a cold lint."""

import shutil
import tempfile
from itertools import count
from pathlib import Path

from linting import CONTENT, EDITED, edited
from measuring import module_process, side_by_side, verdict


def after_an_edit() -> dict[str, float]:
    """A cold lint also prepares the map, so the same lint with only the map prepared is measured too."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, cache, numbers = shutil.copytree(CONTENT, Path(scratch, "content")), Path(scratch, "cache"), count(11)

        def lint() -> float:
            return module_process("anima", "lint", str(folder), ANIMA_CACHE_DIR=str(cache))[0]

        def without(forgotten: Path) -> float:
            shutil.rmtree(forgotten, ignore_errors=True)
            return lint()

        def edit() -> float:
            path = folder / EDITED[0]
            path.write_text(edited(path.read_text(), next(numbers)))
            return lint()

        contenders = {
            "cold": lambda: without(cache),
            "with the map prepared": lambda: without(cache / "plans"),
            "after one edit": edit,
        }
        return side_by_side(contenders, rounds=3)


def main() -> bool:
    seconds = after_an_edit()
    print("Linting the bundled content again")
    for name, cost in seconds.items():
        print(f"  {name:40}{cost:6.2f} s of CPU")
    return verdict("a third of a cold lint", seconds["after one edit"] <= seconds["cold"] / 3)
