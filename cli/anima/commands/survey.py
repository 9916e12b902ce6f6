"""anima survey"""

from collections import Counter
from pathlib import Path
from typing import Annotated

from anima import inputs, options
from anima.options import option
from anima.render import terminal
from anima_engine.base.words import counted


def survey(
    output: Annotated[
        Path,
        option("--output -o DIR", "Where to save the locations: a content folder, or a folder inside its locations/."),
    ],
    maps: options.MapsOption = None,
    near: Annotated[
        list[str] | None,
        option(
            "PLACE", "Where to search around: a place, or a position written as X,Y. Default: the bank of each town."
        ),
    ] = None,
    within: Annotated[int, option("N", "How many tiles to search on every side.", min=10, max=2_000)] = 400,
    most: Annotated[int, option("N", "How many places of each kind to keep for each town.", min=1, max=500)] = 5,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Find places to work in the game's map files.

    It looks for mines, woods, shores and forges, and saves them as location files.
    """
    from anima.authoring.scaffold import write_new
    from anima.authoring.survey_files import as_yaml, surveyed_files

    plan = inputs.find_plan(content, plan_file)
    if not inputs.maps_folder(maps):
        inputs.wrong_usage("A survey needs the client's map files. Add --maps DIR, or set `maps` in anima.toml.")
    atlas = inputs.atlas(plan, maps)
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
        in_town = (each for name, each in found.items() if name.startswith(f"{town}/"))
        kinds = Counter(each.get("tags", ["workshop"])[0] for each in in_town)
        terminal.show(f"{town}: {', '.join(counted(count, kind) for kind, count in kinds.items())}")
    kept = f" {len(found) - len(new)} were there already, and were left as they are." if len(new) < len(found) else ""
    terminal.notice(f"Wrote {len(new)} locations to {folder}.{kept}")
