"""Searches over all the pieces of a map at once, for what is too far to search by hand."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, dijkstra

from anima_engine.base.geometry import Area
from anima_engine.navigation.fields import COARSE_BITS, DANGER_COST, PERIL_COST, Field, Pieces, Way, coarse_reach
from anima_engine.navigation.map_maker import islands_of
from anima_engine.navigation.prepared_map import PreparedMap
from anima_engine.terrain.tiles import Array

_CLOSED = 1e15


class FarSearch:
    def __init__(self, prepared: PreparedMap, hop_costs: Mapping[Way, int], perils: Iterable[Area]) -> None:
        self._centres = np.array(prepared.centres).reshape(-1, 3)
        self._on_foot = None if hop_costs else np.array(prepared.islands)
        walks, pieces = prepared.outbound, np.arange(len(self._centres) + 1, dtype=np.int32)
        origins, targets = np.repeat(pieces[:-1], np.diff(walks.starts)), np.array(walks.others)
        added = np.array([(*way, cost) for way, cost in sorted(hop_costs.items())], np.int64)
        start_of, end_of, cost_of = added.reshape(-1, 3).T
        places = np.searchsorted(origins.astype(np.int64) << 32 | targets, start_of << 32 | end_of)
        self._origins, self._targets = np.insert(origins, places, start_of), np.insert(targets, places, end_of)
        self._starts = np.searchsorted(self._origins, pieces).astype(np.int32)
        self._costs = np.insert(np.array(walks.costs, np.int32), places, cost_of)
        self._costs += self._near(perils)[self._targets] * np.int32(PERIL_COST)
        self._reached_from = lru_cache(64)(self._flood)

    def _matrix(self, costs: Array) -> Any:
        return csr_array((costs.astype(float), self._targets, self._starts), (len(self._centres),) * 2)

    @cached_property
    def _forwards(self) -> Any:
        return self._matrix(self._costs)

    @cached_property
    def _backwards(self) -> Any:
        return self._forwards.T.tocsr()

    @cached_property
    def islands(self) -> Array:
        return islands_of(len(self._centres), self._origins, self._targets) if self._on_foot is None else self._on_foot

    def _flood(self, piece: int) -> Array:
        reached = np.zeros(len(self._centres), bool)
        reached[breadth_first_order(self._forwards, piece, return_predecessors=False)] = True
        return reached

    def reached_from(self, piece: int) -> Array:
        return self._reached_from(int(self.islands[piece]))

    def field(self, goal: Pieces, limit: float) -> Field:
        return _field(self._backwards, goal, limit)

    def field_avoiding(self, goal: Pieces, dangers: Iterable[Area], closed: Collection[Way]) -> Field:
        costs = self._costs + self._near(dangers)[self._targets] * float(DANGER_COST)
        for origin, target in closed:
            first, last = self._starts[origin : origin + 2]
            costs[first:last][self._targets[first:last] == target] = _CLOSED
        return _field(self._matrix(costs).T.tocsr(), goal, _CLOSED / 2)

    def _near(self, areas: Iterable[Area]) -> Array:
        """For each piece, whether it is near one of them."""
        x, y = self._centres[:, 0] >> COARSE_BITS, self._centres[:, 1] >> COARSE_BITS
        near = np.zeros((x.max(initial=0) + 1, y.max(initial=0) + 1), bool)
        for west, north, east, south in map(coarse_reach, areas):
            near[west : east + 1, north : south + 1] = True
        found: Array = near[x, y]
        return found


def _field(backwards: Any, goal: Pieces, limit: float) -> Field:
    costs = dijkstra(backwards, indices=goal, min_only=True, limit=limit)
    reached = np.flatnonzero(costs < _CLOSED)
    costs = costs[reached]
    return Field(reached.astype(np.int32).data, costs.astype(np.int32).data, int(costs.max(initial=0)))
