"""Parses a folder's files and lays them over the bundled world."""

import json
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field

from anima_engine.base import limits
from anima_engine.base.diagnostics import Diagnostic, Report, Span, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.compiler.source import format_1, world_catalogue, yaml_loader
from anima_engine.compiler.source.files import BUNDLED_PREFIX, CALIBRATED, CATALOGUE, FOLDERS, PROFILE_CATALOGUE, Source
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.compiler.source.profiles import Profile, profile_named
from anima_engine.compiler.source.remembered import forget, remembered
from anima_engine.compiler.source.schema_check import validate
from anima_engine.compiler.source.world_catalogue import Tables
from anima_engine.game.old_sections import old_keys, once_bundled
from anima_engine.plan.schemas import schema, violations

UNREADABLE = "*"  # in a document's `faulty` keys: nothing is known of it
MISPLACED = "**"
# Keys that tell which kind of document a file is.
_MARKS = {
    "persona": ("name", "profession"),
    "procedure": ("steps",),
    "location": ("at",),
    "profession": ("rules",),
    "population": ("members",),
    "preferences": ("prefer",),
    "scenario": ("persona", "expect"),
}


@dataclass
class Content:
    """Valid documents, with their faulty parts taken out."""

    manifest: Map = field(default_factory=lambda: Map(Span("anima.yaml")))
    game: Map = field(default_factory=lambda: Map(Span("game")))
    game_is_valid: bool = False
    # The rest of the catalogue, which no file mentions by its id.
    catalogue: Tables = field(default_factory=dict)
    # The old sections that lie beneath each game file and profile. Under "" are those beneath a scenario.
    old_sections: dict[str, Json] = field(default_factory=dict)
    # By kind, then by id.
    documents: defaultdict[str, dict[str, Map]] = field(default_factory=lambda: defaultdict(dict))
    # A rule file can have two layers: the bundled one, and the folder's changes to it.
    rule_files: dict[str, list[Map]] = field(default_factory=dict)

    def with_rules(self) -> list[Map]:
        """Each layer of each rule file, and each profession."""
        layers = (layer for each in self.rule_files.values() for layer in each)
        return [*layers, *self.documents["profession"].values()]


def layer(own: list[Source], bundled: list[Source], report: Report) -> Content:
    manifests = [_validated(source, report) for source in own if source.kind == "manifest"]
    stands_alone = any(manifest.get("extends") == "nothing" for manifest in manifests)
    replaced = {(source.kind, source.id) for source in own if source.kind not in ("game", "rules", CATALOGUE)}
    below = [] if stands_alone else [source for source in bundled if (source.kind, source.id) not in replaced]
    content = Content(manifests[0]) if manifests else Content()
    for sources in (below, own):
        files: dict[tuple[str, str], str] = {}
        for source in sources:
            if source.kind in ("game", "setting", CATALOGUE, PROFILE_CATALOGUE):
                continue
            if (first := files.setdefault((source.kind, source.id), source.file)) != source.file:
                message = f"`{source.id}` is already defined by {first}."
                report.add(Span(source.file), "repeated-name", message, "Rename or remove one of the two files.")
            elif source.kind == "rules":
                content.rule_files.setdefault(source.id, []).append(_validated(source, report))
            elif source.kind != "manifest":
                content.documents[source.kind][source.id] = _validated(source, report)
    is_format_1 = content.manifest.get("format", 1) == 1
    if is_format_1 and stands_alone:
        today = {each.id: _document(each)[0] for each in bundled if each.kind == "rules"}
        format_1.add_the_built_in(content.rule_files, content.documents["profession"].values(), today)
    elif is_format_1:
        format_1.keep_rule_names(content.rule_files, content.documents["profession"], own)
    profile = _chosen(own, manifests, list(content.documents["profile"].values()), report)
    layers = _game_layers(below, own, profile)
    content.game, rest, content.old_sections, faults = _game(layers, str(profile or ""), is_format_1)
    places = {id: each for id, each in rest.get("locations", {}).items() if id not in content.documents["location"]}
    content.catalogue = {**rest, "locations": places}
    content.game_is_valid = not faults and not content.game.faulty
    report.diagnostics += faults
    return content


