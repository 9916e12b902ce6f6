"""The places and things that one character is willing to go to."""

from collections.abc import Callable, Hashable, Iterable
from itertools import islice

from anima_engine.agent.core.beliefs.entities import Me, Thing
from anima_engine.agent.core.places.shared_knowledge import FIXTURE, SharedKnowledge
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.base.geometry import Area, around, distance_to
from anima_engine.base.ticks import second_from
from anima_engine.game.model import Vendor
from anima_engine.navigation.atlas import Atlas, Place
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.place_faults import has_work, standpoint
from anima_engine.navigation.survey import sites_near, stations_near
from anima_engine.navigation.wildlife import TOLERABLE, hunting_grounds_in, is_calm, threat_in, wildlife_in
from anima_engine.plan.ids import PASSING
from anima_engine.plan.persona import Persona
from anima_engine.plan.places import room_at

# Work at a place takes a character this far from it without its having left.
_STILL_THERE = 5
_BESIDE, _HAUNTS = 12, 8
NO_WAY = 1_000_000
_CROWDED_TILES = 100  # how much further it walks, to avoid twice as many as a place has work for
_PROSPECTED, _MOST_PROSPECTED = 400, 1_000  # tiles from home: with no radius, and at most
_DANGER_TILES, _SAME_DANGER = 8, 3
_MOST_FLIGHTS = 3
_SHUNNED_MS = 600_000  # for so long it would sooner wait for a safe place than go back


