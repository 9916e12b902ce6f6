"""Has a large fleet do its work in bursts. Waking for each packet by itself costs more than all that is done awake."""

import asyncio
import time

_BURST_EVERY_SECONDS, _AWAKE_SECONDS = 0.04, 0.001
FROM_SIZE = 100


async def in_bursts() -> None:
    """Blocks the loop on purpose, for whatever the last burst has left of its period."""
    while True:
        began = time.monotonic()
        await asyncio.sleep(_AWAKE_SECONDS)
        time.sleep(max(began + _BURST_EVERY_SECONDS - time.monotonic(), 0))
