"""What targets have to give: cells of ground that run out and refill, and single things that need time."""

from dataclasses import dataclass

from anima_engine.base.geometry import distance_to
from anima_engine.game.work import Resource, Vein
from anima_engine.protocol import events
from anima_engine.protocol.commands import TargetTile
from anima_simulator.world.core.entities import ItemStack, Player
from anima_simulator.world.core.system import Core, System
from anima_simulator.world.systems.interactions.attempt import Attempt


@dataclass
class Cell:
    most: int
    left: int
    vein: Vein
    refill_ms: int = 0


class Stocks(System):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._rng = core.rng("harvesting")
        self.cells: dict[tuple[str, int, int], Cell] = {}
        self._ready_ms: dict[object, int] = {}

    def is_bare(self, attempt: Attempt) -> bool:
        if (resource := attempt.interaction.resource) and isinstance(spot := attempt.target, TargetTile):
            return self.cell(resource, spot.x, spot.y).left < resource.amount
        return self._clock.now_ms < self._ready_ms.get(_key(attempt), 0)

    def use_up(self, attempt: Attempt) -> None:
        if wait_ms := attempt.interaction.again_after_ms:
            self._ready_ms[_key(attempt)] = self._clock.now_ms + wait_ms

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

    def harvest(self, resource: Resource, player: Player, spot: TargetTile) -> str:
        """The role of the message that is still to be said."""
        cell, skill = self.cell(resource, spot.x, spot.y), self._skills.value(player, resource.skill)
        vein = cell.vein
        if player.rng.chance(resource.plain_chance) or skill < vein.needs_skill:
            vein = resource.veins[0]
        is_sure = resource.sure_from is not None and skill >= resource.sure_from
        has_found = is_sure or self._skills.check(player, resource.skill, vein.check)
        item, richness = self._find(resource, player, vein) if has_found else None, self._richness(resource, spot)
        if item is None or (richness < 1 and not player.rng.chance(richness)):
            return "missed"
        if cell.left == cell.most:
            cell.refill_ms = self._clock.now_ms + self._rng.between(*resource.refill_ms)
        cell.left -= resource.amount
        items, amount = self._items, resource.amount + player.rng.chance(resource.bonus_chance)
        if richness > 1:
            amount = int(amount * richness + player.rng.random())
        pile = items.create(item, amount, "harvested")
        if not items.fits(pile, player.pack):
            items.destroy(player, pile, pile.amount, "no room")
            return "no_room"
        player.send(events.Message(vein.says))
        items.stow(player, pile, player.pack)
        return ""

    def _richness(self, resource: Resource, spot: TargetTile) -> float:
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


def _key(attempt: Attempt) -> object:
    subject, id = attempt.subject, attempt.interaction.id
    if isinstance(subject, TargetTile):
        return id, subject.x, subject.y
    # What is used where it stands has its own wait. One that is carried makes its user wait, or a second would cheat.
    stands = isinstance(subject, ItemStack) and subject.holder is None
    return id, subject.serial if subject and (attempt.target or stands) else attempt.player.serial
