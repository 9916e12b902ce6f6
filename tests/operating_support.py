"""A shard to connect to, and runs that must not outlive a test."""

import json
import re
import threading
from contextlib import closing, contextmanager, suppress

import psutil

from anima_runtime.store.status_and_orders import Board, Boards
from anima_studio.address import own_folder
from anima_studio.launches import Launches
from studio_support import started
from support import ROOT

PASSWORD = "Sesame-4711"


def sample_status(version):
    return json.loads((ROOT / f"tests/formats/{version}/status.json").read_text(encoding="utf-8"))["runs"][0]


@contextmanager
def shard(folder, *arguments):
    """Its process and its port."""
    with started(folder, "shard", "--port", 0, *arguments) as process:
        yield process, re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]


@contextmanager
def kept_alive(folder, *runs):
    """The board on which a test plays these runs. They do not lapse, however long the browser takes over a click."""
    is_over = threading.Event()

    def renew():
        while not is_over.wait(1):
            for run in runs:
                other.post(run, None, {})

    with closing(Board(store := str(folder / "anima.db"))) as board, closing(Board(store)) as other:
        (thread := threading.Thread(target=renew)).start()
        try:
            yield board
        finally:
            is_over.set()
            thread.join()


@contextmanager
def described_on_failure(page, folder):
    """Enter it last, so that the runs are still playing when it looks."""
    try:
        yield
    except Exception as failure:
        failure.add_note(f"The page said:\n{page.locator('body').inner_text()[:4_000]}")
        for run in Boards(str(folder / "anima.db")).runs():
            failure.add_note(f"A run said: {json.dumps({**run, 'characters': run['characters'][:4]})}")
        for launch in Launches(own_folder(folder / "content"), []).listed():
            failure.add_note(f"{launch['title']} printed:\n{launch['output'][-2_000:]}")
        raise


@contextmanager
def launches_in(folder):
    """Those of a studio that was started there."""
    launches = Launches(own_folder(folder / "content"), [])
    try:
        yield launches
    finally:
        for each in launches.alive():
            with suppress(psutil.Error, AttributeError):
                each.process().kill()
