"""The places and things that one character is willing to go to."""

from collections.abc import Callable, Hashable, Iterable

from anima_engine.agent.persona import Persona
from anima_engine.agent.things import Me, Thing
from anima_engine.agent.ticks import second_from
from anima_engine.game import Game, Vendor
from anima_engine.terrain.atlas import Atlas, Place
from anima_engine.terrain.tiles import distance_to

# Work at a place takes a character this far from it without its having left.
_STILL_THERE = 5


class Places:
    def __init__(self, game: Game, atlas: Atlas, persona: Persona, me: Me) -> None:
        self._game, self._me, self._radius = game, me, persona.radius
        self.all = atlas.places
        self.home = self.all[persona.home] if persona.home else None
        self._in_radius = [place for place in self.all.values() if self.in_radius(place.x, place.y)]
        self._matches: dict[Hashable, list[Place]] = {}
        self._ignored_until: dict[Hashable, int] = {}
        self.last_reached = ""
        # The last search for a resource: where it was made from, and what it found.
        self.last_deposit: tuple[Hashable, Thing | None] = None, None

    def in_radius(self, x: int, y: int) -> bool:
        home = self.home
        return home is None or self._radius is None or max(abs(x - home.x), abs(y - home.y)) <= self._radius

    def ignore(self, key: Hashable, now_ms: int, for_ms: int) -> None:
        self._ignored_until = {key: until for key, until in self._ignored_until.items() if until > now_ms}
        self._ignored_until[key] = second_from(now_ms + for_ms)

    def ignores(self, key: Hashable, now_ms: int) -> bool:
        return self._ignored_until.get(key, 0) > now_ms

    def distance(self, place: Place) -> int:
        me = self._me
        return distance_to(place.area, me.x, me.y) if place.area else me.distance(place.x, place.y)

    def tagged(self, tags: tuple[str, ...], now_ms: int) -> list[Place]:
        return self._nearest_first(tags, lambda place: place.tags.issuperset(tags), now_ms)

    def any_tagged(self, tags: tuple[str, ...], now_ms: int) -> bool:
        for place in self._matches.get(tags) or self.tagged(tags, now_ms):
            if self._ignored_until.get(place.id, 0) <= now_ms:
                return True
        return False

    def is_still_at(self, place: Place) -> bool:
        return place.id == self.last_reached and self.distance(place) <= _STILL_THERE

    def selling(self, item: str, now_ms: int) -> list[Place]:
        return self._nearest_first(
            ("", "sells", item),
            lambda place: any(item in kind.sells for kind in self.vendors_at(place)),
            now_ms,
        )

    def buying(self, item: str, now_ms: int) -> list[Place]:
        return self._nearest_first(
            ("", "buys", item),
            lambda place: any(item in kind.buys for kind in self.vendors_at(place)),
            now_ms,
        )

    def vendors_at(self, place: Place) -> Iterable[Vendor]:
        return (self._game.vendors[kind] for kind in place.vendors)

    def _nearest_first(self, key: Hashable, matches: Callable[[Place], bool], now_ms: int) -> list[Place]:
        if key not in self._matches:
            self._matches[key] = [place for place in self._in_radius if matches(place)]
        ignored = self._ignored_until
        found = [place for place in self._matches[key] if ignored.get(place.id, 0) <= now_ms]
        if len(found) > 1:
            found.sort(key=self.distance)
        return found
