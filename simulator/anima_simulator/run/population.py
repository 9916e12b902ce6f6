"""A population in the simulator: comings and goings by the clock, and a census of where everyone is."""

from collections import Counter
from functools import partial
from typing import Unpack

from anima_engine.agent.core.places.shared_knowledge import SharedKnowledge
from anima_engine.agent.features.income import GoldCap
from anima_engine.base.json_type import Json
from anima_engine.base.ticks import HOUR_MS, MINUTE_MS
from anima_engine.journal.summary_format import Summary
from anima_engine.plan.model import Plan
from anima_engine.population import Population, Timetable
from anima_engine.protocol.events import Stopping
from anima_engine.roster import Roster
from anima_simulator.run.fast.crowd_link import CrowdLink
from anima_simulator.run.simulation import Options, Simulation

_ROUND_MS = 5_000
_GRACE_MS = 120_000  # to finish a procedure and reach safety
_GLANCE_MS = 1_000
_INFLOWS, _OUTFLOWS = ("sold", "dropped", "begged"), ("bought", "decayed")


class PopulationSimulation(Simulation):
    """It begins at the busiest hour, unless the options say otherwise. At most `most` are online. `roster` and `prefix`
    are those of its run on a server, so that the same people take part."""

    def __init__(
        self,
        plan: Plan,
        id: str,
        seed: int,
        most: int | None = None,
        roster: Roster = (),
        prefix: str = "",
        **options: Unpack[Options],
    ) -> None:
        if options.get("start_minute") is None:
            curve = plan.populations[id].presence
            options["start_minute"] = 60 * curve.index(max(curve))
        super().__init__(plan, [], seed, **options)
        self.population = population = Population(self.program, id, roster, prefix)
        self._timetable = Timetable(population, self.beginning, most)
        self._calendar = self._timetable.calendar
        self._seats = {member.entry.number: seat for seat, member in enumerate(population.members)}
        self.registry, self._most = population.registry(), most
        if gold_a_day := self._gold_a_day or population.written.gold_a_day:
            self.registry.shared[GoldCap] = GoldCap(gold_a_day)
        self.knowledge = SharedKnowledge(self.program.game, self.atlas.places)
        shared = self.knowledge if population.written.share_knowledge else None
        self.world.visibility.glance_ms = _GLANCE_MS
        if self.is_fast:
            self._kind_of_link, self.world.visibility.shows_players = CrowdLink, False
        for member in population.members:
            replay = partial(self.why, f"{member.persona.name} --population {id}")
            self.add(member.persona, replay, options.get("seasoned", False), shared, self.registry)
        self._wanted: list[int] = []
        self._leaving_ms: dict[int, int] = {}
        self._rounds: list[Counter[str]] = []  # for each hour: rounds, and characters online summed over them
        self._visits: Counter[str] = Counter()
        self._most_online = 0
        self.keeps_hours = False
        self.hours: list[Json] = []  # if they are kept: where everyone was, and the gold so far
        self.world.clock.after(0, self._round)

    def _round(self) -> None:
        now_ms = self.world.clock.now_ms
        due = self._timetable.wanted(now_ms, self.registry.engaged(now_ms // 1000))
        self._wanted = [self._seats[member.entry.number] for member in due]
        self._come_and_go(now_ms)
        online = sum(player.online for player in self.players)
        if now_ms // HOUR_MS == len(self._rounds):
            self._rounds.append(Counter())
        self._rounds[-1].update(rounds=1, online=online)
        self._visits.update(self.registry.crowds)
        self._most_online = max(self._most_online, online)
        if self.keeps_hours and (now_ms % HOUR_MS == HOUR_MS // 2 or now_ms == MINUTE_MS):
            self._snapshot(now_ms)
        self.world.clock.after(_ROUND_MS, self._round)

    def _come_and_go(self, now_ms: int) -> None:
        wanted = set(self._wanted)
        for seat, (agent, player, link) in enumerate(zip(self.agents, self.players, self.links, strict=True)):
            link.is_wanted = seat in wanted
            if link.is_wanted or not player.online:
                agent.asked_to_pause = False
                self._leaving_ms.pop(seat, None)
            elif seat not in self._leaving_ms:
                self._leaving_ms[seat] = now_ms + _GRACE_MS
                link.deliver(Stopping(hurried=False))
            elif agent.is_paused or now_ms >= self._leaving_ms[seat]:
                link.log_out()
        room = (self._most or len(self.players)) - sum(player.online for player in self.players)
        waiting = [seat for seat in self._wanted if not self.players[seat].online and not self.links[seat].is_cut]
        for seat in waiting[:room]:
            self.links[seat].log_in()

    def _snapshot(self, now_ms: int) -> None:
        people = [
            [player.x, player.y, player.name, agent.context.persona.id, agent.doing]
            for agent, player in zip(self.agents, self.players, strict=True)
            if player.online
        ]
        self.hours[now_ms // HOUR_MS :] = [{"time": self._time(now_ms // MINUTE_MS), "people": people, **self._gold()}]

    def _time(self, minutes: int) -> str:
        hour, minute = divmod(self._calendar.minute(minutes * MINUTE_MS), 60)
        return f"{hour:02}:{minute:02}"

    def _gold(self) -> Json:
        ledger, currency = self.world.items.ledger, self.world.game.trade.currency
        return {
            "gold_in": sum(ledger[cause, currency] for cause in _INFLOWS),
            "gold_out": -sum(ledger[cause, currency] for cause in _OUTFLOWS),
        }

    def finish(self) -> Summary:
        size = len(self.players)
        registry = self.registry
        rounds = max(sum(each["rounds"] for each in self._rounds), 1)
        presence = [
            {
                "time": self._time(60 * hour),
                "target": self.population.share_at(self._calendar.minute(hour * HOUR_MS + HOUR_MS // 2)),
                "actual": round(counts["online"] / counts["rounds"] / size, 4),
            }
            for hour, counts in enumerate(self._rounds)
            if counts["rounds"] > 1
        ]
        means = {id: round(self._visits[id] / rounds, 2) for id in self.atlas.places}
        places = {id: {"mean": means[id], "most": registry.largest_crowds[id], "cap": registry.cap(id)} for id in means}
        about = {"id": self.population.id, "size": size, "start": self._time(0), "most_online": self._most_online}
        return {**super().finish(), "population": {**about, **self._gold(), "presence": presence, "places": places}}
