"""A cache that fails stops a test, and never a user."""

import pytest

from anima_engine.base.cache import Cache
from support import anima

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
