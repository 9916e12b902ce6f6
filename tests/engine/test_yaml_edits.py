"""Edits that change a file's shape. Those of one field are tested with the studio's forms."""

import pytest

from anima_engine.compiler.source.yaml_edits import UnsafeEdit, edited, merged, rewritten, values_of

OLD = "# about old\nold:  # beside old\n    # about a\n    a:\n        x: 1  # beside x\n\n    b: {y: 2}\n"
NEW = "new:\n  c: 3  # beside c\n"
BOTH = NEW + "  # about old\n  # beside old\n  # about a\n  a:\n      x: 1  # beside x\n\n  b: {y: 2}\n"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (OLD, OLD.replace("\nold:", "\nnew:")),
        (f"{OLD}\n{NEW}last: 1\n", f"{BOTH}last: 1\n"),
        (f"{NEW}\n{OLD}\nlast: 1\n", f"{BOTH}\nlast: 1\n"),
        ("old: {a: 1}  # why\nnew:\n  c: 3\n", "# why\nnew:\n  c: 3\n  a: 1\n"),
        ("new:\nold:\n  a: 1  # why\n", "new: {a: 1}\n# why\n"),
        ("new:\n  c: 3\nx: &x 1\nold:\n  a: *x\n", "new:\n  c: 3\n  a: 1\nx: &x 1\n"),
    ],
)
def test_a_section_is_merged_into_another_with_its_comments(text, wanted):
    assert merged(text, "old", "new") == wanted


def test_a_name_that_is_in_both_sections_is_refused():
    with pytest.raises(UnsafeEdit, match="`c` is under both"):
        merged(f"{NEW}old:\n  c: 4\n", "old", "new")


def test_rewriting_touches_only_what_differs_and_loses_no_comment():
    text = "a:\n  kept: 0x10  # one\n  gone: 'a # b'  # two\n  list:\n    - 1  # three\n    - 2\n"
    values = {"a": {"kept": 16, "list": [3], "new": {"on": "no"}}}
    after = rewritten(text, values)
    assert after == "a:\n  kept: 0x10  # one\n  # two\n  # three\n  list: [3]\n  new: {on: no}\n"
    assert values_of(after) == values


@pytest.mark.parametrize("number", [0.00001, 1.125, 2.0])
def test_a_number_is_read_back_as_it_was_set(number):
    assert values_of(edited("a: 1\n", "set", ["a"], number)) == {"a": number}
