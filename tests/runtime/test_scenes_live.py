"""A scene over real sockets, against the practice shard."""

from anima_engine.population import Population
from anima_runtime.agents.run_agents import Start
from anima_runtime.fleet.fleet import Fleet
from scene_support import LINES, scene, village
from support import lines_into
from wire_support import on_stage

# On a busy machine someone may come too late, so it is called again and again.
FILES = scene(at="minoc_bank", hours=["0:00", "0:00"], every="2m") | village()


def fleet_of(stage, **start):
    return Fleet(
        Population(stage.program, "village", prefix="a"),
        stage.atlas,
        Start("village", **start),
        stage.settings(),
        stage.clock,
        lambda level, event, message, character="": stage.notices.append(message),
        journal=lines_into(stage.records),
    )


def test_a_fleet_plays_it():
    async def play(stage):
        ending = {"kind": "outcome", "rule": "scene_tale_borin", "result": "succeeded"}
        async with stage.living(fleet_of(stage)):
            await stage.until(lambda: any(ending.items() <= each.items() for each in stage.records[-50:]), 300)
        return [f"{each['character']}: {each['text']}" for each in stage.records if each["kind"] == "said"]

    assert " ".join(LINES) in " ".join(on_stage(play, FILES))


def test_a_run_with_only_some_of_the_cast_says_so():
    async def play(stage):
        fleet_of(stage, only="Borin")
        return stage.notices

    (notice,) = on_stage(play, FILES)
    assert "`tale` will not play, since this run does not play Berta and Aldo" in notice
