"""Gathering from the ground: cells that run out and refill, veins, and tools that wear."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from anima_engine.base.geometry import distance_to
from anima_engine.base.json_type import Json
from anima_engine.game.model import Resource
from anima_engine.protocol import commands, events
from anima_simulator.world.core.entities import ItemStack, Player, Target

if TYPE_CHECKING:
    from anima_simulator.world.world import World


@dataclass
class Cell:
    most: int
    left: int
    vein: Json
    refill_ms: int = 0


class Harvesting:
    def __init__(self, world: "World") -> None:
        self._world, self._rng = world, world.rng("harvesting")
        self.cells: dict[tuple[str, int, int], Cell] = {}
        for resource in world.game.resources.values():
            world.handling.on_use(resource.tool, partial(self._use_tool, resource))

    def cell(self, resource: Resource, x: int, y: int) -> Cell:
        key = resource.id, x // resource.cell[0], y // resource.cell[1]
        cell = self.cells.get(key)
        if cell is None:
            most = self._rng.between(*resource.stock)
            cell = self.cells[key] = Cell(most, most, self._draw_vein(resource))
        elif cell.left < cell.most and self._world.clock.now_ms >= cell.refill_ms:
            cell.left, cell.vein = cell.most, self._draw_vein(resource)
        return cell

    def _draw_vein(self, resource: Resource) -> Json:
        return resource.veins[self._rng.weighted([vein["share"] for vein in resource.veins])]

    def _use_tool(self, resource: Resource, player: Player, tool: ItemStack) -> None:
        then = partial(self._begin, resource, player, tool)
        self._world.handling.ask_for_target(player, resource.messages["prompt"], then)

    def _begin(self, resource: Resource, player: Player, tool: ItemStack, spot: Target) -> None:
        world, messages = self._world, resource.messages
        if not world.goods.is_with(player, tool):
            return
        if isinstance(spot, commands.TargetThing):
            if not world.handling.aimed(player, tool, spot):
                world.tell(player, messages["wrong_thing"])
        elif resource.held and not tool.layer:
            world.tell(player, resource.held)
        elif spot.graphic and (spot.graphic, spot.z) not in world.ground.terrain.statics(spot.x, spot.y):
            return  # a static that is not there gets no answer at all
        elif not world.sight.can_reach(player, spot.x, spot.y, resource.reach):
            world.tell(player, world.game.server.messages["too_far"])
        elif spot.graphic and not resource.in_static(spot.graphic):
            world.tell(player, messages["wrong_thing"])
        elif not spot.graphic and not resource.in_land(world.ground.terrain.land(spot.x, spot.y)[0]):
            world.tell(player, messages["wrong_land"])
        elif self.cell(resource, spot.x, spot.y).left < resource.amount:
            world.tell(player, messages["empty"])
        elif not tool.busy:
            tool.busy = True
            world.walking.turn_to(player, spot.x, spot.y)
            world.sight.animate(player)
            world.clock.after(resource.takes_ms, self._finish, resource, player, tool, spot)

    def _finish(self, resource: Resource, player: Player, tool: ItemStack, spot: commands.TargetTile) -> None:
        world, messages, tool.busy = self._world, resource.messages, False
        if not world.goods.is_with(player, tool) or player.dead:
            return
        cell = self.cell(resource, spot.x, spot.y)
        if player.distance(spot.x, spot.y) > resource.reach:
            world.tell(player, messages["moved_away"])
            return
        if cell.left < resource.amount:
            world.tell(player, messages["emptied"])
            return
        vein = cell.vein
        if player.rng.chance(resource.plain_chance) or world.skills.value(player, resource.skill) < vein["needs_skill"]:
            vein = resource.veins[0]
        sure = resource.sure_from is not None and world.skills.value(player, resource.skill) >= resource.sure_from
        item = (
            self._find(resource, player, vein)
            if sure or world.skills.check(player, resource.skill, vein["check"])
            else None
        )
        richness = self._richness(resource, spot)
        if item is None or (richness < 1 and not player.rng.chance(richness)):
            world.tell(player, messages["nothing"])
            return
        if cell.left == cell.most:
            cell.refill_ms = world.clock.now_ms + self._rng.between(*resource.refill_ms)
        cell.left -= resource.amount
        self._reward(resource, player, vein, item, richness)
        if resource.wears_tool and world.goods.wear_out(player, tool):
            world.tell(player, messages["tool_broke"])
        world.vitals.send_status(player)

    def _richness(self, resource: Resource, spot: commands.TargetTile) -> float:
        if resource.richness:
            for place, area in self._world.areas(resource.richness).items():
                if distance_to(area, spot.x, spot.y) == 0:
                    return resource.richness[place]
        return 1

    def _find(self, resource: Resource, player: Player, vein: Json) -> str | None:
        for other in resource.instead or ():
            at_0, at_100 = other["chance"]
            if player.rng.chance(at_0 + (at_100 - at_0) * self._world.skills.value(player, resource.skill) / 100):
                return str(other["gives"]) if "gives" in other else None
        return str(list(vein["gives"])[player.rng.weighted(list(vein["gives"].values()))])

    def _reward(self, resource: Resource, player: Player, vein: Json, item: str, richness: float) -> None:
        goods, amount = self._world.goods, resource.amount + player.rng.chance(resource.bonus_chance)
        if richness > 1:
            amount = int(amount * richness + player.rng.random())
        pile = goods.create(item, amount, "harvested")
        if goods.fits(player, pile, player.pack):
            player.send(events.Message(vein["says"]))
            goods.stow(player, pile, player.pack)
        else:
            goods.destroy(player, pile, pile.amount, "no room")
            self._world.tell(player, resource.messages["no_room"])