class PlaceFilter:
    def __init__(self, me: Me, registry: PopulationRegistry | None) -> None:
        self._me, self._registry = me, registry
        self._own_knowledge: SharedKnowledge | None = None
        self._speed = 1
        self._ignored_until: dict[Hashable, int] = {}
        self._dangers: dict[tuple[int, int], tuple[int, int]] = {}  # by spot: until when it is shunned, and feared
        self.last_reached = self._heading_for = ""
        self.favoured = ""  # a place or a tag
        self._flights = 0  # on the way there
        # The last search for a resource: where it was made from, and what it found.
        self.last_deposit: tuple[Hashable, Thing | None] = None, None

    def read_plan(self, atlas: Atlas, persona: Persona, shared: SharedKnowledge | None) -> None:
        self._atlas, self._game = atlas, atlas.game
        self._radius, self._name = persona.radius, persona.name
        self._avoided = persona.never_travels_by
        self.set_speed(self._speed)
        # The resource that each kind of place is for. The sketch is so rough that only a crowd goes by it.
        resources = self._game.resources.values() if atlas.ground.terrain.surveyed or self._registry else ()
        self._work_at = {each.found_at: each.id for each in resources if each.found_at}
        self._hunted_at = self._game.fighting and self._game.fighting.prey_found_at
        self._map_may_have_stations = atlas.ground.terrain.surveyed
        self.knowledge = shared or self._own_knowledge or SharedKnowledge(atlas.game, atlas.places)
        self._own_knowledge = None if shared else self.knowledge
        self.knowledge.rewrite(atlas.game, atlas.places)
        self.all, self._version = self.knowledge.places, self.knowledge.version
        self.move_home(self.all.get(persona.home or ""))

    def in_radius(self, x: int, y: int) -> bool:
        home = self.home
        return home is None or self._radius is None or max(abs(x - home.x), abs(y - home.y)) <= self._radius

    def move_home(self, home: Place | None) -> None:
        self.home = home
        self._matches: dict[Hashable, list[Place]] = {}
        self._prospects: dict[str, list[Place]] = {}
        self._haunts: dict[frozenset[str], list[Place]] = {}

    def ignore(self, key: Hashable, now_ms: int, for_ms: int) -> None:
        self._ignored_until = {key: until for key, until in self._ignored_until.items() if until > now_ms}
        self._ignored_until[key] = second_from(now_ms + for_ms)

    def give_up(self, key: Hashable, now_ms: int, for_ms: int) -> None:
        """A ground or a patch that has nothing left for one has nothing for those who share its knowledge."""
        self.ignore(key, now_ms, for_ms)
        self.knowledge.bare_until[key] = self._ignored_until[key]

    def ignores(self, key: Hashable, now_ms: int) -> bool:
        if self.knowledge.bare_until.get(key, 0) > now_ms:
            own_patch = self.last_deposit[1]  # another may have given it up only because this one is working it
            if not (own_patch and own_patch.key == key):
                return True
        return self._ignored_until.get(key, 0) > now_ms

    def fear(self, x: int, y: int, now_ms: int, for_ms: int) -> None:
        self._dangers = {
            spot: until
            for spot, until in self._dangers.items()
            if until[1] > now_ms and max(abs(spot[0] - x), abs(spot[1] - y)) > _SAME_DANGER
        }
        self._dangers[x, y] = second_from(now_ms + _SHUNNED_MS), second_from(now_ms + for_ms)
        self._flights += 1
        if self._heading_for and self._flights >= _MOST_FLIGHTS:  # something bars the way
            self.ignore(self._heading_for, now_ms, _SHUNNED_MS)
            self._heading_for = ""

    def set_out_for(self, place: Place) -> None:
        if place.id != self._heading_for:
            self._heading_for, self._flights = place.id, 0

    def arrive_at(self, place: Place) -> None:
        self.last_reached, self._heading_for = place.id, ""

    def fears(self, place: Place, now_ms: int, freshly: bool = False) -> bool:
        spots = (spot for spot, until in self._dangers.items() if until[0 if freshly else 1] > now_ms)
        return any(distance_to(place.extent, *spot) <= _DANGER_TILES for spot in spots)

    def fears_spot(self, x: int, y: int, now_ms: int) -> bool:
        return any(max(abs(x - spot[0]), abs(y - spot[1])) <= _DANGER_TILES for spot in self.dangers(now_ms))

    def dangers(self, now_ms: int) -> list[tuple[int, int]]:
        return [spot for spot, until in self._dangers.items() if until[1] > now_ms]

    def safest(self, places: list[Place], now_ms: int) -> list[Place]:
        """Without those that it fears, unless it fears them all."""
        return ([each for each in places if not self.fears(each, now_ms)] or places) if self._dangers else places

    def distance(self, place: Place) -> int:
        me = self._me
        return distance_to(place.area, me.x, me.y) if place.area else me.distance(place.x, place.y)

    def can_reach(self, goal: Goal) -> bool:
        me = self._me
        return self.router.reaches((me.x, me.y, me.z), goal)

    def travel(self, place: Place) -> int:
        me = self._me
        if not me.serial:  # it is nowhere yet
            return self.distance(place)
        steps = self.router.travel((me.x, me.y, me.z), self._atlas.goal_of(place))
        return NO_WAY + self.distance(place) if steps is None else steps

    def effort(self, place: Place) -> int:
        """The way there, made longer by those who are there already, and shorter if the routine names it."""
        is_named = self.favoured and (self.favoured == place.id or self.favoured in place.tags)
        return self.travel(place) + int(_CROWDED_TILES * self._crowding(place)) - (NO_WAY // 2 if is_named else 0)

    def _crowding(self, place: Place) -> float:
        """0 while there is room for one more."""
        if not (self._registry and (others := self._registry.others_at(place.id, self._name))):
            return 0
        location = self._atlas.locations.get(place.id)
        return max((others + 1) / (room_at(location) if location else place.room) - 1, 0)

    def here(self) -> str:
        """The place that the character is at or beside, if any."""
        lasting = (each for each in self.all.values() if not each.id.startswith(PASSING))
        nearest = min(lasting, key=lambda each: (self.distance(each), each.id != self.last_reached), default=None)
        return nearest.id if nearest and self.distance(nearest) <= _BESIDE else ""

    def tagged(self, tags: tuple[str, ...], now_ms: int) -> list[Place]:
        if tags[0] in PASSING:
            found = (each for each in self.knowledge.passing(tags[0], now_ms // 1000) if self.in_radius(each.x, each.y))
            return sorted((each for each in found if not self.ignores(each.id, now_ms)), key=self.travel)
        if tags[0] not in self._work_at or not self._me.serial:
            known = self._nearest_first(tags, lambda place: place.tags.issuperset(tags), now_ms)
            if tags[0] == self._hunted_at and any(map(self._crowding, known)):
                wilds = self._nearest_first((tags[0], "found"), self._wilds(tags[0]).__contains__, now_ms)
                return [each for each in known + wilds if not self._crowding(each)] or known
            return known or (self.tagged(tags, now_ms) if self._learn_the_maps_stations(tags[0], now_ms) else [])
        written = self._nearest_first(
            tags, lambda place: tags[0] in place.tags and self._has_work(place, tags[0]), now_ms
        )
        if written and not all(map(self._crowding, written)):
            return written
        more = self._nearest_first((tags[0], "found"), self._prospected(tags[0]).__contains__, now_ms)
        if not self._matches[tags]:
            return more
        calm = [each for each in more if is_calm(self._game, each.extent)]  # a shortage is no reason to risk one's life
        return sorted(written + calm, key=lambda place: (self.fears(place, now_ms), self.effort(place)))

    def _has_work(self, place: Place, tag: str) -> bool:
        me = self._me
        return self.in_radius(place.x, place.y) and has_work(self._atlas, place, self._work_at[tag], (me.x, me.y, me.z))

    def _prospected(self, tag: str) -> list[Place]:
        """More such places, from the map itself. They are kept without tags, so that the written ones come first."""
        if tag not in self._prospects:
            sites = sites_near(self._atlas, self.router, self._work_at[tag], *self._surroundings())
            places = (site.as_place(tag)._replace(tags=frozenset()) for site in sites)
            self._prospects[tag] = [self.all.setdefault(place.id, place) for place in places]
        return self._prospects[tag]

    def _wilds(self, tag: str) -> list[Place]:
        """Open country to hunt in, away from the written grounds."""
        if tag not in self._prospects:
            start, surroundings = self._surroundings()
            written = [each.extent for each in self.all.values() if tag in each.tags]
            self._prospects[tag] = []
            for area in hunting_grounds_in(self._game, surroundings):
                x, y = (area[0] + area[2]) // 2, (area[1] + area[3]) // 2
                if all(distance_to(each, x, y) for each in written) and self.router.reaches(start, Goal.near(x, y, 8)):
                    dwellers = tuple(wildlife_in(self._game, area))
                    place = Place(f"found_{tag}_{x}_{y}", x, y, None, area, "", frozenset(), (), dwellers)
                    self._prospects[tag].append(self.all.setdefault(place.id, place))
        return self._prospects[tag]

    def _surroundings(self) -> tuple[Position, Area]:
        me, centre = self._me, self.home or self._me
        start = (self.home and standpoint(self._atlas, self.home)) or (me.x, me.y, me.z)
        return start, around(centre.x, centre.y, min(self._radius or _PROSPECTED, _MOST_PROSPECTED))

    def _learn_the_maps_stations(self, wanted: str, now_ms: int) -> bool:
        """Once, when an item is first looked for in vain."""
        if not (self._map_may_have_stations and self._me.serial and wanted in self._game.members):
            return False
        self._map_may_have_stations = False
        for item, tile in stations_near(self._atlas, self.router, *self._surroundings()):
            self.knowledge.saw(FIXTURE, item, *tile[:3], now_ms // 1000)
        return True

    def set_speed(self, times: int) -> None:
        """A rider gains less by a link."""
        self._speed, self.router = times, self._atlas.router(self._avoided, times)

    def has_a_resource(self, place: Place) -> bool:
        return any(self.is_a(place, tag) for tag in self._work_at)

    def is_a(self, place: Place, tag: str) -> bool:
        return tag in place.tags or place in self._prospects.get(tag, ())

    def any_tagged(self, tags: tuple[str, ...], now_ms: int) -> bool:
        known = self._matches.get(tags) if self._version == self.knowledge.version and not self._dangers else None
        for place in known or ():
            if not self.ignores(place.id, now_ms) and self.has_room(place.id):
                return True
        return (not known or tags[0] in self._work_at) and any(
            self.has_room(each.id) for each in self.tagged(tags, now_ms)
        )

    def has_room(self, place: str) -> bool:
        return self._registry is None or self._registry.has_room(place, self._name)

    def claim(self, place: Place) -> bool:
        return self._registry is None or self._registry.claim(place.id, self._name)

    def is_still_at(self, place: Place) -> bool:
        return place.id == self.last_reached and self.distance(place) <= _STILL_THERE

    def selling(self, item: str, now_ms: int) -> list[Place]:
        return self._nearest_first(
            ("", "sells", item),
            lambda place: any(item in kind.sells for kind in self.vendors_at(place)),
            now_ms,
        )

    def buying(self, item: str, now_ms: int, in_order: bool = True) -> list[Place]:
        return self._nearest_first(
            ("", "buys", item),
            lambda place: any(item in kind.buys for kind in self.vendors_at(place)),
            now_ms,
            in_order,
        )

    def home_to(self, creatures: frozenset[str], now_ms: int) -> list[Place]:
        """The written places, and the nearest of the open country where little attacks."""
        if creatures not in self._haunts:
            centre, game = self.home or self._me, self._game
            holding = [each for each in self._atlas.haunts if not creatures.isdisjoint(dict(each.creatures))]
            holding.sort(key=lambda each: max(abs(each.x - centre.x), abs(each.y - centre.y)))
            calm = (each for each in holding if threat_in(game, each.extent) < TOLERABLE)
            usable = (each for each in calm if self.travel(each) < NO_WAY)
            self._haunts[creatures] = [self.all.setdefault(each.id, each) for each in islice(usable, _HAUNTS)]

        def suits(place: Place) -> bool:
            if place.id not in self._atlas.locations:
                return place in self._haunts[creatures]
            return any(each.creature in creatures for each in self._atlas.locations[place.id].creatures) and bool(
                place.creatures
            )

        return self._nearest_first(creatures, suits, now_ms)

    def selling_a(self, animal: str, now_ms: int) -> list[Place]:
        return self._nearest_first(
            ("", "animal", animal),
            lambda place: any(animal in (kind.animals or ()) for kind in self.vendors_at(place)),
            now_ms,
        )

    def vendors_at(self, place: Place) -> Iterable[Vendor]:
        return (self._game.vendors[kind] for kind in place.vendors)

    def _nearest_first(
        self, key: Hashable, matches: Callable[[Place], bool], now_ms: int, in_order: bool = True
    ) -> list[Place]:
        if self._version != self.knowledge.version:
            self._matches, self._version = {}, self.knowledge.version
        if key not in self._matches:
            self._matches[key] = [
                each for each in self.all.values() if matches(each) and self.in_radius(each.x, each.y)
            ]
        found = [place for place in self._matches[key] if not self.ignores(place.id, now_ms)]
        if self._dangers and not all(self.fears(place, now_ms) for place in self._matches[key]):
            found = [place for place in found if not self.fears(place, now_ms, freshly=True)]
        if self._registry and self._registry.full:
            found = [place for place in found if self.has_room(place.id)]
        if in_order and len(found) > 1:
            found.sort(key=self.effort if self._registry or self.favoured else self.travel)
            if self._dangers:
                found.sort(key=lambda place: self.fears(place, now_ms))
        return found
