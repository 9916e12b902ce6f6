import re

from page_support import follow, press


def test_a_new_character_is_made_played_and_asked_why(page, folder):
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

    page.get_by_label("Time").fill("60")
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
