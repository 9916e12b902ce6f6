"""The other ways into an interaction: a context menu's entry, a menu's button, and a thing dropped on a vendor."""

from collections.abc import Iterator
from functools import partial

from anima_engine.game.interactions import Interaction
from anima_engine.protocol import commands
from anima_simulator.world.core.entities import ItemStack, Mobile, Player, Shopkeeper
from anima_simulator.world.core.prompts import Button
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.interactions.attempt import Attempt
from anima_simulator.world.systems.interactions.pipeline import Pipeline
from anima_simulator.world.systems.interactions.triggers import Triggers
from anima_simulator.world.systems.item_handling import ItemHandling

_FIRST_ENTRY = 100  # clear of a vendor's and a pet's own
_BOX = 0


class Gestures(System):
    def __init__(self, core: Core, item_handling: ItemHandling, pipeline: Pipeline, triggers: Triggers) -> None:
        super().__init__(core)
        self._pipeline, self._triggers = pipeline, triggers
        game, every = core.game, core.game.interactions.values()
        self._entries = dict(enumerate((each for each in every if each.entry), _FIRST_ENTRY))
        self._dropped = [each for each in every if each.dropped]
        self._buttons: dict[str, list[Interaction]] = {}  # by item
        for each in every:
            for item in game.members.get(each.use, ()) if each.button else ():
                self._buttons.setdefault(item, []).append(each)
        craft_tools = {item for craft in game.crafts.values() for item in game.members[craft.tool]}
        for item in self._buttons.keys() - craft_tools:
            item_handling.on_use(item, self._show_menu)
        pipeline.menus.more_buttons = self._buttons_of
        pipeline.repeated.connect(self._again)

    def entries(self, player: Player, serial: int) -> Iterator[tuple[int, int]]:
        owner = self._items.find(player, serial)
        if self._game.trade.no_menus or player.dead:
            return
        for number, each in self._entries.items():
            if isinstance(owner, ItemStack):
                is_its = each.use in self._game.names_of[owner.kind.id] and self._triggers.applies(each, owner)
                is_offered = is_its and (owner.holder is None or self._items.is_with(player, owner))
            else:
                is_offered = isinstance(owner, Shopkeeper) and owner.kind.id == each.use
            if is_offered and (not each.carrying or self._items.count(player, each.carrying)):
                yield int(each.entry), number

    def pick(self, player: Player, command: commands.PickContextMenu) -> None:
        if any(number == command.entry for _, number in self.entries(player, command.serial)):
            interaction, owner = self._entries[command.entry], self._items.find(player, command.serial)
            if isinstance(owner, ItemStack):
                self._triggers.start([interaction], player, owner)
            else:
                self._pipeline.begin(Attempt(interaction, player, target=owner))

    def _buttons_of(self, player: Player, tool: ItemStack, numbers: Iterator[int]) -> list[Button]:
        return [
            (each.button, next(numbers), partial(self._press, each, player, tool))
            for each in self._buttons.get(tool.kind.id, ())
        ]

    def _show_menu(self, player: Player, tool: ItemStack) -> None:
        ways = self._buttons[tool.kind.id]
        texts = [text for each in ways for text in self._pipeline.shown(each, self._properties.of(tool))]
        boxes = ((_BOX, ""),) if any(each.typed_into == "box" for each in ways) else ()
        buttons = self._buttons_of(player, tool, iter(range(1, len(ways) + 1)))
        self._prompts.show_menu(player, buttons, texts, boxes=boxes)

    def _press(self, interaction: Interaction, player: Player, tool: ItemStack) -> None:
        if interaction.repeats and interaction.button:
            self._show_menu(player, tool)
        self._triggers.start([interaction], player, tool)

    def _again(self, attempt: Attempt) -> None:
        if attempt.interaction.on and attempt.tool and attempt.tool.amount:
            self._press(attempt.interaction, attempt.player, attempt.tool)

    def take(self, player: Player, pile: ItemStack, taker: Mobile) -> bool | None:
        """Whether a vendor keeps what is dropped on it. None if no interaction says."""
        kind = taker.kind.id if isinstance(taker, Shopkeeper) else ""
        for each in self._dropped:
            if each.on == kind and each.use in self._game.names_of[pile.kind.id]:
                attempt = Attempt(each, player, pile, taker)
                if refusal := self._pipeline.refusal(attempt):
                    self._pipeline.say(attempt, refusal)
                    return False
                self._pipeline.begin(attempt)
                self._items.destroy(player, pile, pile.amount, "used")
                return True
        return None
