"""Parses a folder's files and lays them over the bundled world."""

from collections import defaultdict
from dataclasses import dataclass, field

from anima_engine.compiler import yaml_loader
from anima_engine.compiler.documents import Map, section
from anima_engine.compiler.sources import Source
from anima_engine.compiler.validation import validate
from anima_engine.diagnostics import Report, Span
from anima_engine.plan.schemas import schema

UNREADABLE = "*"  # in a document's `faulty` keys: nothing is known of it


@dataclass
class Content:
    """Valid documents, with their faulty parts taken out."""

    game: Map = field(default_factory=lambda: Map(Span("game")))
    game_is_valid: bool = False
    # By kind, then by id.
    documents: defaultdict[str, dict[str, Map]] = field(default_factory=lambda: defaultdict(dict))
    # A rule file can have two layers: the bundled one, and the folder's changes to it.
    rule_files: dict[str, list[Map]] = field(default_factory=dict)


def layer(own: list[Source], bundled: list[Source], report: Report) -> Content:
    manifests = [_validated(source, report) for source in own if source.kind == "manifest"]
    stands_alone = any(manifest.get("extends") == "nothing" for manifest in manifests)
    replaced = {(source.kind, source.id) for source in own if source.kind not in ("game", "rules")}
    below = [] if stands_alone else [source for source in bundled if (source.kind, source.id) not in replaced]
    content = Content()
    for sources in (below, own):
        game = Map(content.game.span)
        files: dict[tuple[str, str], str] = {}
        for source in sources:
            if source.kind == "game":
                _gather(game, _parsed(source, report), report)
            elif (first := files.setdefault((source.kind, source.id), source.file)) != source.file:
                message = f"`{source.id}` is already defined by {first}."
                report.add(Span(source.file), "repeated-name", message, "Rename or remove one of the two files.")
            elif source.kind == "rules":
                content.rule_files.setdefault(source.id, []).append(_validated(source, report))
            elif source.kind != "manifest":
                content.documents[source.kind][source.id] = _validated(source, report)
        content.game = _overlay(content.game, game)
    mistakes_before = len(report.diagnostics)
    _validate_game(content.game, report)
    content.game_is_valid = len(report.diagnostics) == mistakes_before and not content.game.faulty
    return content


def _parsed(source: Source, report: Report) -> Map:
    blank = Map(Span(source.file))
    with report.catching():
        document = yaml_loader.load(source.data, source.file) if source.data is not None else False
        if isinstance(document, Map):
            return document
        if document is None:
            return blank
        if source.data is not None:
            advice = "Start each line with a key and a colon, such as `about: ...`."
            report.add(
                getattr(document, "span", blank.span),
                "bad-value",
                "This file has no keys at its top.",
                advice,
            )
    blank.faulty.add(UNREADABLE)
    return blank


def _validated(source: Source, report: Report) -> Map:
    document = _parsed(source, report)
    if UNREADABLE not in document.faulty:
        validate(source.kind, document, report)
    return document


def _gather(game: Map, file: Map, report: Report) -> None:
    """Adds one file to the game facts of its own folder, where nothing may be said twice."""
    game.faulty |= file.faulty
    for key, entries in file.items():
        known = game.get(key)
        if not (isinstance(known, Map) and isinstance(entries, Map)):
            game.put(key, entries, file.spans[key])
            continue
        for id in entries.keys() & known.keys():
            message = f"`{id}` is already defined at {known.key(id).span}."
            report.add(entries.key(id).span, "repeated-name", message, "Rename or remove one of the two.")
        game[key] = _overlay(known, entries)


def _overlay(below: Map, above: Map) -> Map:
    """Mappings merge key by key, `off` removes an entry, and anything else is replaced."""
    merged = Map(below.span)
    merged.faulty = below.faulty | above.faulty
    for key, value in below.items():
        if key not in above:
            merged.put(key, value, below.spans[key])
    for key, value in above.items():
        if isinstance(value, Map) and isinstance(below.get(key), Map):
            merged.put(key, _overlay(section(below, key), value), above.spans[key])
        elif value != "off" or key not in below:
            merged.put(key, value, above.spans[key])
    return merged


def _validate_game(game: Map, report: Report) -> None:
    if UNREADABLE in game.faulty:  # what seems to be missing may be in the unreadable file
        found = Report()
        validate("game", game, found)
        report.diagnostics += [each for each in found.diagnostics if each.code != "missing-key"]
        return
    validate("game", game, report)
    if missing := [key for key in schema("game")["x-required-in-all"] if key not in game and key not in game.faulty]:
        advice = "Add them in game/, or remove `extends: nothing` from anima.yaml to take the bundled ones."
        report.add(Span("anima.yaml"), "missing-key", f"The game facts lack: {', '.join(missing)}.", advice)
        game.faulty.add(UNREADABLE)
