"""The agent with the wire on either side of it: packets and a time in, packets out. Live play and replay share it."""

from collections.abc import Callable, Iterable

from anima_engine.agent import events
from anima_engine.agent.commands import Command
from anima_engine.agent.program import Program
from anima_engine.digest import Digest
from anima_engine.game import Json
from anima_engine.seeds import stream
from anima_engine.tally import summarise
from anima_engine.terrain.atlas import Atlas
from anima_engine.watchdogs import Watched
from anima_runtime.wire.encoding import encode
from anima_runtime.wire.perception import Perceiver
from anima_runtime.wire.state import WireState

Why = Callable[[int], str]  # the command that shows a moment again


class Mind:
    def __init__(
        self,
        program: Program,
        persona: str,
        atlas: Atlas,
        seed: int,
        journal: Callable[[Json], None] | None = None,
        why: Why | None = None,
    ) -> None:
        self.persona, self.seed = program.persona(persona), seed
        watched = Watched(program, persona, atlas, stream(seed, "agent/0"), journal, why or (lambda at_ms: ""))
        self.tally, self.agent = watched.tally, watched.agent
        self._digest = Digest()
        self.connect(tooltips=True)

    def connect(self, tooltips: bool) -> None:
        self._wire = WireState(tooltips)
        self.perceiver = Perceiver(self._wire)

    def step(self, now_ms: int, packets: Iterable[bytes]) -> tuple[list[bytes], int]:
        """The packets to send, and when to call again if none arrive first."""
        perceive = self.perceiver.perceive
        return self._react(now_ms, [event for packet in packets for event in perceive(packet)])

    def disconnect(self, now_ms: int, reason: str) -> None:
        self._react(now_ms, [events.Disconnected(reason)])

    def stop(self, now_ms: int) -> list[bytes]:
        return self._encoded(self.agent.stop(now_ms))

    def summary(self) -> Json:
        return summarise(self.seed, self.agent.situation.now_ms, self._digest.hex(), [self.tally])

    def _react(self, now_ms: int, happened: list[events.Event]) -> tuple[list[bytes], int]:
        commands, wake_ms = self.agent.step(now_ms, happened)
        if happened or commands:
            self._digest.add(now_ms, 0, happened, commands)
        return self._encoded(commands), wake_ms

    def _encoded(self, commands: list[Command]) -> list[bytes]:
        return [encode(self._wire, command) for command in commands]
