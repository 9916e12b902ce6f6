"""A scenario made of a moment passes. If none can, none is saved."""

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_studio.checking import Checker
from anima_studio.runs.kept import KeptRuns
from anima_studio.runs.new_scenario import passing_scenario
from support import write

GUILD = f"""\
members: [{{persona: grimm, count: 1}}, {{persona: orrin, count: 1}}]
presence: {[0.99] * 12 + [1] * 12}  # so that it begins at noon
supplies: [{{from: grimm, to: orrin, goods: iron_ingot, price: 1, lot: 5}}]
"""


def play(folder, who, hours):
    """The details of a run, what tries a moment of it, and by rule the moments at which it was chosen."""
    write(folder, {"populations/guild.yaml": GUILD})
    checker, runs = Checker(folder, None), KeptRuns(folder, None, str(folder / "anima.db"))
    plan = checker.plan()
    id = runs.start(plan, who, hours)
    runs.wait()
    details, chosen = runs.details(id), {}
    for name in (each["name"] for each in details.result()["characters"]):
        for at_ms, rule in details.day(name)["decisions"]:
            chosen.setdefault(rule, []).append((name, at_ms / 1000))
    chosen.pop("", None)
    return (
        details,
        lambda moment, is_edited=False: passing_scenario(moment, is_edited, checker.with_draft, None),
        chosen,
    )


@pytest.mark.parametrize(
    ("who", "hours", "rules", "words"),
    [
        ("ash", 0.3, ["leave_a_deadly_ground"], ["worn:", "fears:"]),
        ("corwin", 0.3, ["smelt_the_load"], ["is: pet, pack:"]),
        ("fenwick", 0.2, ["draw_a_ground"], ["fears:"]),
        ("odile", 0.05, ["buy_pitcher_of_water"], ["tavern_keeper_at_"]),
        ("guild", 0.5, ["deliver_to_a_member"], ["others:", "supplies:"]),
    ],
)
def test_gear_fears_animals_and_a_buyer_are_captured(tmp_path, who, hours, rules, words):
    details, tried, chosen = play(tmp_path, who, hours)
    texts = "".join(tried(details.moment(*chosen[rule][-1])) for rule in rules)
    assert [each for each in words if each not in texts] == []


def test_a_moment_that_cannot_be_set_up_says_what_is_lacking(tmp_path):
    details, tried, chosen = play(tmp_path, "grimm", 0.15)
    moment = details.moment(*chosen["smelt_when_heavy"][0])
    moment.scenario["given"]["pack"] = {"shovel": 5, "tongs": 2, "tinker_tools": 2}
    with pytest.raises(AnimaError, match=r"No scenario was saved.*“smelt when heavy” is held back"):
        tried(moment)
    with pytest.raises(AnimaError, match="content has changed"):
        tried(moment, is_edited=True)
