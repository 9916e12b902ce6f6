"""Using, lifting and dropping things, and the server's action delay."""

from collections.abc import Callable

from anima_engine.game.index import Game
from anima_engine.protocol import commands, events
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import STRENGTH, ItemStack, Mobile, Player, Target
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.locations import Locations
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals

_OUT_OF_REACH, _NOT_NOW = 1, 5  # reasons for refusing a lift
ItemAction = Callable[[Player, ItemStack], None]
Aim = Callable[[Player, ItemStack, ItemStack], bool]  # given the tool and the thing


class ItemHandling:
    def __init__(
        self,
        game: Game,
        clock: Clock,
        locations: Locations,
        prompts: Prompts,
        visibility: Visibility,
        items: Items,
        vitals: Vitals,
    ) -> None:
        self._game, self._clock, self._locations, self._prompts = game, clock, locations, prompts
        self._visibility, self._items, self._vitals = visibility, items, vitals
        self._server = game.server
        self.uses: dict[str, ItemAction] = {}  # by item: what a double-click does
        self._aims: dict[str, list[Aim]] = {}  # by tool: what it may do to a thing that it is pointed at
        self._bank_drops: dict[str, ItemAction] = {}  # by item: what takes it, in place of the bank box

    def on_use(self, name: str, action: ItemAction) -> None:
        self.uses.update(dict.fromkeys(self._game.members[name], action))

    def on_aim(self, tool: str, action: Aim) -> None:
        for item in self._game.members[tool]:
            self._aims.setdefault(item, []).append(action)

    def on_bank_drop(self, item: str, action: ItemAction) -> None:
        self._bank_drops[item] = action

    def aimed(self, player: Player, tool: ItemStack, target: Target) -> bool:
        """Whether pointing a tool at a thing did anything, or was answered."""
        pile = self._items.piles.get(target.serial) if isinstance(target, commands.TargetThing) else None
        if pile and not self._within_reach(player, pile):
            self._prompts.tell(player, self._server.messages["too_far"])
            return True
        if pile and any(action(player, tool, pile) for action in self._aims.get(tool.kind.id, ())):
            return True
        if isinstance(target, commands.TargetThing) and (pile is None or pile.fixed):
            self._prompts.has_no_model.emit(player, f"using a `{tool.kind.id}` on that")
        return False

    def use(self, player: Player, command: commands.Use) -> None:
        pile = self._items.piles.get(command.serial)
        if self._too_soon(player) or pile is None:
            return
        if pile is player.pack:
            self._items.show_contents(player, pile)
        elif player.dead:
            self._prompts.tell(player, self._server.messages["dead"])
        elif not self._within_reach(player, pile):
            self._prompts.tell(player, self._server.messages["too_far"])
        elif action := self.uses.get(pile.kind.id):
            action(player, pile)
        else:
            self._prompts.has_no_model.emit(player, f"using a `{pile.kind.id}`")

    def _too_soon(self, player: Player) -> bool:
        if self._clock.now_ms >= player.next_action_ms:
            return False
        self._prompts.tell(player, self._server.messages["too_soon"])
        return True

    def _within_reach(self, player: Player, pile: ItemStack) -> bool:
        if pile.holder is None:
            return self._visibility.can_reach(player, pile.x, pile.y, self._server.reach)
        if isinstance(pile.holder, ItemStack) and pile.holder.owners is not None:
            return player.serial in pile.holder.owners and self._within_reach(player, pile.holder)
        return self._items.is_with(player, pile) or (pile.holder is player.bank and player.bank_open)

    def lift(self, player: Player, command: commands.Lift) -> None:
        pile = self._items.piles.get(command.serial)
        if self._too_soon(player) or player.in_hand or player.dead:
            player.send(events.LiftRefused(_NOT_NOW))
        elif pile is None or pile.fixed or not self._within_reach(player, pile):
            player.send(events.LiftRefused(_OUT_OF_REACH))
        else:
            player.next_action_ms = self._clock.now_ms + self._server.action_delay_ms
            if 0 < command.amount < pile.amount:
                self._items.split(player, pile, command.amount)
            player.in_hand, player.lifted_from = pile, pile.holder if isinstance(pile.holder, ItemStack) else None
            self._items.take_out(player, pile)
            self._vitals.send_status(player)

    def drop_in(self, player: Player, command: commands.DropIn) -> None:
        pile = player.in_hand
        if pile is None:
            return
        into_bank = command.container == player.bank.serial and player.bank_open
        container = player.bank if into_bank else player.pack
        if into_bank and (take := self._bank_drops.get(pile.kind.id)):
            player.in_hand = None
            take(player, pile)
        elif command.container == container.serial and self._items.stow(player, pile, container):
            player.in_hand = None
        elif command.container not in (player.pack.serial, player.bank.serial):
            self._prompts.has_no_model.emit(player, "putting goods anywhere but in the backpack or the bank")
        self.put_back(player)

    def drop_at(self, player: Player, command: commands.DropAt) -> None:
        visibility = self._visibility
        occupied = any(isinstance(entity, Mobile) for entity in visibility.near(command.x, command.y, 0))
        if player.in_hand and not occupied and visibility.can_reach(player, command.x, command.y, self._server.reach):
            self._items.lay_down(player.in_hand, *self._locations.footing(command[1:]))
            player.in_hand = None
        self.put_back(player)

    def equip(self, player: Player, command: commands.Equip) -> None:
        pile = player.in_hand
        if pile and not self._has_room_for(player, pile):
            self._prompts.tell(player, self._server.messages["hands_full"])
        elif pile and pile.kind.layer:
            player.in_hand = None
            self._items.wear(player, pile)
        self.put_back(player)

    def _has_room_for(self, player: Player, pile: ItemStack) -> bool:
        weapons, worn = self._game.weapons, {**player.worn, pile.kind.layer: pile}
        two_handed = events.TWO_HANDS in worn and worn[events.TWO_HANDS].kind.id in weapons
        too_heavy = pile.kind.id in weapons and (weapons[pile.kind.id].strength or 0) > player.stats[STRENGTH]
        return pile.kind.layer not in player.worn and not (two_handed and events.ONE_HAND in worn) and not too_heavy

    def put_back(self, player: Player) -> None:
        """Whatever could not be put down bounces back."""
        pile, player.in_hand = player.in_hand, None
        if player.lifted_from and player.lifted_from.serial not in self._items.piles:
            player.lifted_from = None
        if pile and not (player.lifted_from and self._items.stow(player, pile, player.lifted_from)):
            self._items.hand_over(player, pile)
        self._vitals.send_status(player)
