"""A document's schema as a form needs it.

`x-offers` is the kind of name that a picker lists. With `x-open`, a new name will do too.
`x-fact` marks the game facts. `x-ends` labels the two boxes of a stretch of the day.
"""

import re
from functools import cache

from anima_engine.base.json_type import Json
from anima_engine.plan.ids import GAME_KINDS
from anima_engine.plan.schemas import schema

# By the key that they stand under: names that the schema does not tie to a kind, or ties to too wide a one.
_OFFERS = {
    "works_at": "workplace",
    "gather": "gathering",
    "make": "making",
    "remember": "memory",
    "memory": "memory",
    "params": "params",
}
_MAY_BE_NEW = {
    "activities": "activity",
    "activity": "activity",
    "pastimes": "activity",
    "groups": "group",
    "tags": "place tag",
    "found_at": "place tag",
    "town": "town",
}
_TABLES = {section: kind for kind, section in GAME_KINDS.items()} | {"interactions": "written interaction"}
# A schema's help is for someone who types YAML. A form has boxes and menus for that.
_REWORDED = {
    r"Set to true": "Tick this",
    r", (as in|such as) (\{.*?\}|`[^`]*[.:][^`]*`)(?=[.,])": "",
    r", (written )?as \[x, y[^.]*(?=\.)": "",
    r"such as \[(\w+)\]": r"such as \1",
    r", one sentence for each step\..*": ", step by step.",
    r" A condition then reads it as [^]]*\]\.": "",
    r"Each is a file in \w+/ that sets": "Each sets",
    r"With \{\} it": "Left empty, it",
    r"(as in|such as) \[([^][]*), ([^][]*)\]": r"\1 \2 and \3",
    r" Give the names? of (a file|files) in \w+/[^.]*\.": "",
    r" To see them, type `anima explain PROFESSION`\.": " They are listed below the job's own.",
    r" Conditions can read the details, such as event\.name\.": " Its When can then ask what was said, and by whom.",
    r" For a file that takes values, write [^.]*\.": "",
}


@cache
def form_schema(kind: str) -> Json:
    marked = _marked(schema(kind), "")
    if kind == "game":
        for section, names in _TABLES.items():
            marked["properties"][section]["propertyNames"] |= {"x-offers": names, "x-open": True}
        return marked | {"x-fact": True}
    for key in marked["properties"].keys() & {"game", "world"}:
        marked["properties"][key] = form_schema("game") | {"description": marked["properties"][key]["description"]}
    return marked


def _marked(part: Json, key: str) -> Json:
    marked = dict(part)
    if "description" in part:
        for written, shown in _REWORDED.items():
            marked["description"] = re.sub(written, shown, marked["description"])
    if "properties" in part:
        marked["properties"] = {name: _marked(each, name) for name, each in part["properties"].items()}
        if key == "routine" and "activity" in part["properties"]:  # only a rule makes a new one
            marked["properties"]["activity"]["x-open"] = False
    if "items" in part:
        marked["items"] = _marked(part["items"], key)
        if part.get("maxItems") == 2 and "time of day" in part["items"].get("x-expected", ""):
            marked["x-ends"] = ["from", "to"]
    if isinstance(part.get("additionalProperties"), dict):
        marked["additionalProperties"] = _marked(part["additionalProperties"], "")
        if part.get("x-name") != "memory":  # that is where they are made up
            marked["propertyNames"] = _marked(part.get("propertyNames", {}), key)
        if part.get("x-name") == "params":
            marked["propertyNames"]["x-open"] = True
    kind = _OFFERS.get(key) or _MAY_BE_NEW.get(key) or part.get("x-refers")
    if kind and part.get("type") not in ("object", "array"):
        marked |= {"x-offers": kind, "x-open": key in _MAY_BE_NEW or "x-or-words" in part}
    return marked
