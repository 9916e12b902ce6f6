"""anima doctor"""

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from anima import options
from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError


def doctor(
    name: Annotated[str | None, typer.Argument(help="The persona to check for. Default: the `default` one.")] = None,
    host: options.HostOption = None,
    port: options.PortOption = None,
    account: options.AccountOption = None,
    enter: Annotated[bool, typer.Option(help="Enter the world briefly. This logs out a running character.")] = True,
    maps: options.MapsOption = None,
    settings_file: options.SettingsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Check the server, the login, the map files, and the plan's messages and places."""
    import asyncio

    from anima_engine.agent.program import Program
    from anima_engine.navigation.atlas import Atlas
    from anima_runtime.doctor import FINE, UNCHECKED, WRONG, Finding
    from anima_runtime.doctor.live_checks import check_server
    from anima_runtime.doctor.message_checks import check_wording
    from anima_runtime.doctor.place_checks import check_places

    plan = options.find_plan(content, plan_file)
    name = name or options.default_persona(plan)
    options.require_persona(plan, name)
    settings = options.operator_settings(settings_file, host=host, port=port, account=account, maps=maps)
    settings = options.with_credentials(settings) if settings.host else settings
    program, verdicts = Program(plan), []
    persona = program.persona(name)

    def report(*findings: Finding) -> None:
        for subject, verdict, text in findings:
            verdicts.append(verdict)
            terminal.show(
                *textwrap.wrap(text, 79, initial_indent=f"{verdict:9}{subject:14}", subsequent_indent=" " * 23)
            )

    try:
        terrain = options.terrain(settings.maps, plan)
    except AnimaError as error:
        terrain = None
        report(Finding("Map files", WRONG, str(error)))
    if terrain:
        report(Finding("Map files", FINE, f"{terrain.width} by {terrain.height} tiles."))
        report(*check_wording(program.game, Path(settings.maps)))
    elif not settings.maps:
        report(Finding("Map files", UNCHECKED, "None are named, so walls are learnt by bumping into them. Add --maps."))
    atlas = Atlas(program.game, plan.locations, terrain)
    report(*check_places(atlas, persona))

    async def visit() -> None:
        async for finding in check_server(settings, program, persona, atlas, enter):
            report(finding)

    if settings.host:
        asyncio.run(visit())
    else:
        report(Finding("Server", UNCHECKED, "None is named. Add --host and --account."))
    if WRONG in verdicts:
        raise typer.Exit(1)
