"""The step editor sees a procedure as a tree, and writes that back."""

import pytest

from anima_engine.agent.all_features import VERBS
from anima_engine.base.diagnostics import AnimaError
from anima_engine.compiler.source.yaml_edits import values_of
from anima_studio.steps import Step, read, verbs, written
from support import CONTENT


def every(steps):
    for step in steps:
        yield step
        yield from every(step.under)


def test_every_bundled_procedure_is_understood_and_written_back_as_it_was():
    for file in sorted(CONTENT.glob("procedures/*.yaml")):
        text = file.read_text()
        steps = read(text)
        assert all(each.verb or each.is_outcome for each in every(steps)), file
        assert values_of(written(text, steps)) == values_of(text), file
        assert written(text, steps) == text or ": *" in text, file  # what an alias stands for is written out
        before = [(each.verb, each.blanks, each.or_else) for each in every(steps)]
        for step in every(steps):
            step.is_changed = True
        assert [(each.verb, each.blanks, each.or_else) for each in every(read(written(text, steps)))] == before, file


@pytest.mark.parametrize("with_options", [False, True])
def test_every_verb_is_still_that_verb_before_its_blanks_are_filled(with_options):
    def blanks(name):
        empty = {"speech": [""], "arguments": {"goods": ""}}
        slots = (each for each in VERBS[name].slots if with_options or not each.optional)
        return {each.name: empty.get(each.kind, "") for each in slots}

    steps = read(written("", [Step(verb=name, blanks=blanks(name), is_changed=True) for name in verbs()]))
    assert [(each.verb, each.blanks) for each in steps] == [(name, blanks(name)) for name in VERBS]


@pytest.mark.parametrize(
    ("verb", "blanks", "wanted"),
    [
        ("say", {"line": ['Note: "#1" is mine', "Aye"]}, r'say "Note: \"#1\" is mine" or "Aye"'),
        ("buy", {"count": "pack.log + 1", "goods": "axe"}, "buy up to (pack.log + 1) axe"),
        ("sell", {"goods": "bow", "keep": "0"}, "sell bow keeping 0"),
        ("do", {"procedure": "rest", "values": {}}, "do rest"),
    ],
)
def test_what_is_typed_in_a_blank_is_quoted_as_it_needs(verb, blanks, wanted):
    assert values_of(written("", [Step(verb=verb, blanks=blanks, is_changed=True)])) == {"steps": [wanted]}


def test_comments_move_with_their_step_and_the_rest_of_the_file_stays():
    text = "steps:  # all\n- wait 1s # short\n# why\n- {if true: [wait 2s]}\n\n# last\nabout: x\n"
    after = "steps:  # all\n  # why\n  - if true:\n      - wait 2s\n  - wait 1s  # short\n\n# last\nabout: x\n"
    assert written(text, read(text)[::-1]) == after


def test_a_name_is_known_from_the_step_that_gives_it():
    steps = read("takes: {a: item}\nsteps:\n- for each ore as b: [wait 1s]\n- go to a bank as c\n- wait 1s\n")
    assert [[*each.variables][1:] for each in every(steps)] == [["a"], ["a", "b"], ["a"], ["a", "c"]]


def test_steps_that_are_no_steps_are_left_alone():
    with pytest.raises(AnimaError, match="under YAML"):
        written("steps:\n- wait 1s:\n  wait 2s:\n", [])


SCENE = """\
cast: [ann, bob]
steps:
  # They meet.
  - Ann: say "Well?"  # crossly
  - ann, bob:
      - wait 1s
      - if me.gold > 0:
          - go to ann
      - else: wait 2s
  - everyone: wait 3s
"""


def test_a_scenes_steps_are_one_list_and_are_written_back_under_their_names():
    tree = read(SCENE)
    assert [each.who for each in tree] == ["Ann", *["ann, bob"] * 3, "everyone"]
    assert written(SCENE, tree) == SCENE
    tree[1].who = "bob"
    assert "  - bob: wait 1s\n  - ann, bob:\n      - if me.gold > 0:\n" in written(SCENE, tree)
