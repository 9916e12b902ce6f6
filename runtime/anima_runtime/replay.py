"""Feeds a recording through the agent again, and notes where it would now act differently."""

from pathlib import Path
from typing import NamedTuple

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.game.calendar import Beginning
from anima_engine.journal.file import damaged, json_lines
from anima_engine.journal.records import Journal
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.protocol.events import Answered, Ordered, Stopping, Told
from anima_engine.terrain.tiles import Terrain
from anima_runtime.recording import FORMAT, VERSION
from anima_runtime.session.agent_adapter import Why, WireAgent


class Divergence(NamedTuple):
    t_ms: int
    recorded: list[str]
    replayed: list[str]


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.header = next(json_lines(self._path), {})
        if self.header.get("format") != FORMAT:
            raise AnimaError(f"{path} is not a recording. Make one with `anima run --record FILE`.")
        if self.header.get("version") != VERSION:
            raise AnimaError(f"{path} is a recording of another version than {VERSION}. Upgrade Anima.")
        if not all(
            isinstance(self.header.get(key), type) for key, type in (("plan", dict), ("persona", str), ("seed", int))
        ):
            raise damaged(self._path, 1)

    def replay(
        self, plan: Plan, terrain: Terrain | None, journal: Journal | None = None, why: Why | None = None
    ) -> tuple[Json, Divergence | None]:
        """The summary, up to the first difference: from there on the server's answers are to other questions."""
        program = Program(plan)
        atlas = Atlas(program.game, plan.locations, terrain)
        persona, seed, strides = self.header["persona"], self.header["seed"], bool(self.header.get("strides"))
        wire_agent = WireAgent(program, persona, atlas, seed, journal, why, strides=strides)
        try:
            wire_agent.keep_to(Beginning(*self.header.get("began", ())), int(self.header.get("gold_a_day", 0)))
        except (OSError, OverflowError, TypeError, ValueError):
            raise damaged(self._path, 1) from None
        now_ms, divergence = 0, None
        for number, line in enumerate(json_lines(self._path), 1):
            try:
                now_ms = max(int(line.get("t_ms", 0)), now_ms)
                received = [packet for each in line.get("received", ()) if (packet := bytes.fromhex(each))]
                recorded = [str(each) for each in line.get("sent", ())]
                answers: list[Told] = [Answered(int(id), str(text)) for id, text in line.get("answers", ())]
                answers += [Stopping(bool(hurried)) for (hurried,) in line.get("stopping", ())]
                answers += [Ordered(str(order), str(detail)) for order, detail in line.get("orders", ())]
                tooltips = bool(line["connected"]["tooltips"]) if "connected" in line else None
            except (KeyError, OverflowError, TypeError, ValueError):
                raise damaged(self._path, number) from None
            if tooltips is not None:
                wire_agent.connect(tooltips)
            elif "disconnected" in line:
                wire_agent.disconnect(now_ms, str(line["disconnected"]))
            elif number > 1 and "stopped" not in line:
                replayed = [packet.hex() for packet in wire_agent.step(now_ms, received, answers)[0]]
                if replayed != recorded:
                    divergence = Divergence(now_ms, recorded, replayed)
                    break
        wire_agent.stop(now_ms)
        return wire_agent.summary(), divergence
