"""Builds the world's parts and connects them, lets players in, and passes each command to the part that answers it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from anima_engine.base.geometry import FACET_STRIDE, facet_at
from anima_engine.base.rng import Rng
from anima_engine.base.seeds import stream
from anima_engine.game.index import Game
from anima_engine.plan.places import Location, laid_out
from anima_engine.protocol import commands, events
from anima_engine.terrain.movement import Ground
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import Mobiles, Player
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.locations import Locations
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.serials import Serials
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.active_skills import ActiveSkills
from anima_simulator.world.systems.banking import Banking
from anima_simulator.world.systems.combat import Combat
from anima_simulator.world.systems.crafting import Crafting
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.cutting import Cutting
from anima_simulator.world.systems.death import Death
from anima_simulator.world.systems.doors import Doors
from anima_simulator.world.systems.harvesting import Harvesting
from anima_simulator.world.systems.healing import Healing
from anima_simulator.world.systems.item_handling import ItemHandling
from anima_simulator.world.systems.movement import Movement
from anima_simulator.world.systems.parties import Parties
from anima_simulator.world.systems.refining import Refining
from anima_simulator.world.systems.speech import Speech
from anima_simulator.world.systems.spells import Spells
from anima_simulator.world.systems.travel import Travel
from anima_simulator.world.systems.vendors import Vendors


class World:
    def __init__(self, game: Game, places: Mapping[str, Location], ground: Ground, seed: int) -> None:
        self.game, self.ground, self._seed = game, ground, seed
        self.clock = clock = Clock()
        self.serials = serials = Serials()
        self.mobiles = mobiles = Mobiles()
        self.players = mobiles.players
        places = laid_out(places, game.server.facet)
        self.locations = locations = Locations(places, ground)
        self.prompts = prompts = Prompts(game, serials)
        self.visibility = visibility = Visibility(game, ground, clock, mobiles)
        self.items = items = Items(game, clock, serials, visibility, self.rng("goods"))
        self.skills = skills = Skills(game, clock)
        self.vitals = vitals = Vitals(game, clock, skills)

        self.movement = movement = Movement(game, ground, clock, prompts, visibility, vitals)
        self.item_handling = item_handling = ItemHandling(game, clock, locations, prompts, visibility, items, vitals)
        self.doors = Doors(clock, visibility, items)
        self.speech = Speech(game, visibility)
        self.parties = Parties(clock, serials, prompts)
        self.banking = banking = Banking(game, prompts, visibility, items, vitals, item_handling)
        self.vendors = Vendors(
            game, clock, serials, prompts, visibility, items, vitals, movement, banking, self.rng("vendors")
        )
        self.combat = combat = Combat(game, clock, mobiles, visibility, skills, vitals, self.rng("fighting"))
        self.creatures = creatures = Creatures(
            game, ground, clock, serials, mobiles, locations, visibility, movement, combat, self.rng("creatures")
        )
        self.spells = Spells(game, clock, serials, prompts, visibility, items, skills, vitals, combat)
        # These say what using an item does. Where two name the same item, their order decides.
        self.harvesting = Harvesting(
            game,
            ground,
            clock,
            locations,
            prompts,
            visibility,
            items,
            skills,
            vitals,
            movement,
            item_handling,
            self.rng("harvesting"),
        )
        self.crafting = Crafting(game, clock, prompts, visibility, items, skills, vitals, item_handling)
        self.refining = Refining(game, prompts, visibility, items, skills, vitals, item_handling)
        self.healing = Healing(game, clock, prompts, items, skills, vitals, item_handling)
        self.death = Death(
            game, clock, prompts, visibility, items, vitals, item_handling, combat, creatures, self.rng("loot")
        )
        self.cutting = Cutting(game, prompts, items, vitals, item_handling)
        self.active_skills = ActiveSkills(
            game, clock, prompts, visibility, items, skills, vitals, item_handling, creatures, self.rng("talents")
        )

        self.travel = Travel(game, locations, prompts, visibility, items, item_handling)
        self._connect_signals()
        self._handlers = self._command_table()
        self._populate(places.values())

    def _connect_signals(self) -> None:
        self.prompts.broke_protocol.connect(self.throw_out)
        self.skills.stat_gained.connect(self.vitals.stat_changed)
        self.vitals.hits_reached_zero.connect(self.death.die)
        self.movement.stepped.connect(self.travel.stepped)
        self.movement.ghost_stepped.connect(self.death.ghost_stepped)
        self.movement.command_released.connect(self.handle)
        self.speech.keywords_spoken.connect(self.banking.hear)
        self.combat.player_hit.connect(self.spells.disturb)
        self.combat.creature_provoked.connect(self.creatures.provoke)
        self.combat.creature_killed.connect(self.death.slay)

    def _command_table(self) -> dict[type, Callable[[Player, Any], None]]:
        return {
            commands.Step: self.movement.step,
            commands.Resync: lambda player, _: self.visibility.refresh(player),
            commands.OpenDoor: self.doors.open_ahead,
            commands.AskStatus: lambda player, _: self.vitals.send_status(player),
            commands.AskSkills: lambda player, _: self.skills.send_all(player),
            commands.AskName: self.visibility.tell_name,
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
            commands.AskContextMenu: self.vendors.show_menu,
            commands.PickContextMenu: self.vendors.pick,
            commands.Buy: self.vendors.buy,
            commands.Sell: self.vendors.sell,
            commands.Say: self.speech.say,
            commands.Attack: self.combat.attack,
            commands.StopFighting: self.combat.stop,
            commands.Cast: self.spells.cast,
            commands.UseSkill: self.active_skills.use,
            commands.Invite: self.parties.ask_whom,
            commands.AnswerInvitation: self.parties.answer,
            commands.LeaveParty: self.parties.leave,
            commands.CancelTrade: self.parties.cancel_trade,
        }

    def _populate(self, places: Iterable[Location]) -> None:
        for place in places:
            for fixture in place.fixtures:
                if not (fixture.in_map and self.ground.terrain.surveyed):
                    self.items.install(fixture.item, self.locations.footing(fixture.at))
            for worker in place.vendors:
                self.vendors.spawn(worker.vendor, self.locations.footing(worker.at))
            for spawner in place.creatures:
                self.creatures.add_spawner(spawner)
        self.travel.install_gates()

    def rng(self, part: str) -> Rng:
        return stream(self._seed, f"world/{part}")

    def create_player(self, name: str, stats: Sequence[int], skills: Mapping[str, float], at: Sequence[int]) -> Player:
        rng, rules = self.rng(f"player/{len(self.players)}"), self.game.character
        player = Player(self.serials.new(), name, rules.body, self.locations.footing(at), list(stats), rng)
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
        self.vitals.send_status(player)
        self.visibility.add(player)

    def leave(self, player: Player) -> None:
        if player.online:
            self.item_handling.put_back(player)
            self.parties.leave(player)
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
