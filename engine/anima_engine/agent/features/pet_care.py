"""Buying, feeding, stabling, commanding and looking for pets."""

from contextlib import suppress
from typing import NoReturn

from anima_engine.agent.core.interpreter.verb_spec import GROUND
from anima_engine.agent.core.verbs import MOVES, Coroutine, Failed, Flow, Run, Thing, Traits, verb
from anima_engine.agent.features.animals import Animal, Pets, animal_facts, astray, give_order, order_to_follow
from anima_engine.agent.features.fighting import pick_a_fight
from anima_engine.agent.features.items import one_of
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.agent.features.travel.verbs import visit_first
from anima_engine.agent.features.vendors.facts import spendable
from anima_engine.agent.features.vendors.verbs import ask_for, meet
from anima_engine.base.geometry import FACET_STRIDE, OFFSETS
from anima_engine.base.words import in_words
from anima_engine.journal import records
from anima_engine.navigation.pathfinding import Goal
from anima_engine.protocol import commands, events

_LONGEST_FIGHT_MS, _WATCHED_FROM = 120_000, 6
_TRAINER_HEARS = 6
_LEFT_BEHIND = 11  # any further, and it might not hear the call
_CATCHES_UP_MS = 2_000
_SEARCHES, _BETWEEN_SEARCHES_S = 3, 600


@verb("order my pets to stay")
def order_to_stay(run: Run) -> Coroutine:
    """Tells the character's pets to stay where they are."""
    run.context[Pets].are_staying = True
    return give_order(run, "stay")


@verb("order my pets to attack {foe:thing}", Traits(moves=True, exerts=True))
def order_to_attack(run: Run, foe: Thing) -> Coroutine:
    """Sends the pets to attack a creature, stays near until it is dead, and calls them back. It counts as the
    character's own kill.
    """
    context, beliefs = run.context, run.beliefs
    pick_a_fight(run, foe)
    yield from run.approach(foe, _WATCHED_FROM)
    yield from give_order(run, "attack")
    if not (yield from run.client.aim(foe)):
        raise Failed("refused", "a cursor", "no pet obeyed")
    deadline_ms = context.now_ms + _LONGEST_FIGHT_MS

    def is_over() -> bool:
        gaps = [run.me.distance(pet.x, pet.y) for pet in context[Pets].in_sight]
        return not beliefs.knows(foe) or max(gaps, default=_LEFT_BEHIND) >= _LEFT_BEHIND

    try:
        while not is_over() and context.now_ms < deadline_ms:
            if run.me.distance(foe.x, foe.y) > _WATCHED_FROM:
                yield from run.chase(foe, _WATCHED_FROM, is_over)
            yield from run.rest(deadline_ms)
    finally:  # whatever cuts it short, they must not be left there
        pause = order_to_follow(run)
    yield from pause
    if foe.serial not in context[Aggression].kills.values():
        raise Failed("gone", "a kill", "it got away")


@verb("look for my pets", MOVES)
def look_for_pets(run: Run) -> Coroutine:
    """Goes back to where it last saw an animal that is astray, looks about, and calls it. It fails with `not_found` if
    the animal is not there. After three such searches, ten minutes apart, it gives up, and tells the operator.
    """
    context, pets = run.context, run.context[Pets]
    yield from run.listen(lambda: not astray(context), _CATCHES_UP_MS)
    if (animal := min(astray(context), key=lambda each: run.me.distance(*each.at[:2]), default=None)) is None:
        return
    x, y, _ = animal.at

    def is_settled() -> bool:
        return animal.serial in run.beliefs.mobiles or animal.serial not in pets.owned

    for dx, dy in ((0, 0), *OFFSETS[::2]):
        goal = Goal.near(x + dx * run.game.server.sight, y + dy * run.game.server.sight, _WATCHED_FROM)
        if not is_settled() and context.places.can_reach(goal):
            with suppress(Failed):
                yield from run.walk_until(goal, is_settled)
    if not is_settled():
        _search_failed(run, animal)
    if pet := run.beliefs.mobiles.get(animal.serial):
        with suppress(Failed):  # it may hear from where the character is
            yield from run.approach(pet, _WATCHED_FROM)
        yield from order_to_follow(run)


def _search_failed(run: Run, animal: Animal) -> NoReturn:
    context, (x, y, _) = run.context, animal.at
    context[Pets].next_search_s = context.now_s() + _BETWEEN_SEARCHES_S
    animal.searches += 1
    if animal.searches >= _SEARCHES:
        context[Pets].give_up(animal.serial)
        kind = in_words(run.game.creature_by_body.get(animal.body, "animal"))
        context.record(records.Alerted, text=f"I have lost my {kind}. I last saw it at {x % FACET_STRIDE},{y}.")
    raise Failed("not_found", "its animal", "that is not where it was last seen")


