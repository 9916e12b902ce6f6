"""Where a character's own life has taken it: whom it has met, what it owes, and what its ambitions have changed."""

from collections.abc import Sequence

from anima_engine.agent.core.context import Context
from anima_engine.base.json_type import Json
from anima_engine.plan.behaviour import Rule


class Course:
    def __init__(self, context: Context, rules: Sequence[Rule]) -> None:
        self._context, self._written, self._rules = context, context.persona, rules

    def save(self, epoch_s: int) -> Json:
        """Each change is kept with the value that it replaced, so that an edit of the content outranks it."""
        context, written = self._context, self._written
        course = {
            "met": context.society.save(epoch_s),
            "ledger": context.ledger.save(epoch_s),
            "params": {name: [written.params[name], value] for name, value in context.changed_params.items()},
            "home": [written.home, context.persona.home] if context.persona.home != written.home else None,
        }
        return {key: each for key, each in course.items() if each}

    def resume(self, saved: Json, epoch_s: int) -> None:
        context, written = self._context, self._written
        context.society.restore(saved.get("met", {}), epoch_s)
        context.ledger.restore(saved.get("ledger", {}), epoch_s)
        courses = [each.params or {} for rule in self._rules if rule.ask for each in rule.ask.answers]
        for name, (was, value) in saved.get("params", {}).items():
            if written.params.get(name) == was and any(each.get(name) == value for each in courses):
                context.change_params({name: value})
        if (move := saved.get("home")) and move[0] == written.home:
            context.settle_at(move[1])
