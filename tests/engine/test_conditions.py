import math
from types import SimpleNamespace

import celpy
import pytest
from celpy import celtypes
from hypothesis import given, settings
from hypothesis import strategies as st

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.conditions.checker import Checker, Scope
from anima_engine.conditions.lowering import lower
from anima_engine.conditions.parser import parse
from anima_engine.conditions.standard_cel import to_cel
from anima_engine.conditions.syntax import Flaw
from anima_engine.conditions.vocabulary import FAULTS
from support import Life, tester, written_plan

SCOPE = Scope(VOCABULARY, {"item": {"ore"}, "recipe": {"dagger"}}, {"params": {"share": "number"}, "memory": {}})
ERROR = "an error"
CELPY = celpy.Environment()


def check(text, wanted=""):
    return Checker(SCOPE).expect(parse(text), wanted).tree


class Facts(SimpleNamespace):
    """What they lack is a real character's."""

    def __getattr__(self, name):
        return getattr(Life().agent.context, name)

    def __getitem__(self, part):
        return Life().agent.context[part]


def lowered(tree, hits=20, weight=90, ore=0, share=0.85, dead=False):
    me = SimpleNamespace(hits=hits, max_hits=80, weight=weight, max_weight=100, dead=dead, name="Grimm")
    try:
        return lower(tree, VOCABULARY)(
            Facts(me=me, pack={"ore": ore}, persona=SimpleNamespace(params={"share": share})), {}
        )
    except FAULTS:
        return ERROR


def interpreted(cel, hits, weight, ore, share, dead):
    me = {"hits": hits, "max_hits": 80, "weight": weight, "max_weight": 100, "dead": dead, "name": "Grimm"}
    facts = {"me": me, "pack": {"ore": ore}, "params": {"share": share}}
    try:
        value = CELPY.program(CELPY.compile(cel)).evaluate({k: celpy.json_to_cel(v) for k, v in facts.items()})
    except celpy.CELEvalError:
        return ERROR
    return bool(value) if isinstance(value, celtypes.BoolType) else value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("me.hits < me.max_hits * 0.3", True),
        ("me.hits < me.max_hits * 25%", False),
        ("me.weight / me.max_weight > 0.85", True),
        ("7 / 2", 3.5),
        ("1h12m + 500ms", 4320.5),
        ("50% * 4 - -10%", 2.1),
        ("7 % 4 + 7%4 + -7.5 % 2", 4.5),
        ("30% in [0.3]", True),
        ("'5m and 30%'", "5m and 30%"),
        ("[1, 2, 3].filter(n, n > 1).map(n, n * 2)", [4, 6]),
        ("me.name.startsWith('Gr') ? max(1, 2) : 0", 2),
        ("1 / pack.ore > 0", ERROR),
        ("1 / pack.ore > 0 || true", True),
        ("1 / pack.ore > 0 && false", False),
        ("[1][-1]", ERROR),
        ("{'oak': 2, 'ash': 3}['ash'] + {'oak': 2}.oak + {1: 10}[1]", 15),
        ("'oak' in {'oak': 2} && has({'oak': 2}.oak) && !has({'oak': 2}.ash)", True),
        ("{'oak': 2}[me.name]", ERROR),
        ("{'a': 1, 'b': 2}.all(key, size(key) == 1)", True),
        ("has(me.name) && !has(pack.ore)", True),
        ("[[1, 2], [3]].map(row, size(row)) == [2, 1] && [[1], [2, 3]][1][0] == 2", True),
        ("false < true && !(true <= false)", True),
        ("[1, 'a', true] == [1, 'a', 1]", False),
        ("me.name.matches('^G[a-z]+m$')", True),
        (f"'{'a' * 60}!'.matches('^(a+)+$')", False),  # a backtracking matcher would never finish
        ("string(me.hits) + string(true) == '20true' && int('7') + double('2.5') == 9.5", True),
        ("'Hailstorm last night'.has_word('hail') || 'more'.has_word('ore')", False),
        ("'Well, HAIL!'.has_word('hail') && 'good  day, sir'.starts_with_word('Good day')", True),
        ("'Grüße, Björn'.has_word('björn') && !'Björn'.has_word('rn') && '你好朋友'.has_word('你好')", True),
        (" && ".join(["true"] * 300), True),
    ],
)
def test_conditions_mean_what_they_appear_to(text, value):
    assert lowered(check(text)) == (pytest.approx(value) if isinstance(value, float) else value)


