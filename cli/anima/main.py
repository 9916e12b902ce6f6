"""The `anima` command."""

import gc
import os
import sys
from typing import Annotated

import typer

from anima.commands.analyze import analyze
from anima.commands.calibrate import calibrate
from anima.commands.compile import compile_
from anima.commands.diff import diff
from anima.commands.doctor import doctor
from anima.commands.eval import eval_
from anima.commands.find import find
from anima.commands.guide import guide
from anima.commands.import_ import import_
from anima.commands.init import init
from anima.commands.learn import learn
from anima.commands.lint import explain, lint
from anima.commands.lsp import lsp
from anima.commands.map import map_commands
from anima.commands.new import new
from anima.commands.places import places
from anima.commands.probe import probe
from anima.commands.replay import replay
from anima.commands.run import run
from anima.commands.shard import shard
from anima.commands.simulate import simulate
from anima.commands.status import status
from anima.commands.studio import studio
from anima.commands.survey import survey
from anima.commands.tell import tell
from anima.commands.test import test
from anima.commands.tune import tune
from anima.commands.why import why
from anima.render import terminal
from anima.stopping import interrupt_on_request
from anima_engine import __version__
from anima_engine.base import progress
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import explained

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(studio)
app.command()(guide)
app.command()(init)
app.command()(new)
app.command()(lint)
app.command()(explain)
app.command()(simulate)
app.command()(why)
app.command()(test)
app.command()(diff)
app.command()(analyze)
app.command()(calibrate)
app.command()(tune)
app.command()(learn)
app.command()(run)
app.command()(status)
app.command()(tell)
app.command()(places)
app.command("import")(import_)
app.command()(find)
app.command()(survey)
app.command()(doctor)
app.command()(probe)
app.command()(replay)
app.command()(shard)
app.command()(lsp)
app.add_typer(map_commands, name="map")
app.command("compile")(compile_)
# A condition may start with a minus sign.
app.command("eval", context_settings={"ignore_unknown_options": True})(eval_)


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
    return [
        f"Something went wrong inside Anima itself ({error!r}).",
        "Please report it, with what the same command prints when ANIMA_DEBUG=1 is set.",
    ]


def main() -> None:
    terminal.prepare()
    interrupt_on_request()
    progress.track = terminal.bar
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
