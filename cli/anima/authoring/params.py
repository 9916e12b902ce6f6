"""A persona's params as they are written: their ranges and units, and new values put in their places."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from anima.authoring.edit import Draft
from anima_engine.base import units
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.encodings import saved_like, text_of
from anima_engine.base.numerals import unmistakable
from anima_engine.compiler.source import yaml_edits
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.compiler.source.nodes import Map, section
from anima_simulator.learning.tuning import Knob


class Param(NamedTuple):
    knob: Knob
    spelt: Callable[[float], str]


def _param(low: float, high: float, written: list[object]) -> Param:
    step = 10 ** math.floor(math.log10((high - low) / 20))
    if any(str(each).endswith("%") for each in written):
        return Param(Knob(low, high, min(step, 0.01)), lambda value: f"{round(100 * value, 4):g}%")
    if any(units.DURATION.fullmatch(str(each)) for each in written) and low.is_integer() and high - low >= 10:
        return Param(Knob(low, high, max(step, 1)), lambda value: units.exact_duration(1000 * value))
    step = max(step, 1) if all(isinstance(each, int) for each in written) else step
    return Param(Knob(low, high, step), lambda value: unmistakable(f"{value:.6f}".rstrip("0").rstrip(".")))


def with_ranges(draft: Draft, persona: str) -> dict[str, Param]:
    id = draft.plan.personas[persona].profession
    documents = draft.analysis.rule_sets[id].documents
    entries = ((name, each) for document in documents for name, each in section(document, "params").items())
    written = {name: each["range"] for name, each in entries if isinstance(each, Map) and "range" in each}
    ranges = {name: each.range for name, each in draft.plan.professions[id].params.items() if each.range}
    return {name: _param(float(low), float(high), written[name]) for name, (low, high) in ranges.items() if low < high}


def set_values(draft: Draft, persona: str, values: dict[str, float], params: dict[str, Param]) -> str:
    """Changes the draft, and gives the file that the persona was in. A bundled one is copied into the folder."""
    file = draft.analysis.content.documents["persona"][persona].span.file
    data, spelt = draft.data(file) or b"", {name: params[name].spelt(value) for name, value in values.items()}
    with suppress(yaml_edits.UnsafeEdit):
        text = text_of(data)
        for name, value in spelt.items():
            text = yaml_edits.edited(text, "set", ["params", name], yaml_edits.values_of(value))
        plan = draft.change({file.removeprefix(BUNDLED_PREFIX): saved_like(data, text)})
        if plan.personas[persona] == draft.plan.with_params(persona, values).personas[persona]:
            return file
    wanted = ", ".join(f"{name}: {value}" for name, value in spelt.items())
    raise AnimaError(f"{file} cannot be edited safely. Put these under its `params` by hand: {wanted}")
