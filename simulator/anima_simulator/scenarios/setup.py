"""Sets a scenario's scene, and makes its happenings happen."""

from collections.abc import Mapping

from anima_engine.base.geometry import OFFSETS, area_of, around
from anima_engine.navigation.place_faults import standpoint
from anima_engine.plan.scenario import Given, Happening
from anima_simulator.run.faults import Faults
from anima_simulator.run.simulation import Simulation
from anima_simulator.scenarios.other_players import bring_on
from anima_simulator.world.core.entities import HITS, MANA, STAMINA, ItemStack, Player

_CAUSE = "scenario"
_NEARBY_TILES = 4
_MOST_PIECES = 2_000


class ScenarioSetup:
    def __init__(self, simulation: Simulation, player: Player, gear: list[str]) -> None:
        self._world, self._atlas = simulation.world, simulation.atlas
        self._player, self._gear = player, gear

    def set(self, given: Given) -> None:
        """Before the player enters."""
        world, player = self._world, self._player
        if given.spot:
            player.x, player.y, player.z = world.ground.footing(*given.spot)
        elif given.at:
            player.x, player.y, player.z = self._standpoint(given.at)
        if given.stats:
            player.stats = list(given.stats)
            player.pools = [world.vitals.maximum(player, pool) for pool in (HITS, STAMINA, MANA)]
        if not given.kit:
            for pile in [*reversed(player.pack.inside()), *player.worn.values()]:
                world.items.destroy(player, pile, pile.amount, _CAUSE)
        player.skills.update({skill: round(value * 10) for skill, value in given.skills.items()})
        self._take({name: world.items.count(player, name) for name in given.pack})
        self._give(given.pack)
        for name in given.worn:
            layer = world.game.items[self._one_of(name)].layer
            if layer and layer not in player.worn:
                world.items.wear(player, world.items.create(self._one_of(name), 1, _CAUSE))
        for name, properties in given.properties.items():
            for pile in world.items.owned(player, name):
                world.properties.of(pile).update(properties)
        for name, amount in given.bank.items():
            self._bank(self._one_of(name), amount)
        for name, share in given.load.items():
            item = world.game.items[self._one_of(name)]
            room = share * world.vitals.max_weight(player) - world.vitals.weight(player)
            self._give({item.id: int(-(-room // item.weight)) if item.weight else 0})
        self.set_pools(given)
        for creature in given.nearby:
            world.creatures.spawn(creature, self.beside(_NEARBY_TILES))

    def set_pools(self, given: Given) -> None:
        for pool, level in ((HITS, given.hits), (MANA, given.mana), (STAMINA, given.stamina)):
            if level is not None:
                self._set_pool(pool, level)

    def happen(self, happening: Happening, faults: Faults) -> None:
        world, player = self._world, self._player
        self._give(happening.give)
        self._take(happening.take)
        if happening.give or happening.take:
            world.vitals.send_status(player)
        with player.untold():
            self._take(happening.vanish)
        if happening.hits is not None and not player.dead:
            self._set_pool(HITS, happening.hits)
        if happening.moved_to:
            world.travel.carry(player, self._standpoint(happening.moved_to))
        if happening.attack:
            world.creatures.provoke(world.creatures.spawn(happening.attack, self.beside(1)), player)
        if happening.say is not None:
            bring_on(world, player, {"does": "says", "words": happening.say, "stays": "30s"}, self.beside(1))
        if happening.player:
            bring_on(world, player, happening.player, self.beside(1))
        if happening.clear:
            place = self._atlas.locations[happening.clear]
            homes = [around(each.at[0], each.at[1], 0) for each in place.creatures]
            for area in [area_of(place.area)] if place.area else homes:
                world.creatures.clear(area)
        if happening.fault:
            faults.cause(happening.fault)

    def _standpoint(self, id: str) -> tuple[int, int, int]:
        """A place's own spot may have no height, or be a rock or a tree."""
        place = self._atlas.places[id]
        return standpoint(self._atlas, place) or self._atlas.ground.footing(place.x, place.y, place.z)

    def _one_of(self, name: str) -> str:
        members = self._world.game.members[name]
        return next((item for item in self._gear if item in members), members[0])

    def _give(self, goods: Mapping[str, int]) -> None:
        for name, amount in goods.items():
            item = self._world.game.items[self._one_of(name)]
            self._world.items.give(self._player, item.id, amount if item.stacks else min(amount, _MOST_PIECES), _CAUSE)

    def _take(self, goods: Mapping[str, int]) -> None:
        for name, amount in goods.items():
            self._world.items.consume(self._player, name, amount, _CAUSE)

    def _bank(self, item: str, amount: int) -> None:
        world, player = self._world, self._player
        if item == world.game.trade.currency:
            world.banking.charge(player, -amount, _CAUSE)
        else:
            self.fill(player.bank, {item: amount})

    def fill(self, container: ItemStack, goods: Mapping[str, int]) -> None:
        world = self._world
        for name, amount in goods.items():
            item = world.game.items[self._one_of(name)]
            for size in [amount] if item.stacks else [1] * min(amount, world.game.character.pack_items):
                if size:
                    world.items.stow(self._player, world.items.create(item.id, size, _CAUSE), container)

    def _set_pool(self, pool: int, share: float) -> None:
        vitals = self._world.vitals
        points = max(round(share * vitals.maximum(self._player, pool)), share > 0)
        vitals.change(self._player, pool, points - self._player.pools[pool])

    def beside(self, tiles: int, turn: int = 0) -> tuple[int, int, int]:
        """An open spot so far off. With `turn`, it looks so many directions further round first."""
        player, ground = self._player, self._world.ground
        for dx, dy in (OFFSETS[(turn + each) % len(OFFSETS)] for each in range(len(OFFSETS))):
            x, y = player.x + dx * tiles, player.y + dy * tiles
            z = ground.stand(x, y, player.z)
            if z is not None and ground.in_sight(player.x, player.y, player.z, x, y):
                return x, y, z
        return player.x, player.y, player.z
