"""Reads a condition about a whole run from a flag."""

from dataclasses import replace

from anima import inputs
from anima.authoring.edit import Draft
from anima_engine.base.diagnostics import AnimaError
from anima_engine.compiler.kinds.scenarios import scope_of
from anima_engine.conditions.tree import Tree
from anima_engine.monitoring import scenario_facts
from anima_studio.evaluate import compiled


def observed_tree(draft: Draft, persona: str, flag: str, written: str, wanted: str) -> Tree:
    """An expression about a whole run, as in a scenario."""
    scope = scope_of(draft.plan.profession_of(persona), draft.analysis.catalogue.ids)
    try:
        return compiled(written, wanted, replace(scope, vocabulary=scenario_facts.VOCABULARY)).tree
    except AnimaError as error:
        inputs.wrong_usage(f"{flag} {written}: {error}")
