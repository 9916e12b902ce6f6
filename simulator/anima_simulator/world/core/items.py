"""Every item in the world. Nothing appears or vanishes except here, and the ledger says why it did."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

from anima_engine.base.rng import Rng
from anima_engine.game.index import Game
from anima_engine.protocol import events
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import CreatureMobile, Entity, ItemStack, Player
from anima_simulator.world.core.serials import Serials
from anima_simulator.world.core.visibility import Visibility

LARGEST_PILE = 60_000
_DECAY_MS = 3_600_000


class Items:
    def __init__(self, game: Game, clock: Clock, serials: Serials, visibility: Visibility, rng: Rng) -> None:
        self._game, self._clock = game, clock
        self._serials, self._visibility = serials, visibility
        self._rng = rng
        self.piles: dict[int, ItemStack] = {}
        self._field_of: dict[int, Hashable] = {}  # by a fixture's serial
        self._full_ms: dict[Hashable, int] = {}  # when each field's last plant will be back
        self.ledger: Counter[tuple[str, str]] = Counter()  # by cause and item

    def create(self, item: str, amount: int, cause: str) -> ItemStack:
        kind = self._game.items[item]
        pile = ItemStack(self._serials.new_for_item(), kind, amount)
        pile.uses = self._rng.between(*kind.uses) if kind.uses else 0
        self.piles[pile.serial] = pile
        self.ledger[cause, item] += amount
        return pile

    def destroy(self, player: Player, pile: ItemStack, amount: int, cause: str) -> None:
        self.ledger[cause, pile.kind.id] -= amount
        pile.become(pile.kind, pile.amount - amount)
        if pile.amount:
            self.show(player, pile)
        else:
            self.take_out(player, pile)
            del self.piles[pile.serial]
            for inner in pile.inside():
                self.ledger[cause, inner.kind.id] -= self.piles.pop(inner.serial).amount

    def turn_into(self, player: Player, pile: ItemStack, item: str, cause: str) -> None:
        self.ledger[cause, pile.kind.id] -= pile.amount
        self.ledger[cause, item] += pile.amount
        pile.become(self._game.items[item], pile.amount)
        self.show(player, pile)

    def split(self, player: Player, pile: ItemStack, amount: int) -> None:
        """Leaves `amount` under the pile's serial, and the rest where it was under a new one."""
        rest = ItemStack(self._serials.new_for_item(), pile.kind, pile.amount - amount)
        pile.become(pile.kind, amount)
        self.piles[rest.serial] = rest
        if isinstance(pile.holder, ItemStack):
            self.put_in(player, rest, pile.holder)
        else:
            self.lay_down(rest, pile.x, pile.y, pile.z)

    def install(self, item: str, at: tuple[int, int, int], field: Hashable = None) -> None:
        fixture = self.create(item, 1, "furnished")
        fixture.fixed = True
        self._field_of[fixture.serial] = field or at
        self.lay_down(fixture, *at)

    def outfit(self, player: Player, kits: Iterable[Mapping[str, int]]) -> None:
        player.pack = self.create(self._game.character.pack, 1, "kit")
        player.bank = self.create(self._game.banking.box, 1, "kit")
        for container, layer in ((player.pack, events.PACK_LAYER), (player.bank, events.BANK_LAYER)):
            container.holder, container.layer = player, layer
            container.fixed = True
        for kit in kits:
            for item, amount in kit.items():
                if self._game.items[item].stacks:  # a server leaves each skill's share in a pile of its own
                    self.put_in(player, self.create(item, amount, "kit"), player.pack)
                else:
                    self.give(player, item, amount, "kit")

    def give(self, player: Player, item: str, amount: int, cause: str, exceptional: bool = False) -> None:
        most = LARGEST_PILE if self._game.items[item].stacks else 1
        while amount > 0:
            pile = self.create(item, min(amount, most), cause)
            pile.exceptional, pile.uses = exceptional, 2 * pile.uses if exceptional else pile.uses
            self.hand_over(player, pile)
            amount -= most

    def pick(self, crop: ItemStack, gives: Mapping[str, int], regrows_ms: int) -> None:
        at = crop.x, crop.y, crop.z
        self.decay(crop)
        for item, amount in gives.items():
            self.lay_down(self.create(item, amount, "harvested"), *at)
        field, now_ms = self._field_of.pop(crop.serial, at), self._clock.now_ms
        if regrows_ms:  # a server fills a field again one plant at a time
            self._full_ms[field] = max(self._full_ms.get(field, 0), now_ms) + regrows_ms
            self._clock.after(self._full_ms[field] - now_ms, self.install, crop.kind.id, at, field)

    def leave_chest(self, item: str, goods: Mapping[str, int], at: tuple[int, int, int]) -> ItemStack:
        """It cannot be lifted, and in time it decays."""
        chest = self.create(item, 1, "found")
        for inner, amount in goods.items():
            for size in [amount] if self._game.items[inner].stacks else [1] * amount:
                self.tuck(self.create(inner, size, "found"), chest)
        self.lay_down(chest, *at)
        chest.fixed = True
        return chest

    def saddlebag(self, animal: CreatureMobile) -> ItemStack:
        pack = self.create(self._game.character.pack, 1, "kit")
        pack.holder, pack.layer = animal, events.PACK_LAYER
        pack.fixed = True
        return pack

    def find(self, player: Player, serial: int) -> Entity | None:
        """An item, the player itself, or someone whom it sees."""
        return player if serial == player.serial else self.piles.get(serial) or player.sees(serial)

    def hand_over(self, player: Player, pile: ItemStack) -> None:
        """Into the backpack, or at the player's feet if there is no room."""
        if not self.stow(player, pile, player.pack):
            self.lay_down(pile, player.x, player.y, player.z)

    def fits(self, pile: ItemStack, container: ItemStack) -> bool:
        rules, outermost = self._game.character, container.outermost()
        most = outermost.holder.kind.carries if isinstance(outermost.holder, CreatureMobile) else rules.pack_weight
        too_heavy = outermost.contents_stones + pile.stones + pile.contents_stones > (most or 0)
        bears_it = outermost.layer == events.BANK_LAYER or not too_heavy
        has_room = bears_it and len(container.contents) < rules.pack_items
        return has_room or _stack_for(pile, container) is not None  # joining a pile skips both limits

    def stow(self, player: Player, pile: ItemStack, container: ItemStack) -> bool:
        if stack := _stack_for(pile, container):
            stack.become(stack.kind, stack.amount + pile.amount)
            del self.piles[pile.serial]
            self.show(player, stack)
        elif self.fits(pile, container):
            self.put_in(player, pile, container)
        else:
            return False
        return True

    def put_in(self, player: Player, pile: ItemStack, container: ItemStack) -> None:
        self.tuck(pile, container)
        self.show(player, pile)

    def tuck(self, pile: ItemStack, container: ItemStack) -> None:
        """Into a container, with nobody told."""
        pile.holder, container.contents[pile.serial] = container, pile
        pile.weigh_on_holders(pile.stones + pile.contents_stones)

    def wear(self, player: Player, pile: ItemStack) -> None:
        pile.holder, pile.layer = player, pile.kind.layer
        player.worn[pile.kind.layer] = pile
        self.show(player, pile)

    def empty_hands(self, player: Player) -> None:
        for pile in [each for each in player.worn.values() if each.kind.id in self._game.weapons]:
            self.take_out(player, pile)
            self.hand_over(player, pile)

    def lay_down(self, pile: ItemStack, x: int, y: int, z: int) -> None:
        pile.x, pile.y = x, y
        pile.z, pile.holder = z, None
        self._visibility.add(pile)
        if not pile.fixed:
            self._clock.after(_DECAY_MS, self.decay, pile)

    def decay(self, pile: ItemStack) -> None:
        if pile.holder is None and pile.serial in self.piles:
            for each in (pile, *pile.inside()):
                del self.piles[each.serial]
                self.ledger["decayed", each.kind.id] -= each.amount
            self._visibility.remove(pile)

    def take_out(self, player: Player, pile: ItemStack) -> None:
        """From wherever it is into the player's keeping, but in no container."""
        if pile.holder is None and self._visibility.holds(pile):
            self._visibility.remove(pile)
        elif pile.holder is not None:
            if isinstance(pile.holder, ItemStack):
                del pile.holder.contents[pile.serial]
                pile.weigh_on_holders(-pile.stones - pile.contents_stones)
            elif pile.layer:
                del player.worn[pile.layer]
            player.send(events.Gone(pile.serial))
        pile.holder, pile.layer = player, 0

    def show(self, player: Player, pile: ItemStack) -> None:
        if isinstance(pile.holder, ItemStack):
            player.send(events.InContainer(pile.serial, *pile.look, pile.amount, pile.holder.serial))
        elif pile.layer:
            player.send(events.Worn(pile.serial, *pile.look, pile.layer, player.serial))
        elif pile.holder is None:
            self._visibility.add(pile)

    def show_contents(self, player: Player, container: ItemStack) -> None:
        player.send(events.ContainerOpened(container.serial))
        listed = (
            events.InContainer(each.serial, *each.look, each.amount, container.serial)
            for each in container.contents.values()
        )
        player.send(events.Contents(container.serial, tuple(listed)))

    def carried(self, player: Player, name: str) -> list[ItemStack]:
        members = self._game.members[name]
        return [pile for pile in player.pack.inside() if pile.kind.id in members]

    def owned(self, player: Player, name: str) -> list[ItemStack]:
        """Carried or worn."""
        members = self._game.members[name]
        return [*self.carried(player, name), *(pile for pile in player.worn.values() if pile.kind.id in members)]

    def count(self, player: Player, name: str) -> int:
        return sum(pile.amount for pile in self.carried(player, name))

    def consume(self, player: Player, name: str, amount: int, cause: str, first: ItemStack | None = None) -> None:
        for pile in sorted(self.carried(player, name), key=lambda each: each is not first):
            if taken := min(pile.amount, amount):
                amount -= taken
                self.destroy(player, pile, taken, cause)

    def wear_out(self, player: Player, tool: ItemStack) -> bool:
        """Uses a tool once. True if that was the end of it."""
        tool.uses -= 1
        if tool.uses or not tool.kind.uses:
            return False
        self.destroy(player, tool, 1, "worn out")
        if tool.kind.leaves:
            self.give(player, tool.kind.leaves, 1, "worn out")
        return True

    def is_with(self, player: Player, pile: ItemStack) -> bool:
        return (pile is not player.pack and pile.outermost() is player.pack) or player.worn.get(pile.layer) is pile


def _stack_for(pile: ItemStack, container: ItemStack) -> ItemStack | None:
    for other in container.contents.values() if pile.kind.stacks else ():
        if other.kind is pile.kind and other.amount + pile.amount <= LARGEST_PILE:
            return other
    return None
