"""Makes things go wrong, at seeded times."""

from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace

from anima_engine.base.geometry import OFFSETS
from anima_engine.base.structs import Duration
from anima_engine.game.model import GameFacts, Vendor
from anima_engine.navigation.atlas import Place
from anima_simulator.run.network import NetworkLink
from anima_simulator.world import World
from anima_simulator.world.core.entities import Player, Shopkeeper

_SHORTEST_GAP_MS = 1_000
_SHIFT = 0.3
_RENUMBERED_BY = 9_000_000


def shifted(facts: GameFacts) -> GameFacts:
    """The game facts of a world that is slower, dearer and built otherwise than its characters believe."""

    def longer(ms: int) -> Duration:
        return Duration(round(ms * (1 + _SHIFT)))

    renumbered = {each.messages.get("nothing") for each in facts.resources.values()}
    messages = {
        id: replace(each, numbers=[number + _RENUMBERED_BY for number in each.numbers])
        for id, each in facts.messages.items()
        if id in renumbered
    }
    return replace(
        facts,
        resources={
            id: replace(each, takes_ms=longer(each.takes_ms), reach=max(each.reach - 1, 1))
            for id, each in facts.resources.items()
        },
        crafts={id: replace(each, takes_ms=longer(each.takes_ms)) for id, each in facts.crafts.items()},
        server=replace(facts.server, action_delay_ms=longer(facts.server.action_delay_ms)),
        messages=facts.messages | messages,
        vendors={id: _dearer(each) for id, each in facts.vendors.items()},
    )


def _dearer(vendor: Vendor) -> Vendor:
    return replace(
        vendor,
        buys={item: max(round(price * (1 - _SHIFT)), 1) for item, price in vendor.buys.items()},
        sells={item: replace(ware, price=round(ware.price * (1 + _SHIFT))) for item, ware in vendor.sells.items()},
    )


def block_open_tiles(world: World, places: Iterable[Place]) -> None:
    """Something unseen stands for good on a tile that is often walked to: the middle of each place."""
    for place in places:
        world.visibility.obstacles.setdefault((place.x, place.y), place.z or 0)


class Faults:
    """For one character. Each method that is named after a fault makes it happen once."""

    def __init__(
        self, world: World, player: Player, link: NetworkLink, seat: int, record: Callable[[str, str], None]
    ) -> None:
        self._world = world
        self._player = player
        self._link = link
        self._record = record
        self._seat, self._rng = seat, world.rng(f"faults/{seat}")

    def start(self, wanted: Mapping[str, int]) -> None:
        """`wanted` gives each fault's duration: for most, the mean time between two."""
        for name, ms in sorted(wanted.items()):
            if name == "lag":
                self._link.lag(ms, self._world.rng(f"faults/{self._seat}/lag"))
            elif name != "different_facts":
                self._repeat(name, max(ms, _SHORTEST_GAP_MS))

    def _repeat(self, name: str, mean_ms: int) -> None:
        rng = self._world.rng(f"faults/{self._seat}/{name}")

        def again(first: bool = False) -> None:
            if not first:
                self.cause(name)
            self._world.clock.after(rng.between(mean_ms // 2, mean_ms * 3 // 2), again)

        again(first=True)

    def cause(self, name: str) -> None:
        if self._player.online:
            self._record(name, getattr(self, name)() or "")

    def lost_answer(self) -> None:
        self._link.loses_next_answer = True

    def world_save(self) -> None:
        self._link.hold(self._rng.between(2_000, 10_000))

    def disconnect(self) -> None:
        self._world.throw_out(self._player, "the connection was lost")

    def stale_item(self) -> str:
        currency = self._world.game.trade.currency
        piles = [pile for pile in self._player.pack.contents.values() if pile.kind.id != currency]
        if not piles:
            return ""
        pile = self._rng.pick(piles)
        with self._player.untold():
            self._world.items.destroy(self._player, pile, pile.amount, "vanished")
        return pile.kind.id

    def vendor_away(self) -> str:
        visibility = self._world.visibility
        keepers = [each for each in self._shopkeepers() if visibility.holds(each)]
        if not keepers:
            return ""
        keeper = self._rng.pick(keepers)
        visibility.remove(keeper)
        self._world.clock.after(self._rng.between(120_000, 300_000), visibility.add, keeper)
        return keeper.kind.id

    def sold_out(self) -> str:
        keepers = [each for each in self._shopkeepers() if each.wares]
        if not keepers:
            return ""
        keeper = self._rng.pick(keepers)
        for ware in keeper.wares.values():
            ware.left = 0
        return keeper.kind.id

    def _shopkeepers(self) -> list[Shopkeeper]:
        """Those of this town: one far away would trouble nobody."""
        return [each for each in self._world.vendors.shopkeepers if self._player.distance(each.x, each.y) <= 250]

    def blocked_path(self) -> str:
        player, obstacles = self._player, self._world.visibility.obstacles
        (dx, dy), (side_x, side_y) = OFFSETS[player.facing], OFFSETS[(player.facing + 2) & 7]
        row = [(player.x + 2 * dx + side * side_x, player.y + 2 * dy + side * side_y) for side in (-1, 0, 1)]
        lasts_ms = self._rng.between(60_000, 180_000)
        for tile in row:
            if tile not in obstacles:
                obstacles[tile] = player.z
                self._world.clock.after(lasts_ms, obstacles.pop, tile, None)
        return f"at {row[1][0]},{row[1][1]}"
