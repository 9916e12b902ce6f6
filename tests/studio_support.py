import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from support import need

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]


@contextmanager
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    need(chromium and importlib.util.find_spec("playwright"), "Chromium and playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        sandbox = os.name == "nt" or os.getuid() != 0
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET, chromium_sandbox=sandbox)


@contextmanager
def started(folder, *arguments, **options):
    command = [sys.executable, "-m", "anima", *map(str, arguments)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.terminate() if os.name == "nt" else process.send_signal(signal.SIGINT)
            try:
                process.communicate(timeout=30)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def studio(folder, *arguments):
    """Its address."""
    with started(folder, "studio", "--no-browser", *arguments) as process:
        yield process.stdout.readline().strip()
