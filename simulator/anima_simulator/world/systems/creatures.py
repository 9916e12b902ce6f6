"""Creatures: where they live, how they roam, whom they chase, and when they run."""

from functools import partial
from typing import TYPE_CHECKING

from anima_engine.base.geometry import direction_to
from anima_engine.base.json_type import Json
from anima_engine.base.units import duration_ms
from anima_engine.game import combat_math
from anima_engine.game.model import Creature
from anima_engine.protocol import events
from anima_simulator.world.core.entities import Mobile, Player

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_QUICKEST_MS = 100
_IDLE_MS = (1_000, 3_000)
_GIVES_UP_TILES = 20
_TRIES = 20


class Beast(Mobile):
    kind: Creature
    hits: int
    most_hits: int
    wrestling: int
    might: float  # what its blows are multiplied by
    foe: Mobile | None = None
    den: Json | None = None  # its entry in a location
    next_swing_ms = calm_until_ms = turn = 0
    weakened = False
    hurt_by: set[int]


class Creatures:
    def __init__(self, world: "World") -> None:
        self._world, self._rng = world, world.rng("creatures")
        self.alive: dict[int, Beast] = {}
        self._abandoned: list[Json] = []

    def settle(self, den: Json) -> None:
        for _ in range(den.get("count", 1)):
            self._breed(den)

    def clear(self, dens: list[Json]) -> None:
        self._abandoned += dens
        for beast in [each for each in self.alive.values() if each.den in dens]:
            self.remove(beast)

    def _breed(self, den: Json) -> None:
        if den not in self._abandoned:
            self.spawn(den["creature"], self._spot_in(den)).den = den

    def _spot_in(self, den: Json) -> tuple[int, int, int]:
        world, reach = self._world, den.get("range", 0)
        for _ in range(_TRIES if reach else 0):
            x, y = (middle + self._rng.between(-reach, reach) for middle in den["at"][:2])
            if (z := world.ground.stand(x, y, 0)) is not None:
                return x, y, z
        return world.footing(den["at"])

    def spawn(self, creature: str | Creature, at: tuple[int, int, int], notoriety: int = events.ATTACKABLE) -> Beast:
        world, rng = self._world, self._rng
        kind = world.game.creatures[creature] if isinstance(creature, str) else creature
        beast = Beast(world.new_serial(), kind.id.replace("_", " "), rng.pick(kind.bodies), notoriety, at)
        beast.kind, beast.wrestling, beast.hurt_by = kind, rng.between(*kind.wrestling), set()
        beast.might = combat_math.creature_might(rng.between(*kind.strength), rng.between(*kind.tactics))
        beast.hits = beast.most_hits = rng.between(*kind.hits or (1, 1))
        beast.rouse = partial(self._wake, beast)
        self.alive[beast.serial] = beast
        world.sight.add(beast)
        return beast

    def remove(self, beast: Beast) -> None:
        if self.alive.pop(beast.serial, None):
            self._world.sight.remove(beast)
            if beast.den and "respawn" in beast.den:
                delay_ms = self._rng.between(*sorted(map(duration_ms, beast.den["respawn"])))
                self._world.clock.after(max(delay_ms, 1_000), self._breed, beast.den)

    def provoke(self, beast: Beast, foe: Mobile) -> None:
        if beast.foe is None:
            beast.foe, beast.roused = foe, True
            self._next_turn(beast, beast.kind.step_ms // 2)

    def _wake(self, beast: Beast) -> None:
        self._next_turn(beast, 0)

    def _next_turn(self, beast: Beast, delay_ms: int) -> None:
        beast.turn += 1
        self._world.clock.after(max(delay_ms, _QUICKEST_MS), self._act, beast, beast.turn)

    def _act(self, beast: Beast, turn: int) -> None:
        world = self._world
        if turn != beast.turn or beast.serial not in self.alive:
            return
        watchers = world.sight.players_near(beast.x, beast.y, _GIVES_UP_TILES)
        if not watchers:
            self._slink_home(beast)
            return
        calm = world.clock.now_ms < beast.calm_until_ms
        foe = beast.foe = None if calm else self._foe_of(beast, watchers)
        if foe is None:
            if not calm and beast.den and beast.den.get("range"):
                self._roam(beast, beast.den)
        elif beast.hits < beast.most_hits * (beast.kind.flees_below or 0):
            self._step(beast, beast.x - foe.x, beast.y - foe.y)
        elif beast.distance(foe.x, foe.y) > 1:
            self._step(beast, foe.x - beast.x, foe.y - beast.y)
        elif world.clock.now_ms >= beast.next_swing_ms:
            beast.next_swing_ms = world.clock.now_ms + beast.kind.swing_ms
            world.fighting.strike(beast, foe)
        self._next_turn(beast, beast.kind.step_ms if foe else self._rng.between(*_IDLE_MS))

    def _foe_of(self, beast: Beast, watchers: list[Player]) -> Mobile | None:
        foe, living = beast.foe, [each for each in watchers if not each.dead]
        if foe and (foe in living or foe.serial in self.alive):
            return foe
        noticed = (
            each for each in living if beast.kind.hostile and beast.distance(each.x, each.y) <= beast.kind.notices
        )
        return min(noticed, key=lambda each: beast.distance(each.x, each.y), default=None)

    def _step(self, beast: Beast, dx: int, dy: int) -> None:
        ahead = direction_to(dx, dy)
        any(self._world.walking.shuffle(beast, (ahead + veer) & 7) for veer in (0, 1, -1, 2, -2))

    def _roam(self, beast: Beast, den: Json) -> None:
        x, y = den["at"][:2]
        if beast.distance(x, y) > den["range"]:
            self._step(beast, x - beast.x, y - beast.y)
        else:
            self._world.walking.shuffle(beast, self._rng.between(0, 7))

    def _slink_home(self, beast: Beast) -> None:
        """Unwatched, it is not worth moving step by step."""
        beast.roused, beast.foe, beast.weakened = False, None, False
        if beast.den and beast.distance(*beast.den["at"][:2]) > beast.den.get("range", 0):
            self._world.sight.move(beast, *self._spot_in(beast.den))
