import re

from page_support import follow, press, type_keys
from studio_support import FERRYMAN
from support import write


def test_a_deal_is_tried_by_hand_and_kept_as_a_scenario(page, folder):
    write(folder / "content", FERRYMAN)
    page.reload()
    follow(page, "Visit")
    page.get_by_label("Whom to visit").select_option("tester")
    log = page.get_by_role("log")
    log.get_by_text("You stand beside Tester").wait_for()
    type_keys(page.get_by_label("What you say"), "A ticket, please\n")
    log.get_by_text('Tester: "That is 20 gold, Visitor."').wait_for()
    type_keys(page.get_by_label("How many gold coin to give"), "20")
    press(page, "Give gold coin")
    page.get_by_text("You are offered 3 gold coin.").wait_for()

    type_keys(page.get_by_label("A step to take"), "equip katana\n")
    page.get_by_text("Take it back to go on.").wait_for()
    assert page.get_by_label("What you say").is_disabled()
    press(page, "Take back")
    press(page, "Accept")
    log.get_by_text("Tester hands Visitor 3 gold coin.").wait_for()
    assert "183 gold coin" in page.get_by_label("Your backpack").inner_text()

    type_keys(page.get_by_label("Name of the scenario"), "Buys a ticket\n")
    page.get_by_text("It passes.").wait_for()
    file = folder / "content/scenarios/buys_a_ticket.yaml"
    assert "carried_by('Visitor', gold) == 183" in file.read_text()

    follow(page, "Open it")
    type_keys(page.get_by_label("Add to players"), "Old Bob\n")
    bob = page.locator("[id='within-players-Old Bob']")
    type_keys(bob.get_by_label("Add a step", exact=True), "wait to hear\n")
    bob.get_by_role("button", name="Add from … to step 1").click()
    type_keys(bob.get_by_label("step 1 speaker"), "Visitor")
    bob.get_by_role("option", name=re.compile("^visitor", re.IGNORECASE)).click()
    press(page, "Save and run")
    page.get_by_text("Passed", exact=True).wait_for()
    assert "  Old Bob:\n    steps:\n      - wait to hear from Visitor\n" in file.read_text()
