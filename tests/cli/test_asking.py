import gzip
import html
import json
import subprocess

import pytest

from anima_simulator.batch.statistics import estimate
from support import anima, first_in_every_run, grimm_with, tester, write


@pytest.fixture(scope="module")
def journal(tmp_path_factory):
    path = tmp_path_factory.mktemp("why") / "grimm.jsonl"
    anima("simulate", "grimm", "--hours", 0.2, "--journal", path)
    return path


def test_why_names_the_winner_and_what_held_back_every_other_rule(journal):
    decision = json.loads(anima("why", "grimm", "--at", "6m", "--json").stdout)
    recorded = [each for each in map(json.loads, journal.read_text().splitlines()) if each["kind"] == "decision"]
    latest = [each for each in recorded if each["t_ms"] <= 360_000][-1]
    assert (decision["t_ms"], decision["rule"]) == (latest["t_ms"], latest["rule"])
    for flags in ((), ("--journal", journal)):
        text = anima("why", "grimm", "--at", "6m", *flags).stdout
        assert f"{decision['rule']} won" in text and all(each["rule"] in text for each in decision["held_back"])
        assert "rules/errands.yaml:" in text and "its “bank above” setting is 4,000 gold" in text


def test_why_about_one_rule():
    text = anima("why", "grimm", "--at", "30s", "--rule", "forge_goods").stdout
    assert "it is the turn of mining, not crafting" in text and "has not run" in text and "flee" not in text
    assert "It chose “minoc mine” as its mine, because it is the nearest" in text


def test_why_reads_a_journal_that_is_gzipped_cut_off_or_has_only_the_oldest_keys(journal, tmp_path):
    records = [each for each in map(json.loads, journal.read_text().splitlines()) if each["kind"] != "state"]
    for record in records:
        record.pop("won", None)
        for entry in record.get("held_back", ()):
            del entry["priority"]
    (tmp_path / "old.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, records)).encode()[:-20]))
    assert "Waits until it is dead." in anima("why", "Grimm", "--at", "5m", "--journal", tmp_path / "old.gz").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("why grimm --at 72", "--at 1h12m"),
        ("why grimm --at 1m --rule digg", "`dig`"),
        ("why grimm --at 9h --journal JOURNAL", "ends at 12m"),
        ("why bob --at 1m --journal JOURNAL", "nothing about `bob`"),
        ("why grimm --at 1m --journal README.md", "not a journal"),
        ("simulate grimm --fault lagg", "`lag`"),
        ("simulate grimm --fault lag=3", "lag=150ms"),
        ("simulate grimm --seeds 0", "--seeds"),
        ("simulate grimm --seeds 3 --story", "one run"),
        ("simulate grimm --report no/such/folder.html", "Cannot write"),
        ("diff nowhere content", "neither a folder nor a git revision"),
    ],
)
def test_bad_input_gets_advice(journal, arguments, words):
    result = anima(*(journal if each == "JOURNAL" else each for each in arguments.split()))
    assert result.returncode and words in result.stderr and "inside Anima itself" not in result.stderr


def test_the_story_is_short_and_adds_up():
    summary = json.loads(anima("simulate", "grimm", "--story", "--json").stdout)
    texts = [each["text"] for each in summary["story"]]
    sales = [text.partition("Sells ")[2].partition(" gold")[0].rpartition(" ")[2] for text in texts if "Sells " in text]
    assert 8 <= len(texts) <= 15 and "in mining." in "".join(texts)
    assert sum(int(each.replace(",", "")) for each in sales) == summary["characters"][0]["gold_earned"]


def test_many_seeds_give_the_same_runs_as_one_at_a_time_and_their_mean():
    many = json.loads(anima("simulate", "grimm", "--hours", 0.5, "--seed", 5, "--seeds", 3, "--json").stdout)
    assert many["runs"][1] == json.loads(anima("simulate", "grimm", "--hours", 0.5, "--seed", 6, "--json").stdout)
    gold, earned = many["means"]["gold_earned"], [run["characters"][0]["gold_earned"] for run in many["runs"]]
    assert gold["low"] < gold["mean"] == pytest.approx(sum(earned) / 3, abs=0.01)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (6, 2.571), (11, 2.228), (31, 2.042)])
def test_intervals_follow_students_table(count, t):
    values = [0.0] * (count - 1) + [1000.0 * count]  # whose mean and standard error are both 1,000
    assert estimate(values).high == pytest.approx(1000 + 1000 * t, abs=1)


@pytest.mark.soak
def test_diff_of_revisions_tells_a_loss_from_a_comment(tmp_path):
    def git(*arguments):
        subprocess.run(
            ["git", "-c", "user.name=t", "-c", "user.email=t@example.org", *arguments], cwd=tmp_path, check=True
        )

    git("init", "-q")
    git("commit", "-qm.", "--allow-empty")
    for change in (("Grimm", "Grimm  # a comment\n"), ("start: 50, lock: locked", "start: 30, lock: locked")):
        write(tmp_path / "content", grimm_with(change))
        git("add", ".")
        git("commit", "-qm.")
    comment = anima("diff", "HEAD~2", "HEAD~1", "--strict", cwd=tmp_path)
    assert comment.returncode == 0 and "Grimm (grimm): no change" in comment.stdout
    worse = anima("diff", "HEAD~1", "content", "--strict", "--hours", 2, "--seeds", 5, cwd=tmp_path)
    gold = next(line for line in worse.stdout.splitlines() if "Gold gained" in line)
    assert worse.returncode == 1 and "Grimm (grimm): loss" in worse.stdout and gold.endswith("loss")


def test_diff_calls_a_change_that_only_shuffles_chance_noise(tmp_path):
    old, new = write(tmp_path / "old", grimm_with()), write(tmp_path / "new", grimm_with(("85%", "84.5%")))
    found = json.loads(
        anima("diff", old, new, "--hours", 1, "--seeds", 6, "--persona", "grimm", "--format", "json").stdout
    )
    (grimm,) = found["characters"]
    assert grimm["verdict"] == "within noise" and any(row["old"] != row["new"] for row in grimm["rows"])


@pytest.mark.parametrize("name", first_in_every_run("<script>", "[bold]", "a|b_*@c"))
def test_a_name_stays_text_in_the_terminal_and_in_markdown(tmp_path, name):
    for folder, seconds in (("old", 5), ("new", 7)):
        files = tester("nap: {priority: 1, do: nap}", nap=[f"wander for {seconds}s"])
        files["personas/tester.yaml"] = files["personas/tester.yaml"].replace("Tester", json.dumps(name))
        write(tmp_path / folder, files)
    short = "--hours", 0.05, "--seeds", 2
    for command in (
        ("simulate", "tester", "--content", "new", *short),
        ("diff", "old", "new", *short),
        ("why", "tester", "--at", "1m", "--content", "new"),
    ):
        assert name in anima(*command, cwd=tmp_path).stdout
    markdown = anima("diff", "old", "new", *short, "--format", "markdown", cwd=tmp_path).stdout
    assert name not in markdown and name in html.unescape(markdown)
