"""Compiles a population."""

from zoneinfo import ZoneInfo, available_timezones

from anima_engine.base.diagnostics import Mistake, Report, Span, closest, did_you_mean
from anima_engine.base.json_type import Json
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
    try:
        ZoneInfo(population["time_zone"])
    except (KeyError, OSError, ValueError):
        zone = population["time_zone"]
        lowered = {each.lower(): each for each in available_timezones()}
        guess = lowered.get(closest(zone, lowered) or "")
        advice = f"Did you mean `{guess}`?" if guess else "Write one such as Europe/London or UTC."
        report.add(
            document.spans.get("time_zone", document.span), "unknown-name", f"There is no time zone `{zone}`.", advice
        )
    if all("count" in group for group in population.get("members", ())) and "members" in document:
        for unsound in validation.in_population(population):
            report.add(span_at(document, unsound.path), "past-limit", unsound.message, unsound.help)
    return population
