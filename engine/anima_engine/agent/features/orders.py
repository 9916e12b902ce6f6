"""The operator's orders, which outrank every rule but those that keep a character alive; alerts; logging out."""

from typing import Any

from anima_engine.agent.core.context import Trigger
from anima_engine.agent.core.facts import VOCABULARY
from anima_engine.agent.core.interpreter.model import BoundProcedure, BoundStep
from anima_engine.agent.core.interpreter.verb_spec import VERBS
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.planner.backoff import BackOff
from anima_engine.agent.core.planner.clauses import Clauses, Condition, trees_by_text
from anima_engine.agent.core.planner.model import BoundRule, Script
from anima_engine.agent.core.planner.planner import ERRAND, ORDER_PRIORITY, Planner
from anima_engine.agent.core.planner.rule_state import Choice, RuleState
from anima_engine.agent.core.state import State, for_good, for_the_run, on
from anima_engine.agent.core.verbs import SPEAKS, Coroutine, Ended, Run, Traits, verb
from anima_engine.agent.features.talk import fit_for_speech, worded
from anima_engine.agent.features.travel.verbs import travel
from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_engine.conditions.readings import said_with_values
from anima_engine.conditions.syntax import as_written
from anima_engine.journal import records, wording
from anima_engine.plan.behaviour import Rule, Source
from anima_engine.protocol import commands, events

ORDERS = ("pause", "resume", "go", "say", "do", "logout")
_ROUTES_COMPARED, _SHORTEST_KIND = 3, 4
_SOURCE = Source("the operator", 1, 1)
_RULE = Rule(ERRAND, ORDER_PRIORITY, "", None, None, "", {}, None, "", 0, 0, 0, False, False, False, _SOURCE)


def _go(run: Run, place: str) -> Coroutine:
    """Unlike the step, it may leave the radius."""
    return travel(run, run.context.places.all[place])


