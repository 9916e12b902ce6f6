"""Creatures that chase and strike whoever they notice."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.agent import events
from anima_engine.game import Creature
from anima_engine.terrain.tiles import direction_to
from anima_simulator.world.entities import HITS, Mobile, Player

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_SKILL_OFFSET = 20
_PER_STRENGTH, _PER_TACTICS = 0.003, 0.00625
_QUICKEST_MS = 100


class Beast(Mobile):
    kind: Creature
    wrestling: int
    might: float  # what its blows are multiplied by
    next_swing_ms = 0


class Creatures:
    def __init__(self, world: "World") -> None:
        self._world, self._dice = world, world.dice("creatures")

    def spawn(self, creature: str, at: tuple[int, int, int]) -> Beast:
        world, dice, kind = self._world, self._dice, self._world.game.creatures[creature]
        beast = Beast(world.new_serial(), creature.replace("_", " "), dice.pick(kind.bodies), events.ATTACKABLE, at)
        beast.kind, beast.wrestling = kind, dice.between(*kind.wrestling)
        beast.might = 1 + _PER_STRENGTH * dice.between(*kind.strength) + _PER_TACTICS * dice.between(*kind.tactics)
        beast.rouse = partial(self._prowl, beast) if kind.hostile else None
        world.sight.add(beast)
        return beast

    def provoke(self, beast: Beast, player: Player) -> None:
        beast.rouse = partial(self._prowl, beast)
        if not beast.roused:
            self._prowl(beast)

    def _prowl(self, beast: Beast) -> None:
        world = self._world
        watchers = world.sight.players_near(beast.x, beast.y, world.game.server.sight)
        beast.roused = bool(watchers) and world.sight.holds(beast)
        if not beast.roused:
            return
        noticed = (each for each in watchers if not each.dead and beast.distance(each.x, each.y) <= beast.kind.notices)
        prey = min(noticed, key=lambda each: beast.distance(each.x, each.y), default=None)
        if prey and beast.distance(prey.x, prey.y) > 1:
            ahead = direction_to(prey.x - beast.x, prey.y - beast.y)
            any(world.walking.shuffle(beast, (ahead + veer) & 7) for veer in (0, 1, -1, 2, -2))
        elif prey and world.clock.now_ms >= beast.next_swing_ms:
            self._strike(beast, prey)
        world.clock.after(max(beast.kind.step_ms, _QUICKEST_MS), self._prowl, beast)

    def _strike(self, beast: Beast, prey: Player) -> None:
        world = self._world
        beast.next_swing_ms = world.clock.now_ms + beast.kind.swing_ms
        prey.send(events.Swing(beast.serial, prey.serial))
        defence = world.game.character.skill_floor  # bare hands, untrained
        if self._dice.chance((beast.wrestling + _SKILL_OFFSET) / (2 * (defence + _SKILL_OFFSET))):
            world.vitals.change(prey, HITS, -int(self._dice.between(*beast.kind.damage) * beast.might))
