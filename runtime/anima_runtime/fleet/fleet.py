"""One node's share of a population."""

import asyncio
import math
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError, own_fault
from anima_engine.base.files import Writable
from anima_engine.base.ticks import MINUTE_MS, NEVER
from anima_engine.base.units import format_duration
from anima_engine.journal.records import Journal, Record
from anima_engine.journal.summary_format import Problem, Summary
from anima_engine.journal.wording import joined
from anima_engine.navigation.atlas import Atlas
from anima_engine.population import Member, Population, Timetable
from anima_runtime.agents.run_agents import Crowd, Start, Why, share_of
from anima_runtime.fleet.login_throttle import LoginThrottle
from anima_runtime.fleet.saving import Saver, gold_note
from anima_runtime.recording import Recorder
from anima_runtime.session.character_creation import new_character, refuse_early
from anima_runtime.session.clock import GameClock
from anima_runtime.session.login import Refused
from anima_runtime.session.play_loop import NO_HOOKS, Hooks
from anima_runtime.session.reconnect import NoServer, Session
from anima_runtime.settings import Settings, check_credential
from anima_runtime.store.background_writer import BackgroundWriter

_ROUND_SECONDS = 0.5
_SAVING_ROUNDS = 6
_RETRY_MS = 600_000
_EXPLAIN_EVERY_MS = range(45_000, 75_000, 1_000)  # or all who logged in together would explain themselves together
_LIMITS = (
    "A server allows one address only so many accounts and connections: on ServUO, 1 (AccountsPerIp, in "
    "Config/Accounts.cfg) and 10 (MaxAddresses, in Scripts/Accounting/IPLimiter.cs)."
)


class Log(Protocol):
    def __call__(self, level: str, event: str, message: str, character: str = "") -> None: ...


@dataclass
class Seat:
    member: Member
    session: Session
    task: asyncio.Task[None] | None = None
    leaving_ms: int = 0
    barred_until_ms: int = 0
    trouble: str = ""
    barred_for: str = ""


def characters_of(members: Iterable[Member], settings: Settings) -> dict[str, str]:
    """For a Claim: names, by the key of their memory and by their account on the server."""
    names = {}
    for entry in (member.entry for member in members):
        names[entry.key] = entry.name
        if settings.host:
            names[f"{entry.account}@{settings.host}:{settings.port}".lower()] = entry.name
    return names


def check_members(
    population: Population, members: Iterable[Member], settings: Settings, remembered: Collection[str]
) -> None:
    """Raises AnimaError if a server would not take one of them. One who is `remembered` is there already."""
    program = population.program
    for member in members:
        new_character(member.persona, program.game, program.plan.locations)
        check_credential(member.entry.account, "--account, with a member's name after it,")
        if member.entry.key not in remembered:
            refuse_early(program.game, member.entry.name, replace(settings, account=member.entry.account))


