"""Tells the journal which place was chosen, and why not the others. Only where decisions are explained.

Nothing here may leave a trace on the character, or a run would differ by whether it keeps a journal.
"""

from collections.abc import Iterable, Sequence

from anima_engine.agent.core.reporter import Reporter
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.conditions.tree import FactRef
from anima_engine.journal import records
from anima_engine.navigation.atlas import Place

_MOST_PASSED_OVER = 3


class PlaceChoices(State):
    _last: dict[str, str] = for_the_run({})  # by rule

    def stayed(self, place: Place, tag: str) -> None:
        if self._is_news(place):
            self._record(place, (tag,), "already_there", {})

    def named(self, place: Place) -> None:
        """By a step, perhaps as what a rule's `choose` has picked."""
        if not self._is_news(place):
            return
        context = self.context
        draws = (rule.choose for rule in context.profession.rules if rule.choose)
        draw = next((each for each in draws if context.memory[each.remember] == place.id), None)
        if draw is None:
            self._record(place, (), "home" if place == context.places.home else "step", {})
            return
        among = draw.candidates.tree
        tags = (among.name.removeprefix("places."),) if isinstance(among, FactRef) else ()
        others = {each.id: self._barred(each) or "not_picked" for each in self._others(place, (), tags)}
        self._record(place, tags, "picked", others)

    def chosen(self, place: Place, ways: dict[Place, int], usable: Sequence[Place], tags: Sequence[str]) -> None:
        """`ways` has the steps to each candidate."""
        if not self._is_news(place):
            return
        nearest = min(usable, key=ways.__getitem__)
        if len(ways) == 1:
            reason = "already_there" if self.context.places.is_still_at(place) else "only"
        elif ways[nearest] == ways[place]:
            reason = "nearest"
        else:
            lost_by = self._against(nearest, place, ways, usable)
            reason = {"feared": "safest", "crowded": "least_crowded"}.get(lost_by, "better_trade")
        others = {each.id: self._against(each, place, ways, usable) for each in self._others(place, ways, tags)}
        self._record(place, tags, reason, others)

    def _others(self, chosen: Place, candidates: Iterable[Place], tags: Sequence[str]) -> list[Place]:
        """The nearest few, after the one where it is told to work."""
        places = self.context.places
        alike = (each for each in places.all.values() if tags and each.tags.issuperset(tags))
        others = {*candidates, *alike} - {chosen}
        ranked = sorted(others, key=lambda each: (each.id != places.workplace, places.distance(each), each.id))
        return ranked[:_MOST_PASSED_OVER]

    def _is_news(self, place: Place) -> bool:
        """A miner asks for a mine before every swing."""
        reporter = self.context[Reporter]
        if not reporter.explains:
            return False
        return self._last.get(reporter.last_rule or "") != place.id or not self.context.places.is_still_at(place)

    def _barred(self, place: Place) -> str:
        places = self.context.places
        if not places.in_radius(place.x, place.y):
            return "outside_radius"
        if place.id in places.ignored:
            return "worked_out"
        if places.fears.of(place):
            return "feared"
        return "" if places.has_room(place.id) else "full"

    def _against(self, other: Place, chosen: Place, ways: dict[Place, int], usable: Sequence[Place]) -> str:
        places = self.context.places
        if barred := self._barred(other):
            return barred
        if other.id != places.workplace and ways.get(other, 0) > ways[chosen]:
            return "further"
        if other in ways and other not in usable:
            return "failed"
        if places.crowding(other) > places.crowding(chosen):
            return "crowded"
        return "outranked" if other in ways else "no_work"

    def _record(self, place: Place, tags: Sequence[str], reason: str, passed_over: dict[str, str]) -> None:
        places, rule = self.context.places, self.context[Reporter].last_rule or ""
        if places.is_favoured(place):
            reason = "routine"
        elif place.id == places.workplace:
            reason = "persona"
        self._last[rule] = place.id
        self.context.record(records.Headed, rule, place.id, " and ".join(tags), reason, passed_over)
