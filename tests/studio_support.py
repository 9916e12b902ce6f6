import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

from anima_studio import bundle
from support import need, tester


def built_page():
    with suppress(bundle.NotBuilt):
        return bundle.built()
    return need(False, "the studio's page, which is built from libraries that npm fetches")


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
    built_page()
    with started(folder, "studio", "--no-browser", *arguments) as process:
        yield process.stdout.readline().strip()


# She stands in a wolves' den, and has no rule for staying alive.
DOOMED = {
    "locations/den.yaml": "at: [2530, 560]\ncreatures: [{creature: dire_wolf, at: [2532, 560], count: 2}]\n",
    "procedures/dawdle.yaml": "steps: [wait 20s]\n",
    "professions/dawdler.yaml": (
        "rules:\n  yawn: {priority: 4, cooldown: 1m, do: dawdle}\n  stand: {priority: 5, do: dawdle}\n"
    ),
    "personas/dora.yaml": (
        "name: Dora\nprofession: dawdler\nhome: den\nskills: {mining: {start: 50}, healing: {start: 50}}"
    ),
}


FERRYMAN = tester(
    """
    sell: {priority: 2, on: heard, when: "event.text.has_word('ticket')", do: sell_a_ticket}
    idle: {priority: 9, do: stand}
    """,
    sell_a_ticket=[
        'say "That is 20 gold, {event.name}."',
        "take 20 gold from event.source",
        "give 3 gold to event.source",
    ],
    stand=["wait 1s"],
)
