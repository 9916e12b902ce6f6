"""What sets one item apart from others of its kind, and what a player who looks at it is told."""

from anima_engine.base.patterns import blanks_in
from anima_engine.base.rng import Rng
from anima_engine.game.captions import name_number
from anima_engine.game.effects import DURABILITY, EXCEPTIONAL, FULL_DURABILITY
from anima_engine.game.index import Game
from anima_engine.protocol import events
from anima_simulator.world.core.entities import ItemStack, Player


class Properties:
    def __init__(self, game: Game, rng: Rng) -> None:
        self._game, self._rng = game, rng

    def of(self, pile: ItemStack) -> dict[str, int | str]:
        """Most items are never looked at, so one gets its properties only when they are first wanted."""
        if pile.properties is None:
            pile.properties = {**(pile.kind.properties or {}), **({EXCEPTIONAL: 1} if pile.exceptional else {})}
            if pile.kind.durability:
                points = self._rng.between(*pile.kind.durability)
                pile.properties |= {DURABILITY: points, FULL_DURABILITY: points}
        return pile.properties

    def number(self, pile: ItemStack, name: str) -> int:
        value = self.of(pile).get(name, 0)
        return value if isinstance(value, int) else 0

    def label(self, value: int | str) -> int | str:
        """A value as a menu shows it. An item is sent as the number of its name."""
        kind = self._game.items.get(str(value))
        return name_number(kind.graphics[0]) if kind else str(value)

    def tell(self, player: Player, pile: ItemStack) -> None:
        name = name_number(pile.look[0])
        if self._game.server.vendors_look_like_players:  # there are no tooltips either, only a name over it
            player.send(events.Message(name, pile.serial))
            return
        own = self.of(pile)
        lines: list[tuple[int, tuple[str, ...]]] = [(name, ())]
        for caption in self._game.captions.values():
            names = [each.name for each in blanks_in(caption.words)]
            if own.get(caption.shown_if) if caption.shown_if else names and all(each in own for each in names):
                labels = (self.label(own.get(each, "")) for each in names)
                lines.append((caption.number, tuple(f"#{it}" if isinstance(it, int) else it for it in labels)))
        player.send(events.Tooltip(pile.serial, tuple(lines)))
