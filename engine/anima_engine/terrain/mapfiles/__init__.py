"""The client's map files: reading them, and writing some for a test server."""

from pathlib import Path

from anima_engine.terrain.tiles import Terrain


def maps_in(folder: Path | None, facet: int) -> Terrain | None:
    """The reader needs numpy, which a command that is given no maps need not load."""
    if not folder:
        return None
    from anima_engine.terrain.mapfiles.reader import MapFiles

    return MapFiles(folder, facet)
