"""What an author is told about a scene that is written wrongly."""

import pytest

from anima_lint.linting import lint_folder
from scene_support import PEOPLE, village
from support import anima, write

HEAD = "cast: [borin, berta]\nat: minoc_inn\nhours: [20:00, 22:00]\n"
STEPS = "steps:\n  - Borin: wait 1s\n"


def found(folder, text, more=None):
    files = PEOPLE | village() | {"scenes/tale.yaml": text} | (more or {})
    return [(each.span.line, each.code, each.message) for each in lint_folder(write(folder, files)).diagnostics]


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        (HEAD + STEPS + "  - Berta, Aldo: wait 1s\n", 6, "unknown-name", "The cast has no persona called `Aldo`."),
        (HEAD + STEPS + "  - wait 1s\n", 6, "bad-step", "does not say who does it"),
        (HEAD + STEPS + "    Berta: wait 1s\n", 6, "bad-step", "no place in the order"),
        (HEAD + STEPS + "  - Berta:\n", 6, "bad-step", "nothing here for Berta"),
        (HEAD + STEPS + "  - everyone: dance\n", 6, "unknown-verb", "`dance`"),
        (HEAD + "when: me.glod > 1\n" + STEPS, 4, "unknown-name", "`me.glod`"),
        (HEAD.replace("minoc_inn", "the_inn") + STEPS, 2, "unknown-name", "no location called `the_inn`"),
        (HEAD.replace("berta", "borin") + STEPS, 1, "repeated-name", "in the cast already"),
        (HEAD.replace("borin", "boris") + STEPS, 1, "unknown-name", "no persona called `boris`"),
        (HEAD.replace("[borin, berta]", "borin") + STEPS, 1, "bad-value", "`cast`"),
    ],
)
def test_one_slip_gives_one_error(tmp_path, text, line, code, words):
    ((at, its_code, message),) = found(tmp_path, text)
    assert (at, its_code) == (line, code) and words in message


def test_a_name_that_a_procedure_has_is_refused(tmp_path):
    ((_, code, message),) = found(tmp_path, HEAD + STEPS, {"procedures/scene_tale.yaml": "steps: [wait 1s]"})
    assert code == "repeated-name" and "`scene_tale`" in message


def test_a_part_is_checked_against_its_own_persona_alone(tmp_path):
    homebody = "name: {}\nprofession: villager\nhome: minoc_bank\nradius: 150\n"
    text = HEAD + "steps:\n  - Borin: go to britain_bank\n"
    assert found(tmp_path, text, {"personas/berta.yaml": homebody.format("Berta")}) == []
    assert [each[1] for each in found(tmp_path, text, {"personas/borin.yaml": homebody.format("Borin")})] == [
        "outside-radius"
    ]


def test_too_low_a_presence_is_noticed(tmp_path):
    ((_, code, message),) = found(tmp_path, HEAD + STEPS, village(presence=[1] * 20 + [0.3] * 4))
    assert code == "cast-offline" and "at most 1" in message


def test_a_new_scene_is_sound_and_can_be_explained(tmp_path):
    write(tmp_path / "content", PEOPLE)
    assert anima("new", "scene", "walk", cwd=tmp_path).returncode == 0
    assert "travel together to minoc_bank" in anima("explain", "walk", cwd=tmp_path).stdout
