"""`why` and `--story` for everyone in a scenario or a population."""

import json

import pytest

from support import anima, tester, write

FILES = tester(
    "answer: {priority: 2, on: heard, when: event.names_me, meanwhile: true, do: greet}\nidle: {priority: 9, do: nap}",
    greet=['say "Good day, {event.name}."'],
    nap=["wait 5s"],
) | {
    "populations/pair.yaml": "members: [{persona: tester, count: 2}]",
    "scenarios/visit.yaml": """
        persona: tester
        lasts: 30s
        others: [{persona: tester, name: Second}]
        players:
          Ann: {arrives: 5s, steps: ['say "Hello, Second"', wait to hear, wait 1m]}
        happenings: [{at: 10s, hits: 50%}, {at: 20s, restart: crash}]
        expect: {at_end: "said_by('Tester', 'good day') == 1"}
        """,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write(tmp_path_factory.mktemp("content"), FILES)


def test_a_failure_shows_the_talk_and_the_story_reads_as_a_transcript(folder):
    failure, _, story = anima("test", "visit", "--story", "--content", folder).stdout.partition("See: anima why")
    assert 'The talk up to then:\n         5s  Ann logs in.\n         5s  Ann: "Hello, Second"' in failure
    assert "turns to" not in failure
    told = [line.split(None, 1)[1] for line in story.split("\n\n")[1].splitlines()]
    assert told == [
        "Tester turns to `idle`.",
        "Second turns to `idle`.",
        "Ann logs in.",
        'Ann: "Hello, Second"',
        "Second meanwhile follows `answer`.",
        'Second: "Good day, Ann."',
        "Tester's health becomes 50%.",
        "Anima crashes, and is started again.",
    ]


@pytest.mark.parametrize(
    ("who", "words"),
    [
        (["second", "--rule", "answer"], "`answer` last ran at 6"),
        (["tester", "--rule", "answer"], "`answer` has not run to an end"),
        (["Ann"], "has come to the step `wait 1m` (scenarios/visit.yaml:5)"),
        (["Anne"], "It has Tester, Second, Ann."),
    ],
)
def test_why_answers_for_anyone_in_a_scenario_even_after_a_restart(folder, who, words):
    result = anima("why", *who, "--at", "28s", "--scenario", "visit", "--content", folder)
    assert words in result.stdout + result.stderr
    assert result.returncode or 'Second: "Good day, Ann."' in result.stdout


def test_each_member_of_a_population_has_a_story(folder):
    summary = json.loads(anima("simulate", "pair", "--minutes", "2", "--story", "--json", "--content", folder).stdout)
    names = {each["name"] for each in summary["characters"]}
    assert len(names) == 2 and {each["character"] for each in summary["story"] if "idle" in each["text"]} == names
