"""The rules that a profession's `trade` stands for."""

from collections.abc import Iterator, Mapping
from typing import Any

from anima_engine.base.json_type import Json
from anima_engine.game.index import Game
from anima_engine.game.interactions import Interaction

_LADEN = "me.load > 75% || me.items > 100"
_TRIES_BOUGHT_FOR = 20
Rules = Iterator[tuple[str, Json]]


def rules_of(trade: Mapping[str, Any], game: Game) -> dict[str, Json]:
    gather, make, sell = (
        [str(name) for name in ([written] if isinstance(written, str) else written)]
        for written in (trade.get(key, ()) for key in ("gather", "make", "sell"))
    )
    gathering, making = ([game.interactions[id] for id in ids if id in game.interactions] for ids in (gather, make))
    sell = [name for name in sell if name in game.members]
    spent = " && ".join(f"!can_do({each.id})" for each in gathering)
    return {
        **dict(_selling_a_load(sell)),
        **dict(_making(game, making, spent)),
        **dict(_selling(sell, making, spent)),
        "bank_earnings": _rule(4, "banking", "me.gold > 2000", "store", goods=game.trade.currency, keep=500),
        **dict(_buying(game, gathering, making)),
        **{
            each.id: _rule(5, "gathering", "me.load < 90% && me.items < 110", "work_at", job=each.id)
            for each in gathering
        },
        "wait_for_work": {"priority": 9, "do": "rest"},
    }


def _rule(priority: int, activity: str, when: str, do: str, **given: str | int) -> Json:
    return {"priority": priority, "activity": activity, **({"when": when} if when else {}), "do": do, "with": given}


def _selling_a_load(sell: list[str]) -> Rules:
    for goods in sell:
        yield (
            f"unload_{goods}",
            _rule(
                3,
                "selling",
                f"pack.{goods} > 0 && (me.load > 90% || me.items > 110)",
                "sell_goods",
                goods=goods,
                keep=0,
            ),
        )


def _making(game: Game, making: list[Interaction], spent: str) -> Rules:
    """Once begun, a batch goes through every stage."""

    def stones(goods: Mapping[str, int]) -> float:
        return sum(game.items[game.members[name][0]].weight * amount for name, amount in goods.items())

    for stage, each in enumerate(making):
        half_made = {name for earlier in making[:stage] for item in earlier.yields for name in game.names_of[item]}
        when, until = (
            [f"({_LADEN} || {spent})"] if spent and half_made.isdisjoint(each.consumes) else [],
            f"!can_do({each.id})",
        )
        if stones(each.gives) > stones(each.consumes):
            when, until = [*when, "me.load < 90%"], f"{until} || me.load >= 90%"
        yield each.id, {**_rule(4, "making", " && ".join(when), "work_at", job=each.id), "until": until}


def _selling(sell: list[str], making: list[Interaction], spent: str) -> Rules:
    causes = [_LADEN, *(f"since({each.id}) < 1m" for each in making), *[spent] * bool(spent)]
    for goods in sell:
        yield (
            f"sell_{goods}",
            _rule(4, "selling", f"pack.{goods} > 0 && ({' || '.join(causes)})", "sell_goods", goods=goods, keep=0),
        )


def _buying(game: Game, gathering: list[Interaction], making: list[Interaction]) -> Rules:
    """Tools, and whatever is used up that the trade does not bring in itself."""
    jobs, for_sale = [*gathering, *making], {item for vendor in game.vendors.values() for item in vendor.sells}
    own = {item for each in jobs for item in each.yields}
    for each in jobs:
        for name in dict.fromkeys([each.use, *each.consumes]):
            items = game.members.get(name, [])
            if for_sale.isdisjoint(items) or not own.isdisjoint(items):
                continue
            wears = any(game.items[item].uses for item in items)
            needed = each.consumes.get(name, 1)
            count = 4 if wears else needed * _TRIES_BOUGHT_FOR if name in each.consumes else 1
            yield f"buy_{name}", _rule(4, "selling", f"owned({name}) < {needed}", "shop", goods=name, count=count)
