"""What a run tells its operator, in today's format and in the earlier one."""

import asyncio
import json
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from anima.live.hot_reload import _differs_for
from anima_engine.agent.features.income import Income
from anima_engine.base.diagnostics import AnimaError
from anima_engine.conditions.parser import parse
from anima_engine.journal.problems import Finding, ProblemList
from anima_engine.monitoring.reasons import Reasons
from anima_runtime.agents.run_agents import Start
from anima_runtime.fleet.bulletin import ALERTS_VARIABLE, Bulletin
from anima_runtime.fleet.operator_link import OperatorLink
from anima_runtime.fleet.status import _why
from anima_runtime.store.status_and_orders import AT_ONCE, END, Board, Boards
from anima_runtime.store.status_format import upgraded
from anima_runtime.store.takings import Takings
from anima_simulator.run.simulation import Simulation
from operating_support import sample_status
from support import ROOT, plan_of


def miner(name, earned, spent):
    persona = SimpleNamespace(name=name, profession="miner")
    return SimpleNamespace(persona=persona, tally=SimpleNamespace(gold_earned=earned, gold_spent=spent))


def test_a_stored_book_goes_on_after_a_restart_and_over_midnight():
    notes = json.loads((ROOT / "tests/formats/1/takings.json").read_text())
    takings = Takings(Start("pair"), notes, notes.__setitem__)
    takings.count([miner("A", 10, 1), miner("B", 5, 0)], "2027-01-01")
    takings.count([miner("A", 30, 1), miner("B", 5, 0)], "2027-01-02")
    assert notes["takings pair 1"]["days"] == {"2027-01-01": {"miner": [15, 193]}, "2027-01-02": {"miner": [20, 0]}}
    assert Takings(Start("pair", node=(2, 2)), notes, print).days == Takings(Start("pair"), notes, None).days == {}
    with pytest.raises(AnimaError, match="later Anima"):
        Takings(Start("pair"), {"takings pair 1": {"version": 2}}, print)


def test_a_run_from_before_accounts_were_listed_is_listed_whole():
    read, new = upgraded(sample_status(2)), sample_status(3)
    assert read.keys() == new.keys()
    assert all(read[part][0].keys() == new[part][0].keys() for part in ("characters", "alerts"))


def test_a_run_from_before_an_upgrade_is_listed_whole(tmp_path):
    old, new, boards = sample_status(1), sample_status(3), Boards(str(tmp_path / "anima.db"))
    with closing(Board(boards.store)) as board:
        board.post(old["id"], json.dumps(old).encode(), {})
        [read] = boards.runs(fresh=False)
        assert read.keys() == new.keys() and read["characters"][0].keys() == new["characters"][0].keys()
        assert read["characters"][0].items() >= old["characters"][0].items()
        with pytest.raises(AnimaError, match="Ctrl-C"):
            boards.end(old["id"], at_once=False)
        board.post(old["id"], json.dumps({**new, "id": old["id"]}).encode(), {})
        assert boards.runs(fresh=False, ask=False) == [{**new, "id": old["id"]}] and not board.look(old["id"])[0]
        board.post(old["id"], json.dumps({**new, "version": 4}).encode(), {})
        with pytest.raises(AnimaError, match="later Anima"):
            boards.runs(fresh=False)


def test_only_an_order_to_go_at_once_cuts_the_way_to_safety_short():
    presses = []
    link = OperatorLink({"name": "pair"}, "", dict, print, lambda: presses.append(1), print, Bulletin(), None)
    for detail, expected in (("", 1), ("", 1), (AT_ONCE, 2)):
        asyncio.run(link._hand_out([], END, detail))
        assert len(presses) == expected


def test_why_is_a_sentence():
    simulation, said = Simulation(plan_of(), ["grimm"], 1), set()
    for seconds in range(10, 300, 10):
        simulation.run_until(1000 * seconds)
        said.add(_why(simulation.agents[0]))
    assert any(each.startswith("Chosen, because") for each in said) and "me.load" not in str(said)


def test_the_limit_on_gold_is_given_as_the_reason():
    decisions = []
    simulation = Simulation(plan_of(), ["grimm"], 1, gold_a_day=100, journal=decisions.append)
    (agent := simulation.agents[0]).context[Income].add(500)
    simulation.run_until(20_000)
    explained = [each for each in decisions if getattr(each, "won", None)][-1]
    assert "limit on gold" in _why(agent) and "limit on gold" in next(Reasons(parse).rows(explained)).words
    clock = SimpleNamespace(speed=1)
    sessions = {"Grimm": SimpleNamespace(wire_agent=SimpleNamespace(agent=agent), clock=clock)}
    link = OperatorLink({}, "", lambda: sessions, print, print, print, Bulletin(), None)
    for now_ms in (20_000, 21_000, 10**10):
        clock.now_ms = partial(int, now_ms)
        link._watch_the_cap()
    assert [each["level"] for each in link.bulletin.alerts()] == ["warning", "info"]


def test_why_looks_at_the_trouble_and_not_at_the_logout():
    problems = ProblemList("Ann", str)
    problems.leaving_since_ms = 600_000
    assert problems.file(Finding("shortfall", "Nothing.", [], 620_000, 0, 620_000))["replay"] == "300000"
    assert problems.file(Finding("died", "Died.", [], 610_000, 610_000, 610_000))["replay"] == "610000"


def test_a_crowds_problems_do_not_push_out_a_lost_server():
    bulletin = Bulletin()
    bulletin("warning", "server_lost", "Nobody is online.")
    for number in range(1_100):
        bulletin("warning", "stuck", "Stuck.", f"Member{number}")
        bulletin("info", "connection", "Logging in.", f"Member{number}")
    assert {each["event"] for each in bulletin.alerts()} == {"server_lost", "stuck"} and len(bulletin.alerts()) <= 100


def test_an_outage_is_one_alert_and_alerts_outlast_their_run(tmp_path, monkeypatch):
    monkeypatch.setenv(ALERTS_VARIABLE, str(tmp_path / "left"))
    bulletin = Bulletin()
    bulletin("warning", "stuck", "Stuck.", "Ann")
    for number in (*range(1_100), 5, 6):
        bulletin("warning", "connection", "Was offline.", f"Member{number}")
    bulletin.leave_behind()
    left, sample = (json.loads(each.read_text()) for each in (tmp_path / "left", ROOT / "tests/formats/3/alerts.json"))
    told = [(each["character"], each["others"]) for each in left["alerts"]]
    assert told == [("Ann", 0), ("Member0", 1_099), ("Member5", 1)]
    assert left.keys() == sample.keys() and left["alerts"][0].keys() == sample["alerts"][0].keys()


def test_an_edit_is_for_those_who_use_what_it_changed():
    plan = plan_of()
    edited = plan.with_params("grimm", {"danger_below": 0.9})
    assert [_differs_for(name, plan, edited) for name in ("grimm", "town", "bjorn")] == [True, True, False]
