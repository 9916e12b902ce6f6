"""A persona's params as they are written: their ranges and units, and new values put in their places."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from anima.authoring.edit import Draft
from anima_engine.base import units
from anima_engine.base.diagnostics import AnimaError, Edit, Span
from anima_engine.base.numerals import unmistakable
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.compiler.source.nodes import Map, section
from anima_lint import fixing
from anima_lint.linting import LINE_END, decode
from anima_simulator.learning.tuning import Knob

_VALUE = re.compile(r"[^\s,}#]+")


class Param(NamedTuple):
    knob: Knob
    spelt: Callable[[float], str]


def _param(low: float, high: float, written: list[object]) -> Param:
    step = 10 ** math.floor(math.log10((high - low) / 20))
    if any(str(each).endswith("%") for each in written):
        return Param(Knob(low, high, min(step, 0.01)), lambda value: f"{round(100 * value, 4):g}%")
    if any(units.DURATION.fullmatch(str(each)) for each in written) and low.is_integer() and high - low >= 10:
        return Param(Knob(low, high, max(step, 1)), lambda value: units.exact_duration(1000 * value))
    is_count = all(isinstance(each, int) for each in written)
    return Param(
        Knob(low, high, max(step, 1) if is_count else step),
        lambda value: unmistakable(f"{value:.6f}".rstrip("0").rstrip(".")),
    )


def with_ranges(draft: Draft, persona: str) -> dict[str, Param]:
    content, id = draft.analysis.content, draft.plan.personas[persona].profession
    profession = content.documents["profession"][id]
    documents = [*(layer for name in profession.get("uses", ()) for layer in content.rule_files[name]), profession]
    entries = ((name, each) for document in documents for name, each in section(document, "params").items())
    written = {name: each["range"] for name, each in entries if isinstance(each, Map) and "range" in each}
    ranges = {name: each.range for name, each in draft.plan.professions[id].params.items() if each.range}
    return {name: _param(float(low), float(high), written[name]) for name, (low, high) in ranges.items() if low < high}


def set_values(draft: Draft, persona: str, values: dict[str, float], params: dict[str, Param]) -> str:
    """Changes the draft, and gives the file that the persona was in. A bundled one is copied into the folder."""
    document = draft.analysis.content.documents["persona"][persona]
    file, spelt = document.span.file, {name: params[name].spelt(value) for name, value in values.items()}
    plan = draft.change(file.removeprefix(BUNDLED_PREFIX), _edited(draft.data(file) or b"", document, spelt))
    if plan.personas[persona] != draft.plan.with_params(persona, values).personas[persona]:
        wanted = ", ".join(f"{name}: {value}" for name, value in spelt.items())
        raise AnimaError(f"{file} cannot be edited safely. Put these under its `params` by hand: {wanted}")
    return file


def _edited(data: bytes, document: Map, spelt: dict[str, str]) -> bytes:
    text, mark, encoding = decode(data)
    lines, newline = LINE_END.split(text)[::2], "\r\n" if "\r\n" in text else "\n"
    own = section(document, "params")
    entries = [f"{name}: {value}" for name, value in spelt.items() if name not in own]
    if "params" not in document and not lines[document.span.line - 1].lstrip().startswith("{"):
        block = newline.join(["params:", *(f"  {entry}" for entry in entries), ""])
        return mark + (text + newline * (not text.endswith("\n")) + block).encode(encoding)

    def rest(span: Span) -> str:
        return lines[span.line - 1][span.column - 1 :]

    edits = []
    for name in spelt.keys() & own.keys():
        old = _VALUE.match(rest(own.spans[name]))
        edits.append(Edit(own.spans[name], len(old[0]) if old else 0, spelt[name]))
    if entries and own:
        first = next(iter(own)).span
        between = ", " if rest(own.span).startswith("{") else newline + " " * (first.column - 1)
        edits.append(Edit(first, 0, "".join(entry + between for entry in entries)))
    elif entries:
        holder, inside = (
            (own, ", ".join(entries)) if "params" in document else (document, f"params: {{{', '.join(entries)}}}, ")
        )
        edits.append(Edit(holder.span._replace(column=holder.span.column + 1), 0, inside))
    return fixing.apply(data, edits)
