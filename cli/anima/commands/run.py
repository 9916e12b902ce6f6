"""anima run"""

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anima import inputs, options
from anima.options import option
from anima.render import terminal
from anima.render.summary import show_summary
from anima.stopping import signalled
from anima_engine.base import outputs

if TYPE_CHECKING:
    from anima.live.admission import Request
    from anima_engine.plan.model import Plan
    from anima_runtime.settings import Settings


_WITHOUT_MAPS = (
    "There are no map files, so characters have only a rough sketch of the land. They will find each wall by walking",
    "into it, cannot use stairs, and will aim at rock, trees and water that are not there. On a practice shard that is",
    "fine. For a real server, add --maps with the folder of an Ultima Online client, or set `maps` in anima.toml.",
)


def run(
    name: options.NameArgument,
    host: options.HostOption = None,
    port: options.PortOption = None,
    account: options.AccountOption = None,
    practice: Annotated[
        bool, option("--practice", "Rehearse on a practice shard, whatever server the settings name.")
    ] = False,
    population: Annotated[
        str | None, option("NAME", "Play only one member of this population. NAME is then its name.")
    ] = None,
    minutes: Annotated[
        float | None, option("M", "How long to play, in game time. Default: until you press Ctrl-C.")
    ] = None,
    speed: options.SpeedOption = 1,
    seed: options.SeedOption = 1,
    as_json: options.JsonOption = False,
    journal: options.JournalOption = None,
    record: Annotated[
        Path | None,
        option("FILE", "Save all that passes between the characters and the server in this file, for `anima replay`."),
    ] = None,
    strict: options.StrictOption = False,
    maps: options.MapsOption = None,
    node: Annotated[
        str | None,
        option(
            "I/N",
            "Play only a part of a population, when several computers share it. For example, 2/5 plays the "
            "second of five parts.",
        ),
    ] = None,
    start: options.StartOption = None,
    player_limit: options.LimitOption = None,
    gold_a_day: options.GoldOption = None,
    store: options.StoreOption = None,
    moved: Annotated[
        bool, option("--moved", "The shard has a new address. The store goes with it from now on.")
    ] = False,
    log: Annotated[
        Path | None,
        option(
            "FILE",
            "Save a population's events in this file, one line of JSON each. With - they are printed (to "
            "standard error).",
        ),
    ] = None,
    settings_file: options.SettingsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Play a character or a population on a server.

    With --practice, or if no server is given with --host or in the settings file, Anima starts a practice shard on this
    computer and plays there.
    """
    from dataclasses import replace

    from anima.live import admission
    from anima_runtime.fleet.pulse import pulse

    if minutes is not None and not minutes > 0:
        inputs.wrong_usage("--minutes must be above 0, as in --minutes 60.")
    inputs.require_speed(speed)
    inputs.choose_server(settings_file)
    plan = inputs.find_plan(content, plan_file)
    if population:
        inputs.require_population(plan, population)
        inputs.only_for("a whole population", node=node)
    elif not inputs.is_population(plan, name):
        inputs.only_for("a population", node=node, player_limit=player_limit, log=log)
    limits = {"player_limit": player_limit, "gold_a_day": gold_a_day}
    settings = inputs.operator_settings(
        settings_file, host=host, port=port, account=account, maps=maps, store=store, **limits
    )
    names_from = settings.store or inputs.DEFAULT_STORE
    _check_files(names_from, journal, record, None if str(log) == "-" else log)
    if practice:
        settings = replace(settings, host="", store=settings.store if store else "")
    else:
        settings = _for_the_server(settings, bool(port or account))
    source = plan_file or inputs.content_folder(content, quietly=True)
    request = admission.Request(
        name=population or name,
        settings=settings,
        source=source,
        minutes=minutes,
        speed=speed,
        seed=seed,
        start_minute=inputs.start_minute(start),
        journal=journal,
        record=record,
        log=log,
        node=_node(node),
        only=name if population else "",
        has_moved=moved,
        names_from=names_from,
    )
    with pulse(signalled.is_set):
        has_failed = _play(request, plan, as_json, strict)
    raise typer.Exit(has_failed)


def _play(request: "Request", plan: "Plan", as_json: bool, strict: bool) -> bool:
    """Whether it counts as a failure."""
    from anima.live import admission

    admitted, show = admission.admit(request, plan), partial(show_summary, as_json=as_json)
    if admitted.population:
        from anima.live import fleet

        summary = fleet.play(request, admitted, admitted.population, show)
        return bool(summary["population"]["refusals"] or (strict and summary["problems"]))
    from anima.live import single

    tally = single.play(request, admitted, show)
    if not tally.has_begun:
        terminal.notice("The run ended before the character was in the world.")
    return not tally.has_begun or bool(strict and tally.problems)


def _check_files(store: str, journal: Path | None, record: Path | None, log: Path | None) -> None:
    outputs.check_apart(store=store, journal=journal, record=record, log=log)
    for path, kind in ((journal, outputs.LIVE_JOURNAL), (record, outputs.RECORDING), (log, outputs.EVENT_LOG)):
        if path:
            outputs.check(path, kind)


def _for_the_server(settings: "Settings", names_a_login: bool) -> "Settings":
    from anima_runtime.settings import DEFAULT_FILE

    if settings.host:
        settings = inputs.with_credentials(settings)
        if not settings.maps:
            terminal.notice(*_WITHOUT_MAPS)
        return settings
    if names_a_login:
        inputs.wrong_usage("Add --host with the server's address. For a practice shard, add --practice.")
    terminal.notice("No host is named, so this is practice.")
    if Path(f"{DEFAULT_FILE}.txt").exists():  # as Notepad saves it
        terminal.notice(f"If {DEFAULT_FILE}.txt holds your settings, rename it to {DEFAULT_FILE}.")
    return settings


def _node(written: str | None) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3})/([0-9]{1,3})", written or "1/1")
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        inputs.wrong_usage("Write --node as this node's number, from 1, and how many there are, as in --node 2/5.")
    return int(found[1]), int(found[2])
