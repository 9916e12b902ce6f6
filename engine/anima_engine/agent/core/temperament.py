"""Numbers that are a matter of character. The features read them as params, which the bundled rule files describe."""

from collections.abc import Callable

from anima_engine.agent.core.context import Context

USUAL_TEMPERAMENT: dict[str, float] = {}


def temperament(param: str, usual: float) -> Callable[[Context], float]:
    """What reads the param. `usual` is for a profession that does not have it. A time is in seconds."""
    USUAL_TEMPERAMENT[param] = usual

    def read(context: Context) -> float:
        value = context.persona.params.get(param)
        return min(max(value, 0), 10**9) if isinstance(value, int | float) else usual

    return read
