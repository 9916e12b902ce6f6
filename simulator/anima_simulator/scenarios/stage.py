"""The simulation of a scenario: its cast, its scripted players and its happenings."""

from functools import partial
from string import ascii_uppercase
from typing import Any, Unpack

from msgspec.structs import replace

from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.agent.core.verbs import Thing
from anima_engine.agent.features.market.state import Market
from anima_engine.agent.features.memory_of_people import MemoryOfPeople
from anima_engine.conditions.vocabulary import PERSON
from anima_engine.game.calendar import DAY_MINUTES, WEEKDAYS, minute_of
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.monitoring.scenario_facts import Observed
from anima_engine.plan.model import Plan
from anima_engine.plan.people import RoutineEntry
from anima_engine.plan.persona import Persona, lowest_prices
from anima_engine.plan.scenario import THE_CHARACTER, Scenario
from anima_simulator.run.model_answers import no_model, scripted
from anima_simulator.run.simulation import Options, Simulation
from anima_simulator.run.transcript import Transcript
from anima_simulator.scenarios.midlife import Midlife
from anima_simulator.scenarios.narrator import Narrator
from anima_simulator.scenarios.other_players import STANDINGS
from anima_simulator.scenarios.restarts import Restarts
from anima_simulator.scenarios.scripted_players import Performer
from anima_simulator.scenarios.setup import ScenarioSetup
from anima_simulator.world.core.entities import Player

_HEAD_START_MS = 3_000
_PARTY_S = 300


def _as_given(plan: Plan, scenario: Scenario) -> Plan:
    given, id = scenario.given, scenario.persona
    changes = {key: value for key in ("activities", "home", "radius") if (value := getattr(given, key)) is not None}
    if given.routine is not None:
        all_day = RoutineEntry(["0:00", "0:00"], given.routine.get("activity", ""), at=given.routine.get("at"))
        changes["routine"] = [all_day] if all_day.activity else []
    persona = replace(plan.with_params(id, given.params).personas[id], **changes)
    unknown = {place: replace(plan.locations[place], secret=True) for place in given.unknown}
    game = scenario.game or plan.game
    return replace(plan, personas={**plan.personas, id: persona}, game=game, locations={**plan.locations, **unknown})


