"""The step rule, on a few tiles at a time."""

import pytest

from anima_engine.base.geometry import OFFSETS
from anima_engine.terrain import movement
from anima_engine.terrain.movement import Ground
from anima_engine.terrain.tiles import Shape

NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = range(8)
GRASS, WATER, HOLE = 3, 0xA8, 2
HERE, AHEAD = (5, 5), (6, 5)
WALL, FLOOR = Shape(blocks=True, height=20), Shape(surface=True)


def block(height):
    return Shape(surface=True, height=height)


def stair(height):
    return Shape(surface=True, bridge=True, height=height)


class Patch:
    """Level grass, but for what is given by tile. A tile's height is that of its north corner."""

    surveyed, width, height = True, 20, 20

    def __init__(self, statics, land, heights, level):
        self._statics, self._land, self._heights, self._level = statics, land, heights, level

    def land(self, x, y):
        return self._land.get((x, y), GRASS), self._heights.get((x, y), self._level)

    def statics(self, x, y):
        return self._statics.get((x, y), ())

    def land_blocks(self, graphic):
        return graphic == WATER

    def shape(self, graphic):
        return graphic


def ground(statics=None, land=None, heights=None, level=0):
    return Ground(Patch(statics or {}, land or {}, heights or {}, level))


def step(z=0, here=(), ahead=(), **terrain):
    """The height after a step east, given the shapes on the two tiles and their heights."""
    return ground({HERE: here, AHEAD: ahead}, **terrain).step(*HERE, z, EAST, {})


def corners(north, east, west, south):
    return {(6, 5): north, (7, 5): east, (6, 6): west, (7, 6): south}


def shut(exits):
    return {way for way, z in enumerate(exits) if z is None}


@pytest.mark.parametrize("level", [-5, 0, 30])
def test_level_ground_is_open_every_way(level):
    assert ground(level=level).exits(*HERE, level) == (level,) * 8


def test_a_step_climbs_two_units_and_no_more():
    assert [step(ahead=[(block(height), 0)]) for height in (1, 2, 3, 4)] == [1, 2, None, None]


def test_a_step_may_drop_any_distance():
    assert step(60, here=[(FLOOR, 60)]) == 0


def test_a_stair_is_entered_at_its_foot_stood_on_at_half_height_and_left_from_its_top():
    assert [step(ahead=[(stair(9), z)]) for z in (0, 2, 3)] == [4, 6, None]
    assert [step(4, here=[(stair(9), 0)], ahead=[(block(height), 0)]) for height in (11, 12)] == [11, None]


def test_a_step_is_made_from_the_floor_underfoot_and_not_from_one_overhead():
    storeys = [(FLOOR, 20), (FLOOR, 40)]
    assert [step(z, here=storeys, ahead=[(block(22), 0)]) for z in (0, 20)] == [None, 22]
    assert step(0, here=storeys) == 0


@pytest.mark.parametrize("land", [GRASS, HOLE])
def test_someone_on_a_thing_that_the_map_does_not_show_steps_from_their_own_height(land):
    assert [step(10, ahead=[(block(height), 0)], land={HERE: land}) for height in (12, 13)] == [12, None]


def test_a_person_needs_sixteen_units_of_headroom():
    assert [step(ahead=[(FLOOR, z)]) for z in (15, 16)] == [None, 0]
    assert [step(ahead=[(block(2), 0), (WALL, z)]) for z in (17, 18)] == [None, 2]


def test_stepping_down_needs_headroom_at_the_height_that_is_left():
    assert [step(10, here=[(FLOOR, 10)], ahead=[(WALL, z)]) for z in (25, 26)] == [None, 0]
    assert [step(14, here=[(stair(8), 10)], ahead=[(WALL, z)]) for z in (25, 26)] == [None, 0]


def test_what_ends_at_the_feet_is_not_in_the_way():
    assert [step(ahead=[(WALL, z)]) for z in (-20, -19)] == [0, None]


def test_a_decoration_is_walked_through_and_a_table_is_not_stood_on():
    assert step(ahead=[(Shape(height=2), 0)]) == 0
    assert step(ahead=[(Shape(blocks=True, surface=True, height=2), 0)]) is None


@pytest.mark.parametrize("land", [WATER, HOLE, 0x1DB, 0x1AE, 0x1B5])
def test_water_and_holes_are_crossed_only_on_a_floor(land):
    assert step(land={AHEAD: land}) is None and step(ahead=[(FLOOR, 1)], land={AHEAD: land}) == 1


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("z", "landing"), [(19, 10), (20, 10), (21, 30)])
def test_of_two_floors_in_reach_the_nearer_is_taken_and_else_the_lower(z, landing, order):
    ladder = [(stair(2 * z), 0)]
    assert step(z, here=ladder, ahead=[(FLOOR, 10), (FLOOR, 30)][::order]) == landing


def test_a_floor_out_of_reach_does_not_hide_one_in_reach():
    assert step(ahead=[(FLOOR, 40), (FLOOR, 1)]) == 1
    assert step(20, here=[(FLOOR, 20)], ahead=[(FLOOR, -30), (FLOOR, 20)]) == 20


@pytest.mark.parametrize(
    ("heights", "z"),
    [((1, 20, 0, 4), 2), ((0, 7, 4, 20), 5), ((0, 14, 10, 4), 2), ((10, 6, 0, 11), 10), ((0, 9, 10, 3), 9)],
)
def test_sloping_land_is_stood_on_midway_along_its_more_level_diagonal(heights, z):
    assert ground(heights=corners(*heights)).stand(*AHEAD, 0) == z


