"""Has a large fleet do its work in bursts. Waking for each packet by itself costs more than all that is done awake."""

import asyncio
import gc
import time

_BURST_EVERY_SECONDS, _AWAKE_SECONDS = 0.04, 0.001
_YOUNG_SECONDS, _ALL_SECONDS = 0.1, 900
FROM_SIZE = 100


async def in_bursts() -> None:
    """Blocks the loop on purpose, for whatever the last burst has left of its period."""
    while True:
        began = time.monotonic()
        await asyncio.sleep(_AWAKE_SECONDS)
        time.sleep(max(began + _BURST_EVERY_SECONDS - time.monotonic(), 0))


async def collect_garbage() -> None:
    """Little and often. Left alone, Python stops a large fleet for a tenth of a second several times a minute."""
    gc.disable()
    try:
        while True:
            for _ in range(round(_ALL_SECONDS / _YOUNG_SECONDS)):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(0)
            gc.collect()
    finally:
        gc.enable()
