"""anima places"""

import time
from pathlib import Path
from typing import Annotated

from anima import inputs, options
from anima.options import option
from anima.render import terminal
from anima.render.summary import table
from anima_engine.base.units import format_duration


def places(
    export: Annotated[
        Path | None, option("DIR", "Save the discoveries as location files in this content folder.")
    ] = None,
    as_json: options.JsonOption = False,
    store: options.StoreOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """List what characters have discovered about places."""
    from anima.authoring.export_places import location_files
    from anima.authoring.scaffold import write_new

    findings, now_s = sorted(inputs.open_store(store).findings()), int(time.time())
    if export:
        files = location_files(inputs.find_plan(content, plan_file), findings, now_s)
        kept = [name for name in files if any((export / "locations").rglob(Path(name).name))]
        write_new(export, {name: text for name, text in files.items() if name not in kept})
        terminal.notice(*(f"Kept your own {Path(name).name}, which `anima places` shows to be wrong." for name in kept))
        terminal.show(*[f"Wrote {export / name}" for name in files if name not in kept] if files else ["Nothing new."])
        return
    rows = [
        {**each._asdict(), "confidence": round(each.confidence_at(now_s), 2), "age_s": max(now_s - each.seen_s, 0)}
        for each in findings
        if each.confidence
    ]
    if as_json:
        terminal.show(*terminal.json_lines(rows))
        return
    cells = []
    for row in rows:
        figures = f"{row['x']},{row['y']}", f"{row['confidence']:.0%}", format_duration(1000 * row["age_s"])
        cells.append((row["kind"], *figures, f"{row['what']} {row['place']}"))
    heading = "Finding", "at", "confidence", "age", ""
    terminal.show(*table(heading, cells) if cells else ["Nothing has been found yet."])
