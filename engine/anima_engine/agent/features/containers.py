"""Chests, bags and the packs of animals."""

from anima_engine.agent.core.facts import Context, Thing, function
from anima_engine.agent.core.interpreter.verb_spec import CONTAINER
from anima_engine.agent.core.verbs import Coroutine, Failed, Flow, Run, Traits, verb
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.items import move_into, one_of, piles_of, surplus, to_part_with
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.agent.features.trade_windows.verbs import Exchange
from anima_engine.base import limits
from anima_engine.conditions.vocabulary import NUMBER, THING, list_of
from anima_engine.journal import records
from anima_engine.protocol import events

_MOST_BAGS = 8


def container_of(context: Context, thing: Thing) -> int:
    """Its serial. For a being, that of its pack, or 0 if none has been seen."""
    if thing is not context.me and thing.serial not in context.beliefs.mobiles:
        return thing.serial
    worn = (each for each in context.inventory.inside(thing.serial) if each.holder == thing.serial)
    return next((each.serial for each in worn if each.layer == events.PACK_LAYER), 0)


@function(THING, gives=list_of(THING), says="[thing|things] inside {0}")
def contents(context: Context, container: Thing) -> list[Thing]:
    """What was in a chest, a bag or an animal's pack when the character last opened it. Things in bags inside it are
    included.
    """
    return context.inventory.inside(container_of(context, container))[: limits.LIST_LENGTH]


@function(
    THING, "item", gives=NUMBER, says="the amount of {1} held by {0}", unit="count", if_any="{0} holds [some|no] {1}"
)
def count_in(context: Context, container: Thing, item: str) -> int:
    """How many of an item were in a chest, a bag or an animal's pack when the character last opened it."""
    members, piles = context.game.members[item], context.inventory.inside(container_of(context, container))
    return sum(each.amount for each in piles if each.kind in members)


@verb("open {container:item|thing}")
def open_(run: Run, what: str | Thing) -> Coroutine:
    """Looks inside a chest, a bag or an animal's pack, and inside the bags that are in it."""
    client, inventory = run.client, run.context.inventory
    opened = set[int]()
    outermost = one_of(run, what)
    container: Thing | None = outermost
    while container and len(opened) <= _MOST_BAGS:
        opened.add(container.serial)
        yield from run.approach(run.beliefs.outermost(container), run.game.server.reach)
        yield from client.use(container, lambda: events.Contents in client.answers)
        inside = inventory.inside(container_of(run.context, outermost))
        bags = (each for each in inside if each.kind and run.game.items[each.kind].holds_things)
        container = next((each for each in bags if each.serial not in opened), None)


def _belongs_to_another(run: Run, container: Thing) -> bool:
    """It is no animal of the character's own, but somebody."""
    return container.serial in run.beliefs.mobiles and run.context[Aggression].is_person(container)


@verb(
    "move {what:item|thing} to {container:thing} [keeping {keep:amount}]",
    Traits(gains=Flow("what", CONTAINER), aims_at="container"),
)
def move(run: Run, what: str | Thing, container: Thing, keep: int | None) -> Coroutine:
    """Puts items from the backpack, or something that an earlier step found, into a chest, a bag or an animal's pack.
    Moving to `myself` means the backpack, where piles of the same item are joined. Moving to a person makes a gift
    through the trade window, which members of the same population always accept. It fails with `never_sells`
    if there is nothing to give but what the persona `never_sells`.
    """
    piles, is_away = list(surplus(run, what, keep)), not run.beliefs.carries(container)
    if piles and _belongs_to_another(run, container):
        yield from run.approach(container, 1)
        if not (piles := to_part_with(run, what, keep)):
            raise Failed("never_sells", "something that it may give away", "the persona keeps all of that")
        return (yield from Exchange(run, container).give(piles))
    if piles and container is not run.me:
        yield from open_(run, container)  # or the server would not show what arrives
    for pile, amount in piles:
        yield from run.approach(
            run.beliefs.outermost(container if run.beliefs.carries(pile) else pile), run.game.server.reach
        )
        yield from move_into(run, pile, amount, container_of(run.context, container) or container.serial)
        if is_away:
            run.context.record(records.Stored, goods={pile.kind: amount})


@verb(
    "take {goods:item} from {container:thing} [up to {count:amount}]", Traits(gains=Flow("goods", CONTAINER, "count"))
)
def take(run: Run, goods: str, container: Thing, count: int | None) -> Coroutine:
    """Takes items out of a chest, a bag or an animal's pack: as many as the character can carry, or until the
    backpack holds the number given. It fails with `not_found` if there are none."""
    context, me = run.context, run.me
    yield from open_(run, container)
    is_away = not run.beliefs.carries(container)
    if not (piles := piles_of(run, goods, container_of(context, container) or container.serial)):
        raise Failed("not_found", f"a `{goods}`", "there is none in it")
    chests = (each.effects.chest for each in run.game.interactions.values())
    is_treasure = is_away and any(each and each.item == container.kind for each in chests)
    wanted = 10**9 if count is None else count - (context.pack[goods] if is_away else 0)
    for pile in piles:
        weight = run.game.items[pile.kind].weight if is_away else 0
        amount = min(pile.amount, wanted, int((me.max_weight - me.weight) / weight) if weight else wanted)
        if amount > 0:
            wanted -= amount
            yield from move_into(run, pile, amount, context.inventory.pack_serial)
            if is_treasure:
                context.record(records.Looted, goods={pile.kind: amount})
                context[Income].add(amount if pile.kind == run.game.trade.currency else 0)
            elif is_away:
                context.record(records.Fetched, goods={pile.kind: amount})
