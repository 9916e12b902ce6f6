"""A reward that can be had twice, and near misses that must stay silent."""

import json

import pytest

from lint_support import linted
from support import tester

GIVE, MARK, SAY = "give 50 gold to guest", "remember 2 as stage of guest", 'say "Here."'
AT_ONE = "if memory.stage[guest] == 1"


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([GIVE], "again and again"),
        ([MARK, GIVE], "again and again"),
        ([{AT_ONE: [GIVE]}], "again and again"),
        (["do pay with guest as who"], "again and again"),
        ([{"if memory.stage[guest] >= 1 && me.hits > 5": [MARK, GIVE]}], "still true"),
        ([{"if memory.stage[guest] == 0": [SAY]}, {"else": [MARK, GIVE]}], "still true"),
        ([{AT_ONE: [GIVE, SAY, MARK]}], "A restart"),
        ([{AT_ONE: [MARK, SAY, GIVE]}], "A restart"),
        ([{AT_ONE: ["take 5 ore from guest", GIVE, SAY, MARK]}], "A restart"),
        ([{AT_ONE: [SAY, GIVE, MARK, SAY]}], ""),
        ([{AT_ONE: [MARK, "give dagger to guest", GIVE]}], ""),
        ([{AT_ONE: ["do pay with guest as who", MARK]}], ""),
        ([{AT_ONE: [MARK, {"if me.hits > 5": [GIVE]}]}], ""),
        ([{"if memory.stage[guest] == 2": ["succeed"]}, MARK, GIVE], ""),
        ([{"if since_set(memory.stage[guest]) > 24h": [MARK, GIVE]}], ""),
        (["take 5 ore from guest", GIVE], ""),
        (["take any weapon from guest as job", "give job to guest"], ""),
        (["find the nearest blacksmith as smith", "give 50 gold to smith"], ""),
    ],
    ids=str,
)
def test_a_reward_must_be_marked_in_the_next_step(steps, words):
    rules = "serve: {priority: 3, on: heard, do: act, with: {guest: event.source}}\nidle: {priority: 9, do: rest}"
    act = json.dumps({"takes": {"guest": "thing"}, "steps": steps})
    pay = "takes: {who: thing}\nsteps: [give 50 gold to who]"
    files = tester(rules, head="memory: {stage: {type: number, per: person}}", act=act, pay=pay)
    of_a_fragment = ("unused", "refused-start", "unreachable-stage")
    found = [each for each in linted(files).diagnostics if each.code not in of_a_fragment]
    assert [(each.code, words in each.message) for each in found] == ([("reward-twice", True)] if words else [])
