"""What was seen on a real ServUO, and a test that goes and looks when one is named."""

import json
import os

import pytest

from support import ROOT, anima

RECORDINGS = ROOT / "tests/runtime/recordings"


@pytest.mark.parametrize(
    ("name", "succeeded"),
    [
        ("mining", {"mine_ore", "smelt_ore", "craft"}),
        ("errands", {"shop", "craft", "sell_goods", "bank_and_tidy"}),
        ("woodcutting", {"chop_wood", "cut_up", "craft", "sell_goods"}),
        ("tailoring", {"cut_up", "craft", "shop", "sell_goods"}),
        ("fishing", {"catch_fish"}),
        ("hunting", {"fight", "bind_wounds", "run_away", "take_spoils"}),
        ("casting", {"fight", "meditate", "take_spoils"}),
        ("calming", {"calm", "fight", "take_spoils"}),
        ("dying", {"find_a_healer", "fetch_belongings"}),
    ],
)
def test_a_recording_from_servuo_replays(name, succeeded):
    result = anima("replay", RECORDINGS / f"{name}.jsonl.gz", "--json")
    procedures = json.loads(result.stdout)["characters"][0]["procedures"]
    assert result.returncode == 0, result.stderr
    assert succeeded <= {id for id, outcomes in procedures.items() if outcomes["succeeded"]}
    stalled = name == "woodcutting"  # the server's stream died on a vendor's list, and he logged in again
    assert any(outcomes["failed"] for outcomes in procedures.values()) == stalled


@pytest.mark.live
@pytest.mark.skipif("ANIMA_LIVE_HOST" not in os.environ, reason="needs a server: see docs/live.md")
def test_grimm_mines_and_smelts_on_the_named_server():
    named = {key.replace("_LIVE", ""): value for key, value in os.environ.items() if key.startswith("ANIMA_LIVE_")}
    result = anima("run", "grimm", "--minutes", 4, "--json", **named)
    assert result.returncode == 0, result.stderr
    procedures = json.loads(result.stdout)["characters"][0]["procedures"]
    assert procedures["mine_ore"]["succeeded"] >= 10 and procedures["smelt_ore"]["succeeded"]
    assert anima("doctor", "grimm", **named).returncode == 0
