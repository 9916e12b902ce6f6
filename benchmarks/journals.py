"""`anima analyze` on a million rows, beside a loop that only parses them."""

import json
import tempfile
from pathlib import Path

from measuring import cpu_seconds, module_process, verdict

ROWS = 1_000_000


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        short, long = Path(scratch) / "short.jsonl", Path(scratch) / "long.jsonl"
        module_process("anima", "simulate", "grimm", "--hours", "4", "--journal", str(short))
        header, *rows = short.read_bytes().splitlines(keepends=True)
        with long.open("wb") as file:
            file.write(header)
            for number in range(ROWS):  # one run, again and again under other names
                file.write(rows[number % len(rows)].replace(b'"Grimm"', b'"Grimm %d"' % (number // len(rows))))

        def parse() -> None:
            with long.open("rb") as file:
                for line in file:
                    json.loads(line)

        (seconds, megabytes), parsing = module_process("anima", "analyze", str(long)), cpu_seconds(parse)
        print(f"A journal of {ROWS:,} rows, {long.stat().st_size / 1e6:.0f} MB")
    print(f"  anima analyze     {seconds:5.1f} s of CPU, {megabytes:.0f} MB")
    print(f"  json.loads alone  {parsing:5.1f} s of CPU")
    return verdict("under 20 s and 300 MB", seconds < 20 and megabytes < 300)
