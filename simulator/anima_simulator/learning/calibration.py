"""Fits the game's facts to a journal: the same persona is simulated, the same things are measured in both, and
whatever differs by more than chance is moved by that difference."""

import copy
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import median
from typing import Any, NamedTuple

from msgspec.structs import replace

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.base.structs import from_json, to_json
from anima_engine.base.units import duration_ms
from anima_engine.game.index import Game
from anima_engine.game.model import GameFacts
from anima_engine.plan.model import Plan
from anima_engine.plan.places import Location
from anima_simulator.batch.local import in_parallel
from anima_simulator.learning.observations import Observations, Work
from anima_simulator.run.simulation import Simulation

_SEEDS, _ROUNDS = range(9_001, 9_007), 3
_RUN_MS = (1_800_000, 3 * 3_600_000)
_LEAST_TRIES, _SURE = 20, 3  # standard errors
_LEAST_MS = 20
_LEAST_PRICE_SHARE = 0.08
_LEAST_YIELD_SHARE = 0.15
_LEAST_SUCCESSES, _LEAST_WAIT_MS = 5, 150
_LEAST_STOCK_SHARE = 0.25  # how a spot is worked moves this too
Path = tuple[str, ...]


class Change(NamedTuple):
    path: Path  # in the game facts
    value: Any
    evidence: str


def changed(game: Json, changes: list[Change]) -> Json:
    game = copy.deepcopy(game)
    for (*parents, key), value, _ in changes:
        holder = game
        for parent in parents:
            holder = holder.setdefault(parent, {})
        holder[key] = value
    return game


def fitted(game: GameFacts, changes: list[Change]) -> GameFacts:
    return from_json(changed(to_json(game), changes), GameFacts)


def _observe(plan: Plan, persona: str, seed: int, skills: Json, end_ms: int) -> Observations:
    seen = Observations(Game(plan.game))
    simulation = Simulation(plan, [], seed, journal=seen.add)
    player = simulation.add(simulation.program.persona(persona), str, seasoned=False)
    player.skills.update({name: round(10 * value) for name, value in skills.items() if name in plan.game.skills})
    simulation.agents[0].reporter.explains = False
    simulation.links[0].log_in()
    simulation.run_until(end_ms)
    return seen