def profiles_in(own: list[Source], bundled: list[Source]) -> list[Map]:
    return [_document(each)[0] for each in (*bundled, *own) if each.kind == "profile"]


def _chosen(own: list[Source], manifests: list[Map], profiles: list[Map], report: Report) -> Profile | None:
    said = [(each["server"], each.spans["server"]) for each in manifests if "server" in each]
    said += [((each.data or b"").decode(), Span(each.file)) for each in own if each.kind == "setting"]
    with report.catching():
        return profile_named(str(said[-1][0]), said[-1][1], profiles) if said else None
    return None


def _game_layers(below: list[Source], own: list[Source], profile: Profile | None) -> tuple[tuple[Source, ...], ...]:
    """A folder's profiles lie over its game facts. What it has imported takes the place of a profile's catalogue."""
    layers: list[tuple[Source, ...]] = []
    has_imported = bool(below) and any(each.kind == CATALOGUE for each in own)
    for sources in (below, own):
        layers.append(tuple(each for each in sources if each.kind in ("game", CATALOGUE) and each.file != CALIBRATED))
        if profile:
            tables = {each.id: each for each in sources if each.kind == PROFILE_CATALOGUE and not has_imported}
            layers += [(tables[id]._replace(kind=CATALOGUE),) for id in profile.catalogues() if id in tables]
            written = (each for each in sources if each.kind == "profile")
            layers += [(each,) for each in written if profile.is_meant_by(_validated(each, Report()))]
    return *layers, tuple(each for each in own if each.file == CALIBRATED)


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
            report.add(getattr(document, "span", blank.span), "bad-value", "This file has no keys at its top.", advice)
    blank.faulty.add(UNREADABLE)
    return blank


def _validated(source: Source, report: Report) -> Map:
    document, diagnostics = _document(source)
    report.diagnostics += diagnostics
    return document


@remembered(limits.FILES)
def _document(source: Source) -> tuple[Map, list[Diagnostic]]:
    report = Report()
    document = _parsed(source, report)
    marks = _MARKS.get(source.kind, ())
    strangers = [kind for kind, keys in _MARKS.items() if kind != source.kind and all(key in document for key in keys)]
    if strangers and not any(key in document for key in marks) and source.kind != "rules":
        folder = next(folder for folder, kind in FOLDERS.items() if kind == strangers[0])
        report.add(Span(source.file), "wrong-folder", f"This looks like a {strangers[0]}.", f"Move it to {folder}/.")
        document = Map(document.span)
        document.faulty = {UNREADABLE, MISPLACED}
    if UNREADABLE not in document.faulty:
        validate(source.kind, document, report)
    return document, report.diagnostics


@remembered(4)
def _game(
    layers: tuple[tuple[Source, ...], ...], profile: str, is_format_1: bool
) -> tuple[Map, Tables, Json, list[Diagnostic]]:
    """In each folder, the game files lie over its catalogue."""
    report, merged = Report(), Map(Span("game"))
    written = [Map(merged.span) for _ in layers]
    files_read = (_game_file(each)[0] for sources in layers for each in sources if each.kind != CATALOGUE)
    taken = {"interactions": format_1.whole_interactions(files_read if is_format_1 else ())}
    old = {"": taken | (once_bundled() if layers[0] else {})}
    for game, sources in zip(written, layers, strict=True):
        for source in (each for each in sources if each.kind != CATALOGUE):
            file, faults = _game_file(source)
            report.diagnostics += faults
            _gather(game, format_1.up_to_date(file, old[""], report), report)
            if old_keys(file):
                old |= {source.file: old[""], "": format_1.with_old_sections(old[""], file)}
    below: tuple[Source, ...] = ()
    whole: Tables = {}
    for game, sources in zip(written, layers, strict=True):
        if files := tuple(each for each in sources if each.kind == CATALOGUE):
            tables, whole, faults = world_catalogue.read(below, files)
            report.diagnostics += faults
            merged.faulty |= {UNREADABLE} if faults else set()
            prefix = files[0].file.rpartition(f"{CATALOGUE}/")[0]
            merged = _overlay(merged, world_catalogue.beneath(tables, written, prefix))
            below += files
        merged = _overlay(merged, game)
    if profile and "server" in merged:
        merged = _overlay(merged, world_catalogue.as_written({"server": {"profile": profile}}, merged.span))
    if not all(_section_is_valid(json.dumps({key: value})) for key, value in merged.items()):
        _validate_game(merged, report)
        forget(_game_file)  # that has taken the faulty parts out of the files as they were read
    _require_sections(merged, report)
    return merged, world_catalogue.left_over(whole, written, merged), old, report.diagnostics


