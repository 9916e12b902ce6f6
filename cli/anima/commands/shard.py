"""anima shard"""

import asyncio
from contextlib import suppress
from typing import Annotated

from anima import inputs, options
from anima.options import option
from anima.render import terminal


def shard(
    port: Annotated[
        int, option("P", "The port number to listen on. With 0, a free one is picked.", min=0, max=65535)
    ] = 2593,
    speed: options.SpeedOption = 1,
    seed: options.SeedOption = 1,
    maps: options.MapsOption = None,
    content: options.ContentOption = None,
    plan_file: options.PlanOption = None,
) -> None:
    """Start a practice shard on this computer.

    Characters log in to the simulated world as they would to a real server. Other computers cannot reach it. Press
    Ctrl-C to stop.
    """
    from anima_runtime.session.clock import GameClock
    from anima_simulator.practice_shard import Shard

    inputs.require_speed(speed)
    inputs.allow_many_sockets()
    plan = inputs.find_plan(content, plan_file)
    ground = inputs.atlas(plan, maps).ground

    async def serve() -> None:
        async with Shard(plan, ground, seed, GameClock(speed), port) as served:
            terminal.show(
                f"The practice shard is at {served.host}:{served.port}. Any account and password will do.",
                "An account keeps its first password until this shard is stopped.",
            )
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
