"""What a picker offers: the names that the compiler takes there, as people would say them, the likeliest first."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from typing import Any, NamedTuple

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.json_type import Json
from anima_engine.compiler.kinds.rule_sets import RuleSet
from anima_engine.compiler.params_and_memory import FAMILIES
from anima_engine.compiler.pipeline import Analysis
from anima_engine.compiler.source.overlay import is_own
from anima_engine.conditions.phrases import filled
from anima_engine.conditions.vocabulary import FLAG, ID_TYPES, LIST, TEXT, element_of, split_memory
from anima_engine.plan.ids import GAME_KINDS, world_names

_HEARD = "event.text"
_ALSO = {"event.source": "player speaker customer visitor him her"}  # other words that find it


class _Told(NamedTuple):
    label: str
    type: str
    about: str


@cache
def _told() -> dict[str, _Told]:
    """By how it is written: each fact, and whatever a function can pick out of what was said."""
    facts = {
        name: _Told(filled(it.phrase.named or it.phrase.says, (), not element_of(it.type)), it.type, it.about)
        for name, it in VOCABULARY.facts.items()
    }
    return facts | {
        f"{name}({_HEARD})": _Told(filled(each.phrase.says, [facts[_HEARD].label]), each.gives, each.about)
        for name, each in VOCABULARY.functions.items()
        if each.takes == (TEXT,) and each.phrase.says.endswith(" in {0}")
    }


def fact_labels() -> dict[str, str]:
    return {name: each.label for name, each in _told().items()}


def _spaced(id: str) -> str:
    return id.replace("_", " ")


def _fits(type: str, wanted: list[str]) -> bool:
    return type in wanted or (LIST in wanted and bool(element_of(type)))


class Choices:
    """For the open document, whose `values` may be newer than the analysis."""

    def __init__(self, analysis: Analysis, kind: str = "", id: str = "", values: Json | None = None) -> None:
        self._analysis, self._content = analysis, analysis.content
        self._kind, self._id = kind, id
        self._values = values or {}

    def names(self, kind: str) -> list[Json]:
        hints = self._hints(kind)
        personas = self._content.documents["persona"] if kind == "persona" else {}
        return [
            {"id": id, "label": personas[id].get("name", id) if id in personas else _spaced(id), "hint": hint}
            for id, hint in hints.items()
        ]

    def params(self) -> Json:
        """Their values as they stand."""
        return {name: each.value for rules in self._rule_sets for name, each in rules.declared["params"].items()}

    def values(self, type: str, variables: Mapping[str, str]) -> list[Json]:
        """For a blank that holds an expression: names, and whatever else stands for a value of that type.

        The type `memory.NAME` is that of the memory.
        """
        wanted = split_memory(self._declared("memory").get(type.removeprefix("memory."), type))[0].split("|")
        given = [
            {"id": name, "label": _spaced(name), "hint": "named in this procedure"}
            for name, its_type in variables.items()
            if _fits(its_type, wanted)
        ]
        ids = [each for kind in wanted if kind in ID_TYPES for each in self.names(kind) if each["id"] not in variables]
        told = [
            {"id": name, "label": each.label, "hint": each.about, "also": _ALSO.get(name, "")}
            for name, each in _told().items()
            if _fits(each.type, wanted)
        ]
        told += [
            {"id": f"{family}.{name}", "label": f"{family}: {_spaced(name)}", "hint": ""}
            for family in FAMILIES
            for name, its_type in self._declared(family).items()
            if _fits(its_type, wanted)
        ]
        ids += [{"id": each, "label": each, "hint": ""} for each in ("true", "false") if FLAG in wanted]
        return list({each["id"]: each for each in (*given, *ids, *told)}.values())

    def _hints(self, kind: str) -> dict[str, str]:
        """Each id, with a few words that tell it from others."""
        locations = self._content.documents["location"].values()
        match kind:
            case "gathering" | "making":
                return dict(self._work(kind))
            case "written interaction":
                return dict.fromkeys(sorted(self._table("interactions")), "")
            case "params" | "memory":
                return dict(sorted(self._declared(kind).items()))
            case "rule" if self._profession:
                return dict.fromkeys(sorted(self._rule_sets[0].rules), "")
            case "activity":
                rules = (rule.body for each in self._rule_sets for rule in each.rules.values())
                return dict.fromkeys(sorted({each["activity"] for each in rules if "activity" in each}), "")
            case "workplace":
                return self._hints("place")
            case "group":
                return dict.fromkeys(sorted(self._ids("item") - self._ids("single item")), "")
            case "town":
                return dict.fromkeys(sorted({each["town"] for each in locations if each.get("town")}), "")
            case "place tag":
                return dict.fromkeys(sorted(self._place_tags), "")
        described = {id: self._described(kind, id) for id in self._ids(kind)}
        return {id: described[id][1] for id in sorted(described, key=lambda id: (described[id][0], id))}

    def _ids(self, kind: str) -> set[str]:
        return {*self._analysis.catalogue.ids[kind], *self._just_written.get(kind, ())}

    @cached_property
    def _just_written(self) -> dict[str, set[str]]:
        with suppress(AttributeError, TypeError):  # the check says what is wrong with such a file
            return world_names(self._values, {}) if self._kind == "game" else {}
        return {}

    @cached_property
    def _place_tags(self) -> set[str]:
        locations = (*self._content.documents["location"].values(), *self._content.catalogue["locations"].values())
        found_at = {each["found_at"] for each in self._table("resources").values() if "found_at" in each}
        return {*found_at, *(tag for each in locations for tag in each.get("tags", ()))}

    @cached_property
    def _game(self) -> Json:
        listed, written = self._content.catalogue, self._content.game
        return {key: {**listed.get(key, {}), **written.get(key, {})} for key in (*GAME_KINDS.values(), "interactions")}

    def _table(self, section: str) -> Json:
        table: Json = self._game[section]
        return table

    def _described(self, kind: str, id: str) -> tuple[int, str]:
        """Its rank and its hint. One's own come first, and the catalogue's people last."""
        if kind == "rules":
            return 1, self._content.rule_files[id][0].get("about", "")
        documents = self._content.documents.get("location" if kind.startswith("place") else kind, {})
        if id in documents:
            about = documents[id].get("about", documents[id].get("town", ""))
            job = _spaced(str(documents[id].get("profession", ""))) if kind == "persona" else ""
            return int(not is_own(documents[id].span.file)), ": ".join(filter(None, (job, about)))
        if kind in ("tag", "place or tag") and id in self._place_tags:
            return 0, "a kind of place"
        if kind in ("vendor", "tag", "place or tag") and (vendor := self._table("vendors").get(id)):
            return 2 if _spaced(id) in vendor.get("title", "").lower() else 3, f"a vendor: {vendor.get('title', '')}"
        if kind in ("item", "item or skill", "target") and id not in self._table("items"):
            others = (noun for noun in ("skill", "creature", "resource") if id in self._table(GAME_KINDS[noun]))
            return 1, next((f"a {noun}" for noun in others if kind != "item"), "any of this kind")
        return 2, ""

    def _work(self, kind: str) -> Iterator[tuple[str, str]]:
        """Gathering gets goods from the world, and making gets them from other goods."""

        def giving(goods: Iterable[str]) -> str:
            return "gives " + ", ".join(map(_spaced, dict.fromkeys(goods)))

        for id, each in sorted(self._table("resources").items()) if kind == "gathering" else ():
            yield id, giving([item for vein in each.get("veins", ()) for item in vein.get("gives", ())][:1])
        for id, each in sorted(self._table("interactions").items()):
            ways = {f"{id}_{item}": way for item, way in each.get("materials", {}).items()} or {id: each}
            is_making = "materials" in each or bool(each.get("consumes"))
            is_gathering = "materials" not in each and each.get("use") not in each.get("consumes", ())
            if is_making if kind == "making" else is_gathering:
                yield from ((name, giving(way["gives"])) for name, way in ways.items() if way.get("gives"))
        for id, each in sorted(self._table("recipes").items()) if kind == "making" else ():
            yield id, f"a recipe of {_spaced(each.get('craft', ''))}"

    @cached_property
    def _profession(self) -> str:
        """The one that the open document is about, if any."""
        persona: Any = self._content.documents["persona"].get(str(self._values.get("persona")), self._values)
        id = self._id if self._kind == "profession" else str(persona.get("profession"))
        return id if id in self._analysis.rule_sets else ""

    @cached_property
    def _rule_sets(self) -> list[RuleSet]:
        sets = self._analysis.rule_sets
        return [sets[self._profession]] if self._profession else list(sets.values())

    def _declared(self, family: str) -> dict[str, str]:
        return {name: each.whole_type for rules in self._rule_sets for name, each in rules.declared[family].items()}
