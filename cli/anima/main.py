"""The `anima` command."""

import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from anima.commands.map import map_commands
from anima.render import terminal
from anima.render.progress import each_of
from anima.stopping import interrupt_on_request
from anima_engine import __version__
from anima_engine.base import progress
from anima_engine.base.diagnostics import AnimaError, own_fault
from anima_engine.base.files import explained

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
# Each is a module in commands/, with a function of the same name. --help lists them in this order.
_WRITING = "studio", "guide", "init", "new", "lint", "explain"
_TRYING_OUT = "simulate", "why", "test", "diff", "analyze", "calibrate", "tune", "learn"
_PLAYING = "run", "status", "tell", "places"
_TOOLS = "import_", "find", "survey", "doctor", "probe", "replay", "shard", "lsp", "compile", "eval"
_SETTINGS = {"eval": {"ignore_unknown_options": True}}  # a condition may start with a minus sign
for name in (*_WRITING, *_TRYING_OUT, *_PLAYING, *_TOOLS):
    command = getattr(import_module(f"anima.commands.{name}"), name)
    app.command(name.removesuffix("_"), context_settings=_SETTINGS.get(name))(command)
app.add_typer(map_commands, name="map")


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


def main() -> None:
    terminal.prepare()
    interrupt_on_request()
    progress.track = each_of
    gc.set_threshold(50_000)  # a run makes many short-lived objects and hardly any cycles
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
