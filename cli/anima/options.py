"""Options that several commands share, and how a command finds its plan."""

import json
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from anima import terminal
from anima_engine.diagnostics import ContentError, did_you_mean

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
    terminal.notice("There is no content folder here, so this uses the bundled world.")
    return BUNDLED_CONTENT


def compiled(content: Path | None) -> bytes:
    from anima_engine.compiler import compile_folder

    folder = content_folder(content)
    try:
        return compile_folder(folder)
    except ContentError as error:
        from anima_lint.formats import as_text
        from anima_lint.linting import with_paths

        terminal.notice(*as_text(with_paths(error.diagnostics, folder)))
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
