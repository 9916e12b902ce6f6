"""What is kept of one character's part in a run."""

from collections import deque
from zipfile import ZipFile

import msgspec

from anima_engine.agent.core import signals
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.reporter import Reporter
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import BUNDLED_PREFIX
from anima_engine.journal import records
from anima_engine.protocol import events
from anima_simulator.inspect.story import Story
from anima_simulator.scenarios.capture import Capture
from anima_studio.runs.format import MOMENTS_A_PART, Moment, day_part, moments_part

_LEAD_UP_S = 180
_LAST_CHOICES, _MOST_DEATHS = 8, 50
_IN_DANGER_PERCENT = 80
_MOST_SPANS = 4_000  # more than a timeline has pixels


def as_json(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=_plain)


def _plain(value: object) -> object:
    return int(value) if isinstance(value, int) else str(value)


class _LeadUp:
    """The last minutes, in case they end in a death."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._choices: deque[tuple[float, str]] = deque(maxlen=_LAST_CHOICES)
        self._health: deque[tuple[float, int]] = deque(maxlen=200)
        self._blows: deque[tuple[float, int, str]] = deque(maxlen=200)
        self._was_poisoned_s = -_LEAD_UP_S - 1
        context.beliefs.subscribe(events.Vital, self._note_health)
        context.beliefs.subscribe(signals.Happened, self._note_blow)

    def note_choice(self, decision: records.Decision) -> None:
        if decision.rule and not (self._choices and self._choices[-1][1] == decision.rule):
            self._choices.append((decision.t_ms / 1000, decision.rule))

    def _note_health(self, vital: events.Vital) -> None:
        if vital.serial == self._context.me.serial and vital.pool == "hits":
            now_s, percent = self._context.now_ms / 1000, round(100 * vital.value / max(vital.most, 1))
            before = self._health[-1][1] if self._health else 100
            self._health += [(now_s, before), (now_s, percent)] if percent < before else [(now_s, percent)]
            if self._context.me.poisoned:
                self._was_poisoned_s = self._context.now_s()

    def _note_blow(self, happened: signals.Happened) -> None:
        if happened.what == "attacked":
            foe = self._context.beliefs.mobiles.get(happened.serial)
            name = foe and (foe.name or foe.kind.replace("_", " "))
            self._blows.append((self._context.now_ms / 1000, happened.serial, name or "something unseen"))

    def death(self, at_s: float) -> Json:
        since_s, attackers = at_s - _LEAD_UP_S, dict[int, tuple[float, str]]()
        for struck_s, serial, name in self._blows:
            if struck_s >= since_s:
                attackers.setdefault(serial, (struck_s, name))
        death = {
            "at_s": at_s,
            "choices": [*self._choices],
            "health": [each for each in self._health if each[0] >= since_s],
            "attackers": [*attackers.values()],
            "was_poisoned": self._was_poisoned_s >= since_s,
        }
        self._blows.clear()
        return death


class Diary:
    """Give it each of the character's records. Its decisions go into the archive as they come."""

    def __init__(
        self, context: Context, seat: int, capture: Capture, archive: ZipFile, end_ms: int, every_ms: int
    ) -> None:
        self._seat, self._capture = seat, capture
        self._archive = archive
        self._every_ms, self._shortest_span_s = every_ms, max(end_ms / _MOST_SPANS, every_ms / 10) / 1000
        # For a rule that has no activity. Those that come with Anima are too many to have a lane each.
        own = (each.name for each in context.profession.rules if not each.source.file.startswith(BUNDLED_PREFIX))
        self._lanes: dict[str | None, str] = {None: "nothing ready", **{name: name for name in own}}
        self._sample_ms = 0  # when the next is due
        self._spans: list[tuple[float, str]] = []  # second, activity
        self._decisions: list[tuple[int, str]] = []  # millisecond, rule; in the order that they were kept
        self._unwritten: list[msgspec.Raw] = []
        self._moment: Moment | None = None  # under way, and so it may yet choose a place
        self._places: dict[str | None, records.Headed] = {}  # by rule
        self._story, self._lead_up = Story(end_ms, context.game.trade.currency), _LeadUp(context)
        self._deaths: list[Json] = []
        # A long run explains a decision only now and then. In danger it explains more, which are kept if it dies.
        self._reporter, self._due_ms = context[Reporter], 0
        self._spare: deque[Moment] = deque(maxlen=_LAST_CHOICES)
        self._is_thinned = not self._reporter.explains_changes
        if self._is_thinned:
            context.beliefs.subscribe(events.Vital, self._watch_closely_in_danger)
        self.track: list[tuple[int, int, int, int]] = []  # second, x, y, gold
        self.lines_said = 0

    def _watch_closely_in_danger(self, vital: events.Vital) -> None:
        me = self._reporter.context.me
        self._reporter.explains_changes = not me.dead and 100 * me.hits < _IN_DANGER_PERCENT * me.max_hits

    def add(self, record: records.Record) -> None:
        now_s = record.t_ms / 1000
        self._story.add(record)
        if isinstance(record, records.State) and record.t_ms >= self._sample_ms:
            self._sample_ms = (record.t_ms // self._every_ms + 1) * self._every_ms
            self.track.append((int(now_s), record.at[0], record.at[1], record.gold + record.banked))
        elif isinstance(record, records.Decision):
            self._begin(now_s, record.activity or self._lanes.get(record.rule, "other"))
            self._lead_up.note_choice(record)
            self._end_the_moment()
            if record.held_back is not None:
                self._moment = Moment(record, self._capture.scenario(record))
        elif isinstance(record, records.Headed):
            self._places[record.rule] = record
        elif isinstance(record, records.Said):
            self.lines_said += 1
        elif isinstance(record, records.Disconnected):
            self._begin(now_s, "offline")
        elif isinstance(record, records.Died) and len(self._deaths) < _MOST_DEATHS:
            self._deaths.append(self._lead_up.death(now_s))
            self._end_the_moment()
            while self._spare:
                self._keep(self._spare.pop())

    def _begin(self, now_s: float, activity: str) -> None:
        if self._spans and now_s - self._spans[-1][0] < self._shortest_span_s:
            now_s = self._spans.pop()[0]
        if not self._spans or self._spans[-1][1] != activity:
            self._spans.append((now_s, activity))

    def _end_the_moment(self) -> None:
        if not (moment := self._moment):
            return
        moment.place, self._moment = self._places.get(moment.decision.rule), None
        if self._is_thinned and moment.decision.t_ms < self._due_ms:
            self._spare.append(moment)
        else:
            self._due_ms = moment.decision.t_ms + self._reporter.explain_every_ms
            self._keep(moment)

    def _keep(self, moment: Moment) -> None:
        self._decisions.append((moment.decision.t_ms, moment.decision.rule or ""))
        self._unwritten.append(msgspec.Raw(as_json(moment)))
        if len(self._unwritten) == MOMENTS_A_PART:
            self._write_moments()

    def _write_moments(self) -> None:
        if self._unwritten:
            self._archive.writestr(moments_part(self._seat, len(self._decisions) - 1), as_json(self._unwritten))
            self._unwritten = []

    def close(self) -> None:
        self._end_the_moment()
        self._write_moments()
        day = {"spans": self._spans, "decisions": self._decisions, "deaths": self._deaths}
        self._archive.writestr(day_part(self._seat), as_json({**day, "story": [*self._story.lines()]}))
