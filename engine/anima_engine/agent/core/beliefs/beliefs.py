"""The world model: all that a character knows, and it knows only what events told it."""

from collections.abc import Callable
from typing import Any, TypeVar

from anima_engine.agent.core import signals
from anima_engine.agent.core.beliefs.entities import Me, Thing
from anima_engine.agent.core.beliefs.inventory import Inventory
from anima_engine.base.geometry import FACET_STRIDE, OFFSETS, shift_of
from anima_engine.base.latest import keep_latest
from anima_engine.game.index import Game
from anima_engine.navigation.atlas import Atlas
from anima_engine.protocol import events

E = TypeVar("E")
# Things are kept a little past the edge of sight: the server shows them again only when they cross it.
_SIGHT_MARGIN = 2
_DEEPEST_BAG = 16
_DOORS_KEPT, _MENUS_KEPT = 500, 8
_SURELY_BEARABLE = 0.9


class Beliefs:
    def __init__(self, game: Game, atlas: Atlas, name: str) -> None:
        self._game, self._shift = game, 0  # the shift of the facet that it is on
        self._carries_less = 0  # than the server's word or the game facts would have it
        self.is_pinned = False  # by its load
        self._shut_doors: dict[int, int] = {}  # the lowest graphic of each. An open door has the next
        self.doorways: set[tuple[int, int]] = set()
        self.me = Me(0, "", 0, name=name)
        self.inventory = Inventory(game, self.me)
        self.skill: dict[str, float] = {}
        self.locks: dict[str, str] = {}
        self.mobiles: dict[int, Thing] = {}
        self.creatures: dict[int, Thing] = {}  # those of the mobiles that have the body of an animal or a monster
        self._unwatched: dict[int, Thing] = {}  # mobiles that have been out of sight since the last news of them
        self.on_ground: dict[int, Thing] = {}
        self.obstacles: dict[tuple[int, int], int] = {}
        self.facet: int | None = None
        self.opening_balance: int | None = None  # not known until a banker is first asked
        self.buffs: set[int] = set()  # by icon
        self.cursor: int | None = None
        self.menu: events.MenuOpened | None = None
        self._extras: dict[int, tuple[dict[int, str], tuple[int, ...]]] = {}  # by menu
        self.prompt: events.Prompted | None = None
        self.in_world = self.bank_open = False
        self._has_asked_the_balance = False
        self.balance_told: events.Message | None = None  # the latest that was its own
        self._subscribers: dict[type, list[Callable[[Any], None]]] = {}
        handlers: dict[type, Callable[[Any], None]] = {
            events.Entered: self._entered,
            events.Disconnected: self._disconnected,
            events.Placed: self._placed,
            events.StepTaken: self._step_taken,
            events.StepRefused: self._put_at,
            events.Strode: self._put_at,
            events.Status: self._status,
            events.Vital: self._vital,
            events.Poisoned: self._poisoned,
            events.Skills: self._skills,
            events.MobileSeen: self._mobile_seen,
            events.Named: self._named,
            events.BareName: self._bare_name,
            events.OnGround: self._on_ground,
            events.InContainer: self._in_container,
            events.Worn: self._worn,
            events.ContainerOpened: self._container_opened,
            events.Contents: lambda event: self.inventory.fill(*event),
            events.Gone: lambda event: self._forget(event.serial),
            events.Buff: self._buff,
            events.OnFacet: self._on_facet,
            events.Message: self._message,
            events.Speech: self._speech,
            events.CursorOpened: self._cursor_opened,
            events.CursorClosed: self._cursor_closed,
            events.MenuOpened: self._menu_opened,
            events.MenuExtras: self._menu_extras,
            events.Prompted: self._prompted,
            events.MenuClosed: self._menu_closed,
        }
        for kind, handler in handlers.items():
            self.subscribe(kind, handler)
        self.read_plan(game, atlas)

    def read_plan(self, game: Game, atlas: Atlas) -> None:
        """What it has seen stays, but may now go by another name, or stand on other ground."""
        if self._carries_less and game.character != self._game.character:  # the edit may have made up for it
            self._carries_less = 0
        self._game, self._ground = game, atlas.ground
        self._shifts = atlas.shifts
        self.inventory.read_plan(game)
        for name in game.skills:
            self.skill.setdefault(name, 0.0)
            self.locks.setdefault(name, "up")
        for thing in self.on_ground.values():
            thing.kind = game.identify(thing.graphic, thing.hue)
        for mobile in self.mobiles.values():
            if mobile.kind not in game.vendors:
                mobile.kind = game.creature_by_body.get(mobile.graphic, "")
                self._named(events.Named(mobile.serial, mobile.name))
        self.creatures = {
            serial: each for serial, each in self.mobiles.items() if each.graphic in game.creature_by_body
        }
        if self.facet is not None:
            self._on_facet(events.OnFacet(self.facet))
        if self.in_world:
            self.me.z = self._level(self.me.x, self.me.y, self.me.z)

    def subscribe(self, kind: type[E], callback: Callable[[E], None]) -> None:
        """Have a function called for each event of one kind, after the beliefs have taken it in."""
        self._subscribers.setdefault(kind, []).append(callback)

    def apply(self, event: events.Event) -> None:
        if self._shift:
            event = events.shifted(event, self._shift)
        for callback in self._subscribers.get(type(event), ()):
            callback(event)

    def knows(self, thing: Thing) -> bool:
        serial = thing.serial
        in_view = serial in self.on_ground or serial in self.mobiles
        return (serial in self.inventory.items or in_view or serial == self.me.serial) if serial else bool(thing)

    def outermost(self, thing: Thing) -> Thing:
        """Whoever or whatever in the world holds a thing. What is held has no position of its own."""
        for _ in range(_DEEPEST_BAG):
            if not thing.holder:
                return thing
            holder = thing.holder
            thing = self.mobiles.get(holder) or self.on_ground.get(holder) or self.inventory.items.get(holder, self.me)
        return self.me

    @property
    def is_riding(self) -> bool:
        return self.inventory.mounts > 0

    def carries(self, thing: Thing) -> bool:
        return self.outermost(thing) is self.me

    def skill_in_checks(self, name: str) -> float:
        return max(self.skill[name], self._game.character.skill_floor)

    def can_gain(self, skill: str) -> bool:
        return self.locks[skill] == "up" and self.skill[skill] < self._game.character.skill_cap

    def _entered(self, event: events.Entered) -> None:
        for known in (self.mobiles, self.creatures, self._unwatched, self.on_ground, self.obstacles):
            known.clear()
        self.inventory.reset()
        self.buffs.clear()
        self.me.poisoned = False
        self.cursor = self.menu = None
        self.prompt = None
        self._extras.clear()
        self.me.serial, self.in_world = event.serial, True
        self.bank_open = False
        self._placed(events.Placed(*event[1:]))

    def _on_facet(self, event: events.OnFacet) -> None:
        if self.facet not in (None, event.facet):
            for serial in [*self.mobiles, *self.on_ground]:
                self._forget(serial)
        self.facet, shift = event.facet, shift_of(event.facet, self._game.server.facet)
        self._shift = shift if shift in self._shifts else 0  # a facet with no places is taken for the usual one
        self.me.x = self.me.x % FACET_STRIDE + self._shift

    def _disconnected(self, event: events.Disconnected) -> None:
        self.in_world = False
        self.cursor = self.menu = None

    def _take_body(self, body: int) -> None:
        if self.me.dead != (body in self._game.character.ghost_bodies):
            self.me.dead = not self.me.dead
            self.apply(signals.DiedOrRose())

    def _placed(self, event: events.Placed) -> None:
        self._take_body(event.body)
        self._put_at(event)

    def _put_at(self, event: events.Placed | events.Strode | events.StepRefused) -> None:
        self._stand(event.x, event.y, self._level(event.x, event.y, event.z), event.facing)

    def _step_taken(self, event: events.StepTaken) -> None:
        me, direction = self.me, event.direction
        if direction != me.facing:
            me.facing = direction
            return
        z = self._ground.exits(me.x, me.y, me.z)[direction]
        x, y = me.x + OFFSETS[direction][0], me.y + OFFSETS[direction][1]
        self._stand(x, y, self._level(x, y, me.z) if z is None else z, direction)

    def _stand(self, x: int, y: int, z: int, facing: int) -> None:
        me = self.me
        moved = x != me.x or y != me.y
        me.x, me.y = x, y
        me.z, me.facing = z, facing
        if moved:
            self.bank_open = self.is_pinned = False  # one step closes the box, unannounced
            sight = self._game.server.sight
            west, east = x - sight, x + sight
            north, south = y - sight, y + sight
            for thing in (*self.mobiles.values(), *self.on_ground.values()):
                if not (west <= thing.x <= east and north <= thing.y <= south):
                    self._out_of_sight(thing)
            if self._unwatched:
                self._give_up_on_the_unwatched()

    def _out_of_sight(self, thing: Thing) -> None:
        if self.me.distance(thing.x, thing.y) > self._game.server.sight + _SIGHT_MARGIN:
            self._forget(thing.serial)
        elif thing.serial in self.mobiles:
            self._unwatched[thing.serial] = thing

    def _give_up_on_the_unwatched(self) -> None:
        """One that is still there is shown again as it comes back into sight. Of one that left, nothing is said."""
        for thing in list(self._unwatched.values()):
            if self.me.distance(thing.x, thing.y) < self._game.server.sight - _SIGHT_MARGIN:
                self._forget(thing.serial)

    def _level(self, x: int, y: int, z: int) -> int:
        """A sketch's heights are not the server's, so on one everything stands on the sketched ground."""
        terrain = self._ground.terrain
        if terrain.surveyed or self._ground.prepared_exits(x, y, z):
            return z
        standing = self._ground.stand(x, y, z)
        return terrain.land(x, y)[1] if standing is None else standing

    def _status(self, event: events.Status) -> None:
        me = self.me
        me.strength, me.dexterity, me.intelligence, me.hits, me.max_hits = event[:5]
        me.stamina, me.max_stamina, me.mana, me.max_mana, me.weight, me.max_weight = event[5:]
        me.max_weight = (me.max_weight or self._game.character.max_weight(me.strength)) - self._carries_less

    def learn_the_carry_limit(self) -> None:
        """The server has called the character overloaded, so the limit is below its weight, whatever was believed."""
        me = self.me
        if me.weight <= me.max_weight:
            less = me.max_weight - int(me.weight * _SURELY_BEARABLE)
            self._carries_less, me.max_weight = self._carries_less + less, me.max_weight - less

    def _vital(self, event: events.Vital) -> None:
        if event.serial == self.me.serial:
            setattr(self.me, event.pool, event.value)
            setattr(self.me, f"max_{event.pool}", event.most)
        elif event.pool == "hits" and (mobile := self.mobiles.get(event.serial)):
            mobile.health = event.value / max(event.most, 1)

    def _poisoned(self, event: events.Poisoned) -> None:
        if victim := self.me if event.serial == self.me.serial else self.mobiles.get(event.serial):
            victim.poisoned = event.poisoned

    def _skills(self, event: events.Skills) -> None:
        for number, tenths, lock in event.skills:
            if name := self._game.skill_by_number.get(number):
                self.skill[name], self.locks[name] = tenths / 10, lock

    def _mobile_seen(self, event: events.MobileSeen) -> None:
        serial, body, x, y, z, notoriety = event
        if serial == self.me.serial:
            self._take_body(body)
            return
        if self.me.distance(x, y) > self._game.server.sight + _SIGHT_MARGIN:
            self._forget(serial)
            return
        if serial in self._unwatched:
            del self._unwatched[serial]
        mobile = self.mobiles.get(serial)
        if mobile is None:
            mobile = self.mobiles[serial] = Thing(serial, self._game.creature_by_body.get(body, ""), body)
            if mobile.kind:
                self.creatures[serial] = mobile
        mobile.x, mobile.y = x, y
        mobile.z, mobile.notoriety = z, notoriety

    def _named(self, event: events.Named) -> None:
        if event.serial == self.me.serial:
            self.me.name = event.name
        elif mobile := self.mobiles.get(event.serial):
            mobile.name = event.name
            if mobile.notoriety == events.INVULNERABLE:  # a player can take any name, but not this
                mobile.kind = self._game.vendor_titled(event.name) or mobile.kind

    def _bare_name(self, event: events.BareName) -> None:
        """Nor can a player give itself a title, which is whatever follows the name."""
        if mobile := self.mobiles.get(event.serial):
            _, name, title = f" {mobile.name}".partition(f" {event.name}")
            mobile.kind = (name and self._game.vendor_titled(title)) or mobile.kind

    def _on_ground(self, event: events.OnGround) -> None:
        self._forget(event.serial)
        thing = Thing(event.serial, self._game.identify(event.graphic, event.hue), event.graphic, *event[4:])
        thing.amount, thing.hue = max(event.amount, 1), event.hue
        self.on_ground[event.serial] = thing
        if self._ground.terrain.shape(thing.graphic).door:
            self._note_door(thing)
        if self._in_the_way(thing):
            self.obstacles[thing.x, thing.y] = self._level(thing.x, thing.y, thing.z)

    def _in_the_way(self, thing: Thing) -> bool:
        shape = self._ground.terrain.shape(thing.graphic)
        return self.is_open_door(thing) if shape.door else shape.blocks

    def _note_door(self, door: Thing) -> None:
        if len(self._shut_doors) > _DOORS_KEPT:
            self._shut_doors.clear()
            self.doorways.clear()
        self._shut_doors[door.serial] = min(self._shut_doors.get(door.serial, door.graphic), door.graphic)
        if not self.is_open_door(door):
            self.doorways.add((door.x, door.y))

    def is_open_door(self, thing: Thing) -> bool:
        return thing.graphic > self._shut_doors.get(thing.serial, thing.graphic)

    def _in_container(self, event: events.InContainer) -> None:
        if event.serial in self.on_ground:
            self._forget(event.serial)
        self.inventory.put(*event)

    def _worn(self, event: events.Worn) -> None:
        if event.wearer == self.me.serial or event.wearer in self.mobiles:
            self.inventory.put(event.serial, event.graphic, event.hue, 1, event.wearer, event.layer)

    def _container_opened(self, event: events.ContainerOpened) -> None:
        self.bank_open = self.bank_open or event.serial == self.inventory.bank_serial

    def _forget(self, serial: int) -> None:
        if serial == self.me.serial:
            return
        self.mobiles.pop(serial, None)
        self.creatures.pop(serial, None)
        self._unwatched.pop(serial, None)
        self.inventory.forget(serial)
        if (thing := self.on_ground.pop(serial, None)) and self._in_the_way(thing):
            others = (each for each in self.on_ground.values() if (each.x, each.y) == (thing.x, thing.y))
            if not any(map(self._in_the_way, others)):
                self.obstacles.pop((thing.x, thing.y), None)

    def _speech(self, event: events.Speech) -> None:
        """A banker tells a balance aloud, and to whom shows only from who has just asked."""
        if self._game.banking.balance.say in event.text.lower():
            self._has_asked_the_balance = event.speaker == self.me.serial

    def _message(self, event: events.Message) -> None:
        if not event.values:
            return
        said, banking = self._game.messages_in(event.number), self._game.banking.messages
        digits = "".join(character for character in event.values[-1] if character in "0123456789")[:12]
        if digits and banking["balance"] in said and self._has_asked_the_balance:
            self._has_asked_the_balance, self.balance_told = False, event
            inventory = self.inventory  # where gold stays as coins, those in the box are part of what is told
            coins = inventory.bank[self._game.trade.currency] - inventory.balance
            inventory.balance = max(int(digits) - coins, 0)
            if self.opening_balance is None:
                self.opening_balance = int(digits)
        elif digits and banking["deposited"] in said:
            self.inventory.balance += int(digits)

    def _buff(self, event: events.Buff) -> None:
        if event.serial == self.me.serial:
            (self.buffs.add if event.active else self.buffs.discard)(event.icon)

    def _cursor_opened(self, event: events.CursorOpened) -> None:
        self.cursor = event.id

    def _cursor_closed(self, event: events.CursorClosed) -> None:
        self.cursor = None

    def _menu_opened(self, event: events.MenuOpened) -> None:
        if not self.offered_life():  # no other menu may hide that one
            self.menu = event

    def _menu_extras(self, event: events.MenuExtras) -> None:
        keep_latest(self._extras, event.serial, (dict(event.boxes), event.bare_buttons), _MENUS_KEPT)

    def boxes(self, menu: events.MenuOpened) -> dict[int, str]:
        """With what has been typed in them so far."""
        return self._extras.get(menu.serial, ({}, ()))[0]

    def bare_buttons(self, menu: events.MenuOpened) -> tuple[int, ...]:
        return self._extras.get(menu.serial, ({}, ()))[1]

    def _prompted(self, event: events.Prompted) -> None:
        self.prompt = event

    def offered_life(self) -> bool:
        """Whether a healer's offer is open. Until it is answered, the ghost cannot move."""
        rules, menu = self._game.resurrection, self.menu
        return self.me.dead and bool(rules and menu and menu.button(self._game.labels[rules.accept]) is not None)

    def _menu_closed(self, event: events.MenuClosed) -> None:
        if self.menu and self.menu.serial == event.serial:
            self.menu = None
