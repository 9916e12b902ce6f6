"""Tame animals: their orders, their saddles and packs, and the stables."""

from collections import deque
from functools import partial

from anima_engine.game.model import Animals
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import CreatureMobile, ItemStack, Mobile, Player, Shopkeeper
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.banking import Banking
from anima_simulator.world.systems.creatures import Creatures

_LONGEST_TRAIL = 60
_HEALS_EVERY_MS = 10_000
_TRAINER_HEARS, _COMES_ALONG_FROM = 12, 3


class Pets(System):
    def __init__(self, core: Core, banking: Banking, creatures: Creatures) -> None:
        super().__init__(core)
        self._banking, self._creatures = banking, creatures
        self._rules = core.game.animals
        self._stabled: dict[int, list[CreatureMobile]] = {}  # by owner
        self._trails: dict[int, deque[tuple[int, int, int]]] = {}  # by pet: where its master has walked

    def has_room(self, player: Player) -> bool:
        return self._rules is not None and len(player.pets) < self._rules.most

    def adopt(self, player: Player, animal: CreatureMobile) -> None:
        self._creatures.replace(animal)
        animal.master, animal.foe = player, None
        animal.follows, animal.notoriety = False, events.INNOCENT
        animal.past_masters.add(player.serial)
        player.pets.append(animal)
        if animal.kind.carries and not animal.pack:
            animal.pack = self._items.saddlebag(animal)
        self._visibility.refresh_mobile(animal)

    def sell(self, player: Player, kind: str) -> None:
        self.adopt(player, self._creatures.spawn(kind, (player.x, player.y, player.z)))

    def tell_status(self, player: Player, command: commands.AskStatus) -> None:
        other = player.sees(command.serial)
        if isinstance(other, Player | CreatureMobile):
            player.send(self._vitals.health_of(other))
        else:
            self._vitals.send_status(player)
        if other in player.pets:
            player.send(events.Pet(command.serial))

    def use(self, player: Player, serial: int) -> None:
        """A double-click on oneself gets down. On a pet, it mounts or opens the pack."""
        pet = player.in_view.get(serial)
        if serial == player.serial:
            self.dismount(player)
        elif not isinstance(pet, CreatureMobile) or pet.master is not player or player.dead:
            return
        elif player.distance(pet.x, pet.y) > (self._game.server.reach if pet.pack else 1):
            self._prompts.tell(player, self._game.server.messages["too_far"])
        elif pet.pack:
            self._items.show_contents(player, pet.pack)
        elif pet.kind.saddles and not player.mount:
            player.mount, pet.saddle = pet, self._serials.new_for_item()
            self._creatures.remove(pet)
            self.show_mount(player)

    def show_mount(self, player: Player) -> None:
        if (pet := player.mount) and pet.kind.saddles:
            player.send(events.Worn(pet.saddle, pet.kind.saddles[0], 0, events.MOUNT_LAYER, player.serial))

    def dismount(self, player: Player) -> None:
        if pet := player.mount:
            player.mount = None
            player.send(events.Gone(pet.saddle))
            self._creatures.bring(pet, (player.x, player.y, player.z))

    def feed(self, player: Player, food: ItemStack, pet: Mobile) -> bool:
        if not (self._rules and isinstance(pet, CreatureMobile) and pet.master is player):
            return False
        if set(pet.kind.eats or ()).isdisjoint(self._game.names_of[food.kind.id]):
            return pet.pack is not None and self._items.stow(player, food, pet.pack)
        self._items.destroy(player, food, food.amount, "fed")
        self._prompts.tell(player, self._rules.messages["fed"], speaker=pet.serial)
        return True

    def _is_within(self, pet: CreatureMobile, player: Player, tiles: int) -> bool:
        return self._visibility.holds(pet) and pet.distance(player.x, player.y) <= tiles

    def stepped(self, player: Player) -> None:
        for pet in player.pets:
            if pet.foe:
                self._trails.pop(pet.serial, None)
            elif pet.follows and self._is_within(pet, player, self._game.server.sight):
                self._trails.setdefault(pet.serial, deque(maxlen=_LONGEST_TRAIL)).append((player.x, player.y, player.z))

    def take_along(self, player: Player, to: tuple[int, int, int]) -> None:
        for pet in player.pets:
            if pet.follows and self._is_within(pet, player, _COMES_ALONG_FROM):
                self._trails.pop(pet.serial, None)
                self._visibility.move(pet, *to)

    def take_turn(self, pet: CreatureMobile, master: Player) -> None:
        """It finds its way as well as its master did."""
        trail = self._trails.get(pet.serial)
        if pet.hits < pet.most_hits and self._clock.now_ms >= pet.heals_ms:
            pet.heals_ms = self._clock.now_ms + _HEALS_EVERY_MS
            self._vitals.heal(pet, 1)
        if not pet.follows or pet.distance(master.x, master.y) <= 1:
            self._trails[pet.serial] = deque([(master.x, master.y, master.z)] if pet.follows else [], _LONGEST_TRAIL)
        elif near := [place for place, spot in enumerate(trail or ()) if pet.distance(*spot[:2]) <= 1]:
            self._visibility.move(pet, *[trail.popleft() for _ in range(near[-1] + 1) if trail][-1])
        elif pet.distance(master.x, master.y) <= self._game.server.sight:
            x, y, _ = trail[0] if trail else (master.x, master.y, 0)
            self._creatures.step_towards(pet, x - pet.x, y - pet.y)

    def hear(self, player: Player, speech: commands.Say) -> None:
        if not (rules := self._rules):
            return
        order = next((name for name, phrase in rules.orders.items() if phrase.keyword in speech.keywords), "")
        pets = [pet for pet in player.pets if self._is_within(pet, player, self._game.server.hearing)]
        if order in ("follow", "stay", "stop"):
            for pet in pets:
                pet.follows, pet.foe = order == "follow", None
        elif order == "attack" and pets:
            self._prompts.ask_for_thing(player, "", partial(self._set_on, player, pets))
        elif order in ("stable", "claim"):
            self._at_the_stables(rules, player, order)

    def _set_on(self, player: Player, pets: list[CreatureMobile], serial: int) -> None:
        foe = player.in_view.get(serial)
        if isinstance(foe, CreatureMobile) and foe not in pets:
            foe.hurt_by.add(player.serial)
            for pet in pets:
                pet.foe = foe

    def entries(self, player: Player, serial: int) -> tuple[tuple[int, int], ...]:
        return ((self._rules.release_label, 1),) if self._rules and player.in_view.get(serial) in player.pets else ()

    def pick(self, player: Player, command: commands.PickContextMenu) -> None:
        for pet in player.pets:
            if self._rules and pet.serial == command.serial:
                self._prompts.show_menu(player, [(self._rules.confirm, 2, partial(self.release, pet))], [])

    def release(self, pet: CreatureMobile) -> None:
        if pet.master:
            pet.master.pets.remove(pet)
            pet.master, pet.notoriety = None, events.ATTACKABLE
            if self._visibility.holds(pet):
                self._visibility.refresh_mobile(pet)

    def _at_the_stables(self, rules: Animals, player: Player, order: str) -> None:
        near = self._visibility.near(player.x, player.y, _TRAINER_HEARS)
        if not any(isinstance(each, Shopkeeper) and each.kind.id == rules.trainer for each in near):
            return
        if order == "stable":
            self._prompts.ask_for_thing(player, "", partial(self._stable, rules, player))
            return
        stabled = self._stabled.get(player.serial, [])
        self._prompts.tell(player, rules.messages["claimed" if stabled else "none_stabled"])
        while stabled and self.has_room(player):
            player.pets.append(pet := stabled.pop(0))
            pet.follows = True
            self._creatures.bring(pet, (player.x, player.y, player.z))

    def _stable(self, rules: Animals, player: Player, serial: int) -> None:
        pet = player.in_view.get(serial)
        if not isinstance(pet, CreatureMobile) or pet.master is not player:
            return
        if pet.pack and pet.pack.contents:
            self._prompts.tell(player, rules.messages["laden"])
        elif not self._banking.take_payment(player, rules.fee):
            self._prompts.tell(player, self._game.trade.messages["too_poor"])
        else:
            self.put_in_a_stable(player, pet)
            self._prompts.tell(player, rules.messages["stabled"])

    def put_in_a_stable(self, player: Player, pet: CreatureMobile) -> None:
        player.pets.remove(pet)
        self._stabled.setdefault(player.serial, []).append(pet)
        self._creatures.remove(pet)
