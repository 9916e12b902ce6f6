"""What keeps a large fleet on time."""

import asyncio
import gc
import weakref
from collections import Counter
from contextlib import suppress

from anima_engine.agent.program import Program
from anima_engine.navigation.atlas import Atlas
from anima_engine.navigation.survey import sites_near
from anima_engine.population import Population
from anima_runtime.agents.run_agents import Crowd, Start
from anima_runtime.fleet import batching
from anima_runtime.fleet.groundwork import survey_workplaces
from population_support import folk
from support import MINUTE, plan_of


class Knot:
    def __init__(self):
        self.itself = self


def crowd_of(files, journal=None):
    program = Program(plan_of(files))
    atlas = Atlas(program.game, program.plan.locations, None)
    return Crowd(Population(program, "folk", (), ""), atlas, Start("folk"), journal, lambda name, at_ms: "")


def test_garbage_is_collected_by_the_fleet_alone_young_and_old_and_by_python_again_afterwards(monkeypatch):
    monkeypatch.setattr(batching, "_YOUNG_SECONDS", 0.001)
    monkeypatch.setattr(batching, "_ALL_SECONDS", 0.01)
    generations = []
    collect = gc.collect
    monkeypatch.setattr(gc, "collect", lambda generation=2: (generations.append(generation), collect(generation)))

    async def after(collections):
        while len(generations) < collections:
            await asyncio.sleep(0)

    async def scene():
        collecting = asyncio.create_task(batching.collect_garbage())
        kept = Knot()
        old, young = weakref.ref(kept), weakref.ref(Knot())
        await after(1)
        assert not gc.isenabled() and young() is None
        del kept
        await after(2)
        assert old() is not None
        await after(11)
        assert old() is None
        collecting.cancel()
        with suppress(asyncio.CancelledError):
            await collecting

    asyncio.run(scene())
    assert gc.isenabled() and generations[:11] == [0] * 10 + [2]


def test_each_member_is_looked_over_once_a_minute_and_not_all_in_the_same_second():
    records = []
    for each in crowd_of(folk(60), records.append).agents.values():
        each.agent.reporter.last_rule = "idle"
        each.agent.reporter.sample_until(2 * MINUTE)
    full = [each for each in records if getattr(each, "skills", None) is not None]
    assert set(Counter(each.character for each in full).values()) == {2}
    assert sorted(each.t_ms for each in full) == list(range(0, 2 * MINUTE, 1_000))


def test_the_survey_before_login_finds_a_miners_work_and_teaches_him_nothing():
    crowd = crowd_of(folk(2, "dig: {priority: 5, do: toil}", procedures={"toil": ["go to a mine", "wait 1m"]}))
    known, before = set(crowd.knowledge.places), sites_near.cache_info().misses
    survey_workplaces(crowd)
    assert sites_near.cache_info().misses == before + 1 and set(crowd.knowledge.places) == known
