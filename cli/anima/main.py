"""The `anima` command."""

import gc
import os
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from anima.render import terminal
from anima.render.progress import each_of
from anima.stopping import interrupt_on_request
from anima_engine import __version__
from anima_engine.base import progress
from anima_engine.base.diagnostics import AnimaError, own_fault
from anima_engine.base.files import explained

# Each is a module in commands/, with a function or a group of the same name. --help lists them in this order.
_WRITING = "studio", "guide", "init", "new", "lint", "explain"
_TRYING_OUT = "simulate", "why", "test", "diff", "analyze", "calibrate", "tune", "learn"
_PLAYING = "run", "status", "tell", "places"
_TOOLS = "import_", "find", "survey", "doctor", "probe", "replay", "shard", "lsp", "compile", "eval", "map"
_MODULES = {name.removesuffix("_"): name for name in (*_WRITING, *_TRYING_OUT, *_PLAYING, *_TOOLS)}
_SETTINGS = {"eval": {"ignore_unknown_options": True}}  # a condition may start with a minus sign


class _Commands(Mapping[str, Any]):
    """A command's module is imported only when that command is asked for."""

    def __getitem__(self, name: str) -> Any:
        declared = getattr(import_module(f"anima.commands.{_MODULES[name]}"), _MODULES[name])
        if isinstance(declared, typer.Typer):
            return get_command(declared)
        alone = typer.Typer(add_completion=False, rich_markup_mode=None)
        alone.command(name, context_settings=_SETTINGS.get(name))(declared)
        return get_command(alone)

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


class _Group(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        settings["commands"] = _Commands()
        super().__init__(**settings)

    def list_commands(self, ctx: object) -> list[str]:
        return list(self.commands)


app = typer.Typer(
    cls=_Group, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)


def _show_version(wanted: bool) -> None:
    if wanted:
        terminal.show(f"anima {__version__}")
        raise typer.Exit


@app.callback()
def anima(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Write Ultima Online characters in YAML files, try them out, and play them on a server.

    To get started, type `anima studio`. To read the manual, type `anima guide`. To learn about one command, put --help
    after it, as in `anima simulate --help`.
    """


def _cause(error: Exception) -> list[str]:
    if isinstance(error, OSError):
        return [f"Cannot {f'use {error.filename}' if error.filename else 'go on'}: {explained(error)}"]
    if isinstance(error, MemoryError):
        return ["This machine has run out of memory. Close other programs, or ask for less at a time."]
    return [own_fault(error), "Please report it, with what the same command prints when ANIMA_DEBUG=1 is set."]


def _collect_seldom() -> None:
    """A run makes many short-lived objects and hardly any cycles. What a command makes at its start mostly lasts, so
    the first collection waits longer still."""

    def after_the_first(phase: str, details: object) -> None:
        gc.set_threshold(50_000)
        gc.callbacks.remove(after_the_first)

    gc.set_threshold(400_000)
    gc.callbacks.append(after_the_first)


def main() -> None:
    terminal.prepare()
    interrupt_on_request()
    progress.track = each_of
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core, and need none
    _collect_seldom()
    try:
        app(prog_name="anima")
    except AnimaError as error:
        terminal.notice(*str(error).split("\n"))
        sys.exit(1)
    except Exception as error:
        if os.environ.get("ANIMA_DEBUG"):
            raise
        terminal.notice(*_cause(error))
        sys.exit(1)
    finally:
        terminal.finish()
        gc.freeze()  # nothing is gained by collecting on the way out
