"""Compiles a population."""

from collections.abc import Mapping

from anima_engine.base.diagnostics import Report, Span
from anima_engine.base.json_type import Json
from anima_engine.compiler.kinds.days import check_routine, check_supplies, check_time_zone
from anima_engine.compiler.kinds.professions import given_params
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.source.nodes import Map, report_unsound
from anima_engine.plan import validation
from anima_engine.plan.behaviour import Profession


def compile_population(
    id: str,
    document: Map,
    personas: Mapping[str, Map],
    cast: Mapping[str, Profession],
    catalogue: Catalogue,
    report: Report,
) -> Json:
    """`cast` holds each persona's profession. What comes back is a sheet if no file has a mistake."""
    population: Json = catalogue.resolved("population", document)
    if id in personas:
        message = f"A persona is called `{id}` too."
        report.add(Span(document.span.file), "repeated-name", message, "Rename one of the two files.")
    for written, group in zip(document.get("members", ()), population.get("members", ()), strict=True):
        if profession := cast.get(group.get("persona")):
            for name, value in given_params(written, profession, f"`{group['persona']}`", catalogue, report).items():
                group["params"][name] = int(value) if isinstance(value, float) and value.is_integer() else value
            if "rule" not in catalogue.uncertain:
                check_routine(written, profession.rules, report)
    check_time_zone(document, report)
    _check_names(document, personas, report)
    if all("count" in group for group in population.get("members", ())) and "members" in document:
        report_unsound(validation.in_population(population), document, "past-limit", report)
    return population


def _check_names(document: Map, personas: Mapping[str, Map], report: Report) -> None:
    groups, named = document.get("members", ()), set[str]()
    for group in (each for each in groups if "name" in each):
        name = group["name"]
        if group.get("count", 1) != 1:
            report.add(name.span, "bad-value", "Only one member can have this name.", "Set `count: 1`.")
        elif name.lower() in named:
            report.add(name.span, "repeated-name", f"Another member is called {name}.", "Rename one of the two.")
        elif name.lower() in (each.lower() for each in document.get("retired", ())):
            report.add(name.span, "bad-value", f"{name} is listed under `retired` too.", "Remove one of the two.")
        named.add(name.lower())
    present = {each["persona"] for each in groups if each.get("persona") in personas}
    check_supplies(document, {*named, *present, *(personas[id].get("name", id) for id in present)}, report)
