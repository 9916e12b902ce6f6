"""The queries that say who is in each scene, and what its rules and procedures are called."""

from anima_engine.base.diagnostics import Span
from anima_engine.compiler.kinds.scenes import names_of_parts
from anima_engine.compiler.name_table import Catalogue, written_names
from anima_engine.compiler.source.overlay import Content
from anima_engine.compiler.source.workspace import Workspace, summary


@summary
def cast_of(work: Workspace, scene: str) -> dict[str, str]:
    """The name of each of its personas that exists."""
    documents, cast = Content(work).documents, {}
    Catalogue(work).resolved("scene", documents["scene"][scene])
    for id in documents["scene"][scene].get("cast", ()):
        if id in cast:
            advice = "Name it once. For two who are alike, make a second persona."
            work.report.add(id.span, "repeated-name", f"`{id}` is in the cast already.", advice)
        elif id in documents["persona"]:
            cast[str(id)] = str(documents["persona"][id].get("name", id))
    return cast


@summary
def parts(work: Workspace) -> dict[str, list[str]]:
    """By the name that a rule and its procedure share: the scene, and the persona that they are for."""
    found: dict[str, list[str]] = {}
    for scene, file in Content(work).files("scene").items():
        for name, persona in names_of_parts(scene, [*cast_of(work, scene)]).items():
            if name in found or any(name in written_names.entries(work, kind) for kind in ("rule", "procedure")):
                message = f"This scene needs a rule and a procedure called `{name}`, and that name is taken."
                work.report.add(Span(file), "repeated-name", message, "Give the scene's file another name.")
            else:
                found[name] = [scene, persona]
    return found


@summary
def parts_by_profession(work: Workspace) -> dict[str, list[str]]:
    personas, found = Content(work).documents["persona"], dict[str, list[str]]()
    for name, (_, persona) in parts(work).items():
        found.setdefault(str(personas[persona].get("profession", "")), []).append(name)
    return found
