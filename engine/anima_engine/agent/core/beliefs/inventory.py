"""What a character believes to be in containers and worn, with running counts of its own things."""

from collections.abc import Mapping
from operator import attrgetter

from anima_engine.agent.core.beliefs.entities import Me, Thing
from anima_engine.game.index import Game
from anima_engine.protocol import events

_SERIAL = attrgetter("serial")
_DEEPEST = 20


class Inventory:
    def __init__(self, game: Game, me: Me) -> None:
        self._game, self._me = game, me
        # By item and by group. Conditions hold on to these, so they are changed and never replaced.
        self.pack = dict.fromkeys(game.members, 0)
        self.bank = dict.fromkeys(game.members, 0)
        self.worn = dict.fromkeys(game.members, 0)
        # What is owed to others is left out of `pack`, so that no rule counts on it.
        self.reserved: dict[str, int] = {}
        self.withheld: dict[str, int] = {}  # as much of that as is there
        self.entrusted: set[int] = set()  # the very things that are owed, which are left out of `piles` too
        self.pack_changes: dict[str, int] = {}
        self.pack_piles = self.mounts = 0  # a server shows a mount as something worn
        self.pack_serial = self.bank_serial = 0
        self.items: dict[int, Thing] = {}
        self._held_by: dict[int, dict[int, Thing]] = {}
        self._balance = 0

    def read_plan(self, game: Game) -> None:
        """New game facts may name or group the same things differently, so all is counted again."""
        self._game, balance = game, self._balance
        changes, self.pack_changes = self.pack_changes, {}
        for counts in (self.pack, self.bank, self.worn):
            counts.clear()
            counts.update(dict.fromkeys(game.members, 0))
        self.reserved, self.withheld = {}, {}
        self.pack_piles = self._balance = 0
        self.mounts = 0
        for thing in self.items.values():
            thing.kind = game.identify(thing.graphic, thing.hue)
        for thing in self.wearing():
            self._count(thing, 1)
        self.balance = balance
        self.pack_changes = {kind: change for kind, change in changes.items() if kind in game.items}

    def put(self, serial: int, graphic: int, hue: int, amount: int, holder: int, layer: int = 0) -> None:
        kind = self._game.identify(graphic, hue)
        thing = self.items.get(serial)
        if thing and thing.holder == holder == self.pack_serial and thing.kind == kind and amount > 0:
            self._add(self.pack, kind, amount - thing.amount)  # the usual news: a pile has grown or shrunk
            thing.amount = amount
            return
        holders = self._holders(holder)
        if serial in holders or len(holders) > _DEEPEST:
            return  # nothing is inside itself, whatever a server says
        if thing:
            self._detach(thing)
            thing.kind, thing.graphic = kind, graphic
        else:
            thing = self.items[serial] = Thing(serial, kind, graphic)
        thing.amount, thing.hue = max(amount, 1), hue
        thing.holder, thing.layer = holder, layer
        if holder == self._me.serial and layer == events.PACK_LAYER:
            self.pack_serial = serial
        elif holder == self._me.serial and layer == events.BANK_LAYER:
            self.bank_serial = serial
        self._held_by.setdefault(holder, {})[serial] = thing
        self._count(thing, 1)

    def fill(self, container: int, items: tuple[events.InContainer, ...]) -> None:
        listed = {item.serial for item in items}
        for serial in [serial for serial in self._held_by.get(container, ()) if serial not in listed]:
            self.forget(serial)
        for item in items:
            self.put(*item)

    def forget(self, serial: int) -> None:
        """Forgets an item, or what a mobile wears, with all that is inside."""
        if thing := self.items.pop(serial, None):
            self._detach(thing)
        if serial in self._held_by:
            for inner in self.inside(serial):
                del self.items[inner.serial]
                self._held_by.pop(inner.serial, None)
            del self._held_by[serial]

    def reset(self) -> None:
        self.items.clear()
        self._held_by.clear()
        self.withheld.clear()
        for counts in (self.pack, self.bank, self.worn):
            counts.update(dict.fromkeys(counts, 0))
        self.pack_piles = self.pack_serial = 0
        self.bank_serial = self.mounts = 0
        balance, self._balance = self._balance, 0
        self.balance = balance

    @property
    def balance(self) -> int:
        """Gold in the account, which counts as being in the bank."""
        return self._balance

    @balance.setter
    def balance(self, gold: int) -> None:
        for name in self._game.names_of[self._game.trade.currency]:
            self.bank[name] += gold - self._balance
        self._balance = gold

    def carried(self, kind: str) -> int:
        """Of a single item in the backpack, with what is owed."""
        return self.pack.get(kind, 0) + self.withheld.get(kind, 0)

    def reserve(self, owed: Mapping[str, int]) -> None:
        self.reserved = {kind: amount for kind, amount in owed.items() if kind in self._game.items and amount}
        for kind in {**self.withheld, **self.reserved}:
            self._withhold(kind)

    def entrust(self, serials: set[int]) -> None:
        changed = [self.items[serial] for serial in sorted(serials ^ self.entrusted) if serial in self.items]
        for thing in changed:
            self._count(thing, -1)
        self.entrusted = serials
        for thing in changed:
            self._count(thing, 1)

    def _withhold(self, kind: str) -> None:
        amount = min(self.reserved.get(kind, 0), self.carried(kind))
        more = amount - self.withheld.pop(kind, 0)
        for name in self._game.names_of[kind]:
            self.pack[name] -= more
        if amount:
            self.withheld[kind] = amount

    def inside(self, holder: int) -> list[Thing]:
        held = self._held_by.get(holder, {})
        found = list(held.values())
        if not held.keys().isdisjoint(self._held_by):
            for bag in sorted(held.keys() & self._held_by.keys()):
                found += self.inside(bag)
        return found

    def piles(self, holder: int, kind: str) -> list[Thing]:
        found = [thing for thing in self.inside(holder) if thing.kind == kind and thing.serial not in self.entrusted]
        return sorted(found, key=_SERIAL)

    def holds_anothers(self, thing: Thing) -> bool:
        """Whether it is entrusted, or has something inside that is."""
        return bool(self.entrusted) and any(it.serial in self.entrusted for it in (thing, *self.inside(thing.serial)))

    def would_use_up_anothers(self, name: str, amount: int) -> bool:
        """A server takes whichever it finds first."""
        if not (self.withheld or self.entrusted):
            return False
        kinds = self._game.members[name]
        if any(self.items[serial].kind in kinds for serial in self.entrusted if serial in self.items):
            return True
        return self.pack[name] < amount and not self.withheld.keys().isdisjoint(kinds)

    def wearing(self) -> list[Thing]:
        return list(self._held_by.get(self._me.serial, {}).values())

    def _holders(self, holder: int) -> list[int]:
        chain = [holder]
        while holder in self.items:
            holder = self.items[holder].holder
            chain.append(holder)
        return chain

    def _detach(self, thing: Thing) -> None:
        self._count(thing, -1)
        siblings = self._held_by[thing.holder]
        del siblings[thing.serial]
        if not siblings:
            del self._held_by[thing.holder]

    def _count(self, thing: Thing, sign: int) -> None:
        inner = self.inside(thing.serial) if thing.serial in self._held_by else []
        if thing.holder == self._me.serial:
            self._add(self.worn, thing.kind, sign)
            if thing.layer == events.MOUNT_LAYER:
                self.mounts += sign
            holders, counted = [thing.serial], inner
        else:
            holders, counted = self._holders(thing.holder), [thing, *inner]
        if self.pack_serial in holders:
            self.pack_piles += sign * len(counted)
        elif self.bank_serial not in holders:
            return
        for each in counted:
            if each.serial not in self.entrusted:
                self._add(self.pack if self.pack_serial in holders else self.bank, each.kind, sign * each.amount)

    def _add(self, counts: dict[str, int], kind: str, change: int) -> None:
        for name in self._game.names_of.get(kind, ()):
            counts[name] += change
        if counts is self.pack:
            self.pack_changes[kind] = self.pack_changes.get(kind, 0) + change
            if kind in self.reserved:
                self._withhold(kind)
