"""What the game facts say of a job: what it uses up, and what leads to it."""

import math
from collections.abc import Mapping

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import function
from anima_engine.conditions.vocabulary import FLAG, NUMBER, list_of


@function("interaction", list_of("interaction"), gives=FLAG)
def follows_on(context: Context, id: str, ids: list[str]) -> bool:
    """Whether an interaction uses up what one before it in a list gives, as in `follows_on(weave, [spin, weave])`."""
    game, earlier = context.game, ids[: ids.index(id)] if id in ids else ids
    return any(game.feeds(game.interactions[each], game.interactions[id]) for each in earlier)


@function(list_of("interaction"), "item", gives=NUMBER)
def uses_up(context: Context, ids: list[str], item: str) -> int:
    """The most of an item that one try at any of some interactions takes, as in `uses_up([spin, weave], yarn)`."""
    return max((context.game.interactions[id].consumes.get(item, 0) for id in ids), default=0)


@function("interaction", gives=FLAG)
def adds_weight(context: Context, id: str) -> bool:
    """Whether what an interaction gives weighs more than what it uses up."""
    game = context.game

    def stones(goods: Mapping[str, int]) -> float:
        return math.fsum(game.items[game.members[name][0]].weight * amount for name, amount in goods.items())

    return stones(game.interactions[id].gives) > stones(game.interactions[id].consumes)


@function("item", gives=FLAG)
def wears_out(context: Context, item: str) -> bool:
    """Whether an item has a limited number of `uses`."""
    return any(context.game.items[each].uses for each in context.game.members[item])
