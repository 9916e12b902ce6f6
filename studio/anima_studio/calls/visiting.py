"""Walking up to a character as a player."""

from anima_engine.base.json_type import Json
from anima_studio.calls import call
from anima_studio.studio import Studio
from anima_studio.visit import PlayedVisit, Visit


def _played(studio: Studio, visit: Visit) -> PlayedVisit:
    studio.checker.plan(visit.persona)  # which says what to mend first, if a mistake bears on that character
    return PlayedVisit(visit, studio.checker.with_draft, studio.maps)


@call
def play_visit(studio: Studio, visit: Visit) -> Json:
    """From its start, with today's content."""
    return _played(studio, visit).shown()


@call
def keep_visit(studio: Studio, visit: Visit, title: str) -> str:
    """The new scenario's file."""
    return studio.files.create("scenario", title, _played(studio, visit).as_a_scenario())
