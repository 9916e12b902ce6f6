"""Finds and reads the files of a content folder, and nothing outside it."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from anima_engine.base import limits
from anima_engine.base.diagnostics import AnimaError, Diagnostic, Mistake, Report, Span, did_you_mean
from anima_engine.base.files import BUNDLED_CONTENT

FOLDERS = {
    "game": "game",
    "locations": "location",
    "personas": "persona",
    "populations": "population",
    "preferences": "preferences",
    "procedures": "procedure",
    "professions": "profession",
    "profiles": "profile",
    "rules": "rules",
    "scenarios": "scenario",
    "scenes": "scene",
    "traits": "trait",
}
MANIFEST, CATALOGUE = "anima", "catalogue"
PROFILE_CATALOGUE = "profile catalogue"
SERVER_SETTING = "the setting `server`, in anima.toml or ANIMA_SERVER"  # stands where a file's name would
SERVER_VARIABLE = "ANIMA_SERVER"  # outranks the manifest's `server`. A process that a command starts inherits it
CALIBRATED = "game/calibrated.yaml"  # lies over the folder's other game facts
# Stands before the name of a bundled file that another folder builds on.
BUNDLED_PREFIX = "<bundled>/"
_USUAL_BYTES = 16_384
_ENDINGS = (".yaml", ".yml")
_MISNAMED = re.compile(r"(\.ya?ml\.(txt|rtf|docx?)|\.(yam|yalm|ymal|yanl|yaml )|[_,]ya?ml)$", re.IGNORECASE)
_NO_ENDING = re.compile(r"[^.~]+(\.|\.txt)?", re.IGNORECASE)
_A_LINK = (
    "This is a link (a shortcut) to a folder, or to something outside the content folder. Anima does not follow those."
)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def is_fit_name(name: str) -> bool:
    """For a new file, on any system."""
    return bool(re.fullmatch(r"\w[\w-]{0,79}", name)) and not _WINDOWS_DEVICE.fullmatch(name)


class Source(NamedTuple):
    kind: str
    id: str
    file: str
    data: bytes | None  # None if it could not be read, which has been reported


def read_layers(folder: Path, report: Report) -> tuple[list[Source], list[Source]]:
    """The folder's own files, and the bundled ones that it may build on. The bundled scenarios are not among those."""
    own = read_folder(folder, report)
    bundled, mistakes = ((), ()) if folder.resolve() == BUNDLED_CONTENT else _bundled()
    report.diagnostics += mistakes
    if server := os.environ.get(SERVER_VARIABLE):
        own.append(Source("setting", "server", SERVER_SETTING, server.encode(errors="replace")))
    return own, list(bundled)


@cache
def _bundled() -> tuple[Sequence[Source], Sequence[Diagnostic]]:
    """They are part of the program, so a process reads them once, as it does its code."""
    report = Report()
    return without_scenarios(read_folder(BUNDLED_CONTENT, report, BUNDLED_PREFIX)), report.diagnostics


def folder_of(path: Path) -> Path | None:
    """The content folder that a file or a folder is, is in, or holds."""
    if path.is_dir() and any((path / name).exists() for name in (*FOLDERS, CATALOGUE, f"{MANIFEST}.yaml")):
        return path
    if (path / "content").is_dir():
        return path / "content"
    if path.is_file() and path.stem == MANIFEST:
        return path.parent
    for start in (path, path.resolve()):
        kinds = [each.parent for each in (start, *start.parents) if each.name in FOLDERS]
        if kinds:
            marked = (each for each in kinds if (each / f"{MANIFEST}.yaml").exists() or each.name == "content")
            return next(marked, kinds[0])
    return path if path.is_dir() else next((each for each in path.parents if each.name == "content"), None)


def without_scenarios(sources: list[Source]) -> list[Source]:
    return [source for source in sources if source.kind != "scenario"]


def read_folder(folder: Path, report: Report, prefix: str = "") -> list[Source]:
    if not folder.is_dir():
        raise AnimaError(f"{folder} is not a folder. Name the folder that holds personas/, rules/ and so on.")
    sources = []
    with report.catching():
        for entry, parts in list(_walk(folder.resolve(), prefix, report)):
            file = prefix + "/".join(parts)
            name = parts[-1].rpartition(".")[0]
            if kind := _kind(parts, name, file, report):
                sources.append(Source(kind, name, file, _read(entry, file, report)))
    return sorted(sources, key=lambda source: source.file)


def _is_in_the_catalogue(parts: tuple[str, ...]) -> bool:
    return parts[:-1] in ((CATALOGUE,), ("profiles", CATALOGUE)) and parts[-1].endswith(".json")


