"""The catalogue of a content folder, as `anima import` keeps it."""

import json
from contextlib import ExitStack
from pathlib import Path

from anima_engine.base.diagnostics import AnimaError, Mistake
from anima_engine.base.files import BUNDLED_CONTENT, replacing
from anima_engine.base.json_type import Json
from anima_engine.compiler.source import world_catalogue, yaml_loader
from anima_engine.compiler.source.files import CATALOGUE
from anima_engine.compiler.source.world_catalogue import Tables, patched
from anima_engine.importing import differences, read_world
from anima_engine.importing.server_tree import ServerTree

NOT_UNDERSTOOD = f"{CATALOGUE}/not_understood.txt"
_LAST = f"{CATALOGUE}/.as_imported"  # by which an author's edits are told from the server's changes


def tables_of(folder: Path) -> Tables:
    tables: Tables = {}
    for path in sorted((folder / CATALOGUE).glob("*.json")):
        try:
            tables |= world_catalogue.tables_in(path.read_bytes(), path.name)
        except Mistake:
            raise AnimaError(f"{path} is damaged. Mend it, or delete it and run this again.") from None
    return tables


class Imported:
    def __init__(self, folder: Path) -> None:
        self._folder, self._now = folder, tables_of(folder)
        manifest = folder / "anima.yaml"
        said = yaml_loader.load(manifest.read_bytes(), manifest.name) if manifest.is_file() else None
        self._stands_alone = isinstance(said, dict) and said.get("extends") == "nothing"
        last = folder / _LAST
        self._last = world_catalogue.tables_in(last.read_bytes(), _LAST) if last.is_file() else self._now

    def update(self, tree: ServerTree, client: Path | None) -> list[str]:
        """Gives what has changed."""
        bundled = tables_of(BUNDLED_CONTENT)
        names = {**bundled["names"], **self._now.get("names", {})}
        found = read_world(tree, handwritten(), names, client)
        if client and not found["wording"]:
            tree.doubt(
                str(client),
                "The client's Cliloc.enu is missing, or is compressed as in recent clients, so messages are "
                "shown as numbers and not as words.",
            )
        below = {} if self._stands_alone else bundled
        new = found if self._stands_alone else differences.against_bundled(bundled, found)
        kept = {
            key: differences.keeping_edits(self._last.get(key, {}), self._now.get(key, {}), each)
            for key, each in new.items()
        }
        before, after = patched(below, self._now), patched(below, {**self._now, **kept})
        files = {
            f"{CATALOGUE}/{key}.json": differences.as_file(key, each)
            for key, each in kept.items()
            if each or key in self._now
        }
        if self._folder.resolve() != BUNDLED_CONTENT:
            header = {"format": world_catalogue.FORMAT, "version": world_catalogue.VERSION}
            files[_LAST] = json.dumps(header | new).encode()
            files[NOT_UNDERSTOOD] = "".join(f"{where}: {what}\n" for where, what in tree.doubts).encode()
        (self._folder / CATALOGUE).mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:  # none takes its place until all are whole
            for file, data in files.items():
                stack.enter_context(replacing(self._folder / file)).write(data)
        return [line for key in new for line in differences.changes(key, before.get(key, {}), after.get(key, {}))]


def handwritten() -> Json:
    """The bundled game files, without the catalogue. An import keeps their ids."""
    game: Json = {}
    for path in sorted((BUNDLED_CONTENT / "game").glob("*.yaml")):
        game = patched(game, json.loads(json.dumps(yaml_loader.load(path.read_bytes(), path.name))))
    return {**game, "items": {id: each for id, each in game["items"].items() if "graphics" in each}}
