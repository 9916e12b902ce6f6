"""The steps that only a scenario's scripted player has: waiting to be spoken to, trading by hand, and cheating."""

from collections.abc import Callable, Iterable
from typing import Any

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.upkeep import Upkeep
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.items import piles_of
from anima_engine.agent.features.talk import worded
from anima_engine.agent.features.trade_windows.state import TradeWindows, Window
from anima_engine.base.words import in_words
from anima_engine.journal.wording import joined
from anima_engine.protocol import commands, events

_PATIENCE_MS = 60_000
_GLANCE_MS = 1_000  # at a trade window, before agreeing
_LINES_QUOTED = 3
_PLAYERS = Traits(is_for_players=True)


class Puppet:
    """It is no `State`, so that a character, who never has one, pays nothing for it."""

    def __init__(self, context: Context) -> None:
        self._context, context.parts[Puppet] = context, self
        self.unanswered: list[events.Speech] = []  # heard since it last spoke, or last heard what it waited for
        self.is_invited = False
        self.leaves: int | None = None  # in the trade window, as it snatches the rest back
        # Whoever runs it sets this. It takes how long the player is away, and its name from then on.
        self.go_away: Callable[[int, str | None], None] = lambda time_ms, name: None
        context.beliefs.subscribe(events.Speech, self._heard)
        context.beliefs.subscribe(events.Invited, self._invited)

    def _heard(self, speech: events.Speech) -> None:
        if speech.speaker == self._context.me.serial:
            self.unanswered.clear()
        else:
            self.unanswered.append(speech)

    def _invited(self, invited: events.Invited) -> None:
        self.is_invited = True


def _await(run: Run, happened: Callable[[], object], time_ms: int | None, awaited: str, instead: str) -> Coroutine:
    if not (yield from run.client.watch_for(happened, _PATIENCE_MS if time_ms is None else time_ms)):
        raise Failed("timeout", awaited, instead)


def _quoted(lines: Iterable[str], joiner: str) -> str:
    return joined([f'"{line}"' for line in lines], joiner)


@verb("wait to hear [{words:speech}] [from {speaker:thing}] [within {time:duration}]", _PLAYERS)
def wait_to_hear(run: Run, variants: list[list[Any]] | None, speaker: Thing | None, time_ms: int | None) -> Coroutine:
    """Waits until someone says a line that has these words in it, in capitals or not, as in `wait to hear "help" or
    "work" from character`. Only lines count that came after the player last spoke, and after the last line that it
    waited for. It fails with `timeout` after a minute, or the time that you give.
    """
    lines, wanted = run.context[Puppet].unanswered, [worded(run, parts) for parts in variants or [[]]]

    def fits(line: events.Speech) -> bool:
        has_the_words = any(words.casefold() in line.text.casefold() for words in wanted)
        return has_the_words and (speaker is None or line.speaker == speaker.serial)

    if not (yield from run.client.watch_for(lambda: any(map(fits, lines)), time_ms or _PATIENCE_MS)):
        heard = _quoted((line.text for line in lines[-_LINES_QUOTED:]), "and")
        awaited = f"the words {_quoted(wanted, 'or')}" if variants else "an answer"
        raise Failed("timeout", awaited, f"it heard only {heard}" if heard else "nobody said anything")
    del lines[: next(place for place, line in enumerate(lines) if fits(line)) + 1]


@verb("wait to be invited [within {time:duration}]", _PLAYERS)
def wait_to_be_invited(run: Run, time_ms: int | None) -> Coroutine:
    """Waits for an invitation to a party, for a minute or the time that you give. Accept or decline it next."""
    puppet = run.context[Puppet]
    yield from _await(run, lambda: puppet.is_invited, time_ms, "an invitation", "none came")
    puppet.is_invited = False


