"""What a model server's response comes to: an answer, thoughts that ran on too long, or a complaint."""

import json
import re
from collections.abc import Iterator

from anima_engine.base.json_type import Json
from anima_engine.protocol.commands import Ask

_LONGEST_ANSWER = 440
_MOST_STARTS = 20  # a body of nothing but braces must not hold up the characters
_THOUGHTS_BEGIN = re.compile(r"<(?:think|thinking|thought)>|\[THINK\]")
_THOUGHTS_END = re.compile(r"</(?:think|thinking|thought)>|\[/THINK\]")
_MALFORMED = (AttributeError, LookupError, RecursionError, TypeError, ValueError)


def answer_in(body: bytes, ask: Ask) -> str:
    """Empty for anything but one answer of the kind asked for. A server may ignore the schema, and a model may put
    a code fence, prose or its thoughts round the JSON."""
    try:
        said = _spoken(_text_of(json.loads(body)["choices"][0]["message"]))
        answers = [each["answer"] for each in _objects_in(said) if "answer" in each]
    except _MALFORMED:
        return ""
    if not answers or not isinstance(answer := answers[0], str) or any(each != answer for each in answers):
        return ""
    return "" if ask.answers and answer not in dict(ask.answers) else answer[:_LONGEST_ANSWER]


def _text_of(message: Json) -> str:
    """Some services send a list of parts, with the thoughts in parts of their own."""
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(each["text"] for each in content if each["type"] == "text")


def _spoken(text: str) -> str:
    """Thoughts may hold drafts of the answer. Some templates open them in the prompt, so only their end is seen."""
    return _THOUGHTS_BEGIN.split(_THOUGHTS_END.split(text)[-1])[0]


def _objects_in(text: str) -> Iterator[Json]:
    decoder, end = json.JSONDecoder(), 0
    for _ in range(_MOST_STARTS):
        if (start := text.find("{", end)) < 0:
            return
        try:
            found, end = decoder.raw_decode(text, start)
        except ValueError:
            end = start + 1
        else:
            yield found


def ran_out_thinking(body: bytes) -> bool:
    """Whether the tokens went on thoughts, which a server hides, sends apart, or leaves before the answer."""
    try:
        choice = json.loads(body)["choices"][0]
        message = choice["message"]
        thought = message.get("reasoning") or message.get("reasoning_content")
        return choice["finish_reason"] == "length" and bool(thought or not _text_of(message).lstrip().startswith("{"))
    except _MALFORMED:
        return False


def complaint_in(body: bytes) -> str:
    """Most servers send {"error": {"message": ...}}, and some {"error": ...}."""
    try:
        error = json.loads(body)["error"]
        return error if isinstance(error, str) else str(error["message"])
    except _MALFORMED:
        return ""
