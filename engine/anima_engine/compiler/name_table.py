"""Every name that the content defines, for resolving the names that it mentions."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from anima_engine.base.diagnostics import AlreadyReported, Mistake, Span, did_you_mean, guess_in
from anima_engine.compiler.source.nodes import Map, Text, section
from anima_engine.compiler.source.overlay import MISPLACED, UNREADABLE, Content, document, is_own
from anima_engine.compiler.source.workspace import OnDemand, Workspace, query, summary
from anima_engine.plan import schemas
from anima_engine.plan.ids import GAME_KINDS, world_names

_NOUNS = {
    "place": "location",
    "place or tag": "location or kind of place",
    "rules": "rule file",
    "single item": "item",
    "target": "creature, item or resource",
}
_CODES_OF_STRAYS = "wrong-folder", "ignored-file", "link"
_DOCUMENT_KINDS = ("persona", "profession", "procedure", "trait")
_KINDS = dict.fromkeys([*world_names({}, {}), *_DOCUMENT_KINDS, "rules", "rule"])
Named = tuple[str, str]  # a kind of name, and the name
NameTable = dict[str, None]  # a set that keeps its order


def name_table(names: Iterable[str]) -> NameTable:
    return dict.fromkeys(sorted(map(str, names)))


@query
def _in_the_world(work: Workspace) -> dict[str, set[str]]:
    content = Content(work)
    ids, listed = world_names(content.game, dict(content.documents["location"])), content.catalogue
    for kind, names in world_names(listed, listed["locations"]).items():
        ids[kind] |= names
    for kind in ("item", "item or skill", "target"):
        ids[kind] |= listed.get("aliases", {}).keys()
    return {kind: set(map(str, names)) for kind, names in ids.items()}


def with_rules(content: Content) -> list[tuple[str, str]]:
    """The kind and the id of each rule file and each profession."""
    professions = content.documents["profession"]
    return [*(("rules", id) for id in sorted(content.rule_files)), *(("profession", id) for id in professions)]


def layers_of(content: Content, kind: str, id: str) -> list[Map]:
    return content.rule_files[id] if kind == "rules" else [content.documents[kind][id]]


@summary
def _rules_in(work: Workspace, kind: str, id: str) -> tuple[NameTable, bool]:
    """Their names, and whether a mistake may hide others."""
    layers = layers_of(Content(work), kind, id)
    names = {name for each in layers for name in section(each, "rules") if "$" not in name}
    names |= {name for each in layers for name in (*section(each, "rules").faulty, *each.get("retired", ()))}
    hiding = {UNREADABLE, "rules", "params", "memory", "uses", "trade"}
    return name_table(names), any(each.faulty & hiding for each in layers)


@summary
def written_names(work: Workspace, kind: str) -> NameTable:
    content = Content(work)
    if kind == "rule":
        return name_table({name for each in with_rules(content) for name in _rules_in(work, *each)[0]})
    if kind == "rules":
        return name_table(content.rule_files)
    return name_table(content.documents[kind] if kind in _DOCUMENT_KINDS else _in_the_world(work)[kind])


@summary
def _uncertain_in_the_world(work: Workspace) -> NameTable:
    game, locations = Content(work).game, Content(work).documents["location"]
    kinds = {kind for kind, key in GAME_KINDS.items() if game.faulty or section(game, key).faulty}
    if "single item" in kinds or any(item.faulty for item in section(game, "items").values()):
        kinds |= {"item", "tag"}
    if "item" in kinds or kinds & {"skill", "creature", "resource"}:
        kinds |= {"item or skill", "target"}
    if kinds & {"recipe", "resource"} or section(game, "interactions").faulty:
        kinds.add("interaction")
    if any(each.faulty for each in locations.values()):
        kinds.add("tag")
    return name_table(kinds)


@summary
def uncertain_kinds(work: Workspace) -> NameTable:
    """Kinds of name that a faulty file may define. An unknown one of these is no news."""
    hides_rules = any(_rules_in(work, *each)[1] for each in with_rules(Content(work)))
    return name_table([*_uncertain_in_the_world(work), *(("rule", "params", "memory") if hides_rules else ())])


@summary
def _misplaced(work: Workspace) -> NameTable:
    content = Content(work)
    files = (file for kind in content.documents for file in content.own(kind).values())
    strays = [file for file in files if MISPLACED in document(work, file).faulty]
    strays += [each.span.file for each in content.reading_mistakes if each.code in _CODES_OF_STRAYS]
    names = (file.rpartition("/")[2] for file in strays)
    return name_table(stem for name in names for stem in (name.partition(".")[0], name.rpartition(".")[0]))


@summary
def _phrase(work: Workspace, name: str) -> list[tuple[str, str, Span, str]]:
    """As plain data, so that an edit to other game facts leaves the procedures that say it alone."""
    phrase = section(section(Content(work).game, "phrases"), name)
    return [(str(id), str(line), line.span, line.raw) for id in sorted(phrase) for line in phrase[id]]


class Catalogue:
    """For one query, which then depends on just the names that it has looked up."""

    def __init__(
        self, work: Workspace, rules: Collection[str] | None = None, uncertain: Collection[str] | None = None
    ) -> None:
        """`rules` and `uncertain` are given once the rule files have been filled in, which adds to both."""
        self._work = work
        self.ids: Mapping[str, Collection[str]] = OnDemand(
            _KINDS, lambda kind: rules if kind == "rule" and rules is not None else written_names.entries(work, kind)
        )
        self.uncertain = uncertain_kinds.entries(work) if uncertain is None else uncertain
        self.mentions: set[Named] = set()  # in the documents that it has resolved

    def require(self, kind: str, name: Text) -> None:
        if name in self.ids[kind]:
            return
        if kind in self.uncertain or name in _misplaced.entries(self._work):
            raise AlreadyReported
        if kind == "single item" and name in self.ids["item"]:
            raise Mistake(name.span, "wrong-type", f"`{name}` is a group.", "Name one item from it.")
        message = f"There is no {_NOUNS.get(kind, kind)} called `{name}`."
        if kind == "place" and (in_town := self._places_in(name)):
            raise Mistake(name.span, "unknown-name", message, f"That is a town. Name a place in it: {in_town}.")
        advice = did_you_mean(name, self.ids[kind])
        if kind == "procedure" and not guess_in(advice):
            advice = f"Write it, in procedures/{name}.yaml, or use one that exists. {advice}"
        elif kind in ("item", "single item", "item or skill") and not guess_in(advice):
            advice += " If it is a new item, add it under `items` in a game file."
        raise Mistake(name.span, "unknown-name", message, advice)

    def phrase(self, name: str, used_at: Span) -> list[tuple[str, Text]]:
        """Its lines, each with its language. Empty if there is none, since an author may mean just those letters."""
        lines = _phrase(self._work, name)
        if not (lines or is_own(used_at.file)) and Content(self._work).game_is_valid:
            raise Mistake(
                used_at, "unknown-name", f"There is no phrase called `{name}`.", "Put it back under `phrases`."
            )
        return [(language, Text.at(line, span, raw)) for language, line, span, raw in lines]

    def _places_in(self, town: str) -> str:
        locations = Content(self._work).documents["location"]
        towns = {id: str(location.get("town", "")).casefold() for id, location in locations.items()}
        return ", ".join(sorted(id for id, its in towns.items() if its and its == town.casefold()))

    def resolved(self, kind: str, written: Mapping[str, Any]) -> Any:
        """A document as the plan holds it. Each unknown name in it is reported."""
        return schemas.normalise(schemas.schema(kind), written, self._mention)

    def _mention(self, kind: str, name: Text) -> None:
        self.mentions.add((kind, str(name)))
        if name not in self.ids[kind]:
            with self._work.report.catching():
                self.require(kind, name)
