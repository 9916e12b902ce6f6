"""Counting, using, dropping and wearing things."""

from collections.abc import Iterator

from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.interpreter.verb_spec import GROUND
from anima_engine.agent.core.state import State
from anima_engine.agent.core.verbs import Coroutine, Failed, Flow, Run, Traits, verb
from anima_engine.agent.features.animals import dismount_to_use
from anima_engine.base.geometry import OFFSETS
from anima_engine.conditions.vocabulary import FLAG, NUMBER
from anima_engine.protocol import commands, events

_TUNE_MS = 1_100


class Favourites(State):
    def read_plan(self) -> None:
        self._ranked: dict[str, list[str]] = {}

    def among(self, name: str) -> list[str]:
        """The items that a name stands for, the persona's gear first."""
        if name not in self._ranked:
            gear, game = self.context.persona.gear, self.context.game

            def rank(item: str) -> int:
                return next((place for place, liked in enumerate(gear) if liked in game.names_of[item]), len(gear))

            self._ranked[name] = sorted(game.members[name], key=rank)
        return self._ranked[name]


@function(
    "item",
    gives=NUMBER,
    says="the amount of {0} in its backpack",
    unit="count",
    if_any="it has [some|none] of {0} in its backpack",
)
def count(context: Context, item: str) -> int:
    """How many of an item are in the backpack. It is like `pack.<item>`, but also works when the item comes from a
    param or from `takes`.
    """
    return context.pack[item]


@function(
    "item",
    gives=NUMBER,
    says="the amount of {0} that it can spare",
    unit="count",
    if_any="it can spare [some|none] of {0}",
)
def spare(context: Context, item: str) -> int:
    """How many of an item in the backpack the character may sell, give away or drop. It is like `count`, but leaves
    out what the persona `never_sells`.
    """
    return sum(context.pack[each] for each in context.game.members[item] if may_part_with(context, each))


def may_part_with(context: Context, item: str) -> bool:
    """Asked on every way out of the backpack that loses the character a thing."""
    return item not in context.persona.never_sells


@function(
    "item",
    gives=NUMBER,
    says="the amount of {0} that it has with it",
    unit="count",
    if_any="it [has|does not have] {a 0} with it",
)
def owned(context: Context, item: str) -> int:
    """How many of an item the character has with it: in the backpack, worn or held."""
    return context.pack[item] + context.inventory.worn[item]


@function("item", gives=NUMBER, says="the carried weight of {0}", unit="stones")
def weight_of(context: Context, item: str) -> float:
    """The total weight of one kind of item in the backpack, in stones."""
    stones = 0.0
    for member in context.game.members[item]:
        stones += context.pack[member] * context.game.items[member].weight
    return stones


@fact(
    "me.heaviest",
    "item",
    says="the heaviest goods in its backpack",
    if_any="it has [some|no] piles of goods in its backpack",
)
def heaviest(context: Context) -> str:
    """The kind of item that weighs the most in the backpack. Only items that stack count, and gold does not. What
    the persona `never_sells` counts only if there is nothing else.
    """
    game = context.game
    piled = (item.id for item in game.items.values() if item.stacks and item.id != game.trade.currency)
    held = (item for item in piled if context.pack[item])
    return max(held, key=lambda item: (may_part_with(context, item), weight_of(context, item)), default="")


@fact("me.holds_a_tool", FLAG, says="it [is|is not] holding a gathering tool")
def holds_a_tool(context: Context) -> bool:
    """Whether the character is holding a gathering tool in its hands, such as a fishing pole."""
    worn, skill = context.inventory.worn, context.beliefs.skill
    return any(worn[each.tool] and skill[each.skill] for each in context.game.resources.values())


def piles_of(run: Run, name: str, holder: int = 0) -> list[Thing]:
    """In the backpack, or another container: the preferred kinds first, and the oldest of each."""
    inventory = run.context.inventory
    if name not in run.game.members:
        raise Failed("no_value")
    kinds = [kind for kind in run.context[Favourites].among(name) if holder or inventory.pack[kind]]
    return [pile for kind in kinds for pile in inventory.piles(holder or inventory.pack_serial, kind)]


def surplus(run: Run, what: str | Thing, keep: int | None) -> Iterator[tuple[Thing, int]]:
    """Each pile with how much of it can leave the backpack. What is kept is the most preferred. What is owed to
    somebody stays as well, and so does a bag with any of that in it."""
    inventory, left_to_keep = run.context.inventory, keep or 0
    free = {kind: inventory.pack[kind] for kind in inventory.withheld}
    for pile in [what] if isinstance(what, Thing) else piles_of(run, what):
        amount = pile.amount
        if inventory.holds_anothers(pile):
            continue
        if free and pile in inventory.inside(inventory.pack_serial):
            if any(each.kind in free for each in inventory.inside(pile.serial)):
                continue
            if pile.kind in free:
                amount = min(amount, free[pile.kind])
                free[pile.kind] -= amount
        kept = min(left_to_keep, amount)
        left_to_keep -= kept
        if kept < amount:
            yield pile, amount - kept


