import json
import re

from operating_support import described_on_failure
from page_support import HOSTILE, follow, press
from studio_support import started
from support import anima


def test_a_character_on_the_practice_shard_is_paused_and_ordered(page, folder):
    options = "--speed", 10, "--store", "anima.db", "--journal", "run.jsonl"
    with started(folder, "run", "wanda", *options) as run, described_on_failure(page, folder):
        follow(page, "Running")
        row = page.locator("tbody tr")
        row.get_by_text("stroll").wait_for()
        row.get_by_role("checkbox").check()
        press(page, "Pause")
        row.get_by_text("(paused)").wait_for()
        for order, detail, shown in (("go", "minoc smithy", "go minoc_smithy: succeeded"), ("say", HOSTILE, HOSTILE)):
            page.get_by_label("Order", exact=True).select_option(order)
            page.get_by_label("What or where").fill(detail)
            press(page, "Tell")
            page.get_by_role("region", name="Wanda", exact=True).get_by_text(shown).wait_for()
        told = anima("tell", "wanda", "go", "minoc_bnak", cwd=folder)
        assert told.returncode == 1 and "minoc_bank" in told.stderr
        assert re.search(r"Wanda +wanda +minoc_smithy +\(paused\)", anima("status", "wanda", cwd=folder).stdout)
        press(page, "Log out safely")
        assert run.wait(120) == 0
    journal = map(json.loads, (folder / "run.jsonl").read_text().splitlines())
    assert [each["order"] for each in journal if each.get("kind") == "ordered"] == [
        "pause",
        "go",
        "say",
        "go",
        "logout",
    ]
