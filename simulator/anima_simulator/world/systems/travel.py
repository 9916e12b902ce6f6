"""Moongates and teleporters."""

from functools import partial

from anima_engine.base.geometry import FACET_STRIDE, distance_to, facet_at, tiles_in
from anima_engine.navigation.links import Hop, hops_of
from anima_engine.protocol import events
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.item_handling import ItemHandling

_OKAY = "okay"


class Travel(System):
    def __init__(self, core: Core, item_handling: ItemHandling) -> None:
        super().__init__(core)
        self.took_a_link: Signal[[Player, tuple[int, int, int]]] = Signal()  # before it is moved, and to where
        self._from: dict[tuple[int, int], list[Hop]] = {}
        for hop in hops_of(core.game):
            for tile in tiles_in(hop.area):
                self._from.setdefault(tile, []).append(hop)
        for item in sorted({link.use for link in core.game.links.values() if link.use}):
            item_handling.on_use(item, self._use)

    def install_gates(self) -> None:
        """Where no location has put one."""
        for hop, *_ in self._from.values():
            things = self._visibility.near(*hop.start[:2], 0)
            if hop.item and not any(isinstance(each, ItemStack) and each.kind.id == hop.item for each in things):
                self._items.install(hop.item, self._ground.footing(*hop.start))

    def has_a_link_at(self, x: int, y: int) -> bool:
        return (x, y) in self._from

    def stepped(self, player: Player) -> None:
        if hops := self._from.get((player.x, player.y)):
            self._set_off(player, hops)

    def _use(self, player: Player, gate: ItemStack) -> None:
        if player.distance(gate.x, gate.y) > 1:
            self._prompts.tell(player, self._game.server.messages["too_far"])
        elif hops := self._from.get((gate.x, gate.y)):
            self._set_off(player, hops)
        else:
            self._prompts.has_no_model.emit(player, f"a `{gate.kind.id}` that is not among the `links`")

    def _set_off(self, player: Player, hops: list[Hop]) -> None:
        if hops[0].label is None:
            self._go(player, hops[0])
            return
        own_facet_first = sorted(hops, key=lambda hop: hop.end[0] // FACET_STRIDE != player.x // FACET_STRIDE)
        options = [(hop.label or "", partial(self._go, player, hop)) for hop in own_facet_first]
        self._prompts.show_options(player, options, _OKAY)

    def _go(self, player: Player, hop: Hop) -> None:
        if distance_to(hop.area, player.x, player.y) <= 1:
            self.took_a_link.emit(player, self._ground.footing(*hop.end))
            self.carry(player, hop.end)

    def carry(self, player: Player, to: tuple[int, int, int]) -> None:
        if to[0] // FACET_STRIDE != player.x // FACET_STRIDE:
            player.send(events.OnFacet(facet_at(to[0], self._game.server.facet)))
        x, y, z = self._ground.footing(*to)
        player.bank_open = False
        player.send(events.Placed(player.body, x, y, z, player.facing))
        self._visibility.move(player, x, y, z)
