"""Using, lifting and dropping things, the server's action delay, and the cursors and menus that follow a use."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from anima_engine.game.model import Label
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import STRENGTH, ItemStack, Mobile, Player, Target

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_OUT_OF_REACH, _NOT_NOW = 1, 5  # reasons for refusing a lift
Aim = Callable[[Player, ItemStack, ItemStack], bool]  # given the tool and the thing
Button = tuple[Label, int, Callable[[], None]]


class Handling:
    def __init__(self, world: "World") -> None:
        self._world, self._goods, self._server = world, world.goods, world.game.server
        self.uses: dict[str, Callable[[Player, ItemStack], None]] = {}  # by item: what a double-click does
        self._aims: dict[str, list[Aim]] = {}  # by tool: what it may do to a thing that it is pointed at

    def on_use(self, name: str, action: Callable[[Player, ItemStack], None]) -> None:
        self.uses.update(dict.fromkeys(self._world.game.members[name], action))

    def on_aim(self, tool: str, action: Aim) -> None:
        for item in self._world.game.members[tool]:
            self._aims.setdefault(item, []).append(action)

    def aimed(self, player: Player, tool: ItemStack, target: Target) -> bool:
        """Whether pointing a tool at a thing did anything, or was answered."""
        pile = self._goods.piles.get(target.serial) if isinstance(target, commands.TargetThing) else None
        if pile and not self._within_reach(player, pile):
            self._world.tell(player, self._server.messages["too_far"])
            return True
        return pile is not None and any(action(player, tool, pile) for action in self._aims.get(tool.kind.id, ()))

    def use(self, player: Player, command: commands.Use) -> None:
        pile = self._goods.piles.get(command.serial)
        if self._too_soon(player) or pile is None:
            return
        if pile is player.pack:
            self._goods.show_contents(player, pile)
        elif player.dead:
            self._world.tell(player, self._server.messages["dead"])
        elif not self._within_reach(player, pile):
            self._world.tell(player, self._server.messages["too_far"])
        elif action := self.uses.get(pile.kind.id):
            action(player, pile)

    def _too_soon(self, player: Player) -> bool:
        if self._world.clock.now_ms >= player.next_action_ms:
            return False
        self._world.tell(player, self._server.messages["too_soon"])
        return True

    def _within_reach(self, player: Player, pile: ItemStack) -> bool:
        if pile.holder is None:
            return self._world.sight.can_reach(player, pile.x, pile.y, self._server.reach)
        if isinstance(pile.holder, ItemStack) and pile.holder.owners is not None:
            return player.serial in pile.holder.owners and self._within_reach(player, pile.holder)
        return self._goods.is_with(player, pile) or (pile.holder is player.bank and player.bank_open)

    def ask_for_target(self, player: Player, prompt: str, then: Callable[[Target], None]) -> None:
        player.cursor = self._world.new_serial(), then
        player.send(events.CursorOpened(player.cursor[0]))
        if prompt:
            self._world.tell(player, prompt)

    def target(self, player: Player, command: Target) -> None:
        if player.cursor and player.cursor[0] == command.cursor:
            then, player.cursor = player.cursor[1], None
            then(command)

    def cancel(self, player: Player, command: commands.CancelCursor) -> None:
        if player.cursor and player.cursor[0] == command.cursor:
            player.cursor = None

    def show_menu(self, player: Player, buttons: Sequence[Button], texts: Sequence[Label]) -> None:
        player.menu = self._world.new_serial(), {number: action for _, number, action in buttons}
        player.send(events.MenuOpened(player.menu[0], tuple(button[:2] for button in buttons), tuple(texts)))

    def press(self, player: Player, command: commands.Press) -> None:
        if player.menu and player.menu[0] == command.menu:
            actions, player.menu = player.menu[1], None
            if command.button in actions:
                actions[command.button]()
            elif command.button:
                self._world.throw_out(player, "a button that is not in the menu was pressed")

    def lift(self, player: Player, command: commands.Lift) -> None:
        pile = self._goods.piles.get(command.serial)
        if self._too_soon(player) or player.in_hand or player.dead:
            player.send(events.LiftRefused(_NOT_NOW))
        elif pile is None or pile.fixed or not self._within_reach(player, pile):
            player.send(events.LiftRefused(_OUT_OF_REACH))
        else:
            player.next_action_ms = self._world.clock.now_ms + self._server.action_delay_ms
            if 0 < command.amount < pile.amount:
                self._goods.split(player, pile, command.amount)
            player.in_hand, player.lifted_from = pile, pile.holder if isinstance(pile.holder, ItemStack) else None
            self._goods.take_out(player, pile)
            self._world.vitals.send_status(player)

    def drop_in(self, player: Player, command: commands.DropIn) -> None:
        pile = player.in_hand
        if pile is None:
            return
        into_bank = command.container == player.bank.serial and player.bank_open
        container = player.bank if into_bank else player.pack
        if into_bank and pile.kind.id == self._world.game.trade.currency:
            player.in_hand = None
            self._world.banking.deposit(player, pile)
        elif command.container == container.serial and self._goods.stow(player, pile, container):
            player.in_hand = None
        self.put_back(player)

    def drop_at(self, player: Player, command: commands.DropAt) -> None:
        sight = self._world.sight
        occupied = any(isinstance(entity, Mobile) for entity in sight.near(command.x, command.y, 0))
        if player.in_hand and not occupied and sight.can_reach(player, command.x, command.y, self._server.reach):
            self._goods.lay_down(player.in_hand, *self._world.footing(command[1:]))
            player.in_hand = None
        self.put_back(player)

    def equip(self, player: Player, command: commands.Equip) -> None:
        pile = player.in_hand
        if pile and not self._has_room_for(player, pile):
            self._world.tell(player, self._server.messages["hands_full"])
        elif pile and pile.kind.layer:
            player.in_hand = None
            self._goods.wear(player, pile)
        self.put_back(player)

    def _has_room_for(self, player: Player, pile: ItemStack) -> bool:
        weapons, worn = self._world.game.weapons, {**player.worn, pile.kind.layer: pile}
        two_handed = events.TWO_HANDS in worn and worn[events.TWO_HANDS].kind.id in weapons
        too_heavy = pile.kind.id in weapons and (weapons[pile.kind.id].strength or 0) > player.stats[STRENGTH]
        return pile.kind.layer not in player.worn and not (two_handed and events.ONE_HAND in worn) and not too_heavy

    def put_back(self, player: Player) -> None:
        """Whatever could not be put down bounces back."""
        pile, player.in_hand = player.in_hand, None
        if player.lifted_from and player.lifted_from.serial not in self._goods.piles:
            player.lifted_from = None
        if pile and not (player.lifted_from and self._goods.stow(player, pile, player.lifted_from)):
            self._goods.hand_over(player, pile)
        self._world.vitals.send_status(player)
