import pytest

from anima_engine.journal.records import from_line
from anima_engine.monitoring.reasons import place_in_words
from anima_simulator.run.population import PopulationSimulation
from anima_simulator.run.simulation import Simulation
from support import Life, lines_into, plan_of, tester

FAR = "minoc_north_face"


def digger(persona=""):
    return tester(
        "dig: {priority: 5, activity: mining, do: visit}", f"radius: 200\n{persona}", visit=["go to a mine", "wait 9s"]
    )


def first_choice(life):
    return life.run(5_000).of("headed")[0]


def test_the_nearest_is_chosen_and_the_others_are_accounted_for():
    life = Life(digger())
    assert place_in_words(from_line(first_choice(life))) == (
        "It chose “minoc mine” as its mine, because it is the nearest that it can use. Of the others, “minoc south "
        "face” is further; “minoc north face” is further; “vesper far south west face” is outside its radius."
    )
    assert len(life.run(180_000).of("headed")) == 1 < len(life.of("outcome"))


@pytest.mark.parametrize(
    ("persona", "place", "reason"),
    [
        (f"works_at: {FAR}", FAR, "persona"),
        (
            f"works_at: {FAR}\nroutine: [{{hours: ['0:00', '23:59'], activity: mining, at: minoc_south_face}}]",
            "minoc_south_face",
            "routine",
        ),
    ],
)
def test_it_works_where_it_is_told_and_the_routine_comes_first(persona, place, reason):
    life = Life(digger(persona))
    assert (first_choice(life)["place"], first_choice(life)["reason"]) == (place, reason)
    assert {each["place"] for each in life.run(240_000).of("arrived")} == {place}


@pytest.mark.parametrize("trouble", ["feared", "worked_out"])
def test_it_works_elsewhere_only_while_its_own_place_is_no_good(trouble):
    life = Life(digger(f"works_at: {FAR}"))
    places = life.agent.context.places
    if trouble == "feared":
        places.fears.add(places.all[FAR].x, places.all[FAR].y, 60_000)
    else:
        places.ignored.add(FAR, 60_000)
    chosen = first_choice(life)
    assert chosen["place"] != FAR and chosen["passed_over"][FAR] == trouble
    assert life.run(900_000).of("arrived")[-1]["place"] == FAR


def test_members_are_told_as_a_group_and_the_rest_avoid_the_crowd():
    members = f"[{{persona: tester, count: 2, works_at: {FAR}}}, {{persona: tester, count: 25}}]"
    plan = plan_of({**digger(), "populations/gang.yaml": f"members: {members}\nspread: false"})
    records = []
    crowd = PopulationSimulation(plan, "gang", 1, journal=lines_into(records))
    crowd.run_until(90_000)
    headed = [each for each in records if each["kind"] == "headed"]
    told = {each.context.persona.name for each in crowd.agents if each.context.persona.works_at}
    assert len(told) == 2 and {each["place"] for each in headed if each["character"] in told} == {FAR}
    spread = [each for each in headed if each["reason"] == "least_crowded"]
    assert spread and all("crowded" in each["passed_over"].values() for each in spread)


def test_explaining_a_place_changes_nothing_and_a_run_that_explains_nothing_records_none():
    digests, kinds = set(), []
    for explains in (True, False):
        records = []
        simulation = Simulation(plan_of(), ["grimm"], 1, journal=records.append)
        simulation.agents[0].reporter.explains = explains
        simulation.run_until(300_000)
        digests.add(simulation.finish()["digest"])
        kinds.append("headed" in {each.kind for each in records})
    assert len(digests) == 1 and kinds == [True, False]
