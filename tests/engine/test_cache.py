"""A cache that fails stops a test, and never a user."""

import pickle
import sqlite3
import zlib
from contextlib import closing

import pytest

from anima_engine.base import grammars
from anima_engine.base.cache import Cache
from support import anima, write

VALUE = b"a value to find in the file"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path))
    Cache("things").put({"key": VALUE})
    return Cache("things")


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a database", lambda data: data[:5_000], lambda data: data.replace(VALUE, VALUE.upper())],
)
def test_a_damaged_cache_warns_and_starts_afresh(cache, tmp_path, damage):
    assert cache.get_all(["key", "other"]) == {"key": VALUE}
    file = tmp_path / "things.sqlite"
    file.write_bytes(damage(file.read_bytes()))
    with pytest.warns(ResourceWarning, match="A cache failed"):
        assert cache.get("key") is None
    cache.put({"key": b"new"})
    assert cache.get("key") == b"new"


def test_a_cache_that_cannot_be_written_fails_a_test_and_is_nothing_to_a_user(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path / "things.sqlite/inside a file"))
    with pytest.raises(ResourceWarning):
        cache.put({"key": VALUE})
    command = "compile", "--content", "content", "-o", tmp_path / "plan.json"
    assert anima(*command).returncode != 0
    for_a_user = anima(*command, PYTHONWARNINGS="")
    assert for_a_user.returncode == 0 and "cache" not in for_a_user.stderr.replace(str(tmp_path), "")


@pytest.fixture
def prepared(cache, tmp_path, monkeypatch):
    """The file of that cache, as the one that Anima was installed with."""
    monkeypatch.setenv("ANIMA_PREPARED_DIR", str(tmp_path))
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(tmp_path / "the user's"))
    return tmp_path / "things.sqlite"


def test_what_was_prepared_lies_under_the_users_cache_and_is_never_written(cache, prepared):
    before = prepared.read_bytes()
    cache.put({"other": b"own"})
    assert cache.get_all(["key", "other", "neither"]) == {"key": VALUE, "other": b"own"}
    cache.put({"key": b"newer"})
    assert cache.get("key") == b"newer" and prepared.read_bytes() == before


def test_what_was_prepared_is_not_trusted_if_it_is_damaged(cache, prepared):
    prepared.write_bytes(prepared.read_bytes().replace(VALUE, VALUE.upper()))
    with pytest.warns(ResourceWarning, match="A cache failed"):
        assert cache.get("key") is None
    assert prepared.exists()


def test_what_was_prepared_serves_a_user_who_can_have_no_cache(cache, prepared, monkeypatch):
    monkeypatch.setenv("ANIMA_CACHE_DIR", str(prepared / "inside a file"))
    with pytest.warns(ResourceWarning, match="A cache failed"):
        assert cache.get("key") == VALUE


def test_a_value_is_found_only_by_the_code_that_made_it_wherever_that_lies(cache, tmp_path):
    def made_by(folder, files):
        return Cache("things", made_by=[write(tmp_path / folder, files)])

    code = {"a.py": "A = 1", "inner/b.json": "{}"}
    made_by("first", code).put({"key": b"made"})
    assert made_by("copy", code | {"__pycache__/a.pyc": "", "a.py~": ""}).get("key") == b"made"
    assert made_by("edited", code | {"a.py": "A = 2"}).get("key") is None
    assert made_by("larger", code | {"inner/c.py": ""}).get("key") is None


def test_a_kept_parser_reads_as_a_new_one_does_and_can_name_no_code(cache, tmp_path):
    def read(grammar, text):
        return [(token.type, token.start_pos) for token in grammars.kept_parser(grammar).parse(text).children]

    grammar = 'start: WORD+\nWORD: /[a-z]+/\n%ignore " "'
    assert read(grammar, "a bc") == read(grammar, "a bc") == [("WORD", 0), ("WORD", 2)]
    assert read(grammar.replace("WORD", "NAME"), "a") == [("NAME", 0)]
    harmful = pickle.dumps(print)
    with closing(sqlite3.connect(tmp_path / "grammars.sqlite")) as database, database:
        database.execute("UPDATE kept SET checksum = ?, value = ?", (zlib.crc32(harmful), harmful))
    with pytest.warns(ResourceWarning, match="print"):
        assert read(grammar, "a") == [("WORD", 0)]