@verb("offer {count:amount} {goods:item} to {someone:thing}", _PLAYERS)
def offer_by_hand(run: Run, count: int, goods: str, someone: Thing) -> Coroutine:
    """Walks up to someone and puts goods in a trade window, whatever they have asked for. The player has not yet
    agreed: go on with `accept the trade` or `decline the trade`, or walk off.
    """
    if (held := run.context.pack[goods]) < count:
        raise Failed("missing_resource", f"{count} {in_words(goods)}", f"it has {held}")
    yield from run.approach(someone, 1)
    for pile in piles_of(run, goods):
        amount = min(count, pile.amount)
        count -= amount
        yield from _put_in(run, pile, amount, someone)
        if not (count and run.context[TradeWindows].with_(someone.serial)):
            return


def _put_in(run: Run, pile: Thing, amount: int, someone: Thing) -> Coroutine:
    """It counts as offered even if the other side shuts the window at once."""
    windows = run.context[TradeWindows]
    window = windows.with_(someone.serial)
    put_down = commands.DropIn(pile.serial, window.mine if window else someone.serial)

    def on_offer() -> int:
        return sum(windows.goods(window, window.mine).values()) if window else 0

    def has_arrived() -> bool:
        nonlocal window
        window = window or windows.with_(someone.serial)
        return window is not None and (not window.is_open or on_offer() >= wanted)

    wanted = on_offer() + amount
    return run.client.move(pile, amount, put_down, has_arrived)


def _await_the_other_side(run: Run, happened: Callable[[], object]) -> Coroutine:
    return _await(run, happened, None, "the other side to agree", "it never did")


def _tick_until_closed(run: Run, window: Window) -> Coroutine:
    """Any change in the window clears the tick."""
    while window.is_open:
        yield from run.client.sleep_until(run.context.now_ms + _GLANCE_MS)
        window.is_ticked = True
        run.client.outbox.append(commands.AcceptTrade(window.mine))
        yield from _await_the_other_side(run, lambda: not (window.is_open and window.is_ticked))


@verb("accept the trade [within {time:duration}]", _PLAYERS)
def accept_the_trade(run: Run, time_ms: int | None) -> Coroutine:
    """Agrees to whatever is in the trade window. If none is open, it waits for one, for a minute or the time that you
    give. It fails with `refused` if the other side calls the trade off.
    """
    windows, inventory = run.context[TradeWindows], run.context.inventory
    yield from _await(run, lambda: windows.open, time_ms, "a trade window", "none was open")
    window = windows.open[0]
    offered = windows.goods(window, window.mine)
    before = {item: inventory.carried(item) + offered.get(item, 0) for item in run.game.items}
    yield from _tick_until_closed(run, window)
    yield from run.client.settle()
    if {item: inventory.carried(item) for item in run.game.items} == before:
        raise Failed("refused", "the trade to go through", "it was called off")


@verb("pretend to give {count:amount} {goods:item} to {someone:thing} [leaving {rest:amount}]", _PLAYERS)
def pretend_to_give(run: Run, count: int, goods: str, someone: Thing, rest: int | None) -> Coroutine:
    """Cheats. The player offers the goods, snatches them back just as the other side agrees, and then agrees too. With
    `leaving`, so many stay in the window. It fails with `refused` if the other side never agrees.
    """
    puppet = run.context[Puppet]
    puppet.leaves = rest or 0
    try:
        yield from offer_by_hand(run, count, goods, someone)
        if window := run.context[TradeWindows].with_(someone.serial):
            yield from _await_the_other_side(run, lambda: not window.is_open)
        if puppet.leaves is not None:
            raise Failed("refused", "the other side to agree", "it called the trade off")
    finally:
        puppet.leaves = None


@verb("log out for {time:duration} [and come back as {name:text}]", _PLAYERS)
def log_out_for(run: Run, time_ms: int, name: str | None) -> Coroutine:
    """Leaves the world, and comes back to the same spot as the same person. You can give a new name, in quotes."""
    run.context[Puppet].go_away(time_ms, name)
    yield from run.client.expect(lambda: not run.beliefs.in_world)
    yield from run.client.watch_for(lambda: run.beliefs.in_world, time_ms + _PATIENCE_MS)
    yield from run.context[Upkeep].look_around()
