"""Conversations that a language model keeps up."""

from anima_engine.agent.core.facts import Context, Thing, function
from anima_engine.agent.features.language_model.state import Conversations
from anima_engine.conditions.vocabulary import FLAG, THING


@function(THING, gives=FLAG, says="it [is|is not] talking with {0}")
def talking_with(context: Context, thing: Thing) -> bool:
    """Whether the character is in a conversation with someone: a language model has replied to them for it in the last
    45 seconds.
    """
    return context[Conversations].is_going_on(thing.serial, context.now_s())
