"""A fleet's figures, for Prometheus."""

from collections import Counter
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from anima_runtime.fleet.fleet import Fleet

_LATENESS_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry(auto_describe=False)
        ProcessCollector(registry=self._registry)
        about = "How long after it was due a character was woken"
        self.lateness = Histogram(
            "anima_tick_lateness_seconds", about, buckets=_LATENESS_BUCKETS, registry=self._registry
        )

    def serve(self, fleet: Fleet, questions: Counter[tuple[str, str]], host: str, port: int) -> None:
        """Raises OSError if the port cannot be had."""
        self._registry.register(_Census(fleet, questions))
        start_http_server(port, host, self._registry)


class _Census:
    def __init__(self, fleet: Fleet, questions: Counter[tuple[str, str]]) -> None:
        self._fleet, self._questions = fleet, questions

    def collect(self) -> Iterator[Metric]:
        fleet, seats = self._fleet, list(self._fleet.seats.values())
        tallies = [seat.session.wire_agent.tally for seat in seats]
        yield GaugeMetricFamily("anima_wanted", "Characters who should be online on this node", len(fleet.wanted))
        online = GaugeMetricFamily("anima_online", "Characters in the world", labels=["persona"])
        for persona, count in sorted(
            Counter(seat.member.persona.id for seat in seats if seat.session.is_online).items()
        ):
            online.add_metric([persona], count)
        yield online
        problems = CounterMetricFamily("anima_problems", "Problems", labels=["code"])
        for code, count in sorted(sum((tally.problem_counts.copy() for tally in tallies), Counter[str]()).items()):
            problems.add_metric([code], count)
        yield problems
        questions = CounterMetricFamily("anima_questions", "Questions for models", labels=["tier", "outcome"])
        for labels, count in sorted(self._questions.items()):
            questions.add_metric(labels, count)
        yield questions
        totals = {
            "logins": sum(seat.session.logins for seat in seats),
            "deaths": sum(tally.deaths for tally in tallies),
            "gold_earned": sum(tally.gold_earned for tally in tallies),
            **{key: fleet.counts[key] for key in ("faults", "restarts", "refusals", "plans")},
        }
        for key, total in totals.items():
            yield CounterMetricFamily(f"anima_{key}", f"{key.replace('_', ' ').capitalize()} so far", total)
        if fleet.writer:
            yield GaugeMetricFamily("anima_store_up", "Whether the store can be reached", not fleet.writer.trouble)
            yield GaugeMetricFamily("anima_store_backlog", "Journal rows not yet written", fleet.writer.backlog)
