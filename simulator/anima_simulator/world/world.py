"""Holds the world's parts together, lets players in, and passes each command to the part that answers it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from anima_engine.base.geometry import Area, area_of
from anima_engine.base.json_type import Json
from anima_engine.base.rng import Rng
from anima_engine.base.seeds import stream
from anima_engine.game.index import Game
from anima_engine.protocol import commands, events
from anima_engine.terrain.movement import Ground
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import Player
from anima_simulator.world.core.items import Goods
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Sight
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.active_skills import Talents
from anima_simulator.world.systems.banking import Banking
from anima_simulator.world.systems.combat import Fighting
from anima_simulator.world.systems.crafting import Crafting
from anima_simulator.world.systems.creatures import Creatures
from anima_simulator.world.systems.cutting import Cutting
from anima_simulator.world.systems.death import Dying
from anima_simulator.world.systems.doors import Doors
from anima_simulator.world.systems.harvesting import Harvesting
from anima_simulator.world.systems.healing import Healing
from anima_simulator.world.systems.item_handling import Handling
from anima_simulator.world.systems.movement import Walking
from anima_simulator.world.systems.parties import Parties
from anima_simulator.world.systems.refining import Refining
from anima_simulator.world.systems.spells import Casting
from anima_simulator.world.systems.vendors import Trading

_NOWHERE = 1000, 1000, 0


class World:
    def __init__(self, game: Game, locations: Mapping[str, Json], ground: Ground, seed: int) -> None:
        self.game, self.ground, self.clock = game, ground, Clock()
        self._seed, self._locations, self._last_serial = seed, locations, 0
        self.players: list[Player] = []
        self.sight, self.goods, self.vitals, self.skills = (
            Sight(self),
            Goods(self),
            Vitals(self),
            Skills(self),
        )
        self.handling, self.walking = Handling(self), Walking(self)
        self.trading, self.banking, self.creatures = Trading(self), Banking(self), Creatures(self)
        self.harvesting, self.crafting = Harvesting(self), Crafting(self)
        self.refining, self.healing, self.dying = Refining(self), Healing(self), Dying(self)
        self.cutting, self.fighting, self.casting = Cutting(self), Fighting(self), Casting(self)
        self.talents, self.parties, self.doors = Talents(self), Parties(self), Doors(self)
        self._handlers: dict[type, Callable[[Player, Any], None]] = {
            commands.Step: self.walking.step,
            commands.Resync: lambda player, _: self.sight.refresh(player),
            commands.OpenDoor: self.doors.open_ahead,
            commands.AskStatus: lambda player, _: self.vitals.send_status(player),
            commands.AskSkills: lambda player, _: self.skills.send_all(player),
            commands.AskName: self.sight.tell_name,
            commands.LockSkill: self.skills.lock,
            commands.Use: self.handling.use,
            commands.TargetThing: self.handling.target,
            commands.TargetTile: self.handling.target,
            commands.CancelCursor: self.handling.cancel,
            commands.Lift: self.handling.lift,
            commands.DropIn: self.handling.drop_in,
            commands.DropAt: self.handling.drop_at,
            commands.Equip: self.handling.equip,
            commands.Press: self.handling.press,
            commands.AskContextMenu: self.trading.show_menu,
            commands.PickContextMenu: self.trading.pick,
            commands.Buy: self.trading.buy,
            commands.Sell: self.trading.sell,
            commands.Say: self._say,
            commands.Attack: self.fighting.attack,
            commands.StopFighting: self.fighting.stop,
            commands.Cast: self.casting.cast,
            commands.UseSkill: self.talents.use,
            commands.Invite: self.parties.ask_whom,
            commands.AnswerInvitation: self.parties.answer,
            commands.LeaveParty: self.parties.leave,
            commands.CancelTrade: self.parties.cancel_trade,
        }
        for location in locations.values():
            for fixture in location["fixtures"]:
                self.goods.install(fixture["item"], self.footing(fixture["at"]))
            for worker in location["vendors"]:
                self.trading.hire(worker["vendor"], self.footing(worker["at"]))
            for dweller in location["creatures"]:
                self.creatures.settle(dweller)

    def new_serial(self) -> int:
        self._last_serial += 1
        return self._last_serial

    def rng(self, part: str) -> Rng:
        return stream(self._seed, f"world/{part}")

    def footing(self, point: Sequence[int]) -> tuple[int, int, int]:
        x, y, z = (*point, 0)[:3]
        standing = self.ground.stand(x, y, z)
        return x, y, z if standing is None else standing

    def start_of(self, city: int | None) -> tuple[int, int, int]:
        """Where new characters of a starting city appear, or the best that the locations offer."""
        ranked = sorted(
            self._locations.values(),
            key=lambda each: ("start_city" not in each, each.get("start_city") != city),
        )
        return self.footing(ranked[0]["at"] if ranked else _NOWHERE)

    def create_player(self, name: str, stats: Sequence[int], skills: Mapping[str, float], at: Sequence[int]) -> Player:
        rng, rules = self.rng(f"player/{len(self.players)}"), self.game.character
        player = Player(self.new_serial(), name, rules.body, self.footing(at), list(stats), rng)
        player.skills = {skill: round(value * 10) for skill, value in skills.items()}
        player.pools = [self.vitals.most(player, pool) for pool in range(3)]
        self.goods.outfit(player, [rules.kit, *(self.game.skills[skill].kit for skill in skills)])
        self.players.append(player)
        return player

    def enter(self, player: Player, send: Callable[[events.Event], None]) -> None:
        player.online, player.send = True, send
        send(events.Entered(player.serial, player.body, player.x, player.y, player.z, player.facing))
        for pile in (player.pack, *player.worn.values()):
            self.goods.show(player, pile)
        self.vitals.send_status(player)
        self.sight.add(player)

    def leave(self, player: Player) -> None:
        if player.online:
            self.handling.put_back(player)
            self.parties.leave(player)
            player.go_offline()
            self.sight.remove(player)

    def throw_out(self, player: Player, reason: str) -> None:
        player.send(events.Disconnected(reason))
        self.leave(player)

    def handle(self, player: Player, command: commands.Command) -> None:
        if player.held_back:
            player.held_back.append(command)
        elif player.online:
            self._handlers[type(command)](player, command)

    def tell(self, player: Player, message: str, *values: str, speaker: int = events.SYSTEM) -> None:
        said = self.wording(message)
        player.send(
            events.Message(said, speaker, values) if isinstance(said, int) else events.Speech(speaker, "", said)
        )

    def areas(self, places: Iterable[str]) -> dict[str, Area]:
        return {id: area_of(self._locations[id]["area"]) for id in places if "area" in self._locations[id]}

    def wording(self, message: str) -> int | str:
        """A message's number, or its text if it has none."""
        entry = self.game.messages[message]
        said: int | str = (*entry["numbers"], *entry["texts"], message)[0]
        return said

    def _say(self, player: Player, speech: commands.Say) -> None:
        if len(speech.text) > commands.LONGEST_SPEECH:
            return
        for listener in self.sight.players_near(player.x, player.y, self.game.server.hearing):
            listener.send(events.Speech(player.serial, player.name, speech.text))
        if speech.keywords and not player.dead:
            self.banking.hear(player, speech)
