"""Parses a folder's files and lays them over the bundled world."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from anima_engine.base import limits
from anima_engine.base.diagnostics import Diagnostic, Report, Span, did_you_mean
from anima_engine.base.json_type import Json
from anima_engine.base.latest import keep_latest
from anima_engine.compiler.source import format_1, world_catalogue, yaml_loader
from anima_engine.compiler.source.files import BUNDLED_PREFIX, CALIBRATED, CATALOGUE, FOLDERS, PROFILE_CATALOGUE, Source
from anima_engine.compiler.source.nodes import Map, section
from anima_engine.compiler.source.profiles import Profile, profile_named
from anima_engine.compiler.source.schema_check import validate
from anima_engine.compiler.source.workspace import OnDemand, Workspace, query, stamp_of, summary, unstored
from anima_engine.compiler.source.world_catalogue import Tables
from anima_engine.game.old_sections import old_keys, once_bundled
from anima_engine.plan.schemas import schema, violations

UNREADABLE = "*"  # in a document's `faulty` keys: nothing is known of it
MISPLACED = "**"
# Keys that tell which kind of document a file is.
_MARKS = {
    "persona": ("name", "profession"),
    "scene": ("cast", "steps"),
    "procedure": ("steps",),
    "location": ("at",),
    "profession": ("rules",),
    "population": ("members",),
    "preferences": ("prefer",),
    "scenario": ("persona", "expect"),
}
_BY_LANGUAGE = ("phrases", "spoken_names")
_SINGLE_KINDS = dict.fromkeys(kind for kind in FOLDERS.values() if kind not in ("game", "rules"))
_stamps: dict[str, tuple[Source, bytes]] = {}  # by file, since most are the same from one edit to the next


class Listed(NamedTuple):
    kind: str
    id: str
    file: str


class Content:
    """Valid documents, with their faulty parts taken out. Whoever reads one through this depends on that one alone."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        # By kind, then by id.
        self.documents: Mapping[str, Mapping[str, Map]] = OnDemand(_SINGLE_KINDS, self._of_kind)
        # A rule file can have two layers: the bundled one, and the folder's changes to it.
        self.rule_files: Mapping[str, list[Map]] = OnDemand(_rule_ids.entries(work), self._rule_layers)

    def files(self, kind: str) -> Mapping[str, str]:
        """By id. Of a rule file's layers, the upper one."""
        layers = _files.entries(self.work, kind)
        return OnDemand(layers, lambda id: layers[id][-1])

    def own(self, kind: str) -> dict[str, str]:
        """Those of the files that are not bundled."""
        return _own_documents(self.work, kind)

    def _of_kind(self, kind: str) -> Mapping[str, Map]:
        return OnDemand(_files.entries(self.work, kind), lambda id: self._layers(kind, id)[0])

    def _rule_layers(self, id: str) -> list[Map]:
        return self._layers("rules", id)

    def _layers(self, kind: str, id: str) -> list[Map]:
        if kind in ("rules", "profession") and (kind, id) in _amended_ids(self.work):
            return _amended(self.work)[kind, id]
        return [document(self.work, file) for file in _files.entries(self.work, kind)[id]]

    @property
    def manifest(self) -> Map:
        return next(iter(_manifests(self.work)), Map(Span("anima.yaml")))

    @property
    def game(self) -> Map:
        return _game(self.work).facts

    @property
    def game_is_valid(self) -> bool:
        return _game(self.work).is_valid

    @property
    def old_sections(self) -> dict[str, Json]:
        """Those that lie beneath each game file and profile. Under "" are those beneath a scenario."""
        return _game(self.work).old_sections

    @property
    def catalogue(self) -> Tables:
        """The rest of the catalogue, which no file mentions by its id."""
        return _catalogue(self.work)

    @property
    def reading_mistakes(self) -> list[Diagnostic]:
        """Those that were found in the folder before any file was parsed."""
        found: list[Diagnostic] = self.work.read(("reading mistakes",))
        return found

    def own_files(self, *kinds: str) -> list[Source]:
        return [source(self.work, file) for file in sorted(each for kind in kinds for each in _own(self.work, kind))]

    def with_rules(self) -> list[Map]:
        """Each layer of each rule file, and each profession."""
        layers = (layer for each in self.rule_files.values() for layer in each)
        return [*layers, *self.documents["profession"].values()]


