"""A static that is a surface is aimed at by its top, as a client does, and as a server insists."""

import pytest

from anima_engine.protocol import commands
from support import MINUTE, Life

TREE = 0xCD0


@pytest.mark.parametrize(("is_surface", "slip", "chops"), [(True, 0, True), (True, -20, False), (False, 20, False)])
def test_only_a_target_at_the_right_height_is_answered(is_surface, slip, chops, monkeypatch):
    """The trees are made surfaces, since nobody stands on them and so no route changes."""
    life, aimed_above = Life(name="bjorn"), set()
    terrain, answer = life.agent.context.atlas.ground.terrain, life.world._handlers[commands.TargetTile]
    monkeypatch.setitem(terrain.shapes, TREE, terrain.shape(TREE)._replace(surface=is_surface))

    def slipping(player, target):
        aimed_above.add(target.z - dict(terrain.statics(target.x, target.y))[TREE])
        answer(player, target._replace(z=target.z + slip))

    monkeypatch.setitem(life.world._handlers, commands.TargetTile, slipping)
    life.run(3 * MINUTE)
    assert aimed_above == {20 if is_surface else 0}
    assert bool(life.of("outcome", procedure="chop_wood", result="succeeded")) == chops
