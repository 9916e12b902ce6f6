"""Takes from the catalogue what the content can use, and no more."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base.json_type import Json
from anima_engine.base.patterns import bare
from anima_engine.base.structs import from_json, to_json
from anima_engine.compiler.extreme_prices import extreme_prices
from anima_engine.compiler.name_table import Named
from anima_engine.compiler.source.world_catalogue import Tables
from anima_engine.conditions.tree import Constant, FactRef, Id, subtrees
from anima_engine.game.interactions import own_message
from anima_engine.game.languages.plain_english import with_plain_english
from anima_engine.game.model import Caption, GameFacts, Message, Vendor
from anima_engine.game.work import Label
from anima_engine.plan import schemas
from anima_engine.plan.behaviour import Expression
from anima_engine.plan.ids import GAME_KINDS
from anima_engine.plan.places import Location
from anima_engine.plan.scenario import Scenario

DEALT_IN = "dealt in"  # with players: the plan must know what any vendor asks and pays for it
# The sections that a kind of name can be in.
_SECTIONS = {
    **{kind: (key,) for kind, key in GAME_KINDS.items()},
    "item": ("items",),
    "item or skill": ("items", "skills", "vendors"),
    "target": ("items", "creatures", "vendors"),
    "tag": ("items", "vendors"),
    "interaction": ("interactions", "recipes"),
    "place": ("locations",),
    DEALT_IN: (),
    "place or tag": ("locations", "items", "vendors"),
}
_ALWAYS = ("wildlife", "guarded", "links")
_ON_DEMAND = ("interactions", "skills")
_WORDS = "text"  # a kind of mention: words by which a step may mean a label, or a line that it reads
_MOST_MEANINGS = 20
_CLIENTS_BLANK = re.compile(r"~(\d+)(?:_\w*)?~")
_TRADES = ("sells", "buys", "animals")
_SAME_PLACE = 25  # tiles
_encoded = msgspec.json.Encoder().encode


def selecting(mentions: Iterable[Named]) -> list[Named]:
    """Those that can make a difference, in the order in which they are followed."""
    return sorted({(str(kind), str(name)) for kind, name in mentions if kind in (*_SECTIONS, "whole craft", _WORDS)})


def sure_needs(game: Json) -> list[Named]:
    """What the game facts name, apart from those of them that are `on_demand`."""
    sure = {key: {id: it for id, it in game.get(key, {}).items() if not it.get("on_demand")} for key in _ON_DEMAND}
    needs: list[Named] = []
    schemas.normalise(schemas.schema("game"), game | sure, lambda *mention: needs.append(mention))
    return selecting(needs)


def mentions_in(expressions: Iterable[Expression]) -> Iterator[Named]:
    for expression in expressions:
        if isinstance(expression.tree, Constant) and isinstance(expression.tree.value, str):
            yield _WORDS, expression.tree.value
        yield from _mentions_in(expression)


def _mentions_in(expression: Expression) -> Iterator[Named]:
    for tree in subtrees(expression.tree):
        if isinstance(tree, Id):
            yield tree.kind, tree.value
        elif isinstance(tree, FactRef):
            family, _, name = tree.name.partition(".")
            kind = VOCABULARY.families[family].names if family in VOCABULARY.families else ""
            yield "whole craft" if kind == "craft" else kind, name


@lru_cache(maxsize=8_000)
def _normal(section: str, entry: bytes) -> tuple[Json, tuple[Named, ...]]:
    """An entry as the plan holds it, and what it cannot do without. It is shared, so nothing may change it."""
    of_the_game = schemas.schema("game")["properties"]
    schema = schemas.schema("location") if section == "locations" else of_the_game[section]["additionalProperties"]
    needs: list[Named] = []
    normal = schemas.normalise(schema, json.loads(entry), lambda *mention: needs.append(mention))
    return normal, () if section in ("vendors", "locations") else tuple(needs)


class Selection:
    """Entries are JSON in here, as the catalogue has them, and leave as records."""

    def __init__(
        self,
        game: Json,
        locations: Json,
        catalogue: Tables,
        named: list[Named],
        used: list[Named],
        visited: Iterable[Named],
    ) -> None:
        """`named` is what the game facts and the locations name, and `used` is what behaviour does. `visited` are
        the places that scenarios name. Their vendors must not keep out the dealers that a run would have.

        Of the written `locations`, it reads only the vendors and the fixtures.
        """
        self._game, self._catalogue = game, catalogue
        self._written = {**game, "locations": locations}
        self._taken: dict[str, dict[str, Json]] = defaultdict(dict)
        self._dealt_in = {name for kind, name in used if kind == DEALT_IN}
        self._seen: set[Named] = set()
        self._aliases: dict[str, list[str]] = defaultdict(list)
        self._members: dict[str, list[str]] = defaultdict(list)
        for id, item in (*self._catalogue.get("items", {}).items(), *game.get("items", {}).items()):
            for group in item.get("groups", ()):
                self._members[group].append(id)
        for_recipe_for = (("recipe", id) for kind, id in used if kind == "item" and id not in game["items"])
        self._follow([*used, *for_recipe_for])
        self._words = {bare(name) for kind, name in used if kind == _WORDS} - {""}
        self._take_what_is_in_demand()
        wanted = {id for key, id in self._seen if key in ("items", "creatures")}
        self._follow([*named, *(("item", id) for id in game.get("items", ()))])
        self._take_the_country()
        self._take_dealers(wanted)
        self._follow(visited)
        self._take_places(wanted)

    def _entry(self, section: str, id: str) -> Json | None:
        found: Json | None = self._written.get(section, {}).get(id) or self._taken[section].get(id)
        return found

    def _follow(self, mentions: Iterable[Named]) -> None:
        pending = list(mentions)
        while pending:
            kind, name = pending.pop()
            if kind == "whole craft":  # but one that is written has just the recipes that are named
                recipes = {} if name in self._written["crafts"] else self._catalogue.get("recipes", {})
                its_own = (id for id, each in recipes.items() if each["craft"] == name and "absent" not in each)
                pending += [("craft", name), *(("recipe", id) for id in its_own)]
            for section in _SECTIONS.get(kind, ()):
                if (section, name) not in self._seen:
                    self._seen.add((section, name))
                    pending += self._take(section, name)

    def _take(self, section: str, id: str) -> list[Named]:
        listed = self._catalogue.get(section, {}).get(id)
        if not (entry := self._written.get(section, {}).get(id) or listed):
            if section == "items" and (same := self._catalogue.get("aliases", {}).get(id)):
                self._aliases[same].append(id)
                return [("item", same)]
            return [("item", each) for each in self._members.get(id, ()) if section == "items"]
        normal, needs = _normal(section, _encoded(entry))
        if entry is listed:
            self._taken[section][id] = normal
        more = list(needs)
        if section == "items":
            more += self._take("weapons", id)
        elif section == "locations":
            more += [("vendor", each["vendor"]) for each in (entry or {}).get("vendors", ())]
        return more

    def _take_what_is_in_demand(self) -> None:
        """An interaction is, once behaviour has the words of its button or entry, or else names what it uses."""
        game, seen = self._game, self._seen
        labels = {str(each) for id, each in game.get("labels", {}).items() if ("labels", id) in seen}
        captions = {each["number"]: bare(each["words"]) for each in game.get("captions", {}).values()}
        described = {each.get("use") for each in game.get("interactions", {}).values() if not each.get("on_demand")}

        def is_asked_for(interaction: Json) -> bool:
            if label := interaction.get("entry") or interaction.get("button"):
                its_words = captions.get(label) or bare(str(label))
                return str(label) in (*labels, *self._words) or any(each in its_words for each in self._words)
            use = interaction.get("use")
            return use not in described and any((section, use) in seen for section in ("items", "skills"))

        waiting = {id: each for id, each in game.get("interactions", {}).items() if each.get("on_demand")}
        while due := [id for id, each in waiting.items() if ("interactions", id) not in seen and is_asked_for(each)]:
            self._follow(("interaction", id) for id in due)

    def _take_the_country(self) -> None:
        for section in _ALWAYS:
            self._follow(each for id in self._catalogue.get(section, ()) for each in self._take(section, id))

    def _take_dealers(self, wanted: set[str]) -> None:
        """For goods that no vendor so far deals in, all who do."""
        places = self._catalogue.get("locations", {}).values()
        placed = {each["vendor"] for place in places for each in place.get("vendors", ())}
        known = [*self._written["vendors"].values(), *self._taken["vendors"].values()]
        vendors = {id: each for id, each in self._catalogue.get("vendors", {}).items() if id in placed}
        for side in _TRADES:
            lacking = wanted.difference(*(each.get(side, ()) for each in known))
            self._follow(("vendor", id) for id, each in vendors.items() if not lacking.isdisjoint(each.get(side, ())))

    def _take_places(self, wanted: set[str]) -> None:
        """Those with a vendor in use or a fixture that behaviour names, unless one is written there already."""
        written: dict[str, list[list[int]]] = defaultdict(list)
        for place in self._written["locations"].values():
            for each in (*place.get("vendors", ()), *place.get("fixtures", ())):
                written[each.get("vendor") or each.get("item")].append(each.get("at", [0, 0]))
        for id, place in self._catalogue.get("locations", {}).items():
            kinds = [each["vendor"] for each in place.get("vendors", ()) if self._entry("vendors", each["vendor"])]
            if "vendors" not in place:
                kinds += [each["item"] for each in place.get("fixtures", ()) if each["item"] in wanted]
            x, y, *_ = place["at"]
            if any(all(max(abs(at[0] - x), abs(at[1] - y)) > _SAME_PLACE for at in written[kind]) for kind in kinds):
                self._taken["locations"].setdefault(id, _normal("locations", _encoded(place))[0])

    def locations(self) -> dict[str, Location]:
        """Those from the catalogue."""
        taken = {}
        for id, place in from_json(self._taken["locations"], dict[str, Location]).items():
            vendors = [each for each in place.vendors if self._entry("vendors", each.vendor)]
            fixtures = [each for each in place.fixtures if self._entry("items", each.item)]
            taken[id] = replace(place, imported=True, vendors=vendors, fixtures=fixtures)
        return taken

    def added_to(self, scenario: Scenario) -> Scenario:
        game, world = (each and self.game(each) for each in (scenario.game, scenario.world))
        return replace(scenario, game=game, world=world)

    def game(self, variation: GameFacts | None = None) -> GameFacts:
        """The game facts whole: those that the selection was made for, or a scenario's variation of them."""
        written = to_json(variation) if variation else self._game
        taken = {key: entries for key, entries in self._taken.items() if entries and key != "locations"}
        game = written | {key: entries | written.get(key, {}) for key, entries in taken.items()}
        for section in ("recipes", "spells", "weapons", "crafts"):  # one may need an item that has been switched off
            for id in self._taken.get(section, {}).keys() - written.get(section, ()):
                if not self._is_whole(game, section, id):
                    del game[section][id]
        for section in (each for each in _ON_DEMAND if each in game):
            entries = game[section].items()
            game[section] = {id: it for id, it in entries if not it.get("on_demand") or (section, id) in self._seen}
        if elsewhere := extreme_prices(self._dealt_in, game, self._catalogue):
            game["prices_elsewhere"] = elsewhere | game.get("prices_elsewhere", {})
        facts = from_json(with_plain_english(game), GameFacts)
        items = {id: replace(it, groups=[*it.groups, *self._aliases.get(id, ())]) for id, it in facts.items.items()}
        vendors = {id: _dealing_only_in(facts, each) for id, each in facts.vendors.items()}
        facts = _with_own_creatures(replace(facts, items=items, vendors=vendors), written["creatures"])
        wording = self._catalogue.get("wording", {})
        return _with_captions(_with_numbers(facts, wording), wording, self._words)

    def _is_whole(self, game: Json, section: str, id: str) -> bool:
        needs = _normal(section, _encoded(self._catalogue[section][id]))[1]
        return all(name in game.get(GAME_KINDS[kind], ()) for kind, name in needs if kind in GAME_KINDS)


