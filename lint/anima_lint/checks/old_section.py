"""Content that is written the way an earlier Anima had it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from anima_engine.base import encodings
from anima_engine.base.diagnostics import WHOLE_FILE, Diagnostic, Edit, Span
from anima_engine.base.files import BUNDLED_CONTENT
from anima_engine.base.json_type import Json
from anima_engine.compiler.source import yaml_edits, yaml_loader
from anima_engine.compiler.source.format_1 import with_old_sections
from anima_engine.game.old_sections import SECTIONS, Renamed, Untranslatable, laid_over, old_keys, translated
from anima_lint.project import Project, finding, is_own

_UNDER = {"profile": ("game",), "scenario": ("game", "world")}  # the keys that hold game facts


def check(project: Project) -> Iterator[Diagnostic]:
    found, manifest = list(_old_sections(project)), project.content.manifest
    yield from found
    # This waits for the game facts, since format 2 may read them otherwise.
    if not found and manifest.get("extends") == "nothing" and manifest.get("format", 1) == 1:
        message = "This folder is in format 1, so Anima adds the rules that were then built in."
        warning = finding(manifest.key("extends").span, message, "Run `anima lint --fix` to write them into it.")
        try:
            yield warning._replace(fix=tuple(_to_format_2(project)))
        except yaml_edits.UnsafeEdit as fault:
            yield warning._replace(help=str(fault))


def _to_format_2(project: Project) -> Iterator[Edit]:
    data = {each.file: each.data for each in project.content.own_files("manifest", "rules")}
    manifest = project.content.manifest

    def changed(file: str, below: Json, above: Json) -> Edit:
        text = encodings.text_of(data.get(file) or b"")
        values = laid_over(below, yaml_edits.values_of(text) or {}) | above
        return Edit(Span(file), WHOLE_FILE, yaml_edits.rewritten(text, values))

    for id, (added, *own) in project.content.rule_files.items():
        file = own[0].span.file if own else f"rules/{id}.yaml"
        if is_own(added.span):
            continue
        if "rules" in added:
            yield Edit(Span(file), WHOLE_FILE, encodings.text_of((BUNDLED_CONTENT / file).read_bytes()))
        else:
            yield changed(file, added, {})
    yield changed(manifest.span.file, {}, {"format": 2})


def _old_sections(project: Project) -> Iterator[Diagnostic]:
    for source in project.content.own_files("game", *_UNDER):
        if source.kind in _UNDER:
            document = project.document(source.kind, source.id)
            parts = {key: document[key] for key in _UNDER[source.kind] if key in document}
        elif source.file in project.content.old_sections:
            parts = {"": yaml_loader.load(source.data or b"", source.file)}
        else:
            continue
        if not any(map(old_keys, parts.values())):
            continue
        beneath = project.content.old_sections
        fix: tuple[Edit, ...] = ()
        with suppress(yaml_edits.UnsafeEdit, Untranslatable):
            below = json.dumps(beneath.get(source.file, beneath[""]))
            text = _rewritten(encodings.text_of(source.data or b""), tuple(parts), below)
            fix = (Edit(Span(source.file), WHOLE_FILE, text),)
        advice = "Run `anima lint --fix` to rewrite it." if fix else "Rewrite it as `anima explain old-section` shows."
        for key in (key for game in parts.values() for key in old_keys(game)):
            today = "interactions" if key in SECTIONS else "effects"
            message = f"`{key}` is an old spelling. It still works, but `{today}` has taken its place."
            yield finding(getattr(key, "span", Span(source.file)), message, advice)._replace(fix=fix)


@lru_cache(maxsize=64)  # an editor asks after every keystroke
def _rewritten(text: str, parts: tuple[str, ...], below: str) -> str:
    wanted, beneath = yaml_edits.values_of(text), json.loads(below)
    for under in parts:
        if old_keys(game := wanted[under] if under else wanted):
            today = translated(game, beneath)
            wanted = {**wanted, under: today} if under else today
            for section in (key for key in game if key in SECTIONS):
                with suppress(yaml_edits.UnsafeEdit):  # it only keeps the layout
                    text = _renamed(text, under, section, game[section], today["interactions"])
            beneath = with_old_sections(beneath, game)
    return yaml_edits.rewritten(text, wanted)


def _renamed(text: str, under: str, section: str, old: Json, new: Json) -> str:
    """What only has a new name stays where it is, with its comments beside it."""
    if not under:
        return yaml_edits.merged(_with_new_keys(text, [section], old, new), section, "interactions")
    text = _with_new_keys(text, [under, section], old, new)
    return yaml_edits.edited(text, "rename", [under, section], "interactions")


def _with_new_keys(text: str, path: yaml_edits.Path, old: object, new: object) -> str:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return text
    # Where one key became several, the first takes its place.
    now_called = {key.old if isinstance(key, Renamed) else key: key for key in reversed(new)}
    for key, value in old.items():
        if name := now_called.get(key):
            text = _with_new_keys(text, [*path, str(key)], value, new[name])
            text = yaml_edits.edited(text, "rename", [*path, str(key)], str(name))
    return text
