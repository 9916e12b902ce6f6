"""Who and what is where, and who gets to see it."""

from functools import partial
from itertools import chain
from typing import Generic, TypeVar

from anima_engine.base.geometry import around, tiles_in
from anima_engine.game.index import Game
from anima_engine.protocol import commands, events
from anima_engine.terrain.movement import Ground
from anima_simulator.world.core.clock import Clock
from anima_simulator.world.core.entities import CreatureMobile, Entity, ItemStack, Mobile, Player
from anima_simulator.world.core.signals import Signal

E = TypeVar("E", bound=Entity)
_SECTOR_BITS = 5


class _Index(Generic[E]):
    def __init__(self) -> None:
        self._around: dict[tuple[int, int], dict[int, E]] = {}  # for each sector: all in it or in the eight round it

    def near(self, x: int, y: int, reach: int) -> list[E]:
        """`reach` is at most the width of a sector."""
        around = self._around.get((x >> _SECTOR_BITS, y >> _SECTOR_BITS))
        if not around:
            return []
        west, east = x - reach, x + reach
        north, south = y - reach, y + reach
        return [each for each in around.values() if west <= each.x <= east and north <= each.y <= south]

    def holds(self, entity: Entity) -> bool:
        return entity.serial in self._around.get((entity.x >> _SECTOR_BITS, entity.y >> _SECTOR_BITS), ())

    def _neighbourhoods(self, entity: E) -> list[dict[int, E]]:
        column, row = entity.x >> _SECTOR_BITS, entity.y >> _SECTOR_BITS
        return [self._around.setdefault((column + dx, row + dy), {}) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]

    def add(self, entity: E) -> None:
        for nearby in self._neighbourhoods(entity):
            nearby[entity.serial] = entity

    def remove(self, entity: E) -> None:
        for nearby in self._neighbourhoods(entity):
            del nearby[entity.serial]

    def move(self, entity: E, x: int, y: int, z: int) -> None:
        crosses = (entity.x ^ x | entity.y ^ y) >> _SECTOR_BITS
        if crosses:
            self.remove(entity)
        entity.x, entity.y = x, y
        entity.z = z
        if crosses:
            self.add(entity)