def layer(own: list[Source], bundled: list[Source], report: Report) -> Content:
    """Each file is checked against its schema."""
    work = _workspace(own, bundled, report.diagnostics)
    _check_documents.check(work)
    report.diagnostics += work.mistakes
    return Content(work)


def _workspace(own: list[Source], bundled: list[Source], reading_mistakes: list[Diagnostic]) -> Workspace:
    work = Workspace()
    for each in (*own, *bundled):
        if (known := _stamps.get(each.file)) is None or known[0] != each:
            stamp = stamp_of(ascii([*each[:3], each.data is None]).encode() + (each.data or b""))
            known = keep_latest(_stamps, each.file, (each, stamp), 2 * limits.FILES)
        work.give(("source", each.file), each, known[1])
    work.give(("files",), [[each[:3] for each in sources] for sources in (own, bundled)])
    work.give(("reading mistakes",), sorted(reading_mistakes))
    return work


def is_own(file: str) -> bool:
    return not file.startswith(BUNDLED_PREFIX)


def source(work: Workspace, file: str) -> Source:
    found: Source = work.read(("source", file))
    return found


def _listed(work: Workspace) -> list[list[Listed]]:
    """The folder's own files, and the bundled ones."""
    return [[*map(Listed._make, each)] for each in work.read(("files",))]


@summary
def _own(work: Workspace, kind: str) -> list[str]:
    return [file for its_kind, _, file in work.read(("files",))[0] if its_kind == kind]


def _manifests(work: Workspace) -> list[Map]:
    return [document(work, file) for file in _own(work, "manifest")]


@summary
def _stands_alone(work: Workspace) -> bool:
    return any(manifest.get("extends") == "nothing" for manifest in _manifests(work))


@summary
def _is_format_1(work: Workspace) -> bool:
    return bool(Content(work).manifest.get("format", 1) == 1)


@unstored
def _layers(work: Workspace) -> tuple[list[Listed], list[Listed]]:
    """The bundled files that the folder leaves in force, and its own."""
    own, bundled = _listed(work)
    replaced = {(each.kind, each.id) for each in own if each.kind not in ("game", "rules", CATALOGUE)}
    return [] if _stands_alone(work) else [each for each in bundled if (each.kind, each.id) not in replaced], own


@summary
def _files(work: Workspace, kind: str) -> dict[str, list[str]]:
    """The layers of each document of a kind, by id."""
    layers: dict[str, list[str]] = {}
    for listed in _layers(work):
        files: dict[str, str] = {}
        for _, id, file in (each for each in listed if each.kind == kind):
            if (first := files.setdefault(id, file)) != file:
                message = f"`{id}` is already defined by {first}."
                work.report.add(Span(file), "repeated-name", message, "Rename or remove one of the two files.")
        for id, file in files.items():
            layers.setdefault(id, []).append(file)
    return layers


@summary
def _own_documents(work: Workspace, kind: str) -> dict[str, str]:
    return {id: layers[-1] for id, layers in _files(work, kind).items() if is_own(layers[-1])}


@query
def _check_documents(work: Workspace) -> None:
    for kind in ("manifest", "rules", *_SINGLE_KINDS):
        for file in (file for layers in _files(work, kind).values() for file in layers):
            document.check(work, file)
    _game.check(work)


@query
def _amended(work: Workspace) -> dict[tuple[str, str], list[Map]]:
    """The layers of each rule file and profession that format 1 reads otherwise than they are written."""
    if not _is_format_1(work):
        return {}
    files = ((kind, id, each) for kind in ("rules", "profession") for id, each in _files(work, kind).items())
    written = {(kind, id): [document(work, file) for file in layers] for kind, id, layers in files}
    rule_files = {id: [*layers] for (kind, id), layers in written.items() if kind == "rules"}
    professions = {id: layers[0] for (kind, id), layers in written.items() if kind == "profession"}
    if _stands_alone(work):
        today = {each.id: document(work, each.file) for each in _listed(work)[1] if each.kind == "rules"}
        format_1.add_the_built_in(rule_files, professions.values(), today)
    else:
        format_1.keep_rule_names(rule_files, professions, Content(work).own_files("preferences", "scenario"))
    read = {("rules", id): layers for id, layers in rule_files.items()}
    read |= {("profession", id): [each] for id, each in professions.items()}
    return {key: layers for key, layers in read.items() if [*map(id, layers)] != [*map(id, written.get(key, ()))]}


