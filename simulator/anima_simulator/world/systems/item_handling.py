"""Using, lifting and dropping things, and the server's action delay."""

from collections.abc import Callable

from anima_engine.game.effects import LOCKED, TRAPPED
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import HITS, STRENGTH, Entity, ItemStack, Mobile, Player, Target
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core, System

_OUT_OF_REACH, _NOT_NOW = 1, 5  # reasons for refusing a lift
ItemAction = Callable[[Player, ItemStack], None]
Aim = Callable[[Player, ItemStack, ItemStack], bool]  # given the tool and the thing


class ItemHandling(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._server = core.game.server
        self.uses: dict[str, ItemAction] = {}  # by item: what a double-click does
        self._aims: dict[str, list[Aim]] = {}  # by tool: what it may do to a thing that it is pointed at
        self.bank_drops: dict[str, ItemAction] = {}  # by item: what takes it, in place of the bank box
        self._drops: dict[str, Aim] = {}  # by item: what it does with a thing that is dropped on it
        self.hand_to: Callable[[Player, ItemStack, Mobile], bool] = lambda player, pile, other: False
        self.hand_in: Callable[[Player, ItemStack, Mobile], bool | None] = lambda player, pile, other: None
        self.offer_to: Callable[[Player, ItemStack, Player], bool] = lambda player, pile, other: False
        self.used_a_being: Signal[[Player, int]] = Signal()

    def on_use(self, name: str, action: ItemAction) -> None:
        self.uses.update(dict.fromkeys(self._game.members[name], action))

    def on_aim(self, tool: str, action: Aim) -> None:
        for item in self._game.members[tool]:
            self._aims.setdefault(item, []).append(action)

    def on_drop(self, name: str, action: Aim) -> None:
        self._drops.update(dict.fromkeys(self._game.members[name], action))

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
        if self._too_soon(player):
            return
        if pile is None:
            self.used_a_being.emit(player, command.serial)
        elif pile is player.pack:
            self._items.show_contents(player, pile)
        elif player.dead:
            self._prompts.tell(player, self._server.messages["dead"])
        elif not self._within_reach(player, pile):
            self._prompts.tell(player, self._server.messages["too_far"])
        elif action := self.uses.get(pile.kind.id):
            action(player, pile)
        elif _is_container(pile):
            self._open(player, pile)
        else:
            self._prompts.has_no_model.emit(player, f"using a `{pile.kind.id}`")

    def _open(self, player: Player, container: ItemStack) -> None:
        if not self._is_shut(container):
            self._items.show_contents(player, container)
            return
        is_locked = self._properties.number(container, LOCKED)
        if message := self._server.messages.get(LOCKED if is_locked else TRAPPED):
            self._prompts.tell(player, message)
        if container.kind.trap and not is_locked:
            self._vitals.change(player, HITS, -player.rng.between(*container.kind.trap))

    def _is_shut(self, container: ItemStack) -> bool:
        has_any = container.properties or container.kind.properties
        return bool(has_any) and any(self._properties.number(container, each) for each in (LOCKED, TRAPPED))

    def look_at(self, player: Player, command: commands.AskName) -> None:
        pile = self._items.piles.get(command.serial)
        if pile and (pile.serial in player.in_view or self._within_reach(player, pile)):
            self._properties.tell(player, pile)

    def _too_soon(self, player: Player) -> bool:
        if self._clock.now_ms >= player.next_action_ms:
            return False
        self._prompts.tell(player, self._server.messages["too_soon"])
        return True

    def _within_reach(self, player: Player, pile: ItemStack) -> bool:
        outermost = pile.outermost()
        if outermost is not pile and outermost.owners is not None and player.serial not in outermost.owners:
            return False
        if outermost is not pile and self._is_shut(outermost):
            return False
        if outermost.holder is player:
            return outermost is not player.bank or player.bank_open
        spot = outermost.holder or outermost
        is_open_to = outermost.holder is None or outermost.holder in player.pets
        return is_open_to and self._visibility.can_reach(player, spot.x, spot.y, self._server.reach)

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
        if (pile := player.in_hand) is None:
            return
        if (onto := self._items.find(player, command.container)) and self._takes(player, pile, onto):
            player.in_hand = None
        self.put_back(player)

    def _takes(self, player: Player, pile: ItemStack, onto: Entity) -> bool:
        if isinstance(onto, Player) and onto is not player:
            return player.distance(onto.x, onto.y) <= self._server.reach and self.offer_to(player, pile, onto)
        if isinstance(onto, Mobile):
            if player.distance(onto.x, onto.y) > self._server.reach:
                return False
            is_kept = self.hand_in(player, pile, onto)
            return self.hand_to(player, pile, onto) if is_kept is None else is_kept
        if not isinstance(onto, ItemStack) or onto.outermost() is pile or not self._within_reach(player, onto):
            return False
        if onto is player.bank and (take := self.bank_drops.get(pile.kind.id)):
            take(player, pile)
            return True
        if action := self._drops.get(onto.kind.id):
            return action(player, pile, onto)
        if not _is_container(onto):
            self._prompts.has_no_model.emit(player, f"putting goods in a `{onto.kind.id}`, which lacks `holds_things`")
        return _is_container(onto) and not self._is_shut(onto) and self._items.stow(player, pile, onto)

    def drop_at(self, player: Player, command: commands.DropAt) -> None:
        visibility = self._visibility
        occupied = any(isinstance(entity, Mobile) for entity in visibility.near(command.x, command.y, 0))
        if player.in_hand and not occupied and visibility.can_reach(player, command.x, command.y, self._server.reach):
            self._items.lay_down(player.in_hand, *self._ground.footing(*command[1:]))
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


def _is_container(pile: ItemStack) -> bool:
    return bool(pile.kind.holds_things) or pile.layer in (events.PACK_LAYER, events.BANK_LAYER, events.TRADE_LAYER)
