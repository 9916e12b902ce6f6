"""Captured ServUO traffic, which is not part of the repository, and a stage for talking to the practice shard."""

import asyncio
import json
import os
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from anima_engine.agent.program import Program
from anima_engine.navigation.atlas import Atlas
from anima_engine.population import Population
from anima_runtime.agents.run_agents import Solo, Start
from anima_runtime.session.clock import GameClock
from anima_runtime.session.reconnect import Session
from anima_runtime.settings import Settings
from anima_runtime.wire.perception import Perceiver
from anima_runtime.wire.state import WireState
from anima_simulator.practice_shard import Shard
from support import ROOT, lines_into, plan_of

CAPTURES = Path(os.environ.get("ANIMA_CAPTURES", ROOT.parent / "shared/uo/captures"))


def need_captures():
    """They are not part of the project, so CI cannot supply them."""
    if not CAPTURES.is_dir():
        pytest.skip("needs captured traffic, in the folder that ANIMA_CAPTURES names")


def capture(name, direction):
    need_captures()
    lines = map(json.loads, (CAPTURES / f"{name}.jsonl").read_text().splitlines())
    return [(bytes.fromhex(line["hex"]), line.get("note", "")) for line in lines if line["dir"] == direction]


def in_world(me=1):
    state = WireState()
    state.me = me
    return state, Perceiver(state)


class Stage:
    def __init__(self, files, speed, seed):
        self.plan = plan_of(files)
        self.program, self.clock = Program(self.plan), GameClock(speed, 250)
        self.atlas = Atlas(self.program.game, self.plan.locations)
        self.shard = Shard(self.plan, self.atlas.ground, seed, self.clock)
        self.notices, self.records = [], []

    def settings(self, **changes):
        return Settings(
            **{"host": "127.0.0.1", "port": self.shard.port, "account": "a", "password": "sesame", **changes}
        )

    def folk(self, account="a"):
        return Population(self.program, "folk", prefix=account)

    def loner(self, name=None, **start):
        start = Start(name or ("tester" if "tester" in self.plan.personas else "grimm"), **start)
        atlas = Atlas(self.program.game, self.plan.locations)
        return Solo(self.program, atlas, start, lines_into(self.records), lambda name, at_ms: "")

    def session(self, recorder=None, loner=None, **changes):
        wire_agent = (loner or self.loner()).wire_agent
        return Session(wire_agent, self.settings(**changes), self.clock, self.notices.append, recorder)

    @asynccontextmanager
    async def living(self, life):
        task = self.task = asyncio.create_task(life.live())
        try:
            yield life
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def until(self, happened, seconds=60):
        async with asyncio.timeout(seconds):
            while not happened():
                assert not self.task.done(), self.task.exception()
                await asyncio.sleep(0.002)


def on_stage(scene, files=None, speed=50, seed=1):
    async def play():
        stage = Stage(files, speed, seed)
        async with stage.shard:
            return await scene(stage)

    return asyncio.run(play())
