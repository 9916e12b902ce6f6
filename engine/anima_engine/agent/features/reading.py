"""Reading an item's properties, a menu's text, and the pin in a map."""

from collections.abc import Iterable

from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Thing, verb
from anima_engine.agent.features.items import one_of
from anima_engine.base.patterns import bare, blanks_in, fits
from anima_engine.game.captions import as_numbered, in_words
from anima_engine.game.index import Game
from anima_engine.game.interactions import PIN
from anima_engine.game.work import Label
from anima_engine.protocol import commands, events

_MOST_LINES = 200
_LONGEST_LINE, _LONGEST_QUOTE = 400, 300
_LAST_LABEL_MS = 300
Line = tuple[Label, tuple[str, ...]]  # with the values that go into it


class Reading(State):
    """Without tooltips, a click on a thing is answered with labels over it, one at a time."""

    serial: int = for_the_run(0)  # of what it is looking at
    lines: list[Line] = for_the_run([])

    @on(events.Tooltip, events.Named, events.Message)
    def _shown(self, shown: events.Tooltip | events.Named | events.Message) -> None:
        if not self.serial or len(self.lines) >= _MOST_LINES:
            return
        if isinstance(shown, events.Message):
            self.lines += [(shown.number, shown.values)] if shown.speaker == self.serial else []
        elif shown.serial == self.serial:
            self.lines += shown.lines if isinstance(shown, events.Tooltip) else [(shown.name, ())]


def _value(game: Game, kind: str, words: str) -> str | float | None:
    if kind == "number":
        return float(words.replace(",", "")) if "." in words else int(words.replace(",", ""))
    if kind == "text":
        return words.strip()
    name = bare(words).removeprefix("a ").removeprefix("an ").replace(" ", "_")
    if kind == "item":
        return name if name in game.members else None
    makers = [each.id for each in game.recipes.values() if each.makes == name and not each.absent]
    return name if name in makers else next(iter(makers), None)


def _pick_out(run: Run, pattern: str, lines: Iterable[Line]) -> None:
    game, shown = run.game, list(lines)[:_MOST_LINES]
    worded = [in_words(game, *each)[:_LONGEST_LINE] for each in shown]
    numbered = [as_numbered(*each)[:_LONGEST_LINE] for each in shown]
    blanks = blanks_in(pattern)
    for found in (each for text in (worded, numbered) for each in fits(pattern, "\n".join(text))):
        values = {name: _value(game, kind, words) for (name, kind), words in zip(blanks, found, strict=True)}
        if None not in values.values():
            run.variables.update(values)
            return
    raise Failed("not_found", f'the words "{pattern}"', f'it says "{"; ".join(worded)[:_LONGEST_QUOTE]}"')


@verb("read {what:item|thing} for {words:pattern}")
def read(run: Run, what: str | Thing, pattern: str) -> Coroutine:
    """Looks for words among the properties of an item or a person, as in `read job for "durability {now} / {most}"`.
    Later steps can use what stood in each blank. It fails with `not_found` if the words are not there.
    """
    thing, reading = one_of(run, what), run.context[Reading]
    if not thing.serial or not run.beliefs.knows(thing):
        raise Failed("gone")
    reading.serial, reading.lines = thing.serial, []
    try:
        run.client.outbox.append(commands.AskName(thing.serial))
        yield from run.client.expect(lambda: reading.lines, "its properties")
        yield from run.client.sleep_until(run.context.now_ms + _LAST_LABEL_MS)
    finally:
        reading.serial = 0
    _pick_out(run, pattern, reading.lines)


@verb("read the menu for {words:pattern}", continues=True)
def read_the_menu(run: Run, pattern: str) -> Coroutine:
    """Waits for a menu, and looks for words in it as `read` does. The menu stays open."""
    yield from run.client.expect(lambda: run.beliefs.menu, "a menu")
    if menu := run.beliefs.menu:
        labels = *menu.texts, *(label for label, _ in (*menu.buttons, *menu.options))
        _pick_out(run, pattern, ((each, ()) for each in labels))


@verb("read the pin of {map:item|thing} as {name:new thing}")
def read_the_pin(run: Run, map: str | Thing, name: str) -> Coroutine:
    """Opens a map, and gives a name to the spot that its last pin marks. Later steps can `go to` it or `target` it. It
    fails with `not_found` if no pin is shown, and with `outside_radius` if the spot is too far or on another facet.
    """
    client, thing = run.client, one_of(run, map)
    yield from run.approach(thing, run.game.server.reach)
    yield from client.use(thing, lambda: True)
    if not (yield from client.watch_for(lambda: events.Pin in client.answers)):
        raise Failed("not_found", "a pin in the map")
    yield from client.settle()
    pin, here = client.answers[events.Pin], run.beliefs.facet
    if pin.facet not in (None, run.game.server.facet if here is None else here):
        raise Failed("outside_radius", "a pin that it can walk to", "the map is of another facet")
    if not run.context.places.in_radius(pin.x, pin.y):
        raise Failed("outside_radius", "a pin that it can walk to", "the spot is beyond its `radius`")
    x, y, z = run.context.atlas.ground.footing(pin.x, pin.y)
    run.variables[name] = Thing(0, PIN, 0, x, y, z, key=(PIN, x, y))
