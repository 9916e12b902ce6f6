"""Rewrites a scene as ordinary rules and procedures.

The first of the cast gets a rule that calls the others. Each of the cast gets a rule that answers the call, and a
procedure with their own steps, each behind the cue that gives its place in the script.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from anima_engine.base.diagnostics import Mistake, Report, Span, did_you_mean
from anima_engine.compiler.expressions import expression_at
from anima_engine.compiler.source.nodes import Map, Seq, Text, text_at
from anima_engine.conditions.checker import Scope
from anima_engine.conditions.vocabulary import FLAG, THING
from anima_engine.plan.behaviour import Scene, Source, scene_rule

EVERYONE = "everyone"
_PRIORITY = 2
_ALL_DAY = ["0:00", "0:00"]


class Part(NamedTuple):
    """A rule and its procedure, as if an author had written them. Both have this name."""

    name: Text
    rule: Map
    procedure: Map


def names_of_parts(id: str, cast: list[str]) -> dict[str, str]:
    """With the persona that each is for."""
    return {scene_rule(id): cast[0], **{scene_rule(id, each): each for each in cast}} if cast else {}


def as_planned(document: Map) -> Scene:
    hours, days = document.get("hours", _ALL_DAY), document.get("days", ())
    cast, source = [*map(str, document["cast"])], Source.at(document.key("cast").span)
    return Scene(cast, str(document["at"]), [*map(str, hours)], source, [*map(str, days)])


def parts_of(id: str, document: Map, cast: Mapping[str, str], scope: Scope, report: Report) -> Iterator[Part]:
    """`cast` has the name of each persona."""
    span, quoted = document.key("cast").span, _quoted(id)
    script = [*_script(document, cast, report), (set(cast), Seq(span), span)]  # all stay for the end

    def part(name: str, persona: str, when: str, steps: Seq, **more: Any) -> Part:
        text = Text.at(name, span, "")
        rule = {"priority": document.get("priority", _PRIORITY), "interrupt": True, "back_off": False, "do": text}
        rule |= {"when": Text.at(f"plays({_quoted(persona)}) && {when}", document.spans.get("when", span), ""), **more}
        return Part(text, Map(span).changed(rule), Map(span).changed({"steps": steps}))

    once = "" if "every" in document else f" && !scene_has_played({quoted})"
    call = _steps(span, Text.at(f"call the cast of {quoted}", span, ""))
    is_time = f"scene_is_due({quoted}){once} && hindrance_to({quoted}) == ''"
    if expression_at(document, "when", FLAG, scope, [], report):
        is_time += f" && ({text_at(document, 'when')})"
    yield part(scene_rule(id), next(iter(cast)), is_time, call, cooldown=document.get("every", "0s"))
    for persona in cast:
        steps = Seq(span)
        for cue, (players, body, at) in enumerate(script, 1):
            if persona in players:
                steps.put(Text.at(f"await cue {cue}", at, ""), at)
                for step, step_span in zip(body, body.spans, strict=True):
                    steps.put(step, step_span)
        if document.get("at") in scope.ids["place"]:
            heading = Text.at(f"act in {quoted} at {document['at']}", document.spans["at"], "")
            steps = _steps(span, Map(span).changed({heading: steps}))
        yield part(scene_rule(id, persona), persona, f"is_called_to({quoted})", steps)


def with_the_cast(scope: Scope, cast: Mapping[str, str]) -> Scope:
    """Its steps may name each of them, by persona or by name."""
    taken = scope.vocabulary.roots()
    return scope.with_variables({name: THING for each in cast.items() for name in each if name not in taken})


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)


def _steps(span: Span, step: Any) -> Seq:
    return Seq(span, [step], [span])


def _script(document: Map, cast: Mapping[str, str], report: Report) -> Iterator[tuple[set[str], Seq, Span]]:
    """For each entry: who does it, its steps, and where it stands."""
    written = document.get("steps", Seq(document.span))
    example = f'{next(iter(cast.values()))}: say "Good evening."'
    is_whole = cast.keys() >= {*document["cast"]}  # if not, an unknown name may be that of one who is missing
    for entry, at in zip(written, written.spans, strict=True):
        with report.catching():
            if not isinstance(entry, Map) or not entry:
                advice = f"Start it with a name from the cast, or with `{EVERYONE}`, as in {example}"
                raise Mistake(at, "bad-step", "This step does not say who does it.", advice)
            who, *others = entry
            if others:
                message = "This is lined up with the step above, so it has no place in the order."
                raise Mistake(others[0].span, "bad-step", message, "Start it with `- `.")
            players, body = _players(who, cast, is_whole), entry[who]
            if body is None or body == []:
                raise Mistake(at, "bad-step", f"There is nothing here for {who} to do.", f"Add a step, as in {example}")
            yield players, body if isinstance(body, Seq) else _steps(entry.spans[who], body), at


def _players(who: Text, cast: Mapping[str, str], is_whole: bool) -> set[str]:
    known = {name.casefold(): {id} for id, name in cast.items()} | {id.casefold(): {id} for id in cast}
    known.setdefault(EVERYONE, set(cast))
    players: set[str] = set()
    for name in (each.strip() for each in who.split(",")):
        if name.casefold() not in known and is_whole:
            advice = did_you_mean(name, [*cast.values(), EVERYONE], "Or add their persona to `cast`.")
            message = f"The cast has no persona called `{name[:40]}`."
            raise Mistake(who.locate(who.index(name)), "unknown-name", message, advice)
        players |= known.get(name.casefold(), set())
    return players
