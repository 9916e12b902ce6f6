"""Puts a place somewhere else, with its area and all that stands in it."""

from collections.abc import Iterator
from typing import Any

from anima_engine.compiler.source.yaml_edits import Path, edited, values_of


def _points(values: Any) -> Iterator[tuple[Path, list[Any]]]:
    if isinstance(values.get("area"), list):
        yield ["area"], values["area"]
    for key in ("fixtures", "vendors", "creatures"):
        for index, each in enumerate(values[key] if isinstance(values.get(key), list) else ()):
            if isinstance(each, dict) and isinstance(each.get("at"), list):
                yield [key, index, "at"], each["at"]


def _is_a_spot(at: object) -> bool:
    return isinstance(at, list) and len(at) > 1 and all(type(each) is int for each in at[:2])


def moved(text: str, path: Path, value: Any) -> str:
    """`path` leads to its `at`, or to one number of that. A whole new spot has other heights, so those are dropped."""
    after = edited(text, "set", path, value)
    before = values_of(text) or {}
    old, new = before.get("at", []), values_of(after)["at"]
    if not (_is_a_spot(old) and _is_a_spot(new)):
        return after
    shifts = new[0] - old[0], new[1] - old[1]
    for where, point in _points(before):
        flat = point if where == ["area"] else point[:2]
        if all(type(each) is int for each in flat):
            heights = point[len(flat) :] if len(path) > 1 else []
            after = edited(after, "set", where, [each + shifts[axis % 2] for axis, each in enumerate(flat)] + heights)
    return after
