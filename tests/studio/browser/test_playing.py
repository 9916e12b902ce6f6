import re

from page_support import follow, press, type_keys
from studio_support import DOOMED
from support import write


def test_a_new_character_is_made_played_and_asked_why(page, folder):
    write(folder / "content", {"procedures/half_done.yaml": "steps: ["})  # which is no concern of his
    follow(page, "New character")
    page.get_by_label("Name").fill("Old Tom")
    page.get_by_label("Job", exact=True).select_option("woodcutter")
    page.get_by_label("Woodcutting").fill("90")
    press(page, "Make this character")
    page.get_by_text("No mistakes in this file").wait_for()
    written = (folder / "content/personas/old_tom.yaml").read_text()
    assert "name: Old Tom\nprofession: woodcutter\nhome: minoc_carpenter\n" in written
    assert "{resting: 33%, woodcutting: 67%}" in written

    press(page, "Play")
    assert int(page.locator(".figures b").first.inner_text().replace(",", "")) > 0
    press(page, "Why")
    page.locator(".lanes").click()
    page.locator(".headline", has_text=re.compile("At 0:(29|30):")).wait_for()
    assert "Chosen" in page.inner_text(".reasons .won") and "Waits until" in page.inner_text(".reasons")
    assert "`" not in page.inner_text(".reasons")

    page.get_by_label("Time", exact=True).fill("60")
    press(page, "Make a scenario")
    assert "It passes." in page.inner_text(".notice")
    (scenario,) = (folder / "content/scenarios").iterdir()
    assert "persona: old_tom" in scenario.read_text()

    follow(page, "People")
    follow(page, "Old Tom")
    page.get_by_label("activities resting", exact=True).fill("80")
    press(page, "Remove activities woodcutting")
    press(page, "Save and play")
    page.get_by_text("After your edit").wait_for()
    before, after = (each.locator("b").first.inner_text() for each in page.locator(".figures").all())
    assert before != after


def test_runs_are_kept_and_lead_from_a_death_to_its_causes(page, folder):
    write(folder / "content", DOOMED)
    page.reload()
    follow(page, "Play")
    page.get_by_label("Who").select_option("dora")
    page.get_by_label("For how long").select_option(label="15 minutes")
    page.get_by_label("From what time of day").select_option(label="from 22:00")
    press(page, "Simulate")
    page.get_by_role("heading", name="Dora, 15 minutes from 22:00").wait_for()
    page.get_by_role("button", name="Death at").click()
    assert "dire wolf" in page.inner_text(".death") and "Its health fell" in page.inner_text(".death")
    page.get_by_role("button", name=re.compile(r"\d yawn")).first.click()
    press(page, "Next decision")
    page.locator(".headline", has_text="stand").wait_for()
    press(page, "Previous decision")
    page.locator(".headline", has_text="yawn").wait_for()
    assert "0:10" in page.locator(".marks span").all_inner_texts()
    press(page, "Rename")
    type_keys(page.get_by_label("Name of the run"), "Wolves")
    press(page, "Save the name")
    page.get_by_role("heading", name="Wolves").wait_for()

    follow(page, "All runs")
    page.get_by_label("Who").select_option("grimm")
    page.get_by_label("For how long").select_option(label="30 days")
    press(page, "Simulate")
    page.get_by_role("status").filter(has_text="Playing Grimm").wait_for()
    follow(page, "People")
    page.get_by_role("link", name="New character").wait_for()
    page.go_back()
    page.get_by_role("heading", name="Grimm, 30 days").wait_for()
    assert page.locator(".figures").count() == 0
    press(page, "Stop")
    page.get_by_text("Stopped at").wait_for()

    write(folder / "content", {"locations/den.yaml": "at: [2530, 560]"})
    page.reload()
    page.get_by_text("The content has changed since this run").wait_for()
    follow(page, "All runs")
    for name in ("Tick Wolves", "Tick Grimm"):
        page.get_by_label(name).check()
    assert page.locator(".kept tbody tr").count() == 2
    assert page.locator(".kept").evaluate("table => getComputedStyle(table).display") == "table"
    press(page, "Compare")
    page.locator(".side", has_text="Wolves").wait_for()
    follow(page, "All runs")
    page.get_by_label("Tick Grimm").check()
    press(page, "Delete")
    press(page, "Yes, delete")
    page.get_by_label("Tick Grimm").wait_for(state="detached")
    page.go_back()
    page.get_by_text("That run is not kept any more").wait_for()
