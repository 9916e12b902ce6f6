from anima_engine.base.geometry import tiles_in
from anima_engine.game.index import Game
from anima_engine.terrain.sketch import Sketch
from support import plan_of

TREE, DEEP_FOREST = 0xCD0, (1350, 900, 1409, 959)


def sketch_with(location=None):
    plan = plan_of(location and {"locations/hut.yaml": location})
    return Sketch(Game(plan.game), plan.locations)


def trees(sketch, area):
    return {tile for tile in tiles_in(area) if any(graphic == TREE for graphic, _ in sketch.statics(*tile))}


def test_a_forest_looks_the_same_by_the_tile_and_by_the_patch():
    sketch = sketch_with()
    assert len(trees(sketch, DEEP_FOREST)) == 100
    assert {(1350 + x, 900 + y) for x, y, _, _ in sketch.patch(1350, 900, 60).statics} == trees(sketch, DEEP_FOREST)


def test_no_tree_stands_in_water_or_rock():
    sketch = sketch_with()
    coast = trees(sketch, (2500, 680, 2800, 800))
    assert coast and not any(sketch.land_blocks(sketch.land(*tile)[0]) for tile in coast)


def test_no_tree_stands_in_a_location():
    whole = trees(sketch_with(), DEEP_FOREST)
    assert whole - trees(sketch_with("at: [1356, 906]"), DEEP_FOREST) == {(1356, 906)}
    glade = sketch_with("at: [1357, 907]\narea: [1350, 900, 1379, 959]")
    assert trees(glade, DEEP_FOREST) == {(x, y) for x, y in whole if x > 1379}
    assert glade.mark(1280, 896, 128) != sketch_with().mark(1280, 896, 128)


def test_a_location_between_the_trees_leaves_the_map_as_it_was_prepared():
    assert sketch_with("at: [1357, 907]").fingerprint(0) == sketch_with().fingerprint(0)