@remembered(1024)
def _game_file(source: Source) -> tuple[Map, list[Diagnostic]]:
    report = Report()
    file = _parsed(source, report)
    return (section(file, "game"), []) if source.kind == "profile" else (file, report.diagnostics)


@remembered(64)
def _section_is_valid(section: str) -> bool:
    return next(violations("game", json.loads(section)), None) is None


def _gather(game: Map, file: Map, report: Report) -> None:
    """Adds one file to the game facts of its own folder, where nothing may be said twice."""
    game.faulty |= file.faulty
    for key, entries in file.items():
        known = game.get(key)
        if not (isinstance(known, Map) and isinstance(entries, Map)):
            game.put(key, entries, file.spans[key])
            continue
        for id in entries.keys() & known.keys():
            first, second = known.key(id).span, entries.key(id).span
            message = f"`{id}` is already defined at {first}."
            report.add(second, "repeated-name", message, "Rename or remove one of the two.", also=(first,))
        game[key] = _overlay(known, entries)


def _overlay(below: Map, above: Map) -> Map:
    """Mappings merge key by key, `off` removes an entry, and anything else is replaced."""
    merged = below.changed({}, without=above)
    merged.faulty |= above.faulty
    for key, value in above.items():
        if isinstance(value, Map) and isinstance(below.get(key), Map):
            merged.put(key, _overlay(section(below, key), value), above.spans[key])
        elif value != "off" or key not in below:
            merged.put(key, value, above.spans[key])
    return merged


def game_with(game: Map, catalogue: Tables, changes: Map, report: Report) -> Map:
    """Valid game facts with some changes laid over them, and checked again."""
    game = _overlay(world_catalogue.beneath(catalogue, [changes], BUNDLED_PREFIX), game)
    changed = _overlay(game, changes)
    touched = Map(changed.span)
    for key, value in changes.items():
        touched.put(key, deepcopy(changed.get(key, value)), changes.spans[key])  # validation takes faulty parts out
    found = Report()
    validate("game", touched, found)
    report.diagnostics += found.diagnostics
    for section_name, entries in changes.items():
        for name in entries if isinstance(entries, Map) and not found.diagnostics else ():
            if name not in changed[section_name] or name not in section(game, section_name):
                message = f"A scenario can change a fact, but cannot add or remove `{name}`."
                advice = did_you_mean(name, section(game, section_name), "Or do that in game/.")
                report.add(name.span, "bad-value", message, advice)
                return game
    return game if found.diagnostics else changed


def _validate_game(game: Map, report: Report) -> None:
    found = Report()
    validate("game", game, found)
    # What seems to be missing may be in a file that could not be read.
    is_whole = UNREADABLE not in game.faulty
    report.diagnostics += [each for each in found.diagnostics if is_whole or each.code != "missing-key"]


def _require_sections(game: Map, report: Report) -> None:
    missing = [key for key in schema("game")["x-required-in-all"] if key not in game and key not in game.faulty]
    if missing and UNREADABLE not in game.faulty:
        advice = "Add them in game/, or remove `extends: nothing` from anima.yaml to take the bundled ones."
        report.add(Span("anima.yaml"), "missing-key", f"The game facts lack: {', '.join(missing)}.", advice)
        game.faulty.add(UNREADABLE)
