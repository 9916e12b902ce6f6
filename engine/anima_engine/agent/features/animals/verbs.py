"""Getting on and off a mount, and the orders that go with it."""

from collections.abc import Iterable
from contextlib import suppress

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import MOVES, verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.animals.state import Pets
from anima_engine.game.interactions import Interaction
from anima_engine.game.model import Animals
from anima_engine.protocol import commands

_WORTH_RIDING = 30  # tiles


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
    if not pets.is_riding:
        yield from run.approach(mount, 1)
        yield from run.client.use(mount, lambda: pets.is_riding)
        pets.note_riding(mount.serial)


@verb("dismount")
def dismount(run: Run) -> Coroutine:
    """Gets off the animal, and tells it to follow. For work that cannot be done while riding, the character does this
    by itself, and gets back on for its next journey.
    """
    pets = run.context[Pets]
    pets.remount = 0
    if pets.is_riding:
        yield from run.client.use(run.me, lambda: not pets.is_riding)
        yield from order_to_follow(run)


def dismount_for(run: Run, work: Iterable[Interaction]) -> Coroutine:
    pets = run.context[Pets]
    if pets.is_riding and any("mounted" in each.messages for each in work):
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
