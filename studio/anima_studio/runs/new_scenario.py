"""Turns a moment of a run into a scenario that passes, or says why there can be none."""

from collections.abc import Callable
from pathlib import Path

from anima_engine.base.diagnostics import AnimaError, ContentError
from anima_engine.base.units import exact_duration
from anima_engine.compiler.source.yaml_edits import document, inline
from anima_engine.conditions.parser import parse
from anima_engine.journal.records import Decision
from anima_engine.monitoring.reasons import Reasons
from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario
from anima_simulator.scenarios.run import ScenarioRun
from anima_studio.runs.format import Moment

_NOT_SAVED = "No scenario was saved."
_EDITED = "The content has changed since this run. Play it again, and make the scenario from the new run."


def scenario_text(moment: Moment) -> str:
    decision = moment.decision
    if decision.rule is None:
        raise AnimaError("No rule was ready then, so there is nothing to expect. Pick another moment.")
    text = document({"about": f"As {decision.character} stood {exact_duration(decision.t_ms)} into a run."})
    for key, value in moment.scenario.items():
        if isinstance(value, dict):
            text += f"{key}:\n" + "".join(f"  {name}: {inline(each)}\n" for name, each in value.items())
        elif isinstance(value, list):
            text += f"{key}:\n" + "".join(f"  - {inline(each)}\n" for each in value)
        else:
            text += document({key: value})
    return text + document({"expect": {"rule": decision.rule}})


def passing_scenario(
    moment: Moment, is_edited: bool, compiled: Callable[[str], tuple[Plan, Scenario]], maps: Path | None
) -> str:
    """Its text, once it has been tried with today's content. `is_edited` if the run was played with other."""
    text = scenario_text(moment)
    try:
        plan, scenario = compiled(text)
    except ContentError as error:
        first = error.diagnostics[0]
        raise AnimaError(f"{_NOT_SAVED} The moment does not fit the content as it is now. {first.message}") from None
    run = ScenarioRun(plan, scenario, 1, "", maps)
    if run.result().failure is None:
        return text
    raise AnimaError(f"{_NOT_SAVED} {_EDITED if is_edited else _lacking(moment.decision, run.first)}")


def _lacking(real: Decision, staged: Decision | None) -> str:
    """One of the two rules stood otherwise than it had, and its reason shows what could not be set up."""
    advice = "Try the decision before or after it."
    if staged is None:
        return f"Set up like that, the character never comes to a decision. {advice}"
    was_held_back = next((each for each in real.held_back or () if each.rule == staged.rule), None)
    was_ready = was_held_back is None or was_held_back.reason in ("priority", "mix", "file_order", "suggestion")
    decision, rule, where = (staged, real.rule, "In a scenario") if was_ready else (real, staged.rule, "In the run")
    words = next((row["words"] for row in Reasons(parse).explained(decision)["rows"] if row["rule"] == rule), "")
    return (
        "This choice depended on something that a scenario cannot set up. "
        f"{where}, the rule “{str(rule).replace('_', ' ')}” is held back: {words} {advice}"
    )