class Orders(State):
    is_paused: bool = for_good(False, "paused")
    errand: Choice | None = for_the_run(None)
    latest: str = for_the_run("")  # the last errand, and how it went
    ending: str = for_the_run("")  # of that errand: "done" or "failed"
    refusal: str = for_the_run("")  # why the last order was not taken
    _ordered: tuple[str, str] = for_the_run(("", ""))  # the errand, as it was given
    _under_way: Choice | None = for_the_run(None)

    def read_plan(self) -> None:
        self.context[Planner].supervisor, script = self, self.context[Script]
        self._spared = script.talk.union(
            each.name for each in script.rules if each.interrupt and each.priority < ORDER_PRIORITY
        )
        try:
            self.errand = self.errand and self._errand(*self._ordered)
        except AnimaError as error:
            self.errand, self.latest = None, f"{self.latest}: {error}"
            self.ending = "failed"

    @property
    def in_charge(self) -> bool:
        return self.is_paused or self.errand is not None

    def cut_short(self, run: Run) -> bool:
        if run.task.rule == ERRAND:
            return self.errand is not self._under_way
        return self.in_charge and not (run.meanwhile or run.task.on == "stopping" or run.task.rule in self._spared)

    def begin(self) -> Choice | None:
        self._under_way = self.errand
        return self.errand

    def conclude(self, choice: Choice, ended: Ended) -> None:
        """An errand that was interrupted is taken up again."""
        if choice is self.errand and ended.result != "interrupted":
            self.errand, self.ending = None, "done" if ended.result == "succeeded" else "failed"
            self.latest += f": {wording.failure_in_words(ended.failure) if ended.failure else ended.result}"

    @on(events.Ordered)
    def _take(self, event: events.Ordered) -> None:
        try:
            self._obey(*event)
            self.refusal = ""
        except AnimaError as error:
            self.refusal = str(error)
        self.context.record(records.Ordered, order=event.order, detail=event.detail, refusal=self.refusal)

    def _obey(self, order: str, detail: str) -> None:
        context = self.context
        if order not in ORDERS:
            raise AnimaError(f"There is no order `{order}`. {did_you_mean(order, ORDERS)}")
        if order in ("pause", "resume", "logout"):
            self.is_paused = order == "pause" or (order == "logout" and self.is_paused)
            self.errand, self.latest = None, ""
            self.ending = ""
        elif not context.beliefs.in_world:
            raise AnimaError("The character is not logged in.")
        elif order == "say":
            if not (line := fit_for_speech(detail, context.game)):
                raise AnimaError("There is nothing to say. Give the words.")
            if len(line) > commands.LONGEST_SPEECH:
                raise AnimaError(f"A line can have {commands.LONGEST_SPEECH} characters at most. Say it in parts.")
            context[PacedClient].outbox.append(commands.Say(line))
            context.record(records.Said, text=line)
        else:
            detail = self._place_meant_by(detail) if order == "go" else detail
            errand = self._errand(order, detail)
            if (needs := errand.procedure and errand.procedure.needs) and (lack := self._lack(needs, errand.arguments)):
                raise AnimaError(f"`{detail.split()[0]}` can start only when {lack}")
            self.errand, self._ordered = errand, (order, detail)
            self.latest = f"{order} {detail}"

    def _lack(self, needs: Condition, arguments: dict[str, Any]) -> str:
        """The first clause that is false, if any is, and what it read."""
        if not (false := Clauses(self.context, VOCABULARY).first_false(needs, arguments)):
            return ""
        trees, units = trees_by_text(needs), self.context.profession.units()
        clause, values = said_with_values(
            false.text, false.values, lambda text: as_written(trees[text], text), VOCABULARY, units, is_false=True
        )
        return f"{clause}. At the moment, {'; '.join(values) or 'that is not so'}."

    def _place_meant_by(self, word: str) -> str:
        """A kind of place is the nearest of that kind, even beyond the radius. One may leave off its ending, as people
        do who call a place after whoever works there."""
        places = self.context.places
        if word in places.all:
            return word
        tags, kind = {tag for each in places.all.values() for tag in each.tags}, word.lower()
        if kind not in tags and len(kind) >= _SHORTEST_KIND:
            kind = min((tag for tag in sorted(tags) if tag.startswith(kind)), key=len, default=kind)
        of_the_kind = sorted((each for each in places.all.values() if kind in each.tags), key=places.distance)
        if not of_the_kind and word not in places.knowledge.ids:
            endings = {id.rpartition("_")[2] for id in places.all}
            short = (each for each in endings if any(tag.startswith(each) for tag in tags))  # `bank`, for `banker`
            advice = did_you_mean(word, {*places.knowledge.ids, *tags, *short})
            raise AnimaError(f"There is no place called `{word}`. {advice}")
        return min(of_the_kind[:_ROUTES_COMPARED], key=places.travel).id if of_the_kind else word

    def _errand(self, order: str, detail: str) -> Choice:
        procedure, arguments = self._journey(detail) if order == "go" else self._procedure(detail)
        rule = BoundRule(_RULE, self.context[Script].procedure)
        return Choice(RuleState(rule), procedure, arguments, Trigger(self.context.me), BackOff())

    def _journey(self, place: str) -> tuple[BoundProcedure, dict[str, Any]]:
        spec, source = VERBS["go_to"]._replace(perform=_go), Source(_SOURCE.file, 1, 1, text=f"go to {place}")
        step = BoundStep(spec, source, [], [self._value("place", place)], [], [], None, {})
        return BoundProcedure("go", None, None, [step]), {}

    def _procedure(self, detail: str) -> tuple[BoundProcedure, dict[str, Any]]:
        id, *pairs = detail.split() or [""]
        written = self.context.plan.procedures
        if id not in written:
            # What a character is doing is shown by the name of its rule.
            meant = next((each.do for each in self.context.profession.rules if each.name == id), "")
            help = f"That is a rule, which does `{meant}`." if meant in written else did_you_mean(id, written)
            raise AnimaError(f"There is no procedure called `{id}`. {help}")
        takes, given = written[id].takes, dict(each.partition("=")[::2] for each in pairs)
        if given.keys() != takes.keys():
            usage = " ".join([id, *(f"{name}={kind.upper()}" for name, kind in takes.items())])
            raise AnimaError(f"Write it as: {usage}")
        arguments = {name: self._value(kind, given[name]) for name, kind in takes.items()}
        return self.context[Script].procedure(id), arguments

    def _value(self, kind: str, word: str) -> Any:
        game = self.context.game
        if kind == "text":
            return word
        if kind == "number":
            if not (word.isascii() and word.isdigit() and len(word) < 10):
                raise AnimaError(f"`{word}` is not a whole number. Write it as in 20.")
            return int(word)
        known: dict[str, Any] = {
            "flag": ("true", "false"),
            "item": game.members,
            "place": self.context.places.knowledge.ids,
            "recipe": game.recipes,
            "spell": game.spells,
            "interaction": game.interactions,
            "creature": game.creatures,
        }
        if kind not in known:
            raise AnimaError("That procedure needs a target that only a rule can give it, so you cannot order it.")
        if word not in known[kind]:
            raise AnimaError(f"There is no {kind} called `{word}`. {did_you_mean(word, known[kind])}")
        return word == "true" if kind == "flag" else word


@verb("alert the operator with {line:speech}", SPEAKS)
def alert(run: Run, variants: list[list[Any]]) -> None:
    """Sends a message to the person who runs Anima. Nobody in the game sees it. It is shown at once, and again in the
    summary.
    """
    run.context.record(records.Alerted, text=worded(run, variants[0]))


@verb("log out", Traits(speaks=True))
def log_out(run: Run) -> None:
    """Logs the character out for the rest of this run. Its body stays in the world for a while, so go somewhere safe
    first.
    """
    run.scheduler.asked_to_log_out = True
    raise Ended("succeeded")
