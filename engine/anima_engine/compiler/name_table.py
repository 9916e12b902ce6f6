"""Every name that the content defines, for resolving the names that it mentions."""

import json
from collections import defaultdict
from functools import lru_cache
from typing import Any

from anima_engine.base.diagnostics import AlreadyReported, Mistake, Report, did_you_mean, guess_in
from anima_engine.compiler.source.nodes import Map, Text, section
from anima_engine.compiler.source.overlay import MISPLACED, UNREADABLE, Content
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


@lru_cache(maxsize=128)
def _shared(names: frozenset[str]) -> frozenset[str]:
    """Equal sets become the same set, so that scopes are quick to compare."""
    return names


class Catalogue:
    def __init__(self, content: Content, report: Report) -> None:
        game, locations = content.game, content.documents["location"]
        self._report, self._locations = report, locations
        ids, listed = world_names(game, locations), content.catalogue
        for kind, names in world_names(listed, listed["locations"]).items():
            ids[kind] |= names
        for kind in ("item", "item or skill", "target"):
            ids[kind] |= listed.get("aliases", {}).keys()
        self.mentions: dict[str, set[tuple[str, str]]] = defaultdict(set)  # by the kind of document
        ids |= {kind: set(content.documents[kind]) for kind in ("persona", "profession", "procedure", "trait")}
        ids["rules"] = set(content.rule_files)
        rule_sets = content.with_rules()
        ids["rule"] = {name for each in rule_sets for name in section(each, "rules") if "$" not in name}
        ids["rule"] |= {name for each in rule_sets for name in section(each, "rules").faulty}
        ids["rule"] |= {name for each in rule_sets for name in each.get("retired", ())}
        self.ids = {kind: _shared(frozenset(names)) for kind, names in ids.items()}
        documents = (entry for each in content.documents.values() for entry in each.items())
        self._misplaced = {id for id, document in documents if MISPLACED in document.faulty}
        strays = (each.span.file for each in report.diagnostics if each.code in _CODES_OF_STRAYS)
        self._misplaced |= {file.rpartition("/")[2].partition(".")[0] for file in strays}
        # Kinds of name that a faulty file may define. An unknown one of these is no news.
        self.uncertain = {kind for kind, key in GAME_KINDS.items() if game.faulty or section(game, key).faulty}
        if "single item" in self.uncertain or any(item.faulty for item in section(game, "items").values()):
            self.uncertain |= {"item", "tag"}
        if "item" in self.uncertain or self.uncertain & {"skill", "creature", "resource"}:
            self.uncertain |= {"item or skill", "target"}
        if self.uncertain & {"recipe", "resource"} or section(game, "interactions").faulty:
            self.uncertain.add("interaction")
        if any(each.faulty for each in locations.values()):
            self.uncertain.add("tag")
        if any(each.faulty & {UNREADABLE, "rules", "params", "memory", "uses", "trade"} for each in rule_sets):
            self.uncertain |= {"rule", "params", "memory"}

    def add(self, kind: str, names: set[str]) -> None:
        self.ids[kind] = _shared(self.ids[kind] | names)

    def require(self, kind: str, name: Text) -> None:
        if name in self.ids[kind]:
            return
        if kind in self.uncertain or name in self._misplaced:
            raise AlreadyReported
        if kind == "single item" and name in self.ids["item"]:
            raise Mistake(name.span, "wrong-type", f"`{name}` is a group.", "Name one item from it.")
        message = f"There is no {_NOUNS.get(kind, kind)} called `{name}`."
        if kind == "place" and (in_town := self._places_in(name)):
            raise Mistake(name.span, "unknown-name", message, f"That is a town. Name a place in it: {in_town}.")
        advice = did_you_mean(name, self.ids[kind])
        if kind == "procedure" and not guess_in(advice):
            advice = f"Write it, in procedures/{name}.yaml, or use one that exists. {advice}"
        raise Mistake(name.span, "unknown-name", message, advice)

    def _places_in(self, town: str) -> str:
        towns = {id: str(location.get("town", "")).casefold() for id, location in self._locations.items()}
        return ", ".join(sorted(id for id, its in towns.items() if its and its == town.casefold()))

    def resolved(self, kind: str, document: Map) -> Any:
        """A document as the plan holds it. Each unknown name in it is reported."""
        if document.normalised is None:
            names: list[tuple[str, Text]] = []
            value = schemas.normalise(schemas.schema(kind), document, lambda *name: names.append(name))
            document.normalised = json.dumps(value), names
        self.mentions[kind].update((its_kind, str(name)) for its_kind, name in document.normalised[1])
        for kind, name in document.normalised[1]:
            if name not in self.ids[kind]:
                with self._report.catching():
                    self.require(kind, name)
        return json.loads(document.normalised[0])
