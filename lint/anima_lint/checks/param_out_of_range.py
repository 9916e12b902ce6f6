"""A param set outside the range that its declaration gives."""

from collections.abc import Iterator

from anima_engine.base.diagnostics import Diagnostic, Span
from anima_engine.base.structs import ParamValue
from anima_engine.compiler.source.nodes import section
from anima_engine.plan.behaviour import Declaration
from anima_lint.project import Project, finding


def _outside(where: Declaration | Span, name: str, value: ParamValue, declared: Declaration) -> Iterator[Diagnostic]:
    if declared.type != "number" or not declared.range or isinstance(value, str | list):
        return
    low, high = declared.range
    if not low <= value <= high:
        shown = "{:.0%}" if 0 < high <= 1 else "{:g}"
        within = f"{shown.format(low)} to {shown.format(high)}"
        forgot_sign = high <= 1 and low <= value / 100 <= high
        advice = f"Write {value:g}%." if forgot_sign else f"Use a value from {within}, or widen its `range`."
        yield finding(where, f"`{name}` is {shown.format(value)}, outside its range of {within}.", advice)


def check(project: Project) -> Iterator[Diagnostic]:
    for profession in project.plan.professions.values():
        for name, declared in profession.params.items():
            yield from _outside(declared, name, declared.value, declared)
    for id, persona in project.plan.personas.items():
        declarations = project.plan.profession_of(id).params
        for name in section(project.document("persona", id), "params"):
            yield from _outside(name.span, name, persona.params[name], declarations[name])
