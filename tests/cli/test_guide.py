import io
import re
import subprocess
import sys

import pytest

from anima.render import manual_page
from anima_engine.agent.all_features import VOCABULARY
from anima_engine.base import manual
from support import anima

PAGE = """# Bees

Bees make honey. See [hives](../hives.md#roofs), and do not
shake the hive.

| Key | Meaning |
| --- | --- |
| `hives.NAME.frames.NAME.honey_when_the_summer_is_over` | It is &lt; 5 in a bad year, and more in any other. |

```yaml
when: "[a](b.md)"
```
"""


class Screen(io.StringIO):
    def isatty(self):
        return True


def refused(code, *arguments):
    result = anima("guide", *arguments)
    assert (result.returncode, result.stdout) == (code, "")
    return result.stderr


def on_a_screen(monkeypatch, name, text, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stdout", screen := Screen())
    manual_page.show(name, text)
    return re.sub(r"\x1b\[[0-9;]*m", "", screen.getvalue())


def test_with_no_page_it_lists_them():
    listed = anima("guide").stdout
    assert "conditions" in manual.titles()
    for name, title in manual.titles().items():
        assert re.search(rf"(?m)^{name} +{re.escape(title)}$", listed)


def test_a_piped_page_is_plain_and_has_the_rows_of_its_reference_table():
    text = anima("guide", "conditions").stdout
    assert all(f"| `{fact}` |" in text for fact in VOCABULARY.facts if fact.startswith("me."))
    assert not any(each in text for each in ("\x1b", "<!--", "```", ".md)"))


def test_on_a_screen_a_reference_table_is_laid_out(monkeypatch):
    text = on_a_screen(monkeypatch, "keys", manual.pages()["keys"], 80)
    assert re.search(r"(?m)^ *stats\.strength +\w", text) and "| ---" not in text
    assert max(map(len, text.splitlines())) <= 80


def test_a_narrow_screen_cuts_nothing_off(monkeypatch):
    text = on_a_screen(monkeypatch, "checks/bees", PAGE, 40)
    first_column = "".join(re.findall(r"(?m)^ (\S+)", text))  # Where the name folds differs between terminals.
    assert "hives.NAME.frames.NAME.honey_when_the_summer_is_over" in first_column
    assert "…" not in text and "< 5" in text


def test_a_search_looks_through_whole_sentences_and_links_become_commands():
    assert list(manual_page.passages("checks/bees", PAGE)) == [
        "# Bees",
        "Bees make honey.",
        "See hives (`anima guide hives`), and do not shake the hive.",
        "Key | Meaning",
        "`hives.NAME.frames.NAME.honey_when_the_summer_is_over` | It is < 5 in a bad year, and more in any other.",
        'when: "[a](b.md)"',
    ]


@pytest.mark.parametrize("name", ["checks/hidden-rule", "hidden-rule", "docs\\checks\\Hidden-Rule.md"])
def test_a_checks_page(name):
    assert anima("guide", name).stdout.startswith("# hidden-rule\n")


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("conditons", "Did you mean `conditions`?"),
        ("checks/hiden-rule", "Did you mean `checks/hidden-rule`?"),
        ("hiden-rule", "Did you mean `checks/hidden-rule`?"),
        ("../README", "Type `anima guide`"),
    ],
)
def test_a_wrong_page(name, advice):
    assert advice in refused(2, name)


def test_find_gives_the_lines_with_every_word_and_their_pages():
    lines = anima("guide", "--find", "STRENGTH stats.").stdout.splitlines()
    assert any(line.startswith("keys: `stats.strength` | ") for line in lines)
    assert all("strength" in line.lower() and "stats." in line.lower() for line in lines)


def test_find_in_one_page():
    assert {line.split(":")[0] for line in anima("guide", "keys", "--find", "gold").stdout.splitlines()} == {"keys"}


def test_find_with_no_result_or_no_words():
    assert "Try fewer words" in refused(1, "--find", "gold xyzzy")
    assert "Say what to look for" in refused(2, "--find", " ")


def test_other_commands_load_nothing_for_it():
    code = "import sys, anima.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"anima.render.manual_page", "anima_engine.base.manual", "rich.markdown"} & set(loaded)
