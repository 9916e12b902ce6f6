"""What the forms' pickers and menus are filled from."""

from pathlib import PurePosixPath
from typing import Any

from msgspec import to_builtins

from anima_engine.agent.all_features import VERBS
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.yaml_edits import Path, UnsafeEdit
from anima_studio import player_steps
from anima_studio import steps as step_trees
from anima_studio.calls import call
from anima_studio.choices import Choices, fact_labels
from anima_studio.files import kind_of
from anima_studio.form_schema import form_schema
from anima_studio.studio import Studio
from anima_studio.workplaces import workplaces


def _choices(studio: Studio, file: str, values: Json | None) -> Choices:
    return Choices(studio.checker.analysis(), kind_of(file), PurePosixPath(file).stem, values)


@call
def choices(
    studio: Studio, kind: str, file: str = "", values: Json | None = None, variables: dict[str, str] | None = None
) -> list[Json]:
    """With `variables`, the kind is the type of an expression."""
    offered = _choices(studio, file, values)
    if kind == "workplace":
        plan = studio.checker.last_sound_plan(fresh=False)
        return workplaces(plan, PurePosixPath(file).stem, values or {}, offered.names(kind))
    return offered.names(kind) if variables is None else offered.values(kind, variables)


@call
def facts_in_words(studio: Studio) -> dict[str, str]:
    return fact_labels()


@call
def schema_of(studio: Studio, kind: str) -> Json:
    return form_schema(kind)


@call
def game_fact(studio: Studio, path: Path) -> Any:
    """As it stands, for a change to start from. None if there is no such fact."""
    content = studio.checker.analysis().content
    layers: list[Any] = [content.game, content.catalogue]
    for key in path:
        layers = [each[key] for each in layers if isinstance(each, dict) and key in each]
    return next(iter(layers), None)


@call
def param_values(studio: Studio, file: str, values: Json) -> Json:
    return _choices(studio, file, values).params()


@call
def verbs(studio: Studio, of_a_player: bool = False) -> Json:
    return {
        name: each for name, each in step_trees.verbs().items() if of_a_player or not VERBS[name].traits.is_for_players
    }


@call
def steps(studio: Studio, text: str, path: Path | None = None) -> Any:
    """None if they are too wrong to be shown. `path` is needed only for those of a scripted player."""
    try:
        return to_builtins(player_steps.read(text, path) if path and path[0] == "players" else step_trees.read(text))
    except UnsafeEdit:
        return None


@call
def borrowed_rules(studio: Studio, job: str) -> Json:
    """Those that it has from its trade and from the rule files that it uses."""
    sets = studio.checker.analysis().rule_sets
    if job not in sets:
        return {}
    file = sets[job].documents[-1].span.file
    return {name: each.body for name, each in sets[job].rules.items() if each.is_filled or each.body.span.file != file}
