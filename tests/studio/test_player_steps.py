"""The step editor under a scenario's `players`."""

import pytest

from anima_studio import player_steps
from anima_studio.checking import Checker
from anima_studio.references import document_renamed
from anima_studio.steps import Step
from support import write

PATH = ["players", "Ann", "steps"]
BLOCK = """\
persona: grimm
players:
  Ann:
    steps:  # hers
      # first
      - say "Hail"
      - give 5 gold to Bob or else: wait 1s

    # what she has
    pack: {gold: 5}
  Bob: {steps: [wait 1s]}
expect: {at_end: true}
"""
ADDED = Step(verb="wait_to_hear", is_changed=True)


def test_a_step_is_added_and_the_rest_of_the_file_stays():
    tree = player_steps.read(BLOCK, PATH)
    assert tree[1].under[0].path == [*PATH, 1, "give 5 gold to Bob or else"]
    assert tree[0].variables.keys() == {"myself", "character", "Bob"}
    assert player_steps.written(BLOCK, PATH, tree) == BLOCK
    assert player_steps.written(BLOCK, PATH, [*tree, ADDED]) == BLOCK.replace("1s\n\n", "1s\n      - wait to hear\n\n")


@pytest.mark.parametrize(
    "players",
    [
        " {Ann: {steps: [wait 1s], hits: 50%}, Bob: {}}",
        "\n  Ann: {steps: [wait 1s], hits: 50%}\n  Bob: {}",
        "\n  Ann:\n    steps:\n    - wait 1s\n    hits: 50%\n  Bob: {}",
        "\n  Ann:\n    steps: [\n      wait 1s\n    ]\n    hits: 50%\n  Bob: {}",
    ],
)
def test_however_they_were_laid_out_they_end_up_one_to_a_line(players):
    text = f"about: Schön 😀\nplayers:{players}\nlasts: 1m\n"
    changed = player_steps.written(text, PATH, [*player_steps.read(text, PATH), ADDED])
    ann = "  Ann:\n    steps:\n      - wait 1s\n      - wait to hear\n    hits: 50%\n"
    assert changed == f"about: Schön 😀\nplayers:\n{ann}  Bob: {{}}\nlasts: 1m\n"


def test_renaming_a_character_follows_into_the_players_steps_but_not_their_words(tmp_path):
    scenario = """
        persona: odo
        lasts: 5s
        players: {Ann: {steps: ['say "odo"', follow odo for 1s]}}
        expect: {at_end: "said_by('odo', '') == 0"}
        """
    files = {"personas/odo.yaml": "name: Otto\nprofession: miner", "scenarios/it.yaml": scenario}
    renaming = document_renamed(Checker(write(tmp_path, files), None).sound_part(), "personas/odo.yaml", "udo")
    after = next(each.after for each in renaming.files if each.file == "scenarios/it.yaml").decode()
    assert after.count("udo") == 3 and 'say "odo"' in after
