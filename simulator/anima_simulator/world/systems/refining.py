"""Turning a whole pile into something else at a station, on one skill check."""

import math
from functools import partial

from anima_engine.game import model
from anima_engine.game.index import Game
from anima_engine.protocol import commands
from anima_simulator.world.core.entities import ItemStack, Player, Target
from anima_simulator.world.core.items import Items
from anima_simulator.world.core.prompts import Prompts
from anima_simulator.world.core.skills import Skills
from anima_simulator.world.core.visibility import Visibility
from anima_simulator.world.core.vitals import Vitals
from anima_simulator.world.systems.item_handling import ItemHandling


class Refining:
    def __init__(
        self,
        game: Game,
        prompts: Prompts,
        visibility: Visibility,
        items: Items,
        skills: Skills,
        vitals: Vitals,
        item_handling: ItemHandling,
    ) -> None:
        self._game, self._prompts, self._visibility = game, prompts, visibility
        self._items, self._skills, self._vitals = items, skills, vitals
        for way in game.refining.values():
            for material in way.materials.values():
                for item in material.piles:
                    item_handling.on_use(item, partial(self._use_pile, way, material))

    def _use_pile(self, way: model.Refining, material: model.Material, player: Player, pile: ItemStack) -> None:
        then = partial(self._refine, way, material, player, pile)
        self._prompts.ask_for_target(player, way.messages["prompt"], then)

    def _refine(
        self, way: model.Refining, material: model.Material, player: Player, pile: ItemStack, target: Target
    ) -> None:
        station = player.in_view.get(target.serial) if isinstance(target, commands.TargetThing) else target
        if station is None or pile.serial not in player.pack.contents or pile.kind.id not in material.piles:
            return
        size = material.piles.index(pile.kind.id)
        gives = int(pile.amount * way.sizes[size])
        if not self._visibility.can_reach(player, station.x, station.y, way.reach):
            self._prompts.tell(player, self._game.server.messages["too_far"])
        elif set(self._game.members[way.station]).isdisjoint(self._visibility.fixtures_at(station.x, station.y)):
            return
        elif self._skills.value(player, way.skill) < material.needs_skill:
            self._prompts.tell(player, way.messages["too_hard"])
        elif not gives:
            self._prompts.tell(player, way.messages["too_little"])
        elif self._skills.check(player, way.skill, material.check):
            self._prompts.tell(player, way.messages["done"])
            self._items.destroy(player, pile, min(math.ceil(gives / way.sizes[size]), pile.amount), "refined")
            self._items.give(player, material.gives, gives, "refined")
        else:
            self._prompts.tell(player, way.messages["failed"])
            if pile.amount > 1:
                self._items.destroy(player, pile, pile.amount - pile.amount // 2, "spoilt")
            else:
                self._items.turn_into(player, pile, material.piles[way.shrinks_to[size] - 1], "spoilt")
        self._vitals.send_status(player)
