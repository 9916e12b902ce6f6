"""Rules and preferences as the planner weighs them: bound to their procedures, and their conditions to the facts."""

from collections.abc import Callable
from typing import NamedTuple

from anima_engine.agent.core.expression import BoundExpression, bind_arguments, bind_optional
from anima_engine.agent.core.interpreter.model import BoundProcedure
from anima_engine.conditions.tree import FactRef, subtrees
from anima_engine.conditions.vocabulary import list_of
from anima_engine.journal.records import Preferred
from anima_engine.plan.behaviour import Answer, Draw, Preference, Question, Rule

ProcedureById = Callable[[str], BoundProcedure]
_WORDS = FactRef("event.text")


class RuleAction:
    """What a rule, or one answer to its question, leads to."""

    def __init__(self, data: Rule | Answer, procedure: ProcedureById) -> None:
        self.name = data.name
        self.procedure = procedure(data.do) if data.do else None
        self.arguments = bind_arguments(data.arguments) if data.arguments else None


class BoundDraw:
    def __init__(self, data: Draw) -> None:
        self.candidates = BoundExpression(data.candidates)
        self.where, self.score, self.keep_until = map(bind_optional, (data.where, data.score, data.keep_until))
        self.memory, self.best = data.remember, data.best
        self.is_of_places = data.candidates.type == list_of("place")


class BoundQuestion:
    def __init__(self, data: Question, procedure: ProcedureById) -> None:
        self.words, self.tier = data.question, data.tier
        self.deadline_ms = data.deadline_ms
        self.facts = {each.name: BoundExpression(each.value) for each in data.facts}
        self.meanings = tuple((each.name, each.means) for each in data.answers)
        self.answers = {each.name: RuleAction(each, procedure) for each in data.answers}
        self.default = self.answers[data.default]
        # These are tried in turn, before the default.
        self.by_rule = [(BoundExpression(each.when), self.answers[each.name]) for each in data.answers if each.when]
        self.new_params = {each.name: each.params for each in data.answers if each.params}  # by answer


class BoundRule(RuleAction):
    def __init__(self, data: Rule, procedure: ProcedureById, attends: bool = False, is_personal: bool = False) -> None:
        super().__init__(data, procedure)
        self.attends = attends  # a step under it may wait on a person
        self.is_personal = is_personal  # its cooldown and its failures concern only the person whom it answered
        self.priority, self.activity = data.priority, data.activity
        self.when, self.until = bind_optional(data.when), bind_optional(data.until)
        # A rule that waits for a certain speaker, or for certain words, is part of a script and no mere chatter.
        read = [*subtrees(data.when.tree)] if data.when and data.on == "heard" else []
        self.is_a_cue = FactRef("event.name") in read
        self.heeds = ("", "reply", "overheard") if self.is_a_cue else ("", "reply") if _WORDS in read else ("",)
        self.question = BoundQuestion(data.ask, procedure) if data.ask else None
        self.draw = BoundDraw(data.choose) if data.choose else None
        self.on, self.expires_ms = data.on, data.expires_ms
        self.time_limit_ms, self.cooldown_ms = data.time_limit_ms, data.cooldown_ms
        self.interrupt, self.meanwhile = data.interrupt, data.meanwhile
        self.backs_off, self.source = data.back_off, data.source


class BoundPreference:
    def __init__(self, data: Preference) -> None:
        self.rule = data.rule
        self.choice = data.choice
        self.before = data.before
        self.when = bind_optional(data.when)
        self._because, self._source = data.because, data.source

    def cited_for(self, choice: str) -> Preferred:
        return Preferred(self._because, self._source.file, self._source.line, choice)


class Script(NamedTuple):
    """One character's share of a program."""

    rules: list[BoundRule]  # by priority, then in file order
    talk: frozenset[str]  # the rules that only answer speech
    preferences: list[BoundPreference]
    procedure: ProcedureById
