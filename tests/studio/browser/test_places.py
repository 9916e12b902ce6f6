import json
import re

from page_support import follow, press, type_keys
from support import CONTENT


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
    type_keys(page.get_by_label("Add to the file"), "fixtures\n")
    type_keys(page.get_by_label("fixtures 0 item"), "skep\n")
    page.get_by_role("button", name="Make this item").wait_for()
    type_keys(page.get_by_label("at 1", exact=True), f"{moved[1] + 3}\n")
    press(page, "Save")
    page.get_by_text("· not saved yet").wait_for(state="hidden")
    assert file.read_text().count(f"[{moved[0]}, {moved[1] + 3}]") == page.locator(".pin").count() == 2
    press(page, "Delete this file")
    press(page, "Delete")
    page.get_by_text("is deleted").wait_for()
    assert not file.exists()
