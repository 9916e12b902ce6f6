"""One node's share of a population."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from anima_engine.agent.program import Program
from anima_engine.agent.state.shared_knowledge import SharedKnowledge
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.digest import Digest
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import NEVER
from anima_engine.game.calendar import Calendar, beginning_now
from anima_engine.journal.records import Journal, Record
from anima_engine.journal.summary import summarise
from anima_engine.navigation.atlas import Atlas
from anima_engine.population import Member, Population, node_of
from anima_engine.protocol.events import LOGGED_OUT
from anima_runtime.fleet.login_throttle import LoginThrottle
from anima_runtime.session.agent_adapter import Role, WireAgent
from anima_runtime.session.character_creation import new_character
from anima_runtime.session.clock import GameClock
from anima_runtime.session.login import Refused
from anima_runtime.session.play_loop import Submit
from anima_runtime.session.reconnect import NoServer, Session
from anima_runtime.settings import Settings, check_credential
from anima_runtime.store.background_writer import BackgroundWriter

_ROUND_SECONDS = 0.5
_SAVING_ROUNDS = 6
_RETRY_MS = 600_000
_EXPLAIN_EVERY_MS = 60_000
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
    clock: GameClock
    task: asyncio.Task[None] | None = None
    leaving_ms: int = 0
    barred_until_ms: int = 0
    trouble: str = ""


def _share(population: Population, node: tuple[int, int]) -> list[Member]:
    return [each for each in population.members if node_of(each.number, node[1]) == node[0]]


def account_of(settings: Settings, member: Member) -> str:
    return f"{settings.account}_{member.persona.name.lower()}"


def characters_of(id: str, population: Population, node: tuple[int, int], settings: Settings) -> dict[str, str]:
    """For a Claim: a node's members, by the key of their memory and by their account on the server."""
    mine = _share(population, node)
    accounts = {f"{account_of(settings, each)}@{settings.host}:{settings.port}".lower(): each for each in mine}
    keyed = {f"{id}/{each.persona.name}": each for each in mine} | (accounts if settings.host else {})
    return {key: each.persona.name for key, each in keyed.items()}


