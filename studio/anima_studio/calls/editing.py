"""Reading, changing and making files."""

from typing import Any, Literal

from msgspec import convert

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.compiler.source import yaml_edits
from anima_studio import new_character as characters
from anima_studio import player_steps, steps
from anima_studio.calls import call
from anima_studio.moving import moved
from anima_studio.studio import Studio


@call
def read(studio: Studio, file: str) -> Json:
    return studio.files.read(file)


@call
def save(studio: Studio, file: str, text: str, stamp: str) -> Json:
    return studio.files.save(file, text, stamp)


@call
def edited(
    studio: Studio,
    text: str,
    action: yaml_edits.Action | Literal["steps", "place"],
    path: yaml_edits.Path,
    value: Any = None,
) -> str:
    if action == "steps":
        tree = convert(value, list[steps.Step])
        return player_steps.written(text, path, tree) if path[:1] == ["players"] else steps.written(text, tree)
    try:
        return moved(text, path, value) if action == "place" else yaml_edits.edited(text, action, path, value)
    except yaml_edits.UnsafeEdit:
        raise AnimaError("The form cannot make that change safely. Make it under YAML.") from None


@call
def path_at(studio: Studio, text: str, line: int, column: int = 0) -> yaml_edits.Path:
    """Without a column, of what the line starts with."""
    written = "".join(text.split("\n")[line - 1 : line])
    return yaml_edits.path_at(text, line, column or len(written) - len(written.lstrip(" -")) + 1)


@call
def form(studio: Studio, file: str, text: str) -> Json:
    return studio.checker.form(file, text)


@call
def complete(studio: Studio, file: str, before: str) -> list[Json]:
    return studio.checker.complete(file, before)


@call
def offer(studio: Studio, job: str) -> Json:
    return characters.offer(studio.checker.last_sound_plan(), job)


@call
def new_character(studio: Studio, name: str, job: str, home: str, activities: dict[str, int]) -> str:
    plan = studio.checker.last_sound_plan()
    if home and home not in plan.locations:
        raise AnimaError(f"There is no place called `{home}`. Click one on the map.")
    return studio.files.create(
        "persona", characters.file_name(plan, name), characters.persona_text(plan, name, job, home, activities)
    )


@call
def new_file(studio: Studio, kind: str, name: str, values: Json) -> str:
    return studio.files.create(kind, name, yaml_edits.document(values))
