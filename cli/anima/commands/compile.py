"""anima compile"""

import json
import sys
from pathlib import Path
from typing import Annotated

from anima import inputs, options
from anima.options import option
from anima.render import terminal
from anima_engine.base import outputs


def compile(
    output: Annotated[
        Path | None, option("--output -o FILE", "The file to save the plan in. Default: print it.")
    ] = None,
    content: options.ContentOption = None,
) -> None:
    """Pack a content folder into one file, called a plan.

    You need this only to take your characters to another computer as a single file. Other commands read the content
    folder themselves.
    """
    plan = inputs.compiled(content)
    if output is None:
        sys.stdout.buffer.write(plan)
        return
    outputs.save(output, outputs.PLAN, plan)
    terminal.notice(f"Wrote {output}, digest {json.loads(plan)['digest'][:12]}.")
