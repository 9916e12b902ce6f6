"""An operator who has no terminal."""

import json
import re
import sys
import time
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from anima_engine.agent.program import Program
from anima_engine.population import Population
from anima_runtime.store.database import Database
from anima_studio.address import own_folder
from anima_studio.launches import Launches
from browsers import BROWSERS, new_page
from operating_support import PASSWORD, described_on_failure, kept_alive, launches_in, sample_status, shard
from page_support import HOSTILE, JOB, follow, held_back, press, type_keys
from studio_support import studio
from support import plan_of, write

WHY = "anima why Member0003 --at 8s --stored"


def asked_of_a_stranger(page, address):
    """Another program takes the port of a studio that has closed, and says that it is the studio."""
    paths = []

    class Stranger(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"start": "a", "proof": "b"}')

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", urlsplit(address).port), Stranger) as server:
        server.timeout = 0.1
        while len(paths) < 3:
            server.handle_request()
            page.wait_for_timeout(10)
    return paths


@pytest.mark.parametrize("browser", BROWSERS)
def test_from_connecting_to_the_end_of_a_run_that_outlives_the_studio(browser, folder, monkeypatch):
    monkeypatch.delenv("ANIMA_SETTINGS")
    with new_page(browser) as page, launches_in(folder) as launches, ExitStack() as servers, ExitStack() as first:
        server, port = servers.enter_context(shard(folder))
        servers.enter_context(described_on_failure(page, folder))
        errors = []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address := first.enter_context(studio(folder)))
        follow(page, "Server")
        type_keys(page.get_by_label("Address", exact=True), "127.0.0.1")
        type_keys(page.get_by_label("Password", exact=True), PASSWORD)
        type_keys(page.get_by_label("Port", exact=True), port)
        follow(page, "People")
        follow(page, "Settings not saved yet")
        press(page, "Save")
        page.get_by_text("The two passwords differ.").wait_for()
        type_keys(page.get_by_label("Password again"), PASSWORD)
        with held_back(page, "save_server_settings", lambda: press(page, "Save")):
            type_keys(page.get_by_label("Account", exact=True), "wanda")
        page.get_by_placeholder("Given, and not shown").wait_for()
        assert page.get_by_label("Password", exact=True).input_value() == ""
        page.get_by_label("Check for").select_option("wanda")
        page.get_by_label("Enter the world").uncheck()
        press(page, "Check")
        page.get_by_text("The account wanda is accepted. It is empty").wait_for()
        press(page, "Start a run…")
        page.get_by_label("Who", exact=True).select_option("wanda")
        page.get_by_label("Where", exact=True).select_option(label=f"On my server, 127.0.0.1:{port}")
        type_keys(page.get_by_role("dialog").get_by_label("Account"), "wanda2")
        press(page, "Start")
        card = page.get_by_role("region", name=f"wanda on 127.0.0.1:{port}")
        card.get_by_text("1 of 1 online").wait_for()
        press(page, "Start a run…")
        page.get_by_text("Two characters who play at once").wait_for()  # it is still on the server
        press(page, "Cancel")
        [run] = [each for each in launches.alive() if each.kind == "run"]
        assert PASSWORD not in f"{run.process().cmdline()} {launches.listed()} {(folder / 'anima.toml').read_text()}"

        type_keys(page.get_by_label("Filter"), port)
        first.close()
        page.get_by_text("The studio is closed.").wait_for()
        assert {path.split("/")[1] for path in asked_of_a_stranger(page, address)} == {"greeting"}
        with studio(folder) as again:
            assert again != address and again.partition("?")[0] == address.partition("?")[0]
            page.get_by_text("The studio is closed.").wait_for(state="detached")
            assert page.get_by_label("Filter").input_value() == port  # the page was not loaded anew
            write(folder / "content", {"professions/idler.yaml": JOB.replace("me.gold", "me.glod")})
            refusal = page.get_by_role("alert").filter(has_text="glod").inner_text()
            assert "(idler.yaml, line " in refusal and "error[" not in refusal
            page.get_by_role("link", name="The characters refused an edit").wait_for()
            write(folder / "content", {"professions/idler.yaml": JOB.replace("5000", "6000")})
            card.get_by_text("reached the characters").wait_for()
            server.kill()
            card.get_by_text("The server is lost").wait_for()
            page.get_by_text("Offline: Trying to log in again").wait_for()
            page.get_by_role("cell", name=f"wanda2, 127.0.0.1:{port}").wait_for()
            card.get_by_text("Anima tries again in").wait_for()
            press(page, "Try now")
            card.get_by_role("button", name="End…").click()
            page.keyboard.press("Enter")  # a slip of the hand is a no
            page.get_by_role("dialog").wait_for(state="detached")
            card.get_by_role("button", name="End…").click()
            press(page, "End the run")
            press(page, "Its summary")
            page.get_by_role("region", name="Summary").get_by_text("Wanda's problems").wait_for()
            press(page, "Start again…")
            page.get_by_role("link", name="Give it on the Server page").wait_for()
            assert page.get_by_label("Account", exact=True).input_value() == "wanda2"
            type_keys(page.get_by_label("Account", exact=True), "wanda")
            page.get_by_text("Wanda lives on the account wanda2.").wait_for()
            assert not run.process() and errors == []


