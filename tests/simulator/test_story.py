"""A run as a timeline."""

import pytest

from anima_engine.journal import records
from anima_simulator.inspect.story import Story
from support import CONTENT, MINUTE, Life


def told(*happened):
    story = Story(MINUTE, "gold")
    for record in happened:
        story.add(record)
    return " ".join(text for _, text in story.lines())


def changed(pack):
    how = {"rule": "work", "procedure": "work", "result": "succeeded", "reason": "", "took_ms": 1, "lingering_ms": 0}
    return records.Outcome(0, "Ann", at=(0, 0), pack=pack, **how)


@pytest.mark.parametrize("kind", records.Transfer.__subclasses__())
def test_every_way_of_moving_goods_is_told(kind):
    story = told(kind(0, "Ann", {"gold": 7}))
    assert "7" in story or kind is records.Restocked


def test_goods_that_only_change_hands_are_not_made():
    assert told(records.Fetched(0, "Ann", {"ore": 5}), changed({"ore": 5})) == "Takes out ore (5)."
    assert told(records.Stored(0, "Ann", {"ore": 5}), changed({})) == "Makes or finds ore (5). Stows ore (5)."
    trade = records.Traded(0, "Ann", "Bob", {"gold": 9}, {"ore": 3})
    assert told(trade, changed({"gold": -9, "ore": 3})) == "Hands over gold (9). Is given ore (3)."


@pytest.mark.parametrize("minutes", [1, pytest.param(120, marks=pytest.mark.soak)])
@pytest.mark.parametrize("persona", sorted(path.stem for path in (CONTENT / "personas").iterdir()))
def test_every_bundled_persona_has_a_story(persona, minutes):
    life = Life(name=persona).run(minutes * MINUTE)
    life.summary()
    assert "Spends the time on" in told(*map(records.from_line, life.records))
