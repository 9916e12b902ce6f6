"""A real model for a simulation, whose time stands still while the model thinks."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from anima import options, terminal
from anima_engine.agent.commands import Ask
from anima_engine.files import replacing
from anima_runtime.models.desk import Desk
from anima_simulator.oracles import Oracle, recording


@contextmanager
def recorded_model(path: Path) -> Iterator[Oracle]:
    settings = options.operator_settings(None)
    if not settings.has_models:
        options.wrong_usage("No model is named. Put small_model = 'gemma3:4b' in anima.toml, or leave this option out.")
    latest_ms = 0
    desk = Desk(settings, lambda: latest_ms, terminal.notice)

    def answer(ask: Ask, now_ms: int) -> tuple[str, int]:
        nonlocal latest_ms
        latest_ms, began = now_ms, time.monotonic()
        return runner.run(desk.answer(ask)), round(1000 * (time.monotonic() - began))

    with asyncio.Runner() as runner, replacing(path) as file:
        try:
            yield recording(answer, file)
        finally:
            runner.run(desk.aclose())
