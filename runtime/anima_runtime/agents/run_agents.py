"""The agents of one run, and all that they share. It does no I/O, so that a replay can build the very same."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.places.shared_knowledge import Finding, SharedKnowledge
from anima_engine.agent.features.income import GoldCap
from anima_engine.agent.features.market.state import Market
from anima_engine.agent.program import Program, Role
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.digest import Digest
from anima_engine.base.json_type import Json
from anima_engine.game.calendar import Beginning
from anima_engine.journal.records import Journal
from anima_engine.journal.summary import summarise
from anima_engine.journal.summary_format import Summary
from anima_engine.navigation.atlas import Atlas
from anima_engine.population import Member, Population, node_of
from anima_engine.roster import Roster
from anima_runtime.agents.wire_agent import WireAgent

Why = Callable[[str, int], str]  # from a character's name and a time: the command that shows that moment again


class Start(NamedTuple):
    """All that a run begins from, beside the plan and the map."""

    name: str  # of the persona or the population
    seed: int = 1
    began: Beginning = Beginning()
    epoch_s: int = 0
    gold_a_day: int = 0
    strides: bool = True
    findings: Sequence[Finding] = ()
    memories: Mapping[str, Json] = {}  # by key
    gold_spent: Json | None = None  # of the allowance
    key: str = ""  # of the memory of one who plays alone
    roster: Roster = ()  # only a recording has it
    node: tuple[int, int] = (1, 1)
    only: str = ""  # the one member who plays


def share_of(population: Population, node: tuple[int, int], only: str = "") -> list[Member]:
    if only:
        return [each for each in population.members if each.entry.name == only]
    return [each for each in population.members if node_of(each.entry.number, node[1]) == node[0]]


class RunAgents:
    def __init__(self, program: Program, atlas: Atlas, start: Start, journal: Journal | None, why: Why) -> None:
        self.start = start
        self._journal = journal
        self._why = why
        self.agents: dict[str, WireAgent] = {}  # by name, like `keys`
        self.keys: dict[str, str] = {}
        self.gold_cap: GoldCap | None = None
        self._digest = Digest()
        self.knowledge = SharedKnowledge(program.game, atlas.places, start.epoch_s)
        self.knowledge.merge(start.findings, start.epoch_s)  # first, since a memory may hold a found place
        self.on_learning: Callable[[Sequence[Finding], int], None] | None = None

    def _add(self, role: Role, key: str, seat: int = 0) -> WireAgent:
        name, start = role.persona.name, self.start
        why = partial(self._why, name)
        wire_agent = WireAgent(
            role, start.seed, self._journal, why, seat=seat, digest=self._digest, strides=start.strides
        )
        wire_agent.agent.context[Clock].set(start.began)
        if saved := start.memories.get(key):
            wire_agent.restore(saved, start.epoch_s)
        self.agents[name], self.keys[name] = wire_agent, key
        return wire_agent

    def _allow(self, gold_a_day: float) -> None:
        spent = self.gold_cap.save(self.start.epoch_s) if self.gold_cap else self.start.gold_spent
        self.gold_cap = GoldCap(gold_a_day) if gold_a_day else None
        if self.gold_cap and spent:
            self.gold_cap.restore(spent, self.start.epoch_s)

    def learn(self, findings: Iterable[Finding], now_s: int) -> None:
        """Takes in what the store holds."""
        news = [each for each in findings if self.knowledge.findings.get(each.key) != each]
        self.knowledge.merge(news, now_s)
        if self.on_learning:
            self.on_learning(news, now_s)

    def summary(self, now_ms: int) -> Summary:
        tallies = [each.tally for each in self.agents.values() if each.tally.has_begun]
        return summarise(self.start.seed, now_ms, self._digest.hex(), tallies)


class Solo(RunAgents):
    def __init__(self, program: Program, atlas: Atlas, start: Start, journal: Journal | None, why: Why) -> None:
        super().__init__(program, atlas, start, journal, why)
        self._allow(start.gold_a_day)
        self.wire_agent = self._add(Role(program, program.persona(start.name), atlas, self.knowledge), start.key)
        self.wire_agent.agent.context.shared[GoldCap] = self.gold_cap

    def take_up(self, program: Program, atlas: Atlas) -> None:
        """Raises AnimaError, with nothing changed, if the plan will not do."""
        if (id := self.start.name) not in program.plan.personas:
            raise AnimaError(f"It has no persona called `{id}`.")
        if program.plan.personas[id].name != self.wire_agent.persona.name:
            raise AnimaError("A character cannot change its name while it plays. Start the run again.")
        self.wire_agent.take_up(Role(program, program.persona(id), atlas, self.knowledge))

    def summary(self, now_ms: int) -> Summary:
        return summarise(self.start.seed, now_ms, self._digest.hex(), [self.wire_agent.tally])


class Crowd(RunAgents):
    """One node's share of a population."""

    def __init__(self, population: Population, atlas: Atlas, start: Start, journal: Journal | None, why: Why) -> None:
        super().__init__(population.program, atlas, start, journal, why)
        self.population = population
        self.registry = self.population.registry(*start.node)
        self._gold_a_day = -1
        self.take_up(self.population, atlas)

    def take_up(self, population: Population, atlas: Atlas) -> None:
        program = population.program
        written = population.written
        registry = self.registry
        node = self.start.node
        self.population, self.members = population, share_of(population, node, self.start.only)
        registry.names = frozenset(each.persona.name for each in population.members)
        registry.set_caps(*population.caps(*node))
        registry.shared[Market].supplies = written.supplies or ()
        if (gold_a_day := self.start.gold_a_day or written.gold_a_day or 0) != self._gold_a_day:
            self._allow(gold_a_day / node[1])
            registry.shared[GoldCap], self._gold_a_day = self.gold_cap, gold_a_day
        shared = self.knowledge if written.share_knowledge else None
        for member in self.members:
            role, name = Role(program, member.persona, atlas, shared, registry), member.entry.name
            if name in self.agents:
                self.agents[name].take_up(role)
            else:
                self._add(role, member.entry.key, member.entry.number)

    def summary(self, now_ms: int) -> Summary:
        """Its counts are those of a run in which nothing went wrong."""
        about = {"id": self.start.name, "size": len(self.population.members), "node": "{}/{}".format(*self.start.node)}
        counts = {"faults": 0, "restarts": 0, "refusals": 0, "plans": 1}
        return {**super().summary(now_ms), "population": {**about, **counts}}
