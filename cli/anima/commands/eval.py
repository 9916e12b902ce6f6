"""anima eval"""

import json
import sys
from typing import Annotated

from anima import inputs, options
from anima.options import argument, option
from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError
from anima_engine.plan.model import Plan


def eval(
    expression: Annotated[
        str,
        argument(
            'A condition or a calculation, such as "me.gold > 100". Type - instead to read several from '
            "standard input, one on each line, as JSON."
        ),
    ],
    persona: Annotated[
        str | None,
        option(
            "NAME",
            "The persona to try it on, as a character who has just arrived. Default: the one that has `default: true`.",
        ),
    ] = None,
    settings: Annotated[
        list[str] | None, option("--set FACT=VALUE", "Pretend that a fact has some value, as in me.hits=20.")
    ] = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Try out a condition, and see what it comes to."""
    from anima_studio.evaluate import Evaluator, WiderPlans

    plan = inputs.find_plan(content, plan_file)
    persona = persona or inputs.default_persona(plan)
    inputs.require_persona(plan, persona)

    def supposing(plan: Plan) -> Evaluator:
        evaluator = Evaluator(plan, persona, inputs.terrain(None, plan))
        for setting in settings or ():
            try:
                evaluator.suppose(setting)
            except AnimaError as error:
                inputs.wrong_usage(f"--set {setting}: {error}")
        return evaluator

    wider = WiderPlans(None if plan_file else inputs.content_folder(content, quietly=True))
    evaluator = supposing(wider.plan_for(" ".join(settings or ())) or plan)

    def value(written: str) -> object:
        nonlocal evaluator
        try:
            return evaluator.value(written)
        except AnimaError:
            if (whole := wider.plan_for(written)) is None:
                raise
        evaluator = supposing(whole)
        return evaluator.value(written)

    if expression != "-":
        terminal.show(json.dumps(value(expression), ensure_ascii=False))
        return
    for line in sys.stdin.buffer:
        try:
            answer = {"value": value(line.decode("utf-8-sig", "replace").strip())}
        except AnimaError as error:
            answer = {"error": str(error)}
        terminal.show(json.dumps(answer))
