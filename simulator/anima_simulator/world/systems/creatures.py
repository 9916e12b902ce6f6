"""Creatures: where they live, how they roam, whom they chase, and when they run."""

from functools import partial

from anima_engine.base.geometry import Area, direction_to, distance_to
from anima_engine.game import combat_math
from anima_engine.game.model import Creature, Herd
from anima_engine.plan.places import Spawner
from anima_engine.protocol import events
from anima_simulator.world.core.entities import CreatureMobile, Mobile, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.combat import Combat
from anima_simulator.world.systems.movement import Movement

_QUICKEST_MS, _FOLLOWING_MS = 100, 200
_IDLE_MS = (1_000, 3_000)
_SELDOM_MS, _DRIFT_TILES = 60_000, 5
_HEEDED_MS = 30_000
_GIVES_UP_TILES, _SPELL_TILES = 20, 10


class Creatures(System):
    def __init__(self, core: Core, movement: Movement, combat: Combat) -> None:
        super().__init__(core)
        self._movement, self._combat = movement, combat
        self._rng = core.rng("creatures")
        self._emptied: list[Area] = []
        self.pets_turn: Signal[[CreatureMobile, Player]] = Signal()  # with its master

    def fill(self, home: Spawner | Herd) -> None:
        for _ in range(home.size if isinstance(home, Spawner) else home.count):
            self._spawn_from(home)

    def clear(self, area: Area) -> None:
        """Of all that lives there, for good."""
        self._emptied.append(area)
        for creature in list(self._living.values()):
            if creature.spawner and self._is_emptied(creature.spawner):
                self.remove(creature)

    def _is_emptied(self, home: Spawner | Herd) -> bool:
        return any(distance_to(area, *home.at[:2]) <= (home.range or 0) for area in self._emptied)

    def _spawn_from(self, home: Spawner | Herd) -> None:
        at = self._spot_in(home)
        if not self._is_emptied(home) and (isinstance(home, Spawner) or self._ground.stand(*at) is not None):
            self.spawn(home.creature if isinstance(home, Spawner) else self._rng.pick(home.kinds), at).spawner = home

    def _spot_in(self, spawner: Spawner | Herd) -> tuple[int, int, int]:
        return self._locations.spot_near(spawner.at, spawner.range or 0, self._rng)

    def spawn(
        self, species: str | Creature, at: tuple[int, int, int], notoriety: int = events.ATTACKABLE
    ) -> CreatureMobile:
        rng = self._rng
        kind = self._game.creatures[species] if isinstance(species, str) else species
        notoriety = events.MURDERER if kind.outlaw else notoriety
        creature = CreatureMobile(self._serials.new(), kind.id.replace("_", " "), rng.pick(kind.bodies), notoriety, at)
        creature.kind, creature.wrestling = kind, rng.between(*kind.wrestling)
        creature.hurt_by = set()
        creature.might = combat_math.creature_might(rng.between(*kind.strength), rng.between(*kind.tactics))
        creature.hits = creature.most_hits = rng.between(*kind.hits or (1, 1))
        creature.rouse, creature.past_masters = partial(self._next_turn, creature, 0), set()
        self.bring(creature, at)
        return creature

    def bring(self, creature: CreatureMobile, at: tuple[int, int, int]) -> None:
        creature.x, creature.y, creature.z = at
        creature.roused, self._living[creature.serial] = False, creature
        self._visibility.add(creature)

    def remove(self, creature: CreatureMobile) -> None:
        if self._living.pop(creature.serial, None):
            self._visibility.remove(creature)
            self.replace(creature)

    def replace(self, creature: CreatureMobile) -> None:
        """In time, its home gets another."""
        spawner, creature.spawner = creature.spawner, None
        if spawner and spawner.respawn_ms:
            self._clock.after(max(self._rng.between(*sorted(spawner.respawn_ms)), 1_000), self._spawn_from, spawner)

    def provoke(self, creature: CreatureMobile, foe: Mobile) -> None:
        if creature.foe is None:
            creature.foe, creature.roused = foe, True
            self._next_turn(creature, creature.kind.step_ms // 2)

    def _next_turn(self, creature: CreatureMobile, delay_ms: int) -> None:
        creature.turn += 1
        self._clock.after(max(delay_ms, _QUICKEST_MS), self._act, creature, creature.turn)

    def _act(self, creature: CreatureMobile, turn: int) -> None:
        if turn != creature.turn or creature.serial not in self._living:
            return
        watchers = self._visibility.players_near(creature.x, creature.y, _GIVES_UP_TILES)
        if not watchers:
            self._drift(creature)
            self._slink_home(creature)
            return
        if creature.kind.outlaw and self._game.is_guarded(creature.x, creature.y):
            self.remove(creature)  # by the guards
            return
        calm = self._clock.now_ms < creature.calm_until_ms
        foe = creature.foe = None if calm else self._foe_of(creature, watchers)
        if foe is None and creature.master:
            self.pets_turn.emit(creature, creature.master)
            self._next_turn(creature, _FOLLOWING_MS if creature.follows else _IDLE_MS[0])
            return
        if foe is None and self._is_unheeded(creature):
            self._drift(creature)
            creature.drifts_ms = self._clock.now_ms + _SELDOM_MS
            self._next_turn(creature, _SELDOM_MS)
            return
        if foe is None:
            if not calm and creature.spawner and creature.spawner.range:
                self._roam(creature, creature.spawner)
        elif not creature.master and creature.hits < creature.most_hits * (creature.kind.flees_below or 0):
            self.step_towards(creature, creature.x - foe.x, creature.y - foe.y)
        elif (
            creature.kind.casts
            and self._clock.now_ms >= creature.next_spell_ms
            and self._sees(creature, foe, _SPELL_TILES)
        ):
            creature.next_spell_ms = self._clock.now_ms + combat_math.BETWEEN_SPELLS_MS
            self._combat.blast(creature, foe, self._rng.between(*creature.kind.casts))
        elif creature.distance(foe.x, foe.y) > 1 and not self._sees(creature, foe, creature.kind.reach or 1):
            self.step_towards(creature, foe.x - creature.x, foe.y - creature.y)
        elif self._clock.now_ms >= creature.next_swing_ms:
            creature.next_swing_ms = self._clock.now_ms + creature.kind.swing_ms
            self._combat.strike(creature, foe)
        self._next_turn(creature, creature.kind.step_ms if foe else self._rng.between(*_IDLE_MS))

    def stir(self, creature: CreatureMobile) -> None:
        """Someone is busy with it, so each of its steps matters."""
        if creature.foe is None and not creature.master and self._is_unheeded(creature):
            self._next_turn(creature, self._rng.between(0, _IDLE_MS[1]))
        creature.heeded_until_ms = self._clock.now_ms + _HEEDED_MS

    def _is_unheeded(self, creature: CreatureMobile) -> bool:
        is_of_interest = self._clock.now_ms < max(creature.heeded_until_ms, creature.calm_until_ms)
        return self._is_coarse and not (creature.kind.hostile or is_of_interest)

    def _drift(self, creature: CreatureMobile) -> None:
        """About as far as it would have strayed step by step. One that has just been roused has not had the time."""
        spawner, is_due = creature.spawner, creature.drifts_ms == self._clock.now_ms
        if is_due and self._is_coarse and spawner and spawner.range:
            x, y = spawner.at[:2]
            is_astray = creature.distance(x, y) > spawner.range
            way = direction_to(x - creature.x, y - creature.y) if is_astray else self._rng.between(0, 7)
            self._movement.drift_npc(creature, way, min(_DRIFT_TILES, spawner.range))

    def _sees(self, creature: CreatureMobile, foe: Mobile, within: int) -> bool:
        return self._visibility.can_reach(creature, foe.x, foe.y, within)

    def _foe_of(self, creature: CreatureMobile, watchers: list[Player]) -> Mobile | None:
        foe, living = creature.foe, [each for each in watchers if not (each.dead or each.hidden)]
        if foe and (foe in living or foe.serial in self._living):
            return foe
        prey = living if creature.kind.hostile and not creature.master else ()
        noticed = (each for each in prey if self._sees(creature, each, creature.kind.notices))
        return min(noticed, key=lambda each: creature.distance(each.x, each.y), default=None)

    def step_towards(self, creature: CreatureMobile, dx: int, dy: int) -> None:
        ahead = direction_to(dx, dy)
        any(self._movement.step_npc(creature, (ahead + veer) & 7) for veer in (0, 1, -1, 2, -2))

    def _roam(self, creature: CreatureMobile, spawner: Spawner | Herd) -> None:
        x, y = spawner.at[:2]
        if creature.distance(x, y) > (spawner.range or 0):
            self.step_towards(creature, x - creature.x, y - creature.y)
        else:
            self._movement.step_npc(creature, self._rng.between(0, 7))

    def _slink_home(self, creature: CreatureMobile) -> None:
        """Unwatched, it is not worth moving step by step."""
        creature.roused, creature.foe = False, None
        creature.weakened = False
        if creature.spawner and creature.distance(*creature.spawner.at[:2]) > (creature.spawner.range or 0):
            self._visibility.move(creature, *self._spot_in(creature.spawner))