@verb("feed {food:item} to {pet:thing}", Traits(needs="food", spends=Flow("food", GROUND)))
def feed(run: Run, food: str, pet: Thing) -> Coroutine:
    """Gives a pet one piece of food. It fails with `refused` if the animal does not eat that food."""
    client, pile = run.client, one_of(run, food)
    yield from run.approach(pet, 1)
    held = run.context.pack[pile.kind]
    yield from client.paced(commands.Lift(pile.serial, 1), lambda: not run.beliefs.knows(pile))
    client.act(commands.DropIn(pile.serial, pet.serial))
    fed = animal_facts(run).messages["fed"]
    yield from client.watch_for(lambda: fed in client.heard or run.context.pack[pile.kind] >= held)
    if fed not in client.heard:
        raise Failed("refused", f"it to eat the `{pile.kind}`")


@verb("release {pet:thing}")
def release(run: Run, pet: Thing) -> Coroutine:
    """Sets a pet free."""
    client, facts = run.client, animal_facts(run)
    yield from run.approach(pet, _WATCHED_FROM)
    client.tidy()
    client.act(commands.AskContextMenu(pet.serial))
    entry = dict((yield from client.answer(events.ContextMenu)).entries).get(facts.release_label)
    if entry is not None:
        client.act(commands.PickContextMenu(pet.serial, entry))
        client.press((yield from client.answer(events.MenuOpened)).button(facts.confirm) or 0)
    run.context[Pets].give_up(pet.serial)


def _at_the_stables(run: Run) -> Coroutine:
    trainer = animal_facts(run).trainer
    yield from visit_first(run, run.context.places.tagged((trainer,)))
    yield from meet(run, lambda kind: kind.id == trainer, _TRAINER_HEARS)


@verb("stable {pet:thing}", MOVES)
def stable(run: Run, pet: Thing) -> Coroutine:
    """Leads a pet to the nearest stables and leaves it there, for a fee. Its pack must be empty."""
    client, messages = run.client, animal_facts(run).messages
    yield from _at_the_stables(run)
    yield from run.approach(pet, _TRAINER_HEARS)
    yield from give_order(run, "stable")
    if (yield from client.aim(pet)):
        yield from client.watch_for(lambda: client.messages)
    if messages["stabled"] not in client.heard:
        raise Failed("refused", "the trainer to take it")
    if animal := run.context[Pets].owned.get(pet.serial):
        animal.is_stabled = True


@verb("claim my pets", MOVES)
def claim(run: Run) -> Coroutine:
    """Fetches all of the character's animals from the nearest stables. It fails with `not_found` if there are none."""
    client, messages = run.client, animal_facts(run).messages
    yield from _at_the_stables(run)
    yield from give_order(run, "claim")
    yield from client.watch_for(lambda: client.messages)
    if messages["none_stabled"] in client.heard:
        for animal in [each for each in run.context[Pets].owned.values() if each.is_stabled]:
            run.context[Pets].give_up(animal.serial)
    if messages["claimed"] not in client.heard:
        raise Failed("not_found", "its animals", "none was brought out")
    run.context[Pets].are_staying = False


@verb("acquire a/an {animal:creature}", MOVES)
def acquire(run: Run, animal: str) -> Coroutine:
    """Goes to the nearest trainer who sells such an animal, buys one, and tells it to follow."""
    context, client = run.context, run.client
    bodies = run.game.creatures[animal].bodies
    yield from visit_first(run, context.places.selling_a(animal))
    trainer = yield from meet(run, lambda kind: animal in (kind.animals or ()), _TRAINER_HEARS)
    listing = yield from ask_for(run, trainer, run.game.trade.buy_label, events.BuyList)
    offer = next((each for each in listing.offers if each.graphic in bodies and each.amount), None)
    if offer is None or offer.price > spendable(context):
        reason, instead = ("too_poor", "it cannot pay") if offer else ("sold_out", "there is none in stock")
        raise Failed(reason, f"a `{animal}` to buy", instead)
    owned, from_bank = len(context[Pets].owned), offer.price > context.pack[run.game.trade.currency]
    yield from client.sleep_until(context.now_ms + client.pace_ms)
    client.act(commands.Buy(trainer.serial, ((offer.serial, 1),)))
    yield from client.expect(lambda: len(context[Pets].owned) > owned, "the animal")
    if from_bank:
        context.inventory.balance -= offer.price
    context.record(records.Bought, vendor=trainer.kind, goods={}, gold=offer.price)
    yield from order_to_follow(run)
