"""A scripted player's steps in the step editor. They are cut out of the scenario, and edited as a procedure's are."""

import re
import textwrap
from contextlib import suppress
from typing import Any

import yaml

from anima_engine.base.diagnostics import Mistake
from anima_engine.compiler.source.yaml_edits import Path, UnsafeEdit, document, edited, inline, values_of
from anima_engine.compiler.source.yaml_loader import LOADER
from anima_engine.conditions.vocabulary import THING
from anima_engine.plan.scenario import THE_CHARACTER
from anima_studio import steps
from anima_studio.steps import Step

_UNSAFE = "The form cannot change these steps safely. Change them under YAML."


def _entry(text: str, path: Path) -> tuple[yaml.Node, yaml.Node]:
    with suppress(yaml.YAMLError, StopIteration):
        value: Any = yaml.compose(text, LOADER)
        key = value
        for name in path:
            entries = value.value if isinstance(value, yaml.MappingNode) else ()
            key, value = next(each for each in entries if each[0].value == name)
        return key, value
    raise UnsafeEdit(_UNSAFE)


def _in_blocks(text: str, path: Path) -> str:
    """With each key on the way to the steps on a line of its own."""
    for depth in range(1, len(path)):
        key, value = _entry(text, path[:depth])
        if getattr(value, "flow_style", False):
            entries = values_of(text[value.start_mark.index : value.end_mark.index]).items()
            indent = " " * (key.start_mark.column + 2)
            block = "".join(f"\n{indent}{inline(name)}: {inline(each)}" for name, each in entries)
            text = f"{text[: key.end_mark.index]}:{block}{text[value.end_mark.index :]}"
    return text


def _cut_out(text: str, path: Path) -> tuple[str, str, str]:
    """What comes before the word `steps` and its list, those lines, and what follows."""
    key, _ = _entry(text, path)
    start, column = key.start_mark.index - key.start_mark.column, key.start_mark.column
    under = re.compile(rf".*(?:(?:\n *(?:#.*)?)*\n {{{column}}}(?: +[^\s#]|- |\]).*)*")
    found = under.match(text, start)
    end = found.end() if found else start
    return text[:start], re.sub(rf"(?m)^ {{0,{column}}}", "", text[start:end]), text[end:]


def _placed(step: Step, holder: Path) -> Step:
    step.path = [*holder, *step.path]
    for each in step.under:
        _placed(each, holder)
    return step


def read(text: str, path: Path) -> list[Step]:
    """`path` leads to a player's `steps`."""
    own = _cut_out(_in_blocks(text, path), path)[1]
    values = values_of(text)
    people = (str(each) for each in (THE_CHARACTER, *values["players"]) if each != path[1])
    takes = document({"takes": {name: THING for name in people if name.isidentifier()}})
    return [_placed(step, path[:-1]) for step in steps.read(takes + own)]


def written(text: str, path: Path, tree: list[Step]) -> str:
    before, own, after = _cut_out(_in_blocks(text, path), path)
    own, indent = steps.written(own, tree), " " * _entry(_in_blocks(text, path), path)[0].start_mark.column
    changed = before + textwrap.indent(own, indent) + after
    with suppress(Mistake):
        if values_of(changed) == values_of(edited(text, "set", path, values_of(own)["steps"])):
            return changed
    raise UnsafeEdit(_UNSAFE)
