"""Options that several commands share, and how a command finds its plan."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from anima import terminal
from anima_engine.diagnostics import AnimaError, ContentError, did_you_mean

if TYPE_CHECKING:
    from anima_engine.terrain.tiles import Terrain
    from anima_runtime.settings import Settings

ContentOption = Annotated[
    Path | None,
    typer.Option("--content", metavar="DIR", help="The content folder. Default: ./content, else the bundled world."),
]
PlanOption = Annotated[Path | None, typer.Option("--plan", metavar="FILE", help="A plan from `anima compile`.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")]
JournalOption = Annotated[
    Path | None,
    typer.Option("--journal", metavar="FILE", help="Write every decision and outcome as JSON Lines."),
]
NameArgument = Annotated[str, typer.Argument(help="The persona, by its file's name.")]
SeedOption = Annotated[int, typer.Option("--seed", metavar="N", help="What all chance is drawn from.")]
StrictOption = Annotated[bool, typer.Option("--strict", help="Fail if the run has problems.")]
MapsOption = Annotated[
    Path | None, typer.Option("--maps", metavar="DIR", help="The client's map files. Default: sketched ground.")
]
SpeedOption = Annotated[float, typer.Option("--speed", metavar="N", help="For practice: game seconds to a real one.")]
HostOption = Annotated[str | None, typer.Option("--host", metavar="H", help="The server's address.")]
PortOption = Annotated[int | None, typer.Option("--port", metavar="P", help="Its port. Default: 2593.")]
AccountOption = Annotated[
    str | None, typer.Option("--account", metavar="A", help="The password is ANIMA_PASSWORD, or is asked for.")
]
SettingsOption = Annotated[
    Path | None, typer.Option("--settings", metavar="FILE", help="The operator's settings. Default: ./anima.toml.")
]
_FASTEST = 1_000


def wrong_usage(message: str) -> NoReturn:
    terminal.notice(message)
    raise typer.Exit(2)


def content_folder(given: Path | None) -> Path:
    from anima_engine.files import BUNDLED_CONTENT

    if given is not None:
        if not given.is_dir():
            wrong_usage(f"{given} is not a folder. Name the folder that holds personas/, rules/ and so on.")
        return given
    if Path("content").is_dir():
        return Path("content")
    if Path("personas").is_dir():
        wrong_usage("This looks like the inside of a content folder. Go up one folder, or add `--content .`")
    terminal.notice("There is no content folder here, so this uses the bundled world.")
    return BUNDLED_CONTENT


def compiled(content: Path | None) -> bytes:
    from anima_engine.compiler import compile_folder

    folder = content_folder(content)
    try:
        return compile_folder(folder)
    except ContentError:
        from anima_lint.formats import as_text
        from anima_lint.linting import lint_folder

        terminal.notice(*as_text(lint_folder(folder)))
        raise typer.Exit(1) from None


def find_plan(content: Path | None, plan_file: Path | None) -> dict[str, Any]:
    if plan_file is None:
        plan: dict[str, Any] = json.loads(compiled(content))
        return plan
    if content is not None:
        wrong_usage("Give either --content or --plan, not both.")
    from anima_engine.plan.loading import read_plan

    return read_plan(plan_file)


def require_persona(plan: dict[str, Any], name: str) -> None:
    if name not in plan["personas"]:
        advice = did_you_mean(name, plan["personas"], "A persona is named after its file in personas/.")
        wrong_usage(f"There is no persona called `{name}`. {advice}")


def require_speed(speed: float) -> None:
    if not 0 < speed <= _FASTEST:
        wrong_usage(f"--speed must be above 0 and at most {_FASTEST}, as in --speed 10.")


def terrain(maps: Path | str | None, plan: dict[str, Any]) -> "Terrain | None":
    if not maps:
        return None
    from anima_engine.terrain.map_files import MapFiles

    return MapFiles(Path(maps), plan["game"]["server"]["facet"])


def operator_settings(file: Path | None, **flags: Any) -> "Settings":
    from anima_runtime.settings import load_settings

    try:
        return load_settings(file, **flags)
    except AnimaError as error:
        wrong_usage(str(error))


def with_credentials(settings: "Settings") -> "Settings":
    from dataclasses import replace
    from getpass import getpass

    from anima_runtime.settings import check_credential

    if not settings.account:
        wrong_usage("Name the account with --account, with ANIMA_ACCOUNT, or in anima.toml.")
    password = settings.password
    if not password and sys.stdin.isatty():
        password = getpass(f"Password for {settings.account}: ")
        check_credential(password, "The password")
    if not password:
        wrong_usage("There is no password. Set ANIMA_PASSWORD, or run this in a terminal and type it when asked.")
    return replace(settings, password=password)
