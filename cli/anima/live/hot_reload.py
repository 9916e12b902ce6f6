"""Watches the content or the plan file, and hands a run each new plan that is sound."""

import asyncio
import sys
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path

from anima import inputs
from anima.live.admission import Request
from anima.watching import Watcher
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.structs import to_json
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.plan_loader import read_plan
from anima_runtime.fleet.bulletin import EDIT, OTHERS_EDIT
from anima_runtime.fleet.fleet import Log

_LOOK_SECONDS = 2


async def _compile(folder: Path, into: Path) -> None:
    """In another process, so that play does not wait."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "anima", "compile", f"--content={folder}", f"--output={into}"),
        stderr=asyncio.subprocess.PIPE,
    )
    complaint = (await process.communicate())[1].decode("utf-8", "replace").splitlines()
    if process.returncode:
        raise AnimaError(" ".join(line.strip() for line in complaint[:2]) + " Run `anima lint` for more.")


def _differs_for(name: str, one: Plan, other: Plan) -> bool:
    return bool(to_json(one.part_for(name)) != to_json(other.part_for(name)))


async def follow_changes(
    take_up: Callable[[Program, Atlas], Awaitable[None]], request: Request, followed: Plan, log: Log
) -> None:
    source, maps = request.source, request.settings.maps
    watcher = await asyncio.to_thread(Watcher, source)
    was_refused = False
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        if not await asyncio.to_thread(watcher.has_changed):
            continue
        try:
            with tempfile.TemporaryDirectory() as scratch:
                file = Path(scratch) / "plan.json" if source.is_dir() else source
                if source.is_dir():
                    await _compile(source, file)
                plan = await asyncio.to_thread(read_plan, file)
            if plan.digest != followed.digest:
                program = Program(plan)
                await take_up(program, Atlas(program.game, plan.locations, inputs.terrain(maps, plan)))
                before, followed = followed, plan
                if await asyncio.to_thread(_differs_for, request.name, before, plan):
                    log("info", EDIT, f"Your changes are being applied (plan {plan.digest[:12]}).")
                else:
                    log("info", OTHERS_EDIT, f"Your changes are not for `{request.name}` (plan {plan.digest[:12]}).")
            elif was_refused:
                log("info", EDIT, "The content is again what the characters are following.")
            was_refused = False
        except Exception as error:  # whatever it is, the next edit must still be seen
            cause = str(error) if isinstance(error, AnimaError) else repr(error)
            was_refused = True
            log("error", EDIT, f"Your changes cannot be used, so play goes on without them. {cause}")