@summary
def _amended_ids(work: Workspace) -> list[tuple[str, str]]:
    return list(_amended(work))


@summary
def _rule_ids(work: Workspace) -> dict[str, None]:
    return dict.fromkeys([*_files(work, "rules"), *(id for kind, id in _amended_ids(work) if kind == "rules")])


def profiles_in(own: list[Source], bundled: list[Source]) -> list[Map]:
    work = _workspace(own, bundled, [])
    return [document(work, each.file) for each in (*bundled, *own) if each.kind == "profile"]


def _chosen(work: Workspace) -> Profile | None:
    content = Content(work)
    said = [(each["server"], each.spans["server"]) for each in _manifests(work) if "server" in each]
    said += [((each.data or b"").decode(), Span(each.file)) for each in content.own_files("setting")]
    with work.report.catching():
        if said:
            return profile_named(str(said[-1][0]), said[-1][1], [*content.documents["profile"].values()])
    return None


@summary
def _game_layers(work: Workspace) -> tuple[list[list[Listed]], str]:
    """A folder's profiles lie over its game facts. What it has imported takes the place of a profile's catalogue."""
    (below, own), profile = _layers(work), _chosen(work)
    layers: list[list[Listed]] = []
    has_imported = bool(below) and any(each.kind == CATALOGUE for each in own)
    for files in (below, own):
        layers.append([each for each in files if each.kind in ("game", CATALOGUE) and each.file != CALIBRATED])
        if profile:
            tables = {each.id: each for each in files if each.kind == PROFILE_CATALOGUE and not has_imported}
            layers += [[tables[id]._replace(kind=CATALOGUE)] for id in profile.catalogues() if id in tables]
            written = (each for each in files if each.kind == "profile")
            layers += [[each] for each in written if profile.is_meant_by(document(work, each.file))]
    return [*layers, [each for each in own if each.file == CALIBRATED]], str(profile or "")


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
    return blank.with_faulty([UNREADABLE])


@query
def document(work: Workspace, file: str) -> Map:
    kind, written = source(work, file).kind, _parsed(source(work, file), work.report)
    strangers = [other for other, keys in _MARKS.items() if other != kind and all(key in written for key in keys)]
    if strangers and not any(key in written for key in _MARKS.get(kind, ())) and kind != "rules":
        folder = next(folder for folder, its_kind in FOLDERS.items() if its_kind == strangers[0])
        work.report.add(Span(file), "wrong-folder", f"This looks like a {strangers[0]}.", f"Move it to {folder}/.")
        return Map(written.span).with_faulty([UNREADABLE, MISPLACED])
    return written if UNREADABLE in written.faulty else validate(kind, written, work.report)


class _Game(NamedTuple):
    facts: Map
    catalogue: Tables
    old_sections: Json
    is_valid: bool


@query
def _game(work: Workspace) -> _Game:
    """In each folder, the game files lie over its catalogue."""
    layers, profile = _game_layers(work)
    report, merged = work.report, Map(Span("game"))
    written = [Map(merged.span) for _ in layers]
    files_read = (_game_file(work, each.file)[0] for files in layers for each in files if each.kind != CATALOGUE)
    taken = {"interactions": format_1.whole_interactions(files_read if _is_format_1(work) else ())}
    old = {"": taken | (once_bundled() if layers[0] else {})}
    for game, files in zip(written, layers, strict=True):
        for name in (each.file for each in files if each.kind != CATALOGUE):
            file, faults = _game_file(work, name)
            report.diagnostics += faults
            _gather(game, format_1.up_to_date(file, old[""], report), report)
            if old_keys(file):
                old |= {name: old[""], "": format_1.with_old_sections(old[""], file)}
    below: tuple[Source, ...] = ()
    whole: Tables = {}
    for game, files in zip(written, layers, strict=True):
        if sources := tuple(source(work, each.file) for each in files if each.kind == CATALOGUE):
            tables, whole, faults = world_catalogue.read(below, sources)
            report.diagnostics += faults
            merged.faulty |= {UNREADABLE} if faults else set()
            prefix = sources[0].file.rpartition(f"{CATALOGUE}/")[0]
            merged = _overlay(merged, world_catalogue.beneath(tables, written, prefix))
            below += sources
        merged = _overlay(merged, game)
    if profile and "server" in merged:
        merged = _overlay(merged, world_catalogue.as_written({"server": {"profile": profile}}, merged.span))
    if not all(_section_is_valid(work, json.dumps({key: value})) for key, value in merged.items()):
        merged = _valid_part(merged, report)
    merged = _with_required_sections(merged, report)
    rest = world_catalogue.left_over(whole, written, merged)
    return _Game(merged, rest, old, not report.diagnostics and not merged.faulty)


