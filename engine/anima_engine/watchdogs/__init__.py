"""Watchdogs tell busy from productive, in the simulator and on a server alike. Each module here is one."""

from collections.abc import Callable

from anima_engine.agent import events
from anima_engine.agent.agent import Agent
from anima_engine.agent.commons import Commons
from anima_engine.agent.knowledge import Knowledge
from anima_engine.agent.persona import Persona
from anima_engine.agent.program import Program
from anima_engine.dice import Dice
from anima_engine.game import Json
from anima_engine.tally import Tally
from anima_engine.terrain.atlas import Atlas
from anima_engine.watchdogs.draining import Draining
from anima_engine.watchdogs.dying import Dying
from anima_engine.watchdogs.flipping import Flipping
from anima_engine.watchdogs.futile_retry import FutileRetry
from anima_engine.watchdogs.idle import Idle
from anima_engine.watchdogs.no_effect import NoEffect
from anima_engine.watchdogs.no_progress import NoProgress
from anima_engine.watchdogs.overweight import Overweight
from anima_engine.watchdogs.starved import Starved
from anima_engine.watchdogs.under_share import UnderShare
from anima_engine.watchdogs.watchdog import MINUTE_MS, Deed, Watchdog

WATCHDOGS = (Idle, NoProgress, Flipping, Draining, FutileRetry, NoEffect, Starved, Overweight, Dying, UnderShare)


class Watched:
    """An agent whose records are summed up and watched. `replay` gives the command that shows a moment again."""

    def __init__(
        self,
        program: Program,
        persona: str | Persona,
        atlas: Atlas,
        dice: Dice,
        journal: Callable[[Json], None] | None,
        replay: Callable[[int], str],
        skip_ticks: bool = True,
        knowledge: Knowledge | None = None,
        commons: Commons | None = None,
        tally: Tally | None = None,
    ) -> None:
        persona = program.persona(persona) if isinstance(persona, str) else persona
        self.tally = tally or Tally(persona, program.game.trade.currency, journal, replay)
        self.agent = Agent(
            program,
            persona,
            atlas,
            dice,
            self._add,
            explain=bool(journal),
            skip_ticks=skip_ticks,
            knowledge=knowledge,
            commons=commons,
        )
        self._dogs = [kind(self.agent, self.tally) for kind in WATCHDOGS]
        self._for_deeds = [dog.after for dog in self._dogs if type(dog).after is not Watchdog.after]
        self._at, self._richest = [0, 0], 0
        self._since_last_deed: set[str] = set()  # kinds of record
        self.agent.situation.beliefs.subscribe(events.Skills, self._skills_changed)

    def _skills_changed(self, skills: events.Skills) -> None:
        if not skills.complete:
            self._since_last_deed.add("learnt")

    def _add(self, record: Json) -> None:
        self.tally.add(record)
        kind = record["kind"]
        if kind == "outcome":
            deed = self._deed(record)
            for after in self._for_deeds:
                after(deed)
        elif kind == "state":
            if record["t_ms"] % MINUTE_MS == 0:
                for dog in self._dogs:
                    dog.each_minute()
        elif kind != "decision" and kind != "problem":
            self._since_last_deed.add(kind)
            if kind == "entered":
                self._at, self._richest = record["at"], max(self._richest, record["gold"] + record["banked"])
            for dog in self._dogs:
                dog.note(record)

    def _deed(self, outcome: Json) -> Deed:
        situation, seen, changes = self.agent.situation, self._since_last_deed, outcome["pack"]
        currency = situation.game.trade.currency
        wealth = situation.pack[currency] + situation.bank[currency]
        gained = "learnt" in seen or wealth > self._richest
        if changes and not gained and "bought" not in seen and "restocked" not in seen:
            gained = any(change > 0 and item != currency for item, change in changes.items())
        deed = Deed(outcome, gained, outcome["at"] != self._at, "said" in seen)
        self._at, self._richest = outcome["at"], max(self._richest, wealth)
        seen.clear()
        return deed
