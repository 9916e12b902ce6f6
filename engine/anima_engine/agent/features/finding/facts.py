"""What is being passed over."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import function
from anima_engine.conditions.vocabulary import FLAG, THING


@function(THING, gives=FLAG)
def ignored(context: Context, someone: Thing) -> bool:
    """Whether the character is ignoring someone or something for a while, as it does after the step `ignore`."""
    return context.places.ignores(someone.key, context.now_ms)