class Visibility:
    """With `glance_ms`, players see one another move only that often, which spares a crowd most of its cost.
    Without `shows_players`, they are told nothing of one another, and each must `look_for_players`."""

    def __init__(self, game: Game, ground: Ground, clock: Clock, everyone: list[Player]) -> None:
        self._game, self._ground = game, ground
        self._clock, self._everyone = clock, everyone
        self._range = game.server.sight
        self._things, self._players = _Index[Entity](), _Index[Player]()
        self.players_near, self.things_near = self._players.near, self._things.near
        self.obstacles: dict[tuple[int, int], int] = {}
        self.obstacles_to_ghosts: dict[tuple[int, int], int] = {}
        self.glance_ms = 0
        self.shows_players = True
        self.player_moves: Signal[[Player]] = Signal()  # before it sees what is there
        self._moved: dict[int, Player] = {}

    def near(self, x: int, y: int, reach: int) -> list[Entity]:
        return [*self._things.near(x, y, reach), *self._players.near(x, y, reach)]

    def can_reach(self, player: Mobile, x: int, y: int, reach: int) -> bool:
        return player.distance(x, y) <= reach and self._ground.in_sight(player.x, player.y, player.z, x, y)

    def fixtures_at(self, x: int, y: int) -> list[str]:
        """The kinds of item on a tile, with those that are part of the map."""
        placed = [each.kind.id for each in self._things.near(x, y, 0) if isinstance(each, ItemStack)]
        built = (self._game.identify(graphic, 0) for graphic, _ in self._ground.terrain.statics(x, y))
        return [*placed, *filter(None, built)]

    def is_beside(self, player: Player, kind: str, reach: int) -> bool:
        members = self._game.members[kind]
        placed = (each for each in player.in_view.values() if isinstance(each, ItemStack) and each.kind.id in members)
        tiles = tiles_in(around(player.x, player.y, reach))
        built = (tile for tile in tiles if any(each in members for each in self.fixtures_at(*tile)))
        return any(self.can_reach(player, x, y, reach) for x, y in chain(((each.x, each.y) for each in placed), built))

    def holds(self, entity: Entity) -> bool:
        return self._players.holds(entity) if isinstance(entity, Player) else self._things.holds(entity)

    def add(self, entity: Entity) -> None:
        if isinstance(entity, Player):
            self.player_moves.emit(entity)
            self._players.add(entity)
            self._look_around(entity)
            self._show_to_players(entity)
            return
        self._things.add(entity)
        if isinstance(entity, ItemStack) and (entity.kind.blocks or entity.kind.door):
            self.obstacles[entity.x, entity.y] = entity.z
            if not entity.kind.door:
                self.obstacles_to_ghosts[entity.x, entity.y] = entity.z
        self._announce(entity)

    def remove(self, entity: Entity) -> None:
        if isinstance(entity, Player):
            if self._players.holds(entity):  # or it is on the road
                self._players.remove(entity)
            self._moved.pop(entity.serial, None)
            if self.shows_players:
                for other in list(entity.players_in_view.values()):
                    self._part(entity, other)
            else:
                entity.players_in_view = {}
                for other in self.players_near(entity.x, entity.y, 1 << _SECTOR_BITS):
                    other.players_in_view.pop(entity.serial, None)
            return
        self._things.remove(entity)
        if isinstance(entity, ItemStack) and (entity.kind.blocks or entity.kind.door):
            self.obstacles.pop((entity.x, entity.y), None)
            self.obstacles_to_ghosts.pop((entity.x, entity.y), None)
        for player in self.players_near(entity.x, entity.y, self._range + 1):
            if player.in_view.pop(entity.serial, None):
                player.send(events.Gone(entity.serial))

    def move(self, mobile: Mobile, x: int, y: int, z: int) -> None:
        if isinstance(mobile, Player):
            if not self._players.holds(mobile):
                self._players.add(mobile)
            self._players.move(mobile, x, y, z)
            self.player_moves.emit(mobile)
            self._look_around(mobile)
            if not (self.glance_ms and self.shows_players):
                self._show_to_players(mobile)
                return
            if not self._moved:
                # Timed to arrive as a character looks round anyway.
                clock, lag_ms = self._clock, self._game.server.lag_ms
                clock.after(self.glance_ms - (clock.now_ms + lag_ms - lag_ms // 2) % self.glance_ms, self._glance)
            self._moved[mobile.serial] = mobile
        elif mobile.distance(x, y) > 1:
            self.remove(mobile)
            mobile.x, mobile.y = x, y
            mobile.z = z
            self.add(mobile)
        else:
            self._things.move(mobile, x, y, z)
            self._announce(mobile)

    def drift(self, mobile: Mobile, x: int, y: int, z: int) -> None:
        """Several steps at once by someone who is not a player. Whoever watches never loses sight of it."""
        tiles = mobile.distance(x, y)
        self._things.move(mobile, x, y, z)
        self._announce(mobile, tiles)

    def refresh(self, player: Player) -> None:
        player.send(events.Placed(player.body, player.x, player.y, player.z, player.facing))
        player.in_view.clear()
        self._look_around(player)
        for other in player.players_in_view.values():
            if not other.hidden:
                player.send(_seen(other))
        self._show_to_players(player)

    def hide(self, player: Player) -> None:
        player.hidden, player.on_revealed = True, partial(self._show_to_players, player)
        for other in player.players_in_view.values() if self.shows_players else ():
            other.send(events.Gone(player.serial))

    def refresh_mobile(self, mobile: Mobile) -> None:
        for player in self.players_near(mobile.x, mobile.y, self._range):
            player.in_view.pop(mobile.serial, None)
            self._show(player, mobile)

    def look_for_players(self, player: Player) -> dict[int, Player]:
        near = self.players_near(player.x, player.y, self._range)
        player.players_in_view = {each.serial: each for each in near if each is not player and not each.hidden}
        return player.players_in_view

    def animate(self, worker: Mobile) -> None:
        if isinstance(worker, Player) and not self.shows_players:
            worker.worked_ms = self._clock.now_ms
            return
        for player in self.players_near(worker.x, worker.y, self._range):
            if player is not worker:
                player.send(events.Animated(worker.serial, 0))

    def tell_name(self, player: Player, question: commands.AskName) -> None:
        if isinstance(mobile := player.sees(question.serial), Mobile):
            player.send(events.Named(mobile.serial, f"{mobile.name} {mobile.title}".rstrip()))

    def tell_bare_name(self, player: Player, question: commands.AskBareName) -> None:
        if isinstance(mobile := player.sees(question.serial), Mobile):
            player.send(events.BareName(mobile.serial, mobile.name))

    def _glance(self) -> None:
        moved, self._moved = self._moved, {}
        for player in moved.values():
            self._show_to_players(player)

    def _show_to_players(self, player: Player) -> None:
        """Shows a player to the others round it, and to it those who have come into sight."""
        if len(self._everyone) == 1 or not self.shows_players:
            return
        near, known = self.players_near(player.x, player.y, self._range), player.players_in_view
        if len(near) == 1 and not known:
            return
        news = _seen(player)
        for other in near:
            if other is not player:
                if not player.hidden:
                    other.send(news)
                if other.serial not in known:
                    known[other.serial], other.players_in_view[player.serial] = other, player
                    if not other.hidden:
                        player.send(_seen(other))
        if len(known) >= len(near):
            for other in [each for each in known.values() if player.distance(each.x, each.y) > self._range]:
                self._part(player, other)

    def _part(self, player: Player, other: Player) -> None:
        for one, gone in ((player, other), (other, player)):
            del one.players_in_view[gone.serial]
            one.send(events.Gone(gone.serial))

    def _announce(self, entity: Entity, moved: int = 1) -> None:
        for player in self.players_near(entity.x, entity.y, self._range + moved):
            if entity.distance(player.x, player.y) <= self._range:
                self._show(player, entity)
            elif player.in_view.pop(entity.serial, None):
                player.send(events.Gone(entity.serial))

    def _look_around(self, player: Player) -> None:
        seen: dict[int, Entity] = {}
        for entity in self._things.near(player.x, player.y, self._range):
            seen[entity.serial] = entity
            if entity.serial not in player.in_view:
                self._show(player, entity)
        player.in_view = seen

    def _show(self, player: Player, entity: Entity) -> None:
        is_new, player.in_view[entity.serial] = entity.serial not in player.in_view, entity
        if isinstance(entity, ItemStack):
            player.send(events.OnGround(entity.serial, *entity.look, entity.amount, entity.x, entity.y, entity.z))
        elif isinstance(entity, Mobile):
            player.send(_seen(entity))
            if is_new and isinstance(entity, CreatureMobile) and (pack := entity.pack):
                player.send(events.Worn(pack.serial, *pack.look, pack.layer, entity.serial))
            if entity.rouse and not entity.roused:
                entity.roused = True
                self._clock.after(1, entity.rouse)


def _seen(mobile: Mobile) -> events.MobileSeen:
    return events.MobileSeen(mobile.serial, mobile.body, mobile.x, mobile.y, mobile.z, mobile.notoriety)
