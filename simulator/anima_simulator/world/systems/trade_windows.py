"""Trade windows between two players. As on a server, a pile that is put in or taken out clears both ticks.

What is dropped on a player becomes a pile of its own. What is dropped in the window joins a pile that is there, under
that one's serial, and leaves the ticks alone.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System

_CAUSE = "trade window"


@dataclass(eq=False)
class _Side:
    player: Player
    box: ItemStack
    has_ticked: bool = False
    shown: dict[int, events.InContainer] = field(default_factory=dict)  # to the other


class TradeWindows(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.open: dict[Player, list[tuple[_Side, _Side]]] = {}  # each with its own side first
        self.about_to_agree: Signal[[Player, ItemStack]] = Signal()  # with whom, and their side of the window
        self.closed: Signal[[Player, Player, Mapping[str, int], bool]] = Signal()  # who offered whom what; if it went

    def hand_over(self, player: Player, pile: ItemStack, other: Player) -> bool:
        if other.dead or not other.online:
            return False
        mine = next((mine for mine, theirs in self.open.get(player, ()) if theirs.player is other), None)
        if mine is None and (other.in_hand or player in self.open or other in self.open):
            return False
        offered = [pile, *(mine.box.contents.values() if mine else ())]
        if not (self._can_hold(player, offered) and self._can_hold(other, offered)):
            return False
        self._items.put_in(player, pile, mine.box if mine else self.begin(player, other))
        return True

    def begin(self, player: Player, other: Player) -> ItemStack:
        """Opens an empty window, and gives the first one's side of it."""
        mine, theirs = self._side(player), self._side(other)
        for one, two in ((mine, theirs), (theirs, mine)):
            self.open.setdefault(one.player, []).append((one, two))
            one.player.send(events.TradeOffered(two.player.serial, one.box.serial, two.box.serial))
        return mine.box

    def _can_hold(self, player: Player, piles: list[ItemStack]) -> bool:
        rules, stones = self._game.character, player.pack.contents_stones
        for pile in piles:
            stones += pile.stones + pile.contents_stones
        return stones <= rules.pack_weight and len(player.pack.contents) + len(piles) <= rules.pack_items

    def _side(self, player: Player) -> _Side:
        box = self._items.create(self._game.character.pack, 1, _CAUSE)
        box.holder, box.layer = player, events.TRADE_LAYER
        box.fixed = True
        return _Side(player, box)

    def review(self, player: Player) -> None:
        """After each of its commands, which may have changed what is on offer or taken it out of reach."""
        for mine, theirs in list(self.open.get(player, ())):
            if player.distance(theirs.player.x, theirs.player.y) > self._game.server.reach:
                self._close(mine, theirs, swap=False)
                continue
            now = {
                each.serial: events.InContainer(each.serial, *each.look, each.amount, each.holder.serial)
                for each in mine.box.inside()
                if each.holder
            }
            if now.keys() != mine.shown.keys():
                mine.has_ticked = theirs.has_ticked = False
            for serial in [each for each in mine.shown if each not in now]:
                theirs.player.send(events.Gone(serial))
            for news in (each for each in now.values() if each != mine.shown.get(each.serial)):
                theirs.player.send(news)
            mine.shown = now

    def accept(self, player: Player, command: commands.AcceptTrade) -> None:
        for mine, theirs in [each for each in self.open.get(player, ()) if each[0].box.serial == command.window]:
            self.about_to_agree.emit(theirs.player, theirs.box)
            mine.has_ticked = True
            if theirs.has_ticked:
                self._close(mine, theirs, swap=True)

    def cancel(self, player: Player, command: commands.CancelTrade | None = None) -> None:
        """With no command, all of its windows."""
        for mine, theirs in list(self.open.get(player, ())):
            if command is None or command.window == mine.box.serial:
                self._close(mine, theirs, swap=False)

    def _close(self, mine: _Side, theirs: _Side, swap: bool) -> None:
        for one, two in ((mine, theirs), (theirs, mine)):
            one.player.send(events.TradeCancelled(one.box.serial))
            self.open[one.player].remove((one, two))
            if not self.open[one.player]:
                del self.open[one.player]
        for one, two in ((mine, theirs), (theirs, mine)):
            offered = Counter[str]()
            for pile in list(one.box.contents.values()):
                offered[pile.kind.id] += pile.amount
                self._items.take_out(one.player, pile)
                self._items.hand_over(two.player if swap else one.player, pile)
            self.closed.emit(one.player, two.player, offered, swap)
            one.box.layer = 0
            self._items.destroy(one.player, one.box, 1, _CAUSE)
        self._vitals.send_status(mine.player)
        self._vitals.send_status(theirs.player)
