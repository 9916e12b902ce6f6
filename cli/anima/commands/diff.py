"""anima diff"""

from pathlib import Path
from typing import Annotated, Literal

import typer
from msgspec.structs import replace

from anima import inputs, options
from anima.options import argument, option
from anima.render import progress, terminal
from anima_engine.base.diagnostics import AnimaError, ContentError
from anima_engine.base.units import format_duration
from anima_engine.journal.summary_format import speed_of
from anima_engine.plan.format import decode
from anima_engine.plan.model import Plan

Format = Literal["text", "markdown", "json"]


def diff(
    old: Annotated[str, argument("The content before the change: a folder, or a git revision such as HEAD.")],
    new: Annotated[str, argument("The content after the change: a folder, or a git revision.")],
    persona: Annotated[list[str] | None, option("NAME", "Compare only this persona. Default: all of them.")] = None,
    hours: options.HoursOrDaysOption = None,
    days: options.DaysOption = None,
    seeds: Annotated[
        int,
        option(
            "N",
            "How many runs to compare, each with different luck. More runs take longer, but can detect "
            "smaller changes.",
        ),
    ] = 12,
    seed: Annotated[
        int, option("N", "The seed of the first run. A seed is a number that decides the luck of a run.")
    ] = 1,
    fast: options.FastOption = False,
    fault: options.FaultOption = None,
    format: Annotated[Format, option("", "How to print the result.")] = "text",
    strict: Annotated[bool, option("--strict", "End with an error if the change makes a character do worse.")] = False,
    content: Annotated[
        Path, option("DIR", "When you compare git revisions: the content folder inside the repository.")
    ] = Path("content"),
    cluster: options.ClusterOption = None,
    maps: options.MapsOption = None,
) -> None:
    """See whether a change made your characters better or worse.

    It simulates the content before and after the change with the same luck, and compares the results for each
    character.
    """
    from anima.render.diff import FORMATS
    from anima_simulator.batch.compare import compare
    from anima_simulator.batch.local import on_cluster

    end_ms = inputs.length_ms(hours, days)
    faults = inputs.faults(fault)
    chosen = inputs.seed_range(seed, seeds)
    plans = _plan_at(old, content), _plan_at(new, content)
    everyone = replace(plans[0], personas={**plans[0].personas, **plans[1].personas})
    for name in persona or ():
        inputs.require_persona(everyone, name)
    names = persona or sorted(everyone.personas)
    with on_cluster(cluster), progress.simulating("Comparing", fast):
        comparisons = list(
            compare(*plans, names, chosen, end_ms, {"faults": faults, "fast": fast}, inputs.maps_folder(maps))
        )
    method = "Nothing has changed that affects how a character behaves."
    if any(each.verdict != "no change" for each in comparisons):
        method = (
            f"Averages of {speed_of(fast)} runs of {format_duration(end_ms)}, on seeds {chosen[0]} to {chosen[-1]}. "
            "The interval is the range that the true change probably lies in. If it includes 0, the change may "
            "be just luck, and is called noise."
        )
    terminal.show(*FORMATS[format](comparisons, method))
    if strict and any("loss" in each.verdict for each in comparisons):
        raise typer.Exit(1)


def _plan_at(given: str, content: Path) -> Plan:
    from tempfile import TemporaryDirectory

    from anima.authoring.git import check_out
    from anima_engine.compiler import compile_folder

    if Path(given).is_dir():
        return inputs.find_plan(inputs.folder_holding(Path(given)), None)
    with TemporaryDirectory() as folder:
        if not check_out(given, content, Path(folder)):
            inputs.wrong_usage(f"`{given}` is neither a folder nor a git revision here. Try: anima diff HEAD content")
        try:
            plan = decode(compile_folder(Path(folder)))
        except ContentError as error:
            raise AnimaError(f"The content at {given} has mistakes, so it cannot be run:\n{error}") from None
    return plan
