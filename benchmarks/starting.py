"""How soon a command answers, beside the least that any Typer command takes."""

import os
import subprocess
import sys
import time
from pathlib import Path

from measuring import side_by_side, verdict

CONTENT = str(Path(__file__).parents[1] / "content")
COMMANDS = {
    'python -c "import typer"': ["-c", "import typer"],
    "anima --help": ["-m", "anima", "--help"],
    "anima lint, unchanged": ["-m", "anima", "lint", CONTENT],
}


def milliseconds(arguments: list[str]) -> float:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, env=environment, check=True)
    return 1000 * (time.perf_counter() - began)


def main() -> bool:
    times = side_by_side({name: lambda words=words: milliseconds(words) for name, words in COMMANDS.items()}, rounds=21)
    least, *ours = times.values()
    print("Starting, by the clock")
    for name, ms in times.items():
        print(f"  {name:28}{ms:6.0f} ms{ms / least:6.2f} x")
    return verdict("within twice the time of importing Typer", max(ours) <= 2 * least)
