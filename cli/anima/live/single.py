"""Runs a life in the terminal: the status line, the time limit, and Ctrl-C."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path

from anima.live.hot_reload import follow_changes
from anima.render import terminal
from anima_engine.agent.program import Program
from anima_engine.agent.state.shared_knowledge import SharedKnowledge
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.units import format_duration
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_runtime.fleet.desk import Desk
from anima_runtime.recording import Recorder
from anima_runtime.session.agent_adapter import Role, WireAgent
from anima_runtime.session.clock import GameClock
from anima_runtime.session.reconnect import Session
from anima_runtime.settings import DEFAULT_FILE, Settings

_REFRESH_SECONDS = 0.5
PRACTICE_JUMP_MS = 250


async def practice_shard(
    stack: AsyncExitStack, plan: Plan, atlas: Atlas, seed: int, clock: GameClock, settings: Settings
) -> Settings:
    """Starts one, and gives the settings with which to log in to it."""
    from anima_simulator.practice_shard import Shard

    shard = await stack.enter_async_context(Shard(plan, atlas.ground, seed, clock))
    terminal.notice(f"No host is named, so this plays on a practice shard at {shard.host}:{shard.port}.")
    if Path(f"{DEFAULT_FILE}.txt").exists():  # as Notepad saves it
        terminal.notice(f"If {DEFAULT_FILE}.txt holds your settings, rename it to {DEFAULT_FILE}.")
    return replace(settings, host=shard.host, port=shard.port, account="practice", password="practice", shard="")


def server_of(settings: Settings) -> str:
    return f"{settings.host}:{settings.port}" if settings.host else "a practice shard"


LEAVING = "Going somewhere safe first, for up to {} s. Press Ctrl-C to log out at once."


async def watch(
    session: Session,
    clock: GameClock,
    minutes: float | None,
    save: Callable[[], None],
    leave_seconds: int = 0,
    is_practice: bool = False,
    is_called_off: Callable[[], bool] = lambda: False,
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
            await show(float("inf") if minutes is None else minutes * 60_000, is_called_off)
            if is_practice and not is_called_off():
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
    take_orders: bool = False,
    follow: Callable[[GameClock], Coroutine[None, None, None]] | None = None,
) -> None:
    """`follow` runs beside it, to take up edited content."""
    is_practice, server, called_off = not settings.host, server_of(settings), asyncio.Event()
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
        desk = Desk(
            {"name": wire_agent.persona.id, "node": "1/1", "server": server},
            settings.store,
            lambda: {wire_agent.persona.name: session},
            lambda name, is_out: called_off.set() if is_out else None,
            terminal.notice,
        )
        for helper in (*([desk.attend()] if take_orders else ()), *([follow(clock)] if follow else ())):
            stack.callback(asyncio.create_task(helper).cancel)
        await watch(session, clock, minutes, save, settings.leave_seconds, is_practice, called_off.is_set)


async def follow_alone(
    wire_agent: WireAgent, knowledge: SharedKnowledge | None, source: Path, maps: str, clock: GameClock
) -> None:
    id = wire_agent.persona.id

    def take_up(program: Program, atlas: Atlas) -> None:
        if id not in program.plan.personas:
            raise AnimaError(f"It has no persona called `{id}`.")
        if program.plan.personas[id].name != wire_agent.persona.name:
            raise AnimaError("A character cannot change its name while it plays. Start the run again.")
        if knowledge:
            knowledge.rewrite(program.game, atlas.places, int(time.time()))
        wire_agent.take_up(Role(program, program.persona(id), atlas, knowledge), clock.now_ms())

    def log(level: str, event: str, message: str, character: str = "") -> None:
        terminal.notice(message)

    await follow_changes(take_up, source, wire_agent.agent.program.plan.digest, maps, log)
