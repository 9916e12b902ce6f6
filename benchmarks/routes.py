"""Routes between random spots of real map files, beside scipy's searches over all the tiles.

ANIMA_TEST_MAPS names the folder. Only the lowest floor of each tile is in scipy's graph.
"""

import os
import tempfile
import time
from pathlib import Path
from statistics import fmean

import numpy as np
import psutil
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, connected_components, dijkstra

from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.network import Network
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.prepared_map import PreparedMap
from anima_engine.navigation.router import Router
from anima_engine.terrain.floors import Reliefs, floors_of
from anima_engine.terrain.mapfiles.reader import MapFiles
from anima_engine.terrain.movement import Ground
from anima_engine.terrain.tiles import NOWHERE
from measuring import cpu_seconds, verdict

PAIRS, STRIP = 500, 512


def tile_graph(terrain: MapFiles) -> tuple[csr_array, np.ndarray]:
    """And the x, y and z of each tile in it."""
    reliefs, shape = Reliefs(terrain), (terrain.height, terrain.width)
    z, is_open = np.empty(shape, np.int16), np.empty((*shape, 8), bool)
    for y in range(0, shape[0], STRIP):
        for x in range(0, shape[1], STRIP):
            floors, part = floors_of(reliefs.of(x, y, STRIP)), np.s_[y : y + STRIP, x : x + STRIP]
            z[part], is_open[part] = floors.z[0, 1:-1, 1:-1], np.moveaxis(floors.steps[:, 0] == 0, 0, -1)
    ys, xs = np.nonzero(z != NOWHERE)
    number = np.zeros((shape[0] + 1, shape[1] + 1), np.int32)
    number[ys, xs] = np.arange(len(xs))
    to, steps = np.stack([number[ys + dy, xs + dx] for dx, dy in OFFSETS], 1), is_open[ys, xs]
    starts = np.append(0, np.cumsum(steps.sum(1))).astype(np.int32)
    return csr_array((np.ones(starts[-1]), to[steps], starts), (len(xs),) * 2), np.column_stack([xs, ys, z[ys, xs]])


def fewest_steps(graph: csr_array, start: int, end: int) -> int:
    before, steps = breadth_first_order(graph, start)[1], 0
    while end != start:
        end, steps = before[end], steps + 1
    return steps


def main() -> bool:
    if not (folder := os.environ.get("ANIMA_TEST_MAPS")):
        print("Routes are not measured, since ANIMA_TEST_MAPS names no map files.")
        return True
    with tempfile.TemporaryDirectory() as cache:
        usual, os.environ["ANIMA_CACHE_DIR"] = dict(os.environ), cache
        try:
            return measure(Path(folder))
        finally:
            os.environ.clear()
            os.environ.update(usual)


def measure(folder: Path) -> bool:
    terrain = MapFiles(folder, 1)
    preparing = cpu_seconds(lambda: PreparedMap(terrain, [0]))
    megabytes = psutil.Process().memory_info().rss / 1e6
    loading = cpu_seconds(lambda: Network(PreparedMap(MapFiles(folder, 1), [0]), []).far.islands)
    router, (graph, tiles) = Router(Ground(terrain), [0], [], {}), tile_graph(terrain)
    island, chance = connected_components(graph, connection="strong")[1], np.random.default_rng(1)
    ratios, ours, theirs, refusals = [], [], [], []
    while len(ratios) < PAIRS:
        start, end = chance.integers(len(tiles), size=2)
        here, goal = tuple(tiles[start].tolist()), Goal.near(*tiles[end, :2].tolist(), 0)
        began = time.process_time()
        legs = router.journey(here, goal)
        took = time.process_time() - began
        if island[start] != island[end]:
            refusals += [took] * (legs is None)
            continue
        assert legs is not None, f"no route from {here} to {goal}"
        ours.append(took)
        ratios.append(sum(len(leg.steps) for leg in legs) / max(fewest_steps(graph, start, end), 1))
        if len(ratios) % 10 == 0:
            theirs.append(cpu_seconds(lambda start=start: dijkstra(graph, indices=start)))
    print(f"{PAIRS} routes between random tiles that are connected")
    print(f"  longer than the shortest by {fmean(ratios) - 1:.1%} on average, and {max(ratios) - 1:.1%} at worst")
    print(f"  a route            {fmean(ours) * 1e3:7.1f} ms")
    print(f"  scipy's Dijkstra   {fmean(theirs) * 1e3:7.1f} ms, on every tenth")
    print(f"  a refusal          {fmean(refusals) * 1e3:7.2f} ms, the mean of {len(refusals):,}")
    print(f"  preparing {preparing:.1f} s, leaving {megabytes:.0f} MB in use; loading again {loading:.2f} s")
    return all(
        [
            verdict("within 5% on average and 15% at worst", fmean(ratios) < 1.05 and max(ratios) < 1.15),
            verdict("a fiftieth of Dijkstra", fmean(ours) * 50 <= fmean(theirs)),
            verdict("refused in under 1 ms", fmean(refusals) < 0.001),
            verdict(
                "prepared in 2 minutes and 2 GB, and loaded in 0.3 s",
                preparing < 120 and megabytes < 2e3 and loading < 0.3,
            ),
        ]
    )
