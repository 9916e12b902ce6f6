"""Takes the manual's pictures afresh from the real commands: python docs/pictures.py. It needs Chromium."""

import asyncio
import html
import io
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console

import anima
from anima.render.dashboard import Logger, dashboard
from anima_engine.agent.program import Program
from anima_engine.base.structs import from_json
from anima_engine.game.calendar import beginning_at
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.model import Plan
from anima_engine.population import Population
from anima_runtime.agents.run_agents import Start
from anima_runtime.fleet.fleet import Fleet
from anima_runtime.session.clock import GameClock
from anima_runtime.settings import Settings
from anima_simulator.practice_shard import Shard

PICTURES = Path(__file__).parent / "pictures"
TERMINAL = (
    '<pre style="display:inline-block;margin:0;padding:14px;background:#1d2329;color:#e7eaee;font:14px monospace">'
)
MISSPELT = "rules:\n  catch_breath:\n    priority: 3\n    when: me.stamnia < 5\n    do: rest\n"


def run(folder, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "anima", *arguments], cwd=folder, capture_output=True, text=True
    ).stdout


async def a_running_town():
    plan = from_json(anima.compile_content()._data, Plan)
    program, clock, logger = Program(plan), GameClock(20, 250), Logger(None, has_dashboard=True)
    atlas, console = Atlas(program.game, plan.locations), Console(width=96, record=True, file=io.StringIO())
    async with Shard(plan, atlas.ground, 1, clock) as shard:
        settings = Settings(host=shard.host, port=shard.port, account="town", password="practice")
        town = Population(program, "town", prefix=settings.account)
        fleet = Fleet(town, atlas, Start("town", began=beginning_at(19 * 60)), settings, clock, logger)
        living = asyncio.create_task(fleet.live())
        await clock.sleep(240_000)
        console.print(dashboard(fleet, logger, 36))
        living.cancel()
        with suppress(asyncio.CancelledError):
            await living
    return console.export_text()


def the_studio(page, folder):
    command = [sys.executable, "-m", "anima", "studio", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio:
        try:
            page.set_viewport_size({"width": 1280, "height": 720})
            page.set_default_timeout(300_000)
            page.goto(studio.stdout.readline().strip() + "#play?name=grimm")
            page.get_by_role("button", name="Simulate").click()
            page.get_by_label("Time", exact=True).fill("1500")
            page.get_by_label("Time", exact=True).blur()
            page.get_by_text("No mistakes").wait_for()
            page.get_by_text("Drawing the ground").wait_for(state="hidden")
            page.screenshot(path=PICTURES / "studio.png")
        finally:
            studio.terminate()


def main():
    screens = {"dashboard": asyncio.run(a_running_town())}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run(folder, "simulate", "grimm", "--report", "grimm.html")
        Path(folder, "content/professions").mkdir(parents=True)
        Path(folder, "content/professions/runner.yaml").write_text(MISSPELT)
        screens["lint"] = "> anima lint\n" + run(folder, "lint")
        sandbox = os.name == "nt" or os.getuid() != 0
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet, chromium_sandbox=sandbox
        )
        page = browser.new_page(viewport={"width": 1100, "height": 1000})
        for name, text in screens.items():
            page.set_content(TERMINAL + html.escape(text.rstrip()) + "</pre>")
            page.locator("pre").screenshot(path=PICTURES / f"{name}.png")
        page.goto(Path(folder, "grimm.html").as_uri())
        page.locator("#slider").fill("4320")
        page.screenshot(path=PICTURES / "report.png")
        Path(folder, "content/professions/runner.yaml").unlink()
        the_studio(page, folder)


if __name__ == "__main__":
    main()
