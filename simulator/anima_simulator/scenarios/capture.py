"""Writes down how a character stands as it decides, in the keys of a scenario. Looking changes nothing in the run."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.clock import Clock
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.planner.rule_state import History, RuleState
from anima_engine.agent.features.animals import Pets
from anima_engine.agent.features.death import Death
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.market.state import Deal, Trading
from anima_engine.agent.features.news import News
from anima_engine.agent.features.party import Party
from anima_engine.agent.features.routine import Routine
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.base.json_type import Json
from anima_engine.base.units import exact_duration
from anima_engine.journal.records import Decision
from anima_engine.plan.persona import Persona
from anima_engine.protocol import events
from anima_simulator.run.simulation import Simulation

_MOST_AROUND, _MOST_OTHERS = 50, 9  # as the schema allows
_LONG_AGO_MS = 3_600_000
_NO_CLOTHES = events.PACK_LAYER, events.BANK_LAYER, events.MOUNT_LAYER


def _filled(keys: Json) -> Json:
    return {key: value for key, value in keys.items() if value}


def _share(part: float, whole: float) -> str:
    """Nothing if it is full."""
    return "" if part >= whole else f"{round(100 * part / whole, 1):g}%"


def _spot(thing: Thing) -> list[int]:
    return [thing.x, thing.y, thing.z]


def _counted(things: Iterable[Thing]) -> Counter[str]:
    counts = Counter[str]()
    for thing in things:
        if thing.kind:
            counts[thing.kind] += thing.amount
    return counts


class Capture:
    def __init__(self, simulation: Simulation) -> None:
        self._program = simulation.program
        self._contexts = {agent.context.persona.name: agent.context for agent in simulation.agents}

    def scenario(self, decision: Decision) -> Json:
        """Call it as the decision is recorded. It has all but `expect`."""
        context = self._contexts[decision.character]
        calendar, deal = context[Clock].calendar, _deal(context)
        hour, minute = divmod(calendar.minute(context.now_ms), 60)
        given = {
            **_own_ways(context, self._program.persona(context.persona.id)),
            **_body(context),
            **_filled(_mind(context, decision)),
            "around": [*_around(context)][:_MOST_AROUND],
        }
        others = [*self._others(context, decision, deal)][:_MOST_OTHERS]
        when = {"day": calendar.weekday(context.now_ms), "start": f"{hour:02}:{minute:02}"}
        supplies = [_supply(deal)] if deal else []
        return _filled({"persona": context.persona.id, **when, "given": given, "others": others, "supplies": supplies})

    def _others(self, context: Context, decision: Decision, deal: Deal | None) -> Iterator[Json]:
        """The fellow members who are in sight, or whom it has to do with."""
        if not context.registry:
            return
        won = next((each for each in context[Planner].rule_states if each.rule.name == decision.rule), None)
        trigger = won.trigger if won and won.rule.on else None
        traders = (deal.seller.me.serial, deal.buyer.me.serial) if deal else ()
        serials = [trigger.source.serial if trigger else 0, *traders, *context[Party].members, *context.beliefs.mobiles]
        for serial in dict.fromkeys(serials):
            name = context.registry.names_by_serial.get(serial)
            if name is None or (other := self._contexts[name]) is context:
                continue
            is_the_cause = trigger and trigger.source.serial == serial
            body = _body(other) if serial in traders else {}
            is_the_seller = deal and deal.is_on and deal.seller.me.serial == serial
            written = _filled(
                {
                    "persona": other.persona.id,
                    "name": name,
                    "spot": _spot(context.beliefs.mobiles.get(serial) or other.me),
                    "hits": "0%" if other.me.dead else _share(other.me.hits, other.me.max_hits),
                    "in_party": serial in context[Party].members,
                    "leads": context[Party].members[:1] == (serial,),
                    "says": is_the_cause and trigger and trigger.words,
                    "invites": is_the_cause and won and won.rule.on == "invited",
                    "delivers": is_the_seller and deal and deal.is_announced,
                }
            )
            # A deal turns on what both have, and on how much more the buyer can carry.
            yield written | {key: body[key] for key in ("stats", "pack", "kit") if key in body}


def _deal(context: Context) -> Deal | None:
    """The one under way, or else the one that it could make."""
    return context[Trading].trader.deal or context[Trading].best_deal() if context.registry else None


def _supply(deal: Deal) -> Json:
    line = {"from": deal.seller.name, "to": deal.buyer.name, "goods": deal.item, "price": deal.price, "lot": 1}
    return {**line, "up_to": max(deal.want.level, 1)}


def _own_ways(context: Context, usual: Persona) -> Json:
    """How it differs from its persona, as a member of a population does."""
    own = context.persona
    ways: Json = {key: getattr(own, key) for key in ("name", "home", "radius") if getattr(own, key) is not None}
    ways = {key: value for key, value in ways.items() if value != getattr(usual, key)}
    if own.activities != usual.activities:
        ways["activities"] = {name: f"{round(100 * share, 1):g}%" for name, share in own.activities.items()}
    if own.routine != usual.routine or context[Income].is_capped:
        entry = context[Routine].entry(context.now_ms)
        ways["routine"] = _filled({"activity": entry.activity, "at": entry.at}) if entry else {}
    params = {name: value for name, value in own.params.items() if value != usual.params[name]}
    gathers = own.party_size and {"size": own.party_size, "lasts": exact_duration(1000 * own.party_s)}
    return {**ways, **_filled({"params": params, "gathers": gathers, "joins": own.joins_members})}


def _body(context: Context) -> Json:
    me, inventory = context.me, context.inventory
    reached = context.places.last_reached
    bank = _counted(inventory.inside(inventory.bank_serial))
    bank[context.game.trade.currency] += inventory.balance
    body = {
        "at": reached in context.plan.locations and reached,
        "spot": _spot(me),
        "stats": [me.strength, me.dexterity, me.intelligence],
        "hits": "0%" if me.dead else _share(me.hits, me.max_hits),
        "mana": _share(me.mana, me.max_mana),
        "stamina": _share(me.stamina, me.max_stamina),
        "poisoned": me.poisoned,
        "skills": _filled(context.beliefs.skill),
        "worn": [each.kind for each in inventory.wearing() if each.kind and each.layer not in _NO_CLOTHES],
        "pack": dict(_counted(inventory.inside(inventory.pack_serial))),
        "bank": dict(+bank),
        "knows_bank": bool(+bank),
    }
    return {**_filled(body), "kit": False}


def _mind(context: Context, decision: Decision) -> Json:
    planner, now_ms = context[Planner], context.now_ms
    declared = context.profession.memory
    memory = {name: value for name, value in context.memory.items() if value != declared[name].value}
    chose: dict[str, str] = {}
    for each in planner.rule_states:
        if each.rule.draw and each.drawn_ms == now_ms:  # this very decision drew it
            memory.pop(each.rule.draw.memory, None)
        elif each.drawn_ms is not None:
            chose[each.rule.name] = exact_duration(now_ms - each.drawn_ms)
    rules, places = {each.rule.name: each for each in planner.rule_states}, context.places
    spot = context[Death].spot
    ran_s, story = context[History].ran_s, context[News].latest()
    return {
        "memory": memory,
        "played": exact_duration(now_ms - context[Income].since_ms),
        "activity": decision.activity,
        "ran": {name: exact_duration(1000 * (context.now_s() - ran_s[name])) for name in rules if name in ran_s},
        "chose": chose,
        "put_off": {name: exact_duration(ms) for name, each in rules.items() if (ms := _put_off_ms(context, each)) > 0},
        "pursuing": [name for name, each in rules.items() if each.pursued_until_ms > now_ms],
        "follows": decision.suggested and _follows(planner),
        "shuns": [id for id in places.ignored.now() if id in context.plan.locations],
        "fears": [[*each, min(places.fears.ago_ms(each), _LONG_AGO_MS) // 1000] for each in places.fears.spots()],
        "pets_stay": context[Pets].are_staying,
        "news": story and _filled({key: getattr(story, key) for key in ("kind", "who", "what", "where", "gold")}),
        "answered": decision.answer and {decision.rule: decision.answer},
        "died_at": spot and list(spot),
        "in_party_for": context[Party].members and exact_duration(now_ms - 1000 * context[Party].since_s),
        "stopping": decision.rule in rules and rules[decision.rule].rule.on == "stopping",
    }


def _put_off_ms(context: Context, rule_state: RuleState) -> int:
    """`ran` gives a cooldown to the second, which leaves out the very end of it."""
    cooling_ms = rule_state.cooling_until_ms - context.now_ms
    return max(rule_state.back_off.until_ms - context.now_ms, cooling_ms if cooling_ms <= 1_000 else 0)


def _follows(planner: Planner) -> Json | None:
    if not ((choice := planner.followed) and choice.procedure):
        return None
    plain: dict[str, Any] = {
        name: value for name, value in choice.arguments.items() if isinstance(value, str | int | float)
    }
    return _filled({"rule": choice.rule_state.rule.name, "do": choice.procedure.id, "with": plain})


def _around(context: Context) -> Iterator[Json]:
    beliefs, game = context.beliefs, context.game
    pets, aggression = context[Pets], context[Aggression]
    for serial, pet in pets.owned.items():
        if serial not in beliefs.mobiles and (kind := game.creature_by_body.get(pet.body)):
            state = "ridden" if pet is pets.mount else "stabled" if pet.is_stabled else "pet"
            yield {"creature": kind, "spot": list(pet.at), "is": state}
    for serial in aggression.kills:
        if (corpse := beliefs.on_ground.get(serial)) and (kind := game.creature_by_body.get(corpse.amount)):
            yield {"creature": kind, "spot": _spot(corpse), "is": "slain"}
    for each in sorted(beliefs.creatures.values(), key=lambda each: context.me.distance(each.x, each.y)):
        state = "pet" if each.serial in pets.owned else "attacking" if aggression.attacked_me(each.serial) else ""
        if each.kind in game.creatures:
            carried = context.inventory.inside(each.serial) if state == "pet" else []
            pack = dict(_counted(thing for thing in carried if not thing.layer))
            where = {"creature": each.kind, "spot": _spot(each)}
            yield _filled({**where, "hits": _share(each.health, 1), "is": state, "pack": pack})
