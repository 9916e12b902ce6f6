import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from anima_engine.base.diagnostics import Mistake
from anima_engine.compiler.source.yaml_loader import load


def read(text):
    return load(text.encode(), "f.yaml")


def mistake(data):
    with pytest.raises(Mistake) as caught:
        load(data if isinstance(data, bytes) else data.encode(), "f.yaml")
    return caught.value.diagnostic


@pytest.mark.parametrize(
    ("written", "value"),
    [("no", "no"), ("on", "on"), ("18:30", "18:30"), ("010", 10), ("0x1F", 31), ("0.85", 0.85), ("'5'", "5"),
     ("true", True), ("", None), ("1e3", "1e3"), ("2026-01-01", "2026-01-01"), (".inf", ".inf")],
)  # fmt: skip
def test_values_are_not_guessed_at(written, value):
    loaded = read(f"key: {written}")["key"]
    assert loaded == value and isinstance(loaded, type(value))


@pytest.mark.parametrize(
    ("text", "code", "line", "column"),
    [
        ("a: 1\nb: 2\na: 3", "repeated-key", 3, 1),
        ("when: ! hidden", "needs-quotes", 1, 7),
        ("when: !me.dead", "needs-quotes", 1, 7),
        ("a: !!python/object/apply:os.system [x]", "needs-quotes", 1, 4),
        ("a:\n\tb: 1", "tab-indent", 2, 1),
        ("a: [1, 2\nb: 3", "bad-yaml", 1, 4),
        ("a: 1\n---\nb: 2", "bad-yaml", 2, 1),
        ("a: &loop [*loop]", "bad-yaml", 1, 11),
        (b"a: 1\nname: Andr\xe9", "bad-encoding", 2, 11),
        (b"\x00\x01\x02", "bad-encoding", 1, 1),
    ],
)
def test_mistakes_have_a_place(text, code, line, column):
    found = mistake(text)
    assert (found.code, found.span.line, found.span.column) == (code, line, column)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[" * 100_000, "40"),
        ("a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60)), "40"),
        ("a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12)), "200,000"),
    ],
    ids=["brackets", "nesting by alias", "alias bomb"],
)
def test_limits_are_named(text, limit):
    found = mistake(text)
    assert found.code == "past-limit" and limit in found.message


@pytest.mark.parametrize(
    "saved",
    [codecs.BOM_UTF8 + "a: é\r\nb: 2".encode(), "a: é\r\nb: 2".encode("utf-16"), "---\na: e\u0301  \nb: 2\n".encode()],
)
def test_files_as_windows_saves_them(saved):
    assert load(saved, "f.yaml") == {"a": "é", "b": 2}


@pytest.mark.parametrize(
    ("text", "place"),
    [("k: a && X", (1, 9)), ("k: 'it''s X'", (1, 11)), ("k: >-\n  a &&\n  b X\n", (3, 5)), ("k: a\n  && X", (2, 6))],
)
def test_a_character_is_found_inside_any_kind_of_string(text, place):
    value = read(text)["k"]
    assert value.locate(value.index("X"))[1:] == place


@settings(max_examples=300)
@given(st.text("ab: -[]{}\"'\n\t#&*!|>,?%@é0.\u2028", max_size=30))
def test_any_text_loads_or_is_a_placed_mistake(text):
    try:
        assert read(text) == read(text)
    except Mistake as error:
        assert error.diagnostic.span.line >= 1 and error.diagnostic.help
