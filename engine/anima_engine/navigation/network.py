"""Distances between the pieces of a prepared map, on foot and by links."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import TYPE_CHECKING

from anima_engine.base.geometry import Area
from anima_engine.navigation.fields import (
    COARSE_BITS,
    DANGER_COST,
    DANGER_TILES,
    PERIL_COST,
    Field,
    Pieces,
    Way,
    coarse_reach,
)
from anima_engine.navigation.links import Hop
from anima_engine.navigation.map_format import STEP
from anima_engine.navigation.prepared_map import PreparedMap

if TYPE_CHECKING:
    from anima_engine.navigation.far_search import FarSearch

Spot = tuple[int, int]

_FIELD_ENTRIES_KEPT = 4_000_000
_SMALL_TILES, _SMALL_PIECES = 300, 2_500


class Network:
    """Costs are whole numbers and ties are broken here, so no result depends on the library's version."""

    def __init__(self, prepared: PreparedMap, hops: Sequence[Hop], perils: Sequence[Area] = ()) -> None:
        self._prepared, self._perils = prepared, perils
        self.hops: dict[Way, Hop] = {}
        ends = iter(prepared.pieces_at([spot for hop in hops for spot in (hop.start, hop.end)]))
        for hop, start, end in sorted(zip(hops, ends, ends, strict=False), key=lambda each: each[0].steps):
            if start is None or end is None or start == end:
                continue
            if end not in dict(prepared.outbound.of(start)):  # or it is only a few steps
                self.hops.setdefault((start, end), hop)
        self._hop_costs = {way: (hop.steps + 16) * STEP for way, hop in self.hops.items()}
        self._hops_from: dict[int, list[tuple[int, int]]] = {}
        self._hops_to: dict[int, list[tuple[int, int]]] = {}
        for (origin, target), cost in self._hop_costs.items():
            self._hops_from.setdefault(origin, []).append((target, cost))
            self._hops_to.setdefault(target, []).append((origin, cost))
        self._toll = _tolls(prepared, perils, PERIL_COST)
        self._fields: dict[Pieces, Field] = {}
        self._entries = 0

    @cached_property
    def far(self) -> "FarSearch":
        """A run that stays in one town never needs it, and so never waits for numpy and scipy to load."""
        from anima_engine.navigation.far_search import FarSearch

        return FarSearch(self._prepared, self._hop_costs, self._perils)

    def _ways_from(self, piece: int) -> Iterable[tuple[int, int]]:
        """Where each leads, in order, and its cost before any toll."""
        walks = self._prepared.outbound.of(piece)
        return sorted((*walks, *self._hops_from[piece])) if piece in self._hops_from else walks

    def reaches(self, piece: int, goal: Pieces) -> bool:
        on_foot = self._prepared.islands
        if any(on_foot[each] == on_foot[piece] for each in goal):
            return True
        return bool(goal and self.far.reached_from(piece)[list(goal)].any())

    def field(self, piece: int, goal: Pieces) -> Field | None:
        """One that holds that piece, if there is a way from it. Only as much is searched as that needs."""
        known = self._fields.get(goal)
        if known and known.get(piece) is not None:
            return known
        if not self.reaches(piece, goal):
            return None
        x, y = self._prepared.centre(piece)
        straight = min(max(abs(to_x - x), abs(to_y - y)) for to_x, to_y in map(self._prepared.centre, goal))
        limit = max((straight * 5 // 4 + 150) * STEP, 2 * known.limit if known else 0)
        fewest = 2 * len(known or ())  # or each who asks from a little further off would mean another search
        is_small = straight < _SMALL_TILES and len(known or ()) < _SMALL_PIECES
        field = self._small_field(piece, goal, fewest) if is_small else None
        while field is None or field.get(piece) is None:
            field, limit = self.far.field(goal, limit), limit * 2
        self._entries += len(field) - len(self._fields.pop(goal, ()))
        self._fields[goal] = field
        while self._entries > _FIELD_ENTRIES_KEPT:
            self._entries -= len(self._fields.pop(next(iter(self._fields))))
        return field

    def _small_field(self, piece: int, goal: Pieces, fewest: int) -> Field:
        """The far search's, by hand."""
        settled: dict[int, int] = {}
        frontier, least = [(0, each) for each in goal], dict.fromkeys(goal, 0)
        while frontier and len(settled) < _SMALL_PIECES and (piece not in settled or len(settled) < fewest):
            cost, here = heappop(frontier)
            if here not in settled:
                settled[here] = cost
                cost += self._toll(here)
                for origin, more in (*self._prepared.inbound.of(here), *self._hops_to.get(here, ())):
                    if origin not in least or cost + more < least[origin]:
                        least[origin] = cost + more
                        heappush(frontier, (cost + more, origin))
        pieces = array("i", sorted(settled))
        return Field(pieces, array("i", map(settled.__getitem__, pieces)), max(settled.values()))

    def chain(
        self, piece: int, goal: Pieces, dangers: Collection[Spot] = (), closed: Collection[Way] = ()
    ) -> list[int]:
        """The pieces on the best way, from that one to the goal. Empty if there is none."""
        field = self.field(piece, goal)
        if field is None:
            return []
        chain = self._downhill(piece, field, self._toll)
        risk = _risks(self._prepared, dangers)
        if not (closed and set(pairwise(chain)).intersection(closed)) and not any(map(risk, chain[1:])):
            return chain
        if (detour := self._detour(piece, field, risk, set(closed))) is not None:
            return detour
        feared = [(*spot, *spot) for spot in dangers]
        field, fear = self.far.field_avoiding(goal, feared, closed), _tolls(self._prepared, feared, DANGER_COST)
        return self._downhill(piece, field, lambda each: self._toll(each) + fear(each), set(closed))

    def _detour(self, piece: int, field: Field, risk: Callable[[int], int], closed: set[Way]) -> list[int] | None:
        """Guided by the plain field, so it looks at little but the detour itself. None if that is a long one."""
        furthest = field.get(piece) or 1  # how far a field goes beyond that depends on who asked for it before
        offers: dict[int, tuple[int, int, int]] = {}  # the least cost up to a piece, that of entering it, and the rest
        came_from: dict[int, int] = {}
        frontier = [(0, 0, 0, piece, piece)]
        while frontier and len(came_from) < _SMALL_PIECES:
            _, _, cost, here, before = heappop(frontier)
            if here in came_from:
                continue
            came_from[here] = before
            if field.get(here) == 0:
                chain = [here]
                while chain[-1] != piece:
                    chain.append(came_from[chain[-1]])
                return chain[::-1]
            for to, more in self._ways_from(here):
                if to in came_from or (closed and (here, to) in closed):
                    continue
                if to in offers:
                    least, to_enter, left = offers[to]
                    if cost + more > least:
                        continue
                else:
                    to_enter, rest = self._toll(to) + risk(to), field.get(to)
                    left = furthest if rest is None else min(rest, furthest)
                offers[to], total = (cost + more, to_enter, left), cost + more + to_enter
                heappush(frontier, (total + left, left, total, to, here))
        return None if frontier else []

    def _downhill(
        self, piece: int, field: Field, toll: Callable[[int], int], closed: Collection[Way] = ()
    ) -> list[int]:
        chain = [piece]
        left = field.get(piece)
        while left:
            for to, cost in self._ways_from(piece):
                rest = field.get(to)
                if rest is not None and rest + cost <= left == rest + cost + toll(to) and (piece, to) not in closed:
                    piece, left = to, rest
                    break
            chain.append(piece)
        return [] if left is None else chain


def _risks(prepared: PreparedMap, dangers: Collection[Spot]) -> Callable[[int], int]:
    """What it costs to enter a piece, for having its middle near a danger."""
    rows: dict[int, list[int]] = {}  # for each column, those of the dangers that are near it

    def risk(piece: int) -> int:
        x, y = prepared.centre(piece)
        if x not in rows:
            rows[x] = [at_y for at_x, at_y in dangers if abs(x - at_x) <= DANGER_TILES]
        for at_y in rows[x]:
            if abs(y - at_y) <= DANGER_TILES:
                return DANGER_COST
        return 0

    return risk


def _tolls(prepared: PreparedMap, areas: Iterable[Area], cost: int) -> Callable[[int], int]:
    """What it costs to enter a piece, for being near one of the areas."""
    columns = defaultdict[int, int](int)  # with a bit for each row
    for west, north, east, south in map(coarse_reach, areas):
        rows = (1 << max(south + 1 - north, 0)) - 1 << north
        for column in range(west, east + 1):
            columns[column] |= rows

    def toll(piece: int) -> int:
        x, y = prepared.centre(piece)
        return cost if columns[x >> COARSE_BITS] >> (y >> COARSE_BITS) & 1 else 0

    return toll
