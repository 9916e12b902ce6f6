"""The English that Anima's own functions need, for a world that extends nothing and for plans that have no tables."""

import json
from functools import cache
from pathlib import Path

from anima_engine.base.json_type import Json
from anima_engine.game.languages.tables import ENGLISH


@cache
def _written() -> Json:
    written: Json = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return written


def with_plain_english(game: Json) -> Json:
    """The game facts, with whatever of it they lack."""
    phrases = game.get("phrases", {})
    beneath = {id: {ENGLISH: [line], **phrases.get(id, {})} for id, line in _written()["phrases"].items()}
    languages = {ENGLISH: _written()["grammar"], **game.get("languages", {})}
    return {**game, "languages": languages, "phrases": phrases | beneath}
