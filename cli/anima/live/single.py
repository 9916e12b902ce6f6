"""Runs a life in the terminal: the status line, the time limit, and Ctrl-C."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from anima.render import terminal
from anima_engine.base.units import format_duration
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_runtime.recording import Recorder
from anima_runtime.session.agent_adapter import WireAgent
from anima_runtime.session.clock import GameClock
from anima_runtime.session.reconnect import Session
from anima_runtime.settings import Settings

_REFRESH_SECONDS = 0.5
PRACTICE_JUMP_MS = 250


async def practice_shard(
    stack: AsyncExitStack, plan: Plan, atlas: Atlas, seed: int, clock: GameClock, settings: Settings
) -> Settings:
    """Starts one, and gives the settings with which to log in to it."""
    from anima_simulator.practice_shard import Shard

    shard = await stack.enter_async_context(Shard(plan, atlas.ground, seed, clock))
    terminal.notice(f"No host is named, so this plays on a practice shard at {shard.host}:{shard.port}.")
    return replace(settings, host=shard.host, port=shard.port, account="practice", password="practice", shard="")


LEAVING = "Making for safety first, for up to {} s. Ctrl-C leaves at once."


async def watch(
    session: Session,
    clock: GameClock,
    minutes: float | None,
    save: Callable[[], None],
    leave_seconds: int = 0,
    is_practice: bool = False,
) -> None:
    """Returns when the time is up, or once it has been cancelled, as Ctrl-C does. Either way the character first makes
    for safety, unless it is cancelled again, or the time is up on a practice shard that ends with it."""
    living = asyncio.create_task(session.live())

    async def show(for_ms: float, is_over: Callable[[], bool]) -> None:
        end_ms = clock.now_ms() + for_ms
        while not (living.done() or is_over()) and (seconds := clock.seconds_until(end_ms)):
            await asyncio.wait([living], timeout=min(seconds, _REFRESH_SECONDS))
            terminal.status(lambda: _status(session, clock))
            save()

    try:
        with suppress(asyncio.CancelledError):
            await show(float("inf") if minutes is None else minutes * 60_000, lambda: False)
            if is_practice:
                return
        if leave_seconds and not living.done():
            session.leave(hurried=True)
            if session.wire_agent.agent.planner.has_a_last_errand():
                terminal.notice(LEAVING.format(leave_seconds))
                await show(1000 * leave_seconds, lambda: session.may_go)
    finally:
        terminal.status(str)
        living.cancel()
        with suppress(asyncio.CancelledError):
            await living
        await asyncio.sleep(0.05)  # lets the last packets leave


def _status(session: Session, clock: GameClock) -> str:
    context = session.wire_agent.agent.context
    me, doing = context.me, session.wire_agent.agent.doing if context.beliefs.in_world else "offline"
    gold = context.pack[context.game.trade.currency] + context.bank[context.game.trade.currency]
    return (
        f"{format_duration(clock.now_ms())} {me.name} at {me.x},{me.y}  hits {me.hits}/{me.max_hits}  "
        f"load {me.weight}/{me.max_weight}  gold {gold:,}  {doing}"
    )


async def play_alone(
    wire_agent: WireAgent,
    atlas: Atlas,
    settings: Settings,
    recorder: Recorder | None,
    speed: float,
    minutes: float | None,
    save: Callable[[], None],
) -> None:
    is_practice = not settings.host
    clock, submit = GameClock(speed, float("inf") if settings.host else PRACTICE_JUMP_MS), None
    async with AsyncExitStack() as stack:
        if settings.has_models:
            from anima_runtime.llm.client import LlmClient

            llm = LlmClient(settings, clock.now_ms, terminal.notice, speed)
            submit = llm.submit
            stack.push_async_callback(llm.aclose)
            llm.warm_up()
        if not settings.host:
            settings = await practice_shard(
                stack, wire_agent.agent.program.plan, atlas, wire_agent.seed, clock, settings
            )
        session = Session(wire_agent, settings, clock, terminal.notice, recorder, submit=submit)
        await watch(session, clock, minutes, save, settings.leave_seconds, is_practice)
