"""Grimm on the practice shard, asking all the time: with no model, and with each kind of ailing one."""

import asyncio
import sys
from pathlib import Path

from measuring import verdict

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from anima_runtime.agents.wire_agent import WireAgent
from anima_runtime.llm.client import LlmClient
from anima_runtime.session.play_loop import Hooks
from anima_runtime.session.reconnect import Session
from anima_runtime.settings import Settings
from model_support import AILMENTS, model_server
from wire_support import on_stage

SECONDS = 30
NAGGING = """
rules:
  nag:
    priority: 1
    meanwhile: true
    ask: {question: Well, facts: [time.elapsed], answers: {yes: {}, no: {}}, default: no, deadline: 2s}
"""


def lateness_ms(settings: dict[str, str]) -> tuple[float, float]:
    """The 99th percentile, and the worst."""

    async def scene(stage):
        llm = LlmClient(Settings(**settings), stage.clock.now_ms, stage.notices.append)
        wire_agent = WireAgent(stage.program.role("grimm", stage.atlas), 1)
        life = Session(
            wire_agent, stage.settings(), stage.clock, stage.notices.append, hooks=Hooks(late.append, llm.submit)
        )
        async with stage.living(life):
            await asyncio.sleep(SECONDS)
        await llm.aclose()
        assert wire_agent.tally.decisions["small"] > 5

    late: list[float] = []
    on_stage(scene, {"rules/manners.yaml": NAGGING}, speed=1)
    return 1000 * sorted(late)[len(late) * 99 // 100], 1000 * max(late)


def main() -> bool:
    results = {"no model": lateness_ms({})}
    for name, respond in AILMENTS.items():
        with model_server(respond) as (settings, _):
            results[name] = lateness_ms(settings)
    print("Tick lateness with a model server that is:")
    for name, (usual, worst) in results.items():
        print(f"  {name:14} {usual:4.0f} ms at the 99th percentile, {worst:4.0f} ms at worst")
    return verdict("99% of ticks under 100 ms late", all(usual < 100 for usual, _ in results.values()))
