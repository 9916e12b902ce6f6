"""Work that Anima has never heard of is made with no YAML."""

from itertools import pairwise

from anima_engine.compiler.source.yaml_edits import values_of
from page_support import follow, held_back, press, type_keys


def enter(page, label, words):
    type_keys(page.get_by_label(label, exact=True), words + "\n")


def new(page, where, name):
    page.get_by_role("navigation").get_by_role("link", name=where).click()
    enter(page, "Name of the new file", name)
    page.get_by_role("heading", name=name, exact=True).wait_for()


def save(page, file, verdict="No mistakes in this file"):
    page.get_by_text(verdict).first.wait_for()
    press(page, "Save")
    page.get_by_text("· not saved yet").wait_for(state="hidden")
    return values_of(file.read_text())


def test_the_shepherd_is_built_from_nothing_and_passes_a_scenario(page, folder):
    work = {
        "shear": {"use": "blade", "on": "sheep", "gives": {"wool": 1}, "again_after": "2h"},
        "spin": {"use": "wool", "on": "spinning_wheel", "consumes": {"wool": 1}, "gives": {"yarn": 3}},
        "weave": {"use": "yarn", "on": "loom", "consumes": {"yarn": 5}, "gives": {"bolt_of_cloth": 1}},
    }
    new(page, "Game facts", "Wool")
    page.get_by_role("status").get_by_text("Checking…").wait_for(state="hidden")
    with held_back(page, "lint", lambda: enter(page, "Add to the file", "inter")):
        for name, keys in work.items():
            enter(page, "Add to interactions", name.title())
            for key, value in keys.items():
                enter(page, f"Add to {name}", key.replace("_", " "))
                if isinstance(value, str):
                    enter(page, f"interactions {name} {key}", value.replace("_", " ").replace("2h", "2 hours"))
                    continue
                ((item, count),) = value.items()
                type_keys(page.locator(f"#within-interactions-{name}-{key}").get_by_role("combobox"), f"{item}\n")
                enter(page, f"interactions {name} {key} {item}", str(count))
        for holder, key in pairwise(["the file", "vendors", "blacksmith", "buys", "dagger"]):
            enter(page, f"Add to {holder}", key)
        assert page.get_by_label("vendors blacksmith buys dagger", exact=True).input_value() == "10"  # as it is now
        enter(page, "vendors blacksmith buys dagger", "45")
    wanted = {"interactions": work, "vendors": {"blacksmith": {"buys": {"dagger": 45}}}}
    assert save(page, folder / "content/game/wool.yaml") == wanted

    new(page, "Jobs", "Shepherd")
    page.get_by_role("status").get_by_text("Checking…").wait_for(state="hidden")
    with held_back(page, "lint", lambda: press(page, "Remove idle")):
        enter(page, "Add to the file", "trade")
        enter(page, "trade sell 0", "bolt of cloth")
        press(page, "Add gather to trade")
        page.get_by_label("trade gather 0", exact=True).click()
        page.get_by_role("option", name="shear gives wool").click()
        press(page, "Add make to trade")
        enter(page, "trade make 0", "spin")
        press(page, "Add to make")
        enter(page, "trade make 1", "weave")
        press(page, "Add skills to the file")
        for skill in ("tailoring", "healing"):
            enter(page, "Add to skills", skill)
            press(page, f"Add start to {skill}")
            enter(page, f"skills {skill} start", "50")
    page.get_by_text("Rules that come with its trade").click()
    press(page, "Change wait_for_work")
    assert page.get_by_label("rules wait_for_work priority", exact=True).input_value() == "9"
    trade = save(page, folder / "content/professions/shepherd.yaml", "is never used")["trade"]
    assert trade == {"sell": ["bolt_of_cloth"], "gather": ["shear"], "make": ["spin", "weave"]}

    follow(page, "People")
    follow(page, "New character")
    type_keys(page.get_by_label("Name", exact=True), "Bo")
    page.get_by_role("combobox", name="Job").select_option("shepherd")
    enter(page, "Home", "Yew heal")
    press(page, "Make this character")
    assert save(page, folder / "content/personas/bo.yaml")["home"] == "yew_healer"

    new(page, "Scenarios", "Shears")
    assert page.get_by_label("persona", exact=True).input_value() == "Bo"
    enter(page, "lasts", "5 seconds")
    enter(page, "Add to the file", "start")
    enter(page, "start", "10pm")
    press(page, "Save and run")
    page.get_by_text("Passed", exact=True).wait_for()
    written = values_of((folder / "content/scenarios/shears.yaml").read_text())
    assert (written["lasts"], written["start"]) == ("5s", "22:00")
    follow(page, "Scenarios")
    press(page, "Run them all")
    page.get_by_text("1 passed, 0 failed.").wait_for()
    page.get_by_text("No scenario tried these").get_by_role("link", name="drink").wait_for()
    page.get_by_role("link", name="No mistakes").wait_for()

    (folder / "content/scenarios/shears.yaml").write_text("persona: wanda\nexpect: {rule: drink}\n")
    press(page, "Run shears")
    press(page, "Watch this try")
    page.locator(".headline", has_text="stroll").wait_for()


