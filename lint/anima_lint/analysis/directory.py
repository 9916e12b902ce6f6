"""Everything that an author can name, with what there is to say about it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anima_engine.agent.all_features import VERBS, VOCABULARY
from anima_engine.base.json_type import Json
from anima_engine.base.words import first_few
from anima_engine.compiler.pipeline import Analysis

_KINDS = {
    "items": "item",
    "recipes": "recipe",
    "interactions": "interaction",
    "creatures": "creature",
    "vendors": "vendor",
    "spells": "spell",
    "crafts": "craft",
    "skills": "skill",
    "resources": "resource",
    "messages": "message",
    "locations": "place",
    "phrases": "phrase",
}


class Entry(NamedTuple):
    name: str
    kind: str
    words: str = ""  # by which it can be found too


def _some(names: Iterable[str]) -> str:
    return first_few(list(dict.fromkeys(names)))


def _goods(amounts: Json) -> str:
    return ", ".join(f"{amount} {item}" for item, amount in amounts.items())


def _words(kind: str, facts: Json) -> str:
    if kind == "phrase":
        return " ".join(line for lines in facts.values() for line in lines)
    title = facts.get("title", "") if kind == "vendor" else ""
    return " ".join([facts.get("town", ""), title, *facts.get("texts", ()), *facts.get("tags", ())])


def _one_by_one(interactions: Json) -> Json:
    """With one for each of their `materials`."""
    listed = {id: each for id, each in interactions.items() if "materials" not in each}
    for id, family in interactions.items():
        for item, material in family.get("materials", {}).items():
            consumes = {item: material.get("amount", 1), **family.get("consumes", {})}
            facts = {"on" if "use" in family else "use": item, **family, **material}
            listed.setdefault(f"{id}_{item}", {**facts, "consumes": consumes, "materials": {}})
    return listed


class Directory:
    def __init__(self, analysis: Analysis) -> None:
        content = analysis.content
        written = {**content.game, "locations": content.documents["location"]}
        self._world: dict[str, Json] = {
            key: {**content.catalogue.get(key, {}), **written.get(key, {})}
            for key in (*_KINDS, "aliases", "wildlife", "wording")
        }
        self._world["interactions"] = _one_by_one(self._world["interactions"])
        self._groups: dict[str, list[str]] = {name: [id] for name, id in self._world["aliases"].items()}
        for id, item in self._world["items"].items():
            for group in item.get("groups", ()):
                self._groups.setdefault(group, []).append(id)
        self.entries = [
            *(Entry(id, kind, _words(kind, it)) for key, kind in _KINDS.items() for id, it in self._world[key].items()),
            *(Entry(group, "group") for group in self._groups),
            *(Entry(id, "procedure", each.get("about", "")) for id, each in content.documents["procedure"].items()),
            *(Entry(each.usage, "step", each.about) for each in VERBS.values()),
            *(Entry(name, "fact", each.about) for name, each in VOCABULARY.facts.items()),
            *(
                Entry(f"{name}({', '.join(each.takes)})", "function", each.about)
                for name, each in VOCABULARY.functions.items()
            ),
            *(Entry(number, "message number", words) for number, words in self._world["wording"].items()),
        ]

    def names(self) -> set[str]:
        return {each.name for each in self.entries}

    def search(self, asked: str) -> list[Entry]:
        """The best fits first."""
        words = re.findall(r"[^\W_]+", asked.lower())

        def rank(entry: Entry) -> tuple[bool, int, int]:
            own = re.findall(r"[^\W_]+", entry.name.lower())
            fit = sum(3 if word in own else 1 if word in entry.name.lower() else 0 for word in words)
            return own != words, -fit, len(entry.name)

        found = (each for each in self.entries if all(word in f"{each.name} {each.words}".lower() for word in words))
        return sorted(found, key=rank) if words else []

    def about(self, entry: Entry) -> list[str]:
        key = next((key for key, kind in _KINDS.items() if kind == entry.kind), "")
        if entry.kind == "group":
            members = self._groups[entry.name]
            alone = self._item(members[0]) if len(members) == 1 else ()
            lines: Iterable[tuple[str, str]] = [("Stands for", _some(members)), *alone]
        elif key == "phrases":
            lines = ((language, " / ".join(each)) for language, each in self._world[key][entry.name].items())
        elif key:
            lines = self._item(entry.name) if key == "items" else self._other(entry, self._world[key][entry.name])
        else:
            return [" ".join(entry.words.split())] if entry.words else []
        return [f"{head}: {words}" for head, words in lines if words]

    def _item(self, id: str) -> Iterator[tuple[str, str]]:
        world, item = self._world, self._world["items"].get(id, {})
        placed = {each.get("vendor") for place in world["locations"].values() for each in place.get("vendors", ())}
        vendors = sorted(world["vendors"].items(), key=lambda each: each[0] not in placed)
        ways = [*world["interactions"].items(), *world["recipes"].items()]
        yield "Weighs", f"{item.get('weight', 1):g}" if item else ""
        wares = ((name, each["sells"][id]) for name, each in vendors if id in each.get("sells", ()))
        yield "Sold by", _some(f"{name} ({ware.get('price')})" for name, ware in wares)
        yield "Bought by", _some(f"{name} ({each['buys'][id]})" for name, each in vendors if id in each.get("buys", ()))
        yield "Made by", _some(name for name, each in ways if id == each.get("makes") or id in each.get("gives", ()))
        veins = ((name, vein) for name, each in world["resources"].items() for vein in each.get("veins", ()))
        yield "Gathered from", _some(name for name, vein in veins if id in vein.get("gives", ()))
        needs = ((name, {*each.get("materials", ()), *each.get("consumes", ())}) for name, each in ways)
        yield "Goes into", _some(name for name, goods in needs if id in goods)
        yield "Carved from", _some(name for name, each in world["creatures"].items() if id in each.get("carves", ()))
        yield "Stands at", self._places("fixtures", id)

    def _places(self, key: str, id: str) -> str:
        places = self._world["locations"].items()
        holding = ((name, it) for name, it in places if any(id in each.values() for each in it.get(key, ())))
        return _some(f"{name} ({it['town']})" if "_at_" in name and "town" in it else name for name, it in holding)

    def _other(self, entry: Entry, facts: Json) -> Iterator[tuple[str, str]]:
        craft = self._world["crafts"].get(facts.get("craft", ""), facts)
        yield "Cannot be made", facts.get("absent", "")
        yield "Uses", " on ".join(filter(None, (craft.get("tool") or facts.get("use"), facts.get("on"))))
        yield "Skill", " ".join(filter(None, (craft.get("skill"), " to ".join(map(str, facts.get("check", ()))))))
        yield "Takes", _goods({**facts.get("materials", {}), **facts.get("consumes", {}), **facts.get("reagents", {})})
        yield "Beside", ", ".join(facts.get("near", craft.get("stations", ())))
        yield "Gives", facts.get("makes") or _goods({**facts.get("gives", {}), **facts.get("carves", {})})
        yield "Sells", _some(f"{item} ({ware.get('price')})" for item, ware in facts.get("sells", {}).items())
        yield "Buys", _some(f"{item} ({price})" for item, price in facts.get("buys", {}).items())
        yield "Says", "; ".join(facts.get("texts", ()))
        if entry.kind == "craft":
            recipes = ((id, each) for id, each in self._world["recipes"].items() if "absent" not in each)
            yield "Recipes", _some(id for id, each in recipes if each.get("craft") == entry.name)
        elif entry.kind == "vendor":
            yield "Works at", self._places("vendors", entry.name) or "no known place"
        elif entry.kind == "creature":
            yield "Temper", "attacks on sight" if facts.get("hostile") else "peaceable"
            for key in ("hits", "damage", "gold"):
                yield key.capitalize(), " to ".join(map(str, facts.get(key, ())))
            herds = [each for each in self._world["wildlife"].values() if entry.name in each.get("kinds", ())]
            herds.sort(key=lambda each: -each["count"] / len(each["kinds"]))
            yield "Lives around", _some("{},{}".format(*each["at"]) for each in herds)
        elif entry.kind == "place":
            yield "At", " ".join([",".join(map(str, facts.get("at", ()))), facts.get("town", "")]).strip()
            posts = *facts.get("vendors", ()), *facts.get("fixtures", ())
            yield "Has", _some(each.get("vendor") or each.get("item", "") for each in posts)
