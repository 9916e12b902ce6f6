"""Finding the way, on one made-up island that has something of everything."""

import random
from collections import deque

import numpy as np
import pytest

from anima_engine.base.geometry import OFFSETS, tiles_in
from anima_engine.navigation import districts, router
from anima_engine.navigation.links import Hop
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.prepared_map import PreparedMap
from anima_engine.navigation.router import Hindrances, Router
from anima_engine.terrain.movement import Ground
from map_support import CAVE, FLOOR, GRASS, HOLE, ROCK, STAIR, TABLE, TREE, WALL, WATER, Island, router_on, walked

RIVER = 200  # with bridges at y = 30 and y = 300


@pytest.fixture(scope="module")
def terrain(tmp_path_factory):
    island, chance = Island(), random.Random(1)
    island.build(WALL, 15, 0, 15, 19).build(TABLE, 20, 30)
    island.build(FLOOR, 40, 10, 45, 15, z=20).stairs(49, 12, -1)  # a loft with stairs
    island.build(FLOOR, 60, 10, 65, 15, z=20)  # and a roof with none
    island.cover(WATER, RIVER, 0, RIVER + 7, 383)
    for y in (30, 300):
        island.build(FLOOR, RIVER, y, RIVER + 7, y + 1)
    # A walled road from north to south, under a bridge that is the only way into a yard.
    island.build(WALL, 100, 40, 100, 80).build(WALL, 106, 40, 106, 80).build(WALL, 106, 40, 130, 40)
    island.build(WALL, 106, 80, 130, 80).build(WALL, 130, 40, 130, 80)
    island.stairs(96, 60, 1).build(FLOOR, 100, 60, 106, 60, z=20).stairs(110, 60, -1)
    # A tunnel through a mountain that can be climbed from nowhere.
    island.cover(ROCK, 20, 120, 90, 160, z=40).cover(GRASS, 40, 135, 70, 145, z=40)
    island.cover(HOLE, 55, 119, 55, 120).cover(HOLE, 55, 159, 55, 159, z=40).cover(HOLE, 55, 160, 55, 161).build(
        CAVE, 55, 119, 55, 161
    )
    island.cover(WATER, 140, 140, 180, 180).cover(GRASS, 150, 150, 170, 170)  # an islet
    island.build(FLOOR, 120, 20, 123, 23, z=10)  # a ledge that can be jumped from
    for x, y in tiles_in((0, 230, 190, 383)):
        if chance.random() < 0.06:
            island.build(TREE, x, y)
    for x, y in tiles_in((240, 120, 280, 136)):  # a jumble, for the step rule
        island.cover(chance.choice((GRASS, GRASS, GRASS, ROCK, HOLE)), x, y, x, y, chance.randrange(-4, 9))
        for _ in range(chance.randrange(4)):
            island.build(chance.choice((FLOOR, FLOOR, STAIR, STAIR, TABLE, WALL)), x, y, z=chance.randrange(-8, 45))
    return island.save(tmp_path_factory.mktemp("island"))


@pytest.fixture
def walk(terrain):
    ways = router_on(terrain)
    return lambda start, goal, **known: walked(terrain, ways, start, goal, Hindrances(**{"obstacles": {}, **known}))


def test_the_prepared_map_has_the_step_rules_answers(terrain):
    prepared, ground, storeys = router_on(terrain).map, Ground(terrain), set()
    for x, y in tiles_in((238, 118, 282, 138)):
        heights = [z for z, _ in prepared.floors(x, y)]
        assert set(heights) == {ground.stand(x, y, z) for z in range(-10, 60)} - {None}
        assert [prepared.exits(x, y, z) for z in heights] == [ground.exits(x, y, z) for z in heights]
        storeys.add(len(heights))
    assert storeys >= {0, 1, 2, 3}


def test_open_ground_is_crossed_by_a_shortest_way(walk):
    tiles = walk((10, 90, 0), Goal.near(190, 105, 0))
    assert len(tiles) == 181 and tiles[-1] == (190, 105, 0)


