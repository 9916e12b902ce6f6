"""Plays one run, and writes its details."""

import threading
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile

from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.reporter import SAMPLE_MS
from anima_engine.base.files import replacing
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS, MINUTE_MS
from anima_engine.game.calendar import DAY_S, Calendar
from anima_engine.journal import records
from anima_engine.journal.summary_format import Problem, Summary
from anima_engine.plan.format import encode
from anima_engine.plan.model import Plan
from anima_engine.plan.scenario import Scenario
from anima_runtime.store.contents import contents_of
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.run.simulation import Options, Simulation
from anima_simulator.scenarios.capture import Capture
from anima_simulator.scenarios.stage import Stage
from anima_studio.runs.diary import Diary, as_json
from anima_studio.runs.format import Label

_SLICE_MS = 5_000
_LONGEST_EXACT_MS = 4 * HOUR_MS
# These bound a run's size, however long it is and however many take part.
_MOST_SAMPLES, _MOST_EXPLAINED = 150_000, 20_000
_MOST_PROBLEMS = 500
_USUAL_GAP_MS = 15_000  # between two decisions that are explained
_OF_A_CHARACTER: Final = ("name", "persona", "gold_earned", "gold_spent", "deaths", "activities", "goods", "skills")


class Play:
    def __init__(self, label: Label, plan: Plan, maps: Path | None, store: str, scenario: Scenario | None) -> None:
        """A population's members are those of the roster in `store`."""
        self._label, self._plan = label, plan
        self._store, self._scenario = store, scenario
        self._options: Options = {"maps": maps}
        if label.start_hour is not None:
            self._options["start_minute"] = 60 * label.start_hour
        self._end_ms = round(label.hours * HOUR_MS)
        self._diaries: dict[str, Diary] = {}
        self.progress = 0.0
        self.stopping = threading.Event()

    def write(self, path: Path) -> dict[str, float]:
        """Its main figures. One that is stopped keeps what has been played."""
        with replacing(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
            simulation = self._begin(archive)
            self._play(simulation, 0)
            summaries = [simulation.finish()]
            for diary in self._diaries.values():
                diary.close()
            while len(summaries) < self._label.tries and not self.stopping.is_set():
                seed = self._label.seed + len(summaries)
                options: Options = {**self._options, "fast": simulation.is_fast}
                again = Simulation(self._plan, [self._label.who], seed, **options)
                if self._play(again, len(summaries)):
                    summaries.append(again.finish())
            result = self._result(simulation, summaries)
            archive.writestr("plan.json", encode(self._plan))
            archive.writestr("cast.json", as_json([*self._diaries]))
            archive.writestr("result.json", as_json(result))
            archive.writestr("summaries.json", as_json(summaries if len(summaries) > 1 else []))
        totals = {
            key: sum(each[key] for each in result["characters"])
            for key in ("gold_earned", "gold_spent", "lines_said", "deaths")
        }
        return {**totals, "problems": len(summaries[0]["problems"]), "seconds": result["seconds"]}

    def _begin(self, archive: ZipFile) -> Simulation:
        plan, who = self._plan, self._label.who
        seed = self._label.seed
        options: Options = {**self._options, "journal": self._note}
        if self._scenario:
            simulation: Simulation = Stage(plan, self._scenario, seed, **options)
            for agent in simulation.agents:
                agent.reporter.explains = True
        elif who in plan.populations:
            options["fast"], roster = True, contents_of(self._store).roster_for(plan, who, "")
            simulation = PopulationSimulation(plan, who, seed, roster=roster, **options)
        else:
            options["fast"] = self._end_ms > _LONGEST_EXACT_MS
            simulation = Simulation(plan, [who], seed, **options)
        lived_ms, capture = len(simulation.agents) * self._end_ms, Capture(simulation)
        every_ms = SAMPLE_MS * -(-lived_ms // (SAMPLE_MS * _MOST_SAMPLES))
        for seat, agent in enumerate(simulation.agents):
            if lived_ms > _USUAL_GAP_MS * _MOST_EXPLAINED:
                agent.reporter.explains_changes, agent.reporter.explain_every_ms = False, lived_ms // _MOST_EXPLAINED
            diary = Diary(agent.context, seat, capture, archive, self._end_ms, every_ms)
            self._diaries[agent.context.persona.name] = diary
        return simulation

    def _note(self, record: records.Record) -> None:
        if diary := self._diaries.get(record.character):  # a refused start comes earlier, and is in the summary
            diary.add(record)

    def _play(self, simulation: Simulation, tries_done: int) -> bool:
        """Whether it got to the end."""
        for now_ms in (*range(_SLICE_MS, self._end_ms, _SLICE_MS), self._end_ms):
            simulation.run_until(now_ms)
            self.progress = (tries_done + now_ms / self._end_ms) / self._label.tries
            if self.stopping.is_set() and now_ms < self._end_ms:
                return False
        return True

    def _result(self, simulation: Simulation, summaries: list[Summary]) -> Json:
        summary = summaries[0]
        jobs = {agent.context.persona.name: agent.context.profession for agent in simulation.agents}
        clocks = {agent.context.persona.name: _clock(agent.context[Clock].calendar) for agent in simulation.agents}

        def lines_of(problem: Problem) -> list[Json]:
            return [
                {"rule": each.name, "file": each.source.file, "line": each.source.line}
                for each in jobs[problem["character"]].rules
                if each.name in problem["rules"]
            ]

        return {
            "seconds": simulation.world.clock.now_ms / 1000,
            "speed": summary["speed"],
            "digest": summary["digest"],
            "days": summary.get("days", []),
            "characters": [
                {key: each[key] for key in _OF_A_CHARACTER}
                | {"track": diary.track, "lines_said": diary.lines_said, "clock": clocks[each["name"]]}
                for each in summary["characters"]
                for diary in [self._diaries[each["name"]]]
            ],
            "problems": [{**each, "lines": lines_of(each)} for each in summary["problems"][:_MOST_PROBLEMS]],
            "seeds": [_briefly(each) for each in summaries] if len(summaries) > 1 else [],
        }


def _clock(calendar: Calendar) -> list[float]:
    """The second of the day at the start, and how many times as fast as the run it goes: the game's is faster."""
    return [calendar.seconds(0) % DAY_S, (calendar.seconds(MINUTE_MS) - calendar.seconds(0)) / 60]


def _briefly(summary: Summary) -> Json:
    character = summary["characters"][0]
    return {
        "seed": summary["seed"],
        "gold_earned": character["gold_earned"],
        "gold_spent": character["gold_spent"],
        "deaths": character["deaths"],
        "problems": len(summary["problems"]),
    }
