"""Game facts that are written the way an earlier Anima had them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from anima_engine.base import encodings
from anima_engine.base.diagnostics import WHOLE_FILE, Diagnostic, Edit, Span
from anima_engine.base.json_type import Json
from anima_engine.compiler.source import yaml_edits, yaml_loader
from anima_engine.compiler.source.old_game import with_old_sections
from anima_engine.game.old_sections import SECTIONS, Renamed, Untranslatable, old_keys, translated
from anima_lint.project import Project, finding

_UNDER = {"profile": ("game",), "scenario": ("game", "world")}  # the keys that hold game facts


def check(project: Project) -> Iterator[Diagnostic]:
    beneath = project.content.old_sections
    for source in project.own_files:
        if source.kind in _UNDER:
            document = project.document(source.kind, source.id)
            parts = {key: document[key] for key in _UNDER[source.kind] if key in document}
        elif source.kind == "game" and source.file in beneath:
            parts = {"": yaml_loader.load(source.data or b"", source.file)}
        else:
            continue
        if not any(map(old_keys, parts.values())):
            continue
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
