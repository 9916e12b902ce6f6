"""The content folder as the page reads and writes it. Nothing outside it can be named."""

import hashlib
import re
import threading
from pathlib import Path

from anima_engine.base import limits
from anima_engine.base.diagnostics import AnimaError, Report
from anima_engine.base.encodings import saved_like, text_of
from anima_engine.base.files import BUNDLED_CONTENT, write_whole
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import BUNDLED_PREFIX, FOLDERS, MANIFEST, is_fit_name, read_layers
from anima_studio.history import Change, Draft, Drafts, History, Touched

_FILE = re.compile(rf"(({'|'.join(FOLDERS)})(/[^./\\:\x00][^/\\:\x00]*)+|{MANIFEST})\.(?i:ya?ml)")


class Conflict(AnimaError):
    """The file is not as the page last saw it."""


def kind_of(file: str) -> str:
    return FOLDERS.get(file.removeprefix(BUNDLED_PREFIX).partition("/")[0], "manifest")


def id_from(name: str, trim: bool = True) -> str:
    id = re.sub(r"\W+", "_", re.sub("['\u2019]", "", name).lower())
    return id.strip("_") if trim else id


def stamp_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


class ContentFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._lock = threading.RLock()
        self.history, self.drafts = History(self.folder), Drafts(self.folder)

    def _path(self, file: str, to_write: bool = False) -> Path:
        name = file.removeprefix(BUNDLED_PREFIX)
        root = self.folder if name == file else BUNDLED_CONTENT
        if not _FILE.fullmatch(name) or not (root / name).resolve().is_relative_to(root):
            raise AnimaError(f"{file} is not a file of the content folder.")
        if to_write and name != file:
            raise AnimaError("That file comes with Anima. Make a copy of your own, and change that.")
        return root / name

    def _data(self, file: str) -> bytes | None:
        path = self._path(file)
        if path.is_file() and path.stat().st_size > limits.FILE_BYTES:
            raise AnimaError(f"{file} is too large. Split it into several files.")
        return path.read_bytes() if path.is_file() else None

    def found(self, file: str) -> Json | None:
        data = self._data(file)
        return None if data is None else {"text": text_of(data), "stamp": stamp_of(data)}

    def read(self, file: str) -> Json:
        if (found := self.found(file)) is None:
            raise AnimaError(f"There is no file {file}.")
        return found

    def save(self, file: str, text: str, stamp: str) -> Json:
        """`stamp` is the one that came with the text, or empty for a new file. `change` is its place in the history."""
        with self._lock:
            old, change = self._unchanged(file, stamp), None
            if (new := saved_like(old or b"", text)) != old:
                what = f"{'Made' if old is None else 'Saved'} {file}"
                change = self.apply(Change("save", what, [Touched(file, old, new)]))
        return {"text": text_of(new), "stamp": stamp_of(new), "change": change}

    def free_id(self, kind: str, name: str) -> str:
        """For a file, made from a name as people write it."""
        if not is_fit_name(id := id_from(name)):
            raise AnimaError(f"`{name}` cannot be a name. Use letters, digits and spaces, as in Old Tom.")
        for source in (each for layer in read_layers(self.folder, Report()) for each in layer):
            if (source.kind, source.id.lower()) == (kind, id):
                raise AnimaError(f"That name is taken, by {source.file}. Pick another.")
        return id

    def create(self, kind: str, name: str, text: str) -> str:
        """The new file."""
        folder = next((folder for folder, each in FOLDERS.items() if each == kind), "")
        self.save(file := f"{folder}/{self.free_id(kind, name)}.yaml", text, "")
        return file

    def remove(self, file: str, stamp: str) -> int:
        with self._lock:
            return self.apply(Change("delete", f"Deleted {file}", [Touched(file, self._unchanged(file, stamp), None)]))

    def keep_draft(self, file: str, base: str, text: str) -> None:
        self._path(file, to_write=True)
        with self._lock:
            self.drafts.keep(Draft(file, base, text))

    def discard(self, file: str, text: str) -> None:
        """Puts a draft that is being given up in the history."""
        with self._lock:
            saved = self._data(file)
            touched = Touched(file, text.encode(errors="replace"), saved)
            self.history.add(Change("discard", f"Discarded changes to {file}", [touched]))
            self.history.trim()

    def undo(self, id: int) -> int:
        change = self.history.change(id)
        files = [Touched(each.file, each.after, each.before) for each in reversed(change.files)]
        with self._lock:
            if later := [each.file for each in files if self._data(each.file) != each.before]:
                raise AnimaError(
                    f"{later[0]} has changed since then, so nothing is undone. In History, undo the later changes"
                    " first, or bring back one file as it was."
                )
            return self.apply(Change("restore", f"Undid: {change.what}", files))

    def bring_back(self, id: int, file: str, as_before: bool) -> int:
        """One file, as it was before or after a change. What it holds now stays in the history."""
        then = {each.file: each.before if as_before else each.after for each in self.history.change(id).files}
        if then.get(file) is None:
            raise AnimaError(f"There was no {file} then.")
        with self._lock:
            return self.apply(Change("restore", f"Brought back {file}", [Touched(file, self._data(file), then[file])]))

    def apply(self, change: Change) -> int:
        """All of it or none. It goes in the history first, so that even a power cut leaves a way back."""
        with self._lock:
            for each in change.files:
                self._path(each.file, to_write=True)
                self._unchanged(each.file, stamp_of(each.before))
            id, written = self.history.add(change), []
            try:
                for each in change.files:
                    self._write(each.file, each.after)
                    written.append(each)
            except (OSError, AnimaError):
                for each in reversed(written):
                    self._write(each.file, each.before)
                self.history.forget(id)
                raise
            self.history.trim()
            return id

    def _unchanged(self, file: str, stamp: str) -> bytes | None:
        if stamp_of(data := self._data(file)) != stamp:
            raise Conflict(f"{file} has been changed outside this page, so it is left as it is.")
        return data

    def _write(self, file: str, data: bytes | None) -> None:
        path = self._path(file, to_write=True)
        if data is None:
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
