"""Distances between the pieces of a prepared map, on foot and by links."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any

import numpy as np

from anima_engine.base.geometry import Area
from anima_engine.navigation.districts import STEP
from anima_engine.navigation.links import Hop
from anima_engine.navigation.prepared_map import PreparedMap, islands_of
from anima_engine.terrain.tiles import Array

Way = tuple[int, int]  # from one piece to the next
Pieces = tuple[int, ...]
Spot = tuple[int, int]

_FIELD_ENTRIES_KEPT = 4_000_000
_DANGER_TILES, _DANGER_COST = 20, 300 * STEP  # for each piece whose middle is that near
_PERIL_COST = 40 * STEP
_CLOSED, _COARSE_BITS = 1e15, 3
_SMALL_TILES, _SMALL_PIECES = 300, 2_500


class Field:
    """What it costs to get to one goal, from every piece within a limit."""

    def __init__(self, pieces: Array, costs: Array) -> None:
        self._pieces, self._costs = pieces.astype(np.int32).data, costs.astype(np.int32).data
        self.limit = int(costs.max(initial=0))

    def __len__(self) -> int:
        return len(self._pieces)

    def get(self, piece: int) -> int | None:
        place = bisect_left(self._pieces, piece)
        return self._costs[place] if place < len(self._pieces) and self._pieces[place] == piece else None


class Network:
    """Costs are whole numbers and ties are broken here, so no result depends on the library's version."""

    def __init__(self, prepared: PreparedMap, hops: Sequence[Hop], perils: Sequence[Area] = ()) -> None:
        self.centres, self._prepared = prepared.centres, prepared
        self.hops: dict[Way, Hop] = {}
        origins, targets, costs = prepared.ways
        order = origins.astype(np.int64) << 32 | targets
        ends = iter(prepared.pieces_at([spot for hop in hops for spot in (hop.start, hop.end)]))
        for hop, start, end in sorted(zip(hops, ends, ends, strict=False), key=lambda each: each[0].steps):
            if start is not None and end is not None and start != end:
                place = np.searchsorted(order, start << 32 | end)
                if place == len(order) or order[place] != start << 32 | end:  # or it is only a few steps
                    self.hops.setdefault((start, end), hop)
        added = np.array([(*way, (hop.steps + 16) * STEP) for way, hop in sorted(self.hops.items())], np.int64)
        start_of, end_of, cost_of = added.reshape(-1, 3).T
        places = np.searchsorted(order, start_of << 32 | end_of)
        self._targets, self._costs = np.insert(targets, places, end_of), np.insert(costs, places, cost_of)
        self._origins = np.insert(origins, places, start_of)
        self._starts = np.searchsorted(self._origins, np.arange(len(self.centres) + 1)).astype(np.int32)
        self._tolls = _near(self.centres, perils) * np.int32(_PERIL_COST)
        self._costs += self._tolls[self._targets]
        self._hops_to: dict[int, list[tuple[int, int]]] = {}
        for origin, target, cost in added.tolist():
            self._hops_to.setdefault(target, []).append((origin, cost))
        self._inbound_starts = np.append(0, np.cumsum(np.bincount(targets, minlength=len(self.centres))))
        self._fields: dict[Pieces, Field] = {}
        self._entries = 0
        self._reached_from = lru_cache(64)(self._flood)

    def _matrix(self, costs: Array) -> Any:
        from scipy.sparse import csr_array

        return csr_array((costs.astype(float), self._targets, self._starts), (len(self.centres),) * 2)

    @cached_property
    def _forwards(self) -> Any:
        return self._matrix(self._costs)

    @cached_property
    def _backwards(self) -> Any:
        return self._forwards.T.tocsr()

    @cached_property
    def islands(self) -> Array:
        return islands_of(len(self.centres), self._origins, self._targets) if self.hops else self._prepared.islands

    def _flood(self, piece: int) -> Array:
        from scipy.sparse.csgraph import breadth_first_order

        reached = np.zeros(len(self.centres), bool)
        reached[breadth_first_order(self._forwards, piece, return_predecessors=False)] = True
        return reached

    def reached_from(self, piece: int) -> Array:
        return self._reached_from(int(self.islands[piece]))

    def reaches(self, piece: int, goal: Pieces) -> bool:
        on_foot = self._prepared.islands.data
        return any(on_foot[each] == on_foot[piece] for each in goal) or bool(self.reached_from(piece)[list(goal)].any())

    def field(self, piece: int, goal: Pieces) -> Field | None:
        """One that holds that piece, if there is a way from it. Only as much is searched as that needs."""
        known = self._fields.get(goal)
        if known and known.get(piece) is not None:
            return known
        if not self.reaches(piece, goal):
            return None
        straight = int(abs(self.centres[list(goal), :2] - self.centres[piece, :2]).max(1).min())
        limit = max((straight * 5 // 4 + 150) * STEP, 2 * known.limit if known else 0)
        field = self._small_field(piece, goal) if straight < _SMALL_TILES else None
        while field is None or field.get(piece) is None:
            field, limit = _field(self._backwards, goal, limit), limit * 2
        self._entries += len(field) - len(self._fields.pop(goal, ()))
        self._fields[goal] = field
        while self._entries > _FIELD_ENTRIES_KEPT:
            self._entries -= len(self._fields.pop(next(iter(self._fields))))
        return field

    def _small_field(self, piece: int, goal: Pieces) -> Field:
        """The same search by hand. A run that stays in one town then never waits for scipy to load."""
        origins, _, costs = (each.data for each in self._prepared.ways)
        inbound = self._prepared.inbound.data
        starts = self._inbound_starts.data
        tolls = self._tolls.data
        settled: dict[int, int] = {}
        frontier = [(0, each) for each in goal]
        while frontier and len(settled) < _SMALL_PIECES and piece not in settled:
            cost, here = heappop(frontier)
            if here not in settled:
                settled[here] = cost
                walks = ((origins[way], costs[way]) for way in inbound[starts[here] : starts[here + 1]])
                for origin, more in (*walks, *self._hops_to.get(here, ())):
                    if origin not in settled:
                        heappush(frontier, (cost + more + tolls[here], origin))
        return Field(*np.array(sorted(settled.items())).T)

    def chain(
        self, piece: int, goal: Pieces, dangers: Collection[Spot] = (), closed: Collection[Way] = ()
    ) -> list[int]:
        """The pieces on the best way, from that one to the goal. Empty if there is none."""
        field = self.field(piece, goal)
        if field is None:
            return []
        chain = self._downhill(piece, field, self._costs)
        if not (closed and set(pairwise(chain)).intersection(closed)) and not any(
            self._risk(each, dangers) for each in chain[1:]
        ):
            return chain
        if (detour := self._detour(piece, field, dangers, set(closed))) is not None:
            return detour
        feared = _near(self.centres, [(*spot, *spot) for spot in dangers])
        costs = self._costs + feared[self._targets] * float(_DANGER_COST)
        for origin, target in closed:
            first, last = self._starts[origin : origin + 2]
            costs[first:last][self._targets[first:last] == target] = _CLOSED
        return self._downhill(piece, _field(self._matrix(costs).T.tocsr(), goal, _CLOSED / 2), costs)

    def _risk(self, piece: int, dangers: Collection[Spot]) -> int:
        x, y = self.centres.data[piece, 0], self.centres.data[piece, 1]
        return _DANGER_COST if any(abs(x - spot[0]) <= _DANGER_TILES >= abs(y - spot[1]) for spot in dangers) else 0

    def _detour(self, piece: int, field: Field, dangers: Collection[Spot], closed: set[Way]) -> list[int] | None:
        """Guided by the plain field, so it looks at little but the detour itself. None if that is a long one."""
        furthest = field.get(piece) or 1  # how far a field goes beyond that depends on who asked for it before
        starts = self._starts.data
        targets = self._targets.data
        costs = self._costs.data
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
            for way in range(starts[here], starts[here + 1]):
                if (to := targets[way]) not in came_from and (here, to) not in closed:
                    total, left = cost + costs[way] + self._risk(to, dangers), field.get(to)
                    left = furthest if left is None else min(left, furthest)
                    heappush(frontier, (total + left, left, total, to, here))
        return None if frontier else []

    def _downhill(self, piece: int, field: Field, costs: Array) -> list[int]:
        starts = self._starts.data
        targets = self._targets.data
        cost_of = costs.data
        chain = [piece]
        left = field.get(piece)
        while left:
            for way in range(starts[piece], starts[piece + 1]):
                if field.get(targets[way]) == left - cost_of[way]:
                    piece, left = targets[way], left - cost_of[way]
                    break
            chain.append(piece)
        return [] if left is None else chain


def _field(backwards: Any, goal: Pieces, limit: float) -> Field:
    from scipy.sparse.csgraph import dijkstra

    costs = dijkstra(backwards, indices=goal, min_only=True, limit=limit)
    reached = np.flatnonzero(costs < _CLOSED)
    return Field(reached, costs[reached])


def _near(centres: Array, areas: Iterable[Area]) -> Array:
    """To within a few tiles."""
    x, y = centres[:, 0] >> _COARSE_BITS, centres[:, 1] >> _COARSE_BITS
    near = np.zeros((x.max(initial=0) + 1, y.max(initial=0) + 1), bool)
    for area in areas:
        west, north = (max(each - _DANGER_TILES, 0) >> _COARSE_BITS for each in area[:2])
        east, south = (each + _DANGER_TILES >> _COARSE_BITS for each in area[2:])
        near[west : east + 1, north : south + 1] = True
    found: Array = near[x, y]
    return found
