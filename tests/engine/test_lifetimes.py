"""Each field of each state lasts as long as it says. Nothing here names one, so a new one is tested unasked."""

from contextlib import closing
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints

import pytest
from msgspec import Struct

from anima_engine.agent.all_features import STATES
from anima_engine.agent.core.state import Lifetime, Moment, restore_fields
from anima_engine.base.diagnostics import AnimaError
from anima_engine.protocol.events import Entered
from anima_runtime.agents.run_agents import Solo, Start
from anima_runtime.store.database import Database
from support import MINUTE, Life

FIELDS = [(kind, name, field) for kind in STATES for name, field in kind.fields.items()]
FOR_GOOD = [each for each in FIELDS if each[2].lasts is Lifetime.FOR_GOOD]
EPOCH_S, AWAY_S = 1_800_000_000, 500


def example(kind, moment):
    """A value of any type that can be saved, with no part of it empty."""
    origin, parts = get_origin(kind), [each for each in get_args(kind) if each is not NoneType]
    if origin is UnionType:
        return example(parts[0], moment)
    if origin is dict:
        return {example(parts[0], moment): example(parts[1], moment)}
    if origin:
        return origin(example(each, moment) for each in parts if each is not ...)
    if issubclass(kind, Struct | tuple):
        return kind(*(example(each, moment) for each in get_type_hints(kind).values()))
    return {Moment: Moment(moment), bool: True, int: 7, float: 0.5, str: "word"}[kind]


def through_a_store(saved, folder):
    with closing(Database(str(folder / "a.db"))) as database:
        database.write([], {"key": saved})
    with closing(Database(str(folder / "a.db"))) as database:
        return database.memories()


def test_every_field_that_lasts_for_good_comes_back_from_the_store(tmp_path):
    first, second = Life().agent, Life().agent
    for kind, name, _ in FOR_GOOD:
        setattr(first.context[kind], name, example(get_type_hints(kind)[name], 60))
    restore_fields(second.context, through_a_store(first.save(EPOCH_S), tmp_path)["key"], EPOCH_S + AWAY_S)
    for kind, name, _ in FOR_GOOD:
        assert getattr(second.context[kind], name) == example(get_type_hints(kind)[name], 60 - AWAY_S), name


@pytest.mark.parametrize("persona", ["grimm", "odile", "elric"])
def test_after_a_restart_what_lasts_for_good_is_as_it_was(persona, tmp_path):
    life = Life(name=persona, seasoned=True).run(10 * MINUTE)
    life.world.death.die(life.player)
    saved, simulation = life.run(1_000).agent.save(EPOCH_S), life.simulation
    start = Start(persona, epoch_s=EPOCH_S + 3_600, memories=through_a_store(saved, tmp_path), key="key")
    restarted = Solo(simulation.program, simulation.atlas, start, None, str).wire_agent.agent
    assert restarted.save(EPOCH_S + 3_600) == saved and {"ran", "ghost", "died_at"} <= saved.keys()
    for kind, name, field in FOR_GOOD:
        was, now = (getattr(each.context[kind], name) for each in (life.agent, restarted))
        assert (now == field.start) == (was == field.start), name


def test_a_login_resets_what_lasts_for_a_connection_and_nothing_that_lasts_for_good():
    context = Life().agent.context
    marked = [(context[kind], name, field) for kind, name, field in FIELDS if field.lasts is not Lifetime.RUN]
    for state, name, _ in marked:
        setattr(state, name, "marked")
    context.beliefs.apply(Entered(1, 0x190, 100, 100, 0, 0))
    for state, name, field in marked:
        assert getattr(state, name) == (field.start if field.lasts is Lifetime.CONNECTION else "marked"), name


def test_no_two_fields_are_saved_under_one_key():
    keys = [field.key for _, _, field in FOR_GOOD] + ["format", "version", "values", "earnings"]
    assert len(set(keys)) == len(keys) and set(keys).isdisjoint(key.partition(".")[0] for key in keys if "." in key)


def test_a_damaged_memory_is_refused_in_words():
    agent = Life().agent
    with pytest.raises(AnimaError, match="saved `died_at` of Grimm is damaged"):
        agent.restore({**agent.save(0), "died_at": "here"}, 0)
