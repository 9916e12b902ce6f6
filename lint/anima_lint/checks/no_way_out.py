"""A question that is put again and again to someone who does not answer it."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic
from anima_engine.plan.behaviour import OTHERWISE, Step, every_step
from anima_lint.analysis.trees import names_in
from anima_lint.project import Project, finding

_MAY_END = ("succeed", "miss", "fail", "do")


def check(project: Project) -> Iterator[Diagnostic]:
    for id, procedure in project.plan.procedures.items():
        questions = [each for step in every_step(procedure.steps) for each in _asked_for_ever(step)]
        if not procedure.needs:
            questions += (step for step in procedure.steps if _starts_again(step, id))
        for question in questions:
            message = "Someone who gives none of these answers is asked again for ever."
            advice = "Put `miss` under `otherwise`, or limit the rounds with `repeat up to 3 times until ...`."
            yield finding(question, message, advice)


def _otherwise(step: Step) -> list[Step] | None:
    answers = step.outcomes or () if step.verb == "ask" else ()
    return next((each.steps for each in answers if each.message == OTHERWISE), None)


def _starts_again(step: Step, id: str) -> bool:
    steps = _otherwise(step) or []
    return not any(each.bodies for each in steps) and any(each.words.get("procedure") == id for each in steps)


def _asked_for_ever(loop: Step) -> list[Step]:
    if loop.verb != "repeat_until" or "times" in loop.slots:
        return []
    awaited = names_in(loop.expressions["condition"].tree) - {"known"}
    taken = [*_in_silence(loop.steps or [])]
    questions = [step for step in taken if step.verb == "ask"]
    may_change = any(not name.startswith(("memory.", "params.")) for name in awaited)
    may_leave = any(step.verb in _MAY_END or f"memory.{step.words.get('memory')}" in awaited for step in taken)
    return [] if may_change or may_leave or any(_otherwise(each) is None for each in questions) else questions[:1]


def _in_silence(steps: list[Step]) -> Iterator[Step]:
    """The steps that can be taken if no answer comes."""
    for step in steps:
        yield step
        for body in [_otherwise(step) or []] if step.verb == "ask" else step.bodies:
            yield from _in_silence(body)