@pytest.mark.parametrize(
    ("text", "offset", "code", "advice"),
    [
        ("me.hitz > 1", 3, "unknown-name", "`hits`"),
        ("false && pack.or > 1", 14, "unknown-name", "`ore`"),
        ("5m < param.share", 5, "unknown-name", "`params`"),
        ("hits > 1", 0, "unknown-name", "`me.hits`"),
        ("can_craft(dager)", 10, "unknown-name", "`dagger`"),
        ("pack.ore", 0, "wrong-type", "> 0"),
        ("me.name > 1", 10, "wrong-type", "text"),
        ("1 < me.hits < 5", 0, "chained-comparison", "&&"),
        ("me.dead and true", 8, "word-operator", "&&"),
        ("not me.dead", 0, "word-operator", "!"),
        ("me.hits = 3", 8, "single-equals", "=="),
        ("me.hits >", 9, "bad-condition", "Finish"),
        ("me.hits / 0 > 1", 10, "division-by-zero", "another"),
        ("me.name.matches('(?=a)')", 16, "bad-condition", "RE2"),
        ("{'a': 1, 'a': 2}.a > 0", 9, "bad-condition", "Remove one"),
        ("me.name == null", 11, "bad-condition", "has("),
        ("me.__class__ == 1", 3, "unknown-name", "Choose"),
        ("__import__('os') == 1", 0, "unknown-name", "Choose"),
    ],
)
def test_mistakes_say_where_and_what_to_type(text, offset, code, advice):
    with pytest.raises(Flaw) as caught:
        check(text, "flag")
    assert (caught.value.offset, caught.value.code) == (offset, code) and advice in caught.value.help


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("1 +" * 2000 + "1", "4,000"),
        ("!" * 3000 + "true", "40"),
        ("nearby.people.all(a, nearby.people.all(b, nearby.people.all(c, true)))", "100,000"),
    ],
    ids=["length", "nesting", "cost"],
)
def test_limits_are_named(text, limit):
    with pytest.raises(Flaw, match=limit):
        check(text)


def test_a_clause_that_ends_in_a_duration_or_a_share_is_kept_whole():
    plan = written_plan(tester("nap: {priority: 1, do: rest, when: time.elapsed < 10m && me.load > 85%}"))
    (rule,) = plan["professions"]["testing"]["rules"]
    assert rule["when"]["$source"]["clauses"] == ["time.elapsed < 10m", "me.load > 85%"]


def test_lowered_code_has_no_builtins_and_no_authors_names():
    function = lower(check("[1].exists(exec, exec > 0)"), VOCABULARY)
    assert function.__globals__["__builtins__"] == {}
    assert "exec" not in repr([getattr(each, "co_varnames", ()) for each in function.__code__.co_consts])


@st.composite
def numbers(draw, depth):
    if not depth or draw(st.integers(0, 5)) == 0:
        leaves = ["me.hits", "me.weight", "pack.ore", "params.share", "0", "1", "-2", "0.5", "30%", "5m", "1e200"]
        return f"({draw(st.sampled_from(leaves))})"
    a, b = draw(numbers(depth - 1)), draw(numbers(depth - 1))
    shapes = [f"({a} {sign} {b})" for sign in "+-*//%"] + [f"(-{a})", f"int({a})", f"[1, 2.5][{a}]"]
    shapes += [f"{{0: 7, 1: {b}}}[{a}]", f"[[{a}], [{b}]][1][0]"]
    return draw(st.sampled_from(shapes)) if draw(st.integers(0, 8)) else f"({draw(flags(depth - 1))} ? {a} : {b})"


@st.composite
def flags(draw, depth):
    if not depth:
        return draw(st.sampled_from(["true", "false", "me.dead", "(me.name.contains('im'))", "(me.name < 'H')"]))
    if draw(st.booleans()):
        a, b = draw(flags(depth - 1)), draw(flags(depth - 1))
        return draw(st.sampled_from([f"({a} && {b})", f"({a} || {b})", f"(!{a})", f"({a} == {b})"]))
    a, b = draw(numbers(depth - 1)), draw(numbers(depth - 1))
    shapes = [f"({a} {sign} {b})" for sign in ("<", "<=", ">", ">=", "==", "!=")]
    return draw(
        st.sampled_from([*shapes, f"({a} in [0, 1])", f"[0, 2].exists(n, {a} / n > 1)", f"[0, 2].all(n, {a} / n > 1)"])
    )


COUNTS = st.sampled_from([0, 0, 1, 3, 250, 2**40 + 1])


@settings(max_examples=500)
@given(numbers(3) | flags(3), COUNTS, COUNTS, COUNTS, st.sampled_from([0.0, 0.85]), st.booleans())
def test_lowered_conditions_agree_with_celpy_on_the_standard_cel(text, hits, weight, ore, share, dead):
    try:
        tree = check(text)
    except Flaw as flaw:
        assert flaw.code == "division-by-zero" or "cannot be a key" in str(flaw)
        return
    ours, theirs = (
        lowered(tree, hits, weight, ore, share, dead),
        interpreted(to_cel(tree), hits, weight, ore, share, dead),
    )
    if isinstance(theirs, float):
        assert ours == float(theirs) or (math.isnan(ours) and math.isnan(theirs))
    else:
        assert ours == theirs


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from([*"()[]{}.,?:!-+*/%<=&|'\"\\ 1e", "me", "pack.ore", "in", "5m", "all", "null", "\\777", "é"])
    )
)
def test_any_text_is_checked_or_is_a_placed_flaw(pieces):
    text = "".join(pieces)
    try:
        assert callable(lower(check(text), VOCABULARY))
    except Flaw as flaw:
        assert 0 <= flaw.offset <= len(text) and flaw.help
