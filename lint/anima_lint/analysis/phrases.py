"""Where content names phrases: as lines to say, and as words to listen for."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anima_engine.agent.all_features import VERBS
from anima_engine.base.diagnostics import Span
from anima_engine.compiler.source.nodes import Map, section, texts_at
from anima_engine.compiler.source.overlay import Content
from anima_engine.conditions.tree import Call, Constant, subtrees
from anima_engine.game.languages.phrasebook import NAMED
from anima_engine.plan.behaviour import Expression, Step

_LISTENING = ("has_word", "starts_with_word")
_IN_A_STEP = re.compile(f"""["']{NAMED.pattern}["']""")


class Use(NamedTuple):
    name: str
    where: Step | Expression | Span
    is_heard: bool = False  # so it may be just a word


def written_phrases(content: Content) -> Map:
    return section(content.game, "phrases")


def uses_in_expressions(expressions: Iterable[Expression]) -> Iterator[Use]:
    for expression, tree in ((each, tree) for each in expressions for tree in subtrees(each.tree)):
        if isinstance(tree, Constant) and (named := NAMED.fullmatch(str(tree.value))):
            yield Use(named[1], expression)
        elif isinstance(tree, Call) and tree.name in _LISTENING and isinstance(words := tree.operands[-1], Constant):
            yield Use(words.value, expression, is_heard=True)


def uses_in_step(step: Step) -> Iterator[Use]:
    yield from (Use(name, step) for name in _IN_A_STEP.findall(step.source.text or "") if step.speech)
    answers = (each.message for each in step.outcomes or () if VERBS[step.verb].body == "answers")
    yield from (Use(words.strip(), step, is_heard=True) for each in answers for words in each.split(","))
    yield from uses_in_expressions(step.all_expressions())


def uses_in_persona(persona: Map) -> Iterator[Use]:
    params, topics = section(persona, "params"), section(persona, "topics").values()
    lines = [(str(value), params.spans[name]) for name, value in params.items()]
    lines += [(str(line), line.span) for topic in topics for line in texts_at(topic, "say")]
    yield from (Use(named[1], span) for line, span in lines if (named := NAMED.fullmatch(line)))
    yield from (Use(str(each), each.span, is_heard=True) for topic in topics for each in texts_at(topic, "words"))
