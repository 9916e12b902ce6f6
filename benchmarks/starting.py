"""How soon a command answers: the very first lint beside general-purpose tools, and later ones beside Typer alone."""

import os
import subprocess
import sys
import time
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from anima_engine.compiler.source.files import FOLDERS
from measuring import module_process, side_by_side, verdict

ROOT = Path(__file__).resolve().parents[1]
CONTENT = ROOT / "content"
COMMANDS = {
    'python -c "import typer"': ["-c", "import typer"],
    "anima --help": ["-m", "anima", "--help"],
    "anima lint, unchanged": ["-m", "anima", "lint", str(CONTENT)],
}


def peers(content: Path) -> float:
    """check-jsonschema takes one schema at a time. Neither tool reads conditions or steps. It is spared the game
    files, which are whole only when laid over the catalogue."""
    seconds = module_process("yamllint", "-d", "relaxed", str(content))[0]
    for folder, kind in FOLDERS.items():
        if kind != "game" and (files := list(map(str, (content / folder).rglob("*.yaml")))):
            schema = str(ROOT / f"schemas/{kind}.schema.json")
            seconds += module_process("check_jsonschema", "--schemafile", schema, *files)[0]
    return seconds


def first_commands() -> dict[str, float]:
    """Of a copy that pip has just installed, each with an empty cache. That needs a package index."""
    with TemporaryDirectory() as scratch, chdir(scratch):
        installed = str(Path(scratch, "installed"))
        pip = sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--compile"
        subprocess.run([*pip, "--target", installed, ROOT], check=True)

        def first(*words: str, **settings: str) -> float:
            with TemporaryDirectory() as empty:
                return module_process("anima", *words, PYTHONPATH=installed, ANIMA_CACHE_DIR=empty, **settings)[0]

        first("init", "new", "--source", "unused")
        contenders = {
            "anima lint, of the bundled content": lambda: first("lint"),
            "anima lint, of a copy of it": lambda: first("lint", str(CONTENT)),
            "yamllint and check-jsonschema, of the same": lambda: peers(CONTENT),
            "anima lint, of a folder from anima init": lambda: first("lint", "new"),
            "yamllint and check-jsonschema, of that": lambda: peers(Path("new/content")),
            "anima simulate grimm, for one second": lambda: first("simulate", "grimm", "--minutes", "0.017"),
        }
        seconds = side_by_side(contenders, rounds=3)
        return seconds | {"anima lint, if nothing were prepared": first("lint", ANIMA_PREPARED_DIR="nothing")}


def milliseconds(arguments: list[str]) -> float:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, env=environment, check=True)
    return 1000 * (time.perf_counter() - began)


def main() -> bool:
    seconds = first_commands()
    print("The very first command after installing")
    for name, cost in seconds.items():
        print(f"  {name:44}{cost:6.2f} s of CPU")
    bundled, copy, theirs, *_ = seconds.values()
    times = side_by_side({name: lambda words=words: milliseconds(words) for name, words in COMMANDS.items()}, rounds=21)
    least, *ours = times.values()
    print("Starting, by the clock")
    for name, ms in times.items():
        print(f"  {name:28}{ms:6.0f} ms{ms / least:6.2f} x")
    return all(
        [
            verdict("the very first lint in half the CPU of the two peers", max(bundled, copy) <= theirs / 2),
            verdict("within twice the time of importing Typer", max(ours) <= 2 * least),
        ]
    )
