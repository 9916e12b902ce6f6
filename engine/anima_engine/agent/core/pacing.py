"""Acts as a careful player would: paced, waiting for each answer, and checking the effect."""

from collections import deque
from collections.abc import Callable, Container, Generator
from typing import Any, TypeVar

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.base.ticks import NEVER
from anima_engine.journal import records
from anima_engine.protocol import commands, events

E = TypeVar("E")
_TRIES = 4
_CURSOR_GRACE_MS = 500
_SLOWER_MS, _SLOWEST_MS = 100, 2_000
_MESSAGES_KEPT = 4
_REACH_MEMORY_MS = 3_600_000


class PacedClient(State):
    outbox: list[commands.Command] = for_the_run([])
    # Since the last action: the messages heard, and the latest event of each kind.
    heard: set[str] = for_the_run(set())
    answers: dict[type, Any] = for_the_run({})
    _messages: deque[int | str] = for_the_run(deque(maxlen=_MESSAGES_KEPT))  # as they came, known or not
    _slowed_ms: int = for_the_run(0)  # beyond the game facts' pace, since the server asked
    # Whoever delivers events may save them up until then, but for those that a dozing character wakes for.
    asleep_until_ms: int = for_the_run(0)
    _wakes_for: Callable[[events.Event], bool] | None = for_the_run(None)
    _next_action_ms: int = for_the_run(0)
    _aimed: tuple[str, int] | None = for_the_run(None)  # by the last action: at what kind of thing, and how far off
    _shorter_reach: dict[str, tuple[int, int]] = for_the_run({})
    is_aside: bool = for_the_run(False)  # it is only talking, while the work waits for an answer that must not be lost

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.on_dismissed: Callable[[events.MenuOpened], None] = lambda menu: None
        self._fellows: Container[int] = context.registry.names_by_serial if context.registry else ()
        self._sights = {kind for kind, nature in events.NATURES.items() if nature.is_a_sight}
        for kind, nature in events.NATURES.items():
            if nature.answers_a_command:
                context.beliefs.subscribe(kind, self._note)

    def read_plan(self) -> None:
        self._game, self._beliefs = self.context.game, self.context.beliefs
        self._too_soon, self._too_far = (self._game.server.messages[each] for each in ("too_soon", "too_far"))
        self.pace_ms: int = self._game.pacing.between_actions_ms + self._slowed_ms

    def _note(self, event: object) -> None:
        self.answers[type(event)] = event

    def _hear(self, said: int | str) -> None:
        messages = self._game.messages_in(said)
        self.heard.update(messages)
        if self._aimed and self._too_far in messages:
            kind, gap = self._aimed
            self._shorter_reach[kind] = max(gap - 1, 1), self.context.now_ms + _REACH_MEMORY_MS

    def reach(self, kind: str, believed: int) -> int:
        """Shorter than believed, if the server has lately called such a thing too far away."""
        tiles, until_ms = self._shorter_reach.get(kind, (believed, 0))
        return min(tiles, believed) if until_ms > self.context.now_ms else believed

    def _told(self, said: int | str) -> None:
        self._messages.append(said)
        self._hear(said)

    @on(events.Message)
    def _listen(self, message: events.Message) -> None:
        self._told(message.number)

    @on(events.Speech)
    def _overhear(self, speech: events.Speech) -> None:
        # A player who says the words of a message has not made it true.
        speaker = self._beliefs.mobiles.get(speech.speaker)
        if speech.speaker == events.SYSTEM or (speaker and speaker.kind in self._game.vendors):
            self._told(speech.text)
            self._note(events.Message(0))

    @on(events.MenuOpened)
    def _read_menu(self, menu: events.MenuOpened) -> None:
        for text in menu.texts:
            self._hear(text)

    def act(self, command: commands.Command) -> None:
        """Sends a command whose answer is of interest."""
        if not self.is_aside:
            self.forget_messages()
            self.answers.clear()
            self._aimed = None
        self.outbox.append(command)

    def forget_messages(self) -> None:
        if not self.is_aside:
            self.heard.clear()
            self._messages.clear()

    @property
    def messages(self) -> list[int | str]:
        """The latest since the last action, as they came."""
        return list(self._messages)

    def unknown_message(self) -> int | str | None:
        """The last since the last action, if the game facts have no name for it."""
        last = self._messages[-1] if self._messages else None
        return None if last is None or self._game.messages_in(last) else last

    def what_came(self) -> list[str]:
        """Since the last action, in words."""
        came = []
        for said in dict.fromkeys(self._messages):
            unknown = f"the unknown message {said}" if isinstance(said, int) else f'the words "{said[:80]}"'
            came.append(next((f"the message `{id}`" for id in self._game.messages_in(said)), unknown))
        return came + sorted(filter(None, (events.NATURES[kind].in_words for kind in self.answers)))

    def sleep_until(self, time_ms: int) -> Coroutine:
        """A short pause that no event can end."""
        while self.context.now_ms < time_ms:
            self.asleep_until_ms = time_ms
            yield time_ms

    def doze(self, time_ms: int, wakes_for: Callable[[events.Event], bool], woken: Callable[[], object]) -> Coroutine:
        """A pause that only certain events can end."""
        self.asleep_until_ms, self._wakes_for = time_ms, wakes_for
        try:
            while self.context.now_ms < time_ms and not woken():
                yield time_ms
        finally:
            self.asleep_until_ms, self._wakes_for = 0, None

    def wake_ms_for(self, event: Any, arrival_ms: int) -> int:
        """When to wake the character for an event. What fellow members do is most of what a crowd is told, and can
        wait for the next thing that wakes it."""
        if type(event) in self._sights and event.serial in self._fellows:
            return NEVER
        if arrival_ms >= self.asleep_until_ms or (self._wakes_for and self._wakes_for(event)):
            return arrival_ms
        return self.asleep_until_ms

    def settle(self) -> Coroutine:
        """A message comes before its effects, and may not come in the same read."""
        return self.sleep_until(self.context.now_ms + self._game.pacing.settle_ms)

    def watch_for(self, happened: Callable[[], object], timeout_ms: int | None = None) -> Generator[int, None, bool]:
        context = self.context
        deadline_ms = context.now_ms + (self._game.pacing.answer_timeout_ms if timeout_ms is None else timeout_ms)
        while not happened():
            if context.now_ms >= deadline_ms:
                return False
            yield deadline_ms
        return True

    def expect(self, happened: Callable[[], object], awaited: str = "an answer") -> Coroutine:
        if not (yield from self.watch_for(happened)):
            raise Failed("timeout", awaited)

    def answer(self, kind: type[E]) -> Generator[int, None, E]:
        yield from self.expect(lambda: kind in self.answers, events.NATURES[kind].in_words or "an answer")
        answer: E = self.answers[kind]
        return answer

    def paced(self, command: commands.Command, answered: Callable[[], object]) -> Coroutine:
        """Sends a command that the server's action delay applies to. Told to wait, it slows down and tries again."""
        for _ in range(_TRIES):
            if self.context.now_ms < self._next_action_ms:
                yield from self.sleep_until(self._next_action_ms)
            self.act(command)
            sent_ms = self.context.now_ms
            self._next_action_ms = sent_ms + self.pace_ms
            yield from self.expect(lambda: answered() or self._too_soon in self.heard)
            if events.LiftRefused in self.answers:
                yield from self.settle()
            if self._too_soon not in self.heard:
                return
            self.pace_ms = min(self.pace_ms + _SLOWER_MS, max(self.pace_ms, _SLOWEST_MS))
            self._slowed_ms = self.pace_ms - self._game.pacing.between_actions_ms
            self._next_action_ms = sent_ms + self.pace_ms
            self.context.record(records.Slowed, pace_ms=self.pace_ms)
        raise Failed("too_soon", "the server to allow it")

    def use(self, thing: Thing, answered: Callable[[], object] | None = None) -> Coroutine:
        self.tidy()
        return self.paced(commands.Use(thing.serial), answered or (lambda: self.answers))

    def use_on(self, thing: Thing, target: Thing) -> Coroutine:
        beliefs = self._beliefs
        yield from self.use(thing, lambda: beliefs.cursor is not None or self.heard)
        yield from self.aim(target)

    def aim(self, target: Thing) -> Generator[int, None, bool]:
        """A prompt can come just ahead of its cursor. A refusal comes alone, for `wait ... for` to read."""
        beliefs = self._beliefs
        if not (yield from self.watch_for(lambda: beliefs.cursor is not None, _CURSOR_GRACE_MS)):
            return False
        cursor, beliefs.cursor = beliefs.cursor or 0, None
        if target.serial:
            self.act(commands.TargetThing(cursor, target.serial))
        else:
            above = self.context.atlas.ground.terrain.shape(target.graphic).aimed_above if target.graphic else 0
            self.act(commands.TargetTile(cursor, target.x, target.y, target.z + above, target.graphic))
        if not target.holder and target.serial not in beliefs.mobiles:
            self._aimed = target.kind, self.context.me.distance(target.x, target.y)
        return True

    def lift(self, thing: Thing, amount: int) -> Coroutine:
        beliefs, serial = self._beliefs, thing.serial
        try:
            yield from self.paced(
                commands.Lift(serial, amount), lambda: not beliefs.knows(thing) or events.LiftRefused in self.answers
            )
        except Failed as failure:
            if failure.reason == "timeout":  # it may be in hand all the same, and then no other lift would work
                self.outbox.append(commands.DropIn(serial, beliefs.inventory.pack_serial))
            raise
        if events.LiftRefused in self.answers:
            raise Failed("refused")

    def move(self, thing: Thing, amount: int, put_down: commands.Command, arrived: Callable[[], object]) -> Coroutine:
        beliefs, serial = self._beliefs, thing.serial
        yield from self.lift(thing, amount)
        self.act(put_down)
        yield from self.expect(lambda: arrived() or serial in beliefs.inventory.items, "the item to arrive")
        yield from self.settle()
        if not arrived():
            raise Failed("refused", "the item to arrive", "it came back")

    def press(self, button: int, *ticked: int) -> None:
        if menu := self._beliefs.menu:
            self._beliefs.menu = None
            pressed, boxes = commands.Press(menu.serial, button, ticked), tuple(self._beliefs.boxes(menu).items())
            self.act(commands.Submit(*pressed, boxes) if boxes else pressed)

    def tick(self, label: int | str, skip: int = 0) -> bool:
        """Ticks an option of the menu and presses its first button. `skip` passes over some with the same label."""
        menu = self._beliefs.menu
        options = [number for shown, number in menu.options if str(shown).lower() == str(label).lower()] if menu else []
        labelled = [number for _, number in menu.buttons if number] if menu else []
        button = min(labelled or filter(None, self._beliefs.bare_buttons(menu) if menu else ()), default=0)
        if options and button:
            self.press(button, options[min(skip, len(options) - 1)])
        return bool(options and button)

    def tidy(self) -> None:
        """Closes a cursor, a menu or a prompt that was left open."""
        beliefs = self._beliefs
        if self.is_aside:
            return
        if beliefs.cursor is not None:
            self.outbox.append(commands.CancelCursor(beliefs.cursor))
        if beliefs.menu is not None:
            self.on_dismissed(beliefs.menu)
            self.outbox.append(commands.Press(beliefs.menu.serial, 0))
        if beliefs.prompt is not None:
            self.outbox.append(commands.Type(*beliefs.prompt, None))
            beliefs.prompt = None
        beliefs.cursor = beliefs.menu = None
