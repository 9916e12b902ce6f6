"""anima run"""

import re
import time
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anima import inputs, options
from anima.render import terminal

if TYPE_CHECKING:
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
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="How long to play, in game time. Default: until you press Ctrl-C.")
    ] = None,
    speed: options.SpeedOption = 1,
    seed: options.SeedOption = 1,
    as_json: options.JsonOption = False,
    journal: options.JournalOption = None,
    record: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Save all that passes between the character and the server in this file, for `anima replay`.",
        ),
    ] = None,
    strict: options.StrictOption = False,
    maps: options.MapsOption = None,
    node: Annotated[
        str | None,
        typer.Option(
            metavar="I/N",
            help="Play only a part of a population, when several computers share it. For example, 2/5 plays the "
            "second of five parts.",
        ),
    ] = None,
    start: options.StartOption = None,
    player_limit: options.LimitOption = None,
    gold_a_day: options.GoldOption = None,
    store: options.StoreOption = None,
    log: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Save a population's events in this file, one line of JSON each. With - they are printed (to "
            "standard error).",
        ),
    ] = None,
    settings_file: options.SettingsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Play a character or a population on a server.

    If no server is given, with --host or in the settings file, Anima starts a practice shard on this computer and
    plays there.
    """
    import asyncio

    from anima.live.single import follow_alone, play_alone
    from anima.render.summary import alert_lines, problem_lines, show_summary
    from anima_engine.agent.program import Program
    from anima_engine.agent.state.shared_knowledge import SharedKnowledge
    from anima_engine.base.files import Log
    from anima_engine.game.calendar import beginning_now
    from anima_engine.journal.file import start_journal
    from anima_engine.journal.records import Journal
    from anima_engine.navigation.atlas import Atlas
    from anima_runtime.recording import Recorder
    from anima_runtime.session.agent_adapter import WireAgent

    if minutes is not None and not minutes > 0:
        inputs.wrong_usage("--minutes must be above 0, as in --minutes 60.")
    inputs.require_speed(speed)
    inputs.choose_server(settings_file)
    plan = inputs.find_plan(content, plan_file)
    is_population = inputs.is_population(plan, name)
    settings = inputs.operator_settings(
        settings_file,
        host=host,
        port=port,
        account=account,
        maps=maps,
        player_limit=player_limit,
        store=store,
        gold_a_day=gold_a_day,
    )
    if not settings.host and (port or account):
        inputs.wrong_usage(
            "Add --host with the server's address. For a practice shard, leave out --port and --account."
        )
    settings = inputs.with_credentials(settings) if settings.host else settings
    if settings.host and not settings.maps:
        terminal.notice(*_WITHOUT_MAPS)
    if is_population:
        inputs.only_for("one character", record=record)
    else:
        inputs.only_for("a population", node=node, player_limit=player_limit, log=log)
    if store and record:
        inputs.wrong_usage(
            "--record cannot be used with --store, because a replay starts without saved memories. Leave one "
            "of them out."
        )
    share, start_minute = _node(node), inputs.start_minute(start)
    folder = None if plan_file else inputs.content_folder(content, quietly=True)
    plan = _fitted(plan, name, folder, settings, minutes and max(60 * minutes, 5)) if settings.host else plan
    source = plan_file or folder or Path()
    if is_population:
        from anima.live.fleet import FleetRun, play

        fleet_run = FleetRun(plan, name, source, settings, share, start_minute, minutes, speed, seed, journal, log)
        show_summary(summary := play(fleet_run), as_json)
        raise typer.Exit(bool(summary["population"]["refusals"] or (strict and summary["problems"])))
    program, beginning = Program(plan), beginning_now(int(time.time()), start_minute)
    atlas = Atlas(program.game, plan.locations, inputs.terrain(settings.maps, plan))
    with ExitStack() as stack:
        writers: list[Journal] = []
        recorder = writer = knowledge = None
        if settings.store and not record:
            from anima.live.store import StoredCharacter, opened_store

            logins = [f"{settings.account}@{settings.host}:{settings.port}".lower()] if settings.host else []
            keys = dict.fromkeys([name, *logins], program.persona(name).name)
            writer = stack.enter_context(opened_store(settings.store, keys, settings))
            knowledge = SharedKnowledge(program.game, atlas.places, int(time.time()))
            writers.append(writer.record)
        if journal:
            writers.append(start_journal(stack.enter_context(Log(journal)), "live", plan, name, seed).write)
        if record:
            recorder = Recorder(
                stack.enter_context(Log(record)), plan, name, seed, bool(settings.maps), beginning, settings.gold_a_day
            )
        write = (lambda each: [write(each) for write in writers]) if writers else None
        wire_agent = WireAgent(program, name, atlas, seed, write, inputs.why_in(journal, name), knowledge=knowledge)
        wire_agent.keep_to(beginning, settings.gold_a_day)
        save = StoredCharacter(writer, name, knowledge, wire_agent).save if writer and knowledge else lambda: None
        wire_agent.tally.on_problem = lambda problem: terminal.notice(*problem_lines(problem))
        wire_agent.tally.on_alert = lambda alert: terminal.notice(*alert_lines(alert))
        # A recording holds one plan.
        follow = None if record else partial(follow_alone, wire_agent, knowledge, source, settings.maps)
        try:
            with suppress(KeyboardInterrupt):
                asyncio.run(play_alone(wire_agent, atlas, settings, recorder, speed, minutes, save, True, follow))
            save()
        finally:  # hours of play are worth summing up even if the last login was refused
            if wire_agent.tally.has_begun:
                show_summary(wire_agent.summary(), as_json)
    if not wire_agent.tally.has_begun:
        terminal.notice("The run ended before the character was in the world.")
    if not wire_agent.tally.has_begun or (strict and wire_agent.tally.problems):
        raise typer.Exit(1)


def _fitted(plan: "Plan", name: str, folder: Path | None, settings: "Settings", seconds: float | None) -> "Plan":
    from dataclasses import replace

    from anima.live.recognition import fitted
    from anima_engine.agent.program import Program
    from anima_engine.population import Population
    from anima_runtime.fleet.fleet import account_of
    from anima_runtime.settings import check_credential

    if name in plan.populations:
        settings = replace(settings, account=account_of(settings, Population(Program(plan), name).members[0]))
        check_credential(settings.account, "--account, with a member's name after it,")
    return fitted(plan, folder, settings, seconds)


def _node(written: str | None) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3})/([0-9]{1,3})", written or "1/1")
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        inputs.wrong_usage("Write --node as this node's number, from 1, and how many there are, as in --node 2/5.")
    return int(found[1]), int(found[2])
