"""Who and what is where, and who gets to see it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from anima_engine.agent import commands, events
from anima_simulator.world.entities import Entity, Mobile, Pile, Player

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_SECTOR_BITS = 5


class Sight:
    def __init__(self, world: "World") -> None:
        self._world, self._range = world, world.game.server.sight
        self._sectors: dict[tuple[int, int], dict[int, Entity]] = {}
        self.obstacles: dict[tuple[int, int], int] = {}

    def near(self, x: int, y: int, reach: int) -> Iterator[Entity]:
        for column in range((x - reach) >> _SECTOR_BITS, ((x + reach) >> _SECTOR_BITS) + 1):
            for row in range((y - reach) >> _SECTOR_BITS, ((y + reach) >> _SECTOR_BITS) + 1):
                if sector := self._sectors.get((column, row)):
                    for entity in sector.values():
                        if -reach <= entity.x - x <= reach and -reach <= entity.y - y <= reach:
                            yield entity

    def players_near(self, x: int, y: int, reach: int) -> list[Player]:
        return [entity for entity in self.near(x, y, reach) if isinstance(entity, Player)]

    def can_reach(self, player: Player, x: int, y: int, reach: int) -> bool:
        return player.distance(x, y) <= reach and self._world.ground.in_sight(player.x, player.y, player.z, x, y)

    def holds(self, entity: Entity) -> bool:
        return entity.serial in self._sector(entity)

    def add(self, entity: Entity) -> None:
        self._sector(entity)[entity.serial] = entity
        if isinstance(entity, Pile) and entity.kind.blocks:
            self.obstacles[entity.x, entity.y] = entity.z
        self._announce(entity)

    def remove(self, entity: Entity) -> None:
        del self._sector(entity)[entity.serial]
        if isinstance(entity, Pile) and entity.kind.blocks:
            self.obstacles.pop((entity.x, entity.y), None)
        for player in self.players_near(entity.x, entity.y, self._range + 1):
            if player.in_view.pop(entity.serial, None):
                player.send(events.Gone(entity.serial))

    def move(self, mobile: Mobile, x: int, y: int, z: int) -> None:
        del self._sector(mobile)[mobile.serial]
        mobile.x, mobile.y, mobile.z = x, y, z
        self._sector(mobile)[mobile.serial] = mobile
        self._announce(mobile)

    def refresh(self, player: Player) -> None:
        player.send(events.Placed(player.body, player.x, player.y, player.z, player.facing))
        player.in_view.clear()
        self._announce(player)

    def tell_name(self, player: Player, question: commands.AskName) -> None:
        if isinstance(mobile := player.in_view.get(question.serial), Mobile):
            player.send(events.Named(mobile.serial, mobile.name))

    def _sector(self, entity: Entity) -> dict[int, Entity]:
        return self._sectors.setdefault((entity.x >> _SECTOR_BITS, entity.y >> _SECTOR_BITS), {})

    def _announce(self, entity: Entity) -> None:
        """Shows an entity to the players round it, and to a player whatever has come into sight."""
        seen = {}
        for other in list(self.near(entity.x, entity.y, self._range + 1)):
            if other is entity:
                continue
            in_sight = entity.distance(other.x, other.y) <= self._range
            if in_sight:
                seen[other.serial] = other
            if isinstance(other, Player):
                if in_sight:
                    self._show(other, entity)
                elif other.in_view.pop(entity.serial, None):
                    other.send(events.Gone(entity.serial))
        if isinstance(entity, Player):
            for other in seen.values():
                if other.serial not in entity.in_view:
                    self._show(entity, other)
            entity.in_view = seen

    def _show(self, player: Player, entity: Entity) -> None:
        player.in_view[entity.serial] = entity
        if isinstance(entity, Pile):
            player.send(events.OnGround(entity.serial, *entity.look, entity.amount, entity.x, entity.y, entity.z))
        elif isinstance(entity, Mobile):
            player.send(events.MobileSeen(entity.serial, entity.body, entity.x, entity.y, entity.z, entity.notoriety))
            if entity.rouse and not entity.roused:
                entity.roused = True
                self._world.clock.after(1, entity.rouse)
