import re

from page_support import HOSTILE, JOB, follow, held_back, press, type_keys
from support import write


def test_a_rule_is_broken_mended_moved_and_the_save_undone(page, folder):
    file = folder / "content/professions/idler.yaml"
    follow(page, "Jobs")
    page.get_by_text(HOSTILE).click()
    page.get_by_text("Drink", exact=True).click()
    press(page, "Text of rules drink when")
    when = page.get_by_label("rules drink when", exact=True)
    type_keys(when, "me.gold = 7\n")
    page.locator(".rule.wrong .finding").wait_for()
    press(page, "Fix it")
    page.get_by_text("No mistakes in this file").wait_for()
    press(page, "Add a clause to rules drink when with and")
    type_keys(page.get_by_label("Fact", exact=True), "its health\n")
    type_keys(page.get_by_label("Value", exact=True), "10")
    press(page, "Done")
    page.locator(".summary", has_text="its health is more than 10").wait_for()
    page.keyboard.press("Control+s")
    page.get_by_text("Saved.", exact=True).wait_for()
    assert file.read_text() == JOB.replace("me.gold > 5000", "me.gold == 7 && me.hits > 10")

    type_keys(page.get_by_label("rules drink do", exact=True), "speak\n")
    type_keys(page.get_by_label("rules drink with line", exact=True), "What a day!\n")
    press(page, "Move drink down")
    press(page, "YAML")
    page.locator(".cm-line", has_text="drink: {priority: 5").wait_for()
    assert """line: '"What a day!"'""" in page.inner_text(".cm-content")
    page.locator(".cm-content").press("Control+End")
    page.keyboard.type("  nap: {priority: 1, do: rest, when: me.stami")
    page.get_by_role("option", name="stamina").first.wait_for()
    page.locator(".underline.error").first.wait_for()

    press(page, "Discard changes")
    follow(page, "Earlier versions")
    page.locator("summary", has_text="Saved professions/idler.yaml").click()
    press(page, "Undo this change")
    page.get_by_text("That is undone.").wait_for()
    assert file.read_text() == JOB


def test_naming_a_rule_file_that_takes_values_brings_up_a_field_for_each(page, folder):
    file = folder / "content/rules/hoarding.yaml"
    rules = "rules: {hoard_$goods: {priority: 5, when: '$spots.all(it, it.distance > 5) && pack.$goods > 0', do: rest}}"
    write(file.parent, {file.name: f"takes: {{goods: item, spots: list of place}}\n{rules}"})
    try:
        follow(page, "Jobs")
        page.reload()
        page.get_by_text(HOSTILE).click()
        type_keys(page.get_by_label("uses 0", exact=True), "hoarding\n")
        goods = page.get_by_label("uses 0 with goods", exact=True)
        goods.click()
        page.get_by_role("option", name="abbatoir").first.wait_for()
        type_keys(goods, "shovel\n")
        press(page, "Add to spots")
        spot = page.get_by_label("uses 0 with spots 0", exact=True)
        type_keys(spot, "minoc in\n")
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
    with held_back(page, "open_file", lambda: page.evaluate("dispatchEvent(new Event('focus'))")):
        page.locator(".cm-content").press("Control+End")
        page.keyboard.type("# typed on coming back")
    page.get_by_role("status").get_by_text("Checking…").wait_for(state="hidden")
    assert page.inner_text(".cm-content").endswith("# typed on coming back")
    press(page, "Discard changes")
    page.get_by_text("· not saved yet").wait_for(state="hidden")


def test_what_is_typed_while_answers_return_is_what_is_saved(page, folder):
    follow(page, "Jobs")
    page.get_by_text(HOSTILE).click()
    page.get_by_text("Drink", exact=True).click()
    page.get_by_text("No mistakes in this file").wait_for()
    press(page, "Text of rules drink when")
    priority, when = (page.get_by_label(f"rules drink {key}", exact=True) for key in ("priority", "when"))

    def start_typing():
        with held_back(page, "edited", lambda: type_keys(priority, "6\n")):  # which puts the rule last
            type_keys(when, "me.go")

    with held_back(page, "lint", start_typing):
        page.keyboard.type("ld > ")
    page.keyboard.type("77")
    page.keyboard.press("Control+s")
    page.get_by_text("Saved.", exact=True).wait_for()
    assert when.input_value() == "me.gold > 77"
    wanted = JOB.replace("4, when: me.gold > 5000", "6, when: me.gold > 77")
    assert (folder / "content/professions/idler.yaml").read_text() == wanted
