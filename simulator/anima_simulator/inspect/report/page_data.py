"""Boils a run's records down to what the report shows."""

from base64 import b64encode
from collections import Counter
from io import BytesIO

from PIL.Image import Image

from anima_engine.agent.core.reporter import SAMPLE_MS
from anima_engine.base.geometry import FACET_STRIDE, area_of, distance_to
from anima_engine.base.json_type import Json
from anima_engine.journal import records
from anima_engine.journal.records import Record
from anima_engine.journal.summary_format import Summary
from anima_engine.monitoring.reasons import Reasons, place_in_words
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.plan.places import laid_out
from anima_engine.terrain.picture import draw_ground

_OF_THE_SUMMARY = "seed", "hours", "digest", "speed", "days", "problems", "decisions", "model_calls_an_hour"
_MOST_SAMPLES = 6_000
_MAP_MARGIN, _MAP_PIXELS = 25, 2_000


def _as_address(picture: Image) -> str:
    picture.save(file := BytesIO(), "PNG")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


def _cells(row: Json) -> tuple[str, ...]:
    name, source = row["rule"].replace("_", " ").capitalize(), f"{row['file']}:{row['line']}"
    return f"{name} (priority {row['priority']})", row["words"], row["facts"], source, "won" if row["won"] else ""


class PageData:
    """Give it each record of a run. Times are in seconds. Texts that repeat are numbered."""

    def __init__(self, plan: Plan, end_ms: int) -> None:
        self._locations = laid_out(plan.locations, plan.game.server.facet)
        self._reasons = Reasons.within(plan)
        self._every_ms = SAMPLE_MS * max(-(-end_ms // SAMPLE_MS // _MOST_SAMPLES), 1)
        self._sample_ms = 0  # when the next is due
        self._texts: dict[str, int] = {}
        self._rows: dict[tuple[int, ...], int] = {}
        self._samples: list[list[float]] = []
        self._skills: list[tuple[float, Json]] = []
        self._spans: list[Json] = []
        self._whys: list[tuple[float, int, list[int], int]] = []
        self._chosen_places: list[tuple[float, int, int]] = []
        self._failures: Counter[tuple[str, str]] = Counter()
        self._failed_at: set[tuple[int, int]] = set()

    def _text(self, text: str) -> int:
        return self._texts.setdefault(text, len(self._texts))

    def add(self, record: Record) -> None:
        now_s = record.t_ms / 1000
        if (skills := records.skills_in(record)) is not None:
            self._skills.append((now_s, skills))
        if isinstance(record, records.State) and record.t_ms >= self._sample_ms:
            self._sample_ms = (record.t_ms // self._every_ms + 1) * self._every_ms
            load = round(100 * record.load)
            self._samples.append([now_s, *record.at, record.gold, record.banked, load])
        elif isinstance(record, records.Decision):
            self._begin(now_s, record.activity or ("no activity" if record.rule else "nothing ready"), record.rule)
            if record.held_back is not None:
                why = self._reasons.explained(record)
                rows = (tuple(map(self._text, _cells(row))) for row in why["rows"])
                numbers = [self._rows.setdefault(row, len(self._rows)) for row in rows]
                self._whys.append((now_s, self._text(why["headline"]), numbers, self._text(record.rule or "")))
        elif isinstance(record, records.Headed):
            self._chosen_places.append((now_s, self._text(record.rule), self._text(place_in_words(record))))
        elif isinstance(record, records.Disconnected | records.Stopped):
            self._begin(now_s, "offline", None)
        elif isinstance(record, records.Outcome) and record.result == "failed":
            self._failures[f"{record.procedure or record.rule}: {record.reason}", self._near(*record.at)] += 1
            self._failed_at.add(record.at)

    def _begin(self, now_s: float, activity: str, rule: str | None) -> None:
        if self._spans:
            self._spans[-1]["to"] = now_s
        if not self._spans or (self._spans[-1]["activity"], self._spans[-1]["rule"]) != (activity, rule or ""):
            self._spans.append({"from": now_s, "to": now_s, "activity": activity, "rule": rule or ""})

    def _near(self, x: int, y: int) -> str:
        def distance(id: str) -> int:
            location = self._locations[id]
            return distance_to(area_of(location.area or location.at[:2] * 2), x, y)

        nearest = min(self._locations, key=distance, default=None)
        return nearest if nearest and distance(nearest) <= 12 else "on the way"

    def data(self, summary: Summary, atlas: Atlas) -> Json:
        at_home = [each for each in self._samples if each[1] // FACET_STRIDE == self._samples[0][1] // FACET_STRIDE]
        xs, ys = ([int(sample[axis]) for sample in at_home] or [0] for axis in (1, 2))
        view = [min(xs) - _MAP_MARGIN, min(ys) - _MAP_MARGIN, max(xs) + _MAP_MARGIN, max(ys) + _MAP_MARGIN]
        in_view = {id: each for id, each in self._locations.items() if not distance_to(area_of(view), *each.at[:2])}
        return {
            **{key: value for key, value in summary.items() if key in _OF_THE_SUMMARY},
            "character": summary["characters"][0],
            "view": view,
            "chosen_places": self._chosen_places,
            "places": [[id, *each.at[:2]] for id, each in in_view.items()],
            "ground": _as_address(draw_ground(atlas.ground.terrain, atlas.game, area_of(view), _MAP_PIXELS)),
            "samples": self._samples,
            "skills": self._skills,
            "spans": [span for span in self._spans if span["to"] > span["from"]],
            "whys": self._whys,
            "rows": list(self._rows),
            "texts": list(self._texts),
            "failures": [[*key, count] for key, count in self._failures.most_common()],
            "failed_at": sorted(self._failed_at),
        }
