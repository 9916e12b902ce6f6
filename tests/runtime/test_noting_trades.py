"""No trade is accepted before the store has what would be owed."""

import time

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_runtime.agents.run_agents import Start
from anima_runtime.fleet.fleet import Fleet
from anima_runtime.session.play_loop import PlayLoop
from anima_runtime.store.background_writer import BackgroundWriter
from anima_runtime.store.database import Database
from population_support import SMITH, folk
from support import lines_into, tester
from trading_support import IDLE
from wire_support import on_stage

PAIR = folk(
    0,
    head="uses: [dealing]",
    members=[{"persona": "tester", "count": 1, "name": name} for name in ("Ann", "Bo")],
    supplies=[{"from": "Ann", "to": "Bo", "goods": "iron_ingot", "price": 3, "lot": 20}],
)


@pytest.mark.parametrize("is_up", [True, False])
def test_a_box_is_ticked_only_once_the_store_knows_of_the_trade(tmp_path, monkeypatch, is_up):
    database, send, ticks = Database(str(tmp_path / "a.db")), PlayLoop._send, []

    def watched(loop, data):
        if data[:1] == b"\x6f" and data[3] == 2:
            ticks.append("pending" in database.memories()[f"folk/{loop.wire_agent.persona.name}"]["ledger"])
        send(loop, data)

    def refuse(*_, **__):
        raise AnimaError("It is down.")

    async def scene(stage):
        start, journal = Start("folk", epoch_s=int(time.time())), lines_into(stage.records)
        world = stage.folk(), stage.atlas, start, stage.settings(), stage.clock, lambda *said: None
        async with stage.living(Fleet(*world, writer=writer, journal=journal)):
            await stage.until(
                lambda: any(each.get("procedure") == "make_a_delivery" and "result" in each for each in stage.records)
            )
        return [each for each in stage.records if each["kind"] == "traded"]

    monkeypatch.setattr(PlayLoop, "_send", watched)
    if not is_up:
        monkeypatch.setattr(database, "write", refuse)
    writer = BackgroundWriter(database, 7, 1_000)
    trades = on_stage(scene, PAIR, speed=10 if is_up else 40)
    writer.close()
    assert (bool(trades), set(ticks)) == (is_up, {True} if is_up else set())


def test_a_reward_and_its_mark_are_both_in_the_store_before_the_box_is_ticked(tmp_path, monkeypatch):
    database, send, stored = Database(str(tmp_path / "a.db")), PlayLoop._send, []
    rules = "reward: {priority: 3, when: \"me.name == 'Ann' && sees('Bo')\", cooldown: 1h, do: reward}\n" + IDLE
    steps = ["give 50 gold to person('Bo')", "remember true as paid of person('Bo')"]
    files = PAIR | tester(rules, SMITH, "uses: [dealing]\nmemory: {paid: {type: flag, per: person}}", reward=steps)
    files["populations/folk.yaml"] = "members:\n" + "".join(
        f"- {{persona: tester, count: 1, name: {name}}}\n" for name in ("Ann", "Bo")
    )

    def watched(loop, data):
        if data[:1] == b"\x6f" and data[3] == 2 and loop.wire_agent.persona.name == "Ann":
            stored.append(database.memories()["folk/Ann"])
        send(loop, data)

    async def scene(stage):
        start, journal = Start("folk", epoch_s=int(time.time())), lines_into(stage.records)
        world = stage.folk(), stage.atlas, start, stage.settings(), stage.clock, lambda *said: None
        async with stage.living(Fleet(*world, writer=writer, journal=journal)):
            await stage.until(lambda: stored)

    monkeypatch.setattr(PlayLoop, "_send", watched)
    writer = BackgroundWriter(database, 7, 1_000)
    on_stage(scene, files, speed=10)
    writer.close()
    ledger = stored[0]["ledger"]
    assert ledger["debts"][0]["goods"] == ledger["pending"]["gives"] == {"gold_coin": 50}
    assert stored[0]["people"]["paid"]
