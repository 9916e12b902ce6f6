from anima_engine.watchdogs.watchdog import Deed, Watchdog

_UNCHANGED, _SILENT = 5, 50


class NoEffect(Watchdog):
    """A rule's procedure has ended well five times in a row with its `progress` unchanged, or fifty times without
    moving, speaking, waiting or changing anything."""

    code = "no-effect"

    def reset(self) -> None:
        self._counts: dict[str, int] = {}

    def after(self, deed: Deed) -> None:
        outcome = deed.outcome
        rule, unchanged = outcome["rule"], outcome["reason"] == "no_progress"
        count = self._counts.pop(rule, 0) + 1
        if not unchanged:
            if outcome["result"] != "succeeded" or deed.had_effect or outcome["lingering_ms"]:
                return
            if not outcome["procedure"] or self.rules[rule].meanwhile or self.rules[rule].on:
                return  # what these change is not in their outcome
        self._counts[rule] = count
        if count >= (_UNCHANGED if unchanged else _SILENT):
            what = "its `progress` stayed the same" if unchanged else "nothing changed"
            self.bark([rule], f"`{rule}` came to the end of its steps {count} times in a row, and {what}.")
