"""One model of all that is done by using something: what `interactions` says, and what the other keys stand for."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from msgspec.structs import asdict

from anima_engine.game.model import GameFacts
from anima_engine.game.work import Craft, Label, Potion, Remedy, Resource, Talent, WrittenInteraction

MYSELF, ANYONE, ANIMAL = "myself", "anyone", "animal"
BEINGS = (MYSELF, ANYONE, ANIMAL)
_ROLES = {
    "nothing": "missed",
    "failed": "missed",
    "made": "done",
    "healed": "done",
    "wrong_thing": "wrong_target",
    "too_little": "short",
    "unhurt": "pointless",
}


@dataclass(frozen=True)
class Interaction:
    """game.schema.json describes the fields that an author can write."""

    id: str
    use: str
    within: int
    on: str = ""
    takes_ms: int = 0
    consumes: Mapping[str, int] = field(default_factory=dict)
    gives: Mapping[str, int] = field(default_factory=dict)
    again_after_ms: int = 0
    skill: str = ""
    check: Sequence[float] = ()
    near: Sequence[str] = ()
    held: bool = False
    wears: bool = False
    batch: bool = False
    picks: bool = False
    effect: str = ""
    messages: Mapping[str, str] = field(default_factory=dict)  # by role
    uses_a_skill: bool = False
    needs_skill: float = 0
    menu: Sequence[Label] = ()  # the group, then the entry
    halves_to: str = ""  # a miss halves the pile, and turns its last piece into this
    # The facts behind a stock in the ground, a craft's chances, and a named effect.
    resource: Resource | None = None
    craft: Craft | None = None
    remedy: Remedy | None = None
    potion: Potion | None = None
    talent: Talent | None = None

    @property
    def least_skill(self) -> float:
        """With less, the server refuses to try."""
        return self.needs_skill if self.craft or self.halves_to or not self.check else self.check[0]

    @property
    def yields(self) -> set[str]:
        veins = self.resource.veins if self.resource else ()
        return {*self.gives, *(item for vein in veins for item in vein.gives)}


def _by_role(messages: Mapping[str, str], **more: str | None) -> dict[str, str]:
    return {_ROLES.get(role, role): message for role, message in {**messages, **more}.items() if message}


def own_message(id: str, role: str, said: Label) -> str:
    """An interaction may give a number or some words, in place of a message's name."""
    return said if isinstance(said, str) and " " not in said else f"{id}_{role}"


def expanded(facts: GameFacts) -> dict[str, Interaction]:
    """Where two have the same id, the one under `interactions` wins."""
    written = (_written(facts, id, each) for id, each in (facts.interactions or {}).items())
    shorthand = (*_gathering(facts), *_crafting(facts), *_refining(facts), *_cutting(facts), *_treating(facts))
    return {each.id: each for each in (*shorthand, *_talents(facts), *written)}


def _written(facts: GameFacts, id: str, written: WrittenInteraction) -> Interaction:
    given = {key: value for key, value in asdict(written).items() if value is not None}
    given["messages"] = {role: own_message(id, role, said) for role, said in (written.messages or {}).items()}
    is_skill = written.use in facts.skills and written.use not in facts.items
    defaults = {"within": facts.server.reach, "skill": written.use * is_skill, "uses_a_skill": is_skill}
    return Interaction(id, **{**defaults, **given})


def _gathering(facts: GameFacts) -> Iterator[Interaction]:
    for id, each in facts.resources.items():
        done = next((name for name, message in facts.messages.items() if each.veins[0].says in message.numbers), None)
        yield Interaction(
            id,
            each.tool,
            each.reach,
            on=id,
            takes_ms=each.takes_ms,
            skill=each.skill,
            held=bool(each.held),
            wears=each.wears_tool,
            messages=_by_role(each.messages, not_held=each.held, done=done),
            resource=each,
        )


def _crafting(facts: GameFacts) -> Iterator[Interaction]:
    for id, recipe in facts.recipes.items():
        craft = facts.crafts[recipe.craft]
        yield Interaction(
            id,
            craft.tool,
            craft.reach,
            takes_ms=craft.takes_ms,
            consumes=recipe.materials,
            gives={recipe.makes: 1},
            skill=craft.skill,
            check=recipe.check,
            needs_skill=math.inf if recipe.absent else recipe.check[0],
            near=craft.stations if recipe.near is None else recipe.near,
            wears=True,
            batch=bool(recipe.batch),
            menu=(recipe.group, recipe.label),
            messages=_by_role(craft.messages),
            craft=craft,
        )


def _refining(facts: GameFacts) -> Iterator[Interaction]:
    for id, way in facts.refining.items():
        for material in way.materials.values():
            for pile, size, smaller in zip(material.piles, way.sizes, way.shrinks_to, strict=True):
                worth = Fraction(size).limit_denominator(100)
                yield Interaction(
                    f"{id}_{pile}",
                    pile,
                    way.reach,
                    on=way.station,
                    consumes={pile: worth.denominator},
                    gives={material.gives: worth.numerator},
                    skill=way.skill,
                    check=material.check,
                    needs_skill=material.needs_skill,
                    batch=True,
                    halves_to=material.piles[smaller - 1],
                    messages=_by_role(way.messages),
                )


def _cutting(facts: GameFacts) -> Iterator[Interaction]:
    for id, way in (facts.cutting or {}).items():
        for item, gives in way.turns.items():
            yield Interaction(
                f"{id}_{item}",
                way.tool,
                facts.server.reach,
                on=item,
                consumes={item: 1},
                gives=gives,
                batch=True,
                messages=_by_role(way.messages),
            )


def _treating(facts: GameFacts) -> Iterator[Interaction]:
    reach = facts.server.reach
    for id, remedy in facts.remedies.items():
        takes_ms, messages = 1000 * remedy.seconds_within[1], _by_role(remedy.messages)
        yield Interaction(id, id, reach, ANYONE, takes_ms, {id: 1}, effect="treat", messages=messages, remedy=remedy)
    for id, potion in (facts.potions or {}).items():
        messages, gives = _by_role(potion.messages), {potion.leaves: 1}
        name = f"drink_{id}"  # the potion's own name is its recipe's
        yield Interaction(name, id, reach, "", 0, {id: 1}, gives, effect="drink", messages=messages, potion=potion)


def _talents(facts: GameFacts) -> Iterator[Interaction]:
    for id, talent in (facts.talents or {}).items():
        yield Interaction(
            id,
            id,
            talent.reach or 0,
            on={"trance": "", "beg": ANYONE}.get(talent.effect, ANIMAL),
            takes_ms=talent.takes_ms or 0,
            skill=id,
            effect=talent.effect,
            messages=_by_role(talent.messages, wrong_target=talent.messages["pointless"]),
            uses_a_skill=True,
            talent=talent,
        )
