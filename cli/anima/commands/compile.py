"""anima compile"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from anima import inputs, options
from anima.render import terminal


def compile_(
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The file to save the plan in. Default: print it."),
    ] = None,
    content: options.ContentOption = None,
) -> None:
    """Pack a content folder into one file, called a plan.

    You need this only to take your characters to another computer as a single file. Other commands read the content
    folder themselves.
    """
    from anima_engine.base import outputs

    plan = inputs.compiled(content)
    if output is None:
        sys.stdout.buffer.write(plan)
        return
    with outputs.output(output, outputs.PLAN) as file:
        file.write(plan)
    terminal.notice(f"Wrote {output}, digest {json.loads(plan)['digest'][:12]}.")
