import re

from page_support import follow, held_back, press, type_keys
from support import write

WHEN = "me.gold>5000  &&  (me.dead||me.load > 0.5)"
JOB = f"about: Sits about\nuses: [survival]\nrules:\n  nap:\n    priority: 4\n    when: {WHEN}  # rich\n    do: rest\n"


def pick(within, label, words):
    type_keys(within.get_by_label(label, exact=True), words)
    within.get_by_role("option", name=words).first.click()


def test_a_condition_is_changed_clause_by_clause_with_no_code_in_sight(page, folder):
    write(folder / "content", {"professions/sitter.yaml": JOB})
    page.reload()
    follow(page, "Jobs")
    page.get_by_text("Sits about").click()
    page.get_by_text("Nap", exact=True).click()
    sentences = page.get_by_role("group", name="rules nap when, as sentences")
    page.get_by_role("button", name="its load is more than 50%", exact=True).wait_for()
    assert "me." not in sentences.inner_text() and not sentences.locator("input").count()

    with held_back(page, "lint", lambda: press(page, "Remove the clause: it is dead")):
        sentences.locator(".inner").wait_for(state="detached")
        press(page, "Add a clause to rules nap when with and")
        pick(page, "Fact", "the time since it logged in")
        page.locator("[aria-label=Value]:focus").wait_for()
        page.keyboard.type("1")
    page.keyboard.type("2.5")
    press(page, "Done")
    press(page, "the time since it logged in is more than 12 minutes 30 seconds")
    page.get_by_label("Comparison").select_option(label="is at most")
    press(page, "Done")

    press(page, "Add a clause to rules nap when with or")
    pick(page, "Fact", "one of … passes a test")
    pick(page, "Fact 1", "the enemies in sight")
    press(page, "Add a clause to Fact 2")
    inner = page.locator(".draft .draft")
    pick(inner, "Fact", "… is poisoned")
    pick(inner, "Fact 1", "the enemy")
    page.keyboard.press("Control+s")  # which enters both drafts
    page.get_by_text("Saved.", exact=True).wait_for()
    changed = (
        "me.gold>5000  &&  (me.load > 0.5) && me.played <= 12.5m || nearby.hostiles.exists(enemy, poisoned(enemy))"
    )
    assert (folder / "content/professions/sitter.yaml").read_text() == JOB.replace(WHEN, changed)
    page.get_by_role("button", name="some enemy in sight is poisoned", exact=True).wait_for()
    press(page, "Text of rules nap when")
    assert page.get_by_label("rules nap when", exact=True).input_value() == changed


def test_a_character_is_told_where_to_work_and_why_says_so(page, folder):
    ann = "name: Ann\nprofession: miner\nhome: minoc_bank\nradius: 200\nworks_at: minoc_bank\n"
    write(folder / "content", {"personas/ann.yaml": ann})
    page.goto(page.url.partition("#")[0] + "#edit?file=personas/ann.yaml")
    page.get_by_text("has no work at").first.wait_for()
    page.get_by_label("works_at", exact=True).click()
    page.get_by_role("option", name="minoc mine").first.wait_for()
    assert not page.get_by_role("option", name=re.compile("^minoc bank")).count()
    pick(page, "works_at", "minoc north face")
    press(page, "Save and play")
    press(page, "Why")
    page.get_by_label("Time", exact=True).fill("30")
    page.get_by_text("“minoc north face” as its mine, because that is where it is told to work").wait_for()
