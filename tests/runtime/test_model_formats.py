"""Models that wrap their JSON, and services that know only some ways of asking for it."""

import asyncio
import json

import pytest

from anima_engine.protocol.commands import Ask
from anima_runtime.llm.client import LlmClient
from anima_runtime.settings import Settings
from model_support import completion, error, model_server

ASK = Ask(1, "small", "r", "Ann", "Dry.", "Tea?", (), (("tea", ""), ("ale", "No tea")), (), 0, 10_000)
ALE, TEA = '{"answer": "ale"}', '{"answer": "tea"}'


def saying(content):
    return 200, json.dumps({"choices": [{"message": {"content": content}, "finish_reason": "stop"}]}).encode(), {}


def format_of(request):
    return request.get("response_format", {}).get("type")


def asked(respond, times=1):
    async def ask(settings):
        llm = LlmClient(Settings(**settings), lambda: 0, lambda words: None)
        answers = [await llm.answer(ASK._replace(question=f"Tea {number}?")) for number in range(times)]
        await llm.aclose()
        return answers

    with model_server(respond) as (settings, requests):
        return asyncio.run(ask(settings)), [format_of(each) for each in requests]


def test_an_answer_is_found_in_whatever_is_put_round_it():
    replies = [
        f"```json\n{ALE}\n```",
        f"```\n{ALE}```",
        f"Ann {{a dry sort}} would say:\n{ALE}\nSo that is {ALE}. Anything else?",
        f"<think>Perhaps {TEA}? No.</think>\n```json\n{ALE}\n```",
        f"Perhaps {TEA}? No.</think>{ALE}",
        '{"why": {"answer": "tea", "but": "a } of it"}, "answer": "ale"}',
        [{"type": "thinking", "thinking": TEA}, {"type": "text", "text": ALE}],
    ]
    left = iter(replies)
    assert asked(lambda _: saying(next(left)), len(replies))[0] == ["ale"] * len(replies)


@pytest.mark.parametrize(
    "reply",
    [f"<think>Perhaps {TEA}", f"Either {TEA} or {ALE}", '```json\n{"answer": "gin"}\n```', '{"a":' * 6_000, None],
    ids=["only thought", "undecided", "unlisted", "deep", "nothing"],
)
def test_no_answer_is_guessed_at(reply):
    assert asked(lambda _: saying(reply)) == ([""], ["json_schema"])


@pytest.mark.parametrize(
    ("known", "refusal", "tried"),
    [
        ("json_object", error(400, "This response_format type is unavailable now"), ["json_schema"]),
        ("json_object", error(500, "json_schema: input should be 'text' or 'json_object'"), ["json_schema"]),
        (None, (422, b'{"detail": "Extra inputs are not permitted"}', {}), ["json_schema", "json_object"]),
        (None, (200, b'{"error": "JSON mode is not enabled for this model"}', {}), ["json_schema", "json_object"]),
    ],
)
def test_the_strictest_format_that_a_service_takes_is_found_once(known, refusal, tried):
    answers, formats = asked(lambda request: completion("ale") if format_of(request) == known else refusal, 2)
    assert (answers, formats) == (["ale", "ale"], [*tried, known, known])


def test_a_refusal_for_another_cause_does_not_cost_the_schema():
    responses = iter([*[error(400, "The prompt is too long")] * 3, completion("ale")])
    assert asked(lambda _: next(responses), 2) == (["", "ale"], ["json_schema", "json_object", None, "json_schema"])
