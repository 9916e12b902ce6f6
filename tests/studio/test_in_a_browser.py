"""The studio as an author and an operator use it. The page must meet no error, and ask no other host for anything."""

import json
import re
from contextlib import contextmanager

import pytest

from studio_support import browser, started, studio
from support import CONTENT, anima, write

HOSTILE = "<img src=x onerror=alert(1)>"
JOB = f"""\
about: {HOSTILE}
uses: [survival]
rules:
  # Keeps her throat wet.
  drink: {{priority: 4, when: me.gold > 5000, do: rest}}
  stroll:
    priority: 5   # the usual
    activity: resting
    do: linger
    with: {{spot: minoc_bank}}
"""


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    persona = "name: Wanda\nprofession: idler\nhome: minoc_bank\n"
    persona += "skills: {mining: {start: 50}, healing: {start: 50}}\n"
    write(folder / "content", {"professions/idler.yaml": JOB, "personas/wanda.yaml": persona})
    with browser() as chromium, studio(folder) as address:
        yield folder, address, chromium


@pytest.fixture
def folder(session):
    return session[0]


@pytest.fixture
def page(session):
    _, address, chromium = session
    page, trouble = chromium.new_page(viewport={"width": 1280, "height": 720}), []
    page.set_default_timeout(120_000)
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("dialog", lambda dialog: trouble.append(dialog.dismiss()))
    page.on("request", lambda asked: asked.url.startswith(address.partition("?")[0]) or trouble.append(asked.url))
    page.goto(address)
    yield page
    assert trouble == [] and page.locator(".notice.bad").all_inner_texts() == []
    page.close()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@contextmanager
def held_back(page, call, cause):
    """The answer to the call that `cause` makes comes only when the block ends."""
    held = []
    page.route(f"**/call/{call}", lambda route: held.append(route), times=1)
    with page.expect_request(f"**/call/{call}"):
        cause()
    while not held:
        page.wait_for_timeout(20)
    yield
    with page.expect_response(f"**/call/{call}"):
        held[0].continue_()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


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
    for made in (scenario, folder / "content/personas/old_tom.yaml"):
        made.unlink()


def test_a_rule_is_broken_mended_moved_and_the_save_undone(page, folder):
    file = folder / "content/professions/idler.yaml"
    follow(page, "Jobs")
    page.get_by_text(HOSTILE).click()
    page.get_by_text("Drink", exact=True).click()
    when = page.get_by_label("rules drink when", exact=True)
    when.fill("me.gold = 7")
    when.press("Enter")
    page.locator(".rule.wrong .finding").wait_for()
    press(page, "Fix it")
    page.get_by_text("No mistakes in this file").wait_for()
    press(page, "Build it from menus")
    page.get_by_label("Fact").select_option("me.hits")
    page.get_by_label("Amount").fill("10")
    page.get_by_label("Amount").press("Enter")
    page.locator(".summary", has_text="its hits is more than 10").wait_for()
    page.keyboard.press("Control+s")
    page.get_by_text("Saved.", exact=True).wait_for()
    assert file.read_text() == JOB.replace("me.gold > 5000", "me.gold == 7 && me.hits > 10")

    page.get_by_label("rules drink do", exact=True).fill("speak")
    page.keyboard.press("Tab")
    page.get_by_label("rules drink with line", exact=True).fill("What a day!")
    page.keyboard.press("Tab")
    press(page, "Move drink down")
    press(page, "YAML")
    page.locator(".cm-line", has_text="drink: {priority: 5").wait_for()
    assert """line: '"What a day!"'""" in page.inner_text(".cm-content")
    page.locator(".cm-content").press("Control+End")
    page.keyboard.type("  nap: {priority: 1, do: rest, when: me.stami")
    page.get_by_role("option", name="stamina").first.wait_for()
    page.locator(".underline.error").first.wait_for()

    press(page, "Discard changes")
    press(page, "Undo last save")
    page.get_by_text("The last save is undone.").wait_for()
    assert file.read_text() == JOB


