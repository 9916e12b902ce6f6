"""The animals that a character owns, and riding them."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct

from anima_engine.agent.core.facts import Context, Thing, fact, function, nearest_first
from anima_engine.agent.core.state import State, for_good, for_the_run, listed_by_serial, on
from anima_engine.agent.core.verbs import MOVES, Coroutine, Failed, Run, verb
from anima_engine.agent.core.walking.strides import Strider
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of
from anima_engine.game.interactions import Interaction
from anima_engine.game.model import Animals
from anima_engine.protocol import commands, events

_MOUNTED_FROM = 3  # tiles; the last that was seen of a mount may be a step or two old
_WORTH_RIDING = 30  # tiles


class Animal(Struct, omit_defaults=True):
    serial: int
    body: int
    at: tuple[int, int, int]  # where it was last seen
    looks_wild: bool = False  # as one that has just been tamed still does
    is_ridden: bool = False
    is_stabled: bool = False
    searches: int = 0  # in vain, since it was last seen


class Pets(State):
    owned: dict[int, Animal] = for_good({}, "pets.owned", listed_by_serial(Animal))
    are_staying: bool = for_good(False, "pets.staying")
    remount: int = for_good(0, "pets.remount")  # the one that it got off only because the work demanded it
    next_search_s: int = for_the_run(0)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context[Strider].leads_animals = lambda: self.owned

    @property
    def in_sight(self) -> list[Thing]:
        mobiles = self.context.beliefs.mobiles
        return [mobiles[serial] for serial in sorted(self.owned) if serial in mobiles]

    @property
    def mount(self) -> Animal | None:
        return next((each for each in self.owned.values() if each.is_ridden and self.context.beliefs.is_riding), None)

    @property
    def missing(self) -> list[Animal]:
        """Those that should be at its side, and are not."""
        if self.are_staying:
            return []
        unseen = (each for each in self.owned.values() if each.serial not in self.context.beliefs.mobiles)
        return [each for each in unseen if not each.is_stabled and each is not self.mount]

    def adopt(self, serial: int) -> None:
        if serial not in self.owned and (thing := self.context.beliefs.mobiles.get(serial)):
            looks_wild = thing.notoriety == events.ATTACKABLE
            self.owned[serial] = Animal(serial, thing.graphic, (thing.x, thing.y, thing.z), looks_wild)

    def note_riding(self, serial: int) -> None:
        for each in self.owned.values():
            each.is_ridden = each.serial == serial

    def give_up(self, serial: int) -> None:
        self.owned.pop(serial, None)

    @on(events.Pet)
    def _claimed(self, pet: events.Pet) -> None:
        self.adopt(pet.serial)

    @on(events.Died)
    def _died(self, died: events.Died) -> None:
        self.give_up(died.serial)

    @on(events.MobileSeen)
    def _seen(self, seen: events.MobileSeen) -> None:
        if (animal := self.owned.get(seen.serial)) is None:
            return
        looks_wild = seen.notoriety == events.ATTACKABLE
        if looks_wild and not animal.looks_wild:  # left alone for too long, it has no master now
            self.give_up(seen.serial)
        else:
            self.owned[seen.serial] = Animal(seen.serial, seen.body, (seen.x, seen.y, seen.z), looks_wild)

    @on(events.Worn)
    def _worn(self, worn: events.Worn) -> None:
        """A server shows a mount as something worn, and does not say which animal has just vanished into that."""
        me = self.context.beliefs.me
        if worn.layer == events.MOUNT_LAYER and worn.wearer == me.serial and not self.mount:
            near = [each for each in self.owned.values() if me.distance(*each.at[:2]) <= _MOUNTED_FROM]
            for each in near:
                if len(near) == 1 or each.serial not in self.context.beliefs.mobiles:
                    self.note_riding(each.serial)


@fact("nearby.pets", list_of(THING), says="[pet|pets] of its own in sight")
def pets(context: Context) -> list[Thing]:
    """The character's own animals in sight, nearest first. One that it rides is not among them."""
    return nearest_first(context, context[Pets].in_sight)


@fact("me.pets", NUMBER, says="the number of animals that it owns", unit="count", if_any="it owns [an|no] animal")
def pets_owned(context: Context) -> int:
    """How many animals the character owns: at its side, under it, in a stable, or left somewhere."""
    pets = context[Pets]
    return len(pets.owned) + (1 if context.beliefs.is_riding and not pets.mount else 0)


@function("creature", gives=FLAG, says="it owns [a|no] {0}")
def has_pet(context: Context, creature: str) -> bool:
    """Whether the character owns such an animal, in sight or not."""
    return any(each.body in context.game.creatures[creature].bodies for each in context[Pets].owned.values())


