"""The manual, and the search of it and of the catalogue."""

from anima_engine.base.json_type import Json
from anima_studio import guide
from anima_studio.calls import call
from anima_studio.studio import Studio


@call
def page(studio: Studio, name: str) -> Json:
    return guide.page(name)


@call
def search(studio: Studio, words: str) -> Json:
    return {"names": studio.checker.find(words), "guide": guide.search(words)}
