"""Finds what refers to a document or a rule, and works out the new texts when one is renamed.

A name can stand in a key, a condition, a step or a value of any type, and the same word can be an item or mere prose.
Only the compiler can tell. So each occurrence of the word is swapped, in turn, for one that nothing is called, and the
compiler says what kind of thing it then misses.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from anima_engine.base.diagnostics import AnimaError, Report
from anima_engine.base.encodings import saved_like, text_of
from anima_engine.compiler.casting import parts
from anima_engine.compiler.pipeline import analyse
from anima_engine.compiler.source import yaml_edits
from anima_engine.compiler.source.files import Source
from anima_engine.compiler.source.overlay import is_own
from anima_engine.plan.behaviour import scene_rule
from anima_studio.history import Touched
from anima_studio.sound_part import SoundPart, mend_first

_Change = tuple[str, str, str]  # a kind of name, the old one and the new
_PROBE = "qzqzqzqzqzqz"
_NOUNS = {"location": "location|place", "rules": "rule file"}
_STORED = {
    "persona": "A character who has played keeps what it remembers as long as the name inside this file stays the same."
    " Orders and commands must use the new name.",
    "population": "If this population has played on a server, keep its `account`, and change nothing else in it until"
    " it has run again. Its members then stay as they are.",
    "location": "Characters who have played may have stored this place under its old name, as a home or in a memory."
    " What they stored is not renamed.",
    "scene": "Its cast have stored when it last played, under its old name. So it may play once more today.",
    "rule": "Characters who have played have stored when this rule last ran, under its old name. For them it will count"
    " as never having run, so its `cooldown` and any `since` start afresh.",
}


class Renaming(NamedTuple):
    what: str
    files: list[Touched]
    notes: list[str]
    file: str  # where the renamed thing then is


def _text(source: Source) -> str:
    return text_of(source.data or b"")


def _occurrences(source: Source, name: str) -> list[int]:
    if not source.file.lower().endswith((".yaml", ".yml")):
        return []
    return [each.start() for each in re.finditer(rf"(?<![\w$]){re.escape(name)}(?!\w)", _text(source))]


def _swapped(text: str, swaps: list[tuple[int, str, str]]) -> str:
    for start, old, new in sorted(swaps, reverse=True):
        text = text[:start] + new + text[start + len(old) :]
    return text


def _references(part: SoundPart, source: Source, kind: str, name: str) -> Iterator[int]:
    missed = re.compile(rf"(\bno|\ba|\bor|or the) ({_NOUNS.get(kind, kind)})( or [\w ]+)?( called)? `{_PROBE}`")
    if (kind, source.kind) == ("persona", "scenario"):  # a player's step or an expectation can name the character too
        missed = re.compile(f"`{_PROBE}`")
    for start in _occurrences(source, name):
        probed = source._replace(data=_swapped(_text(source), [(start, name, _PROBE)]).encode())
        analysis = analyse([probed if each is source else each for each in part.own], part.bundled, Report())
        names_an_actor = (source.kind, kind) == ("scene", "persona")  # in a step, where it could be any kind of name
        if any(_PROBE in it.message if names_an_actor else missed.search(it.message) for it in analysis.mistakes):
            yield start


def _source(part: SoundPart, file: str) -> Source:
    if source := next((each for each in (*part.own, *part.left_out) if each.file == file), None):
        return source
    raise AnimaError(f"There is no file {file} of your own.")


def _preferences_of(part: SoundPart, source: Source) -> list[Source]:
    """They are tied to a persona by the name of their file alone."""
    others = (*part.own, *part.left_out) if source.kind == "persona" else ()
    return [each for each in others if (each.kind, each.id) == ("preferences", source.id)]


def has_bundled_twin(part: SoundPart, file: str) -> bool:
    source = _source(part, file)
    return any(each[:2] == source[:2] for each in part.bundled)


def users_of(part: SoundPart, file: str) -> list[str]:
    """The files that need this one. Of those with mistakes, any that holds its name is counted."""
    source = _source(part, file)
    users = [each for each in part.left_out if _occurrences(each, source.id)] + _preferences_of(part, source)
    if source in part.own:
        broken = _broken_without(part, source)
        users += [each for each in part.own if each.file in broken]
    return sorted({each.file for each in users} - {file})


def _broken_without(part: SoundPart, gone: Source) -> set[str]:
    """The files that would have a mistake."""
    own = [each for each in part.own if each is not gone]
    broken = {each.span.file for each in analyse(own, part.bundled, Report()).mistakes}
    if broken:  # scenarios are not compiled then
        later = (each for each in own if each.kind in ("scenario", "preferences"))
        broken |= {each.file for each in later if any(True for _ in _references(part, each, gone.kind, gone.id))}
    return broken


def _with_references_changed(
    part: SoundPart, changes: list[_Change], wanted: Callable[[Source], bool]
) -> dict[Source, str]:
    for mistake in part.analysis.mistakes:
        raise mend_first(mistake)
    found = {
        each: [(start, old, new) for kind, old, new in changes for start in _references(part, each, kind, old)]
        for each in part.own
    }
    return {each: _swapped(_text(each), swaps) for each, swaps in found.items() if swaps and wanted(each)}


def _refuse_if_hidden(part: SoundPart, name: str, defined_in: Source, definitions: int) -> None:
    """The compiler cannot be asked about a file that has a mistake."""
    for source, mistake in part.left_out.items():
        if len(_occurrences(source, name)) > (definitions if source is defined_in else 0):
            raise mend_first(mistake)
    if defined_in in part.left_out and any(_occurrences(each, name) for each in part.own):
        raise mend_first(part.left_out[defined_in])


def _touched(part: SoundPart, texts: dict[Source, str], moved: dict[Source, str]) -> list[Touched]:
    """Raises unless all that was sound still is. `moved` holds new ids."""
    after: dict[Source, Source] = {}
    files = []
    for source in dict.fromkeys([*moved, *texts]):
        data = saved_like(source.data or b"", texts.get(source, _text(source)))
        id = moved.get(source, source.id)
        after[source] = new = Source(source.kind, id, str(PurePosixPath(source.file).with_stem(id)), data)
        if source in moved:
            files += [Touched(new.file, None, data), Touched(source.file, source.data, None)]
        else:
            files.append(Touched(source.file, source.data, data))
    for mistake in analyse([after.get(each, each) for each in part.own], part.bundled, Report()).mistakes:
        raise AnimaError(f"Nothing is renamed, since it would break {mistake.span.file}: {mistake.message}")
    return files


def document_renamed(part: SoundPart, file: str, new: str) -> Renaming:
    source = _source(part, file)
    if source.kind == "manifest" or (source.kind in ("rules", "preferences") and _is_tied(part, source)):
        raise AnimaError("This file belongs with another of the same name, so it must keep its name.")
    _refuse_if_hidden(part, source.id, source, definitions=len(_occurrences(source, source.id)))
    can_be_named = source.kind in ("persona", "profession", "procedure", "location", "trait", "rules")
    changes = [(source.kind, source.id, new)] if can_be_named else []
    changes += _parts_renamed(part, source, new)
    texts = _with_references_changed(part, changes, lambda _: True) if changes else {}
    notes = [_STORED[source.kind]] if source.kind in _STORED else []
    if has_bundled_twin(part, file) and can_be_named:
        notes.append(f"Whatever comes with Anima will go back to Anima's own `{source.id}`.")
    files = _touched(part, texts, dict.fromkeys([source, *_preferences_of(part, source)], new))
    return Renaming(f"Renamed {source.id} to {new}", files, notes, files[0].file)


def _parts_renamed(part: SoundPart, source: Source, new: str) -> Iterator[_Change]:
    """The rules of a scene are named after it and its personas, and a scenario or a condition may name those."""
    for rule, (scene, persona) in parts(part.analysis.work).items():
        whose = "" if rule == scene_rule(scene) else persona
        if (source.kind, source.id) == ("scene", scene):
            yield "rule", rule, scene_rule(new, whose)
        elif (source.kind, source.id) == ("persona", whose):
            yield "rule", rule, scene_rule(scene, new)


def _is_tied(part: SoundPart, source: Source) -> bool:
    return source.kind == "preferences" or has_bundled_twin(part, source.file)


def rule_renamed(part: SoundPart, file: str, old: str, new: str) -> Renaming:
    source = _where_defined(part, _source(part, file), old)
    _refuse_if_hidden(part, old, source, definitions=1)
    if new in yaml_edits.values_of(_text(source))["rules"]:
        raise AnimaError(f"There is already a rule `{new}`. Pick another name.")
    # Two professions can each have a rule of this name, and then the word does not mean this one everywhere.
    sets = part.analysis.rule_sets
    files_of = {id: {each.span.file for each in sets[id].documents} for id in sets}
    ours = {id for id in sets if source.file in files_of[id]}
    others = {id for id in sets if old in sets[id].rules} - ours
    notes = [_STORED["rule"]]

    def means_this_one(user: Source) -> bool:
        documents = part.analysis.content.documents
        if user.kind in ("scenario", "preferences"):
            persona = documents["scenario"][user.id]["persona"] if user.kind == "scenario" else user.id
            return documents["persona"][persona]["profession"] in ours
        readers = {id for id in sets if user.kind == "procedure" or user.file in files_of[id]}
        if user is source or not readers & others:
            return True
        if readers & ours:
            notes.append(f"{user.file} is left as it is, since it may mean the `{old}` of {min(readers & others)}.")
        return False

    texts = _with_references_changed(part, [("rule", old, new)], means_this_one)
    texts[source] = yaml_edits.edited(texts.get(source, _text(source)), "rename", ["rules", old], new)
    return Renaming(f"Renamed the rule {old} to {new}", _touched(part, texts, {}), notes, file)


def _where_defined(part: SoundPart, source: Source, rule: str) -> Source:
    """A rule that takes the place of a shared one goes by that one's name."""
    if rule not in (yaml_edits.values_of(_text(source)).get("rules") or ()):
        raise AnimaError(f"{source.file} has no rule `{rule}`. Save it first.")
    if source in part.left_out:
        return source
    analysis = part.analysis
    is_job = source.kind == "profession"
    layers = analysis.rule_sets[source.id].documents if is_job else analysis.content.rule_files[source.id]
    first = next((each.span.file for each in layers if rule in each.get("rules", ())), source.file)
    if not is_own(first):
        raise AnimaError(f"`{rule}` takes the place of a rule that comes with Anima, so it must keep that rule's name.")
    return _source(part, first)
