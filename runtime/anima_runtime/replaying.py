"""Feeds a recording through the agent again, and notes where it would now act differently."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from anima_engine.agent.program import Program
from anima_engine.diagnostics import AnimaError
from anima_engine.game import Json
from anima_engine.terrain.atlas import Atlas
from anima_engine.terrain.tiles import Terrain
from anima_runtime.mind import Mind
from anima_runtime.recording import FORMAT, VERSION

_LONGEST_LINE = 64 * 1024 * 1024


class Divergence(NamedTuple):
    t_ms: int
    recorded: list[str]
    replayed: list[str]


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.header = next(self._lines(), {})
        if self.header.get("format") != FORMAT:
            raise AnimaError(f"{path} is not a recording. Make one with `anima run --record FILE`.")
        if self.header.get("version") != VERSION:
            raise AnimaError(f"{path} is a recording of another version than {VERSION}. Upgrade Anima.")
        if not all(
            isinstance(self.header.get(key), type) for key, type in (("plan", dict), ("persona", str), ("seed", int))
        ):
            raise self._damaged(1)

    def _damaged(self, line: int) -> AnimaError:
        return AnimaError(
            f"{self._path} is damaged at line {line}. Delete that line and all that follow, or record again."
        )

    def _lines(self) -> Iterator[Json]:
        number = 0
        try:
            with self._path.open("rb") as raw:
                file = gzip.GzipFile(fileobj=raw) if raw.peek(2)[:2] == b"\x1f\x8b" else raw
                # A run that was killed leaves its last line unfinished.
                while (line := file.readline(_LONGEST_LINE)).endswith(b"\n"):
                    number += 1
                    yield {**json.loads(line)}
        except EOFError:
            return
        except (ValueError, TypeError, RecursionError, zlib.error, gzip.BadGzipFile):
            if number > 1:
                raise self._damaged(number) from None
        except OSError as error:
            raise AnimaError(f"Cannot read {self._path}: {error.strerror}.") from None

    def replay(
        self, plan: Json, terrain: Terrain | None, journal: Callable[[Json], None] | None = None
    ) -> tuple[Json, Divergence | None]:
        """The summary, up to the first difference: from there on the server's answers are to other questions."""
        program = Program(plan)
        atlas = Atlas(program.game, plan["locations"], terrain)
        mind = Mind(program, self.header["persona"], atlas, self.header["seed"], journal)
        now_ms, divergence = 0, None
        for number, line in enumerate(self._lines(), 1):
            try:
                now_ms = max(int(line.get("t_ms", 0)), now_ms)
                received = [packet for each in line.get("received", ()) if (packet := bytes.fromhex(each))]
                recorded = [str(each) for each in line.get("sent", ())]
                tooltips = bool(line["connected"]["tooltips"]) if "connected" in line else None
            except (KeyError, OverflowError, TypeError, ValueError):
                raise self._damaged(number) from None
            if tooltips is not None:
                mind.connect(tooltips)
            elif "disconnected" in line:
                mind.disconnect(now_ms, str(line["disconnected"]))
            elif number > 1 and "stopped" not in line:
                replayed = [packet.hex() for packet in mind.step(now_ms, received)[0]]
                if replayed != recorded:
                    divergence = Divergence(now_ms, recorded, replayed)
                    break
        mind.stop(now_ms)
        return mind.summary(), divergence