def to_part_with(run: Run, what: str | Thing, keep: int | None) -> list[tuple[Thing, int]]:
    """The surplus that may go to another owner, or on the ground."""
    context = run.context
    return [
        (pile, amount)
        for pile, amount in surplus(run, what, keep)
        if all(may_part_with(context, each.kind) for each in (pile, *context.inventory.inside(pile.serial)))
    ]


def one_of(run: Run, what: str | Thing) -> Thing:
    if isinstance(what, Thing):
        return what
    context = run.context
    for kind in context[Favourites].among(what) if what in run.game.members else ():
        if context.inventory.worn[kind]:
            return next(thing for thing in context.inventory.wearing() if thing.kind == kind)
        if context.pack[kind]:
            return context.inventory.piles(context.inventory.pack_serial, kind)[0]
    raise Failed("missing_resource", f"a `{what}`", "it has none")


def move_into(run: Run, pile: Thing, amount: int, container: int) -> Coroutine:
    inventory = run.context.inventory

    def held() -> int:
        # Gold that is dropped in the bank box turns into a balance.
        balance = inventory.balance if container == inventory.bank_serial else 0
        return balance + sum(each.amount for each in inventory.piles(container, pile.kind))

    before = held() - (amount if pile in inventory.inside(container) else 0)
    return run.client.move(pile, amount, commands.DropIn(pile.serial, container), lambda: held() > before)


@verb("use {what:item|thing} [on {target:item|thing}]", Traits(needs="what", uses="what", aims_at="target"))
def use(run: Run, what: str | Thing, target: str | Thing | None) -> Coroutine:
    """Double-clicks something and then, if a target is given, clicks on that. The target can be `myself`. The
    character walks close enough first. If you name a group of items, it uses its favourite from the persona's `gear`.
    """
    reach, aim = run.game.server.reach, None
    if target is not None:
        aim = one_of(run, target)
        believed = run.game.resources[aim.kind].reach if aim.kind in run.game.resources else reach
        yield from run.approach(aim, run.client.reach(aim.kind, believed))
    thing = one_of(run, what)
    yield from run.approach(thing, reach)
    if run.beliefs.is_riding:
        yield from dismount_to_use(run, thing.kind, aim)
    if aim is not None:
        yield from run.client.use_on(thing, aim)
    else:
        yield from run.client.use(thing)


@verb("play {instrument:item}")
def play(run: Run, what: str) -> Coroutine:
    """Plays an instrument once, which trains the skill. The server does not say whether it went well."""
    yield from run.client.use(one_of(run, what), lambda: True)
    yield from run.client.sleep_until(run.context.now_ms + _TUNE_MS)


@verb("drop {what:item|thing} [keeping {keep:amount}]", Traits(spends=Flow("what", GROUND, "keep")))
def drop(run: Run, what: str | Thing, keep: int | None) -> Coroutine:
    """Drops items on the ground. What the persona `never_sells` is dropped only if it is too laden to walk."""
    for pile, amount in list((surplus if run.beliefs.is_pinned else to_part_with)(run, what, keep)):
        yield from _drop(run, pile, amount)


def _drop(run: Run, pile: Thing, amount: int) -> Coroutine:
    # The server will not put a thing down where someone stands, the character included.
    me, taken = run.me, {(mobile.x, mobile.y) for mobile in run.beliefs.mobiles.values()}
    exits = zip(OFFSETS, run.context.atlas.ground.exits(me.x, me.y, me.z), strict=True)
    beside = [(me.x + dx, me.y + dy, z) for (dx, dy), z in exits if z is not None]
    free = [spot for spot in beside if spot[:2] not in taken and spot[:2] not in run.beliefs.obstacles]
    if not free:
        raise Failed("no_room")
    command = commands.DropAt(pile.serial, *free[0])
    return run.client.move(pile, amount, command, lambda: pile.serial in run.beliefs.on_ground)


@verb("equip {what:item|thing}", Traits(needs="what"))
def equip(run: Run, what: str | Thing) -> Coroutine:
    """Wears or holds an item. Whatever was in its place goes into the backpack."""
    thing, inventory = one_of(run, what), run.context.inventory
    if thing.holder == run.me.serial:
        return
    if thing.serial in inventory.entrusted:
        raise Failed("not_its_own", "something of its own to wear", "that belongs to somebody else")
    layer = run.game.items[thing.kind].layer if thing.kind in run.game.items else 0
    if not layer:
        raise Failed("refused")
    weapons = run.game.weapons
    for worn in inventory.wearing():
        in_hands = {worn.layer, layer} == {events.ONE_HAND, events.TWO_HANDS}
        if worn.layer == layer or (in_hands and (thing.kind if layer == events.TWO_HANDS else worn.kind) in weapons):
            yield from move_into(run, worn, 1, inventory.pack_serial)
    yield from run.client.move(
        thing,
        1,
        commands.Equip(thing.serial, layer),
        lambda: any(worn.serial == thing.serial for worn in inventory.wearing()),
    )