def test_orders_go_to_the_listed_of_a_thousand_and_each_answer_is_shown(page, folder):
    run = sample_status(2)
    one = {**run["characters"][0], "online": True, "offline": "", "town": "Yew", "job": "idler", "heard": []}
    rows = [{**one, "name": f"Member{number:04}"} for number in range(1_100)]
    rows[1] |= {"job": "potter", "heard": [{"at_s": 0, "name": "Ann", "text": HOSTILE}]}
    rows[2] |= {"job": "potter", "online": False, "offline": "Not due at this hour."}
    rows[3] |= {"job": "potter", "town": "Vesper"}
    run |= {
        "characters": rows[:1],
        "alerts": [{**run["alerts"][0], "character": "Member0003", "message": f"{HOSTILE} {WHY}"}],
        "server": "elsewhere:1",
        "id": "big",
    }
    with kept_alive(folder, "big", "ann") as board, described_on_failure(page, folder):

        def shown(locator):
            """The test plays the run, which posts its status meanwhile."""
            deadline = time.monotonic() + 120
            while not locator.count():
                assert time.monotonic() < deadline, locator
                board.post("big", json.dumps(run).encode(), {})
                page.wait_for_timeout(300)

        follow(page, "Running")
        bar = page.get_by_role("group", name="Orders")
        shown(bar.get_by_text("Member0000"))
        run["characters"] = rows
        shown(page.get_by_text("Offline: Not due at this hour."))
        shown(bar.get_by_text("Tick whom to order"))
        page.get_by_label("Choose Member0003").check()
        page.get_by_role("cell", name="Member0002", exact=True).click()
        page.get_by_label("Choose Member0001").check()
        shown(bar.get_by_text("2 chosen: Member0001, Member0002"))
        type_keys(page.get_by_label("Filter"), "elsewhere")
        page.get_by_label("Choose all that are listed").check()
        shown(page.get_by_text("1,100 chosen"))
        assert page.locator("tbody tr").count() < 100
        page.locator(".characters").evaluate("(table) => { table.scrollTop = table.scrollHeight; }")
        shown(page.get_by_text("Member1099"))
        page.get_by_label("Job", exact=True).select_option("potter")
        page.get_by_label("Town", exact=True).select_option("Yew")
        type_keys(page.get_by_label("What or where"), "Bank")
        press(page, "Tell")
        while not (orders := board.look("big")[1]):
            shown(page.get_by_text("Telling them"))
        [(id, order)] = orders.items()
        assert order == {"names": ["Member0001", "Member0002"], "order": "go", "detail": "bank"}
        board.post("big", None, {id: {"Member0001": "", "Member0002": "The character is not logged in."}})
        answers = page.get_by_role("region", name="Who obeyed")
        shown(answers.get_by_text("Could not (1): Member0002. The character is not logged in."))
        shown(answers.get_by_text("On the way (1): Member0001."))
        run["last_order"] = id
        rows[1] |= {"order": "go yew_bank: succeeded", "order_state": "done"}
        shown(answers.get_by_text("Obeyed (1): Member0001. Yew bank"))
        press(page, "Resume")
        while not (orders := board.look("big")[1]):
            shown(page.get_by_text("Telling them"))
        board.post("big", None, {id: {"Member0001": "", "Member0002": ""} for id in orders})
        shown(answers.get_by_text("Resumed, but still offline (1): Member0002. Not due at this hour."))
        press(page, "Whole world")
        for tab, words in (("Said to them", f"Ann to Member0001: {HOSTILE}"), ("Alerts", HOSTILE), ("Earnings", "All")):
            page.get_by_role("button", name=tab).click()
            shown(page.locator(".lines, .takings").get_by_text(words))
        assert board.look("big")[1] == {}
        press(page, "Said to them (1)")
        board.post("ann", json.dumps({**run, "id": "ann", "characters": [{**one, "name": "Ann"}]}).encode(), {})
        shown(page.get_by_text("No player has spoken to them."))
        follow(page, "Server")
        follow(page, "Running")
        shown(page.get_by_text(re.compile(r"^2 of [\d,]+ listed")))
        assert not page.locator(".latest").count()  # an alert that was read stays read
        board.withdraw("ann")
        shown(page.get_by_role("button", name="Alerts (1)"))
        press(page, "Alerts (1)")
        assert "anima why" not in page.locator(".lines").inner_text()
        with held_back(page, "start_why", lambda: press(page, "Why?")):
            page.get_by_role("dialog", name="Member0003, 8s into the run").wait_for()
            press(page, "Close")
        shown(page.get_by_role("link", name="Member0003"))
        follow(page, "Member0003")
        shown(page.get_by_role("region", name="Member0003").get_by_text("Stuck for"))
        press(page, "Alerts (1)")
        press(page, "Clear all")
        page.reload()
        shown(page.get_by_role("cell", name="Member0003", exact=True))
        assert page.get_by_role("button", name="Alerts", exact=True).count() and not page.locator("td.bad").count()
    see_a_crash_and_retire_a_member(page, folder)


