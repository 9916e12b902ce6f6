"""Pets, mounts and stables."""

from anima_engine.agent.actions.outcomes import Coroutine, Failed
from anima_engine.agent.facts.goods import spendable
from anima_engine.agent.procedures.interpreter import Run
from anima_engine.agent.procedures.verb_spec import GROUND, MOVES, Flow, Traits, verb
from anima_engine.agent.procedures.verbs.fighting import pick_a_fight
from anima_engine.agent.procedures.verbs.items import one_of
from anima_engine.agent.procedures.verbs.moving import visit_first
from anima_engine.agent.procedures.verbs.trading import ask_for, meet
from anima_engine.agent.state.entities import Thing
from anima_engine.game.model import Animals
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_LONGEST_FIGHT_MS, _WATCHED_FROM = 120_000, 6
_TRAINER_HEARS = 6
_LEFT_BEHIND = 11  # any further, and it might not hear the call


def _facts(run: Run) -> Animals:
    if run.game.animals is None:
        raise Failed("no_value", "`animals` in the game facts", "there are none")
    return run.game.animals


def _say(run: Run, order: str) -> Coroutine:
    phrase = _facts(run).orders[order]
    run.client.tidy()
    run.client.act(commands.Say(phrase.say, (phrase.keyword,)))
    return run.client.sleep_until(run.context.now_ms + run.client.pace_ms)


@verb("order my pets to follow")
def order_to_follow(run: Run) -> Coroutine:
    """Tells the pets that are near enough to hear to follow the character."""
    run.context.pets.are_staying = False
    return _say(run, "follow")


@verb("order my pets to stay")
def order_to_stay(run: Run) -> Coroutine:
    """Tells the character's pets to stay where they are."""
    run.context.pets.are_staying = True
    return _say(run, "stay")


@verb("order my pets to attack {foe:thing}", Traits(moves=True, exerts=True))
def order_to_attack(run: Run, foe: Thing) -> Coroutine:
    """Sends the pets to attack a creature, stays near until it is dead, and calls them back. It counts as the
    character's own kill.
    """
    context, beliefs = run.context, run.beliefs
    pick_a_fight(run, foe)
    yield from run.approach(foe, _WATCHED_FROM)
    yield from _say(run, "attack")
    if not (yield from run.client.aim(foe)):
        raise Failed("refused", "a cursor", "no pet obeyed")
    deadline_ms = context.now_ms + _LONGEST_FIGHT_MS

    def is_over() -> bool:
        gaps = [run.me.distance(pet.x, pet.y) for pet in context.pets.in_sight]
        return not beliefs.knows(foe) or max(gaps, default=_LEFT_BEHIND) >= _LEFT_BEHIND

    try:
        while not is_over() and context.now_ms < deadline_ms:
            if run.me.distance(foe.x, foe.y) > _WATCHED_FROM:
                yield from run.chase(foe, _WATCHED_FROM, is_over)
            yield from run.rest(deadline_ms)
    finally:  # whatever cuts it short, they must not be left there
        pause = order_to_follow(run)
    yield from pause
    if foe.serial not in context.aggression.kills.values():
        raise Failed("gone", "a kill", "it got away")


@verb("ride {mount:thing}", MOVES)
def ride(run: Run, mount: Thing) -> Coroutine:
    """Mounts one of the character's own animals. A rider goes twice as fast."""
    if not run.context.pets.is_riding:
        yield from run.approach(mount, 1)
        yield from run.client.use(mount, lambda: run.context.pets.is_riding)


@verb("dismount")
def dismount(run: Run) -> Coroutine:
    """Gets off the animal, and tells it to follow. The step `perform` does this by itself for work that cannot be done
    while riding.
    """
    if run.context.pets.is_riding:
        yield from run.client.use(run.me, lambda: not run.context.pets.is_riding)
        yield from order_to_follow(run)


