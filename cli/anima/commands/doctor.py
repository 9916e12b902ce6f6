"""anima doctor"""

import asyncio
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anima import inputs, options
from anima.options import argument, option
from anima.render import terminal
from anima.stopping import until_stopped
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.plan.model import Plan
from anima_runtime.doctor import FINE, UNCHECKED, WRONG, Finding

if TYPE_CHECKING:
    from anima_engine.population import Member
    from anima_engine.terrain.tiles import Terrain
    from anima_runtime.settings import Settings


def doctor(
    name: Annotated[
        str | None, argument("The persona or population to check for. Default: the one that has `default: true`.")
    ] = None,
    host: options.HostOption = None,
    port: options.PortOption = None,
    account: options.AccountOption = None,
    enter: Annotated[bool, option("", "Also log the character in. If it is playing already, that logs it out.")] = True,
    minutes: Annotated[
        float, option("M", "How long the character may walk about to check the world. With 0, it does not walk.", min=0)
    ] = 10,
    speed: options.SpeedOption = 1,
    maps: options.MapsOption = None,
    settings_file: options.SettingsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Check that everything is ready for playing on a server.

    It checks the connection, the login, the map files, the server's messages, and the places and vendors that a
    character needs.
    """
    from anima_engine.agent.program import Program
    from anima_engine.navigation.atlas import Atlas
    from anima_runtime.doctor.live_checks import check_server
    from anima_runtime.doctor.map_checks import check_guards, check_places, check_wording

    inputs.choose_server(settings_file)
    plan = inputs.find_plan(content, plan_file)
    name = name or inputs.default_persona(plan)
    is_population = inputs.is_population(plan, name)
    inputs.require_speed(speed)
    settings = inputs.operator_settings(settings_file, host=host, port=port, account=account, maps=maps)
    settings = inputs.with_credentials(settings) if settings.host else settings
    verdicts, folder = [], None if plan_file else inputs.content_folder(content, quietly=True)

    def report(*findings: Finding) -> None:
        for subject, verdict, text in findings:
            verdicts.append(verdict)
            heading = f"{verdict:9}{subject:14}"
            terminal.show(*textwrap.wrap(text, 79, initial_indent=heading, subsequent_indent=" " * 23))

    member, has_played = _member_to_try(plan, name, settings) if is_population else (None, False)
    if member:
        settings, enter = replace(settings, account=member.entry.account), False
    called = member.entry.name if member else plan.personas[name].name
    about_the_server, may_log_in = [] if has_played else list(_refused_names(plan, called, settings)), False
    if settings.host and not about_the_server:
        plan, about_the_server, may_log_in = _recognised(plan, folder, settings, called if has_played else "")
    program = Program(plan)
    persona = member.persona if member else program.persona(name)
    try:
        terrain = inputs.terrain(settings.maps, plan)
    except AnimaError as error:
        terrain = None
        report(Finding("Map files", WRONG, str(error)))
    if terrain:
        report(Finding("Map files", FINE, f"{terrain.width} by {terrain.height} tiles."))
        report(*check_wording(program.game, Path(settings.maps)))
        report(*check_guards(program.game, terrain))
    elif not settings.maps:
        words = "No map files were given, so characters find walls only by bumping into them. Add --maps."
        report(Finding("Map files", UNCHECKED, words))
    atlas = Atlas(program.game, plan.locations, terrain)
    report(*check_places(atlas, persona))

    async def visit() -> bool:
        """Whether the character can get in."""
        can_enter = True
        async for finding in check_server(settings, program, persona, atlas, enter):
            report(finding)
            can_enter &= finding.verdict != WRONG or finding.subject == "Messages"
        return can_enter

    report(*about_the_server)
    if not settings.host:
        report(Finding("Server", UNCHECKED, "No server was given. Add --host and --account."))
    else:
        hindrances = {
            "the character cannot get in": not (may_log_in and asyncio.run(visit())),
            "the map files cannot be read": settings.maps and not terrain,
            "a population is checked from outside the world": is_population,
            "of --no-enter": not enter,
            "--minutes is 0": not minutes,
            "that needs a content folder, and not --plan": plan_file,
        }
        if hindrance := next((words for words, holds in hindrances.items() if holds), ""):
            report(Finding("World", UNCHECKED, f"Nobody walked round to look, because {hindrance}."))
        else:
            report(*_inspect(inputs.content_folder(content), name, terrain, settings, speed, minutes))
    if WRONG in verdicts:
        raise typer.Exit(1)


def _member_to_try(plan: Plan, id: str, settings: "Settings") -> tuple["Member", bool]:
    """One who has played, if any has, and whether it has. No member uses the account that theirs are named after."""
    from anima_engine.agent.program import Program
    from anima_engine.population import Population
    from anima_runtime.store.contents import Server

    contents = inputs.glance_at(settings.store or inputs.DEFAULT_STORE)
    is_its_store = not contents.owner or contents.owner.address == Server.named_in(settings, False).address
    roster = contents.roster_for(plan, id, settings.account) if is_its_store else []
    members = Population(Program(plan), id, roster, settings.account).members
    played = {key for key, memory in contents.memories.items() if is_its_store and not memory.get("is_new")}
    member = next((each for each in members if each.entry.key in played), members[0])
    return member, member.entry.key in played


def _refused_names(plan: Plan, name: str, settings: "Settings") -> Iterable[Finding]:
    from anima_engine.game.index import Game
    from anima_runtime.session.character_creation import refuse_early

    try:
        refuse_early(Game(plan.game), name, settings)
    except AnimaError as refusal:
        yield Finding("Names", WRONG, str(refusal))


def _recognised(
    plan: Plan, folder: Path | None, settings: "Settings", expected: str
) -> tuple[Plan, list[Finding], bool]:
    """The plan for this server, what was found, and whether the login works. The `expected` character has played."""
    from anima.live.server_detection import USUAL, plan_for, recognise
    from anima_runtime.session.connection import Lost

    answers = Finding("Server", FINE, f"{settings.host}:{settings.port} answers.")
    try:
        found = recognise(settings, folder or BUNDLED_CONTENT)
    except Lost as lost:
        advice = "Check the host and port, and that it is running."
        return plan, [Finding("Server", WRONG, f"{str(lost)[0].upper()}{str(lost)[1:]}. {advice}")], False
    except AnimaError as refusal:
        return plan, [answers, Finding("Login", WRONG, str(refusal))], False
    plan = plan_for(found, plan, folder)
    used = plan.game.server.profile or str(USUAL)
    if found.differs_from(used):
        advice = f"Change `server` to `{found.profile}` where you set it: in anima.toml, or the content's anima.yaml."
        profile = Finding("Profile", WRONG, f"{found} Anima is set up for `{used}`. {advice}")
    elif found.server:
        profile = Finding("Profile", FINE, f"{found} The profile `{used}` is used.")
    else:
        doubt = "That is right for Anima's practice shard, and may work if a shard only has other starting cities. "
        doubt += "It will not work for Sphere or POL, whose messages, tools and items differ."
        profile = Finding("Profile", UNCHECKED, f"{found} The profile `{used}` is used. {doubt}")
    return plan, [answers, _login(settings.account, found.names, expected), profile], True


def _login(account: str, names: Sequence[str], expected: str) -> Finding:
    """Many servers make an account at its first login, with whatever password they are given."""
    accepted = f"The account {account} is accepted."
    doubt = (
        "" if any(names) else " It is empty, so the server may have made it just now, with the password that you gave."
    )
    if expected and expected.lower() not in map(str.lower, names):
        loss = f"{expected} has played on it, and is gone: the server's world may have been wiped."
        return Finding("Login", WRONG, f"{accepted} But {loss}{doubt}")
    if doubt:
        return Finding(
            "Login", UNCHECKED, f"{accepted}{doubt} That does not show that it is your other accounts' password."
        )
    return Finding("Login", FINE, accepted)


def _inspect(
    folder: Path, name: str, terrain: "Terrain | None", settings: "Settings", speed: float, minutes: float
) -> Iterable[Finding]:
    from anima.authoring.edit import Draft
    from anima.authoring.place_check import Inspection, stops_of
    from anima.authoring.stand_in import agent_of
    from anima.live.single import play_alone

    draft = Draft(folder)
    if not (stops := stops_of(draft.plan, name, terrain)):
        return ()
    terminal.notice(f"Walking to {len(stops)} places to look. Ctrl-C ends it early.")
    inspection = Inspection(draft, name, stops)
    wire_agent = agent_of(inspection.plan, terrain, lambda record: inspection.note(agent, record))
    agent = wire_agent.agent
    with suppress(KeyboardInterrupt):
        until_stopped(play_alone(wire_agent, settings, speed, minutes, partial(inspection.look, agent.context)))
    return inspection.findings()
