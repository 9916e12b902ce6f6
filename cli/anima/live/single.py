"""Runs one character in the terminal: the status line, the time limit, and Ctrl-C."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, ExitStack, aclosing, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from anima import inputs
from anima.live.admission import Admitted, Request, beginning, key_of
from anima.live.hot_reload import follow_changes
from anima.live.store import opened_store
from anima.render import terminal
from anima.render.summary import alert_lines, problem_lines
from anima.stopping import ctrl_c, until_stopped
from anima_engine.agent.features.orders import Orders
from anima_engine.agent.program import Program
from anima_engine.base import outputs
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.units import format_duration
from anima_engine.base.words import first_few
from anima_engine.journal.file import start_journal, to_each
from anima_engine.journal.summary import Tally
from anima_engine.journal.summary_format import Alert, Problem, Summary
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_runtime.agents.run_agents import Solo
from anima_runtime.agents.wire_agent import WireAgent
from anima_runtime.fleet.bulletin import Bulletin
from anima_runtime.fleet.operator_link import OperatorLink
from anima_runtime.fleet.saving import Saver, gold_note
from anima_runtime.recording import Recorder
from anima_runtime.session.clock import GameClock
from anima_runtime.session.play_loop import NO_HOOKS, Hooks
from anima_runtime.session.reconnect import Session
from anima_runtime.settings import Settings
from anima_runtime.store.contents import contents_in
from anima_runtime.store.takings import Takings

_REFRESH_SECONDS = 0.5
_PRACTICE_JUMP_MS = 250


def clock_for(settings: Settings, speed: float) -> GameClock:
    return GameClock(speed, float("inf") if settings.host else _PRACTICE_JUMP_MS)


async def with_a_server(
    stack: AsyncExitStack, plan: Plan, atlas: Atlas, seed: int, clock: GameClock, settings: Settings
) -> Settings:
    """Starts a practice shard if the settings name no host, and gives those with which to log in."""
    if settings.host:
        return settings
    from anima_simulator.practice_shard import Shard

    shard = await stack.enter_async_context(Shard(plan, atlas.ground, seed, clock))
    terminal.notice(f"This plays on a practice shard of its own, at {shard.host}:{shard.port}.")
    return replace(settings, host=shard.host, port=shard.port, account="practice", password="practice", shard="")


def server_of(settings: Settings) -> str:
    return f"{settings.host}:{settings.port}" if settings.host else "a practice shard"


def about_the_run(request: Request) -> Json:
    """For its status. A recording holds one plan, so a run that makes one takes up no edit."""
    return {
        "name": request.name,
        "node": "{}/{}".format(*request.node),
        "server": server_of(request.settings),
        "source": str(request.source.resolve()),
        "follows_edits": not request.record,
    }


class Posting(NamedTuple):
    """Where a run says how it is doing and takes orders, and what it says."""

    about: Json
    store: str
    bulletin: Bulletin
    takings: Takings


LEAVING = "Going somewhere safe first, for up to {} s. Press Ctrl-C to log out at once."


async def _watch(
    session: Session,
    minutes: float | None,
    save: Callable[[], None],
    is_practice: bool,
    called_off: asyncio.Event,
    on_leaving: Callable[[], None],
) -> None:
    """Returns when the time is up, or once it has been cancelled, as Ctrl-C does. Either way the character first makes
    for safety, unless it is cancelled again, or the time is up on a practice shard that ends with it."""
    clock, leave_seconds = session.clock, session.settings.leave_seconds
    living = asyncio.create_task(session.live())

    async def show(for_ms: float, is_over: Callable[[], bool]) -> None:
        end_ms = clock.now_ms() + for_ms
        while not (living.done() or is_over()) and (seconds := clock.seconds_until(end_ms)):
            await asyncio.wait([living], timeout=min(seconds, _REFRESH_SECONDS))
            terminal.status(lambda: _status(session))
            save()

    try:
        with suppress(asyncio.CancelledError):
            await show(float("inf") if minutes is None else minutes * 60_000, called_off.is_set)
            if is_practice and not called_off.is_set():
                return
        if leave_seconds and not living.done():
            on_leaving()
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


def _status(session: Session) -> str:
    context = session.wire_agent.agent.context
    me, doing = context.me, session.wire_agent.agent.doing if context.beliefs.in_world else "offline"
    gold = context.pack[context.game.trade.currency] + context.inventory.bank[context.game.trade.currency]
    return (
        f"{format_duration(session.clock.now_ms())} {me.name} at {me.x},{me.y}  hits {me.hits}/{me.max_hits}  "
        f"load {me.weight}/{me.max_weight}  gold {gold:,}  {doing}"
    )


async def play_alone(
    wire_agent: WireAgent,
    settings: Settings,
    speed: float,
    minutes: float | None,
    save: Callable[[], None] = lambda: None,
    recorder: Recorder | None = None,
    posting: Posting | None = None,
    follow: Callable[[], Coroutine[None, None, None]] | None = None,
    hooks: Hooks = NO_HOOKS,
) -> None:
    """`follow` runs beside it, to take up edited content."""
    is_practice = not settings.host
    called_off = asyncio.Event()
    context, clock = wire_agent.agent.context, clock_for(settings, speed)
    async with AsyncExitStack() as stack:
        if settings.has_models:
            from anima_runtime.llm.client import LlmClient

            llm = await stack.enter_async_context(aclosing(LlmClient(settings, clock.now_ms, terminal.notice, speed)))
            llm.warm_up()
            hooks = hooks._replace(submit=llm.submit)
        settings = await with_a_server(stack, context.plan, context.atlas, wire_agent.seed, clock, settings)
        session = Session(
            wire_agent, settings, clock, terminal.notice, recorder, hooks=hooks._replace(has_a_new_world=is_practice)
        )
        link = posting and OperatorLink(
            posting.about,
            posting.store,
            lambda: {wire_agent.persona.name: session},
            lambda name, is_out: called_off.set() if is_out else None,
            ctrl_c(),
            terminal.notice,
            posting.bulletin,
            posting.takings,
            log=partial(_log, posting.bulletin),
        )

        def on_leaving() -> None:
            if link:
                link.is_ending = True

        for helper in (*([link.attend()] if link else ()), *([follow()] if follow else ())):
            stack.callback(asyncio.create_task(helper).cancel)
        await _watch(session, minutes, save, is_practice, called_off, on_leaving)


def play(request: Request, admitted: Admitted, show: Callable[[Summary], None]) -> Tally:
    settings, (program, _, server, (address, contents)) = request.settings, admitted
    plan, name = program.plan, program.plan.personas[request.name].name
    atlas = Atlas(program.game, plan.locations, inputs.terrain(settings.maps, plan))
    key = key_of(settings, name)
    with ExitStack() as stack:
        logins = [f"{settings.account}@{settings.host}:{settings.port}".lower()] if settings.host else []
        names = dict.fromkeys([key, *logins], name)
        owner = None if contents.unenrolled and not contents.owner else server  # its population has yet to say
        writer = stack.enter_context(opened_store(address, owner, names, settings)) if address else None
        # Before version 4, a store had the memory under the persona's id.
        if writer and key not in contents.memories:
            writer.database.rename_memory(request.name, key)
        contents = contents_in(writer.database) if writer else contents
        memories = {key: contents.memories.get(key) or contents.memories.get(request.name, {})}
        if key not in contents.memories and (elsewhere := contents.accounts().get(name)):
            terminal.notice(f"{name} has played on the account {first_few(elsewhere)}. This is another {name}.")
        start = beginning(request, contents, "", key=key)._replace(memories=memories)
        writers = [writer.record] if writer else []
        if request.journal:
            file = stack.enter_context(outputs.Log(request.journal, outputs.LIVE_JOURNAL))
            writers.append(start_journal(file, "live", plan, request.name, request.seed).write)
        is_at_hand = address == (settings.store or inputs.DEFAULT_STORE)  # where `why --stored` looks
        solo = Solo(program, atlas, start, to_each(writers), inputs.why_in(request.journal, is_at_hand))
        recording = request.record and stack.enter_context(outputs.Log(request.record, outputs.RECORDING))
        recorder = Recorder(recording, plan, solo, bool(settings.maps)) if recording else None
        wire_agent, saver = solo.wire_agent, writer and Saver(solo, writer, gold_note(start, ""))
        bulletin = Bulletin()
        wire_agent.tally.on_problem, wire_agent.tally.on_alert = partial(_problem, bulletin), partial(_alert, bulletin)
        if wire_agent.agent.context[Orders].is_paused:
            terminal.notice(f"{name} is still paused. To end that, type: anima tell {name} resume")

        def save() -> None:
            if saver and saver.lost:
                raise AnimaError(saver.lost)
            if saver and (wire_agent.tally.has_begun or memories[key]):
                saver.save(name)
                saver.share()

        board = address if settings.store else ""  # the user's own is seen from every folder
        takings = Takings(start, contents.notes, writer.note if writer else None)
        posting = Posting(about_the_run(request), board, bulletin, takings)
        follow = None if recorder else partial(_follow, solo, request, bulletin)
        hooks = Hooks(save_at_once=partial(saver.save_at_once, name) if saver else None)
        playing = play_alone(
            wire_agent, settings, request.speed, request.minutes, save, recorder, posting, follow, hooks
        )
        try:
            until_stopped(playing)
        finally:  # hours of play are worth keeping and summing up even if the last login was refused
            with suppress(AnimaError):
                save()
            if wire_agent.tally.has_begun:
                show(solo.summary(wire_agent.agent.context.now_ms))
            bulletin.leave_behind()
    return wire_agent.tally


def _log(bulletin: Bulletin, level: str, event: str, message: str, character: str = "") -> None:
    terminal.notice(message)
    bulletin(level, event, message, character)


def _problem(bulletin: Bulletin, problem: Problem) -> None:
    terminal.notice(*problem_lines(problem))
    bulletin("warning", problem["code"], f"{problem['message']} {problem['replay']}".strip(), problem["character"])


def _alert(bulletin: Bulletin, alert: Alert) -> None:
    terminal.notice(*alert_lines(alert))
    bulletin("warning", "alert", alert["message"], alert["character"])


async def _follow(solo: Solo, request: Request, bulletin: Bulletin) -> None:
    async def take_up(program: Program, atlas: Atlas) -> None:
        solo.take_up(program, atlas)

    await follow_changes(take_up, request, solo.wire_agent.agent.program.plan, partial(_log, bulletin))
