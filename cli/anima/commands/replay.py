"""anima replay"""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from anima import inputs, options
from anima.options import argument, option
from anima.render import terminal
from anima.render.summary import show_summary
from anima_engine.base import outputs
from anima_engine.base.units import format_duration
from anima_engine.journal.file import start_journal


def replay(
    file: Annotated[Path, argument("A file that `anima run --record` saved.")],
    as_json: options.JsonOption = False,
    journal: options.JournalOption = None,
    maps: options.MapsOption = None,
    content: Annotated[
        Path | None,
        option("DIR", "Replay with this content folder. Default: the content that was used for the recording."),
    ] = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Check that a character still acts as it did in a recording.

    It plays back what the server sent, and stops with an error at the first thing that the character does differently.
    """
    from anima_engine.plan_loader import checked_plan
    from anima_runtime.replay import Recording

    recording = Recording(file)
    header = recording.header
    if content or plan_file:
        plan = inputs.find_plan(content, plan_file)
    else:
        plan = checked_plan(header["plan"], f"The plan in {file}")
    start = recording.start
    if inputs.is_population(plan, start.name) != bool(start.roster):
        inputs.wrong_usage(f"`{start.name}` is another kind of thing in this content than it was in the recording.")
    terrain = inputs.terrain(maps, plan) if maps or header.get("maps") else None
    if header.get("maps") and not terrain:
        terminal.notice(
            "This was recorded with map files. Without the same --maps, the character may walk differently."
        )
    with ExitStack() as stack:
        write = None
        if journal:
            written = stack.enter_context(outputs.output(journal, outputs.SIMULATED_JOURNAL))
            write = start_journal(written, "replay", plan, start.name, start.seed).write
        summary, divergence = recording.replay(plan, terrain, write, inputs.why_in(journal))
    show_summary(summary, as_json)
    if divergence:
        terminal.notice(
            f"At {format_duration(divergence.t_ms)} {divergence.character} no longer does what was recorded. "
            "The replay ends.",
            f"  It sent then:    {' '.join(divergence.recorded)[:200] or 'nothing'}",
            f"  It would send:   {' '.join(divergence.replayed)[:200] or 'nothing'}",
        )
        raise typer.Exit(1)
