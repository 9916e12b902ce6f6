"""Creatures: where they live, how they roam, whom they chase, and when they run."""

from functools import partial

from anima_engine.base.geometry import direction_to
from anima_engine.base.rng import Rng
from anima_engine.game import combat_math
from anima_engine.game.index import Game
from anima_engine.game.model import Creature
from anima_engine.plan.places import Spawner
from anima_engine.protocol import events
from anima_engine.terrain.movement import Ground
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import CreatureMobile, Mobile, Mobiles, Player
from anima_simulator.world.core.locations import Locations
from anima_simulator.world.core.serials import Serials
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.systems.combat import Combat
from anima_simulator.world.systems.movement import Movement

_QUICKEST_MS = 100
_IDLE_MS = (1_000, 3_000)
_GIVES_UP_TILES = 20
_TRIES = 20


class Creatures:
    def __init__(
        self,
        game: Game,
        ground: Ground,
        clock: Clock,
        serials: Serials,
        mobiles: Mobiles,
        locations: Locations,
        visibility: Visibility,
        movement: Movement,
        combat: Combat,
        rng: Rng,
    ) -> None:
        self._game, self._ground, self._clock = game, ground, clock
        self._serials, self._mobiles, self._locations = serials, mobiles, locations
        self._visibility, self._movement, self._combat = visibility, movement, combat
        self._rng = rng
        self._abandoned: list[Spawner] = []

    def add_spawner(self, spawner: Spawner) -> None:
        for _ in range(spawner.size):
            self._spawn_from(spawner)

    def clear(self, spawners: list[Spawner]) -> None:
        self._abandoned += spawners
        for creature in [each for each in self._mobiles.creatures.values() if each.spawner in spawners]:
            self.remove(creature)

    def _spawn_from(self, spawner: Spawner) -> None:
        if spawner not in self._abandoned:
            self.spawn(spawner.creature, self._spot_in(spawner)).spawner = spawner

    def _spot_in(self, spawner: Spawner) -> tuple[int, int, int]:
        reach = spawner.range or 0
        for _ in range(_TRIES if reach else 0):
            x, y = (middle + self._rng.between(-reach, reach) for middle in spawner.at[:2])
            if (z := self._ground.stand(x, y, 0)) is not None:
                return x, y, z
        return self._locations.footing(spawner.at)

    def spawn(
        self, species: str | Creature, at: tuple[int, int, int], notoriety: int = events.ATTACKABLE
    ) -> CreatureMobile:
        rng = self._rng
        kind = self._game.creatures[species] if isinstance(species, str) else species
        creature = CreatureMobile(self._serials.new(), kind.id.replace("_", " "), rng.pick(kind.bodies), notoriety, at)
        creature.kind, creature.wrestling, creature.hurt_by = kind, rng.between(*kind.wrestling), set()
        creature.might = combat_math.creature_might(rng.between(*kind.strength), rng.between(*kind.tactics))
        creature.hits = creature.most_hits = rng.between(*kind.hits or (1, 1))
        creature.rouse = partial(self._wake, creature)
        self._mobiles.creatures[creature.serial] = creature
        self._visibility.add(creature)
        return creature

    def remove(self, creature: CreatureMobile) -> None:
        if self._mobiles.creatures.pop(creature.serial, None):
            self._visibility.remove(creature)
            if creature.spawner and creature.spawner.respawn_ms:
                delay_ms = self._rng.between(*sorted(creature.spawner.respawn_ms))
                self._clock.after(max(delay_ms, 1_000), self._spawn_from, creature.spawner)

    def provoke(self, creature: CreatureMobile, foe: Mobile) -> None:
        if creature.foe is None:
            creature.foe, creature.roused = foe, True
            self._next_turn(creature, creature.kind.step_ms // 2)

    def _wake(self, creature: CreatureMobile) -> None:
        self._next_turn(creature, 0)

    def _next_turn(self, creature: CreatureMobile, delay_ms: int) -> None:
        creature.turn += 1
        self._clock.after(max(delay_ms, _QUICKEST_MS), self._act, creature, creature.turn)

    def _act(self, creature: CreatureMobile, turn: int) -> None:
        if turn != creature.turn or creature.serial not in self._mobiles.creatures:
            return
        watchers = self._visibility.players_near(creature.x, creature.y, _GIVES_UP_TILES)
        if not watchers:
            self._slink_home(creature)
            return
        calm = self._clock.now_ms < creature.calm_until_ms
        foe = creature.foe = None if calm else self._foe_of(creature, watchers)
        if foe is None:
            if not calm and creature.spawner and creature.spawner.range:
                self._roam(creature, creature.spawner)
        elif creature.hits < creature.most_hits * (creature.kind.flees_below or 0):
            self._step(creature, creature.x - foe.x, creature.y - foe.y)
        elif creature.distance(foe.x, foe.y) > 1:
            self._step(creature, foe.x - creature.x, foe.y - creature.y)
        elif self._clock.now_ms >= creature.next_swing_ms:
            creature.next_swing_ms = self._clock.now_ms + creature.kind.swing_ms
            self._combat.strike(creature, foe)
        self._next_turn(creature, creature.kind.step_ms if foe else self._rng.between(*_IDLE_MS))

    def _foe_of(self, creature: CreatureMobile, watchers: list[Player]) -> Mobile | None:
        foe, living = creature.foe, [each for each in watchers if not each.dead]
        if foe and (foe in living or foe.serial in self._mobiles.creatures):
            return foe
        noticed = (
            each
            for each in living
            if creature.kind.hostile and creature.distance(each.x, each.y) <= creature.kind.notices
        )
        return min(noticed, key=lambda each: creature.distance(each.x, each.y), default=None)

    def _step(self, creature: CreatureMobile, dx: int, dy: int) -> None:
        ahead = direction_to(dx, dy)
        any(self._movement.step_npc(creature, (ahead + veer) & 7) for veer in (0, 1, -1, 2, -2))

    def _roam(self, creature: CreatureMobile, spawner: Spawner) -> None:
        x, y = spawner.at[:2]
        if creature.distance(x, y) > (spawner.range or 0):
            self._step(creature, x - creature.x, y - creature.y)
        else:
            self._movement.step_npc(creature, self._rng.between(0, 7))

    def _slink_home(self, creature: CreatureMobile) -> None:
        """Unwatched, it is not worth moving step by step."""
        creature.roused, creature.foe, creature.weakened = False, None, False
        if creature.spawner and creature.distance(*creature.spawner.at[:2]) > (creature.spawner.range or 0):
            self._visibility.move(creature, *self._spot_in(creature.spawner))
