"""anima map"""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from anima import inputs, options
from anima.options import argument, option
from anima.render import terminal
from anima_engine.base import outputs
from anima_engine.base.geometry import FACET_STRIDE

map = typer.Typer(
    name="map",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Draw the map, or save it as map files.",
)


@map.command()
def export(
    folder: Annotated[Path, argument("An empty folder to put the files in. They take about 200 MB.")],
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Save the simulator's world as map files for the game.

    It also writes a list of the vendors, and of fixtures such as forges, for a server to place.
    """
    from anima_engine.terrain.mapfiles.export import export_maps

    names = export_maps(inputs.find_plan(content, plan_file), folder)
    terminal.notice(f"Wrote to {folder}: {', '.join(names)}.")


@map.command()
def show(
    spots: Annotated[
        list[str],
        argument(
            "A place, or a position written as X,Y. Give two or more to draw the route between them.",
            metavar="PLACE...",
        ),
    ],
    output: Annotated[Path, option("--output -o FILE", "The file to save the picture in.")] = Path("map.png"),
    around: Annotated[int, option("N", "How many tiles to show on every side.", min=1, max=7_168)] = 120,
    persona: Annotated[
        str | None, option("NAME", "Plan the route for this persona, using only the ways of travelling that it allows.")
    ] = None,
    maps: options.MapsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Draw a picture of the map, with places and a route."""
    from anima.render.map_picture import lines_of, map_png
    from anima_engine.navigation.place_faults import standpoint

    plan = inputs.find_plan(content, plan_file)
    if persona:
        inputs.require_persona(plan, persona)
    atlas = inputs.atlas(plan, maps)
    router = atlas.router(frozenset((persona and plan.personas[persona].never_travels_by) or ()))
    places, complete = [inputs.place_named(atlas, each) for each in spots], True
    lines: list[list[tuple[int, int]]] = []
    for here, there in pairwise(places):
        start = standpoint(atlas, here)
        legs = start and router.journey(start, atlas.goal_of(there))
        if start is None or legs is None:
            terminal.show(f"There is no way from {here.id} to {there.id}.")
            complete = False
        else:
            lines += lines_of(start, legs)
            links = "".join(f", by the {leg.hop.kind} `{leg.hop.link}`" for leg in legs if leg.hop)
            terminal.show(f"From {here.id} to {there.id}: {sum(len(leg.steps) for leg in legs):,} steps{links}.")
    tiles = [*((each.x, each.y) for each in places), *(tile for line in lines for tile in line)]
    xs, ys = zip(*(tile for tile in tiles if tile[0] // FACET_STRIDE == places[0].x // FACET_STRIDE), strict=True)
    shift = places[0].x - places[0].x % FACET_STRIDE
    west, east = max(min(xs) - around, shift), min(max(xs) + around, shift + 7_167)
    north, south = max(min(ys) - around, 0), min(max(ys) + around, 4_095)
    outputs.save(output, outputs.MAP_PICTURE, map_png(atlas, (west, north, east, south), lines))
    terminal.notice(f"Wrote {output}.")
    if not complete:
        raise typer.Exit(1)
