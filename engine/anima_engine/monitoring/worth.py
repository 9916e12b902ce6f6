"""What goods would fetch, for one character."""

from functools import lru_cache

from anima_engine.agent.core.context import Context
from anima_engine.agent.features.vendors.state import Vendors
from anima_engine.game.index import Game
from anima_engine.game.interactions import Interaction
from anima_engine.game.model import Vendor

_UNFINISHED = 0.5  # of the worth of what it will become: there is work to do yet, and some is spoilt
_LONGEST_CHAIN = 4


@lru_cache(2)
def _uses(game: Game) -> dict[str, list[Interaction]]:
    uses: dict[str, list[Interaction]] = {}
    for interaction in game.interactions.values():
        for name in interaction.consumes if interaction.gives else ():
            for item in game.members.get(name, ()):
                uses.setdefault(item, []).append(interaction)
    return uses


class Worth:
    """The best price within its radius. Unlike `pays`, this does not waver when a shop is crowded or shunned."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._vendors: dict[str, Vendor] | None = None
        self._buyers: dict[str, list[Vendor]] = {}
        self._unfinished: dict[str, float] = {}

    def of(self, item: str) -> float:
        if item == self._context.game.trade.currency:
            return 1
        if price := self._offered(item):
            return price
        if item not in self._unfinished:
            self._unfinished[item] = _UNFINISHED * self._once_made(item, _LONGEST_CHAIN)
        return self._unfinished[item]

    def look_again(self) -> None:
        """It may have moved house, or found another shop."""
        self._vendors = None
        self._buyers = {}
        self._unfinished = {}

    def _offered(self, item: str) -> int:
        context, places = self._context, self._context.places
        if self._vendors is None:
            near = (each for each in places.all.values() if each.vendors and places.in_radius(each.x, each.y))
            self._vendors = {vendor.id: vendor for each in near for vendor in places.vendors_at(each)}
        if item not in self._buyers:
            self._buyers[item] = [each for each in self._vendors.values() if item in each.buys]
        return max((context[Vendors].pays(each, item) for each in self._buyers[item]), default=0)

    def _once_made(self, item: str, steps: int) -> float:
        best = 0.0
        for use in _uses(self._context.game).get(item, ()) if steps else ():
            if use.skill and not self._context.beliefs.skill[use.skill]:
                continue
            made = 0.0
            for product, amount in use.gives.items():
                made += amount * (self._offered(product) or self._once_made(product, steps - 1))
            best = max(best, made / max(sum(use.consumes.values()), 1))
        return best
