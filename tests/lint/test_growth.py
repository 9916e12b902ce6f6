"""Lint's work, counted in function calls, grows no faster than a profession's rules."""

import cProfile
import pstats
import re

import pytest

from lint_support import linted
from support import first_in_every_run, tester

LINGER = "do: linger, with: {spot: minoc_bank}"
SKILLS = "skills: {mining: {start: 50}, healing: {start: 50}}"
SHAPES = {
    "on one fact": lambda n: f"{{priority: 5, when: me.gold == {n}, {LINGER}}}",
    "in bands": lambda n: f"{{priority: {n}, when: me.gold >= {10 * n} && me.gold < {10 * n + 10}, {LINGER}}}",
    "all different": lambda n: f"{{priority: 5, activity: job_{n}, when: me.gold > params.limit_{n}, {LINGER}}}",
    "by a text": lambda n: f"{{priority: 5, when: me.name == 'name {n}', {LINGER}}}",
    "buying and selling": lambda n: (
        f"{{priority: 5, when: pack.bandage == {n}, do: shop, with: {{goods: bandage, count: {n + 1}}}}}"
        if n % 2
        else f"{{priority: 5, when: pack.bandage == {5000 + n}, do: sell_goods, with: {{goods: bandage, keep: {n}}}}}"
    ),
    "beyond skill": lambda n: f"{{priority: 5, cooldown: 1h, do: craft, with: {{recipe: longsword}}}}  # {n}",
    "all allowed": lambda n: f"{{priority: 5, when: me.gold < -{n}, {LINGER}}}  # anima: allow never-true because so",
    "all starved": lambda n: f"{{priority: {n}, when: known(me.home) && me.load < {n + 1}, {LINGER}}}",
    "half of their params unused": lambda n: (
        f"{{priority: 5, when: me.gold > params.limit_{n}, {LINGER}}}  # spare_{n}"
    ),
}


def profession(rules):
    text = "".join(f"rule_{number}: {rule}\n" for number, rule in enumerate(rules)) + "idle: {priority: 999, do: rest}"
    params = "".join(f"\n  {name}: 5" for name in re.findall(r"(?:limit|spare)_\d+", text))
    return tester(text, SKILLS, f"params:{params}" if params else "")


def calls(shape, numbers):
    files = profession(map(shape, numbers))
    with cProfile.Profile() as profile:
        findings = linted(files)
    assert all(each.severity == "warning" for each in findings.diagnostics)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("shape", first_in_every_run(*SHAPES))
def test_each_further_rule_costs_the_same(shape):
    # No number comes twice, since proofs are remembered. The first run loads what all share.
    _, few, more, most = (calls(SHAPES[shape], range(*ends)) for ends in ((1, 3), (10, 25), (25, 55), (55, 115)))
    assert (most - more) / 30 < 1.2 * (more - few) / 15


@pytest.mark.parametrize(
    ("hider", "hidden"),
    [
        ("me.gold > 5000", "me.gold > 6000"),
        ("me.gold == 215", "me.gold == 215 && pack.ore > 0"),
        ("me.gold >= 212 && me.gold < 218", "me.gold == 215"),
        ("me.gold >= 212 && me.gold < 218", "me.gold >= 213 && me.gold < 216"),
    ],
)
def test_a_hidden_rule_is_found_among_many_like_it(hider, hidden):
    crowd = [f"me.gold == {10 * n}" for n in range(40)]
    crowd += [f"me.gold >= {10 * n + 1} && me.gold < {10 * n + 2}" for n in range(40)]
    whens = [*crowd[::2], hider, *crowd[1::2], hidden]
    (found,) = linted(profession(f"{{priority: 5, when: {when}, {LINGER}}}" for when in whens)).diagnostics
    assert found.message == "`rule_81` is hidden by `rule_40`, which is always ready at the same time and goes first."


def test_rules_that_undo_each_other_are_found_among_many_like_them():
    rules = [SHAPES["buying and selling"](n) for n in range(100, 140)]
    rules.insert(20, "{priority: 5, when: pack.bandage == 9, do: sell_goods, with: {goods: bandage, keep: 2}}")
    rules.append("{priority: 5, when: pack.bandage == 2, do: shop, with: {goods: bandage, count: 9}}")
    (found,) = linted(profession(rules)).diagnostics
    assert found.message.startswith("`rule_20` leaves only 2 bandage, so `rule_41` brings that back up to 9")
