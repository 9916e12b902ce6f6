"""Turning a whole pile into something else at a station, on one skill check."""

import math
from functools import partial
from typing import TYPE_CHECKING

from anima_engine.base.json_type import Json
from anima_engine.game import model
from anima_engine.protocol import commands
from anima_simulator.world.core.entities import ItemStack, Player, Target

if TYPE_CHECKING:
    from anima_simulator.world.world import World


class Refining:
    def __init__(self, world: "World") -> None:
        self._world = world
        for way in world.game.refining.values():
            for material in way.materials.values():
                for item in material["piles"]:
                    world.handling.on_use(item, partial(self._use_pile, way, material))

    def _use_pile(self, way: model.Refining, material: Json, player: Player, pile: ItemStack) -> None:
        then = partial(self._refine, way, material, player, pile)
        self._world.handling.ask_for_target(player, way.messages["prompt"], then)

    def _refine(self, way: model.Refining, material: Json, player: Player, pile: ItemStack, target: Target) -> None:
        world = self._world
        station = player.in_view.get(target.serial) if isinstance(target, commands.TargetThing) else None
        if (
            not isinstance(station, ItemStack)
            or pile.serial not in player.pack.contents
            or pile.kind.id not in material["piles"]
        ):
            return
        size = material["piles"].index(pile.kind.id)
        gives = int(pile.amount * way.sizes[size])
        if not world.sight.can_reach(player, station.x, station.y, way.reach):
            world.tell(player, world.game.server.messages["too_far"])
        elif way.station not in world.game.names_of[station.kind.id]:
            return
        elif world.skills.value(player, way.skill) < material["needs_skill"]:
            world.tell(player, way.messages["too_hard"])
        elif not gives:
            world.tell(player, way.messages["too_little"])
        elif world.skills.check(player, way.skill, material["check"]):
            world.tell(player, way.messages["done"])
            world.goods.destroy(player, pile, min(math.ceil(gives / way.sizes[size]), pile.amount), "refined")
            world.goods.give(player, material["gives"], gives, "refined")
        else:
            world.tell(player, way.messages["failed"])
            if pile.amount > 1:
                world.goods.destroy(player, pile, pile.amount - pile.amount // 2, "spoilt")
            else:
                world.goods.turn_into(player, pile, material["piles"][way.shrinks_to[size] - 1], "spoilt")
        world.vitals.send_status(player)
