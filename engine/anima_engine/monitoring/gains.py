"""Tells what a character has gained from what it has only moved about, bought or fetched."""

from anima_engine.agent.core.context import Context
from anima_engine.journal import records
from anima_engine.protocol import events


class Gains:
    """A gain is skill, more gold than ever, or goods that were found or made."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.last_ms: int | None = None
        self._richest = self._goods = 0
        self._has_learnt = self._has_fetched = False
        self._worn: set[str] = set()
        context.beliefs.subscribe(events.Skills, self._skills_changed)

    def _skills_changed(self, skills: events.Skills) -> None:
        self._has_learnt |= not skills.complete

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Entered):
            self._richest, self._worn = max(self._richest, record.gold + record.banked), self._wearing()
        self._has_fetched |= isinstance(record, records.Bought | records.Restocked | records.Fetched | records.Traded)

    def look(self, changes: records.Goods) -> bool:
        """Whether there is any since the last look. `changes` are the backpack's, in the procedure under way."""
        context = self._context
        currency = context.game.trade.currency
        wealth = context.pack[currency] + context.inventory.bank[currency]
        goods = 0
        for item, more in changes.items():
            if more > 0 and item not in ("", currency) and item not in self._worn:
                goods += more
        gained = self._has_learnt or wealth > self._richest or (goods > self._goods and not self._has_fetched)
        self._richest = max(self._richest, wealth)
        self._goods = goods
        self._has_learnt = False
        if gained:
            self.last_ms = context.now_ms
        return gained

    def close(self, changes: records.Goods) -> records.Goods:
        """Ends a procedure. Gives what it put on (1) and took off (-1)."""
        self._goods = 0
        self._has_fetched = False
        items = self._context.game.items
        if not (changes and any(items[item].layer for item in changes)):
            return {}
        before, self._worn = self._worn, self._wearing()
        return {item: 1 if item in self._worn else -1 for item in sorted(before ^ self._worn)}

    def _wearing(self) -> set[str]:
        return {thing.kind for thing in self._context.inventory.wearing() if thing.kind}
