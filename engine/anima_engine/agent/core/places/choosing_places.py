"""The places of each kind that one character is willing to go to, the best first."""

from collections.abc import Callable, Collection, Hashable, Iterable

from anima_engine.agent.core.beliefs.entities import Me
from anima_engine.agent.core.places import prospecting
from anima_engine.agent.core.places.fears import Fears
from anima_engine.agent.core.places.ignoring import HasTime, Ignored
from anima_engine.agent.core.places.shared_knowledge import FIXTURE, SharedKnowledge
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.base.geometry import Area, around, distance_to
from anima_engine.game.model import Vendor
from anima_engine.navigation.atlas import Atlas, Place
from anima_engine.navigation.links import Position
from anima_engine.navigation.pathfinding import Goal
from anima_engine.navigation.place_faults import has_work, standpoint
from anima_engine.navigation.wildlife import is_calm
from anima_engine.plan.ids import PASSING
from anima_engine.plan.persona import Persona
from anima_engine.plan.places import room_at

# Work at a place takes a character this far from it without its having left.
_STILL_THERE = 5
_BESIDE = 12
NO_WAY = 1_000_000
_CROWDED_TILES = 100  # how much further it walks, to avoid twice as many as a place has work for
_PROSPECTED, _MOST_PROSPECTED = 400, 1_000  # tiles from home: with no radius, and at most


