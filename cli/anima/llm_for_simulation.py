"""A real model for a simulation, whose time stands still while the model thinks."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from anima import inputs
from anima.render import terminal
from anima_engine.base import outputs
from anima_engine.protocol.commands import Ask
from anima_runtime.llm.client import LlmClient
from anima_simulator.run.model_answers import Answerer, recording


@contextmanager
def recorded_model(path: Path) -> Iterator[Answerer]:
    settings = inputs.operator_settings(None)
    if not settings.has_models:
        inputs.wrong_usage("No model is named. Put small_model = 'gemma3:4b' in anima.toml, or leave this option out.")
    latest_ms = 0
    llm = LlmClient(settings, lambda: latest_ms, terminal.notice)

    def answer(ask: Ask, now_ms: int) -> tuple[str, int]:
        nonlocal latest_ms
        latest_ms, began = now_ms, time.monotonic()
        return runner.run(llm.answer(ask)), round(1000 * (time.monotonic() - began))

    with asyncio.Runner() as runner, outputs.output(path, outputs.ANSWERS) as file:
        try:
            terminal.status(lambda: "Waiting for the models to load ...")
            runner.run(llm.warmed_up())
            terminal.status(str)
            yield recording(answer, file)
        finally:
            runner.run(llm.aclose())
