"""Builds the world's parts and connects them, lets players in, and passes each command to the part that answers it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from anima_engine.base.geometry import FACET_STRIDE, facet_at
from anima_engine.game.index import Game
from anima_engine.plan.places import Location, laid_out
from anima_engine.protocol import commands, events
from anima_engine.terrain.movement import Ground
from anima_simulator.world.core.entities import Player
from anima_simulator.world.core.signals import Signal
from anima_simulator.world.core.system import Core
from anima_simulator.world.systems.banking import Banking
from anima_simulator.world.systems.combat import Combat
from anima_simulator.world.systems.context_menus import ContextMenus
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.death import Death
from anima_simulator.world.systems.doors import Doors
from anima_simulator.world.systems.interactions.chances import Chances
from anima_simulator.world.systems.interactions.effects import Effects
from anima_simulator.world.systems.interactions.gestures import Gestures
from anima_simulator.world.systems.interactions.item_effects import ItemEffects
from anima_simulator.world.systems.interactions.pipeline import Pipeline
from anima_simulator.world.systems.interactions.stocks import Stocks
from anima_simulator.world.systems.interactions.triggers import Triggers
from anima_simulator.world.systems.item_handling import ItemHandling
from anima_simulator.world.systems.movement import Movement
from anima_simulator.world.systems.parties import Parties
from anima_simulator.world.systems.pets import Pets
from anima_simulator.world.systems.poisons import Poisons
from anima_simulator.world.systems.runes import Runes
from anima_simulator.world.systems.speech import Speech
from anima_simulator.world.systems.spells import Spells
from anima_simulator.world.systems.trade_windows import TradeWindows
from anima_simulator.world.systems.travel import Travel
from anima_simulator.world.systems.vendors import Vendors
from anima_simulator.world.systems.wildlife import Wildlife


class World(Core):
    def __init__(
        self, game: Game, places: Mapping[str, Location], ground: Ground, seed: int, is_coarse: bool = False
    ) -> None:
        places = laid_out(places, game.server.facet)
        super().__init__(game, places, ground, seed, is_coarse)
        self.movement = Movement(self)
        self.item_handling = ItemHandling(self)
        self.doors = Doors(self)
        self.speech = Speech(self)
        self.parties = Parties(self)
        self.trade_windows = TradeWindows(self)
        self.banking = Banking(self, self.item_handling)
        self.vendors = Vendors(self, self.movement, self.banking)
        self.combat = Combat(self)
        self.creatures = Creatures(self, self.movement, self.combat)
        self.spells = Spells(self, self.item_handling, self.combat)
        self.wildlife = Wildlife(game, self.creatures)
        self.poisons = Poisons(self)
        self.pets = Pets(self, self.banking, self.creatures)
        self.stocks = Stocks(self)
        chances = Chances(self, self.item_handling)
        effects = Effects(self, self.creatures, self.pets, self.poisons, ItemEffects(self, self.banking))
        self.pipeline = Pipeline(self, self.movement, self.stocks, chances, effects)
        self.triggers = Triggers(self, self.item_handling, self.pipeline)
        self.gestures = Gestures(self, self.item_handling, self.pipeline, self.triggers)
        self.death = Death(self, self.item_handling, self.combat, self.creatures)
        self.travel = Travel(self, self.item_handling)
        self.runes = Runes(self, self.item_handling, self.spells, self.travel)
        self._connect_signals()
        self._handlers = self._command_table()
        self._populate(places.values())

    def _connect_signals(self) -> None:
        self.prompts.broke_protocol.connect(self.throw_out)
        self.skills.stat_gained.connect(self.vitals.stat_changed)
        self.vitals.hits_reached_zero.connect(
            self.trade_windows.cancel, self.pets.dismount, self.poisons.cure, self.death.die
        )
        self.movement.stepped.connect(self.pets.stepped, self.travel.stepped, self.trade_windows.review)
        self.movement.sets_something_off = self.travel.has_a_link_at
        self.movement.ghost_stepped.connect(self.death.ghost_stepped)
        self.movement.command_released.connect(self.handle)
        self.speech.keywords_spoken.connect(self.banking.hear, self.vendors.hear, self.pets.hear)
        self.combat.player_hit.connect(self.spells.disturb)
        self.combat.creature_provoked.connect(self.creatures.provoke)
        self.combat.creature_killed.connect(self.death.slay, self.pets.release)
        self.combat.player_poisoned.connect(self.poisons.poison)
        self.visibility.player_moves.connect(lambda player: self.wildlife.approach(player.x, player.y))
        self.spells.worked.connect(self.runes.work)
        self.creatures.pets_turn.connect(self.pets.take_turn)
        self.travel.took_a_link.connect(self.pets.take_along)
        self.vendors.animal_bought.connect(self.pets.sell)
        self.item_handling.used_a_being.connect(self.pets.use)
        self.item_handling.hand_to = self.pets.feed
        self.item_handling.hand_in = self.gestures.take
        self.item_handling.offer_to = self.trade_windows.hand_over

    def _command_table(self) -> dict[type, Callable[[Player, Any], None]]:
        return {
            commands.Step: self.movement.step,
            commands.Stride: self.movement.stride,
            commands.Halt: self.movement.halt,
            commands.Resync: lambda player, _: self.visibility.refresh(player),
            commands.OpenDoor: self.doors.open_ahead,
            commands.AskStatus: self.pets.tell_status,
            commands.AskSkills: lambda player, _: self.skills.send_all(player),
            commands.AskName: Signal[[Player, Any]](self.visibility.tell_name, self.item_handling.look_at).emit,
            commands.AskBareName: self.visibility.tell_bare_name,
            commands.LockSkill: self.skills.lock,
            commands.Use: self.item_handling.use,
            commands.TargetThing: self.prompts.target,
            commands.TargetTile: self.prompts.target,
            commands.CancelCursor: self.prompts.cancel_cursor,
            commands.Lift: self.item_handling.lift,
            commands.DropIn: self.item_handling.drop_in,
            commands.DropAt: self.item_handling.drop_at,
            commands.Equip: self.item_handling.equip,
            commands.Press: self.prompts.press,
            commands.Submit: self.prompts.press,
            commands.Type: self.prompts.type,
            commands.AskContextMenu: ContextMenus(self.gestures.entries, self.vendors.entries, self.pets.entries).show,
            commands.PickContextMenu: Signal[[Player, Any]](self.vendors.pick, self.pets.pick, self.gestures.pick).emit,
            commands.Buy: self.vendors.buy,
            commands.Sell: self.vendors.sell,
            commands.Say: self.speech.say,
            commands.Whisper: self.speech.say,
            commands.Attack: self.combat.attack,
            commands.StopFighting: self.combat.stop,
            commands.Cast: self.spells.cast,
            commands.UseSkill: self.triggers.use_skill,
            commands.Invite: self.parties.ask_whom,
            commands.AnswerInvitation: self.parties.answer,
            commands.LeaveParty: self.parties.leave,
            commands.CancelTrade: self.trade_windows.cancel,
            commands.AcceptTrade: self.trade_windows.accept,
        }

    def _populate(self, places: Iterable[Location]) -> None:
        rng = self.rng("fixtures")
        for place in places:
            for fixture in place.fixtures:
                if not (fixture.in_map and self.ground.terrain.surveyed):
                    for _ in range(fixture.count or 1):
                        spot = self.locations.spot_near(fixture.at, fixture.range or 0, rng)
                        self.items.install(fixture.item, spot, tuple(fixture.at))
            for worker in place.vendors:
                self.vendors.spawn(worker.vendor, self.ground.footing(*worker.at))
            for spawner in place.creatures:
                self.creatures.fill(spawner)
        self.travel.install_gates()

    def create_player(self, name: str, stats: Sequence[int], skills: Mapping[str, float], at: Sequence[int]) -> Player:
        rng, rules = self.rng(f"player/{len(self.players)}"), self.game.character
        player = Player(self.serials.new(), name, rules.body, self.ground.footing(*at), list(stats), rng)
        player.skills = {skill: round(value * 10) for skill, value in skills.items()}
        player.pools = [self.vitals.maximum(player, pool) for pool in range(3)]
        self.items.outfit(player, [rules.kit, *(self.game.skills[skill].kit for skill in skills)])
        self.players.append(player)
        return player

    def enter(self, player: Player, send: Callable[[events.Event], None]) -> None:
        player.online, player.send = True, send
        send(events.Entered(player.serial, player.body, player.x, player.y, player.z, player.facing))
        if player.x >= FACET_STRIDE:
            send(events.OnFacet(facet_at(player.x, self.game.server.facet)))
        for pile in (player.pack, *player.worn.values()):
            self.items.show(player, pile)
        self.pets.show_mount(player)
        if player.poisoned:
            send(events.Poisoned(player.serial, True))
        self.vitals.send_status(player)
        self.visibility.add(player)

    def leave(self, player: Player) -> None:
        if player.online:
            self.item_handling.put_back(player)
            self.parties.leave(player)
            self.trade_windows.cancel(player)
            player.go_offline()
            self.visibility.remove(player)

    def throw_out(self, player: Player, reason: str) -> None:
        player.send(events.Disconnected(reason))
        self.leave(player)

    def handle(self, player: Player, command: commands.Command) -> None:
        if player.held_back:
            player.held_back.append(command)
        elif player.online:
            self._handlers[type(command)](player, command)
            if player in self.trade_windows.open:
                self.trade_windows.review(player)
