from anima_engine import reasons
from anima_engine.watchdogs.watchdog import Deed, Watchdog

_MINUTES = 15
_NOT_WANTING = ("when", "cooling_down", "no_event", "no_candidates", "draw_held", "awaiting_answer")


class Starved(Watchdog):
    """The `when` of an important rule has been true for fifteen minutes, and the rule has not run. Important is one
    that interrupts, or whose priority is ahead of the everyday work."""

    code = "starved"

    def reset(self) -> None:
        rules = self.rules.values()
        everyday = max((rule.priority for rule in [each for each in rules if each.activity] or rules), default=0)
        self._watched = [
            each
            for each in self.agent.planner.standings
            if each.rule.when and (each.rule.interrupt or each.rule.priority < everyday)
        ]
        self._minutes: dict[str, int] = {}

    def after(self, deed: Deed) -> None:
        self._minutes.pop(deed.outcome["rule"], None)

    def each_minute(self) -> None:
        doing, situation = self.agent.doing, self.situation
        with situation.unreported():
            wanted = [each for each in self._watched if not each.is_plainly_unwanted(situation)]
        so_far, self._minutes = self._minutes, {}
        for standing in wanted:
            name = standing.rule.name
            obstacle = self.agent.explainer.obstacle(standing, unless=_NOT_WANTING)
            minutes = so_far.get(name, 0) + 1
            if name == doing or obstacle["reason"] in _NOT_WANTING:
                continue
            self._minutes[name] = minutes
            if minutes >= _MINUTES:
                cause = reasons.in_a_sentence(obstacle) if obstacle["reason"] else f"`{doing}` keeps it out"
                rules = [name] if obstacle["reason"] else [name, doing]
                self.bark(rules, f"`{name}` has been called for, and has not run, for {minutes} minutes: {cause}.")