class Places:
    def __init__(self, clock: HasTime, me: Me, registry: PopulationRegistry | None) -> None:
        self._me, self._registry = me, registry
        self._now_s, self.ignored = clock.now_s, Ignored(clock)
        self.fears = Fears(clock, self.ignored)
        self._own_knowledge: SharedKnowledge | None = None
        self._speed = 1
        self._found: dict[tuple[str, str], set[Place]] = {}  # by home and tag. Unlike the caches, it outlasts an edit
        self.last_reached = ""
        self.favoured = ""  # a place or a tag

    def read_plan(self, atlas: Atlas, persona: Persona, shared: SharedKnowledge | None) -> None:
        self._atlas, self._game = atlas, atlas.game
        self._radius, self._name = persona.radius, persona.name
        self.workplace = persona.works_at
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
        self.ignored.bare_until_ms = self.knowledge.bare_until
        self.move_home(self.all.get(persona.home or ""))

    def in_radius(self, x: int, y: int) -> bool:
        home = self.home
        return home is None or self._radius is None or max(abs(x - home.x), abs(y - home.y)) <= self._radius

    def move_home(self, home: Place | None) -> None:
        self.home, self._home_id = home, home.id if home else ""
        self._matches: dict[Hashable, list[Place]] = {}
        self._prospects: dict[str, set[Place]] = {}
        self._haunts: dict[frozenset[str], list[Place]] = {}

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
        is_named = self.favoured and self.is_favoured(place)
        return self.travel(place) + int(_CROWDED_TILES * self.crowding(place)) - (NO_WAY // 2 if is_named else 0)

    def is_favoured(self, place: Place) -> bool:
        return self.favoured == place.id or self.favoured in place.tags

    def workplace_among(self, candidates: Collection[Place]) -> Place | None:
        """Where it is told to work, unless it fears that place or its routine names another of these."""
        place = self.all.get(self.workplace) if self.workplace else None
        if place is None or place not in candidates or self.fears.of(place):
            return None
        return place if self.is_favoured(place) or not any(map(self.is_favoured, candidates)) else None

    def crowding(self, place: Place) -> float:
        """0 while there is room for one more."""
        if not (self._registry and (others := self._registry.others_at(place.id, self._name))):
            return 0
        location = self._atlas.locations.get(place.id)
        return max((others + 1) / (room_at(location) if location else place.room) - 1, 0)

    def here(self) -> str:
        """The place that the character is at or beside, if any."""
        near = [
            each for each in self.all.values() if self.distance(each) <= _BESIDE and not each.id.startswith(PASSING)
        ]
        return min(near, key=lambda each: (self.distance(each), each.id != self.last_reached)).id if near else ""

    def tagged(self, tags: tuple[str, ...], in_order: bool = True) -> list[Place]:
        """Putting them in order takes a route to each."""
        if tags[0] in PASSING:
            found = (each for each in self.knowledge.passing(tags[0], self._now_s()) if self.in_radius(each.x, each.y))
            return sorted((each for each in found if each.id not in self.ignored), key=self.travel)
        if tags[0] not in self._work_at or not self._me.serial:
            known = self._nearest_first(tags, lambda place: place.tags.issuperset(tags), in_order)
            if tags[0] == self._hunted_at and any(map(self.crowding, known)):
                wilds = self._found_for(tags[0], in_order)
                return [each for each in known + wilds if not self.crowding(each) or each.id == self.workplace] or known
            return known or (self.tagged(tags, in_order) if self._learn_the_maps_stations(tags[0]) else [])
        written = self._nearest_first(
            tags, lambda place: tags[0] in place.tags and self._has_work(place, tags[0]), in_order
        )
        if written and not all(map(self.crowding, written)):
            return written
        if not self._matches[tags]:
            return self._found_for(tags[0], in_order)
        more = self._found_for(tags[0], in_order=False)
        calm = [each for each in more if is_calm(self._game, each.extent)]  # a shortage is no reason to risk one's life
        both = written + calm
        return sorted(both, key=lambda place: (self.fears.of(place), self.effort(place))) if in_order else both

    def _found_for(self, tag: str, in_order: bool) -> list[Place]:
        return self._nearest_first((tag, "found"), self._prospected(tag).__contains__, in_order)

    def _has_work(self, place: Place, tag: str) -> bool:
        me = self._me
        return self.in_radius(place.x, place.y) and has_work(self._atlas, place, self._work_at[tag], (me.x, me.y, me.z))

    def _prospected(self, tag: str) -> set[Place]:
        if tag not in self._prospects:
            search = self._atlas, self.router, *self._surroundings()
            resource = self._work_at.get(tag)
            found = prospecting.deposits(*search, resource, tag) if resource else prospecting.wilds(*search, tag)
            self._prospects[tag] = self._found[self._home_id, tag] = set(self._adopt(found))
        return self._prospects[tag]

    def survey(self, tag: str) -> None:
        """Has the map find such work round the home, and the ways to it. The character itself learns nothing."""
        if self.home and (resource := self._work_at.get(tag)):
            start, within = self._surroundings()
            for place in prospecting.deposits(self._atlas, self.router, start, within, resource, tag):
                self.router.travel(start, self._atlas.goal_of(place))

    def _adopt(self, found: Iterable[Place]) -> list[Place]:
        return [self.all.setdefault(place.id, place) for place in found]

    def _surroundings(self) -> tuple[Position, Area]:
        me, centre = self._me, self.home or self._me
        start = (self.home and standpoint(self._atlas, self.home)) or (me.x, me.y, me.z)
        return start, around(centre.x, centre.y, min(self._radius or _PROSPECTED, _MOST_PROSPECTED))

    def _learn_the_maps_stations(self, wanted: str) -> bool:
        """Once, when an item is first looked for in vain."""
        if not (self._map_may_have_stations and self._me.serial and wanted in self._game.members):
            return False
        from anima_engine.navigation.survey import stations_near  # it loads numpy

        self._map_may_have_stations = False
        for item, tile in stations_near(self._atlas, self.router, *self._surroundings()):
            self.knowledge.saw(FIXTURE, item, *tile[:3], self._now_s())
        return True

    def set_speed(self, times: int) -> None:
        """A rider gains less by a link."""
        self._speed, self.router = times, self._atlas.router(self._avoided, times)

    def has_a_resource(self, place: Place) -> bool:
        return any(self.is_a(place, tag) for tag in self._work_at)

    def is_a(self, place: Place, tag: str) -> bool:
        return tag in place.tags or place in self._found.get((self._home_id, tag), ())

    def any_tagged(self, tags: tuple[str, ...]) -> bool:
        known = self._matches.get(tags) if self._version == self.knowledge.version and not self.fears.dangers else None
        for place in known or ():
            if place.id not in self.ignored and self.has_room(place.id):
                return True
        may_be_more = not known or tags[0] in self._work_at
        return may_be_more and any(self.has_room(each.id) for each in self.tagged(tags, in_order=False))

    def has_room(self, place: str) -> bool:
        return self._registry is None or self._registry.has_room(place, self._name)

    def claim(self, place: Place) -> bool:
        return self._registry is None or self._registry.claim(place.id, self._name)

    def is_still_at(self, place: Place) -> bool:
        return place.id == self.last_reached and self.distance(place) <= _STILL_THERE

    def selling(self, item: str) -> list[Place]:
        return self._with_a_vendor(("", "sells", item), lambda kind: item in kind.sells)

    def buying(self, item: str, in_order: bool = True) -> list[Place]:
        return self._with_a_vendor(("", "buys", item), lambda kind: item in kind.buys, in_order)

    def selling_a(self, animal: str) -> list[Place]:
        return self._with_a_vendor(("", "animal", animal), lambda kind: animal in (kind.animals or ()))

    def _with_a_vendor(self, key: Hashable, suits: Callable[[Vendor], bool], in_order: bool = True) -> list[Place]:
        return self._nearest_first(key, lambda place: any(map(suits, self.vendors_at(place))), in_order)

    def vendors_at(self, place: Place) -> Iterable[Vendor]:
        """Shared knowledge may already follow a newer plan, with kinds that this one lacks."""
        return (self._game.vendors[kind] for kind in place.vendors if kind in self._game.vendors)

    def home_to(self, creatures: frozenset[str]) -> list[Place]:
        """The written places, and the nearest of the open country."""
        if creatures not in self._haunts:
            centre = self.home or self._me
            found = prospecting.haunts(self._atlas, creatures, centre.x, centre.y, lambda it: self.travel(it) < NO_WAY)
            self._haunts[creatures] = self._adopt(found)

        def suits(place: Place) -> bool:
            if (location := self._atlas.locations.get(place.id)) is None:
                return place in self._haunts[creatures]
            return bool(place.creatures) and any(each.creature in creatures for each in location.creatures)

        return self._nearest_first(creatures, suits)

    def _nearest_first(self, key: Hashable, matches: Callable[[Place], bool], in_order: bool = True) -> list[Place]:
        if self._version != self.knowledge.version:
            self._matches, self._version = {}, self.knowledge.version
        if key not in self._matches:
            self._matches[key] = [
                each for each in self.all.values() if matches(each) and self.in_radius(each.x, each.y)
            ]
        found = [place for place in self._matches[key] if place.id not in self.ignored]
        if self.fears.dangers and not all(self.fears.of(place) for place in self._matches[key]):
            found = [place for place in found if not self.fears.of(place, freshly=True)]
        if self._registry and self._registry.full:
            found = [place for place in found if self.has_room(place.id)]
        if in_order and len(found) > 1:
            found.sort(key=self.effort if self._registry or self.favoured else self.travel)
            if self.fears.dangers:
                found.sort(key=self.fears.of)
        return found
