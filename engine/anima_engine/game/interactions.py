"""One model of all that is done by using something: what `interactions` says, and what resources and recipes imply."""

import math
from collections.abc import Iterator, Mapping, Sequence

from msgspec import field
from msgspec.structs import asdict

from anima_engine.base.structs import Duration, Number
from anima_engine.game.effects import TAME, Costs, Effects
from anima_engine.game.model import GameFacts
from anima_engine.game.work import Craft, Label, Resource, WrittenInteraction

BEINGS = ("myself", "anyone", "animal")
MYSELF, ANYONE, ANIMAL = BEINGS
ANYTHING, PIN = "anything", "pin"  # any item, and the ground that a map's pin marks
TARGET_WORDS = (*BEINGS, ANYTHING, PIN)
_ROLES = {"nothing": "missed", "failed": "missed", "made": "done", "wrong_thing": "wrong_target"}
_AT_ONCE, _NO_EFFECTS = Duration(0), Effects()


class Interaction(WrittenInteraction, frozen=True):
    """With all that its author left out filled in."""

    id: str = ""
    within: int = 0
    takes_ms: Duration = _AT_ONCE  # at the most
    again_after_ms: Duration = _AT_ONCE
    needs_skill: Number = 0
    effects: Effects = _NO_EFFECTS
    messages: Mapping[str, str] = field(default_factory=dict)  # their names, by role
    uses_a_skill: bool = False
    menu: Sequence[Label] = ()  # the group, then the entry
    # The facts behind a stock in the ground, and behind a craft's chances.
    resource: Resource | None = None
    craft: Craft | None = None

    @property
    def tames(self) -> bool:
        return self.effects.state == TAME

    @property
    def yields(self) -> set[str]:
        veins = self.resource.veins if self.resource else ()
        deeds = [self.effects.order.deed] if self.effects.order else []
        return {*self.gives, *deeds, *(item for vein in veins for item in vein.gives)}


def _by_role(messages: Mapping[str, str], **more: str | None) -> dict[str, str]:
    return {_ROLES.get(role, role): message for role, message in {**messages, **more}.items() if message}


def own_message(id: str, role: str, said: Label) -> str:
    """An interaction may give a number or some words, in place of a message's name."""
    return said if isinstance(said, str) and " " not in said else f"{id}_{role}"


def expanded(facts: GameFacts) -> dict[str, Interaction]:
    """Where two have the same id, the one that is written out by itself wins."""
    written = (facts.interactions or {}).items()
    by_material = (
        _filled_in(facts, id, each, name) for name, it in written for id, each in it.by_material(name).items()
    )
    single = (_filled_in(facts, id, each, id) for id, each in written if each.materials is None)
    return {each.id: each for each in (*_gathering(facts), *_crafting(facts), *by_material, *single)}


def _filled_in(facts: GameFacts, id: str, written: WrittenInteraction, listed_as: str) -> Interaction:
    is_skill = written.use in facts.skills and written.use not in facts.items
    defaults = {
        "within": facts.server.reach,
        "takes_ms": written.pace.between_ms[1] if written.pace else _AT_ONCE,
        "needs_skill": written.check[0] if written.check else 0,
        "skill": written.use if is_skill else "",
        "wait_group": "skills" if is_skill else listed_as,
    }
    given = {key: value for key, value in asdict(written).items() if value not in (None, "")}
    given["messages"] = {role: own_message(listed_as, role, said) for role, said in written.messages.items()}
    return Interaction(id=id, uses_a_skill=is_skill, **{**defaults, **given})


def _gathering(facts: GameFacts) -> Iterator[Interaction]:
    for id, each in facts.resources.items():
        done = next((name for name, message in facts.messages.items() if each.veins[0].says in message.numbers), None)
        yield Interaction(
            id=id,
            use=each.tool,
            within=each.reach,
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
            id=id,
            use=craft.tool,
            within=craft.reach,
            takes_ms=craft.takes_ms,
            consumes=recipe.materials,
            costs=Costs(mana=recipe.mana) if recipe.mana else None,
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
