from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import Watchdog

_ROUNDS = 4


class Draining(Watchdog):
    """The character keeps losing money. One rule has gone shopping again four times, each time with less gold than
    before, and a quarter of the gold is gone.
    """

    code = "draining"

    def reset(self) -> None:
        self._wealth: dict[str, list[int]] = {}  # by rule: before each of a falling run of purchases
        self._traders: dict[str, set[str]] = {}
        self._since_ms: dict[str, int] = {}

    def note(self, record: Record) -> None:
        context, rule = self.context, self.agent.doing
        if isinstance(record, records.Sold):
            for traders in self._traders.values():
                traders.add(rule)
        if not isinstance(record, records.Bought):
            return
        currency = context.game.trade.currency
        wealth = context.pack[currency] + context.inventory.bank[currency] + record.gold
        falling = self._wealth.get(rule, [])
        if not falling or wealth >= falling[-1]:
            self._wealth[rule], self._traders[rule] = [wealth], {rule}
            self._since_ms[rule] = record.t_ms
            return
        falling.append(wealth)
        if len(falling) > _ROUNDS and wealth <= 0.75 * falling[0]:
            rules = sorted(self._traders.pop(rule))
            fall = f"Gold fell from {falling[0]:,} to {wealth:,} over {len(falling) - 1} rounds of {listed(rules)}"
            self.report(rules, f"{fall}, which cost more than they bring in.", self._since_ms[rule])
            del self._wealth[rule]
