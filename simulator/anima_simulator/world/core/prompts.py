"""What the server says to a player and asks of it: messages, target cursors, menus and typed lines."""

from collections.abc import Callable, Sequence

from anima_engine.game.index import Game
from anima_engine.game.work import Label
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import Player, Target
from anima_simulator.world.core.serials import Serials
from anima_simulator.world.core.signals import Signal

Button = tuple[Label, int, Callable[[], None]]


class Prompts:
    def __init__(self, game: Game, serials: Serials) -> None:
        self._game, self._serials = game, serials
        self.broke_protocol: Signal[[Player, str]] = Signal()  # with the reason
        self.has_no_model: Signal[[Player, str]] = Signal()  # of what the player has tried

    def tell(self, player: Player, message: str, *values: str, speaker: int = events.SYSTEM) -> None:
        said = self.wording(message)
        event = events.Message(said, speaker, values) if isinstance(said, int) else events.Speech(speaker, "", said)
        player.send(event)

    def wording(self, message: str) -> int | str:
        """A message's number, or its text if it has none."""
        entry = self._game.messages[message]
        return entry.numbers[0] if entry.numbers else next(iter(entry.texts), message)

    def ask_for_target(self, player: Player, prompt: str, then: Callable[[Target], None]) -> None:
        player.cursor = self._serials.new(), then
        player.send(events.CursorOpened(player.cursor[0]))
        if prompt:
            self.tell(player, prompt)

    def ask_for_thing(self, player: Player, prompt: str, then: Callable[[int], None]) -> None:
        """`then` is given its serial. A click on the ground comes to nothing."""
        self.ask_for_target(player, prompt, lambda it: None if isinstance(it, commands.TargetTile) else then(it.serial))

    def target(self, player: Player, command: Target) -> None:
        if player.cursor and player.cursor[0] == command.cursor:
            then, player.cursor = player.cursor[1], None
            then(command)

    def cancel_cursor(self, player: Player, command: commands.CancelCursor) -> None:
        if player.cursor and player.cursor[0] == command.cursor:
            player.cursor = None

    def show_menu(
        self,
        player: Player,
        buttons: Sequence[Button],
        texts: Sequence[Label],
        pictures: tuple[int, ...] = (),
        boxes: tuple[tuple[int, str], ...] = (),
    ) -> None:
        player.menu = self._serials.new(), {(number,): action for _, number, action in buttons}
        if boxes:
            player.send(events.MenuExtras(player.menu[0], boxes))
        labelled = tuple(button[:2] for button in buttons)
        player.send(events.MenuOpened(player.menu[0], labelled, tuple(texts), (), pictures))

    def show_options(self, player: Player, options: Sequence[tuple[Label, Callable[[], None]]], confirm: Label) -> None:
        """One is ticked, and then the only button is pressed."""
        player.menu = self._serials.new(), {(1, number): action for number, (_, action) in enumerate(options)}
        player.menu[1][1,] = lambda: None
        labelled = tuple((label, number) for number, (label, _) in enumerate(options))
        player.send(events.MenuOpened(player.menu[0], ((confirm, 1),), (), labelled))

    def ask_for_text(self, player: Player, prompt: str, then: Callable[[], None]) -> None:
        """`then` finds the answer in `player.typed`."""
        player.prompt = self._serials.new(), then
        if prompt:
            self.tell(player, prompt)
        player.send(events.Prompted(player.serial, player.prompt[0]))

    def type(self, player: Player, command: commands.Type) -> None:
        if player.prompt and player.prompt[0] == command.prompt:
            then, player.prompt = player.prompt[1], None
            if command.text is not None:
                player.typed = command.text
                then()

    def press(self, player: Player, command: commands.Press | commands.Submit) -> None:
        if player.menu and player.menu[0] == command.menu:
            player.typed = command.boxes[0][1] if isinstance(command, commands.Submit) and command.boxes else ""
            actions, player.menu = player.menu[1], None
            if action := actions.get((command.button, *command.ticked)):
                action()
            elif command.button:
                self.broke_protocol.emit(player, "a button that is not in the menu was pressed")
