"""The content folder as the page reads and writes it. Nothing outside it can be named."""

import hashlib
import re
import threading
from collections import defaultdict, deque
from pathlib import Path

from anima_engine.base import limits
from anima_engine.base.diagnostics import AnimaError, Report
from anima_engine.base.encodings import saved_like, text_of
from anima_engine.base.files import BUNDLED_CONTENT, write_whole
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import BUNDLED_PREFIX, FOLDERS, MANIFEST, is_fit_name, read_layers

_FILE = re.compile(rf"(({'|'.join(FOLDERS)})(/[^./\\:\x00][^/\\:\x00]*)+|{MANIFEST})\.(?i:ya?ml)")
_UNDOS = 50


class Conflict(AnimaError):
    """The file is not as the page last saw it."""


def kind_of(file: str) -> str:
    return FOLDERS.get(file.removeprefix(BUNDLED_PREFIX).partition("/")[0], "manifest")


def _stamp(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


class ContentFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._lock = threading.Lock()
        self._earlier: defaultdict[str, deque[tuple[bytes | None, str]]] = defaultdict(lambda: deque(maxlen=_UNDOS))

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

    def read(self, file: str) -> Json:
        if (data := self._data(file)) is None:
            raise AnimaError(f"There is no file {file}.")
        undo = self._earlier[file]
        return {"text": text_of(data), "stamp": _stamp(data), "can_undo": bool(undo) and undo[-1][1] == _stamp(data)}

    def save(self, file: str, text: str, stamp: str) -> Json:
        """`stamp` is the one that came with the text, or empty for a new file."""
        with self._lock:
            old = self._unchanged(file, stamp)
            if (new := saved_like(old or b"", text)) != old:
                self._write(file, new)
                self._earlier[file].append((old, _stamp(new)))
        return self.read(file)

    def create(self, kind: str, name: str, text: str) -> str:
        """The new file. Its id is made from the name."""
        id = re.sub(r"\W+", "_", re.sub("['\u2019]", "", name).strip().lower()).strip("_")
        folder = next((folder for folder, each in FOLDERS.items() if each == kind), "")
        if not is_fit_name(id):
            raise AnimaError(f"`{name}` cannot be a name. Use letters, digits and spaces, as in Old Tom.")
        for source in (each for layer in read_layers(self.folder, Report()) for each in layer):
            if (source.kind, source.id.lower()) == (kind, id):
                raise AnimaError(f"That name is taken, by {source.file}. Pick another.")
        self.save(f"{folder}/{id}.yaml", text, "")
        return f"{folder}/{id}.yaml"

    def remove(self, file: str, stamp: str) -> None:
        with self._lock:
            old = self._unchanged(file, stamp)
            self._write(file, None)
            self._earlier[file].append((old, ""))

    def undo(self, file: str) -> Json | None:
        """Takes back the last save. None if that made the file."""
        with self._lock:
            if not self._earlier[file]:
                raise AnimaError("There is no save to undo.")
            old, stamp = self._earlier[file][-1]
            self._unchanged(file, stamp)
            self._write(file, old)
            self._earlier[file].pop()
        return None if old is None else self.read(file)

    def _unchanged(self, file: str, stamp: str) -> bytes | None:
        if _stamp(data := self._data(file)) != stamp:
            raise Conflict(f"{file} has been changed outside this page, so it is left as it is.")
        return data

    def _write(self, file: str, data: bytes | None) -> None:
        path = self._path(file, to_write=True)
        if data is None:
            path.unlink()
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
