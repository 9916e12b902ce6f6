"""What one import has that another lacks, and how an import is written without undoing an author's edits."""

import json
from collections.abc import Iterator
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.compiler.source.world_catalogue import FORMAT, VERSION

_LEFT_IN = ("items", "aliases", "weapons", "crafts", "spells", "creatures", "wording", "names")


def difference(known: Json, found: Json) -> Json:
    """As a JSON merge patch: None takes something away."""
    patch: Json = {key: None for key in known if key not in found}
    for key, value in found.items():
        if value != known.get(key):
            is_table = isinstance(value, dict) and isinstance(known.get(key), dict)
            patch[key] = difference(known[key], value) if is_table else value
    return patch


def against_bundled(bundled: dict[str, Json], found: dict[str, Json]) -> dict[str, Json]:
    """The bundled content names things that this server may lack, so those are emptied or marked, and never removed."""
    patches = {}
    for section, entries in found.items():
        patch = difference(bundled.get(section, {}), entries)
        for id in [id for id, entry in patch.items() if entry is None]:
            if section == "recipes":
                patch[id] = {"absent": "this server does not have it"}
            elif section == "vendors":
                patch[id] = {key: None for key in bundled[section][id] if key != "title"}
            elif section in _LEFT_IN or not entries:
                patch[id] = {}
        patches[section] = {id: entry for id, entry in patch.items() if entry != {}}
    return patches


def keeping_edits(last: Any, edited: Any, new: Any) -> Any:
    """`last` is what the last import wrote, and `edited` what stands there now. `...` is for what is not there."""
    if edited == last:
        return new
    if not (isinstance(edited, dict) and isinstance(last, dict)):
        return edited
    fresh = new if isinstance(new, dict) else {}
    merged = {
        key: keeping_edits(last.get(key, ...), edited.get(key, ...), fresh.get(key, ...)) for key in {**fresh, **edited}
    }
    return {key: value for key, value in merged.items() if value is not ...}


def changes(path: str, before: Any, after: Any) -> Iterator[str]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in sorted({*before, *after}):
            yield from changes(f"{path}.{key}", before.get(key), after.get(key))
    elif before != after:
        yield f"{path}: " + ("new" if before is None else "gone" if after is None else f"{before} -> {after}")


def as_file(section: str, entries: Json) -> bytes:
    """An entry to a line, so that a change is easy to read."""
    lines = (f"{json.dumps(id)}: {json.dumps(entries[id], sort_keys=True)}" for id in sorted(entries))
    return (f'{{"format": "{FORMAT}", "version": {VERSION}, "{section}": {{\n' + ",\n".join(lines) + "\n}}\n").encode()
