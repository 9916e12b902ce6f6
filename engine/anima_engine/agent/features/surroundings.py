"""The creatures and things in sight: who they are, and what unknown ones cost to fight."""

from dataclasses import dataclass

from anima_engine.agent.core.attention import Attention
from anima_engine.agent.core.facts import Context, Thing, fact, function, nearest_first
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.features.animals import Pets
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, list_of
from anima_engine.protocol import commands, events

_ENOUGH_SEEN = 0.2  # of its health
_BODIES_KEPT = 256


@dataclass
class _Fights:
    taken: int = 0  # by the character
    dealt: float = 0  # in whole healths


class UnknownCreatures(State):
    """By body. Until one has been seen to fight, nothing is known of it."""

    _fights: dict[int, _Fights] = for_the_run({})
    _health: tuple[int, float] = for_the_run((0, 1.0))  # of the latest opponent

    def read_plan(self) -> None:
        self._aggression = self.context[Aggression]

    def cost_of(self, stranger: Thing) -> float | None:
        """The hits that beating one takes."""
        seen = self._fights.get(stranger.graphic)
        return seen.taken / seen.dealt if seen and seen.dealt >= _ENOUGH_SEEN else None

    def _with_the_opponent(self) -> _Fights | None:
        foe = self.context.beliefs.mobiles.get(self._aggression.opponent)
        if foe is None or foe.kind or self._aggression.is_person(foe) or len(self._fights) > _BODIES_KEPT:
            return None
        return self._fights.setdefault(foe.graphic, _Fights())

    @on(events.Damaged)
    def _hurt(self, damaged: events.Damaged) -> None:
        if damaged.serial == self.context.beliefs.me.serial and (fights := self._with_the_opponent()):
            fights.taken += damaged.hits

    @on(events.Vital)
    def _weakened(self, vital: events.Vital) -> None:
        if vital.serial == self._aggression.opponent and vital.pool == "hits" and (fights := self._with_the_opponent()):
            before = self._health[1] if self._health[0] == vital.serial else 1
            self._health = vital.serial, vital.value / max(vital.most, 1)
            fights.dealt += max(before - self._health[1], 0)


class NameAsker(State):
    def read_plan(self) -> None:
        self._taming = [each.skill for each in self.context.game.interactions.values() if each.tames]

    @on(events.MobileSeen)
    def _ask_name(self, seen: events.MobileSeen) -> None:
        mobile = self.context.beliefs.mobiles.get(seen.serial)
        if mobile and mobile.kind and not mobile.name and self._may_be_a_pet(mobile.kind):
            mobile.name = mobile.kind.replace("_", " ")
            self.context[PacedClient].outbox.append(commands.AskStatus(seen.serial))
        elif mobile and not mobile.name and not mobile.kind:
            registry = self.context.registry
            mobile.name = registry.names_by_serial.get(seen.serial, "") if registry else ""
            if not mobile.name:
                self.context[PacedClient].outbox.append(commands.AskName(seen.serial))

    @on(events.Named)
    def _check_the_title(self, named: events.Named) -> None:
        mobile = self.context.beliefs.mobiles.get(named.serial)
        if mobile and not mobile.kind and self.context.game.vendor_titled(named.name):
            self.context[PacedClient].outbox.append(commands.AskBareName(named.serial))

    def _may_be_a_pet(self, kind: str) -> bool:
        creature = self.context.game.creatures.get(kind)
        if creature is None or creature.tamed_from is None:
            return False
        return bool(
            creature.saddles or creature.carries or any(self.context.beliefs.skill[each] for each in self._taming)
        )


@fact("nearby.creatures", list_of(THING), says="[creature|creatures] in sight")
def creatures(context: Context) -> list[Thing]:
    """The animals and monsters in sight, nearest first. The character's own pets are left out."""
    context[Attention].glances += 1
    kinds, cost_of = context.game.creatures, context[UnknownCreatures].cost_of
    wild = (each for each in context.beliefs.mobiles.values() if each.kind in kinds or cost_of(each) is not None)
    return nearest_first(context, (each for each in wild if each.serial not in context[Pets].owned))


@fact("nearby.people", list_of(THING), says="[person|people] in sight")
def people(context: Context) -> list[Thing]:
    """Everyone in sight who is not an animal or a monster, nearest first."""
    kinds = context.game.creatures
    return nearest_first(context, (each for each in context.beliefs.mobiles.values() if each.kind not in kinds))


@fact("nearby.hostiles", list_of(THING), says="[enemy|enemies] in sight")
def hostiles(context: Context) -> list[Thing]:
    """The enemies in sight, nearest first: creatures that start fights, and anyone who has attacked the character in
    the last two minutes.
    """
    return nearest_first(context, (each for each in context.beliefs.mobiles.values() if hostile(context, each)))


@fact("nearby.monsters", list_of(THING), says="[monster|monsters] nearby")
def monsters(context: Context) -> list[Thing]:
    """The creatures that start fights and are near enough to notice the character, nearest first. For a ghost, the
    list is empty.
    """
    me, in_sight = context.me, context.beliefs.creatures
    if me.dead or not in_sight:
        return []
    kinds = context.game.creatures
    in_reach = [
        each
        for each in in_sight.values()
        if (kind := kinds.get(each.kind)) and kind.hostile and me.distance(each.x, each.y) <= kind.notices
        if each.serial not in context[Pets].owned
    ]
    return in_reach and nearest_first(context, in_reach)


@function(THING, gives=FLAG, says="{0} [is|is not] hostile")
def hostile(context: Context, thing: Thing) -> bool:
    """Whether someone is an enemy: a creature that starts fights, or anyone who has attacked the character in the last
    two minutes.
    """
    creature = context.game.creatures.get(thing.kind)
    starts_fights = creature is not None and creature.hostile and thing.serial not in context[Pets].owned
    return starts_fights or context[Aggression].attacked_me(thing.serial)


@function(THING, "item|creature|vendor|resource", gives=FLAG, says="{0} [is|is not] of the kind {1}")
def is_a(context: Context, thing: Thing, kind: str) -> bool:
    """Whether a thing is of a certain kind, or belongs to a certain group."""
    return kind in context.game.names_of.get(thing.kind, (thing.kind,))


@function(THING, gives=FLAG, says="{0} is [still|no longer] there")
def present(context: Context, thing: Thing) -> bool:
    """Whether something is still there, and in sight."""
    return context.beliefs.knows(thing)


@function(THING, gives=NUMBER, says="the size of {0}", unit="count", if_any="[something|nothing] is left of {0}")
def amount(context: Context, thing: Thing) -> int:
    """How many items are in a pile. It is 0 once the pile is gone."""
    return thing.amount if context.beliefs.knows(thing) else 0


@function(THING, gives=TEXT, says="the name of {0}")
def name(context: Context, thing: Thing) -> str:
    """Someone's name. For a thing with no name, it gives the kind of thing."""
    return thing.name or thing.kind.replace("_", " ")
