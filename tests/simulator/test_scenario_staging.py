"""Happenings at every shape of place, and what a scenario counts as reached."""

from anima_engine.plan import scenario
from anima_engine.plan.schemas import schema
from support import anima, tester, write

PLACES = {
    "flat": "at: [2520, 575]",
    "high": "at: [2520, 575, 0]",
    "wide": "at: [2520, 575]\narea: [2518, 573, 2524, 579]",
    "lair": "at: [2520, 575]\ncreatures: [{creature: cat, at: [2521, 576]}]",
    "pillar": "at: [2530, 580]\nsketch: [{ground: wall, area: [2530, 580, 2530, 580]}]",
}
EVERYTHING = "attack: cat, say: Hello, player: {does: kills, victim: cat}, give: {ore: 1}, hits: 90%"


def test_every_happening_at_every_shape_of_place(tmp_path):
    files = tester("idle: {priority: 9, do: nap}", nap=["wait 1s"])
    for id, place in PLACES.items():
        files[f"locations/{id}.yaml"] = place
        files[f"scenarios/to_{id}.yaml"] = f"""
            persona: tester
            lasts: 5s
            happenings: [{{at: 2s, moved_to: {id}, clear: {id}}}, {{at: 3s, {EVERYTHING}}}]
            expect: {{at_end: distance({id}) <= 1}}
            """
    result = anima("test", "--content", write(tmp_path, files))
    assert result.returncode == 0 and f"{len(PLACES)} passed" in result.stdout, result.stdout + result.stderr


def test_what_the_others_do_counts_as_reached(tmp_path):
    files = {
        **tester("idle: {priority: 9, do: rest}"),
        "personas/ida.yaml": "name: Ida\nprofession: idling\nhome: minoc_bank",
        "professions/idling.yaml": """
            rules:
              idle: {priority: 1, when: me.dead, do: rest}
              ask: {priority: 5, do: ask}
            """,
        "procedures/ask.yaml": "steps: [use skill begging on myself, {wait for: {cannot_beg: wait 1s}}]",
        "scenarios/both.yaml": "persona: tester\nothers: [{persona: ida}]\nlasts: 20s\nexpect: {always: true}",
    }
    shown = anima("test", "--content", write(tmp_path, files)).stdout
    assert "Rules reached: 2 of 3" in shown and "idling.yaml:2" in shown
    assert "Outcomes reached: 1 of 1" in shown


def test_every_key_that_the_schema_allows_has_a_field():
    top = schema("scenario")["properties"]
    parts = {
        scenario.Scenario: top,
        scenario.Given: top["given"]["properties"],
        scenario.Other: top["others"]["items"]["properties"],
        scenario.Happening: top["happenings"]["items"]["properties"],
        scenario.Expectations: top["expect"]["properties"],
        scenario.ModelScript: top["model"]["properties"],
    }
    assert [key for record, keys in parts.items() for key in keys if key not in record.__struct_encode_fields__] == []
