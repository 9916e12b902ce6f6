"""Gathering from the ground: cells that run out and refill, veins, and tools that wear."""

from dataclasses import dataclass
from functools import partial

from anima_engine.base.geometry import distance_to
from anima_engine.base.rng import Rng
from anima_engine.game.index import Game
from anima_engine.game.model import Resource, Vein
from anima_engine.protocol import commands, events
from anima_engine.terrain.movement import Ground
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import ItemStack, Player, Target
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.locations import Locations
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.item_handling import ItemHandling
from anima_simulator.world.systems.movement import Movement


@dataclass
class Cell:
    most: int
    left: int
    vein: Vein
    refill_ms: int = 0


class Harvesting:
    def __init__(
        self,
        game: Game,
        ground: Ground,
        clock: Clock,
        locations: Locations,
        prompts: Prompts,
        visibility: Visibility,
        items: Items,
        skills: Skills,
        vitals: Vitals,
        movement: Movement,
        item_handling: ItemHandling,
        rng: Rng,
    ) -> None:
        self._game, self._ground, self._clock, self._locations = game, ground, clock, locations
        self._prompts, self._visibility, self._items, self._skills = prompts, visibility, items, skills
        self._vitals, self._movement, self._item_handling = vitals, movement, item_handling
        self._rng = rng
        self.cells: dict[tuple[str, int, int], Cell] = {}
        for resource in game.resources.values():
            item_handling.on_use(resource.tool, partial(self._use_tool, resource))

    def cell(self, resource: Resource, x: int, y: int) -> Cell:
        key = resource.id, x // resource.cell[0], y // resource.cell[1]
        cell = self.cells.get(key)
        if cell is None:
            most = self._rng.between(*resource.stock)
            cell = self.cells[key] = Cell(most, most, self._draw_vein(resource))
        elif cell.left < cell.most and self._clock.now_ms >= cell.refill_ms:
            cell.left, cell.vein = cell.most, self._draw_vein(resource)
        return cell

    def _draw_vein(self, resource: Resource) -> Vein:
        return resource.veins[self._rng.weighted([vein.share for vein in resource.veins])]

    def _use_tool(self, resource: Resource, player: Player, tool: ItemStack) -> None:
        then = partial(self._begin, resource, player, tool)
        self._prompts.ask_for_target(player, resource.messages["prompt"], then)

    def _begin(self, resource: Resource, player: Player, tool: ItemStack, spot: Target) -> None:
        messages = resource.messages
        if not self._items.is_with(player, tool):
            return
        if isinstance(spot, commands.TargetThing):
            if not self._item_handling.aimed(player, tool, spot):
                self._prompts.tell(player, messages["wrong_thing"])
        elif resource.held and not tool.layer:
            self._prompts.tell(player, resource.held)
        elif spot.graphic and (spot.graphic, spot.z) not in self._ground.terrain.statics(spot.x, spot.y):
            return  # a static that is not there gets no answer at all
        elif not self._visibility.can_reach(player, spot.x, spot.y, resource.reach):
            self._prompts.tell(player, self._game.server.messages["too_far"])
        elif spot.graphic and not resource.in_static(spot.graphic):
            self._prompts.tell(player, messages["wrong_thing"])
        elif not spot.graphic and not resource.in_land(self._ground.terrain.land(spot.x, spot.y)[0]):
            self._prompts.tell(player, messages["wrong_land"])
        elif self.cell(resource, spot.x, spot.y).left < resource.amount:
            self._prompts.tell(player, messages["empty"])
        elif not tool.busy:
            tool.busy = True
            self._movement.turn_to(player, spot.x, spot.y)
            self._visibility.animate(player)
            self._clock.after(resource.takes_ms, self._finish, resource, player, tool, spot)

    def _finish(self, resource: Resource, player: Player, tool: ItemStack, spot: commands.TargetTile) -> None:
        messages, tool.busy = resource.messages, False
        if not self._items.is_with(player, tool) or player.dead:
            return
        cell = self.cell(resource, spot.x, spot.y)
        if player.distance(spot.x, spot.y) > resource.reach:
            self._prompts.tell(player, messages["moved_away"])
            return
        if cell.left < resource.amount:
            self._prompts.tell(player, messages["emptied"])
            return
        vein = cell.vein
        if player.rng.chance(resource.plain_chance) or self._skills.value(player, resource.skill) < vein.needs_skill:
            vein = resource.veins[0]
        sure = resource.sure_from is not None and self._skills.value(player, resource.skill) >= resource.sure_from
        item = (
            self._find(resource, player, vein)
            if sure or self._skills.check(player, resource.skill, vein.check)
            else None
        )
        richness = self._richness(resource, spot)
        if item is None or (richness < 1 and not player.rng.chance(richness)):
            self._prompts.tell(player, messages["nothing"])
            return
        if cell.left == cell.most:
            cell.refill_ms = self._clock.now_ms + self._rng.between(*resource.refill_ms)
        cell.left -= resource.amount
        self._reward(resource, player, vein, item, richness)
        if resource.wears_tool and self._items.wear_out(player, tool):
            self._prompts.tell(player, messages["tool_broke"])
        self._vitals.send_status(player)

    def _richness(self, resource: Resource, spot: commands.TargetTile) -> float:
        if resource.richness:
            for place, area in self._locations.areas(resource.richness).items():
                if distance_to(area, spot.x, spot.y) == 0:
                    return resource.richness[place]
        return 1

    def _find(self, resource: Resource, player: Player, vein: Vein) -> str | None:
        for other in resource.instead or ():
            at_0, at_100 = other.chance
            if player.rng.chance(at_0 + (at_100 - at_0) * self._skills.value(player, resource.skill) / 100):
                return other.gives
        return str(list(vein.gives)[player.rng.weighted(list(vein.gives.values()))])

    def _reward(self, resource: Resource, player: Player, vein: Vein, item: str, richness: float) -> None:
        items, amount = self._items, resource.amount + player.rng.chance(resource.bonus_chance)
        if richness > 1:
            amount = int(amount * richness + player.rng.random())
        pile = items.create(item, amount, "harvested")
        if items.fits(player, pile, player.pack):
            player.send(events.Message(vein.says))
            items.stow(player, pile, player.pack)
        else:
            items.destroy(player, pile, pile.amount, "no room")
            self._prompts.tell(player, resource.messages["no_room"])
