"""Compiles the bundled world and prepares its map, into the folder `prepared`, so that a first command need not.

`run.py` runs this after it installs Anima, and `hatch_build.py` when a wheel is built. What it makes is only a cache:
once the code or the content changes, whatever depended on them is no longer found.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
PACKAGES = "cli", "engine", "lint", "runtime", "simulator", "studio"
FIRST_COMMANDS = (
    ("init", "own", "--source", "unused"),
    ("lint", "own"),
    ("lint",),
    ("simulate", "grimm", "--minutes", "10"),
)


def prepare(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        made = Path(scratch, "cache")
        environment = {name: value for name, value in os.environ.items() if not name.startswith("ANIMA_")}
        # A build's own libraries may be on the path that is there.
        path = [*(str(ROOT / each) for each in PACKAGES), *filter(None, [environment.get("PYTHONPATH")])]
        environment["PYTHONPATH"] = os.pathsep.join(path)
        environment["ANIMA_CACHE_DIR"] = environment["ANIMA_PREPARED_DIR"] = str(made)
        for words in FIRST_COMMANDS:
            command = [sys.executable, "-m", "anima", *words]
            done = subprocess.run(command, cwd=scratch, env=environment, capture_output=True)
            if done.returncode:
                said = (done.stdout + done.stderr).decode("ascii", "replace")
                sys.exit(f"Nothing was prepared, because `anima {' '.join(words)}` failed:\n{said}")
        folder.mkdir(exist_ok=True)
        for file in made.glob("*.sqlite"):
            partial = folder / f"{file.name}.{os.getpid()}.partial"
            shutil.copyfile(file, partial)
            partial.replace(folder / file.name)


if __name__ == "__main__":
    prepare(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "prepared")
