import os
import signal
import subprocess
import sys
from contextlib import contextmanager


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
