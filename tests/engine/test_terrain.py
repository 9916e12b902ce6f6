from anima_engine.base.geometry import OFFSETS
from anima_engine.navigation.pathfinding import Goal, beside_if_taken, search
from anima_engine.terrain.movement import Ground
from anima_engine.terrain.tiles import Shape

WALL, FLOOR, STAIR, TABLE = range(1, 5)
SHAPES = {
    WALL: Shape(blocks=True, height=20),
    FLOOR: Shape(surface=True),
    STAIR: Shape(surface=True, bridge=True, height=5),
    TABLE: Shape(blocks=True, surface=True, height=6),
}


class Yard:
    surveyed, width, height = True, 200, 200

    def __init__(self, statics):
        self._statics = statics

    def land(self, x, y):
        return 3, 0

    def statics(self, x, y):
        return self._statics.get((x, y), ())

    def land_blocks(self, graphic):
        return False

    def shape(self, graphic):
        return SHAPES[graphic]


def walk(statics, start, goal, obstacles=None):
    """The tiles of the route, each step checked against the movement rules, and the slices that the search took."""
    ground, obstacles, slices = Ground(Yard(statics)), obstacles or {}, 1
    searching = search(ground, start, beside_if_taken(ground, goal, obstacles), obstacles)
    try:
        while next(searching) is None:
            slices += 1
    except StopIteration as finished:
        route = finished.value
    tiles = [start]
    for direction in route or ():
        x, y, z = tiles[-1]
        z = ground.step(x, y, z, direction, obstacles)
        assert z is not None
        tiles.append((x + OFFSETS[direction][0], y + OFFSETS[direction][1], z))
    return (None if route is None else tiles), slices


def test_open_ground_is_crossed_by_a_shortest_way():
    tiles, _ = walk({}, (10, 10, 0), Goal.near(60, 25, 0))
    assert len(tiles) == 51 and tiles[-1] == (60, 25, 0)


def test_a_route_goes_round_a_wall_without_cutting_its_corner():
    tiles, _ = walk({(15, y): [(WALL, 0)] for y in range(20)}, (10, 10, 0), Goal.near(20, 10, 0))
    assert {(14, 20, 0), (15, 20, 0), (16, 20, 0)} <= set(tiles) and tiles[-1] == (20, 10, 0)


def test_it_stops_beside_what_it_cannot_stand_on():
    for statics, obstacles in (({(20, 10): [(TABLE, 0)]}, {}), ({}, {(20, 10): 0})):
        assert walk(statics, (10, 10, 0), Goal.near(20, 10, 0), obstacles)[0][-1] == (19, 10, 0)


def test_an_upper_floor_is_reached_by_its_stairs_and_can_be_walked_under():
    house = {(x, y): [(FLOOR, 20)] for x in range(20, 26) for y in range(10, 16)}
    stairs = {(29 - n, 12): [(STAIR, 5 * n)] for n in range(4)}
    upstairs, _ = walk(house | stairs, (15, 12, 0), Goal.near(22, 12, 0, z=20))
    assert [z for _, _, z in upstairs if z][:5] == [2, 7, 12, 17, 20] and upstairs[-1] == (22, 12, 20)
    assert walk(house | stairs, (15, 12, 0), Goal.near(22, 12, 0, z=0))[0][-1] == (22, 12, 0)
    assert walk(house, (15, 12, 0), Goal.near(22, 12, 0, z=20))[0] is None


def test_a_target_behind_a_wall_is_approached_from_where_it_can_be_seen():
    tiles, _ = walk({(15, y): [(WALL, 0)] for y in range(20)}, (14, 10, 0), Goal.near(16, 10, 2, in_sight=True))
    assert tiles[-1][0] > 15


def test_a_hopeless_search_ends_and_is_done_in_slices():
    cell = {(100 + dx, 100 + dy): [(WALL, 0)] for dx, dy in OFFSETS}
    tiles, slices = walk(cell, (90, 100, 0), Goal.near(100, 100, 0))
    assert tiles is None and slices > 10
