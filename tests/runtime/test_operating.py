"""`anima status` and `anima tell`, on runs in other processes."""

import json
import time

from anima_runtime.store.contents import contents_of
from anima_runtime.store.status_and_orders import Boards
from operating_support import sample_status
from population_support import folk
from studio_support import started
from support import anima, write


def wait_for(boards, holds):
    deadline = time.monotonic() + 120
    while not holds(everyone := {each["name"]: each for run in boards.runs() for each in run["characters"]}):
        assert time.monotonic() < deadline, everyone
        time.sleep(0.2)
    return everyone


def test_two_nodes_that_share_a_store_are_seen_and_ordered_together(tmp_path):
    write(tmp_path / "content", folk(4))
    boards = Boards(str(tmp_path / "anima.db"))
    flags = ("run", "folk", "--store", "anima.db", "--speed", 10, "--node")
    with started(tmp_path, *flags, "1/2") as one, started(tmp_path, *flags, "2/2") as other:
        first, *_ = wait_for(boards, lambda all: sum(each["online"] for each in all.values()) == 4)
        assert anima("tell", "folk", "pause", cwd=tmp_path).stdout.startswith("Told ")
        runs = json.loads(anima("status", "folk", "--json", cwd=tmp_path).stdout)["runs"]
        assert sorted(run["node"] for run in runs) == ["1/2", "2/2"]
        assert [each["paused"] for run in runs for each in run["characters"]] == [True] * 4
        boards.tell([first], "logout", "")
        wait_for(boards, lambda all: [name for name, each in all.items() if not each["online"]] == [first])
        assert "Told to log out" in wait_for(boards, bool)[first]["offline"]
        wait_for(boards, lambda _: any(each.get("kept_out") for each in contents_of(boards.store).memories.values()))
        assert boards.tell([first], "say", "Hm.")[0]["refusal"] == "The character is not logged in."
        boards.tell([first], "resume", "")
        wait_for(boards, lambda all: all[first]["online"])
        assert boards.runs()[0].keys() == sample_status(3).keys()
        for run in runs:
            boards.end(run["id"], at_once=False)
        assert [one.wait(120), other.wait(120)] == [0, 0]


def test_one_who_plays_alone_takes_up_an_edit(tmp_path):
    write(tmp_path / "content", folk(1))
    boards = Boards(str(tmp_path / "anima.db"))
    with started(tmp_path, "run", "tester", "--store", "anima.db", "--speed", 10):
        wait_for(boards, lambda all: any(each["doing"] == "idle" for each in all.values()))
        write(tmp_path / "content", folk(1, "dawdle_anew: {priority: 5, do: rest}"))
        wait_for(boards, lambda all: any(each["doing"] == "dawdle_anew" for each in all.values()))
        wait_for(boards, lambda all: boards.runs()[0]["edit"])
        write(tmp_path / "content", {"procedures/unused.yaml": "steps: [wait 1s]"})
        wait_for(boards, lambda all: boards.runs()[0]["edit"] is None)


def test_a_slip_is_explained(tmp_path):
    cache = {"ANIMA_CACHE_DIR": str(tmp_path / "cache")}
    assert "Nobody is running" in anima("status", cwd=tmp_path, **cache).stdout
    assert "pause" in anima("tell", "all", "puase", cwd=tmp_path, **cache).stderr
    assert list(tmp_path.iterdir()) == []