def _kind(parts: tuple[str, ...], name: str, file: str, report: Report) -> str | None:
    if _is_in_the_catalogue(parts):
        return CATALOGUE if parts[0] == CATALOGUE else PROFILE_CATALOGUE
    if len(parts) == 1 and name == MANIFEST:
        return "manifest"
    if len(parts) > 1 and parts[0] in FOLDERS:
        return FOLDERS[parts[0]]
    if len(parts) == 1:
        message = "This file is not in a subfolder, so Anima cannot tell what kind of file it is."
        report.add(Span(file), "wrong-folder", message, f"Move it into one of: {', '.join(FOLDERS)}.")
    else:
        message = f"Anima does not know a folder called `{parts[0]}`."
        report.add(Span(file), "wrong-folder", message, did_you_mean(parts[0], FOLDERS))
    return None


def _walk(root: Path, prefix: str, report: Report) -> Iterator[tuple[os.DirEntry[str], tuple[str, ...]]]:
    pending: list[tuple[Path, tuple[str, ...]]] = [(root, ())]
    seen = 0
    while pending:
        folder, above = pending.pop()
        for entry in _entries(folder, prefix + "/".join(above), report):
            seen += 1
            if seen > limits.FILES:
                message = f"This folder holds more than the limit of {limits.FILES:,} files."
                raise Mistake(Span(prefix + "."), "past-limit", message, "Keep only content in it.")
            # macOS spells accents as two characters; an id must not depend on that.
            name = unicodedata.normalize("NFC", entry.name).encode("utf-8", "replace").decode()
            parts = (*above, name)
            is_folder = entry.is_dir()
            if not is_folder and not name.lower().endswith(_ENDINGS) and not _is_in_the_catalogue(parts):
                if entry.is_file(follow_symlinks=False) and _is_misnamed(entry, parts):
                    message = "This file would be ignored, because its name does not end in .yaml."
                    advice = f"Rename it to {name.partition('.')[0]}.yaml. Windows may be hiding its ending."
                    report.add(Span(prefix + "/".join(parts)), "ignored-file", message, advice)
                continue
            if is_folder or entry.is_symlink():
                path, real = Path(entry), Path(os.path.realpath(entry))
                if not real.is_relative_to(root) or (is_folder and real != path):
                    report.add(Span(prefix + "/".join(parts)), "link", _A_LINK, "Put a copy here in place of the link.")
                    continue
            if is_folder:
                pending.append((Path(entry), parts))
            else:
                yield entry, parts


def _is_misnamed(entry: os.DirEntry[str], parts: tuple[str, ...]) -> bool:
    """Whether a file is content but for its ending. Notes and backups are not."""
    kind = FOLDERS.get(parts[0]) if len(parts) > 1 else "manifest" if parts[0].partition(".")[0] == MANIFEST else None
    if kind is None:
        return False
    if _MISNAMED.search(parts[-1]):
        return True
    if not _NO_ENDING.fullmatch(parts[-1]):
        return False
    from anima_engine.plan.schemas import schema

    # Keys are plain letters, so they show in any encoding once all else is taken out.
    text = (_read(entry, "", Report()) or b"").replace(b"\0", b"").decode("ascii", "ignore")
    return any(key in schema(kind)["properties"] for key in re.findall(r"(?m)^(\w+):", text))


def _entries(folder: Path, shown: str, report: Report) -> Iterator[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            yield from (entry for entry in entries if not entry.name.startswith("."))
    except OSError as error:
        message = f"This folder cannot be read: {error.strerror}."
        report.add(Span(shown or "."), "unreadable", message, "Check who may open it.")


def _read(entry: os.DirEntry[str], file: str, report: Report) -> bytes | None:
    try:
        if not entry.is_file():  # opening a pipe would wait for ever
            report.add(Span(file), "unreadable", "This is not an ordinary file.", "Remove it.")
            return None
        with open(entry, "rb", _USUAL_BYTES) as stream:  # noqa: PTH123 (a Path for each would double the time)
            data = stream.read(_USUAL_BYTES)  # a read sets aside all that is asked for
            data += stream.read(limits.FILE_BYTES) if len(data) == _USUAL_BYTES else b""
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}."
        report.add(Span(file), "unreadable", message, "Close it in other programs, and check who may open it.")
        return None
    if len(data) > limits.FILE_BYTES:
        message = f"This file is larger than the limit of {limits.FILE_BYTES >> 20} MiB."
        report.add(Span(file), "past-limit", message, "Split it into several files.")
        return None
    return data
