"""The character's animals, in sight or not."""

from collections.abc import Collection

from msgspec import Struct

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.state import State, for_good, for_the_run, listed_by_serial, on
from anima_engine.agent.core.walking.strides import Strider
from anima_engine.protocol import events

_MOUNTED_FROM = 3  # tiles; the last that was seen of a mount may be a step or two old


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
        context[Strider].companies.append(lambda: self.owned)

    @property
    def serials(self) -> Collection[int]:
        return self.owned.keys()

    @property
    def in_sight(self) -> list[Thing]:
        mobiles = self.context.beliefs.mobiles
        return [mobiles[serial] for serial in sorted(self.owned) if serial in mobiles]

    @property
    def is_riding(self) -> bool:
        return self.context.beliefs.is_riding

    @property
    def mount(self) -> Animal | None:
        return next((each for each in self.owned.values() if each.is_ridden and self.is_riding), None)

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