def _dealing_only_in(game: GameFacts, vendor: Vendor) -> Vendor:
    sells = {item: ware for item, ware in vendor.sells.items() if item in game.items}
    buys = {item: price for item, price in vendor.buys.items() if item in game.items}
    animals = vendor.animals and {kind: price for kind, price in vendor.animals.items() if kind in game.creatures}
    return replace(vendor, sells=sells, buys=buys, animals=animals)


def _with_own_creatures(game: GameFacts, written: Collection[str]) -> GameFacts:
    """A creature that an author has described takes the place of any that looks the same."""
    if game.wildlife is None:
        return game
    own = {body: id for id in written for body in game.creatures[id].bodies}
    people = game.fighting.human_bodies if game.fighting else ()
    effects = [each.effects for each in (game.interactions or {}).values() if each.effects]
    kept = {*written, *(each.creature.kind for each in effects if each.creature)}
    kept |= {kind for each in effects if each.chest and each.chest.guardians for kind in each.chest.guardians.kinds}
    same = {
        id: id if id in kept or each.bodies[0] in people else own.get(each.bodies[0], id)
        for id, each in game.creatures.items()
    }
    kinds = {id: [same[kind] for kind in each.kinds if kind in same] for id, each in game.wildlife.items()}
    wildlife = {id: replace(each, kinds=kinds[id]) for id, each in game.wildlife.items() if kinds[id]}
    return replace(game, wildlife=wildlife, creatures={id: it for id, it in game.creatures.items() if same[id] == id})


