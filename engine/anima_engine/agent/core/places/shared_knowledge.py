"""What characters know of places: what is written, as corrected and added to by what they have seen."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Place
from anima_engine.plan.ids import BLOCKED_WAY, DANGER, PASSING, RICH_SPOT

FIXTURE = "fixture"
VENDOR = "vendor"
MISSING = "missing"
_HALF_LIFE_S = {
    FIXTURE: 30 * 86_400,
    VENDOR: 7 * 86_400,
    MISSING: 86_400,
    RICH_SPOT: 1_200,
    DANGER: 6 * 3_600,
    BLOCKED_WAY: 1_800,
}
_FIRST_SIGHT = 0.6
_FIRST_DOUBT = 0.3
BELIEVED = 0.45
# Two sightings count as two only this far apart. A vendor who is not there may be back soon.
_APART_S, _FIXTURE_DOUBTS_APART_S = 600, 3
_SAME_SPOT = {FIXTURE: 6, VENDOR: 16}
_ONE_WORKSHOP = 3
_CELL_BITS = 3


class Finding(NamedTuple):
    kind: str
    what: str  # an item, vendor or creature, or the tag that is missing
    x: int
    y: int
    z: int
    confidence: float  # when it was last seen
    seen_s: int
    place: str = ""  # of something missing

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.what}/{self.place or f'{self.x >> _CELL_BITS}/{self.y >> _CELL_BITS}'}"

    def distance(self, x: int, y: int) -> int:
        return max(abs(self.x - x), abs(self.y - y))

    def confidence_at(self, now_s: int) -> float:
        half_life_s = _HALF_LIFE_S[self.kind]
        return self.confidence * half_life_s / (half_life_s + max(now_s - self.seen_s, 0))


class SharedKnowledge:
    """`places` is changed and never replaced, and no id leaves it, since a procedure under way may hold one."""

    def __init__(self, game: Game, written: Mapping[str, Place], epoch_s: int = 0) -> None:
        self._game, self._written = game, written
        self._written_with: dict[str, list[Place]] = {}  # by tag
        self.epoch_s = epoch_s
        self.places = dict(written)
        self._deleted: set[str] = set()  # by an edit
        self._reviewed_s = epoch_s
        self.version = 0  # of the lasting places
        self.findings: dict[str, Finding] = {}
        self.unsaved: set[str] = set()
        self.bare_until: dict[Hashable, int] = {}  # by place or patch; too brief to be worth saving

    def rewrite(self, game: Game, written: Mapping[str, Place]) -> None:
        """For a new plan. Each character that takes it up calls this, and only the first changes anything."""
        if written is not self._written:
            self._deleted = {*self._deleted, *self._written} - written.keys()
            self._game, self._written = game, written
            self._written_with.clear()
            self.review(self._reviewed_s)

    @property
    def ids(self) -> set[str]:
        """Those that may still be remembered, or named in an order."""
        return self.places.keys() - self._deleted

    def age(self, run_s: int) -> None:
        """Beliefs fade with nothing happening, so this is called now and then."""
        if self.epoch_s + run_s - self._reviewed_s >= _APART_S:
            self.review(self.epoch_s + run_s)

    def saw(self, kind: str, what: str, x: int, y: int, z: int, run_s: int) -> None:
        """Of a fixture or a vendor."""
        now_s, reach = self.epoch_s + run_s, _SAME_SPOT[kind]
        if what not in self._written_with:
            self._written_with[what] = [each for each in self._written.values() if what in each.tags]
        for place in self._written_with[what]:
            if abs(place.x - x) <= reach and abs(place.y - y) <= reach:
                doubt = self.findings.get(f"{MISSING}/{what}/{place.id}")
                if doubt and doubt.confidence:
                    self._keep(doubt._replace(confidence=0.0, seen_s=now_s), now_s)
                return
        same = (each for each in self.findings.values() if each[:2] == (kind, what))
        known = next((each for each in same if each.distance(x, y) <= reach), None)
        self._confirm(known or Finding(kind, what, x, y, z, 0, 0), now_s, _FIRST_SIGHT, _APART_S)

    def noticed(self, kind: str, what: str, x: int, y: int, z: int, run_s: int) -> None:
        """Of something that passes."""
        finding = Finding(kind, what, x, y, z, 0, 0)
        self._confirm(self.findings.get(finding.key, finding), self.epoch_s + run_s, _FIRST_SIGHT, 60)

    def missed(self, place: Place, what: str, run_s: int) -> None:
        """It was looked for at a place that should have it."""
        now_s, apart_s = self.epoch_s + run_s, _APART_S if what in self._game.vendors else _FIXTURE_DOUBTS_APART_S
        if place.id in self._written:
            for name in sorted({what, *self._game.members.get(what, ())} & place.tags):
                doubt = Finding(MISSING, name, place.x, place.y, place.z or 0, 0, 0, place.id)
                self._confirm(self.findings.get(doubt.key, doubt), now_s, _FIRST_DOUBT, apart_s)
            return
        for finding in list(self.findings.values()):
            here = finding.distance(place.x, place.y) <= _ONE_WORKSHOP
            is_meant = what in self._game.names_of.get(finding.what, (finding.what,))
            if here and is_meant and now_s - finding.seen_s >= apart_s:
                self._keep(finding._replace(confidence=finding.confidence_at(now_s) / 2, seen_s=now_s), now_s)

    def _confirm(self, finding: Finding, now_s: int, weight: float, apart_s: int) -> None:
        confidence = finding.confidence_at(now_s)
        if not confidence or now_s - finding.seen_s >= apart_s or confidence < weight / 2:
            self._keep(finding._replace(confidence=round(1 - (1 - confidence) * (1 - weight), 3), seen_s=now_s), now_s)

    def _keep(self, finding: Finding, now_s: int) -> None:
        self.unsaved.add(finding.key)
        self.findings[finding.key] = finding
        if finding.kind in PASSING:
            self._mark(finding)
        else:
            self.review(now_s)

    def merge(self, findings: Iterable[Finding], now_s: int) -> None:
        """Takes in what others have saved. The later sighting wins."""
        for finding in findings:
            known = self.findings.get(finding.key)
            if finding.kind in _HALF_LIFE_S and (known is None or known.seen_s < finding.seen_s):
                self.findings[finding.key] = finding
                if finding.kind in PASSING:
                    self._mark(finding)
        self.review(now_s)

    def _mark(self, finding: Finding) -> None:
        id = _id_of(finding)
        self.places[id] = Place(id, finding.x, finding.y)

    def believed(self, now_s: int, *kinds: str) -> list[Finding]:
        return [each for each in self.findings.values() if each.kind in kinds and each.confidence_at(now_s) >= BELIEVED]

    def passing(self, kind: str, run_s: int) -> list[Place]:
        return [self.places[id] for id in dict.fromkeys(map(_id_of, self.believed(self.epoch_s + run_s, kind)))]

    def review(self, now_s: int) -> None:
        """Works the lasting places out afresh."""
        game, places = self._game, dict(self._written)
        self._reviewed_s = now_s
        for doubt in self.believed(now_s, MISSING):
            if place := places.get(doubt.place):
                vendors = tuple(each for each in place.vendors if each != doubt.what)
                tags = place.tags - {doubt.what, *game.names_of.get(doubt.what, ())}
                places[place.id] = place._replace(tags=tags, vendors=vendors)
        for first, *others in self.workshops(now_s):
            tags = frozenset(name for each in (first, *others) for name in game.names_of.get(each.what, (each.what,)))
            vendors = (first.what,) if first.kind == VENDOR else ()
            places[_id_of(first)] = Place(_id_of(first), first.x, first.y, first.z, None, "", tags, vendors)
        for id, place in self.places.items():
            if id not in places:
                places[id] = place._replace(tags=frozenset(), vendors=()) if place.tags or place.vendors else place
        if places != self.places:
            self.places.update(places)
            self.version += 1

    def workshops(self, now_s: int) -> list[list[Finding]]:
        """Each vendor that is believed in, and each group of fixtures that stand together."""
        groups: list[list[Finding]] = []
        for finding in sorted(self.believed(now_s, FIXTURE, VENDOR)):
            if finding.what in (self._game.items if finding.kind == FIXTURE else self._game.vendors):
                fixtures = (each for each in groups if each[0].kind == finding.kind == FIXTURE)
                near = (each for each in fixtures if each[0].distance(finding.x, finding.y) <= _ONE_WORKSHOP)
                if group := next(near, None):
                    group.append(finding)
                else:
                    groups.append([finding])
        return groups


def _id_of(finding: Finding) -> str:
    if finding.kind in PASSING:
        return f"{finding.kind}_{finding.x >> _CELL_BITS << _CELL_BITS}_{finding.y >> _CELL_BITS << _CELL_BITS}"
    return f"found_{finding.what}_{finding.x}_{finding.y}"