@verb("feed {food:item} to {pet:thing}", Traits(needs="food", spends=Flow("food", GROUND)))
def feed(run: Run, food: str, pet: Thing) -> Coroutine:
    """Gives a pet one piece of food. It fails with `refused` if the animal does not eat that food."""
    client, pile = run.client, one_of(run, food)
    yield from run.approach(pet, 1)
    held = run.context.pack[pile.kind]
    yield from client.paced(commands.Lift(pile.serial, 1), lambda: not run.beliefs.knows(pile))
    client.act(commands.DropIn(pile.serial, pet.serial))
    fed = _facts(run).messages["fed"]
    yield from client.watch_for(lambda: fed in client.heard or run.context.pack[pile.kind] >= held)
    if fed not in client.heard:
        raise Failed("refused", f"it to eat the `{pile.kind}`")


@verb("release {pet:thing}")
def release(run: Run, pet: Thing) -> Coroutine:
    """Sets a pet free."""
    client, facts = run.client, _facts(run)
    yield from run.approach(pet, _WATCHED_FROM)
    client.tidy()
    client.act(commands.AskContextMenu(pet.serial))
    entry = dict((yield from client.answer(events.ContextMenu)).entries).get(facts.release_label)
    if entry is not None:
        client.act(commands.PickContextMenu(pet.serial, entry))
        client.press((yield from client.answer(events.MenuOpened)).button(facts.confirm) or 0)
    run.context.pets.serials.discard(pet.serial)


def _at_the_stables(run: Run) -> Coroutine:
    trainer = _facts(run).trainer
    yield from visit_first(run, run.context.places.tagged((trainer,), run.context.now_ms))
    yield from meet(run, lambda kind: kind.id == trainer, _TRAINER_HEARS)


@verb("stable {pet:thing}", MOVES)
def stable(run: Run, pet: Thing) -> Coroutine:
    """Leads a pet to the nearest stables and leaves it there, for a fee. Its pack must be empty."""
    client, messages = run.client, _facts(run).messages
    yield from _at_the_stables(run)
    yield from run.approach(pet, _TRAINER_HEARS)
    yield from _say(run, "stable")
    if (yield from client.aim(pet)):
        yield from client.watch_for(lambda: client.messages)
    if messages["stabled"] not in client.heard:
        raise Failed("refused", "the trainer to take it")


@verb("claim my pets", MOVES)
def claim(run: Run) -> Coroutine:
    """Fetches all of the character's animals from the nearest stables. It fails with `not_found` if there are none."""
    client, messages = run.client, _facts(run).messages
    yield from _at_the_stables(run)
    yield from _say(run, "claim")
    yield from client.watch_for(lambda: client.messages)
    if messages["claimed"] not in client.heard:
        raise Failed("not_found", "its animals")
    run.context.pets.are_staying = False


@verb("acquire a/an {animal:creature}", MOVES)
def acquire(run: Run, animal: str) -> Coroutine:
    """Goes to the nearest trainer who sells such an animal, buys one, and tells it to follow."""
    context, client, bodies = run.context, run.client, run.game.creatures[animal].bodies
    yield from visit_first(run, context.places.selling_a(animal, context.now_ms))
    trainer = yield from meet(run, lambda kind: animal in (kind.animals or ()), _TRAINER_HEARS)
    listing = yield from ask_for(run, trainer, run.game.trade.buy_label, events.BuyList)
    offer = next((each for each in listing.offers if each.graphic in bodies and each.amount), None)
    if offer is None or offer.price > spendable(context):
        raise Failed("too_poor" if offer else "sold_out", f"a `{animal}` to buy")
    owned, from_bank = len(context.pets.serials), offer.price > context.pack[run.game.trade.currency]
    yield from client.sleep_until(context.now_ms + client.pace_ms)
    client.act(commands.Buy(trainer.serial, ((offer.serial, 1),)))
    yield from client.expect(lambda: len(context.pets.serials) > owned, "the animal")
    context.inventory.balance -= offer.price * from_bank
    context.record(records.Bought, vendor=trainer.kind, goods={}, gold=offer.price)
    yield from order_to_follow(run)
