"""Compiles a population."""

from anima_engine.base.diagnostics import Mistake, Report, Span, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.compiler.kinds.days import check_routine, check_supplies, check_time_zone
from anima_engine.compiler.name_table import Catalogue
from anima_engine.compiler.params_and_memory import typed_value
from anima_engine.compiler.source.nodes import Map, section, span_at
from anima_engine.plan import validation


def compile_population(id: str, document: Map, plan: Json, catalogue: Catalogue, report: Report) -> Json:
    population: Json = catalogue.resolved("population", document)
    if id in plan["personas"]:
        report.add(
            Span(document.span.file),
            "repeated-name",
            f"A persona is called `{id}` too.",
            "Rename one of the two files.",
        )
    for written, group in zip(document.get("members", ()), population.get("members", ()), strict=True):
        profession = plan["professions"].get(plan["personas"].get(group.get("persona"), {}).get("profession"))
        for name, value in section(written, "params").items() if profession else ():
            with report.catching():
                if name not in profession["params"]:
                    if "params" in catalogue.uncertain:
                        continue
                    message = f"`{group['persona']}` has no param called `{name}`."
                    raise Mistake(name.span, "unknown-name", message, did_you_mean(name, profession["params"]))
                typed = typed_value(value, written["params"].spans[name], profession["params"][name]["type"], catalogue)
                group["params"][name] = int(typed) if isinstance(typed, float) and typed.is_integer() else typed
        if profession and "rule" not in catalogue.uncertain:
            check_routine(written, profession["rules"], report)
    check_time_zone(document, report)
    _check_names(document, plan, report)
    if all("count" in group for group in population.get("members", ())) and "members" in document:
        for unsound in validation.in_population(population):
            report.add(span_at(document, unsound.path), "past-limit", unsound.message, unsound.help)
    return population


def _check_names(document: Map, plan: Json, report: Report) -> None:
    groups, named = document.get("members", ()), set[str]()
    for group in (each for each in groups if "name" in each):
        name = group["name"]
        if group.get("count", 1) != 1:
            report.add(name.span, "bad-value", "Only one member can have this name.", "Set `count: 1`.")
        elif name.lower() in named:
            report.add(name.span, "repeated-name", f"Another member is called {name}.", "Rename one of the two.")
        named.add(name.lower())
    personas = {each["persona"] for each in groups if each.get("persona") in plan["personas"]}
    check_supplies(document, {*named, *personas, *(plan["personas"][id].get("name", id) for id in personas)}, report)
