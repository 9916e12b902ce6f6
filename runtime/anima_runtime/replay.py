"""Feeds a recording through the agents again, and notes where one would now act differently."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from anima_engine.agent.core.places.shared_knowledge import Finding
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.structs import from_json
from anima_engine.journal.file import damaged, json_lines, with_header
from anima_engine.journal.records import Journal
from anima_engine.journal.summary_format import Summary
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.population import Population
from anima_engine.protocol.events import Answered, Ordered, Stopping, Told
from anima_engine.terrain.tiles import Terrain
from anima_runtime.agents.run_agents import Crowd, RunAgents, Solo, Start, Why
from anima_runtime.agents.wire_agent import WireAgent
from anima_runtime.recording import FORMAT, VERSION


class Divergence(NamedTuple):
    t_ms: int
    character: str
    recorded: list[str]
    replayed: list[str]


def _from_1(header: Json) -> Json:
    """It was of one character, who began with no memory."""
    return {"strides": False, **header, "name": header.get("persona")}


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path
        header, _ = with_header(path, FORMAT, VERSION, "a recording", "`anima run --record FILE`")
        self.header = _from_1(header) if header["version"] == 1 else header
        with self._reading(1):
            given = {**Start("")._asdict(), **self.header}
            self.start = from_json([given[field] for field in Start._fields], Start)
        if not isinstance(header.get("plan"), dict):
            raise damaged(path, 1)

    @contextmanager
    def _reading(self, line: int) -> Iterator[None]:
        try:
            yield
        except (ArithmeticError, AttributeError, LookupError, OSError, TypeError, ValueError):
            raise damaged(self._path, line) from None

    def replay(
        self, plan: Plan, terrain: Terrain | None, journal: Journal | None = None, why: Why = lambda name, at_ms: ""
    ) -> tuple[Summary, Divergence | None]:
        """The summary, up to the first difference: from there on the server's answers are to other questions."""
        program, start = Program(plan), self.start
        atlas = Atlas(program.game, plan.locations, terrain)
        with self._reading(1):
            if start.roster:
                run: RunAgents = Crowd(Population(program, start.name, start.roster), atlas, start, journal, why)
            else:
                run = Solo(program, atlas, start, journal, why)
        clocks = dict.fromkeys(run.agents, 0)
        playing = set[str]()
        divergence = None
        for number, line in islice(enumerate(json_lines(self._path), 1), 1, None):
            if "learnt" in line:
                with self._reading(number):
                    run.learn(from_json(line["learnt"], list[Finding]), int(line["at_s"]))
                continue
            with self._reading(number):
                name = str(line.get("member") or next(iter(clocks)))
                if name not in clocks:
                    raise AnimaError(f"{name} is in the recording, and is no longer a member of `{self.start.name}`.")
                clocks[name] = max(int(line.get("t_ms", 0)), clocks[name])
            if "stopped" in line:
                playing.discard(name)
            elif "disconnected" not in line:
                playing.add(name)
            if divergence := self._play(run.agents[name], clocks[name], line, number):
                break
        for name in sorted(playing):
            run.agents[name].stop(clocks[name])
        return run.summary(max(clocks.values(), default=0)), divergence

    def _play(self, wire_agent: WireAgent, now_ms: int, line: Json, number: int) -> Divergence | None:
        with self._reading(number):
            received = [packet for each in line.get("received", ()) if (packet := bytes.fromhex(each))]
            recorded = [str(each) for each in line.get("sent", ())]
            answers: list[Told] = [Answered(int(id), str(text)) for id, text in line.get("answers", ())]
            answers += [Stopping(bool(hurried)) for (hurried,) in line.get("stopping", ())]
            answers += [Ordered(str(order), str(detail)) for order, detail in line.get("orders", ())]
            tooltips = bool(line["connected"]["tooltips"]) if "connected" in line else None
        if tooltips is not None:
            wire_agent.connect(tooltips)
        elif "disconnected" in line:
            wire_agent.disconnect(now_ms, str(line["disconnected"]))
        elif "stays" in line:
            wire_agent.stay()
        elif "stopped" in line:
            wire_agent.stop(now_ms)
        elif (replayed := [packet.hex() for packet in wire_agent.step(now_ms, received, answers)[0]]) != recorded:
            return Divergence(now_ms, wire_agent.persona.name, recorded, replayed)
        return None
