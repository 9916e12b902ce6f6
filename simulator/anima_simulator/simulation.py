"""Runs personas in the modelled world and sums up how they fared."""

from collections.abc import Callable, Sequence

from anima_engine.agent.agent import Agent
from anima_engine.agent.persona import Persona
from anima_engine.agent.program import Program
from anima_engine.digest import Digest
from anima_engine.game import Game, Json
from anima_engine.seeds import stream
from anima_engine.tally import Tally, summarise
from anima_engine.terrain.atlas import Atlas
from anima_engine.terrain.tiles import Terrain
from anima_simulator.link import Link
from anima_simulator.world import World
from anima_simulator.world.entities import Player


class Simulation:
    """`world_facts` lets the world's rules differ from what the characters believe them to be."""

    def __init__(
        self,
        plan: Json,
        personas: Sequence[str],
        seed: int,
        *,
        journal: Callable[[Json], None] | None = None,
        skip_ticks: bool = True,
        terrain: Terrain | None = None,
        world_facts: Json | None = None,
    ) -> None:
        program = Program(plan)
        atlas = Atlas(program.game, plan["locations"], terrain)
        self.world = World(Game(world_facts) if world_facts else program.game, plan["locations"], atlas.ground, seed)
        self.agents: list[Agent] = []
        self.players: list[Player] = []
        self._seed, self._digest = seed, Digest()
        self._tallies: list[Tally] = []
        for seat, id in enumerate(personas):
            persona = program.persona(id)
            tally = Tally(persona, program.game.trade.currency, journal)
            dice = stream(seed, f"agent/{seat}")
            agent = Agent(program, id, atlas, dice, tally.add, explain=journal is not None, skip_ticks=skip_ticks)
            player = self._create(persona, atlas)
            self.world.enter(player, Link(seat, agent, self.world, player, self._digest, not skip_ticks).deliver)
            self.agents.append(agent)
            self.players.append(player)
            self._tallies.append(tally)

    def _create(self, persona: Persona, atlas: Atlas) -> Player:
        home = atlas.places.get(persona.home or "")
        start = (home.x, home.y, home.z or 0) if home else self.world.start_of(None)
        return self.world.create_player(persona.name, persona.stats, persona.skills, start)

    def run_until(self, time_ms: int) -> None:
        self.world.clock.run_until(time_ms)

    def finish(self) -> Json:
        now_ms = self.world.clock.now_ms
        for agent in self.agents:
            agent.stop(now_ms)
        return summarise(self._seed, now_ms, self._digest.hex(), self._tallies)
