"""Lets in game facts that have the old sections, with every value still knowing where it was written."""

from typing import Any

from anima_engine.base.diagnostics import Report, Span
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.nodes import Map, Seq, Text
from anima_engine.compiler.source.world_catalogue import as_written
from anima_engine.game import old_sections


def up_to_date(game: Map, beneath: Json, report: Report) -> Map:
    """`beneath` holds the old sections of the facts that these lie over."""
    if not old_sections.old_keys(game):
        return game
    today = Map(game.span)
    today.faulty = set(game.faulty)
    try:
        facts = old_sections.translated(game, beneath)
    except old_sections.Untranslatable as fault:
        report.add(getattr(fault.key, "span", game.span), "bad-value", str(fault), fault.help)
        facts = {key: each for key, each in game.items() if key not in (*old_sections.SECTIONS, "interactions")}
        today.faulty.add("interactions")
    for key, value in facts.items():
        _put(today, key, value, game.spans.get(key, game.span))
    return today


def with_old_sections(beneath: Json, game: Json) -> Json:
    """What lies beneath the next layer."""
    return dict(old_sections.laid_over(beneath, {key: game[key] for key in old_sections.SECTIONS if key in game}))


def _put(holder: Map, key: str, value: Any, around: Span) -> None:
    """What the translation made up stands where the nearest written key does."""
    span = getattr(key.old if isinstance(key, old_sections.Renamed) else key, "span", around)
    if type(value) is dict:
        entries, value = value, Map(span)
        for inner, each in entries.items():
            _put(value, inner, each, span)
    elif isinstance(value, str | list) and not isinstance(value, Text | Seq):
        value = as_written(value, span)
    holder.put(key if isinstance(key, Text) else Text.at(key, span, ""), value, getattr(value, "span", span))
