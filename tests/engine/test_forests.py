from msgspec.structs import replace

from anima_engine.base.geometry import tiles_in
from anima_engine.game.index import Game
from anima_engine.terrain.sketch import Sketch
from support import plan_of

TREE, DEEP_FOREST = 0xCD0, (1800, 600, 1859, 659)


def sketch_with(location=None):
    plan = plan_of(location and {"locations/hut.yaml": location})
    return Sketch(Game(plan.game), plan.locations)


def trees(sketch, area):
    return {tile for tile in tiles_in(area) if any(graphic == TREE for graphic, _ in sketch.statics(*tile))}


def test_a_forest_looks_the_same_by_the_tile_and_by_the_patch():
    sketch = sketch_with()
    assert len(trees(sketch, DEEP_FOREST)) == 100
    assert {(1800 + x, 600 + y) for x, y, _, _ in sketch.patch(1800, 600, 60).statics} == trees(sketch, DEEP_FOREST)


def test_no_tree_stands_in_water_or_rock():
    sketch = sketch_with()
    coast = trees(sketch, (2500, 680, 2800, 800))
    assert coast and not any(sketch.land_blocks(sketch.land(*tile)[0]) for tile in coast)


def test_no_tree_stands_in_a_location():
    whole = trees(sketch_with(), DEEP_FOREST)
    assert whole - trees(sketch_with("at: [1806, 606]"), DEEP_FOREST) == {(1806, 606)}
    glade = sketch_with("at: [1807, 607]\narea: [1800, 600, 1829, 659]")
    assert trees(glade, DEEP_FOREST) == {(x, y) for x, y in whole if x > 1829}
    assert glade.mark(1792, 512, 128) != sketch_with().mark(1792, 512, 128)


def test_a_location_between_the_trees_leaves_the_map_as_it_was_prepared():
    assert sketch_with("at: [1807, 607]").fingerprint(0) == sketch_with().fingerprint(0)


def test_an_item_that_gives_the_trees_another_shape_changes_the_map():
    plan = plan_of()
    game = Game(plan.game)
    usual = Sketch(game, plan.locations)
    game.items = {
        **game.items,
        "gate": replace(next(each for each in game.items.values() if each.door), graphics=[TREE]),
    }
    changed = Sketch(game, plan.locations)
    assert changed.fingerprint(0) != usual.fingerprint(0) and changed.mark(0, 0, 128) != usual.mark(0, 0, 128)
