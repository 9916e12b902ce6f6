"""A form changes a file only by the edits tested here."""

import codecs
import difflib
from contextlib import suppress
from functools import partial

import pytest

from anima_engine.base.diagnostics import AnimaError
from anima_engine.compiler.source.yaml_edits import path_at, values_of
from anima_studio.calls import editing
from anima_studio.files import Conflict, ContentFiles
from support import CONTENT, need

edited = partial(editing.edited, None)
BUNDLED = sorted(path.relative_to(CONTENT).as_posix() for path in CONTENT.rglob("*.yaml"))


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        yield list(path), value
        return
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(each, (*path, key))


@pytest.mark.parametrize("every", [1_000, pytest.param(1, marks=pytest.mark.soak)])
def test_every_bundled_file_is_saved_as_it_was_and_a_field_changes_only_its_own_lines(tmp_path, every):
    files = ContentFiles(tmp_path)
    for number, file in enumerate(BUNDLED):
        data = (CONTENT / file).read_bytes()
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_bytes(data)
        opened = files.read(file)
        text = opened["text"]
        fields = list(leaves(values_of(text)))
        for path, value in fields[number % min(every, len(fields) or 1) :: every]:
            assert edited(text, "set", path, value) == text
            after = edited(text, "set", path, "other").split("\n")
            changes = difflib.SequenceMatcher(None, text.split("\n"), after, autojunk=False).get_opcodes()
            ((_, start, end, first, last),) = (each for each in changes if each[0] != "equal")
            assert last - first == 1 and (end - start == 1 or len(value) > 40), (file, path)
        files.save(file, text, opened["stamp"])
        assert (tmp_path / file).read_bytes() == data


RULES = "rules:\n  # first\n  a: {priority: 1}  # one\n  b:\n    priority: 2\n\nlast: 1\n"


@pytest.mark.parametrize(
    ("text", "edit", "wanted"),
    [
        ("a: 1  # why\n", ("set", ["b"], "x: y"), 'a: 1  # why\nb: "x: y"\n'),
        ("a: {b: 1}\n", ("set", ["a", "c"], "f(1, 2)"), 'a: {b: 1, c: "f(1, 2)"}\n'),
        ("a:\nb: 1\n", ("set", ["a", "c"], "!me.dead"), 'a: {c: "!me.dead"}\nb: 1\n'),
        ("a: {b: 1}\n", ("set", ["a", "c"], "Where?"), 'a: {b: 1, c: "Where?"}\n'),
        ("a:\n- 1\n- 2\n", ("set", ["a", 2], "3"), 'a:\n- 1\n- 2\n- "3"\n'),
        ("a:\n- 1\nb: 2\n", ("remove", ["a", 0]), "a: []\nb: 2\n"),
        ("a:\n  - b: 1\n    c: 2\n", ("remove", ["a", 0, "b"]), "a:\n  - c: 2\n"),
        ("a: [1, 2, 3]\n", ("remove", ["a", 2]), "a: [1, 2]\n"),
        ("a: &x {k: 1}\nb: *x\n", ("set", ["b", "k"], 2), "a: &x {k: 1}\nb: {k: 2}\n"),
        ("# only this", ("set", ["é"], "\U0001f600"), "# only this\né: \U0001f600\n"),
        (RULES, ("rename", ["rules", "b"], "c"), RULES.replace("b:", "c:")),
        (RULES, ("remove", ["rules", "b"]), RULES.replace("  b:\n    priority: 2\n", "")),
        (
            RULES,
            ("move", ["rules", "a"], 1),
            "rules:\n  b:\n    priority: 2\n  # first\n  a: {priority: 1}  # one\n\nlast: 1\n",
        ),
    ],
)
def test_an_edit_keeps_comments_and_layout(text, edit, wanted):
    assert edited(text, *edit) == wanted


@pytest.mark.parametrize("edit", [("rename", ["a"], "b"), ("remove", ["a"])])
def test_an_edit_that_would_spoil_the_file_is_refused(edit):
    with pytest.raises(AnimaError, match="under YAML"):
        edited("a: &x 1\nb: *x\n", *edit)


def test_a_finding_is_traced_to_its_field():
    assert path_at(RULES, 5, 15) == ["rules", "b", "priority"]


@pytest.mark.parametrize(("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")])
def test_a_file_from_notepad_stays_as_notepad_saved_it(tmp_path, mark, encoding):
    (path := tmp_path / "anima.yaml").write_bytes(mark + "a: é\r\nb: 1\r\n".encode(encoding))
    opened = (files := ContentFiles(tmp_path)).read("anima.yaml")
    files.save("anima.yaml", edited(opened["text"], "set", ["b"], 2), opened["stamp"])
    assert path.read_bytes() == mark + "a: é\r\nb: 2\r\n".encode(encoding)


def test_a_change_made_outside_is_never_overwritten_by_a_save_or_an_undo(tmp_path):
    saved = (files := ContentFiles(tmp_path)).save("anima.yaml", "mine", "")
    (tmp_path / "anima.yaml").write_text("theirs")
    with pytest.raises(Conflict):
        files.save("anima.yaml", "again", saved["stamp"])
    with pytest.raises(AnimaError, match="has changed since"):
        files.undo(saved["change"])
    assert (tmp_path / "anima.yaml").read_text() == "theirs"


@pytest.mark.parametrize(
    "file",
    [
        "../x.yaml",
        "personas/../../x.yaml",
        "/x.yaml",
        "personas/..\\x.yaml",
        "personas/x.py",
        "<bundled>/personas/x.yaml",
    ],
)
def test_nothing_outside_the_folder_is_written(tmp_path, file):
    with pytest.raises(AnimaError):
        ContentFiles(tmp_path / "content").save(file, "x", "")
    assert list(tmp_path.iterdir()) == []


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "secret.yaml").write_text("x")
    link = tmp_path / "content/personas"
    with suppress(OSError):  # Windows may refuse, and Wine does nothing
        link.symlink_to(tmp_path)
    need(link.is_symlink(), "leave to make links")
    with pytest.raises(AnimaError, match="not a file of the content folder"):
        ContentFiles(tmp_path / "content").read("personas/secret.yaml")
