"""The catalogue: all that a server has, as `anima import` writes it. Content takes from it only what it uses."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from anima_engine.base.diagnostics import Diagnostic, Mistake, Report, Span
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import BUNDLED_PREFIX, Source
from anima_engine.compiler.source.fingerprint import COMPILED, fingerprint
from anima_engine.compiler.source.nodes import Map, Seq, Text, section
from anima_engine.plan import schemas

FORMAT, VERSION = "anima-catalogue", 1
Tables = dict[str, Json]  # by section, then by id
WORDS = ("aliases", "names", "wording")  # sections whose entries are plain text
_GAME = ("items", "weapons", "vendors", "crafts", "recipes", "spells", "creatures", "wildlife", "guarded", "links")
_ADVICE = "Delete the file and run `anima import` again. Your own changes belong in game/."


def patched(below: Json, patch: Json) -> Json:
    merged = {key: value for key, value in below.items() if key not in patch or patch[key] is not None}
    for key, value in patch.items():
        if value is not None:
            under = below.get(key)
            merged[key] = patched(under if isinstance(under, dict) else {}, value) if isinstance(value, dict) else value
    return merged


def tables_in(data: bytes, file: str) -> Tables:
    try:
        written = json.loads(data)
    except (ValueError, RecursionError) as error:
        span = Span(file, getattr(error, "lineno", 1))
        raise Mistake(span, "bad-value", "This is not valid JSON.", _ADVICE) from None
    if not isinstance(written, dict) or written.pop("format", "") != FORMAT or written.pop("version", 0) != VERSION:
        raise Mistake(Span(file), "bad-value", f"This is not a catalogue of version {VERSION}.", _ADVICE)
    for key, entries in written.items():
        kinds = str if key in WORDS else dict, type(None)
        is_table = isinstance(entries, dict) and all(isinstance(each, kinds) for each in entries.values())
        if key not in (*_GAME, *WORDS, "locations") or not is_table:
            message = f"`{key[:40]}` is not written the way a catalogue needs it."
            raise Mistake(Span(file), "bad-value", message, _ADVICE)
    return written


@lru_cache(maxsize=32)
def read(below: tuple[Source, ...], sources: tuple[Source, ...]) -> tuple[Tables, Tables, list[Diagnostic]]:
    """What these files say, all that there is with them, and their faults. A faulty file says nothing."""
    report = Report()
    own = dict[str, Json]()
    whole = read((), below)[1] if below else {}
    for source in sources:
        with report.catching():
            tables = tables_in(source.data or b"", source.file)
            merged = patched(whole, tables)
            touched = {key: {id: merged[key][id] for id in ids if id in merged[key]} for key, ids in tables.items()}
            _check(source, below, touched)
            whole = merged
            own |= {key: {**own.get(key, {}), **entries} for key, entries in tables.items()}
    return own, whole, report.diagnostics


def _check(source: Source, below: tuple[Source, ...], tables: Tables) -> None:
    """Once for each state of a file. The bundled ones are checked by the tests."""
    bundled = BUNDLED_CONTENT / source.file.removeprefix(BUNDLED_PREFIX)
    if bundled.is_file() and bundled.read_bytes() == source.data:
        return
    if COMPILED.get(key := fingerprint([*below, source], ["catalogue"])):
        return
    for path, message in faults_in(tables):
        lines = enumerate((source.data or b"").splitlines(), 1)
        line = next((number for number, text in lines if f'"{path[1]}":'.encode() in text), 1)
        raise Mistake(Span(source.file, line), "bad-value", f"`{'.'.join(map(str, path))}`: {message[:200]}.", _ADVICE)
    COMPILED.put({key: b"sound"})


def faults_in(tables: Tables) -> Iterator[tuple[list[Any], str]]:
    for violation in schemas.violations("game", {key: tables[key] for key in _GAME if key in tables}):
        yield [*violation.absolute_path, ""][: max(len(violation.absolute_path), 2)], violation.message
    for id, location in tables.get("locations", {}).items():
        for violation in schemas.violations("location", location):
            yield ["locations", id, *violation.absolute_path], violation.message


def as_written(value: Any, span: Span) -> Any:
    """As if all of it had been typed at one spot. None is `off`."""
    if isinstance(value, dict):
        document = Map(span)
        for key, each in value.items():
            document.put(Text.at(key, span, ""), as_written(each, span), span)
        return document
    if isinstance(value, list):
        return Seq(span, [as_written(each, span) for each in value], [span] * len(value))
    return Text.at("off" if value is None else value, span, "") if value is None or isinstance(value, str) else value


def beneath(tables: Tables, written: list[Map], prefix: str) -> Map:
    """The entries that game files add to or change. They are compiled with those files."""
    game = Map(Span("game"))
    for key in (each for each in _GAME if each in tables):
        ids = {id for layer in written for id in section(layer, key)}
        span = Span(f"{prefix}catalogue/{key}.json")
        entries = {id: each for id, each in tables[key].items() if id in ids}
        game.put(Text.at(key, span, ""), as_written(entries, span), span)
    return game


def left_over(tables: Tables, written: list[Map], game: Map) -> Tables:
    """What no file has defined or switched off, and what does not clash with a name that one has."""
    items = [each for each in section(game, "items").values() if isinstance(each, dict)]
    taken = {id for key in ("items", "resources", "vendors", "creatures") for id in section(game, key)}
    taken |= {group for each in items for group in each.get("groups", ())}
    rest = {}
    for key, entries in tables.items():
        claimed = {id for layer in written for id in section(layer, key)}
        claimed |= taken if key in ("items", "aliases", "vendors", "creatures") else set()
        is_off = any(layer.get(key) == "off" for layer in written)
        rest[key] = {} if is_off else {id: each for id, each in entries.items() if id not in claimed}
    return rest