class Fleet:
    """`recording` is a file to record in."""

    def __init__(
        self,
        population: Population,
        atlas: Atlas,
        start: Start,
        settings: Settings,
        clock: GameClock,
        log: Log,
        *,
        writer: BackgroundWriter | None = None,
        journal: Journal | None = None,
        recording: Writable | None = None,
        why: Why = lambda name, at_ms: "",
        hooks: Hooks = NO_HOOKS,
    ) -> None:
        self.id = start.name
        self.node = start.node
        self.clock = clock
        self.writer = writer
        self._settings, self._log = settings, log
        self._journal, self._hooks = journal, hooks
        self._throttle = LoginThrottle(settings.logins_per_minute * clock.speed / start.node[1])
        self.seats: dict[str, Seat] = {}
        self.wanted: set[str] = set()
        self.counts: Counter[str] = Counter()  # faults, restarts, refusals and plans
        self._store_trouble = ""
        self._fatal: AnimaError | None = None
        self._is_closing = self._is_cut_off = False
        self.crowd = crowd = Crowd(population, atlas, start, self._record if writer or journal else None, why)
        self._saver = writer and Saver(crowd, writer, gold_note(start, population.prefix))
        self._recorder = recording and Recorder(recording, population.program.plan, crowd, bool(settings.maps))
        self._seat_everyone()

    def recast(self, program: Program) -> Population:
        """The population under a new plan, with nothing changed yet. Raises AnimaError if the plan will not do."""
        if self.id not in program.plan.populations:
            raise AnimaError(
                f"It has no population called `{self.id}`. If you renamed it, end this run, and then start it under "
                "its new name."
            )
        population = self.crowd.population.recast(program, self.crowd.population.roster)
        members = share_of(population, self.node, self.crowd.start.only)
        check_members(population, members, self._settings, {*self.crowd.start.memories, *self.crowd.keys.values()})
        return population

    def take_up(self, population: Population, atlas: Atlas) -> None:
        self.crowd.take_up(population, atlas)
        self._seat_everyone()

    def _seat_everyone(self) -> None:
        crowd = self.crowd
        self._timetable = Timetable(crowd.population, crowd.start.began, self._settings.most_online)
        for member in crowd.members:
            if seat := self.seats.get(member.entry.name):
                seat.member = member
            else:
                self.seats[member.entry.name] = self._seat(member)
        self._mine = {member.entry.name for member in crowd.members}
        self._warn_of_split_casts()
        if self.writer and self.writer.claim:
            self.writer.claim.characters = characters_of((seat.member for seat in self.seats.values()), self._settings)
        self.counts["plans"] += 1

    def _warn_of_split_casts(self) -> None:
        for scene, cast in self.crowd.population.casts().items():
            elsewhere = [each.entry.name for each in cast if each.entry.name not in self._mine]
            if 0 < len(elsewhere) < len(cast):
                message = f"The scene `{scene}` will not play, since this run does not play {joined(elsewhere)}."
                self._log("warning", "cast_apart", f"{message} Run its whole cast on one node.")

    def _seat(self, member: Member) -> Seat:
        name = member.entry.name
        wire_agent, clock = self.crowd.agents[name], self.clock.ahead_by(member.entry.number * 617 % 1000)
        wire_agent.agent.reporter.explains_changes = self._journal is not None
        wire_agent.agent.reporter.explain_every_ms = _EXPLAIN_EVERY_MS[member.entry.number % len(_EXPLAIN_EVERY_MS)]
        session = Session(
            wire_agent,
            replace(self._settings, account=member.entry.account),
            clock,
            lambda message: self._log("info", "connection", message, name),
            self._recorder.of(name) if self._recorder else None,
            turn=lambda: self._throttle.turn(is_first=not session.logins),
            hooks=self._hooks._replace(save_at_once=partial(self._saver.save_at_once, name) if self._saver else None),
        )
        seat = Seat(member, session)
        wire_agent.on_fault, wire_agent.tally.on_problem = partial(self._fault, seat), partial(self._problem, seat)
        wire_agent.tally.on_alert = lambda alert: self._log("warning", "alert", alert["message"], alert["character"])
        return seat

    def _record(self, record: Record) -> None:
        if self._journal:
            try:
                self._journal(record)
            except AnimaError as error:
                self._journal = None
                self._log("error", "journal_failed", f"{error} Play goes on without that journal.")
        if self.writer:
            self.writer.record(record)

    def _problem(self, seat: Seat, problem: Problem) -> None:
        seat.trouble = problem["code"]
        self._log("warning", problem["code"], f"{problem['message']} {problem['replay']}".strip(), problem["character"])

    def _fault(self, seat: Seat, fault: Exception, restarts: bool) -> None:
        self.counts.update(faults=1, restarts=restarts)
        if restarts or seat.trouble != "fault":
            words = "It has been restarted." if restarts else "It carries on."
            self._log("error", "fault", f"{own_fault(fault)} {words}", seat.member.persona.name)
        seat.trouble = "fault"

    @property
    def online(self) -> int:
        return sum(seat.session.is_online for seat in self.seats.values())

    async def live(self) -> None:
        """Runs until it is cancelled, or raises AnimaError if nobody can log in or another run takes over."""
        try:
            for round in range(2**62):
                self._come_and_go()
                self._watch_the_server()
                self._save(list(self.seats.values())[round % _SAVING_ROUNDS :: _SAVING_ROUNDS])
                if self._fatal:
                    raise self._fatal
                await asyncio.sleep(_ROUND_SECONDS)
        finally:
            tasks = [seat.task for seat in self.seats.values() if seat.task]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._save(list(self.seats.values()))

    def _watch_the_server(self) -> None:
        """One member losing its connection is no news, but all of them at once is."""
        sessions = [seat.session for seat in self.seats.values() if seat.task]
        reason = "" if self.online else next((each.offline_because for each in sessions if each.offline_because), "")
        if reason and not self._is_cut_off:
            self._log("warning", "server_lost", f"Nobody is online: {reason}. The members keep trying to log in.")
        elif self._is_cut_off and self.online:
            self._log("info", "server_back", "The server is back.")
        self._is_cut_off = bool(reason) or (self._is_cut_off and not self.online)

    def close(self) -> None:
        """Has everyone make for safety, and log out there."""
        self._is_closing, self.wanted = True, set()
        self._come_and_go()

    def keep_out(self, name: str, is_out: bool) -> None:
        """Logs one member out safely, whatever its hours say, or lets it back in. That outlasts the run."""
        self.crowd.agents[name].is_kept_out = is_out

    @property
    def kept_out(self) -> set[str]:
        return {name for name, each in self.crowd.agents.items() if each.is_kept_out}

    def kept_offline(self, name: str) -> str:
        """Why a member is not trying to log in, if it is not."""
        seat = self.seats[name]
        if self._is_closing:
            return "The run is ending."
        if name not in self._mine:
            return "It has retired from the population."
        if seat.session.wire_agent.is_kept_out:
            return "Told to log out. Resume lets it back in."
        if seat.task:
            return ""
        if seat.barred_until_ms == NEVER:
            return "It logged out, as its rules say."
        if seat.barred_until_ms > self.clock.now_ms():
            return f"{seat.barred_for} It will try again later."
        if name in self.wanted:
            return "Waiting for room to log in."
        now_ms, limit = self.clock.now_ms(), "" if self._settings.most_online is None else ", under the player limit"
        if (due_ms := self._timetable.next_due_ms(seat.member, now_ms)) is None:
            return f"Not due within a day{limit}."
        minutes = math.ceil((due_ms - now_ms) / self.clock.speed / MINUTE_MS)
        return f"Due in about {format_duration(minutes * MINUTE_MS)}{limit}."

    def _come_and_go(self) -> None:
        if not self._is_closing:
            is_alone = bool(self.crowd.start.only)
            now_ms, engaged = self.clock.now_ms(), self.crowd.registry.engaged
            due = self.crowd.members if is_alone else self._timetable.wanted(now_ms, engaged(now_ms // 1000))
            self.wanted = {each.entry.name for each in due} & (self._mine - self.kept_out)
        now_ms, playing = self.clock.now_ms(), [seat for seat in self.seats.values() if seat.task]
        for seat in playing:
            self._stay_or_leave(seat, now_ms)
        # Under a limit, a newcomer waits for a leaver to have gone.
        room = len(self.wanted) - len(playing) if self._settings.most_online is not None else len(self.wanted)
        waiting = (seat for name, seat in self.seats.items() if name in self.wanted and not seat.task)
        for seat in [each for each in waiting if now_ms >= each.barred_until_ms][: max(room, 0)]:
            seat.session.stay()
            seat.leaving_ms = 0
            seat.task = asyncio.create_task(self._play(seat))

    def _stay_or_leave(self, seat: Seat, now_ms: int) -> None:
        if seat.member.persona.name in self.wanted:
            if seat.leaving_ms:
                seat.session.stay()
                seat.leaving_ms = 0
            return
        if not seat.leaving_ms:
            seat.leaving_ms = now_ms + 1 + 1000 * self._settings.leave_seconds
            seat.session.leave(hurried=self._is_closing or seat.session.wire_agent.is_kept_out)
        if seat.task and (seat.session.may_go or now_ms >= seat.leaving_ms):
            seat.task.cancel()
            seat.task = None

    async def _play(self, seat: Seat) -> None:
        """Whatever goes wrong here goes no further."""
        name = seat.member.persona.name
        try:
            await seat.session.live()
            seat.barred_until_ms, seat.task = NEVER, None  # it has logged out for good
        except AnimaError as error:
            self._bar(seat, "refused", "refusals", str(error))
            if self._is_general(error) and not any(each.session.logins for each in self.seats.values()):
                self._fatal = self._fatal or AnimaError(f"{name}: {error}")
            elif isinstance(error, Refused):
                minutes = self._throttle.hold_seconds / 60
                wait = f"{self.online} are online and play on. The next new login is in {minutes:.0f} minutes."
                self._log("error", "refused", f"{error} {_LIMITS} {wait}", name)
            else:
                self._log("error", "refused", str(error), name)
        except Exception as error:
            self._bar(seat, "fault", "faults", own_fault(error))
            self._log("error", "fault", own_fault(error), name)
        finally:
            with suppress(Exception):
                seat.session.note_the_logout()

    def _bar(self, seat: Seat, trouble: str, counted_as: str, reason: str) -> None:
        seat.barred_until_ms, seat.task = self.clock.now_ms() + _RETRY_MS, None
        seat.trouble, seat.barred_for = trouble, reason
        self.counts[counted_as] += 1

    def _is_general(self, error: AnimaError) -> bool:
        """Whether it would be the same for every member. One stalled login says nothing of the others."""
        others = (seat for name, seat in self.seats.items() if name in self.wanted)
        return isinstance(error, Refused | NoServer) or all(seat.barred_until_ms for seat in others)

    def _save(self, seats: list[Seat]) -> None:
        reachable = any(seat.session.logins for seat in self.seats.values())
        for seat in self.seats.values():
            seat.session.is_patient = reachable or self._settings.wait_for_server
        if not self._saver:
            return
        if self._saver.lost:
            self._fatal = AnimaError(self._saver.lost)
        for seat in seats:
            if seat.session.has_something_to_save:
                self._saver.save(seat.member.entry.name)
        self._saver.share()
        if bool(self._saver.writer.trouble) != bool(self._store_trouble):
            self._store_trouble = self._saver.writer.trouble
            message = f"{self._store_trouble} Play goes on." if self._store_trouble else "The store is back."
            self._log("warning" if self._store_trouble else "info", "store", message)

    def summary(self) -> Summary:
        summary = self.crowd.summary(self.clock.now_ms())
        summary["population"].update(self.counts)
        return summary
