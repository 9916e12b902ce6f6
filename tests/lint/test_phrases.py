"""Warnings about phrase tables."""

from anima_engine.game.languages.voice import BLANK
from anima_lint.linting import lint_folder
from support import tester, write, written_plan

RULES = """
    greet: {priority: 1, on: heard, meanwhile: true, when: "event.text.has_word('WORDS')", do: greet}
    idle: {priority: 9, do: rest}
    """


def found(folder, files):
    diagnostics = [each for each in lint_folder(write(folder, files)).diagnostics if each.code != "refused-start"]
    return [(each.code, each.span.file, each.span.line) for each in diagnostics], diagnostics


def test_a_misspelt_name_is_found_wherever_it_stands_and_a_plain_word_is_left_alone(tmp_path):
    topics = "topics:\n  a: {words: [ale], say: [<no_nwes>]}\n  b: {words: [asks_for_nwes], say: [<no_news>]}\n"
    files = tester(RULES.replace("WORDS", "asks_teh_way"), topics, greet=['say "<good_dya>" or "a <b> c"'])
    files["game/own.yaml"] = "phrases:\n  good_days: {de: [Tach.]}\n  good_ale: {en: [Good ale.]}\n"
    places, diagnostics = found(tmp_path, files)
    assert [place[1:] for place in places if place[0] == "unknown-phrase"] == [
        ("game/own.yaml", 2),
        ("personas/tester.yaml", 5),
        ("personas/tester.yaml", 6),
        ("procedures/greet.yaml", 1),
        ("professions/testing.yaml", 3),
    ]
    assert diagnostics[0].help == "Did you mean `good_day`?"


def test_a_fourth_language_may_have_a_file_of_its_own_and_is_held_to_the_bundled_blanks(tmp_path):
    french = 'languages: {fr: {called: French}}\nphrases:\n  paces_away: {fr: ["à {pas} pas vers {direction}"]}\n'
    dutch = 'languages: {nl: {called: Dutch}}\nphrases:\n  paces_away: {nl: ["{paces} passen naar {direction}"]}\n'
    places, diagnostics = found(tmp_path, {"game/french.yaml": french, "game/dutch.yaml": dutch})
    assert places == [("blanks-differ", "game/french.yaml", 3)] and "{pas} in `fr`" in diagnostics[0].message
    twice = found(tmp_path, {"game/more.yaml": "phrases:\n  paces_away: {nl: [ver]}\n"})[0]
    assert twice == [("repeated-name", "game/more.yaml", 2)]


def test_only_a_persona_that_lists_its_languages_must_have_every_line_in_them(tmp_path):
    steps = ['say "Hello."', 'say "<good_day>"', 'say "{me.name}!"']
    french = {"game/french.yaml": "languages: {fr: {called: French}}"}
    assert found(tmp_path, french | tester(RULES.replace("WORDS", "greets"), greet=steps))[0] == []
    places, diagnostics = found(tmp_path, tester(RULES.replace("WORDS", "greets"), "languages: [en, fr]", greet=steps))
    assert places == [("missing-language", "personas/tester.yaml", 4), ("missing-language", "procedures/greet.yaml", 1)]
    assert "good_day, greets, amount_of" in diagnostics[0].help


def test_every_bundled_phrase_has_every_bundled_language_with_the_same_blanks():
    for name, phrase in written_plan()["game"]["phrases"].items():
        blanks = [{each for line in lines for each in BLANK.findall(line)} - {"counter"} for lines in phrase.values()]
        # A persona's topic has its English words beside the name of such a phrase.
        assert (
            phrase.keys() == ({"de", "ko"} if name.startswith("about_") else {"en", "de", "ko"}) or name == "not_that"
        )
        assert blanks == blanks[:1] * len(blanks), name


def test_a_line_that_yaml_would_split_or_cut_short_is_caught_and_a_list_of_words_is_not(tmp_path):
    words = "phrases:\n  words: {de: [Weg zu, wie komme ich]}\n  line:\n"
    assert found(tmp_path, {"game/own.yaml": words + "    de: [Nein, danke.]"})[0] == [
        ("split-text", "game/own.yaml", 4)
    ]
    cut = (words + "    ko:\n      - 방 #3입니다.").encode("utf-16")
    assert found(tmp_path, {"game/own.yaml": cut})[0] == [("cut-off-text", "game/own.yaml", 5)]


def test_a_phrase_that_a_bundled_procedure_says_cannot_be_switched_off(tmp_path):
    assert found(tmp_path, {"game/own.yaml": "phrases: {no_news: off}"})[0] == [("unknown-name", "game/own.yaml", 1)]