@function(THING, gives=FLAG, says="it [can|cannot] ride {0}")
def can_ride(context: Context, animal: Thing) -> bool:
    """Whether an animal is the character's own, and of a kind that can be ridden."""
    mounts = (kind for kind in context.game.creatures.values() if kind.saddles)
    return animal.serial in context[Pets].owned and any(animal.graphic in kind.bodies for kind in mounts)


def astray(context: Context) -> list[Animal]:
    if not context[Pets].owned or context.me.dead or context.now_s() < context[Pets].next_search_s:
        return []
    return [each for each in context[Pets].missing if not context.places.fears.of_spot(*each.at[:2])]


@fact("me.pet_astray", FLAG, says="it [is|is not] time to fetch a pet that has strayed")
def pet_astray(context: Context) -> bool:
    """Whether an animal that should be following is out of sight, and it is time to go back for it. It is not time
    while the character fears the spot, or has just searched in vain.
    """
    return bool(astray(context))


@fact("me.riding", FLAG, says="it [is|is not] riding")
def riding(context: Context) -> bool:
    """Whether the character is riding an animal."""
    return context.beliefs.is_riding


@fact("me.pets_stay", FLAG, says="it [has|has not] told its pets to stay")
def pets_stay(context: Context) -> bool:
    """Whether the last order that the character gave its pets was to stay."""
    return context[Pets].are_staying


@function("creature", gives=NUMBER, says="the price of a {0}", unit="gold")
def animal_price(context: Context, creature: str) -> int:
    """The lowest price for this animal at a trainer within the character's `radius`. If nobody sells it, the price is
    too high for anyone to pay.
    """
    places = context.places
    sellers = (kind for place in places.selling_a(creature) for kind in places.vendors_at(place))
    return min((each.animals[creature] for each in sellers if each.animals and creature in each.animals), default=10**8)


def animal_facts(run: Run) -> Animals:
    if run.game.animals is None:
        raise Failed("no_value", "`animals` in the game facts", "there are none")
    return run.game.animals


def give_order(run: Run, order: str) -> Coroutine:
    phrase = animal_facts(run).orders[order]
    run.client.tidy()
    run.client.act(commands.Say(phrase.say, (phrase.keyword,)))
    return run.client.sleep_until(run.context.now_ms + run.client.pace_ms)


@verb("order my pets to follow")
def order_to_follow(run: Run) -> Coroutine:
    """Tells the pets that are near enough to hear to follow the character."""
    run.context[Pets].are_staying = False
    return give_order(run, "follow")


@verb("ride {mount:thing}", MOVES)
def ride(run: Run, mount: Thing) -> Coroutine:
    """Mounts one of the character's own animals. A rider goes twice as fast."""
    pets = run.context[Pets]
    if not run.beliefs.is_riding:
        yield from run.approach(mount, 1)
        yield from run.client.use(mount, lambda: run.beliefs.is_riding)
        pets.note_riding(mount.serial)


@verb("dismount")
def dismount(run: Run) -> Coroutine:
    """Gets off the animal, and tells it to follow. For work that cannot be done while riding, the character does this
    by itself, and gets back on for its next journey.
    """
    pets = run.context[Pets]
    pets.remount = 0
    if run.beliefs.is_riding:
        yield from run.client.use(run.me, lambda: not run.beliefs.is_riding)
        yield from order_to_follow(run)


def dismount_for(run: Run, work: Iterable[Interaction]) -> Coroutine:
    pets = run.context[Pets]
    if run.beliefs.is_riding and any("mounted" in each.messages for each in work):
        before, mount = {each.serial for each in pets.in_sight}, pets.mount
        yield from dismount(run)
        appeared = (each.serial for each in pets.in_sight if each.serial not in before)
        pets.remount = mount.serial if mount else next(appeared, 0)


def dismount_to_use(run: Run, used: str, target: Thing | None) -> Coroutine:
    """`used` is a skill, or a kind of item."""
    names_of = run.game.names_of
    tools = names_of.get(used, (used,))
    aims = names_of.get(target.kind, (target.kind,)) if target else ()
    fitting = (each for each in run.game.interactions.values() if each.use in tools)
    # Where the target is a creature or a person, its kind is not the name that the interaction gives it.
    is_a_being = target is not None and (target is run.me or target.serial in run.beliefs.mobiles)
    return dismount_for(run, (each for each in fitting if not each.on or each.on in aims or is_a_being))


def remount_for(run: Run, tiles: int) -> Coroutine:
    pets = run.context[Pets]
    mount = run.beliefs.mobiles.get(pets.remount)
    if mount and mount.serial in pets.owned and tiles > _WORTH_RIDING and not (pets.are_staying or run.me.dead):
        pets.remount = 0
        with suppress(Failed):  # then it walks, and the animal follows
            yield from ride(run, mount)
