"""Marking runes, and travelling by them."""

from contextlib import suppress

from anima_engine.agent.core.places.choosing_places import NO_WAY
from anima_engine.agent.core.verbs import Coroutine, Ended, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.animals import Pets
from anima_engine.agent.features.items import one_of, piles_of
from anima_engine.agent.features.magic import LOOSE, Magic, Rune, can_cast, cast, equipped_for
from anima_engine.game.model import Runes
from anima_engine.navigation.pathfinding import Goal
from anima_engine.plan.ids import RECALL
from anima_engine.protocol import commands

_WORTH_STEPS = 40  # the time that it takes, and the reagents
_TRIES = 3


def _spell(run: Run, effect: str) -> str:
    return next((each.id for each in run.game.spells.values() if each.effect == effect), "")


def _facts(run: Run) -> Runes:
    if run.game.runes is None:
        raise Failed("no_value", "`runes` in the game facts", "there are none")
    return run.game.runes


def recall_towards(run: Run, goal: Goal) -> Coroutine:
    """If the character can, and it pays. It would leave behind an animal that follows it."""
    context, me = run.context, run.me
    if not context[Magic].runes or RECALL in context.persona.never_travels_by or me.weight > me.max_weight:
        return
    if not (spell := _spell(run, RECALL)) or (context[Pets].in_sight and not context[Pets].are_staying):
        return

    def steps_from(start: tuple[int, int, int]) -> int:
        steps = context.places.router.travel(start, goal)
        return NO_WAY if steps is None else steps

    for _ in range(_TRIES):
        usable = (each for each in context[Magic].runes_carried if each.entry == LOOSE or equipped_for(context, spell))
        rune = min(usable, key=lambda each: steps_from(each.leads_to), default=None)
        if not rune or not can_cast(context, spell):
            return
        if steps_from(rune.leads_to) + _WORTH_STEPS >= steps_from((me.x, me.y, me.z)):
            return
        with suppress(Failed):
            yield from cast(run, spell, rune.thing) if rune.entry == LOOSE else _from_the_book(run, spell, rune)


def _entries(run: Run) -> list[int]:
    menu, label = run.beliefs.menu, _facts(run).label
    return [button for shown, button in menu.buttons if shown == label] if menu else []


def _from_the_book(run: Run, spell: str, rune: Rune) -> Coroutine:
    client, me = run.client, run.me
    (x, y) = (run.me.x, run.me.y)
    yield from client.sleep_until(run.context[Magic].next_spell_ms)
    yield from client.use(rune.thing, lambda: run.beliefs.menu)
    if rune.entry >= len(buttons := _entries(run)):
        del run.context[Magic].runes[rune.thing.serial, rune.entry]
        return
    client.press(buttons[rune.entry])
    magic = run.game.magic
    mishaps = magic.messages.values() if magic else ()
    patience_ms = run.game.spells[spell].takes_ms + run.game.pacing.answer_timeout_ms
    yield from client.watch_for(lambda: (me.x, me.y) != (x, y) or not client.heard.isdisjoint(mishaps), patience_ms)
    run.context[Magic].next_spell_ms = run.context.now_ms + (magic.recovery_ms if magic else 0)
    if (me.x, me.y) != (x, y):  # someone may have changed the book
        run.context[Magic].runes[rune.thing.serial, rune.entry] = me.x, me.y, me.z


@verb("mark a rune", Traits(exerts=True))
def mark(run: Run) -> Coroutine:
    """Marks a blank rune at the spot where the character stands. From then on, `go to` uses Recall to get there
    whenever that is possible and quicker. If the spell fizzles, it counts as a `miss`.
    """
    known = run.context[Magic].runes
    blank = next((each for each in piles_of(run, _facts(run).blank) if (each.serial, LOOSE) not in known), None)
    if blank is None or not (spell := _spell(run, "mark")):
        raise Failed("missing_resource", "a blank rune", "it has none")
    yield from cast(run, spell, blank)
    if (blank.serial, LOOSE) not in known:
        raise Ended("missed")


@verb("add {rune:item|thing} to the runebook")
def add_to_the_book(run: Run, what: str | Thing) -> Coroutine:
    """Puts a marked rune into the character's runebook. `go to` still knows where it leads."""
    client, rune = run.client, one_of(run, what)
    book = one_of(run, _facts(run).book)
    yield from client.use(book, lambda: run.beliefs.menu)
    entry = len(_entries(run))
    client.tidy()
    yield from client.paced(commands.Lift(rune.serial, 1), lambda: not run.beliefs.knows(rune))
    client.act(commands.DropIn(rune.serial, book.serial))
    if (yield from client.watch_for(lambda: run.beliefs.knows(rune), client.pace_ms)):
        raise Failed("refused", "the book to take it", "it came back")
    if to := run.context[Magic].runes.pop((rune.serial, LOOSE), None):
        run.context[Magic].runes[book.serial, entry] = to
