"""Who and what is where, and who gets to see it."""

from typing import TYPE_CHECKING

from anima_engine.agent import commands, events
from anima_simulator.world.entities import Entity, Mobile, Pile, Player

if TYPE_CHECKING:
    from anima_simulator.world.world import World

_SECTOR_BITS = 5


class Sight:
    def __init__(self, world: "World") -> None:
        self._world, self._range = world, world.game.server.sight
        # For each sector: all that is in it or in the eight round it.
        self._around: dict[tuple[int, int], dict[int, Entity]] = {}
        self.obstacles: dict[tuple[int, int], int] = {}
        self.obstacles_to_ghosts: dict[tuple[int, int], int] = {}

    def near(self, x: int, y: int, reach: int) -> list[Entity]:
        """`reach` is at most the width of a sector."""
        around = self._around.get((x >> _SECTOR_BITS, y >> _SECTOR_BITS), {})
        return [each for each in around.values() if -reach <= each.x - x <= reach and -reach <= each.y - y <= reach]

    def players_near(self, x: int, y: int, reach: int) -> list[Player]:
        return [entity for entity in self.near(x, y, reach) if isinstance(entity, Player)]

    def can_reach(self, player: Player, x: int, y: int, reach: int) -> bool:
        return player.distance(x, y) <= reach and self._world.ground.in_sight(player.x, player.y, player.z, x, y)

    def holds(self, entity: Entity) -> bool:
        return entity.serial in self._around.get((entity.x >> _SECTOR_BITS, entity.y >> _SECTOR_BITS), ())

    def add(self, entity: Entity) -> None:
        self._index(entity)
        if isinstance(entity, Pile) and (entity.kind.blocks or entity.kind.door):
            self.obstacles[entity.x, entity.y] = entity.z
            if not entity.kind.door:
                self.obstacles_to_ghosts[entity.x, entity.y] = entity.z
        self._announce(entity)

    def remove(self, entity: Entity) -> None:
        self._unindex(entity)
        if isinstance(entity, Pile) and (entity.kind.blocks or entity.kind.door):
            self.obstacles.pop((entity.x, entity.y), None)
            self.obstacles_to_ghosts.pop((entity.x, entity.y), None)
        for player in self.players_near(entity.x, entity.y, self._range + 1):
            if player.in_view.pop(entity.serial, None):
                player.send(events.Gone(entity.serial))

    def move(self, mobile: Mobile, x: int, y: int, z: int) -> None:
        if mobile.distance(x, y) > 1:
            self.remove(mobile)
            mobile.x, mobile.y, mobile.z = x, y, z
            self.add(mobile)
            return
        crosses = (mobile.x ^ x | mobile.y ^ y) >> _SECTOR_BITS
        if crosses:
            self._unindex(mobile)
        mobile.x, mobile.y, mobile.z = x, y, z
        if crosses:
            self._index(mobile)
        self._announce(mobile)

    def refresh(self, player: Player) -> None:
        player.send(events.Placed(player.body, player.x, player.y, player.z, player.facing))
        player.in_view.clear()
        self._announce(player)

    def animate(self, worker: Mobile) -> None:
        for player in self.players_near(worker.x, worker.y, self._range):
            if player is not worker:
                player.send(events.Animated(worker.serial, 0))

    def tell_name(self, player: Player, question: commands.AskName) -> None:
        if isinstance(mobile := player.in_view.get(question.serial), Mobile):
            player.send(events.Named(mobile.serial, mobile.name))

    def _neighbourhoods(self, entity: Entity) -> list[dict[int, Entity]]:
        column, row = entity.x >> _SECTOR_BITS, entity.y >> _SECTOR_BITS
        return [self._around.setdefault((column + dx, row + dy), {}) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]

    def _index(self, entity: Entity) -> None:
        for around in self._neighbourhoods(entity):
            around[entity.serial] = entity

    def _unindex(self, entity: Entity) -> None:
        for around in self._neighbourhoods(entity):
            del around[entity.serial]

    def _announce(self, entity: Entity) -> None:
        """Shows an entity to the players round it, and to a player whatever has come into sight."""
        seen = {}
        for other in self.near(entity.x, entity.y, self._range + 1):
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
