"""The stock Chromium and Firefox, driven by Playwright. Each starts once in a process, and can look up no host."""

import asyncio
import atexit
import importlib.util
import os
import shutil
from contextlib import contextmanager
from functools import cache

from support import need

BROWSERS = {"chromium": ("chromium", "chromium-browser", "google-chrome"), "firefox": ("firefox-esr", "firefox")}
_CHROMIUM = [
    *("--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"),
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
]
_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
}


@cache
def _driver():
    from playwright.sync_api import sync_playwright

    playwright = sync_playwright().start()
    loop = asyncio._get_running_loop()
    atexit.register(playwright.stop)
    atexit.register(asyncio._set_running_loop, loop)  # the last registered runs first
    return playwright, loop


@cache
def _browser(name, program):
    playwright, _ = _driver()
    if name == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=program, firefox_user_prefs=_FIREFOX)
    sandbox = os.name == "nt" or os.getuid() != 0
    return playwright.chromium.launch(executable_path=program, args=_CHROMIUM, chromium_sandbox=sandbox)


@contextmanager
def new_page(name):
    program = next(filter(None, map(shutil.which, BROWSERS[name])), None)
    need(program and importlib.util.find_spec("playwright"), f"{name} and playwright")
    # Playwright leaves its loop marked as running, which would stop `asyncio.run` in the tests that come after.
    asyncio._set_running_loop(_driver()[1])
    try:
        with _browser(name, program).new_context(viewport={"width": 1280, "height": 720}) as context:
            yield context.new_page()
    finally:
        asyncio._set_running_loop(None)