@summary
def _catalogue(work: Workspace) -> Tables:
    rest, written = _game(work).catalogue, _files.entries(work, "location")
    return {**rest, "locations": {id: each for id, each in rest.get("locations", {}).items() if id not in written}}


@query
def _game_file(work: Workspace, file: str) -> tuple[Map, list[Diagnostic]]:
    written = _parsed(source(work, file), report := Report())
    return (section(written, "game"), []) if source(work, file).kind == "profile" else (written, report.diagnostics)


@query
def _section_is_valid(work: Workspace, section: str) -> bool:
    return next(violations("game", json.loads(section)), None) is None


def _gather(game: Map, file: Map, report: Report) -> None:
    """Adds one file to the game facts of its own folder, where nothing may be said twice."""
    game.faulty |= file.faulty
    for key, entries in file.items():
        known = game.get(key)
        if not (isinstance(known, Map) and isinstance(entries, Map)):
            game.put(key, entries, file.spans[key])
            continue
        shared = sorted(entries.keys() & known.keys())
        # Each language of a phrase or a name may be in a file of its own.
        tables = [(section(known, id), section(entries, id)) for id in shared] if key in _BY_LANGUAGE else []
        for earlier, later in tables or [(known, entries)]:
            for id in earlier.keys() & later.keys():
                first, second = earlier.key(id).span, later.key(id).span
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


def is_table(section: str) -> bool:
    """Whether a section of the game facts holds entries by id, each of which is valid or not by itself."""
    return "propertyNames" in schema("game")["properties"].get(section, ())


def game_with(game: Map, catalogue: Tables, changes: Map, report: Report) -> Map | None:
    """Valid game facts with some changes laid over them. None if the changes have a mistake."""
    game = _overlay(world_catalogue.beneath(catalogue, [changes], BUNDLED_PREFIX), game)
    changed = _overlay(game, changes)
    touched = Map(changed.span)
    for key, value in changes.items():
        now = changed.get(key, value)
        if is_table(key) and isinstance(now, Map) and isinstance(value, Map):
            now = now.changed({}, without=now.keys() - value.keys())
        touched.put(key, now, changes.spans[key])
    found = Report()
    validate("game", touched, found)
    report.diagnostics += found.diagnostics
    for section_name, entries in changes.items():
        for name in entries if isinstance(entries, Map) and not found.diagnostics else ():
            if name not in changed[section_name] or name not in section(game, section_name):
                message = f"A scenario can change a fact, but cannot add or remove `{name}`."
                advice = did_you_mean(name, section(game, section_name), "Or do that in game/.")
                report.add(name.span, "bad-value", message, advice)
                return None
    return None if found.diagnostics else changed


def _valid_part(game: Map, report: Report) -> Map:
    found = Report()
    valid = validate("game", game, found)
    # What seems to be missing may be in a file that could not be read.
    is_whole = UNREADABLE not in game.faulty
    report.diagnostics += [each for each in found.diagnostics if is_whole or each.code != "missing-key"]
    return valid


def _with_required_sections(game: Map, report: Report) -> Map:
    missing = [key for key in schema("game")["x-required-in-all"] if key not in game and key not in game.faulty]
    if not missing or UNREADABLE in game.faulty:
        return game
    advice = "Add them in game/, or remove `extends: nothing` from anima.yaml to take the bundled ones."
    report.add(Span("anima.yaml"), "missing-key", f"The game facts lack: {', '.join(missing)}.", advice)
    return game.with_faulty([UNREADABLE])
