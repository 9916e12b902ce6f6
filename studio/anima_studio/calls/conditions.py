"""Conditions as sentences."""

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.conditions.syntax import Flaw
from anima_studio import clauses
from anima_studio.calls import call
from anima_studio.clause_choices import Names
from anima_studio.studio import Studio


def _names(studio: Studio, file: str, values: Json, variables: dict[str, str]) -> Names:
    plan = studio.checker.last_sound_plan(fresh=False)
    return Names(plan, file, values, variables, studio.checker.analysis().rule_sets.values())


@call
def clauses_of(studio: Studio, text: str, is_value: bool, file: str, values: Json, variables: dict[str, str]) -> Json:
    """`values` are those of the file. A text that cannot be read has a `mistake` and no `whole`."""
    if text.strip() in ("", "true"):
        return {}
    try:
        sentence = _names(studio, file, values, variables).sentence(text)
    except Flaw as flaw:
        return {"mistake": f"{flaw.message} {flaw.help}"}
    return {"whole": clauses.shown_value(sentence) if is_value else clauses.shown(sentence, sentence.root)}


@call
def clause_choices(studio: Studio, file: str, values: Json, variables: dict[str, str]) -> list[Json]:
    return [*_names(studio, file, values, variables).choices()]


@call
def change_clause(
    studio: Studio, text: str, path: list[int], clause: clauses.Clause | None, joiner: clauses.Joiner | None
) -> str:
    """A clause takes the place of the one at `path`, or with a joiner is added to that group. A joiner alone takes
    the place of the one before `path`. With neither, the clause there is removed."""
    try:
        if clause:
            return clauses.added(text, path, joiner, clause) if joiner else clauses.replaced(text, path, clause)
        return clauses.rejoined(text, path, joiner) if joiner else clauses.removed(text, path)
    except Flaw as flaw:
        raise AnimaError(f"Mend the condition's text first. {flaw.message} {flaw.help}") from None