class Fleet:
    def __init__(
        self,
        program: Program,
        atlas: Atlas,
        id: str,
        settings: Settings,
        clock: GameClock,
        log: Log,
        *,
        node: tuple[int, int] = (1, 1),
        seed: int = 1,
        start_minute: int | None = None,
        writer: BackgroundWriter | None = None,
        journal: Journal | None = None,
        why: Callable[[str, int], str] = lambda name, at_ms: "",
        on_late: Callable[[float], None] | None = None,
        submit: Submit | None = None,
    ) -> None:
        self.id, self.node, self.clock, self.writer = id, node, clock, writer
        self._settings, self._log, self._seed = settings, log, seed
        self._journal, self._why, self._on_late, self._submit = journal, why, on_late, submit
        self._digest = Digest()
        self._epoch_s = int(time.time()) - clock.now_ms() // 1000
        self._beginning = beginning_now(self._epoch_s, start_minute)
        self._throttle = LoginThrottle(settings.logins_per_minute * clock.speed / node[1])
        self.seats: dict[str, Seat] = {}
        self.wanted: set[str] = set()
        self._kept_out: set[str] = set()
        self.counts: Counter[str] = Counter()  # faults, restarts, refusals and plans
        self._minute, self._store_trouble = -1, ""
        self._fatal: AnimaError | None = None
        self._is_closing = self._is_cut_off = False
        self._gold_a_day = 0
        self.population = Population(program, id)
        self._registry = self.population.registry(*node)
        self._knowledge = SharedKnowledge(program.game, atlas.places, int(time.time()))
        if writer:  # first, since a memory may hold a found place
            writer.share(self._knowledge)
        self.take_up(program, atlas)

    def take_up(self, program: Program, atlas: Atlas) -> None:
        """Raises AnimaError, with nothing changed, if the plan will not do."""
        if self.id not in program.plan.populations:
            raise AnimaError(f"It has no population called `{self.id}`.")
        population = Population(program, self.id)
        mine = _share(population, self.node)
        for member in mine:
            new_character(member.persona, program.game, program.plan.locations)
            check_credential(account_of(self._settings, member), "--account, with a member's name after it,")
        gold_a_day = self._settings.gold_a_day or population.written.gold_a_day or 0
        self.population, self._minute = population, -1
        self._knowledge.rewrite(program.game, atlas.places, int(time.time()))
        self._registry.names = frozenset(each.persona.name for each in population.members)
        self._registry.set_caps(*population.caps(*self.node))
        self._calendar = Calendar(self._beginning, population.written.time_zone)
        if market := self._registry.market:
            market.game, market.supplies = program.game, population.written.supplies or ()
        if gold_a_day != self._gold_a_day:
            self._registry.gold_cap, self._gold_a_day = population.registry(*self.node, gold_a_day).gold_cap, gold_a_day
        shared = self._knowledge if population.written.share_knowledge else None
        for member in mine:
            role = Role(program, member.persona, atlas, shared, self._registry)
            if seat := self.seats.get(member.persona.name):
                seat.member = member
                seat.session.wire_agent.take_up(role, seat.clock.now_ms())
            else:
                self.seats[member.persona.name] = self._seat(member, role)
        self._mine = {member.persona.name for member in mine}
        if self.writer and self.writer.claim:
            self.writer.claim.characters = characters_of(self.id, population, self.node, self._settings)
        self.counts["plans"] += 1

    def _seat(self, member: Member, role: Role) -> Seat:
        name, journal = member.persona.name, self._record if self.writer or self._journal else None
        wire_agent = WireAgent(
            *role[:3],
            self._seed,
            journal,
            partial(self._why, name),
            knowledge=role.knowledge,
            registry=role.registry,
            seat=member.number,
            digest=self._digest,
        )
        wire_agent.agent.explains_changes, wire_agent.agent.explain_every_ms = (
            self._journal is not None,
            _EXPLAIN_EVERY_MS,
        )
        wire_agent.agent.context.set_clock(self._beginning)
        if self.writer and (saved := self.writer.memories.get(f"{self.id}/{name}")):
            wire_agent.agent.restore(saved, self._epoch_s)
        clock = self.clock.ahead_by(member.number * 617 % 1000)
        session = Session(
            wire_agent,
            replace(self._settings, account=account_of(self._settings, member)),
            clock,
            lambda message: self._log("info", "connection", message, name),
            turn=lambda: self._throttle.turn(is_first=not session.logins),
            on_late=self._on_late,
            submit=self._submit,
        )
        seat = Seat(member, session, clock)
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

    def _problem(self, seat: Seat, problem: Json) -> None:
        seat.trouble = problem["code"]
        self._log("warning", problem["code"], f"{problem['message']} {problem['replay']}".strip(), problem["character"])

    def _fault(self, seat: Seat, fault: Exception, restarts: bool) -> None:
        self.counts.update(faults=1, restarts=restarts)
        if restarts or seat.trouble != "fault":
            words = "It has been restarted." if restarts else "It carries on."
            self._log(
                "error",
                "fault",
                f"Something went wrong inside Anima itself ({fault!r}). {words}",
                seat.member.persona.name,
            )
        seat.trouble = "fault"

    def minute_of_day(self) -> int:
        return self._calendar.minute(self.clock.now_ms())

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
        """Logs one member out safely, whatever its hours say, or lets it back in."""
        (self._kept_out.add if is_out else self._kept_out.discard)(name)
        self._minute = -1

    def _come_and_go(self) -> None:
        if not self._is_closing and (minute := self.minute_of_day()) != self._minute:
            everyone = self.population.wanted_at(minute, self._settings.most_online)
            self._minute, self.wanted = minute, {each.persona.name for each in everyone} & (self._mine - self._kept_out)
        now_ms, playing = self.clock.now_ms(), [seat for seat in self.seats.values() if seat.task]
        for seat in playing:
            self._stay_or_leave(seat, now_ms)
        # Under a limit, a newcomer waits for a leaver to have gone.
        room = len(self.wanted) - len(playing) if self._settings.most_online is not None else len(self.wanted)
        waiting = (seat for name, seat in self.seats.items() if name in self.wanted and not seat.task)
        for seat in [each for each in waiting if now_ms >= each.barred_until_ms][: max(room, 0)]:
            seat.session.wire_agent.agent.asked_to_pause, seat.leaving_ms = False, 0
            seat.task = asyncio.create_task(self._play(seat))

    def _stay_or_leave(self, seat: Seat, now_ms: int) -> None:
        agent = seat.session.wire_agent.agent
        if seat.member.persona.name in self.wanted:
            if seat.leaving_ms:
                agent.asked_to_pause, seat.leaving_ms = seat.session.wire_agent.awaits_a_plan, 0
            return
        if not seat.leaving_ms:
            seat.leaving_ms = now_ms + 1 + 1000 * self._settings.leave_seconds
            seat.session.leave(hurried=self._is_closing or seat.member.persona.name in self._kept_out)
        if seat.task and (seat.session.may_go or now_ms >= seat.leaving_ms):
            seat.task.cancel()
            seat.task = None

    async def _play(self, seat: Seat) -> None:
        """Whatever goes wrong here goes no further."""
        name = seat.member.persona.name
        try:
            await seat.session.live()
            seat.barred_until_ms, seat.task = NEVER, None  # it has logged out for good
        except Exception as error:
            seat.barred_until_ms, seat.task = self.clock.now_ms() + _RETRY_MS, None
            seat.trouble = "refused" if isinstance(error, AnimaError) else "fault"
            self.counts["refusals" if isinstance(error, AnimaError) else "faults"] += 1
            message = (
                str(error)
                if isinstance(error, AnimaError)
                else f"Something went wrong inside Anima itself ({error!r})."
            )
            if (
                isinstance(error, AnimaError)
                and self._is_general(error)
                and not any(each.session.logins for each in self.seats.values())
            ):
                self._fatal = self._fatal or AnimaError(f"{name}: {error}")
            elif isinstance(error, Refused):
                minutes = self._throttle.hold_seconds / 60
                wait = f"{self.online} are online and play on. The next new login is in {minutes:.0f} minutes."
                self._log("error", "refused", f"{message} {_LIMITS} {wait}", name)
            else:
                self._log("error", seat.trouble, message, name)
        finally:
            if seat.session.wire_agent.agent.context.beliefs.in_world:
                with suppress(Exception):
                    seat.session.wire_agent.disconnect(seat.clock.now_ms(), LOGGED_OUT)

    def _is_general(self, error: AnimaError) -> bool:
        """Whether it would be the same for every member. One stalled login says nothing of the others."""
        others = (seat for name, seat in self.seats.items() if name in self.wanted)
        return isinstance(error, Refused | NoServer) or all(seat.barred_until_ms for seat in others)

    def _save(self, seats: list[Seat]) -> None:
        reachable = any(seat.session.logins for seat in self.seats.values())
        for seat in self.seats.values():
            seat.session.is_patient = reachable
        if self.writer is None:
            return
        if self.writer.claim and self.writer.claim.lost:
            self._fatal = AnimaError(self.writer.claim.lost)
        for seat in seats:
            if seat.session.logins:
                self.writer.remember(
                    f"{self.id}/{seat.member.persona.name}", seat.session.wire_agent.agent.save(self._epoch_s)
                )
        self.writer.share(self._knowledge)
        if bool(self.writer.trouble) != bool(self._store_trouble):
            self._store_trouble = self.writer.trouble
            message = f"{self._store_trouble} Play goes on." if self._store_trouble else "The store is back."
            self._log("warning" if self._store_trouble else "info", "store", message)

    def summary(self) -> Json:
        tallies = [
            seat.session.wire_agent.tally for seat in self.seats.values() if seat.session.wire_agent.tally.has_begun
        ]
        about = {"id": self.id, "size": len(self.population.members), "node": "{}/{}".format(*self.node)}
        counts = {key: self.counts[key] for key in ("faults", "restarts", "refusals", "plans")}
        return {
            **summarise(self._seed, self.clock.now_ms(), self._digest.hex(), tallies),
            "population": {**about, **counts},
        }
