"""Runs personas in the modelled world and sums up how they fared."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

from anima_engine.agent.agent import Agent
from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.places.shared_knowledge import SharedKnowledge
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.agent.features.income import GoldCap
from anima_engine.agent.program import Program, Role
from anima_engine.base.digest import Digest
from anima_engine.base.rng import Rng
from anima_engine.base.seeds import stream
from anima_engine.base.units import exact_duration
from anima_engine.game.calendar import beginning_at
from anima_engine.game.creation import skills_granted, stats_granted
from anima_engine.game.index import Game
from anima_engine.game.model import GameFacts
from anima_engine.journal import records
from anima_engine.journal.records import Journal
from anima_engine.journal.summary import Tally, summarise
from anima_engine.journal.summary_format import Summary, speed_of
from anima_engine.monitoring.monitored_agent import MonitoredAgent
from anima_engine.monitoring.scenario_facts import Observed, Someone
from anima_engine.navigation.atlas import Atlas
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.place_faults import standpoint
from anima_engine.plan.model import Plan
from anima_engine.plan.people import Seasoned
from anima_engine.plan.persona import Persona, start_faults
from anima_engine.terrain.mapfiles import maps_in
from anima_engine.terrain.tiles import Terrain
from anima_simulator.run.fast.link import FastLink
from anima_simulator.run.faults import Faults, block_open_tiles, shifted
from anima_simulator.run.model_answers import Answerer, no_model
from anima_simulator.run.network import NetworkLink
from anima_simulator.world import World
from anima_simulator.world.core.entities import HITS, Player


class Options(TypedDict, total=False):
    """How a run differs from the usual one."""

    journal: Journal | None
    terrain: Terrain | None
    maps: Path | None  # a folder to read the terrain from
    world_facts: GameFacts | None  # where the world's rules are not what the characters believe them to be
    faults: Mapping[str, int]
    flags: str  # what `anima why` needs, beside the seed, to make the same run
    seasoned: bool
    answerer: Answerer
    explore: bool
    start_minute: int | None
    gold_a_day: int
    skip_ticks: bool
    strides: bool
    fast: bool  # less detail between two decisions, for long runs


class Simulation:
    def __init__(self, plan: Plan, personas: Sequence[str], seed: int, **options: Unpack[Options]) -> None:
        self.program = program = Program(plan)
        terrain = options.get("terrain") or maps_in(options.get("maps"), plan.game.server.facet)
        self.atlas = atlas = Atlas(program.game, plan.locations, terrain)
        faults, world_facts = options.get("faults") or {}, options.get("world_facts")
        if "different_facts" in faults:
            world_facts = shifted(world_facts or plan.game)
        self.world = World(
            Game(world_facts) if world_facts else program.game,
            plan.locations,
            atlas.ground,
            seed,
            options.get("fast", False),
        )
        if "different_facts" in faults:
            block_open_tiles(self.world, atlas.places.values())
        self.agents: list[Agent] = []
        self.players: list[Player] = []
        self.tallies: list[Tally] = []
        self.faults: list[Faults] = []
        self._seed, self._digest = seed, Digest()
        self._options, self._journal = options, options.get("journal")
        self.is_fast = options.get("fast", False)
        self._kind_of_link: type[NetworkLink] = FastLink if self.is_fast else NetworkLink
        self._homes = self.world.rng("homes")
        self.links: list[NetworkLink] = []
        self._skip_ticks, self._explore = options.get("skip_ticks", True), options.get("explore")
        self._strides = options.get("strides", True) and not faults  # lag and lost answers strike single steps
        self._unmodelled: set[tuple[int, str]] = set()
        self.beginning, self._gold_a_day = beginning_at(options.get("start_minute")), options.get("gold_a_day", 0)
        self.world.prompts.has_no_model.connect(self._report_no_model)
        for id in personas:
            self.add(program.persona(id), partial(self.why, id), options.get("seasoned", False))
            self.links[-1].log_in()

    def add(
        self,
        persona: Persona,
        replay: Callable[[int], str],
        seasoned: bool,
        knowledge: SharedKnowledge | None = None,
        registry: PopulationRegistry | None = None,
    ) -> Player:
        """Makes a character, who is not yet logged in."""
        seat, role = len(self.players), Role(self.program, persona, self.atlas, knowledge, registry)
        rng = stream(self._seed, f"agent/{seat}")
        tally = Tally(persona, self.program.game.trade.currency, self._journal, replay)
        agent = self._new_agent(role, rng, tally)
        if self._gold_a_day and registry is None:
            agent.context.shared[GoldCap] = GoldCap(self._gold_a_day)
        if self._explore:
            agent.planner.strategy.preferences.explorer = stream(self._seed, f"explorer/{seat}")
        player = self._create(persona, self.atlas)
        if seasoned:
            self._season(player, self.program.plan.personas[persona.id].seasoned or Seasoned())
        else:
            self._report_the_start(agent, player)
        link = self._kind_of_link(seat, agent, self.world, player, self._digest, not self._skip_ticks)
        link.answerer = self._options.get("answerer", no_model)
        self.agents.append(agent)
        self.players.append(player)
        self.tallies.append(tally)
        self.links.append(link)
        self.faults.append(Faults(self.world, player, link, seat, partial(self._record_fault, player)))
        self.faults[-1].start(self._options.get("faults") or {})
        return player

    def _new_agent(self, role: Role, rng: Rng, tally: Tally) -> Agent:
        agent = MonitoredAgent(role, rng, tally, bool(self._journal), self._skip_ticks).agent
        agent.context[Clock].set(self.beginning)
        agent.walker.strides = self._strides
        return agent

    def renew(self, seat: int, knowledge: SharedKnowledge, registry: PopulationRegistry | None) -> Agent:
        """Gives a character an agent that knows nothing of the last. The summary goes on."""
        old = self.agents[seat]
        role = Role(self.program, old.context.persona, self.atlas, knowledge, registry)
        self.agents[seat] = agent = self._new_agent(role, old.context[Rng], self.tallies[seat])
        agent.context.now_ms, agent.reporter.sample_ms = self.world.clock.now_ms, old.reporter.sample_ms
        agent.reporter.explains, agent.reporter.explain_every_ms = old.reporter.explains, old.reporter.explain_every_ms
        self.links[seat].serve(agent)
        return agent

    def _create(self, persona: Persona, atlas: Atlas) -> Player:
        home = atlas.places.get(persona.home or "")
        game = self.world.game
        if home:
            start = standpoint(atlas, home) or (home.x, home.y, home.z or 0)
        else:
            start = self.world.locations.start_of(game.character.start_city)
        if home and home.area and self.players:  # a crowd does not all start on one tile
            x, y = (self._homes.between(home.area[axis], home.area[axis + 2]) for axis in (0, 1))
            spot = atlas.ground.footing(x, y, home.z)
            is_open = atlas.ground.stand(*spot) is not None
            start = spot if is_open and atlas.router(frozenset()).reaches(spot, Goal.near(*start[:2], 1)) else start
        granted = stats_granted(game, persona.stats), skills_granted(game, persona.skills)
        return self.world.create_player(persona.name, *granted, start)

    def _report_the_start(self, agent: Agent, player: Player) -> None:
        """A server says nothing of it, and the author would look for the cause in the rules."""
        persona, faults = agent.context.persona, start_faults(agent.context.persona, self.world.game)
        outcomes = {"stats": f"the stats {', '.join(map(str, player.stats))}"}
        if persona.skills:
            outcomes["skills"] = "other skills" if player.skills else "no skills"
        said = (key for key in faults if key in outcomes)
        sentences = [f"As on a server, it starts with {outcomes[key]}. {faults[key]}" for key in said]
        if sentences:
            agent.context.record(records.Problem, code="refused-start", message=" ".join(sentences))

    def _season(self, player: Player, seasoned: Seasoned) -> None:
        player.skills.update({skill: round(value * 10) for skill, value in (seasoned.skills or {}).items()})
        player.rare_spells.update(seasoned.spells or ())
        player.stats = list(seasoned.stats or player.stats)
        player.pools = [self.world.vitals.maximum(player, pool) for pool in range(3)]
        for item, amount in (seasoned.kit or {}).items():
            self.world.items.give(player, item, amount, "kit")

    def _report_no_model(self, player: Player, what: str) -> None:
        if player not in self.players:  # a scripted one, for whom it is a failed step
            return
        agent = self.agents[seat := self.players.index(player)]
        if (step := agent.step_under_way) and (seat, what) not in self._unmodelled:
            self._unmodelled.add((seat, what))
            message = (
                f"The simulator does not know about {what}, so that does nothing here, even if it works on a "
                f"server. See the steps up to {step.file}:{step.line}."
            )
            agent.context.record(records.Problem, code="not-simulated", message=message, rules=[agent.doing])

    def _record_fault(self, player: Player, fault: str, detail: str) -> None:
        if self._journal:
            self._journal(records.Fault(self.world.clock.now_ms, player.name, fault, detail))

    def people(self) -> dict[str, Player]:
        """By persona and by name, in lower case. Of two who share one, it is the first."""
        cast = [*zip((each.context.persona for each in self.agents), self.players, strict=True)][::-1]
        by_persona = {persona.id.casefold(): player for persona, player in cast}
        return by_persona | {persona.name.casefold(): player for persona, player in cast}

    def observed(self, seat: int = 0) -> Observed:
        agent, player = self.agents[seat], self.players[seat]
        return Observed(agent.context, self.tallies[seat], lambda: agent.doing, self._someone, lambda: player.crimes)

    def _someone(self, name: str) -> Someone:
        player, world = self.people()[name.casefold()], self.world
        health = player.pools[HITS] / world.vitals.maximum(player, HITS)
        worn = [each.kind.id for each in player.worn.values()]

        def property_of(item: str, name: str) -> int:
            return min((world.properties.number(each, name) for each in world.items.owned(player, item)), default=0)

        carries = partial(world.items.count, player)
        return Someone(player.serial, player.x, player.y, health, carries, worn, property_of)

    def why(self, persona: str, at_ms: int) -> str:
        flags = f"{'--fast ' if self.is_fast else ''}{self._options.get('flags', '')}"
        return f"anima why {persona} --at {exact_duration(at_ms)} --seed {self._seed} {flags}".rstrip()

    def run_until(self, time_ms: int) -> None:
        self.world.clock.run_until(time_ms)

    def finish(self) -> Summary:
        now_ms = self.world.clock.now_ms
        for agent in self.agents:
            agent.stop(now_ms)
        return {**summarise(self._seed, now_ms, self._digest.hex(), self.tallies), "speed": speed_of(self.is_fast)}
