"""The known shortfalls of the bundled characters, which are listed in shortfalls.txt.

A run must show exactly the codes on its line there: another one fails the test, and so does one that has been mended.
After a change that shifts the seeded runs, judge the failures, and then `python tests/shortfalls.py LOG` takes the new
lines from pytest's output.
"""

import re
import sys
from pathlib import Path

import pytest

TABLE = Path(__file__).with_suffix(".txt")
_CORRECTION = re.compile(r"The table should have <([\w ]+):([a-z -]*)>")


def read(table=TABLE):
    lines = (line.partition(":") for line in table.read_text().splitlines())
    return {run: codes.split() for run, _, codes in lines}


def expect(found, table=TABLE):
    """`found` has each run's problems. Call this last: a known shortfall ends the test as an expected failure."""
    known, wrong = read(table), []
    for run, problems in found.items():
        codes = sorted({each["code"] for each in problems})
        if codes != known.get(run, []):
            wrong.append(f"The table should have <{' '.join([f'{run}:', *codes])}>, not {known.get(run, [])}.")
            wrong += [f"  {each['code']}: {each['message']}" for each in problems]
    if wrong:
        pytest.fail("\n".join(wrong), pytrace=False)
    if excused := [f"{run}: {' '.join(known[run])}" for run in found if run in known]:
        pytest.xfail("; ".join(excused))


def refresh(log, table=TABLE):
    known = read(table) | {run: codes.split() for run, codes in _CORRECTION.findall(log)}
    table.write_text("".join(f"{run}: {' '.join(codes)}\n" for run, codes in sorted(known.items()) if codes))


if __name__ == "__main__":
    refresh(Path(sys.argv[1]).read_text(errors="replace"))
