"""What a character changes about its own life: its params and its home."""

from collections.abc import Mapping

from anima_engine.agent.core import signals
from anima_engine.agent.core.facts import Context, fact
from anima_engine.agent.core.state import State, for_good, on
from anima_engine.agent.core.verbs import Failed, Run, verb
from anima_engine.base.structs import Scalar
from anima_engine.conditions.vocabulary import NUMBER


class Ambitions(State):
    """Each change is kept with the value that it replaced, so that an edit of the content outranks it."""

    _params: dict[str, tuple[Scalar, Scalar]] = for_good({}, "params")
    _move: tuple[str | None, str] | None = for_good(None, "home")

    def read_plan(self) -> None:
        self._written = self.context.persona
        self._apply_the_changes(None)

    @on(signals.Restored)
    def _apply_the_changes(self, signal: object) -> None:
        written, rules = self._written, self.context.profession.rules
        courses = [each.params or {} for rule in rules if rule.ask for each in rule.ask.answers]
        changes, self._params = self._params, {}
        for name, (was, value) in changes.items():
            if written.params.get(name) == was and any(each.get(name) == value for each in courses):
                self.change_params({name: value})
        move, self._move = self._move, None
        self.settle_at(move[1] if move and move[0] == written.home else "")

    def change_params(self, values: Mapping[str, Scalar]) -> None:
        self._params.update({name: (self._written.params[name], value) for name, value in values.items()})
        self.context.persona = self.context.persona._replace(params={**self.context.persona.params, **values})

    def settle_at(self, home: str) -> None:
        context = self.context
        if home and home != context.persona.home and home in context.places.knowledge.ids:
            self._move = None if home == self._written.home else (self._written.home, home)
            context.persona = context.persona._replace(home=home)
            context.places.move_home(context.places.all[home])
        if context.registry:
            context.registry.homes[context.persona.name] = context.persona.profession, context.persona.home or ""


@fact("me.neighbours", NUMBER, says="the number of its neighbours in the same trade", unit="count")
def neighbours(context: Context) -> int:
    """In a population: how many other members have the same profession and the same home."""
    persona, registry = context.persona, context.registry
    return registry.colleagues_at(persona.profession, persona.home or "") - 1 if registry else 0


@fact(
    "me.better_home",
    "place",
    says="the home with more work to spare",
    if_any="[another|no other] town has much more work to spare",
)
def better_home(context: Context) -> str:
    """In a population: a home in the town with the most work to spare for this profession. It is empty unless that
    town has over 50% more work for each worker than this one.
    """
    persona, registry = context.persona, context.registry
    if registry is None:
        return ""
    room_each = {
        home: room / (registry.colleagues_at(persona.profession, home) + (home != persona.home))
        for home, room in persona.other_homes.items()
    }
    best = max(room_each, key=room_each.__getitem__, default="")
    return best if room_each.get(best, 0) > 1.5 * room_each.get(persona.home or "", float("inf")) else ""


@verb("move home to {where:place}")
def move_home(run: Run, where: str) -> None:
    """Makes a place the character's new home, so that its `radius` is measured from there. If the run has a store (a
    database), the new home is kept for later runs.
    """
    if not where:
        raise Failed("nowhere_to_go")
    run.context[Ambitions].settle_at(where)
