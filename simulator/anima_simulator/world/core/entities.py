"""What the world is made of."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from anima_engine.base.rng import Rng
from anima_engine.base.ticks import NEVER
from anima_engine.game.model import Creature, Herd, Item, Vendor
from anima_engine.plan.places import Spawner
from anima_engine.protocol.commands import Command, TargetThing, TargetTile
from anima_engine.protocol.events import Event

Target = TargetThing | TargetTile
STRENGTH, DEXTERITY, INTELLIGENCE = range(3)
HITS, STAMINA, MANA = range(3)


class Entity:
    def __init__(self, serial: int, x: int = 0, y: int = 0, z: int = 0) -> None:
        self.serial = serial
        self.x, self.y = x, y
        self.z = z

    def distance(self, x: int, y: int) -> int:
        dx, dy = abs(x - self.x), abs(y - self.y)
        return dx if dx > dy else dy


class ItemStack(Entity):
    """An item, or a stack of them."""

    def __init__(self, serial: int, kind: Item, amount: int) -> None:
        super().__init__(serial)
        self.holder: ItemStack | Mobile | None = None  # None on the ground
        self.stones = 0
        self.become(kind, amount)
        self.contents: dict[int, ItemStack] = {}
        self.contents_stones = 0
        self.layer = self.uses = 0
        self.exceptional = self.fixed = False
        self.busy = False
        self.owners: set[int] | None = None  # of a corpse: who may open it
        self.properties: dict[str, int | str] | None = None  # `Properties` fills them in
        self.guardians: tuple[int, ...] = ()  # of a chest

    def become(self, kind: Item, amount: int) -> None:
        self.kind, self.amount = kind, amount
        before, self.stones = self.stones, math.ceil(kind.weight * amount - 1e-9)
        self.weigh_on_holders(self.stones - before)
        self.look = kind.graphics[0], kind.hue or 0

    def weigh_on_holders(self, stones: int) -> None:
        holder = self.holder
        while isinstance(holder, ItemStack):
            holder.contents_stones += stones
            holder = holder.holder

    def outermost(self) -> "ItemStack":
        """The container that it is in, and that is in no other. Or itself."""
        return self.holder.outermost() if isinstance(self.holder, ItemStack) else self

    def inside(self) -> "list[ItemStack]":
        """With what is in bags within it."""
        held = self.contents.values()
        return [inner for each in held for inner in ((each, *each.inside()) if each.contents else (each,))]


class Mobile(Entity):
    def __init__(self, serial: int, name: str, body: int, notoriety: int, at: tuple[int, int, int]) -> None:
        super().__init__(serial, *at)
        self.name, self.body = name, body
        self.notoriety = notoriety
        self.facing = 4
        self.title = ""
        self.post = at[0], at[1]
        # Those who are not players do nothing until a player comes into sight.
        self.rouse: Callable[[], None] | None = None
        self.roused = False


def _offline(event: Event) -> None:
    """Nobody is there to tell."""


class Player(Mobile):
    pack: ItemStack
    bank: ItemStack

    def __init__(self, serial: int, name: str, body: int, at: tuple[int, int, int], stats: list[int], rng: Rng) -> None:
        super().__init__(serial, name, body, 1, at)
        self.stats, self.rng = stats, rng
        self.pools = [0, 0, 0]
        self.regenerating = [False, False, False]
        self.skills: dict[str, int] = {}  # in tenths
        self.locks: dict[str, str] = {}
        self.sure_gain_ms: dict[str, int] = {}
        self.worn: dict[int, ItemStack] = {}  # by layer
        self.in_hand: ItemStack | None = None
        self.lifted_from: ItemStack | None = None
        self.balance = self.crimes = 0
        self.opponent: Mobile | None = None
        self.swinging = self.in_trance = False
        self.hidden = self.has_begged = False
        self.next_swing_ms = self.next_spell_ms = 0
        self.fought_ms = 0
        self.worked_ms = -NEVER  # when it last swung a tool
        self.waits_until_ms: dict[str, int] = {}  # by an interaction's `wait_group`
        self.casting = 0  # a number for the spell under way
        self.buffs: dict[str, tuple[int, dict[int, int]]] = {}  # by spell: when it ends, and what it adds to each stat
        self.instrument: ItemStack | None = None
        self.dead = self.bank_open = False
        self.online = False
        self.next_action_ms = self.next_step_ms = 0
        self.steps = 0
        self.pets: list[CreatureMobile] = []  # not those in a stable
        self.mount: CreatureMobile | None = None
        self.rare_spells: set[str] = set()  # in its book
        self.poisoned: object = None  # the dose
        self.held_back: deque[Command] = deque()
        self.cursor: tuple[int, Callable[[Target], None]] | None = None
        self.menu: tuple[int, dict[tuple[int, ...], Callable[[], None]]] | None = None  # by button and what is ticked
        self.prompt: tuple[int, Callable[[], None]] | None = None
        self.typed = ""  # its last answer to a prompt, or in a menu's box
        self.on_revealed: Callable[[], None] = lambda: None
        self.menu_groups: dict[str, int | str] = {}  # by craft: the group last shown
        self.in_view: dict[int, Entity] = {}
        self.players_in_view: dict[int, Player] = {}  # the other players in sight
        self.send: Callable[[Event], None] = _offline

    def stir(self) -> None:
        """Moving, casting or being struck ends both."""
        self.in_trance = False
        if self.hidden:
            self.reveal()

    def reveal(self) -> None:
        if self.hidden:
            self.hidden = False
            self.on_revealed()

    def sees(self, serial: int) -> Entity | None:
        other = self.players_in_view.get(serial)
        return other if other and not other.hidden else self.in_view.get(serial)

    @contextmanager
    def untold(self) -> Iterator[None]:
        """The player hears nothing of what happens meanwhile."""
        send, self.send = self.send, _offline
        yield
        if self.online:
            self.send = send

    def go_offline(self) -> None:
        self.online, self.send = False, _offline
        self.cursor = self.menu = None
        self.prompt = None
        self.bank_open, self.casting = False, 0
        self.opponent = None
        self.held_back.clear()
        self.in_view.clear()


class CreatureMobile(Mobile):
    kind: Creature
    hits: int
    most_hits: int
    wrestling: int
    might: float  # what its blows are multiplied by
    foe: Mobile | None = None
    spawner: Spawner | Herd | None = None
    next_swing_ms = calm_until_ms = 0
    turn = 0
    heeded_until_ms = drifts_ms = 0
    weakened = False
    hurt_by: set[int]
    past_masters: set[int]
    master: Player | None = None
    pack: ItemStack | None = None
    follows = False
    saddle = heals_ms = 0
    next_spell_ms = 0


@dataclass
class Ware:
    item: str
    price: int
    commodity: bool
    most: int
    left: int
    bought: int = 0  # by players, ever
    sold: int = 0


class Shopkeeper(Mobile):
    kind: Vendor
    wares: dict[int, Ware]  # by the serial that the buy list shows
    animals: dict[int, str]  # likewise
    restocked_ms = 0
