"""Which towns a trade can be plied in, and by how many, so that a population's members can be spread over them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from anima_engine.agent.program import Program
from anima_engine.base.geometry import area_of
from anima_engine.conditions.tree import Id, subtrees
from anima_engine.navigation.atlas import tags_of
from anima_engine.navigation.wildlife import is_calm
from anima_engine.plan.behaviour import Expression, every_step
from anima_engine.plan.places import Location, room_at

_USUAL_RADIUS, _BESIDE = 300, 100
_FEW = 3  # places that have something, so that each is worth living at
_ENOUGH = 0.75  # of the shops and stations that the persona has near its own home
Need = Callable[[Location], bool]


def _gap(one: Location, other: Location) -> int:
    return max(abs(one.at[0] - other.at[0]), abs(one.at[1] - other.at[1]))


def _named(expressions: Iterable[Expression]) -> set[tuple[str, str]]:
    """By kind. A family's name, such as `places`, is a kind here too."""
    named = set()
    for part in (part for each in expressions for part in subtrees(each.tree)):
        if isinstance(part, Id):
            named.add((part.kind, part.value))
        elif isinstance(name := getattr(part, "name", None), str) and "." in name:
            named.add((name.partition(".")[0], name.partition(".")[2]))
    return named


class HomeFinder:
    def __init__(self, program: Program) -> None:
        self._program, self._locations = program, program.plan.locations
        self._tags = {id: frozenset(tags_of(each, program.game)) for id, each in self._locations.items()}
        self._places = {id: each for id, each in self._locations.items() if not each.secret and each.facet is None}
        # A town counts if a new character can start there, since it can then be reached on a server too.
        self._towns = [self._centre_of(id) for id, each in self._places.items() if each.start_city is not None]
        self._load: defaultdict[tuple[frozenset[str], str], float] = defaultdict(float)
        self.prospects = cache(self._prospects)

    def _centre_of(self, inn: str) -> str:
        town, banker = self._places[inn], self._program.game.banking.vendor
        banks = [id for id, each in self._places.items() if banker in self._tags[id] and each.town == town.town]
        return min(
            banks, key=lambda id: (bool(self._places[id].imported), _gap(self._places[id], town), id), default=inn
        )

    def home_for(self, persona: str, radius: int | None, share: float, settled_at: str | None) -> str | None:
        """Where it has settled, or its persona's home while that has room, or else the town with the most.
        `share` is how much of its time it works."""
        own, (grounds, rooms) = self._program.plan.personas[persona].home, self.prospects(persona, radius)
        if own is None or own not in rooms:
            return own

        def fullness(home: str) -> float:
            return (self._load[grounds, self._town_of(home)] + share) / rooms[home]

        is_first = not self._load[grounds, self._town_of(own)]
        home = own if is_first or fullness(own) <= 1 else min(rooms, key=fullness)
        home = settled_at if settled_at and settled_at in rooms else home
        self._load[grounds, self._town_of(home)] += share
        return home

    def first_homes(self, profession: str) -> list[str]:
        """For a job that has no home to go by: where most of what it needs is near, the shortest walks first."""
        params = {name: each.value for name, each in self._program.plan.professions[profession].params.items()}
        _, buyers, others, aims = self._what_it_needs(profession, params)
        needs = [*buyers, *others, *map(self._having, aims)]
        sources = [found for need in needs if (found := [id for id, each in self._places.items() if need(each)])]
        scarce = [id for each in sources if len(each) <= _FEW for id in each]

        def walks(home: str) -> list[int]:
            return [min(_gap(self._places[home], self._places[id]) for id in each) for each in sources]

        ways = {home: walks(home) for home in (*scarce, *filter(self._is_calm, self._towns))}
        unmet = {home: sum(tiles > _USUAL_RADIUS for tiles in each) for home, each in ways.items()}
        best = (home for home in ways if unmet[home] == min(unmet.values()))
        return sorted(best, key=lambda home: sum(ways[home]))

    def _having(self, aim: str) -> Need:
        """A fixture, or a kind of creature."""
        game = self._program.game
        if aim not in game.creatures:
            return lambda place: aim in tags_of(place, game)
        herds = [each.at for each in game.wildlife.values() if aim in each.kinds]
        return lambda place: (
            any(each.creature == aim for each in place.creatures)
            or any(max(abs(at[0] - place.at[0]), abs(at[1] - place.at[1])) <= _BESIDE for at in herds)
        )

    def _is_calm(self, place: str) -> bool:
        location = self._places[place]
        return is_calm(self._program.game, area_of(location.area or location.at[:2] * 2))

    def _town_of(self, place: str) -> str:
        return min(self._towns, key=lambda id: _gap(self._places[id], self._locations[place]), default=place)

    def _prospects(self, persona: str, radius: int | None) -> tuple[frozenset[str], Mapping[str, float]]:
        """The kinds of ground that it works, and how many of its trade each possible home has room for."""
        sheet = self._program.plan.personas[persona]
        if sheet.home not in self._places:
            return frozenset(), {}
        tags, buyers, needs, _ = self._what_it_needs(sheet.profession, sheet.params)
        needs = [*buyers, *needs]

        def near(home: str) -> list[str]:
            return [
                id for id, each in self._places.items() if _gap(each, self._places[home]) <= (radius or _USUAL_RADIUS)
            ]

        def met(places: list[str]) -> set[int]:
            return {number for number, need in enumerate(needs) if any(need(self._places[id]) for id in places)}

        at_home = near(sheet.home)
        grounds = frozenset(tag for id in at_home if self._places[id].area for tag in tags & self._tags[id])
        usual, rooms = met(at_home), {}
        found_at = {each.found_at for each in self._program.game.resources.values()}  # a gatherer is no fighter
        elsewhere = (each for each in self._towns if each != self._town_of(sheet.home) and self._is_calm(each))
        for home in (sheet.home, *elsewhere):
            places = near(home)
            own = [id for id in places if grounds & self._tags[id] and self._town_of(id) == self._town_of(home)]
            own = [id for id in own if home == sheet.home or found_at.isdisjoint(self._tags[id]) or self._is_calm(id)]
            has_every_kind = all(any(tag in self._tags[id] for id in places) for tag in grounds)
            shared = met(places) & usual
            has_enough = len(shared) >= _ENOUGH * len(usual) and shared >= usual & {*range(len(buyers))}
            if own and has_every_kind and has_enough:
                rooms[home] = sum(room_at(self._places[id]) for id in own)
        return grounds, rooms

    def _what_it_needs(
        self, id: str, params: Mapping[str, object]
    ) -> tuple[set[str], list[Need], list[Need], list[str]]:
        """The kinds of place that a profession works at; a test for each buyer; one for each other shop and station;
        and what its interactions are done to."""
        plan, game = self._program.plan, self._program.game
        named: dict[str, set[tuple[str, str]]] = {"buy": set(), "sell": set(), "": set()}
        profession, work = plan.professions[id], self._program.work_of(id)
        for rule in profession.rules:
            if rule.name not in work and not (rule.choose and rule.activity not in profession.pastimes):
                continue
            steps = list(every_step(step for id in plan.procedures_under([rule]) for step in plan.procedures[id].steps))
            named[""] |= _named([*rule.all_expressions(), *(each for step in steps for each in step.all_expressions())])
            for verb in {step.verb for step in steps} & {"buy", "sell"}:
                named[verb] |= _named(rule.arguments.values() if rule.activity else ())  # or it is for hard times
        tags = {name for kind, name in named[""] if kind in ("tag", "places")}
        jobs = [game.interactions[name] for kind, name in named[""] if kind == "interaction"]
        tags |= {each.resource.found_at for each in jobs if each.resource and each.resource.found_at}

        def items(verb: str) -> list[set[str]]:
            values = (str(params.get(name, "")) if kind == "params" else name for kind, name in sorted(named[verb]))
            goods = (game.recipes[each].makes if each in game.recipes else each for each in values)
            return [set(game.members[each]) for each in goods if each in game.members]

        def dealer(side: str, goods: set[str]) -> Need:
            return lambda place: any(
                not goods.isdisjoint(getattr(game.vendors[each.vendor], side)) for each in place.vendors
            )

        def station(tag: str) -> Need:
            return lambda place: tag in tags_of(place, game)

        others = [dealer("sells", each) for each in items("buy")] + [station(tag) for tag in sorted(tags)]
        return (
            tags,
            [dealer("buys", each) for each in items("sell")],
            others,
            sorted({each.on or each.use for each in jobs}),
        )
