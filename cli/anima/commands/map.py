"""anima map"""

from pathlib import Path
from typing import Annotated

import typer

from anima import options
from anima.render import terminal

map_commands = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Work with map files.")


@map_commands.command()
def export(
    folder: Annotated[Path, typer.Argument(help="An empty folder. The files take about 200 MB.")],
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Write the simulator's ground as client map files, with a list of its fixtures and vendors."""
    from anima_engine.terrain.mapfiles.export import export_maps

    names = export_maps(options.find_plan(content, plan_file), folder)
    terminal.notice(f"Wrote to {folder}: {', '.join(names)}.")