def _with_captions(game: GameFacts, wording: dict[str, str], sought: set[str]) -> GameFacts:
    """From the client's list: the shortest of the lines that have the words which a step looks for."""
    found: dict[str, Caption] = {}
    for words in sorted(sought) if wording else ():
        longest = max(words.split(), key=len)
        near = ((id, _CLIENTS_BLANK.sub(r"{\1}", it)) for id, it in wording.items() if longest in it.lower())
        fitting = [Caption(int(id), line) for id, line in near if id.isdecimal() and words in bare(line)]
        fitting.sort(key=lambda each: len(bare(each.words)))
        found |= {f"line_{each.number}": each for each in fitting[:_MOST_MEANINGS]}
    return replace(game, captions=found | (game.captions or {})) if found else game


def _with_numbers(game: GameFacts, wording: dict[str, str]) -> GameFacts:
    """Where an author has written a message's words or a label's, and the client's list has them."""
    if not wording:
        return game
    lowered = [(int(number), words.lower()) for number, words in wording.items() if number.isdecimal()]

    def saying(words: str) -> list[int]:
        return [number for number, said in lowered if words.lower() in said][:20]

    def label(written: Label) -> Label:
        numbers = (number for number, said in lowered if said == written.lower()) if isinstance(written, str) else ()
        return next(iter(numbers), written)

    own = {
        own_message(id, role, said): Message([], [said])
        for id, each in (game.interactions or {}).items()
        for role, said in each.messages.items()
        if isinstance(said, str) and " " in said
    }
    messages = {
        id: replace(each, numbers=each.numbers or [number for words in each.texts for number in saying(words)][:20])
        for id, each in (game.messages | own).items()
    }
    recipes = {id: replace(each, group=label(each.group), label=label(each.label)) for id, each in game.recipes.items()}
    return replace(game, messages=messages, recipes=recipes)
