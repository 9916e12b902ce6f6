"""The agent with the wire on either side of it: packets and a time in, packets out. Live play and replay share it."""

from collections.abc import Callable, Container, Iterable
from itertools import chain

from anima_engine.agent.agent import Agent
from anima_engine.agent.program import Role
from anima_engine.base.digest import Digest
from anima_engine.base.json_type import Json
from anima_engine.base.seeds import stream
from anima_engine.base.ticks import TICK_MS
from anima_engine.journal.problems import Finding
from anima_engine.journal.records import Journal
from anima_engine.journal.summary import Tally
from anima_engine.monitoring.monitored_agent import MonitoredAgent
from anima_engine.protocol import events
from anima_engine.protocol.commands import Ask, Command
from anima_runtime.agents.stride_pacer import StridePacer
from anima_runtime.wire.encoding import encode
from anima_runtime.wire.perception import Perceiver
from anima_runtime.wire.state import WireState

Why = Callable[[int], str]  # the command that shows a moment again
FAILED_TICKS = 20  # in a row, after which the character is made anew
REMADE = "remade"  # the code of that problem
_STAGGER_S = 37  # neighbours in a population do the same work, so their minutes begin far apart


class WireAgent:
    """With `on_fault`, a fault in the engine is reported and survived; without, it is raised."""

    def __init__(
        self,
        role: Role,
        seed: int,
        journal: Journal | None = None,
        why: Why | None = None,
        *,
        seat: int = 0,
        digest: Digest | None = None,
        strides: bool = True,
    ) -> None:
        self._strides, self._pacer = strides, StridePacer()
        self._role, self.persona = role, role.persona
        self.seed, self._seat = seed, seat
        self._journal = journal
        self._rng = stream(seed, f"agent/{seat}")
        self.tally = Tally(self.persona, role.program.game.trade.currency, journal, why or (lambda at_ms: ""))
        self.agent = self._new_agent()
        self._digest = digest or Digest()
        self.on_fault: Callable[[Exception, bool], None] | None = None  # the fault, and whether it led to a restart
        self._failed_ticks = 0
        self.is_kept_out = False  # by the operator's order
        self.is_new = True  # it has never been in the world
        self.questions: list[Ask] = []  # for whoever drives it to take away
        self.connect(tooltips=True)

    def _new_agent(self) -> Agent:
        agent = MonitoredAgent(self._role, self._rng, self.tally, explain=bool(self._journal)).agent
        agent.walker.strides = self._strides
        agent.reporter.stagger(self._seat * _STAGGER_S % 60 * 1000)
        return agent

    def save(self, epoch_s: int) -> Json:
        """All that outlasts a run. `epoch_s` is the Unix time at which its clock read 0."""
        marks = {"kept_out": self.is_kept_out, "is_new": self.is_new and not self.tally.has_begun}
        marked = {key: True for key, holds in marks.items() if holds}
        return {**self.agent.save(epoch_s), "earnings": self.tally.earnings.save(), **marked}

    def restore(self, saved: Json, epoch_s: int) -> None:
        self.agent.restore(saved, epoch_s)
        self.tally.earnings.restore(saved.get("earnings", {}))
        self.is_kept_out, self.is_new = bool(saved.get("kept_out")), bool(saved.get("is_new"))

    def note_the_remaking(self, now_ms: int) -> None:
        """The server has just been asked to make the character, which is news only if it has played before."""
        if self.is_new and not self.tally.has_begun:
            return
        self.tally.earnings.begin_again()
        message = (
            "The server no longer had this character, so it was made again, with a beginner's skills and goods. The "
            "server's world may have been wiped, or put back to an earlier save. The rules are not to blame."
        )
        self.tally.report(Finding(REMADE, message, [], now_ms, now_ms, now_ms))

    def stay(self) -> None:
        """It need not log out after all."""
        self.agent.asked_to_pause = False
        self.tally.note_leaving(None)

    def take_up(self, role: Role) -> None:
        """A new plan, from the end of the procedure that is under way."""
        self._role, self.persona = role, role.persona
        self.agent.reload(role)

    @property
    def has_a_plan_waiting(self) -> bool:
        return self.agent.program is not self._role.program

    def _restart(self, now_ms: int) -> tuple[list[bytes], int]:
        old, self.agent = self.agent, self._new_agent()
        self.agent.reporter.explains_changes = old.reporter.explains_changes
        self.agent.reporter.explain_every_ms = old.reporter.explain_every_ms
        return self._react(now_ms, self.agent.take_over_from(old))

    def connect(self, tooltips: bool) -> None:
        self._wire = WireState(tooltips)
        self.perceiver = Perceiver(self._wire)

    @property
    def asleep_until_ms(self) -> int:
        """Until then, no packet is a reason to wake."""
        return self._pacer.busy_until_ms or self.agent.client.asleep_until_ms

    @property
    def fellows(self) -> Container[int]:
        """The serials of the members of its population."""
        return self._role.registry.names_by_serial if self._role.registry else ()

    def step(
        self, now_ms: int, packets: Iterable[bytes], answers: Iterable[events.Told] = ()
    ) -> tuple[list[bytes], int]:
        """The packets to send, and when to call again if none arrive first."""
        perceive = self.perceiver.perceive
        try:
            answer = self._react(now_ms, [*chain.from_iterable(map(perceive, packets)), *answers])
        except Exception as fault:
            if self.on_fault is None:
                raise
            return self._survive(now_ms, fault, self.on_fault)
        if self.agent.is_settled:
            self._failed_ticks = 0
        return answer

    def _survive(
        self, now_ms: int, fault: Exception, tell: Callable[[Exception, bool], None]
    ) -> tuple[list[bytes], int]:
        self._failed_ticks += 1
        restarts = self._failed_ticks >= FAILED_TICKS
        tell(fault, restarts)
        if restarts:
            self._failed_ticks = 0
            return self._restart(now_ms)
        self.agent.start_over()
        return [], now_ms + TICK_MS

    def disconnect(self, now_ms: int, reason: str) -> None:
        self._react(now_ms, [events.Disconnected(reason)])

    def stop(self, now_ms: int) -> list[bytes]:
        return self._encoded(self.agent.stop(now_ms))

    def _react(self, now_ms: int, happened: list[events.Event]) -> tuple[list[bytes], int]:
        happened += self._pacer.note(now_ms, happened)
        commands, wake_ms = self.agent.step(now_ms, happened)
        if happened or commands:
            self._digest.add(now_ms, self._seat, happened, commands)
        return self._encoded(commands), min(wake_ms, self._pacer.wake_ms(now_ms))

    def _encoded(self, commands: list[Command]) -> list[bytes]:
        context = self.agent.context
        commands = self._pacer.paced(context.now_ms, commands, context.me.facing, context.game.movement)
        packets = []
        for command in commands:
            if isinstance(command, Ask):
                self.questions.append(command)
            else:
                packets.append(encode(self._wire, command))
        return packets