def see_a_crash_and_retire_a_member(page, folder):
    launches = Launches(own_folder(folder / "content"), [sys.executable, "-c"])
    crash = "import os; open(os.environ['ANIMA_PULSE_FILE'], 'w'); os._exit(9)"
    launches.start("run", "pair on far:1", [crash], {}, {"name": "pair", "is_practice": False, "wishes": {}})
    press(page, "Bring it back")
    page.get_by_text("pair on far:1: Anima has no address").wait_for()
    page.get_by_role("region", name="pair on far:1").get_by_role("button", name="Clear").click()
    page.get_by_role("button", name="Bring it back").wait_for(state="detached")

    pair = {"populations/pair.yaml": f"members: [{{persona: hob, count: 2}}]\npresence: [{'50%, ' * 23}50%]\n"}
    write(folder / "content", pair)
    one, other = roster = Population(Program(plan_of(pair)), "pair", (), "town").roster
    with closing(Database(str(folder / "anima.db"))) as database:
        database.enrol(lambda _: roster)
    page.evaluate("location.hash = 'edit?file=populations/pair.yaml'")
    page.reload()
    press(page, f"Retire {one.name}")
    page.get_by_text(f"Will retire: {one.name}.").wait_for()
    page.get_by_role("link", name="Show 24").click()
    page.get_by_label("Online from 18:00").press("End")
    page.get_by_text("100%", exact=True).wait_for()
    press(page, "Save")
    page.get_by_role("dialog").get_by_text(f"Will retire: {one.name}.").wait_for()
    press(page, "Save them")
    page.get_by_text("Saved.").wait_for()
    saved = (folder / "content/populations/pair.yaml").read_text()
    assert f"retired: [{one.name}]" in saved and "count: 1" in saved and "100%" in saved and other.name not in saved