class Stage(Simulation):
    """`agents`, `players` and `links` are the characters' alone. A restart puts new agents in that list."""

    def __init__(self, plan: Plan, scenario: Scenario, seed: int, **options: Unpack[Options]) -> None:
        plan, self._scenario = _as_given(plan, scenario), scenario
        self._outer_journal = options.get("journal")
        options |= {
            "journal": self._note,
            "world_facts": scenario.world,
            "faults": scenario.faults,
            "answerer": scripted(scenario.model) if scenario.model else no_model,
            "start_minute": DAY_MINUTES * WEEKDAYS.index(scenario.day) + minute_of(scenario.start or "12:00"),
        }
        super().__init__(plan, [], seed, **options)
        self.transcript = Transcript(self.world)
        self._narrator = Narrator(self.transcript)
        self.performers: list[Performer] = []
        self._cast = self._personas()
        registry = self._new_registry()
        for persona in self._cast:
            self.add(persona, partial(self.why, self._called(persona)), scenario.given.seasoned, registry=registry)
        for agent in self.agents[1:]:
            agent.reporter.explains = False
        for other, player in zip(scenario.others, self.players[1:], strict=False):
            ScenarioSetup(self, player, plan.personas[other.persona].gear).set(other)
        setup = ScenarioSetup(self, self.players[0], plan.personas[scenario.persona].gear)
        setup.set(scenario.given)
        self._log_in(setup)
        self._bring_on_the_players(setup)
        self._remind()
        self._schedule(setup)

    def _personas(self) -> list[Persona]:
        program, scenario = self.program, self._scenario
        lead, given = program.persona(scenario.persona), scenario.given
        lead, companions = lead._replace(name=given.name or lead.name, joins_members=given.joins), given.companions
        others = [
            program.persona(each.persona)._replace(name=each.name or program.plan.personas[each.persona].name)
            for each in scenario.others
        ]
        others += [lead._replace(name=f"Companion {each}", joins_members=True) for each in ascii_uppercase[:companions]]
        if companions:
            lead = lead._replace(party_size=1 + companions, party_s=_PARTY_S)
        if given.gathers:
            lead = lead._replace(party_size=given.gathers.size, party_s=given.gathers.lasts_ms // 1000)
        wares = lowest_prices(each.wares for each in (lead, *others))
        return [each._replace(fellows_ask=wares) for each in (lead, *others)]

    def _called(self, persona: Persona) -> str:
        """On a command line."""
        is_first = next(each for each in self._cast if each.id == persona.id) is persona
        return persona.id if is_first else f'"{persona.name}"'

    def _new_registry(self) -> PopulationRegistry | None:
        if len(self._cast) == 1:
            return None
        game = self.program.game
        registry = PopulationRegistry([each.name for each in self._cast], None, {}, game.server.hearing)
        registry.shared[Market] = Market(game, self._scenario.supplies)
        return registry

    def _log_in(self, setup: ScenarioSetup) -> None:
        early = self.links
        if Midlife(self, self._scenario, setup).waiting:
            self.world.clock.after(_HEAD_START_MS, self.links[0].log_in)
            early = self.links[1:]
        for link in early:
            link.log_in()

    def _bring_on_the_players(self, setup: ScenarioSetup) -> None:
        for number, written in enumerate(self._scenario.players):
            self.performers.append(performer := Performer(self, written, number, self.transcript))
            performer.on_arrival = partial(self._narrator.tell_record, written.id)
            player = performer.player
            player.x, player.y, player.z = setup.beside(1, number)
            player.notoriety = STANDINGS[written.standing]
            ScenarioSetup(self, player, []).set(written)
        for performer in self.performers:
            self.world.clock.after(performer.written.arrives_ms or 0, performer.enter, self.people())

    def _remind(self) -> None:
        """Of what the scenario says that it remembers."""
        context = self.agents[0].context
        people = {each.written.id: Thing(each.player.serial, "", 0, name=each.player.name) for each in self.performers}

        def meant(written: Any, type: str) -> Any:
            return people[written] if type == PERSON else written

        for name, held in self._scenario.given.memory.items():
            declared = context.profession.memory[name]
            if isinstance(held, dict):
                for whose, value in held.items():
                    context[MemoryOfPeople].remember(name, meant(whose, declared.per), meant(value, declared.type))
            else:
                self.agents[0].memory.remember(name, meant(held, declared.type))

    def _schedule(self, setup: ScenarioSetup) -> None:
        happenings, clock = self._scenario.happenings, self.world.clock
        for happening in happenings:
            clock.after(happening.at_ms, self._narrator.tell_happening, self.players[0].name, happening)
            clock.after(happening.at_ms, setup.happen, happening, self.faults[0])
        if wanted := [each for each in happenings if each.restart]:
            restarts = Restarts(self, self._new_registry, self.transcript.note)
            for happening in wanted:
                clock.after(happening.at_ms, restarts.crash if happening.restart == "crash" else restarts.stop)

    def _note(self, record: Record) -> None:
        if isinstance(record, records.Said):
            speaker = next(each.context for each in self.agents if each.context.persona.name == record.character)
            self.transcript.answering[speaker.me.serial, record.text] = speaker.event.source.serial
        self._narrator.tell_record(record.character, record)
        if self._outer_journal:
            self._outer_journal(record)

    def people(self) -> dict[str, Player]:
        players = {each.written.id.casefold(): each.player for each in self.performers}
        return {THE_CHARACTER: self.players[0], **super().people(), **players}

    def observed(self, seat: int = 0) -> Observed:
        observed = super().observed(seat)
        observed.talk = self.transcript.lines
        return observed
