from collections import Counter

from anima_engine.agent.features.surroundings import hostiles, name
from anima_engine.journal import records
from anima_engine.monitoring.watchdogs.watchdog import ObservedOutcome, Watchdog


class Died(Watchdog):
    """The character died."""

    code = "died"
    relies_on_answers = False

    def reset(self) -> None:
        self._errand = ""  # the last rule that was no reflex

    def after(self, observed: ObservedOutcome) -> None:
        if self._is_an_errand(observed.outcome.rule):
            self._errand = observed.outcome.rule

    def _is_an_errand(self, name: str) -> bool:
        return name in self.rules and not (self.rules[name].interrupt or self.rules[name].meanwhile)

    def note(self, record: records.Record) -> None:
        if isinstance(record, records.Died):
            errand = self.agent.doing if self._is_an_errand(self.agent.doing) else self._errand
            foes = Counter(name(self.context, each) for each in hostiles(self.context))
            near = ", ".join(f"{count} {foe}" for foe, count in foes.most_common(3))
            clauses = [f"Died at {self.here()}", near and f"with {near} in sight", errand and f"after `{errand}`"]
            message = ", ".join(filter(None, clauses)) + "."
            self.report(filter(None, [errand]), message, record.t_ms, gist=message)
