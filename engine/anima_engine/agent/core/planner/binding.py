"""Binds the plan's rules to their procedures, and their conditions to the facts."""

from collections.abc import Callable

from anima_engine.agent.core.expression import BoundExpression, bind_arguments, bind_optional
from anima_engine.agent.core.interpreter.model import BoundProcedure
from anima_engine.agent.core.planner.model import BoundDraw, BoundQuestion, BoundRule, RuleAction
from anima_engine.conditions.vocabulary import list_of
from anima_engine.plan.behaviour import Answer, Draw, Question, Rule

ProcedureById = Callable[[str], BoundProcedure]


def bind_rule(data: Rule, procedure: ProcedureById) -> BoundRule:
    action = _action(data, procedure)
    return BoundRule(
        action.name,
        action.procedure,
        action.arguments,
        priority=data.priority,
        activity=data.activity,
        when=bind_optional(data.when),
        until=bind_optional(data.until),
        question=_question(data.ask, procedure) if data.ask else None,
        draw=_draw(data.choose) if data.choose else None,
        on=data.on,
        time_limit_ms=data.time_limit_ms,
        expires_ms=data.expires_ms,
        cooldown_ms=data.cooldown_ms,
        interrupt=data.interrupt,
        meanwhile=data.meanwhile,
        backs_off=data.back_off,
        source=data.source,
    )


def _action(data: Rule | Answer, procedure: ProcedureById) -> RuleAction:
    arguments = bind_arguments(data.arguments) if data.arguments else None
    return RuleAction(data.name, procedure(data.do) if data.do else None, arguments)


def _draw(data: Draw) -> BoundDraw:
    where, score, keep_until = map(bind_optional, (data.where, data.score, data.keep_until))
    return BoundDraw(
        BoundExpression(data.candidates),
        where,
        score,
        keep_until,
        data.remember,
        data.best,
        data.candidates.type == list_of("place"),
    )


def _question(data: Question, procedure: ProcedureById) -> BoundQuestion:
    answers = {each.name: _action(each, procedure) for each in data.answers}
    facts = {each.name: BoundExpression(each.value) for each in data.facts}
    meanings = tuple((each.name, each.means) for each in data.answers)
    by_rule = [(BoundExpression(each.when), answers[each.name]) for each in data.answers if each.when]
    new_params = {each.name: each.params for each in data.answers if each.params}
    return BoundQuestion(
        data.question, data.tier, data.deadline_ms, facts, meanings, answers, answers[data.default], by_rule, new_params
    )
