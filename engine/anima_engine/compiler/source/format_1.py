"""Lets in a content folder of format 1, with every value still knowing where it was written.

`anima lint --fix` writes down what this adds, and makes the game facts read as `game/old_sections.py` translates them.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from anima_engine.base.diagnostics import Report, Span
from anima_engine.base.encodings import decode
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import BUNDLED_PREFIX, Source
from anima_engine.compiler.source.nodes import Map, Seq, Text, section
from anima_engine.compiler.source.world_catalogue import as_written
from anima_engine.game import old_sections
from anima_engine.plan.upgrades import FIRST_PASTIMES

_NOWHERE = Span(f"{BUNDLED_PREFIX}anima.yaml")
_UNSAID: dict[str, object] = {
    "days": {"comes_with": ["routine", "gold_a_day"]},
    "dealing": {"comes_with": ["wares", "supplies"]},
    "talk": {"comes_with": ["topics"]},
}
_BUILT_IN = {"ambitions": "ambition_review", "trade": "plying_a_trade"}
_BUNDLED_RULES = json.loads(Path(__file__).with_suffix(".json").read_bytes())  # that have gone, and come, since
_LATER_KEYS = {"costs", "effects", "materials", "pace", "wait_group", "waits"}  # of an interaction
RuleFiles = dict[str, list[Map]]


def add_the_built_in(rule_files: RuleFiles, professions: Iterable[Map], bundled: Mapping[str, Map]) -> None:
    """For a folder that stands alone. Its rule files leave unsaid what Anima then added by itself."""
    files = [each for layers in rule_files.values() for each in layers]
    keys = {key for each in (*files, *professions) for key in each}
    rule_files |= {id: [bundled[id]] for key, id in _BUILT_IN.items() if key in keys and id not in rule_files}
    for id in _UNSAID.keys() & rule_files.keys():
        rule_files[id].insert(0, as_written(_UNSAID[id], _NOWHERE))
    if not any(each.get("pastimes") for each in files):
        rule_files.setdefault("pastimes", []).insert(0, as_written({"pastimes": [*FIRST_PASTIMES]}, _NOWHERE))


def keep_rule_names(rule_files: RuleFiles, professions: dict[str, Map], own: Iterable[Source]) -> None:
    """For a folder over the bundled world. It may name rules that have gone, and have taken the names of later ones.

    `own` are its preferences and scenarios.
    """
    texts = [decode(each.data or b"") for each in own]
    for id, gone in _BUNDLED_RULES["retired"].items():
        named = [name for name in gone if any(name in text for text in texts)]
        if named and _is_bundled(professions[id]):
            professions[id] = professions[id].changed(as_written({"retired": named}, _NOWHERE))
    documents = [*professions.values(), *(each for layers in rule_files.values() for each in layers)]
    rules = (rule for each in documents if not _is_bundled(each) for rule in section(each, "rules").items())
    taken = {name for name, body in rules if isinstance(body, Map) and not body.get("replaces")}
    taken &= {*_BUNDLED_RULES["later"]}
    for layers in rule_files.values():
        if _is_bundled(layers[0]) and taken & section(layers[0], "rules").keys():
            layers[0] = layers[0].changed({"rules": layers[0]["rules"].changed({}, without=taken)})


def _is_bundled(document: Map) -> bool:
    return document.span.file.startswith(BUNDLED_PREFIX)


def whole_interactions(games: Iterable[Map]) -> Json:
    """The folder's own, which had nothing to do with an entry of the same name in an old section."""
    entries = (entry for each in games if not _is_bundled(each) for entry in section(each, "interactions").items())
    return {id: {} for id, each in entries if isinstance(each, Map) and "use" in each and _LATER_KEYS.isdisjoint(each)}


def _making_way(game: Map, beneath: Json) -> Map:
    """Bundled facts, with what is on demand or came from the old sections out of the way of the folder's own."""
    entries = game["interactions"]
    replaced = [id for id in beneath.get("interactions", ()) if "on_demand" in entries.get(id, ())]
    entries = entries.changed({}, without=replaced) if replaced else entries
    for old, ids in old_sections.once_bundled().items():
        for id in ids:
            was, now = old_sections.listed_as(old, id, {}), old_sections.listed_as(old, id, beneath)
            if was != now and was in entries:
                entries = entries.changed({Text.at(now, entries.span): entries[was]} if now else {}, without=[was])
    return game.changed({"interactions": entries})


def up_to_date(game: Map, beneath: Json, report: Report) -> Map:
    """`beneath` holds the old sections of the facts that these lie over, and the folder's `whole_interactions`."""
    if _is_bundled(game) and "interactions" in game:
        return _making_way(game, beneath)
    if not old_sections.old_keys(game):
        return game
    today = Map(game.span)
    today.faulty = game.faulty
    try:
        facts = old_sections.translated(game, beneath)
    except old_sections.Untranslatable as fault:
        report.add(getattr(fault.key, "span", game.span), "bad-value", str(fault), fault.help)
        facts = {key: each for key, each in game.items() if key not in (*old_sections.SECTIONS, "interactions")}
        today.faulty |= {"interactions"}
    for key, value in facts.items():
        _put(today, key, value, Text.at(key, game.span))
    return today


def with_old_sections(beneath: Json, game: Json) -> Json:
    """What lies beneath the next layer."""
    return dict(old_sections.laid_over(beneath, {key: game[key] for key in old_sections.SECTIONS if key in game}))


def _put(holder: Map, key: str, value: Any, around: Text) -> None:
    """A key that the translation made up stands where the nearest written one does, and mistakes go by that name."""
    written = key.old if isinstance(key, old_sections.Renamed) else key
    written = written if isinstance(written, Text) else around
    span = written.span
    if type(value) is dict:
        entries, value = value, Map(span)
        for inner, each in entries.items():
            _put(value, inner, each, written)
    elif isinstance(value, str | list) and not isinstance(value, Text | Seq):
        value = as_written(value, span)
    holder.put(key if isinstance(key, Text) else Text.at(key, span, str(written)), value, getattr(value, "span", span))