def test_a_route_goes_round_a_wall_without_cutting_its_corner(walk):
    tiles = walk((10, 10, 0), Goal.near(20, 10, 0))
    assert {(14, 20, 0), (15, 20, 0), (16, 20, 0)} <= set(tiles) and tiles[-1] == (20, 10, 0)


def test_it_stops_beside_what_it_cannot_stand_on(walk):
    assert walk((10, 30, 0), Goal.near(20, 30, 0))[-1] == (19, 30, 0)
    assert walk((10, 35, 0), Goal.near(20, 35, 0), obstacles={(20, 35): 0})[-1] == (19, 35, 0)


def test_a_target_behind_a_wall_is_approached_from_where_it_can_be_seen(walk):
    assert walk((14, 10, 0), Goal.near(16, 10, 2, in_sight=True))[-1][0] > 15


@pytest.mark.parametrize("start", [(35, 12, 0), (350, 350, 0)])
def test_an_upper_floor_is_reached_by_its_stairs_and_a_roof_is_not(walk, start):
    upstairs = walk(start, Goal.near(42, 12, 0, z=20))
    assert [z for _, _, z in upstairs if z][:5] == [2, 7, 12, 17, 20] and upstairs[-1] == (42, 12, 20)
    assert walk(start, Goal.near(42, 12, 0, z=0))[-1] == (42, 12, 0)
    assert walk(start, Goal.near(62, 12, 0, z=20)) is None and walk(start, Goal.near(62, 12, 0, z=0))


def test_a_bridge_and_the_road_under_it_are_different_ways(walk):
    assert (103, 60, 20) in walk((103, 75, 0), Goal.near(120, 60, 0))
    road = walk((103, 42, 0), Goal.near(103, 78, 0))
    assert (103, 60, 0) in road and len(road) == 37


def test_a_cave_leads_under_a_mountain_and_not_on_to_it(walk):
    assert (55, 140, 0) in walk((55, 110, 0), Goal.near(55, 170, 0))
    assert walk((55, 100, 0), Goal.near(55, 140, 0, z=40)) is None


def test_a_drop_leads_one_way(terrain):
    ways = router_on(terrain)
    assert ways.reaches((121, 21, 10), Goal.near(10, 90, 0)) and not ways.reaches(
        (10, 90, 0), Goal.near(121, 21, 0, 10)
    )


def test_a_far_bridge_is_found_and_counts_in_the_distance(terrain, walk):
    start, goal = (195, 120, 0), Goal.near(212, 120, 0)
    tiles = walk(start, goal)
    assert (RIVER, 31, 0) in tiles and len(tiles) < 200
    assert router_on(terrain).travel(start, goal) == pytest.approx(len(tiles), rel=0.15)


def test_a_bridge_that_the_server_has_blocked_is_given_up_for_the_next(walk):
    crates = {(RIVER + 3, 30): 0, (RIVER + 3, 31): 0}
    assert (RIVER, 300, 0) in walk((195, 60, 0), Goal.near(212, 60, 0), obstacles=crates)
    crates |= {(RIVER + 3, 300): 0, (RIVER + 3, 301): 0}
    assert walk((195, 60, 0), Goal.near(212, 60, 0), obstacles=crates) is None


def test_danger_is_given_a_berth_and_even_a_longer_way(walk):
    assert all(
        max(abs(x - 100), abs(y - 100)) > 12
        for x, y, _ in walk((10, 100, 0), Goal.near(190, 100, 0), dangers=[(100, 100)])
    )
    assert (RIVER, 300, 0) in walk((195, 120, 0), Goal.near(212, 120, 0), dangers=[(RIVER + 3, 30)])


def test_what_cannot_be_reached_is_refused_without_a_search(terrain, monkeypatch):
    monkeypatch.setattr(router, "search", None)
    assert router_on(terrain).journey((10, 90, 0), Goal.near(160, 160, 1)) is None


