"""Recordings: the traffic of a run, from the moment the character is in the world, so with no password in it.

JSON Lines, gzipped if the name ends in .gz. The header holds the plan, so a recording stands alone.
"""

import json
from collections.abc import Sequence
from typing import Any

from anima_engine import __version__
from anima_engine.base.files import Writable
from anima_engine.base.json_type import Json
from anima_engine.game.calendar import Beginning
from anima_engine.plan.format import encode
from anima_engine.plan.model import Plan
from anima_engine.protocol.events import Answered, Ordered, Stopping, Told

FORMAT, VERSION = "anima-recording", 1


class Recorder:
    def __init__(
        self,
        file: Writable,
        plan: Plan,
        persona: str,
        seed: int,
        maps: bool,
        beginning: Beginning | None = None,
        gold_a_day: int = 0,
    ) -> None:
        self._file = file
        self._write(
            format=FORMAT,
            version=VERSION,
            anima=__version__,
            persona=persona,
            seed=seed,
            maps=maps,
            began=beginning or Beginning(),
            gold_a_day=gold_a_day,
            strides=True,
            plan=json.loads(encode(plan)),
        )

    def _write(self, **line: Any) -> None:
        self._file.write(json.dumps(line, separators=(",", ":")).encode() + b"\n")

    def connected(self, now_ms: int, tooltips: bool) -> None:
        self._write(t_ms=now_ms, connected={"tooltips": tooltips})

    def step(self, now_ms: int, received: Sequence[bytes], sent: Sequence[bytes], answers: Sequence[Told] = ()) -> None:
        traffic = {"received": received, "sent": sent}
        line: Json = {way: [each.hex() for each in packets] for way, packets in traffic.items() if packets}
        for key, kind in (("answers", Answered), ("stopping", Stopping), ("orders", Ordered)):
            if told := [each for each in answers if isinstance(each, kind)]:
                line[key] = told
        self._write(t_ms=now_ms, **line)

    def disconnected(self, now_ms: int, reason: str) -> None:
        self._write(t_ms=now_ms, disconnected=reason)

    def stopped(self, now_ms: int) -> None:
        self._write(t_ms=now_ms, stopped=True)
