"""anima survey"""

from pathlib import Path
from typing import Annotated

import typer

from anima import inputs, options
from anima.render import terminal
from anima_engine.base.words import counted


def survey(
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="DIR",
            help="Where to save the locations: a content folder, or a folder inside its locations/.",
        ),
    ],
    maps: options.MapsOption = None,
    near: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PLACE",
            help="Where to search around: a place, or a position written as X,Y. Default: the bank of each town.",
        ),
    ] = None,
    within: Annotated[
        int, typer.Option(metavar="N", min=10, max=2_000, help="How many tiles to search on every side.")
    ] = 400,
    most: Annotated[
        int, typer.Option(metavar="N", min=1, max=500, help="How many places of each kind to keep for each town.")
    ] = 5,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Find places to work in the game's map files.

    It looks for mines, woods, shores and forges, and saves them as location files.
    """
    from collections import Counter

    from anima.authoring.scaffold import write_new
    from anima.authoring.survey_files import as_yaml, surveyed_files
    from anima_engine.game.index import Game
    from anima_engine.navigation.atlas import Atlas

    plan = inputs.find_plan(content, plan_file)
    terrain = inputs.terrain(maps, plan)
    if terrain is None:
        inputs.wrong_usage("A survey needs the client's map files. Add --maps DIR, or set `maps` in anima.toml.")
    atlas = Atlas(Game(plan.game), plan.locations, terrain)
    banks = sorted(each for each in atlas.places.values() if plan.game.banking.vendor in each.vendors)
    towns = {each.town or each.id: each for each in reversed(banks)}
    origins = [inputs.place_named(atlas, each) for each in near] if near else sorted(towns.values())
    if not origins:
        inputs.wrong_usage("No location has a banker, so there is no town to start from. Add --near X,Y.")
    folder = output if "locations" in output.resolve().parts else output / "locations/survey"
    found = dict(surveyed_files(atlas, list(origins), within, most))
    new = {name: as_yaml(each) for name, each in found.items() if not (folder / name).exists()}
    write_new(folder, new)
    for town in sorted({name.partition("/")[0] for name in found}):
        kinds = Counter(
            each.get("tags", ["workshop"])[0] for name, each in found.items() if name.startswith(f"{town}/")
        )
        terminal.show(f"{town}: {', '.join(counted(count, kind) for kind, count in kinds.items())}")
    kept = f" {len(found) - len(new)} were there already, and were left as they are." if len(new) < len(found) else ""
    terminal.notice(f"Wrote {len(new)} locations to {folder}.{kept}")