def test_a_link_is_taken_when_it_pays_or_is_the_only_way(terrain):
    def hop(end, steps):
        return Hop("pad", "teleporter", (30, 90, 0), end, steps, "", None, (30, 90, 30, 90))

    def length(link, x, y):
        return len(walked(terrain, router_on(terrain, [link]), (10, 90, 0), Goal.near(x, y, 0)))

    assert length(hop((160, 160, 0), 5_000), 165, 160) < 30
    assert length(hop((370, 90, 0), 25), 375, 90) < 30 and length(hop((370, 90, 0), 1_000), 375, 90) > 360


def test_routes_are_nearly_the_shortest(terrain, walk):
    ground, start = Ground(terrain), (5, 225, 0)
    steps, queue = {start: 0}, deque([start])
    while queue:
        x, y, _ = here = queue.popleft()
        for (dx, dy), z in zip(OFFSETS, ground.exits(*here), strict=True):
            if z is not None and y + dy >= 200 and (there := (x + dx, y + dy, z)) not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    ends = random.Random(1).sample([end for end, count in steps.items() if count > 60], 60)
    ratios = [(len(walk(start, Goal.near(x, y, 0))) - 1) / steps[x, y, z] for x, y, z in ends]
    assert np.mean(ratios) < 1.05 and max(ratios) < 1.15


def test_a_map_is_prepared_once_and_does_without_a_cache_that_is_damaged(terrain, monkeypatch, tmp_path):
    first = PreparedMap(terrain, [0])
    with monkeypatch.context() as patch:
        patch.setattr(districts, "prepare", None)
        assert vars(PreparedMap(terrain, [0]).outbound) == vars(first.outbound)
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path))
    (tmp_path / "maps.sqlite").write_text("not a database")
    with pytest.warns(ResourceWarning, match="A cache failed"):
        again = PreparedMap(terrain, [0])
    assert vars(again.outbound) == vars(first.outbound) and again.piece_at(42, 12, 20) == first.piece_at(42, 12, 20)


def planned(ways, *question):
    """A leg, and how many times a walker would have waited for it."""
    planning, waits = ways.leg(*question), 0
    try:
        while True:
            next(planning)
            waits += 1
    except StopIteration as done:
        return done.value, waits


def test_what_was_asked_before_changes_neither_a_leg_nor_the_wait_for_it(terrain, monkeypatch):
    chance, questions = random.Random(1), []
    for _ in range(12):
        goal = Goal.near(chance.randrange(150), chance.randrange(110), 1)
        for x, y in ((5, 225), (10, 10), (190, 105)):
            middle = (x + goal.area[0]) // 2, (y + goal.area[1]) // 2
            fence = dict.fromkeys(tiles_in((x + 2, y - 3, x + 2, y + 3)), 0)
            questions += [((x, y, 0), goal, each) for each in (Hindrances(fence), Hindrances({}, (), [middle]))]
            questions.append(((x, y, 0), goal, Hindrances({})))
    monkeypatch.setattr("anima_engine.navigation.pathfinding.NODES_PER_SLICE", 20)
    cold = []
    for question in questions:
        monkeypatch.setattr(router, "_prepared", {})
        cold.append(planned(router_on(terrain), *question))
    used = router_on(terrain)
    assert [planned(used, *question) for question in questions * 2] == cold * 2
    assert any(waits for _, waits in cold)


def test_the_map_ends_at_its_edge(terrain):
    assert [z is not None for z in Ground(terrain).exits(0, 0, 0)] == [
        False,
        False,
        True,
        True,
        True,
        False,
        False,
        False,
    ]


def test_a_known_lair_is_worth_a_detour(terrain):
    wary = Router(Ground(terrain), [0], [], {}, [(280, 240, 300, 260)])
    assert all(
        max(abs(x - 290), abs(y - 250)) > 14 for x, y, _ in walked(terrain, wary, (215, 250, 0), Goal.near(375, 250, 0))
    )


@pytest.mark.parametrize("danger", [(190, 100), (183, 100), (RIVER + 3, 30)])
def test_danger_never_shuts_the_only_way(walk, danger):
    assert walk((10, 100, 0), Goal.near(190, 100, 0), dangers=[danger, (RIVER + 3, 300)])
    assert walk((195, 60, 0), Goal.near(212, 60, 0), dangers=[danger, (RIVER + 3, 300)])