@pytest.mark.parametrize("corner", range(4))
def test_a_slope_is_entered_at_its_lowest_corner(corner):
    def onto_slope(lowest):
        heights = corners(*(lowest if each == corner else 10 for each in range(4)))
        return step(here=[(FLOOR, 0)], land={HERE: HOLE}, heights=heights)

    assert (onto_slope(2), onto_slope(3)) == (10, None)


@pytest.mark.parametrize("corner", [(5, 5), (6, 5), (5, 6), (6, 6)])
def test_a_slope_is_left_from_its_highest_corner(corner):
    assert [step(ahead=[(block(height), 0)], heights={corner: 10}) for height in (12, 13)] == [12, None]


def test_a_floor_just_under_the_land_is_buried_and_a_cellar_is_not():
    assert [ground({HERE: [(FLOOR, z)]}).stand(*HERE, z) for z in (-1, -15, -16)] == [0, 0, -16]
    assert ground({HERE: [(FLOOR, -1)]}, land={HERE: HOLE}).stand(*HERE, 0) == -1


def test_a_floor_that_reaches_the_surface_of_water_can_be_stood_on():
    def stand(shape, z):
        return ground({HERE: [(shape, z)]}, land={HERE: WATER}).stand(*HERE, 0)

    assert [stand(FLOOR, 0), stand(block(5), -5), stand(stair(2), -2)] == [0, 0, -1]
    assert [stand(FLOOR, -1), stand(block(5), -6), stand(stair(2), -3)] == [None] * 3


def test_one_stands_at_the_nearest_height_with_room_and_else_the_lower():
    house = ground({HERE: [(FLOOR, 20), (FLOOR, 40), (FLOOR, 50)], AHEAD: [(WALL, 0)]})
    assert [house.stand(*HERE, z) for z in (-9, 10, 11, 40)] == [0, 0, 20, 50] and house.stand(*AHEAD, 0) is None


@pytest.mark.parametrize("way", range(8))
def test_a_wall_or_an_obstacle_shuts_its_own_tile_and_the_diagonals_that_brush_it(way):
    tile = HERE[0] + OFFSETS[way][0], HERE[1] + OFFSETS[way][1]
    expected = {way} if way % 2 else {(way - 1) % 8, way, way + 1}
    assert shut(ground({tile: [(WALL, 0)]}).exits(*HERE, 0)) == expected
    assert shut(ground().step(*HERE, 0, each, {tile: 0}) for each in range(8)) == expected


def test_an_obstacle_underfoot_does_not_keep_one_from_leaving():
    assert shut(ground().step(*HERE, 0, way, {HERE: 0}) for way in range(8)) == set()


def test_under_a_wide_roof_each_storey_is_open_every_way():
    hall = ground({(x, y): [(FLOOR, 20)] for x in range(10) for y in range(10)})
    assert [hall.exits(*HERE, z) for z in (0, 20)] == [(0,) * 8, (20,) * 8]


def test_an_obstacle_on_another_storey_is_not_in_the_way():
    hill = ground(level=10)
    assert [hill.step(*HERE, 10, EAST, {AHEAD: z}) for z in (-6, -5, 25, 26)] == [10, None, None, 10]


def test_one_tile_has_other_exits_on_each_storey_however_often_it_is_asked():
    house = ground({HERE: [(FLOOR, 20)], AHEAD: [(FLOOR, 20)]})
    assert [house.step(*HERE, z, EAST, {}) for z in (0, 20, 0, 20)] == [0, 20, 0, 20]
    assert [house.exits(*HERE, z)[EAST] for z in (0, 20)] == [0, 20]


@pytest.mark.parametrize(("entries", "remembered"), [(1_000, 0), (5, None)])
def test_tiles_are_surveyed_once_until_too_many_are_known(monkeypatch, entries, remembered):
    monkeypatch.setattr(movement, "_CACHE_ENTRIES", entries)
    statics = {HERE: []}
    known = ground(statics)
    known.exits(*HERE, 0)
    statics[AHEAD] = [(WALL, 0)]
    known.exits(15, 15, 0)
    assert known.step(*HERE, 0, EAST, {}) == known.stand(*AHEAD, 0) == remembered


def hiding(start, end):
    """The tiles on which a wall would hide one tile from another."""
    tiles = [(x, y) for x in range(12) for y in range(12)]
    return {tile for tile in tiles if not ground({tile: [(WALL, 0)]}).in_sight(*start, 0, *end)}


@pytest.mark.parametrize(
    ("end", "between"),
    [
        ((6, 6), set()),
        ((8, 5), {(6, 5), (7, 5)}),
        ((5, 2), {(5, 4), (5, 3)}),
        ((2, 8), {(4, 6), (3, 7)}),
        ((8, 6), {(6, 5), (7, 6)}),
        ((7, 6), {(6, 5), (6, 6)}),  # along the edge between two tiles
        ((6, 9), {(5, 6), (5, 7), (6, 7), (6, 8)}),
    ],
)
def test_sight_is_blocked_by_the_tiles_between_and_is_the_same_both_ways(end, between):
    assert hiding(HERE, end) == hiding(end, HERE) == between


def test_sight_is_blocked_only_at_eye_height():
    def seen_past(z):
        return ground({AHEAD: [(Shape(blocks=True, height=1), z)]}).in_sight(*HERE, 10, 7, 5)

    assert [seen_past(z) for z in (22, 23, 24)] == [True, False, True]


def test_each_line_of_sight_gets_its_own_answer():
    yard = ground({AHEAD: [(WALL, 0)]})
    assert [yard.in_sight(*HERE, 0, x, 5) for x in (7, 7, 3, 3, 7)] == [False, False, True, True, False]
