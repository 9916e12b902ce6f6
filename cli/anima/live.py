"""Runs a life in the terminal: the status line, the time limit, and Ctrl-C."""

import asyncio
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from typing import Any

from anima import terminal
from anima_engine.terrain.atlas import Atlas
from anima_engine.units import format_duration
from anima_runtime.clock import GameClock
from anima_runtime.living import Life
from anima_runtime.settings import Settings

_REFRESH_SECONDS = 0.5
PRACTICE_JUMP_MS = 250


async def practice_shard(
    stack: AsyncExitStack, plan: dict[str, Any], atlas: Atlas, seed: int, clock: GameClock, settings: Settings
) -> Settings:
    """Starts one, and gives the settings with which to log in to it."""
    from anima_simulator.shard import Shard

    shard = await stack.enter_async_context(Shard(plan, atlas.ground, seed, clock))
    terminal.notice(f"No host is named, so this plays on a practice shard at {shard.host}:{shard.port}.")
    return replace(settings, host=shard.host, port=shard.port, account="practice", password="practice", shard="")


async def watch(life: Life, clock: GameClock, minutes: float | None) -> None:
    """Returns when the time is up. Cancelling it, as Ctrl-C does, logs the character out too."""
    end_ms = float("inf") if minutes is None else clock.now_ms() + minutes * 60_000
    living = asyncio.create_task(life.live())
    try:
        while not living.done() and (seconds := clock.seconds_until(end_ms)):
            await asyncio.wait([living], timeout=min(seconds, _REFRESH_SECONDS))
            terminal.status(lambda: _status(life, clock))
    finally:
        terminal.status(str)
        living.cancel()
        with suppress(asyncio.CancelledError):
            await living
        await asyncio.sleep(0.05)  # lets the last packets leave


def _status(life: Life, clock: GameClock) -> str:
    situation = life.mind.agent.situation
    me, doing = situation.me, life.mind.agent.doing if situation.beliefs.in_world else "offline"
    gold = situation.pack[situation.game.trade.currency] + situation.bank[situation.game.trade.currency]
    return (
        f"{format_duration(clock.now_ms())} {me.name} at {me.x},{me.y}  hits {me.hits}/{me.max_hits}  "
        f"load {me.weight}/{me.max_weight}  gold {gold:,}  {doing}"
    )