def calibrate(plan: Plan, persona: str, live: Observations) -> list[Change]:
    """One fact can hide another, as a quick swing hides behind the pace. So it goes round a few times."""
    if live.is_from_a_fast_run:
        raise AnimaError("That journal is from a fast run, which does not time single tries. Use one from a server.")
    found: dict[Path, Change] = {}
    end_ms = min(max(live.played_ms // max(len(live.characters), 1), _RUN_MS[0]), _RUN_MS[1])
    for _ in range(_ROUNDS):
        trial = replace(plan, game=fitted(plan.game, [*found.values()]))
        game = to_json(trial.game)
        jobs = [(trial, persona, seed, live.first_skills, end_ms) for seed in _SEEDS]
        simulated, *others = in_parallel(_observe, jobs)
        for other in others:
            simulated.take_in(other)
        news = [*_in_work(game, plan.locations, live, simulated), *_in_interactions(game, live, simulated)]
        news += _in_prices(game, live, simulated)
        if not news:
            break
        found.update({each.path: each._replace(evidence=found.get(each.path, each).evidence) for each in news})
    return sorted(found.values())


def _in_work(
    game: Json, locations: Mapping[str, Location], live: Observations, simulated: Observations
) -> Iterator[Change]:
    done: set[Path] = set()
    for rule, here in sorted(live.work.items(), key=lambda entry: -entry[1].took.total()):
        there = simulated.work[rule]
        if not here.fact or here.fact != there.fact or min(here.took.total(), there.took.total()) < _LEAST_TRIES:
            continue
        section, id = here.fact
        timed = ("crafts", game["recipes"][id]["craft"]) if section == "recipes" else here.fact
        if timed not in done:
            yield from _timing(game, timed, here, there)
        if here.fact not in done and section == "recipes":
            yield from _craft_chance(game["recipes"][id], id, here, there)
        elif here.fact not in done:
            yield from _yields(game["resources"][id], id, locations, here, there, len(live.characters) == 1)
        done |= {timed, here.fact}


def _in_interactions(game: Json, live: Observations, simulated: Observations) -> Iterator[Change]:
    """Those that are written as such. The others' facts are fitted by `_in_work`."""
    for id, written in game.get("interactions", {}).items():
        here, there = live.performed[id], simulated.performed[id]
        if min(len(here), len(there)) < _LEAST_SUCCESSES:
            continue
        took_ms, usual_ms = (round(median(each.took_ms for each in tries)) for tries in (here, there))
        if "pace" not in written and abs(took_ms - usual_ms) > max(_LEAST_WAIT_MS, 0.05 * usual_ms):
            takes_ms = max(duration_ms(written.get("takes", "0ms")) + took_ms - usual_ms, 0)
            yield Change(("interactions", id, "takes"), f"{takes_ms}ms", f"It took {took_ms} ms, not {usual_ms} ms.")
        for item, amount in written.get("gives", {}).items() if not written.get("batch") else ():
            if (given := round(median(each.goods.get(item, 0) for each in here))) not in (0, amount):
                yield Change(("interactions", id, "gives", item), given, f"It gave {given}, in {len(here):,} tries.")


def _timing(game: Json, path: Path, live: Work, simulated: Work) -> Iterator[Change]:
    late_ms = live.median_ms() - simulated.median_ms()
    if abs(late_ms) > max(_LEAST_MS, 0.02 * simulated.median_ms()):
        takes_ms = max(duration_ms(game[path[0]][path[1]]["takes"]) + late_ms, 10)
        evidence = f"A try took {live.median_ms()} ms, not {simulated.median_ms()} ms, in {live.took.total():,} tries."
        yield Change((*path, "takes"), f"{takes_ms}ms", evidence)


def _expected(live: Work, simulated: Work, place: str | None) -> tuple[int, int, float]:
    """Tries and finds, and the finds that the simulator gives for such tries at the same skill."""
    tried, found = (Counter[int](), Counter[int]())
    for (where, band), count in simulated.tries.items():
        if place is None or where == place or not any(key[0] == place for key in simulated.tries):
            tried[band] += count
            found[band] += simulated.finds[where, band]
    keys = [key for key in live.tries if place in (None, key[0]) and tried]
    nearest = {key: min(tried, key=lambda band: (tried[band] < _LEAST_TRIES, abs(band - key[1]))) for key in keys}
    expected = sum(live.tries[key] * found[band] / tried[band] for key, band in nearest.items())
    return sum(live.tries[key] for key in keys), sum(live.finds[key] for key in keys), expected


def _is_unlikely(tries: int, finds: int, expected: float) -> bool:
    chance = (finds + expected) / 2 / max(tries, 1)
    return tries >= _LEAST_TRIES and abs(finds - expected) > _SURE * math.sqrt(1.2 * tries * chance * (1 - chance) + 1)


def _harder(check: list[float], by: float) -> list[float]:
    """A range of skill in which the chance is lower by so much."""
    return [min(max(round(bound + by * (check[1] - check[0]), 1), -100), 200) for bound in check]


def _craft_chance(recipe: Json, id: str, live: Work, simulated: Work) -> Iterator[Change]:
    tries, finds, expected = _expected(live, simulated, None)
    if _is_unlikely(tries, finds, expected):
        evidence = f"{finds:,} of {tries:,} tries succeeded, not {expected:,.0f}."
        yield Change(("recipes", id, "check"), _harder(recipe["check"], (expected - finds) / tries), evidence)


def _pieces(work: Work, place: str | None) -> tuple[int, float]:
    """Finds, and pieces to a find."""
    finds, pieces = (
        sum(n for key, n in counts.items() if place in (None, key[0])) for counts in (work.finds, work.pieces)
    )
    return finds, pieces / max(finds, 1)


def _yields(
    resource: Json, id: str, locations: Mapping[str, Location], live: Work, simulated: Work, alone: bool
) -> Iterator[Change]:
    """What all places share is the resource's. What sets one apart is its richness."""
    places = sorted({place for place, _ in live.tries if place in locations and locations[place].area})
    chances = {place: each for place in places if (each := _expected(live, simulated, place))[0] >= _LEAST_TRIES}
    gaps = [(expected - finds) / tries for tries, finds, expected in chances.values()]
    tries, finds, expected = _expected(live, simulated, None)
    is_everywhere = all(gap * (expected - finds) > 0.02 * abs(expected - finds) for gap in gaps)
    if is_everywhere and _is_unlikely(tries, finds, expected):
        gap = median(gaps) if gaps else (expected - finds) / tries
        veins = [{**vein, "check": _harder(vein["check"], gap)} for vein in resource["veins"]]
        evidence = f"{finds:,} of {tries:,} tries found something, not {expected:,.0f}."
        yield Change(("resources", id, "veins"), veins, evidence)
        return
    for place, (tries, finds, expected) in chances.items():
        (_, pieces), (known, usual) = _pieces(live, place), _pieces(simulated, place)
        usual = usual if known >= _LEAST_TRIES else _pieces(simulated, None)[1]
        ratio = finds / expected if expected and _is_unlikely(tries, finds, expected) else 1.0
        if finds >= _LEAST_TRIES and abs(pieces / usual - 1) > max(_LEAST_YIELD_SHARE, _SURE * 0.4 / math.sqrt(finds)):
            ratio *= pieces / usual
        if abs(ratio - 1) > _LEAST_YIELD_SHARE:
            richness = min(round(resource.get("richness", {}).get(place, 1) * ratio, 2), 10)
            evidence = f"{tries:,} tries there gave {finds * pieces:,.0f}, not {expected * usual:,.0f}."
            yield Change(("resources", id, "richness", place), richness, evidence)
    if alone and min(live.emptied, simulated.emptied) >= _LEAST_TRIES:  # in company, others empty them too
        here, there = (each.finds.total() / each.emptied for each in (live, simulated))
        by_chance = _SURE * 0.6 / math.sqrt(live.emptied)
        if abs(math.log(max(here, 0.01) / max(there, 0.01))) > max(_LEAST_STOCK_SHARE, by_chance):
            stock = [max(round(bound * here / there), resource["amount"]) for bound in resource["stock"]]
            yield Change(("resources", id, "stock"), stock, f"A spot ran out after {here:.0f} finds, not {there:.0f}.")


def _in_prices(game: Json, live: Observations, simulated: Observations) -> Iterator[Change]:
    """Against the simulator's own trades where it made any, since fine pieces and gluts move a price in both."""
    for key, pieces in sorted((+live.pieces).items()):
        kind, vendor, item = key
        listed = game["vendors"].get(vendor, {}).get("buys" if kind == "sold" else "sells", {}).get(item)
        if listed is None:
            continue
        price = listed if kind == "sold" else listed["price"]
        paid = live.gold[key] / pieces
        usual = simulated.gold[key] / simulated.pieces[key] if simulated.pieces[key] else price
        differs = usual and abs(paid / usual - 1) > _LEAST_PRICE_SHARE
        if differs and (better := max(round(price * paid / usual), 1)) != price:
            path = ("vendors", vendor, "buys", item) if kind == "sold" else ("vendors", vendor, "sells", item, "price")
            yield Change(path, better, f"{pieces:,} were {kind} at {paid:.1f} each, not {usual:.1f}.")
