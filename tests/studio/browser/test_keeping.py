"""Work is not lost to a slip of the hand, a reload, or another program."""

from page_support import HOSTILE, JOB, follow, held_back, press, type_keys


def open_the_job(page):
    follow(page, "Jobs")
    page.get_by_text(HOSTILE).click()
    page.get_by_text("No mistakes in this file").wait_for()


def test_a_draft_outlasts_a_reload_and_is_merged_with_an_edit_outside(page, folder):
    file = folder / "content/professions/idler.yaml"
    file.write_text(start := JOB.replace("with: {spot: minoc_bank}", "with:\n      spot: minoc_bank  # by the door"))
    open_the_job(page)
    press(page, "Move stroll up")
    page.locator("#up-stroll:disabled").wait_for()
    press(page, "Move stroll down")
    page.locator("#down-stroll:disabled").wait_for()
    page.locator("button:disabled", has_text="Discard changes").wait_for()  # the file is as it was

    page.get_by_text("Stroll", exact=True).click()
    do, priority = (page.get_by_label(f"rules stroll {key}", exact=True) for key in ("do", "priority"))
    with held_back(page, "lint", lambda: type_keys(priority, "7\n")):
        type_keys(do, "rest\n")
    page.get_by_label("rules stroll with spot", exact=True).wait_for(state="hidden")
    page.get_by_text("No mistakes in this file").wait_for()
    page.reload()
    page.locator(".priority", has_text="7").wait_for()

    file.write_text(start.replace("priority: 5", "priority: 8").replace("5000", "60"))
    press(page, "Save")
    page.get_by_text("Pick which to keep").wait_for()
    assert page.locator(".clashes pre").all_text_contents() == [f"    priority: {n}   # the usual" for n in (7, 8)]
    page.get_by_label("In this page").check()
    press(page, "Keep what I picked")
    press(page, "Save")
    page.get_by_text("Saved.", exact=True).wait_for()
    wanted = JOB.replace("priority: 5", "priority: 7").replace("5000", "60").replace("linger", "rest")
    assert file.read_text() == wanted.replace("with: {spot: minoc_bank}", "# by the door")


def test_a_job_is_mended_renamed_deleted_and_brought_back(page, folder):
    jobs, wanda = folder / "content/professions", folder / "content/personas/wanda.yaml"
    (jobs / "idler.yaml").write_text(JOB.replace("do: rest", "do: rets"))
    page.evaluate("location.hash = 'mistakes'")
    follow(page, "professions/idler.yaml, line 5")
    assert page.get_by_label("rules drink do", exact=True).input_value() == "rets"
    page.go_back()
    press(page, "Fix it: rest")
    page.get_by_text("Anima finds no mistakes").wait_for()
    open_the_job(page)
    page.get_by_label("Remove drink", exact=True).dblclick()  # the next rule's button comes under the pointer
    page.get_by_text("Drink", exact=True).wait_for(state="hidden")
    assert page.locator(".rule").count() == 1
    page.get_by_role("button", name="Discard changes").dblclick()
    page.get_by_text("Your changes are discarded.").wait_for()
    assert (jobs / "idler.yaml").read_text() == JOB

    press(page, "Rename this file")
    type_keys(page.get_by_label("New name"), "Man of leisure\n")
    page.get_by_text("Wanda: Profession").wait_for()
    press(page, "Rename")
    page.get_by_role("heading", name="Man of leisure").wait_for()
    assert "profession: man_of_leisure" in wanda.read_text()
    page.evaluate("location.hash = 'edit?file=professions/idler.yaml'")  # as a bookmark would
    follow(page, "Open professions/man_of_leisure.yaml")

    press(page, "Delete this file")
    page.get_by_role("dialog").get_by_text("personas/wanda.yaml").wait_for()
    press(page, "Delete anyway")
    page.get_by_text("is deleted.").wait_for()
    assert list(jobs.iterdir()) == []
    follow(page, "History")
    page.reload()
    page.locator("summary", has_text="Deleted").click()
    press(page, "Bring back as it was before")
    page.get_by_text("is brought back.").wait_for()
    assert (jobs / "man_of_leisure.yaml").read_text() == JOB
