"""Lists of places, in a step, a param and a rule's `with`, and going round them."""

import pytest

from support import Life, mistakes, tester

POSTS = ["minoc_smithy", "minoc_inn", "minoc_bank"]
LIST = f"[{', '.join(POSTS)}]"
PATROL = 'takes: {posts: list of place}\nsteps:\n  - go round posts as post:\n      - say "{post}"\n'
RULE = "patrol: {{priority: 5, cooldown: 1h, do: patrol, with: {{posts: {}}}}}\n"


@pytest.mark.parametrize(
    "files",
    [
        tester(
            "patrol: {priority: 5, cooldown: 1h, do: patrol}",
            patrol=[{"for each [minoc_smithy, minoc_inn, me.home] as post": ["go to post", 'say "{post}"']}],
        ),
        tester(RULE.format(LIST), patrol=PATROL),
        tester(RULE.format("params.posts"), head=f"params: {{posts: {LIST}}}", patrol=PATROL),
        tester(RULE.format("params.posts"), f"params: {{posts: {LIST}}}", "params: {posts: []}", patrol=PATROL),
    ],
    ids=["step", "with", "profession", "persona"],
)
def test_it_visits_each_in_turn(files):
    assert Life(files).run(300_000).said() == POSTS


def test_a_round_goes_on_from_where_it_was_cut_short():
    halt = "halt: {priority: 1, interrupt: true, when: pack.apple > 0, cooldown: 1h, do: halt}"
    life = Life(tester(RULE.format(LIST) + halt, patrol=PATROL, halt=['say "Halt!"']))
    while not life.said():
        life.run(1_000)
    assert life.give("apple").run(300_000).said() == [POSTS[0], "Halt!", *POSTS[1:]]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (tester(RULE.format("[minoc_bnk, minoc_inn]"), patrol=PATROL), "There is no place called `minoc_bnk`."),
        (
            tester("a: {priority: 1, do: a}", a=[{"for each [minoc_bnk, minoc_inn] as it": ["go to it"]}]),
            "There is no place called `minoc_bnk`.",
        ),
        (
            tester("a: {priority: 1, do: rest}", head="params: {posts: [nowhere]}"),
            "There is no location called `nowhere`.",
        ),
        (
            tester("a: {priority: 1, do: rest}", "params: {posts: minoc_inn}", "params: {posts: []}"),
            "`minoc_inn` is text, not a list of places.",
        ),
        (
            tester("a: {priority: 1, do: rest}", "params: {n: [minoc_inn]}", "params: {n: 3}"),
            "This is a list of places, not a number.",
        ),
    ],
)
def test_a_slip_is_named(files, message):
    assert [each.message for each in mistakes(files)] == [message]
