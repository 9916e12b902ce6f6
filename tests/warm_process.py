"""Runs `anima` in a process of its own, which is forked from one that has done the importing and nothing else.

Importing is most of what a short command costs, and the tests give hundreds. As a script, this is the parent of them
all. It reads a request from each line of its input, and answers with the exit code.
"""

import atexit
import gc
import json
import os
import pkgutil
import runpy
import signal
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

PACKAGES = "anima", "anima_engine", "anima_lint", "anima_runtime", "anima_simulator"
LIBRARIES = "scipy.special", "sqlalchemy.dialects.sqlite"  # which are imported inside functions
STREAMS = "stdin", "stdout", "stderr"


def read_at_start(environment):
    """What Python itself looks at, and a fork is too late for."""
    names = (name for name in environment if name.startswith(("PYTHON", "LC_", "LANG", "TZ")))
    return {name: environment[name] for name in names if name != "PYTHONIOENCODING"}


class WarmProcess:
    def __init__(self):
        self.environment = read_at_start(os.environ)
        self._parent = None

    def run(self, arguments, cwd, stdin, environment, timeout):
        """Like subprocess.run."""
        if self._parent is None:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            self._parent = subprocess.Popen([sys.executable, "-P", __file__], env=environment, **pipes)
            atexit.register(self._parent.communicate)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "stdin").write_text(stdin or "", "utf-8", "replace")
            request = [arguments, os.path.abspath(cwd), environment, folder, timeout]  # noqa: PTH100
            print(json.dumps(request), file=self._parent.stdin, flush=True)
            code = int(self._parent.stdout.readline())
            written = (Path(folder, name).read_text("utf-8", "replace") for name in STREAMS[1:])
            return subprocess.CompletedProcess(["anima", *arguments], code, *written)


def _import_everything():
    for package in map(import_module, PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith("__main__") and ".migrations." not in module.name:
                import_module(module.name)
    for name in LIBRARIES:
        import_module(name)


def _wait_for_a_request():
    """It returns in a child, and in the parent when there are no more."""
    for line in sys.stdin:
        if not (child := os.fork()):
            return json.loads(line)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    return None


def _become_anima(arguments, cwd, environment, folder, timeout):
    signal.alarm(timeout)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    for number, name in enumerate(STREAMS):
        with Path(folder, name).open("wb" if number else "rb") as file:
            os.dup2(file.fileno(), number)
        stream = open(number, "w" if number else "r", encoding=environment["PYTHONIOENCODING"], closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    sys.argv = ["anima", *arguments]
    try:
        runpy.run_module("anima", run_name="__main__", alter_sys=True)
        codes.append(0)
    except SystemExit as stop:
        codes.append(stop.code or 0)
        raise


def _leave_at_once():
    """The last thing at an exit, once threads have ended. Python would go on to take every module apart."""
    if codes and isinstance(codes[0], int):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(codes[0])


if __name__ == "__main__":
    codes = []
    atexit.register(_leave_at_once)
    gc.disable()
    _import_everything()
    gc.freeze()
    gc.enable()
    if request := _wait_for_a_request():
        _become_anima(*request)
