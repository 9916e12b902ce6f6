"""A shard to connect to, and runs that must not outlive a test."""

import json
import re
from contextlib import contextmanager, suppress

import psutil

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
def launches_in(folder):
    """Those of a studio that was started there."""
    launches = Launches(own_folder(folder / "content"), [])
    try:
        yield launches
    finally:
        for each in launches.alive():
            with suppress(psutil.Error, AttributeError):
                each.process().kill()
