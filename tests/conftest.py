import gc
import os
import shutil
import signal
import sys
import uuid
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from anima_engine.base.files import PREPARED

# Where this is set, as in many containers, every process that the tests start would compile all of Anima again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache_and_no_real_server(tmp_path_factory):
    for name in ("HOST", "PORT", "ACCOUNT", "PASSWORD", "MAPS", "SHARD", "STORE", "SMALL_MODEL", "LARGE_MODEL"):
        os.environ.pop(f"ANIMA_{name}", None)
    os.environ["ANIMA_METRICS_PORT"] = "0"
    os.environ["ANIMA_SETTINGS"] = os.devnull
    os.environ["PYTHONWARNINGS"] = "error:A cache failed"  # in the commands that tests start, too
    # All workers share it, since preparing the map takes many seconds.
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    os.environ["ANIMA_PREPARED_DIR"] = str(shared / "nothing prepared")  # so that an empty cache is a cold one
    os.environ["ANIMA_CACHE_DIR"] = os.environ.get("ANIMA_TEST_CACHE") or str(shared / "cache")
    begin_with_the_installed_map(Path(os.environ["ANIMA_CACHE_DIR"]))


@pytest.fixture(autouse=True)
def no_other_tests_runs(tmp_path_factory, monkeypatch):
    """A run with no store is seen from every folder. In the shared cache, one test would order another's about."""
    monkeypatch.setenv("ANIMA_RUNNING_DIR", str(tmp_path_factory.getbasetemp() / "running" / uuid.uuid4().hex))


def begin_with_the_installed_map(cache):
    """Or every worker would begin by preparing the same one. If the code has changed since, it is not used."""
    own = cache / f"{os.getpid()}.partial"
    cache.mkdir(parents=True, exist_ok=True)
    with suppress(FileNotFoundError, FileExistsError):  # none was installed, or another worker came first
        os.link(shutil.copyfile(PREPARED / "maps.sqlite", own), cache / "maps.sqlite")
    own.unlink(missing_ok=True)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait on a server's clock or a browser."""
    usual = yield
    return usual if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else usual + 1


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionstart():
    gc.set_threshold(400_000)  # a worker holds a great deal, and collecting would take a seventh of its time
    # A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
