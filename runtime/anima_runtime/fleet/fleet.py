"""One node's share of a population."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Protocol
from zoneinfo import ZoneInfo

from anima_engine.agent.events import LOGGED_OUT
from anima_engine.agent.knowledge import Knowledge
from anima_engine.agent.program import Program
from anima_engine.diagnostics import AnimaError
from anima_engine.digest import Digest
from anima_engine.game import Json
from anima_engine.population import Member, Population, node_of
from anima_engine.tally import summarise
from anima_engine.terrain.atlas import Atlas
from anima_runtime.clock import GameClock
from anima_runtime.creation import new_character
from anima_runtime.fleet.gate import Gate
from anima_runtime.living import Life
from anima_runtime.logging_in import Refused
from anima_runtime.mind import Mind, Role
from anima_runtime.playing import Submit
from anima_runtime.settings import Settings, check_credential
from anima_runtime.store.keeper import Keeper

_ROUND_SECONDS = 0.5
_SAVING_ROUNDS = 6
_GRACE_MS = 120_000  # to finish a procedure before logging out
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
    life: Life
    clock: GameClock
    task: asyncio.Task[None] | None = None
    leaving_ms: int = 0
    barred_until_ms: int = 0
    trouble: str = ""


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
        keeper: Keeper | None = None,
        journal: Callable[[Json], None] | None = None,
        why: Callable[[str, int], str] = lambda name, at_ms: "",
        on_late: Callable[[float], None] | None = None,
        submit: Submit | None = None,
    ) -> None:
        self.id, self.node, self.clock, self.keeper = id, node, clock, keeper
        self._settings, self._log, self._seed, self._start_minute = settings, log, seed, start_minute
        self._journal, self._why, self._on_late, self._submit = journal, why, on_late, submit
        self._began, self._digest = datetime.now().astimezone(), Digest()
        self._gate = Gate(settings.logins_per_minute * clock.speed / node[1])
        self.seats: dict[str, Seat] = {}
        self.wanted: set[str] = set()
        self.counts: Counter[str] = Counter()  # faults, restarts, refusals and plans
        self._minute, self._store_trouble = -1, ""
        self._fatal: AnimaError | None = None
        self.population = Population(program, id)
        self._commons = self.population.commons(*node)
        self._knowledge = Knowledge(program.game, atlas.places, int(time.time()))
        if keeper:  # first, since a memory may hold a found place
            self._knowledge.merge(keeper.exchange(()), int(time.time()))
        self.take_up(program, atlas)

    def take_up(self, program: Program, atlas: Atlas) -> None:
        """Raises AnimaError, with nothing changed, if the plan will not do."""
        if self.id not in program.plan.get("populations", ()):
            raise AnimaError(f"It has no population called `{self.id}`.")
        population = Population(program, self.id)
        mine = [each for each in population.members if node_of(each.number, self.node[1]) == self.node[0]]
        for member in mine:
            new_character(member.persona, program.game, program.plan["locations"])
            check_credential(self._account(member), "--account, with a member's name after it,")
        self.population, self._minute = population, -1
        self._knowledge.rewrite(program.game, atlas.places, int(time.time()))
        self._commons.names = frozenset(each.persona.name for each in population.members)
        self._commons.set_caps(*population.caps(*self.node))
        shared = self._knowledge if population.written["share_knowledge"] else None
        for member in mine:
            role = Role(program, member.persona, atlas, shared, self._commons)
            if seat := self.seats.get(member.persona.name):
                seat.member = member
                seat.life.mind.take_up(role, seat.clock.now_ms())
            else:
                self.seats[member.persona.name] = self._seat(member, role)
        self._mine = {member.persona.name for member in mine}
        self.counts["plans"] += 1

    def _account(self, member: Member) -> str:
        return f"{self._settings.account}_{member.persona.name.lower()}"

    def _seat(self, member: Member, role: Role) -> Seat:
        name, journal = member.persona.name, self._record if self.keeper or self._journal else None
        mind = Mind(
            *role[:3],
            self._seed,
            journal,
            partial(self._why, name),
            knowledge=role.knowledge,
            commons=role.commons,
            seat=member.number,
            digest=self._digest,
        )
        mind.agent.explains_changes, mind.agent.explain_every_ms = self._journal is not None, _EXPLAIN_EVERY_MS
        if self.keeper and (saved := self.keeper.memories.get(f"{self.id}/{name}")):
            mind.agent.memory.restore(saved)
        clock = self.clock.ahead_by(member.number * 617 % 1000)
        life = Life(
            mind,
            replace(self._settings, account=self._account(member)),
            clock,
            lambda message: self._log("info", "connection", message, name),
            turn=lambda: self._gate.turn(is_first=not life.logins),
            on_late=self._on_late,
            submit=self._submit,
        )
        seat = Seat(member, life, clock)
        mind.on_fault, mind.tally.on_problem = partial(self._fault, seat), partial(self._problem, seat)
        return seat

    def _record(self, record: Json) -> None:
        if self._journal:
            try:
                self._journal(record)
            except AnimaError as error:
                self._journal = None
                self._log("error", "journal_failed", f"{error} Play goes on without that journal.")
        if self.keeper and (record["kind"] != "state" or "skills" in record):
            self.keeper.record(record)

    def _problem(self, seat: Seat, problem: Json) -> None:
        seat.trouble = problem["code"]
        self._log("warning", problem["code"], f"{problem['message']} {problem['replay']}".strip(), problem["character"])

    def _fault(self, seat: Seat, fault: Exception, restarts: bool) -> None:
        self.counts.update(faults=1, restarts=restarts)
        if restarts or seat.trouble != "fault":
            words = "It has been restarted." if restarts else "It carries on."
            self._log(
                "error", "fault", f"Anima has hit a fault of its own ({fault!r}). {words}", seat.member.persona.name
            )
        seat.trouble = "fault"

    def minute_of_day(self) -> int:
        elapsed_ms = self.clock.now_ms()
        if self._start_minute is not None:
            return (self._start_minute + elapsed_ms // 60_000) % (24 * 60)
        local = (self._began + timedelta(milliseconds=elapsed_ms)).astimezone(
            ZoneInfo(self.population.written["time_zone"])
        )
        return 60 * local.hour + local.minute

    @property
    def online(self) -> int:
        return sum(seat.life.is_online for seat in self.seats.values())

    async def live(self) -> None:
        """Runs until it is cancelled, or raises AnimaError if nobody can log in at all. Either way all log out."""
        try:
            for round in range(2**62):
                self._come_and_go()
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

    def _come_and_go(self) -> None:
        if (minute := self.minute_of_day()) != self._minute:
            everyone = self.population.wanted_at(minute, self._settings.most_online)
            self._minute, self.wanted = minute, {each.persona.name for each in everyone} & self._mine
        now_ms, playing = self.clock.now_ms(), [seat for seat in self.seats.values() if seat.task]
        for seat in playing:
            self._stay_or_leave(seat, now_ms)
        # Under a limit, a newcomer waits for a leaver to have gone.
        room = len(self.wanted) - len(playing) if self._settings.most_online is not None else len(self.wanted)
        waiting = (seat for name, seat in self.seats.items() if name in self.wanted and not seat.task)
        for seat in [each for each in waiting if now_ms >= each.barred_until_ms][: max(room, 0)]:
            seat.life.mind.agent.asked_to_pause, seat.leaving_ms = False, 0
            seat.task = asyncio.create_task(self._play(seat))

    def _stay_or_leave(self, seat: Seat, now_ms: int) -> None:
        agent = seat.life.mind.agent
        if seat.member.persona.name in self.wanted:
            if seat.leaving_ms:
                agent.asked_to_pause, seat.leaving_ms = seat.life.mind.awaits_a_plan, 0
            return
        agent.asked_to_pause, seat.leaving_ms = True, seat.leaving_ms or now_ms + _GRACE_MS
        if seat.task and (agent.is_paused or not seat.life.is_online or now_ms >= seat.leaving_ms):
            seat.task.cancel()
            seat.task = None

    async def _play(self, seat: Seat) -> None:
        """Whatever goes wrong here goes no further."""
        name = seat.member.persona.name
        try:
            await seat.life.live()
        except Exception as error:
            seat.barred_until_ms, seat.task = self.clock.now_ms() + _RETRY_MS, None
            seat.trouble = "refused" if isinstance(error, AnimaError) else "fault"
            self.counts["refusals" if isinstance(error, AnimaError) else "faults"] += 1
            message = str(error) if isinstance(error, AnimaError) else f"Anima has hit a fault of its own ({error!r})."
            if isinstance(error, AnimaError) and not any(each.life.logins for each in self.seats.values()):
                self._fatal = self._fatal or AnimaError(f"{name}: {error}")
            elif isinstance(error, Refused):
                minutes = self._gate.hold_seconds / 60
                wait = f"{self.online} are online and play on. The next new login is in {minutes:.0f} minutes."
                self._log("error", "refused", f"{message} {_LIMITS} {wait}", name)
            else:
                self._log("error", seat.trouble, message, name)
        finally:
            if seat.life.mind.agent.situation.beliefs.in_world:
                with suppress(Exception):
                    seat.life.mind.disconnect(seat.clock.now_ms(), LOGGED_OUT)

    def _save(self, seats: list[Seat]) -> None:
        reachable = any(seat.life.logins for seat in self.seats.values())
        for seat in self.seats.values():
            seat.life.is_patient = reachable
        if self.keeper is None:
            return
        for seat in seats:
            if seat.life.logins:
                self.keeper.remember(f"{self.id}/{seat.member.persona.name}", seat.life.mind.agent.memory.save())
        knowledge = self._knowledge
        found, knowledge.unsaved = [knowledge.findings[key] for key in knowledge.unsaved], set()
        if news := self.keeper.exchange(found):
            knowledge.merge(news, int(time.time()))
        if bool(self.keeper.trouble) != bool(self._store_trouble):
            self._store_trouble = self.keeper.trouble
            message = f"{self._store_trouble} Play goes on." if self._store_trouble else "The store is back."
            self._log("warning" if self._store_trouble else "info", "store", message)

    def summary(self) -> Json:
        tallies = [seat.life.mind.tally for seat in self.seats.values() if seat.life.mind.tally.has_begun]
        about = {"id": self.id, "size": len(self.population.members), "node": "{}/{}".format(*self.node)}
        counts = {key: self.counts[key] for key in ("faults", "restarts", "refusals", "plans")}
        return {
            **summarise(self._seed, self.clock.now_ms(), self._digest.hex(), tallies),
            "population": {**about, **counts},
        }