def test_naming_a_rule_file_that_takes_values_brings_up_a_field_for_each(page, folder):
    file = folder / "content/rules/hoarding.yaml"
    rules = "rules: {hoard_$goods: {priority: 5, when: '$spots.all(it, it.distance > 5) && pack.$goods > 0', do: rest}}"
    write(file.parent, {file.name: f"takes: {{goods: item, spots: list of place}}\n{rules}"})
    try:
        follow(page, "Jobs")
        page.reload()
        page.get_by_text(HOSTILE).click()
        page.locator("#names-rules option[value=hoarding]").wait_for(state="attached")
        page.get_by_label("uses 0", exact=True).fill("hoarding")
        page.keyboard.press("Tab")
        goods = page.get_by_label("uses 0 with goods", exact=True)
        assert goods.get_attribute("list") == "names-item"
        goods.fill("shovel")
        page.keyboard.press("Tab")
        press(page, "Add to spots")
        spot = page.get_by_label("uses 0 with spots 0", exact=True)
        assert spot.get_attribute("list") == "names-place"
        spot.fill("minoc_inn")
        page.keyboard.press("Tab")
        press(page, "YAML")
        page.locator(".cm-line", has_text="[{file: hoarding, with: {goods: shovel, spots: [minoc_inn]}}]").wait_for()
        press(page, "Discard changes")
    finally:
        file.unlink()


def test_a_slow_answer_does_not_wipe_out_what_is_typed_meanwhile(page):
    follow(page, "Jobs")
    page.get_by_text(HOSTILE).click()
    with held_back(page, "edited", lambda: press(page, "Move drink down")):
        press(page, "YAML")
        assert page.locator(".cm-content").count() == 0
    assert re.search(r"(?s)stroll:.*drink: {priority: 5", page.inner_text(".cm-content"))

    press(page, "Discard changes")
    page.locator(".cm-line", has_text="drink: {priority: 4").wait_for()
    with held_back(page, "read", lambda: page.evaluate("dispatchEvent(new Event('focus'))")):
        page.locator(".cm-content").press("Control+End")
        page.keyboard.type("# typed on coming back")
    page.get_by_role("status").get_by_text("Checking…").wait_for(state="hidden")
    assert page.inner_text(".cm-content").endswith("# typed on coming back")
    press(page, "Discard changes")
    page.get_by_text("not saved yet").wait_for(state="hidden")


def test_a_place_is_put_on_the_map_and_dragged(page, folder):
    file = folder / "content/locations/my_camp.yaml"
    follow(page, "Places")
    page.get_by_label("Find a place").fill("minoc bank")
    press(page, "minoc bank")
    page.locator(".leaflet-tile-loaded").first.wait_for()
    page.locator(".map").click(position={"x": 300, "y": 200})
    page.get_by_label("Name", exact=True).fill("My camp")
    press(page, "Add place")
    page.get_by_text("Drag the pin").wait_for()
    x, y = json.loads(file.read_text().removeprefix("at:"))
    bank = json.loads(re.search(r"(?m)^at: (.*?\])", next(CONTENT.rglob("minoc_bank.yaml")).read_text())[1])
    assert 0 < bank[0] - x < 60 and 0 < bank[1] - y < 60

    box = page.locator(".pin").bounding_box()
    page.mouse.move(box["x"] + 9, box["y"] + 9)
    page.mouse.down()
    page.mouse.move(box["x"] + 69, box["y"] + 9, steps=4)
    page.mouse.up()
    page.get_by_text("not saved yet").wait_for()
    press(page, "Save")
    page.get_by_text("Saved.", exact=True).wait_for()
    moved = json.loads(file.read_text().removeprefix("at:"))
    assert moved[0] > x + 10 and abs(moved[1] - y) <= 1
    press(page, "Delete this file")
    page.get_by_text("is deleted").wait_for()
    assert not file.exists()


def test_a_character_on_the_practice_shard_is_paused_and_ordered(page, folder):
    with started(folder, "run", "wanda", "--speed", 10, "--store", "anima.db", "--journal", "run.jsonl") as run:
        follow(page, "Running")
        page.get_by_label("Filter").fill("Wanda")
        row = page.locator("tbody tr", has_text="Wanda")
        row.get_by_text("stroll").wait_for()
        row.get_by_role("checkbox").check()
        press(page, "Pause")
        row.get_by_text("(paused)").wait_for()
        for order, detail, shown in (("go", "minoc smithy", "minoc smithy"), ("say", HOSTILE, HOSTILE)):
            page.get_by_label("Order", exact=True).select_option(order)
            page.get_by_label("What or where").fill(detail)
            press(page, "Tell")
            row.get_by_text(shown, exact=True).wait_for()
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


def test_the_catalogue_and_the_guide_are_searched(page):
    page.get_by_label("Search the catalogue").fill("shovel")
    page.keyboard.press("Enter")
    page.locator(".reasons code", has_text="shovel").first.wait_for()
    page.locator("section", has_text="In the guide").get_by_role("link").first.click()
    page.locator("article", has_text="shovel").wait_for()
