"""Every failure that a verb can give is told in English."""

import ast
import re

import pytest

from anima_engine.journal.records import Failure
from anima_engine.journal.wording import failure_in_words
from support import ROOT

# A thing that was wanted begins with one of these, or with a name. What came in its place is a clause.
THING = r"(a|an|the|its?|any\w*|some\w*|such|what|leave|payment|NAME)\b|`"
SENTENCE = re.compile(rf"It (tried to [a-z]+|(waited for|needed) (?={THING}))[^.]*, but (?!to )(NAME|\S+ [^.]+)\.")


def told(reason, awaited, instead):
    return failure_in_words(Failure(reason, "step", "file", 1, "", (1, 2), awaited, instead)).partition("1,2. ")[2]


def text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(map(text_of, node.values))
    return node.value if isinstance(node, ast.Constant) else "NAME"


def written_failures():
    for path in sorted((ROOT / "engine/anima_engine/agent").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", ""))
            if name in ("Failed", "expect") and len(call.args) > 1:
                reason, awaited, instead, *_ = *map(text_of, call.args), "nothing came"
                yield path.name, told(reason, awaited, instead)


def test_each_failure_in_the_source_makes_a_sentence():
    failures = list(written_failures())
    assert len(failures) > 50 and [each for each in failures if not SENTENCE.fullmatch(each[1])] == []


@pytest.mark.parametrize(
    ("failure", "sentence"),
    [
        (
            ("gone", "to catch up with Gwen", "they kept moving"),
            "It tried to catch up with Gwen, but they kept moving.",
        ),
        (("missing_resource", "a `axe`", "it has none"), "It needed an `axe`, but it has none."),
        (("not_found", "a `unicorn`", "there is none here"), "It waited for a `unicorn`, but there is none here."),
        (("timeout", "a menu", "nothing came"), "It waited for a menu, but nothing came."),
    ],
)
def test_an_aim_a_lack_and_a_wait_each_have_their_words(failure, sentence):
    assert told(*failure) == sentence
