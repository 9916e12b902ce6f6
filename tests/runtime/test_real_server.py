"""A few minutes on a real ServUO, when one is named."""

import json
import os

import pytest

from support import anima


@pytest.mark.live
@pytest.mark.skipif("ANIMA_LIVE_HOST" not in os.environ, reason="needs a server: see docs/live.md")
def test_grimm_mines_and_smelts_on_the_named_server():
    named = {key.replace("_LIVE", ""): value for key, value in os.environ.items() if key.startswith("ANIMA_LIVE_")}
    result = anima("run", "grimm", "--minutes", 4, "--json", **named)
    assert result.returncode == 0, result.stderr
    procedures = json.loads(result.stdout)["characters"][0]["procedures"]
    assert procedures["mine_ore"]["succeeded"] >= 10 and procedures["smelt_ore"]["succeeded"]
    assert anima("doctor", "grimm", **named).returncode == 0
