from collections import deque

from anima_engine.journal.wording import listed
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog

_SWITCHES = 12


class Flipping(Watchdog):
    """The character has switched back and forth between two rules twelve times, and gained nothing. Switches caused by
    `activities`, a cooldown or an event do not count. Nor do rules that only wait or speak.
    """

    code = "flipping"

    def reset(self) -> None:
        self._turns: deque[str] = deque(maxlen=_SWITCHES + 1)
        self._times_ms: deque[int] = deque(maxlen=_SWITCHES + 1)

    def after(self, observed: ObservedOutcome) -> None:
        turns, rule = self._turns, observed.outcome.rule
        if observed.gained:
            turns.clear()
        elif (observed.moved or observed.outcome.pack) and (not turns or turns[-1] != rule):
            turns.append(rule)
            self._times_ms.append(self.context.now_ms)
            if len(turns) > _SWITCHES and len(pair := sorted(set(turns))) == 2 and not self._is_meant(*pair):
                message = f"Went to and fro between {listed(pair)} {_SWITCHES} times, and gained nothing."
                self.report(pair, message, self._times_ms[0])
                turns.clear()

    def _is_meant(self, *names: str) -> bool:
        first, second = rules = [self.rules[name] for name in names]
        by_mix = len({first.activity, second.activity} & self.agent.planner.strategy.mix.shares.keys()) == 2
        return (by_mix and first.priority == second.priority) or any(rule.cooldown_ms or rule.on for rule in rules)