STEPS = """\
steps:
  - repeat 3 times:
      - use pickaxe on myself
      - wait for:
          too_far_away:
            - do shop with shovel as goods, 2 as count
  - go to a forge or else:
      - 'say "No forge: a pity."'
"""


def test_nested_steps_are_chosen_from_menus_while_a_check_is_on_its_way(page, folder):
    new(page, "Procedures", "Chores")
    page.get_by_text("It has no step yet.").first.wait_for()
    with held_back(page, "lint", lambda: enter(page, "Add a step", "go to a")):
        type_keys(page.get_by_label("step 1 kind"), "for")
    page.keyboard.type("ge\n")
    press(page, "Add or else to step 1")
    with held_back(page, "edited", lambda: enter(page, "Add a step to step 1", "say")):
        type_keys(page.get_by_label("step 1.1 line 1"), "No forge")
    page.keyboard.type(": a pity.\n")
    for label, words in [
        ("Add a step", "repeat times"),
        ("step 2 times", "3"),
        ("Add a step to step 2", "use"),
        ("step 2.1 what", "shovel"),
        ("Add a step to step 2", "wait for"),
        ("Add a message to step 2.2", "too far away"),
        ("Add a step to step 2.2.1", "do"),
        ("step 2.2.1.1 procedure", "shop"),
        ("step 2.2.1.1 goods", "shovel"),
        ("step 2.2.1.1 count", "2"),
        ("Add a step", "if"),
    ]:
        enter(page, label, words)
    press(page, "Add on … to step 2.1")
    enter(page, "step 2.1 target", "myself")
    press(page, "Add else to step 3")
    press(page, "Move step 3 up")
    press(page, "Move step 1 down")
    press(page, "Move step 3 down")
    press(page, "Remove step 1")
    press(page, "Undo")
    page.get_by_label("Remove step 3", exact=True).wait_for()
    press(page, "Remove step 1")
    # A save waits for a name that is still being looked up.
    with held_back(page, "choices", page.get_by_label("step 1.1 what").focus):
        enter(page, "step 1.1 what", "pickax")
        press(page, "Save")
    page.get_by_text("· not saved yet").wait_for(state="hidden")
    assert (folder / "content/procedures/chores.yaml").read_text() == STEPS


def test_an_else_if_is_added_and_moves_with_its_if(page, folder):
    new(page, "Procedures", "Choice")
    enter(page, "Add a step", "succeed")
    enter(page, "Add a step", "if")
    press(page, "Add else to step 2")
    press(page, "Add else if after step 2")
    press(page, "Move step 2 up")
    press(page, "Save")
    page.get_by_text("· not saved yet").wait_for(state="hidden")
    *chain, last = values_of((folder / "content/procedures/choice.yaml").read_text())["steps"]
    assert [next(iter(each)) for each in chain] == ["if ___", "else if ___", "else"] and last == "succeed"


def test_a_scene_is_written_with_the_form(page, folder):
    new(page, "Scenes", "Chat")
    enter(page, "at", "minoc inn")
    enter(page, "Add a step", "travel together")
    enter(page, "step 2 where", "minoc bank")
    page.get_by_label("Who does step 2", exact=True).select_option("everyone")
    written = save(page, folder / "content/scenes/chat.yaml", "No population has the whole cast")
    assert written["steps"] == [
        {written["cast"][0]: 'say "Good evening."'},
        {"everyone": "travel together to minoc_bank"},
    ]


QUESTION = """\
steps:
  - ask event.source "Ale?":
      yes, gladly:
        - say "{answer}!" or "Here you are, {event.name}."
      otherwise:
        - miss
"""


def test_a_question_gets_its_answers_with_otherwise_kept_last(page, folder):
    new(page, "Procedures", "Offer")
    for label, words in [("Add a step", "ask"), ("step 1 person", "the other"), ("step 1 line 1", "Ale?")]:
        enter(page, label, words)
    press(page, "Add otherwise to step 1")
    for label, words in [
        ("Add a step to step 1.1", "miss"),
        ("Add an answer to step 1", "yes"),
        ("Add a step to step 1.1", "say"),
        ("step 1.1.1 line 1", "{answer}!"),
        ("step 1.1 answer", "yes, gladly"),
    ]:
        enter(page, label, words)
    press(page, "Add other words to step 1.1.1")
    page.keyboard.type("Here you are, {other")
    page.get_by_role("option", name="the other person's name").wait_for()
    page.keyboard.type("\n.\n")
    press(page, "Add other words to step 1.1.1")
    page.get_by_text("One of these lines is empty").first.wait_for()
    press(page, "Remove words 3 of step 1.1.1")
    press(page, "Save")
    page.get_by_text("· not saved yet").wait_for(state="hidden")
    assert (folder / "content/procedures/offer.yaml").read_text() == QUESTION
