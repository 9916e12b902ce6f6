"""A simulation that runs in the background, and what the page can ask of it afterwards."""

import threading
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Final

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.reporter import SAMPLE_MS
from anima_engine.base.diagnostics import AnimaError, own_fault
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS
from anima_engine.journal import records
from anima_engine.journal.summary_format import Problem
from anima_engine.plan.model import Plan
from anima_runtime.store.contents import contents_of
from anima_simulator.inspect.story import Story
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.run.simulation import Simulation
from anima_studio.new_scenario import situation

_SLICE_MS = 5_000
_LONGEST_EXACT_MS = 4 * HOUR_MS
_MOST_SAMPLES = 150_000
_MOST_EXPLAINED = 30_000  # decisions; more would not fit in memory
_USUAL_GAP_MS = 15_000  # between two that are explained


class _Day:
    """One character's."""

    def __init__(self, end_ms: int, currency: str) -> None:
        self.track: list[tuple[int, int, int, int]] = []  # second, x, y, gold
        self.sample_ms = 0  # when the next is due
        self.spans: list[tuple[float, str, str]] = []  # second, activity, rule
        self.decisions: list[tuple[records.Decision, Json]] = []
        self.lines_said = 0
        self.story = Story(end_ms, currency)


class Play:
    def __init__(
        self, plan: Callable[[], Plan], name: str, hours: float, seed: int, maps: Path | None, store: str
    ) -> None:
        """The members are those of the roster in `store`."""
        self._store = store
        self._name, self._end_ms = name, round(hours * 3_600_000)
        self.status: Json = {"doing": "Reading the content", "progress": 0}
        self._cancelled = threading.Event()
        self._days: dict[str, _Day] = {}
        self._contexts: dict[str, Context] = {}
        self._every_ms = SAMPLE_MS
        threading.Thread(target=self._work, args=(plan, seed, maps), daemon=True).start()

    def cancel(self) -> None:
        self._cancelled.set()

    def _work(self, plan: Callable[[], Plan], seed: int, maps: Path | None) -> None:
        try:
            simulation = self._begin(plan(), seed, maps)
            for now_ms in range(0, self._end_ms + _SLICE_MS, _SLICE_MS):
                if self._cancelled.is_set():
                    raise AnimaError("It was cancelled.")
                simulation.run_until(min(now_ms, self._end_ms))
                self.status = {"doing": "Playing", "progress": now_ms / self._end_ms}
            self.status = {"result": self._result(simulation)}
        except AnimaError as error:
            self.status = {"error": str(error)}
        except Exception as error:
            self.status = {"error": f"{own_fault(error)} Please report it."}

    def _begin(self, plan: Plan, seed: int, maps: Path | None) -> Simulation:
        if self._name not in plan.personas and self._name not in plan.populations:
            raise AnimaError(f"There is no character or population called `{self._name}`.")
        self.status = {"doing": "Preparing the map", "progress": 0}
        self._days = defaultdict(lambda: _Day(self._end_ms, plan.game.trade.currency))
        if self._name in plan.populations:
            roster = contents_of(self._store).roster_for(plan, self._name, "")
            simulation: Simulation = PopulationSimulation(
                plan, self._name, seed, roster=roster, journal=self._note, maps=maps, fast=True
            )
        else:
            is_long = self._end_ms > _LONGEST_EXACT_MS
            simulation = Simulation(plan, [self._name], seed, journal=self._note, maps=maps, fast=is_long)
        lived_ms = len(simulation.agents) * self._end_ms
        self._every_ms *= -(-lived_ms // (SAMPLE_MS * _MOST_SAMPLES))
        for agent in simulation.agents:
            self._contexts[agent.context.persona.name] = agent.context
            if lived_ms > _USUAL_GAP_MS * _MOST_EXPLAINED:
                agent.reporter.explains_changes, agent.reporter.explain_every_ms = False, lived_ms // _MOST_EXPLAINED
        return simulation

    def _note(self, record: records.Record) -> None:
        day, now_s = self._days[record.character], record.t_ms / 1000
        day.story.add(record)
        if isinstance(record, records.State) and record.t_ms >= day.sample_ms:
            day.sample_ms = (record.t_ms // self._every_ms + 1) * self._every_ms
            day.track.append((int(now_s), record.at[0], record.at[1], record.gold + record.banked))
        elif isinstance(record, records.Decision):
            doing = record.activity or ("other" if record.rule else "nothing ready"), record.rule or ""
            if not day.spans or day.spans[-1][1:] != doing:
                day.spans.append((now_s, *doing))
            if record.held_back is not None:
                day.decisions.append((record, situation(self._contexts[record.character])))
        elif isinstance(record, records.Said):
            day.lines_said += 1
        elif isinstance(record, records.Disconnected):
            day.spans.append((now_s, "offline", ""))

    def _result(self, simulation: Simulation) -> Json:
        summary, plan = simulation.finish(), simulation.program.plan
        figures: Final = ("name", "persona", "gold_earned", "gold_spent", "deaths", "stuck_seconds")

        def lines_of(problem: Problem) -> list[Json]:
            rules = plan.professions[self._contexts[problem["character"]].persona.profession].rules
            return [
                {"rule": each.name, "file": each.source.file, "line": each.source.line}
                for each in rules
                if each.name in problem["rules"]
            ]

        return {
            "name": self._name,
            "plan": plan.digest,
            "seconds": self._end_ms / 1000,
            "speed": summary["speed"],
            "too_short": summary["too_short_to_tell"],
            "characters": [
                {**{key: each[key] for key in figures}, "track": day.track, "lines_said": day.lines_said}
                for each in summary["characters"]
                for day in [self._days[each["name"]]]
            ],
            "problems": [{**each, "lines": lines_of(each)} for each in summary["problems"]],
        }

    def _day(self, character: str) -> _Day:
        if "result" not in self.status or character not in self._days:
            raise AnimaError(f"{character} is not in this run.")
        return self._days[character]

    def day(self, character: str) -> Json:
        day = self._day(character)
        return {"spans": day.spans, "story": list(day.story.lines())}

    def moment(self, character: str, at_s: float) -> tuple[records.Decision, Json]:
        """The decision in force, and how things stood when it was made."""
        if not (decisions := self._day(character).decisions):
            raise AnimaError(f"{character} made no decision in this run.")
        return decisions[max(bisect_right(decisions, round(at_s * 1000), key=lambda each: each[0].t_ms) - 1, 0)]
