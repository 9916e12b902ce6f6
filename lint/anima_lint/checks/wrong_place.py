"""A place that does not fit the ground: nobody can stand there or get there, it lacks what it is for,
or what stands in it is out of reach."""

import hashlib
from collections.abc import Iterator

import msgspec

from anima_engine.base.diagnostics import Diagnostic, Edit
from anima_engine.base.geometry import FACET_STRIDE, distance_to
from anima_engine.compiler.source.fingerprint import COMPILED, fingerprint
from anima_engine.compiler.source.nodes import Map
from anima_engine.compiler.source.workspace import Workspace, summary
from anima_engine.navigation.atlas import Place
from anima_engine.navigation.place_faults import PlaceFault, fault_of, is_in_sight, strays_of
from anima_engine.navigation.prepared_map import key_of
from anima_lint.project import Project, finding, is_own


@summary
def _homes(work: Workspace) -> list[str]:
    return sorted({each.home for each in Project(work).personas.values() if each.home})


def check(project: Project) -> Iterator[Diagnostic]:
    documents = project.content.documents["location"]
    if not (checked := [*documents] if project.maps else project.own("location")):
        return
    atlas, homes = project.atlas, _homes(project.work)
    # Most edits change no place, and looking at them all takes seconds.
    asked = key_of(atlas.ground.terrain, atlas.shifts), checked, homes, atlas.locations, project.game.links
    more = project.game.resources, project.game.banking.vendor, project.game.server
    reaches = [(each.use, each.on, each.near, each.within) for each in project.game.interactions.values()]
    key = fingerprint(
        [],
        [
            hashlib.sha256(
                msgspec.json.encode([asked, more, reaches, project.own("location")], enc_hook=int)
            ).hexdigest()
        ],
    )
    if COMPILED.get(key):
        return
    hubs = [each for each in atlas.places.values() if project.game.banking.vendor in each.vendors]
    is_sound = True
    for place in (atlas.places[id] for id in checked):
        # A town may be an island, and a home a prison. So it is enough that a bank or another's home leads there.
        origins = hubs + [atlas.places[id] for id in homes if id != place.id or not hubs]
        if fault := fault_of(atlas, place, origins):
            is_sound = False
            yield _finding(project, place, documents[place.id], fault)
        elif is_own(documents[place.id].span):
            for found in _out_of_reach(project, place, documents[place.id]):
                is_sound = False
                yield found
    if is_sound:
        COMPILED.put({key: b"sound"})


def _out_of_reach(project: Project, place: Place, document: Map) -> Iterator[Diagnostic]:
    atlas = project.atlas
    location, strays = atlas.locations[place.id], strays_of(atlas, place)
    fixtures = zip(location.fixtures, document.get("fixtures", ()), strict=False)
    vendors = zip(location.vendors, document.get("vendors", ()), strict=False)
    lost = [(each.item, each.at, entry) for each, entry in fixtures if each in strays]
    lost += [(each.vendor, each.at, entry) for each, entry in vendors if not is_in_sight(atlas, place, each.at)]
    for name, at, entry in lost:
        far = f"it is {distance_to(place.extent, at[0], at[1])} tiles away, which is too far to be seen"
        why = "there is no way to get near it" if is_in_sight(atlas, place, at) else far
        help = f"Move it to open ground at or near the place's own spot, {document['at'][0]}, {document['at'][1]}."
        yield finding(entry.spans["at"], f"The `{name}` is out of reach from {place.id}: {why}.", help)


def _finding(project: Project, place: Place, document: Map, fault: PlaceFault) -> Diagnostic:
    right = {"at": fault.at, "area": fault.area}
    lists = {
        key: [each % FACET_STRIDE if each > 0 else each for each in value] for key, value in right.items() if value
    }
    written = " and ".join(f"`{key}: {value}`" for key, value in lists.items())
    help = f"The nearest spot that would do is {written}." if written else "Nothing near it would do. Check `at`."
    if not is_own(document.span):
        help = f"{help} To change it, write your own file locations/{place.id}.yaml, which then replaces this one."
    # What stands on its very spot goes along. A sketch would have to move too, and so would what stands elsewhere.
    standing = [each["at"] for key in ("vendors", "fixtures", "creatures") for each in document.get(key, ())]
    is_bare = is_own(document.span) and all(each[:2] == document["at"][:2] for each in standing)
    can_fix = is_bare and lists.keys() <= document.keys() and (project.maps is not None or "sketch" not in document)
    edits = [
        Edit(span, len(str(old)), str(new))
        for key, value in (lists.items() if can_fix else ())
        for point in (document[key], *(standing if key == "at" else ()))
        for span, old, new in zip(point.spans, point, value, strict=False)
    ]
    return finding(document.spans["at"], fault.message, help)._replace(fix=tuple(dict.fromkeys(edits)))
