"""`anima replay` holds the agent to every packet, so it is tested on a recording that today's agent has just made."""

import json

import pytest

from anima_runtime.recording import Recorder
from support import anima, tester, write
from wire_support import on_stage

SKILLS = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"
STROLLER = tester("stroll: {priority: 1, do: stroll}", SKILLS, stroll=['say "Off I go."', "wander for 3s"])


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """The file and the summary of a run on the practice shard, in which the connection is cut once."""
    path = tmp_path_factory.mktemp("recorded") / "run.jsonl"

    async def scene(stage):
        def summary():
            return loner.summary(loner.wire_agent.agent.context.now_ms)

        def strolls():
            return summary()["characters"][0]["procedures"].get("stroll", {}).get("succeeded", 0)

        loner = stage.loner()
        with path.open("wb") as file:
            async with stage.living(stage.session(Recorder(file, stage.plan, loner, False), loner)) as life:
                await stage.until(strolls)
                stage.shard.sessions[-1].cut()
                await stage.until(lambda: life.logins > 1)
                before = strolls()
                await stage.until(lambda: strolls() > before)
        return summary()

    return path, on_stage(scene, STROLLER)


def test_a_run_with_two_logins_replays_to_the_same_summary(recorded):
    path, summary = recorded
    result = anima("replay", path, "--json")
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == json.loads(json.dumps(summary))


def test_the_last_packet_is_compared_too_and_both_versions_are_shown(recorded, tmp_path):
    lines = [json.loads(line) for line in recorded[0].read_bytes().splitlines()]
    last = next(line for line in reversed(lines) if "sent" in line)
    true, last["sent"] = last["sent"][0], ["0600c0ffee"]
    result = anima("replay", write(tmp_path, {"run.jsonl": "\n".join(map(json.dumps, lines)) + "\n"}) / "run.jsonl")
    then, now = result.stderr.split("It would send:")
    assert result.returncode == 1 and "0600c0ffee" in then and true[:20] in now
