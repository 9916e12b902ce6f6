"""Recordings: the traffic of a run, from the moment a character is in the world, so with no password in it.

JSON Lines, gzipped if the name ends in .gz. The header holds the plan and all that the run began from, so a recording
stands alone. Members act on what the others know and carry, so a population's has everyone's moments, in their order.
"""

import json
from collections.abc import Sequence
from copy import copy
from typing import Any

from anima_engine import __version__
from anima_engine.agent.core.places.shared_knowledge import Finding
from anima_engine.base.files import Writable
from anima_engine.base.json_type import Json
from anima_engine.base.structs import to_json
from anima_engine.plan.format import encode
from anima_engine.plan.model import Plan
from anima_engine.protocol.events import Answered, Ordered, Stopping, Told
from anima_runtime.agents.run_agents import Crowd, RunAgents

FORMAT, VERSION = "anima-recording", 2


class Recorder:
    def __init__(self, file: Writable, plan: Plan, run: RunAgents, maps: bool) -> None:
        self._file, self._whose = file, Json()
        start, keys = run.start, run.keys.values()
        members = run.population.members if isinstance(run, Crowd) else ()
        # A recording is for passing on, so it names no account.
        start = start._replace(
            memories={start.name if start.key else key: start.memories[key] for key in keys if key in start.memories},
            key=start.key and start.name,
            roster=[each.entry.without_account() for each in members],
        )
        header = {"format": FORMAT, "version": VERSION, "anima": __version__, "maps": maps}
        self._write(**header, **to_json(start._asdict()), plan=json.loads(encode(plan)))
        run.on_learning = self._learnt

    def of(self, member: str) -> "Recorder":
        own = copy(self)
        own._whose = {"member": member}
        return own

    def _write(self, **line: Any) -> None:
        self._file.write(json.dumps({**line, **self._whose}, separators=(",", ":")).encode() + b"\n")

    def _learnt(self, findings: Sequence[Finding], now_s: int) -> None:
        self._write(learnt=findings, at_s=now_s)

    def connected(self, now_ms: int, tooltips: bool) -> None:
        self._write(t_ms=now_ms, connected={"tooltips": tooltips})

    def step(self, now_ms: int, received: Sequence[bytes], sent: Sequence[bytes], answers: Sequence[Told] = ()) -> None:
        traffic = {"received": received, "sent": sent}
        line: Json = {way: [each.hex() for each in packets] for way, packets in traffic.items() if packets}
        for key, kind in (("answers", Answered), ("stopping", Stopping), ("orders", Ordered)):
            if told := [each for each in answers if isinstance(each, kind)]:
                line[key] = told
        self._write(t_ms=now_ms, **line)

    def stays(self, now_ms: int) -> None:
        self._write(t_ms=now_ms, stays=True)

    def disconnected(self, now_ms: int, reason: str) -> None:
        self._write(t_ms=now_ms, disconnected=reason)

    def stopped(self, now_ms: int) -> None:
        self._write(t_ms=now_ms, stopped=True)
