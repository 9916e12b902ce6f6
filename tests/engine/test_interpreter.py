"""How a procedure is carried out: its control steps, what may cut in on it, and how it gets within reach."""

import pytest

from anima_engine.agent.features.control_flow import Waits
from anima_engine.base.limits import STEPS_PER_TICK
from anima_engine.protocol import commands, events
from meadow_support import ANN, BOB, Meadow

ONCE = "work: {priority: 5, do: work, cooldown: 1h}"
ALARM = ONCE + "\nalarm: {priority: 1, interrupt: true, when: time.elapsed >= 2, do: rest}"
CHAT = ONCE + "\nchat: {priority: 1, meanwhile: true, when: time.elapsed >= 2, do: chat, cooldown: 1h}"
COUNT = "remember memory.n + 1 as n"
FAILING = "wait up to 0s until memory.n < 0"


def doing(*steps, rules=ONCE, **others):
    """The steps begin at 250 ms."""
    return Meadow(rules, work=list(steps), **others)


def ending(life, *fields, rule="work"):
    return life.until(30_000).noted("outcome", *fields or ("result", "reason"), rule=rule)[0]


def counted(*steps):
    life = doing(*steps)
    return (*ending(life), life.memory["n"])


@pytest.mark.parametrize(
    ("step", "result", "reason"),
    [("succeed", "succeeded", ""), ("miss", "missed", ""), ("fail clumsy", "failed", "clumsy")],
)
def test_an_ending_skips_the_other_steps_and_may_suggest_what_comes_next(step, result, reason):
    assert counted(COUNT, {"if memory.n == 1": step}, COUNT) == (result, reason, 1)
    life = doing(f"{step} and suggest rest").until(1_000)
    assert life.noted("decision", "procedure", "suggested") == [("work", False), ("rest", True)]


def test_a_procedure_that_suggests_itself_goes_on_and_is_then_given_the_same_values():
    work = "takes: {size: number}\nsteps: [suggest work, remember memory.n + size as n, wait 1s]"
    life = Meadow("work: {priority: 1, do: work, with: {size: 7}, cooldown: 1h}", work=work)
    assert life.until(2_000).memory["n"] == 14


def test_waiting_takes_its_time_to_the_millisecond_and_counts_as_lingering():
    assert ending(doing("wait 1100ms", "wait 2s"), "took_ms", "lingering_ms") == (3_100, 3_100)


@pytest.mark.parametrize(
    ("second", "expected"), [(0, ("", 0)), (2, ("", 1_750)), (3, ("", 2_750)), (4, ("timeout", 3_000))]
)
def test_waiting_for_a_condition_ends_when_it_holds_or_at_the_limit(second, expected):
    assert ending(doing(f"wait up to 3s until time.elapsed >= {second}"), "reason", "took_ms") == expected


@pytest.mark.parametrize(("limit", "took_ms"), [(" up to 5s", 5_000), ("", 3_000)])
def test_waiting_for_a_message_times_out(limit, took_ms):
    assert ending(doing({f"wait{limit} for": {"dug_ore": "miss"}}), "reason", "took_ms") == ("timeout", took_ms)


def test_each_message_is_taken_once_in_the_order_listed_and_noted_as_met():
    listen = {
        "wait for": {"tool_broke": "remember memory.n * 10 + 1 as n", "dug_ore": "remember memory.n * 10 + 2 as n"}
    }
    life = doing({"repeat 3 times": [listen]}).until(500)
    life.perceive(events.Message(1007072), events.Message(1044038))
    assert ending(life) == ("failed", "timeout") and life.memory["n"] == 12
    assert life.context[Waits].outcomes_met == {("procedures/work.yaml", 1, each) for each in ("tool_broke", "dug_ore")}


def test_if_takes_one_branch():
    branch = [{"if memory.n == 0": "remember 5 as n"}, {"else": COUNT}]
    assert counted(*branch, *branch) == ("succeeded", "", 6)


@pytest.mark.parametrize(
    ("loop", "n"),
    [
        ("repeat 3 times", 3),
        ("repeat until memory.n == 4", 4),
        ("repeat until memory.n == 0", 0),
        ("repeat up to 3 times until memory.n == 2", 2),
        ("repeat up to 3 times until memory.n == 9", 3),
    ],
)
def test_a_loop_ends_at_its_count_or_its_condition(loop, n):
    assert counted({loop: COUNT}) == ("succeeded", "", n)


@pytest.mark.parametrize(("goal", "ended"), [(1_000, ("succeeded", "")), (1_001, ("failed", "timeout"))])
def test_a_loop_with_no_count_gives_up_after_a_thousand_rounds(goal, ended):
    assert counted({f"repeat until memory.n == {goal}": [COUNT, "wait 1ms"]}) == (*ended, 1_000)


def test_for_each_goes_through_a_list_or_the_piles_of_an_item():
    assert counted({"for each [4, 5] as digit": "remember memory.n * 10 + digit as n"})[-1] == 45
    life = doing({"for each dagger as blade": COUNT}).give("dagger").give("dagger")
    assert ending(life) == ("succeeded", "") and life.memory["n"] == 3


def test_only_so_many_steps_are_done_in_one_tick():
    assert counted({"repeat 5000 times": COUNT}) == ("failed", "too_many_steps", STEPS_PER_TICK - 1)


def test_the_allowance_of_steps_is_renewed_once_in_a_later_tick_and_not_within_one():
    busy = {"repeat 5000 times": COUNT}
    assert counted("wait 249ms", busy) == ("failed", "too_many_steps", STEPS_PER_TICK - 2)
    assert counted("wait 250ms", busy) == ("failed", "too_many_steps", 2 * STEPS_PER_TICK - 1)


def test_or_else_catches_a_step_that_fails_and_the_procedure_goes_on():
    assert counted({f"{FAILING} or else": COUNT}, {"wait 1ms or else": COUNT}, COUNT) == ("succeeded", "", 2)


def test_a_blank_that_has_no_value_fails_its_step_and_is_reported():
    life = doing("remember 1 / memory.n as n")
    assert ending(life) == ("failed", "no_value")
    (problem,) = life.noted("problem", "message")
    assert problem.startswith("procedures/work.yaml:1:") and "zero" in problem


def test_memory_takes_no_infinite_number_and_no_text_that_does_not_fit():
    assert counted("remember 1.5 as n", {"repeat 20 times": "remember memory.n * memory.n as n"})[1] == "no_value"
    life = Meadow("a: {priority: 1, on: heard, do: note}", note=["remember event.text as word"])
    life.perceive(events.Speech(ANN, "Ann", "x" * 4_000))
    assert life.until(1_000).memory["word"] == "x" * 4_000
    life.perceive(events.Speech(ANN, "Ann", "y" * 4_001))
    assert life.until(2_000).memory["word"] == "x" * 4_000


def test_forgetting_restores_the_starting_value():
    assert counted("remember 5 as n", "forget n", COUNT) == ("succeeded", "", 1)


@pytest.mark.parametrize(
    ("step", "inner", "outer"),
    [
        ("succeed", ("succeeded", ""), ("succeeded", "", 1)),
        ("miss", ("missed", ""), ("succeeded", "", 1)),
        ("fail clumsy", ("failed", "clumsy"), ("failed", "clumsy", 0)),
    ],
)
def test_only_the_failure_of_a_called_procedure_ends_its_caller(step, inner, outer):
    life = doing("do inner", COUNT, inner=[step])
    assert (*ending(life), life.memory["n"]) == outer
    assert life.noted("called", "procedure", "result", "reason") == [("inner", *inner)]


def test_a_called_procedure_has_names_of_its_own_and_is_not_begun_without_its_needs():
    add = "takes: {size: number}\nneeds: size < 5\nsteps: [remember memory.n * 10 + size as n]"
    life = doing({"for each [1, 4] as size": ["do add with (size + 1) as size", "do add with size as size"]}, add=add)
    assert ending(life) == ("failed", "not_ready") and life.memory["n"] == 21


def test_myself_is_the_character():
    assert counted("remember myself.distance + 1 as n") == ("succeeded", "", 1)


@pytest.mark.parametrize(
    ("step", "ended"),
    [(COUNT, ("succeeded", "", 0)), ("succeed", ("failed", "no_progress", 500)), ("miss", ("missed", "", 0))],
)
def test_a_success_counts_only_if_its_progress_changes(step, ended):
    work = f"takes: {{size: number}}\nprogress: memory.n + size\nsteps: [{step}]"
    life = Meadow("work: {priority: 1, do: work, with: {size: 2}, cooldown: 1h}", work=work)
    assert ending(life, "result", "reason", "took_ms") == ended


def test_progress_may_show_just_after_the_last_step():
    life = Meadow(ONCE, work="progress: pack.dagger\nsteps: [succeed]").until(600).give("dagger")
    assert ending(life) == ("succeeded", "")


def test_an_outcome_says_how_laden_the_character_set_out_and_where_it_went():
    life = doing("go to near")
    assert ending(life, "load", "place") == (life.context.me.load(), "near")
    assert ending(doing("succeed"), "place") == ""


@pytest.mark.parametrize(
    "step",
    [
        "wait 1h",
        "wait up to 1h until memory.n > 0",
        "go to far",
        "roam minoc_bank for 1h until memory.n > 0",
        {"repeat 9999 times": "wait 10ms"},
    ],
)
def test_an_urgent_rule_cuts_in_on_waiting_and_walking_and_between_steps(step):
    result, at_ms = ending(doing(step, rules=ALARM), "result", "t_ms")
    latest_ms = 3_600 if step == "go to far" else 2_500  # the clock alone does not cut a stride short
    assert result == "interrupted" and 2_000 <= at_ms <= latest_ms


def test_a_wait_that_is_over_is_not_interrupted_and_nor_are_the_steps_that_belong_with_it():
    listen = {"wait up to 1ms for": {"dug_ore": "succeed"}}
    life = doing("wait 1750ms", {"if memory.n == 0": COUNT}, "remember 5 as n", "forget n", COUNT, listen, rules=ALARM)
    assert ending(life) == ("failed", "timeout") and life.memory["n"] == 1


def test_steps_that_take_no_time_are_not_parted():
    rules = ONCE + "\nalarm: {priority: 1, interrupt: true, when: memory.n == 1, do: rest}"
    for_an_instant = ["wait 0s", "remember 1 as n", "wait 0s", "forget n"]
    assert ending(doing(*for_an_instant, "wait 1s", *for_an_instant, rules=rules)) == ("succeeded", "")


@pytest.mark.parametrize(
    ("opened", "closed"),
    [(events.CursorOpened(9), events.CursorClosed(9)), (events.MenuOpened(9, (), ()), events.MenuClosed(9))],
)
def test_nothing_is_done_meanwhile_until_an_open_cursor_or_menu_has_closed(opened, closed):
    life = doing("wait 20s", rules=CHAT, chat=[COUNT]).until(1_000)
    life.perceive(opened)
    assert life.until(5_000).memory["n"] == 0
    life.perceive(closed)
    assert life.until(7_000).memory["n"] == 1 and ending(life) == ("succeeded", "")


@pytest.mark.parametrize(("place", "ended"), [("minoc_bank", ("succeeded", "")), ("far", ("failed", "out_of_reach"))])
def test_what_is_done_meanwhile_never_walks(place, ended):
    chat = ["find the nearest dagger as blade", "move blade to myself"]
    life = doing("drop dagger", f"go to {place}", "wait 20s", rules=CHAT.replace(">= 2", ">= 6"), chat=chat)
    assert ending(life, rule="chat") == ended


@pytest.mark.parametrize(("bounces", "ended"), [(False, ("succeeded", "")), (True, ("failed", "refused"))])
def test_a_move_fails_if_the_item_bounces_back_to_where_it_was(monkeypatch, bounces, ended):
    life = doing("drop dagger")
    handlers, pack = life.world._handlers, life.player.pack.serial

    def bounce(player, drop):
        handlers[commands.DropIn](player, commands.DropIn(drop.serial, pack))

    if bounces:
        monkeypatch.setitem(handlers, commands.DropAt, bounce)
    assert ending(life) == ended and life.context.pack["dagger"] == bounces


def test_a_move_into_a_container_fails_if_the_item_does_not_end_up_in_it(monkeypatch):
    life = doing("drop bag", "find the nearest bag as sack", "move dagger to sack").give("bag")
    drop_in, pack = life.world._handlers[commands.DropIn], life.player.pack.serial
    monkeypatch.setitem(
        life.world._handlers, commands.DropIn, lambda player, drop: drop_in(player, commands.DropIn(drop.serial, pack))
    )
    assert ending(life) == ("failed", "refused") and (life.context.pack["bag"], life.context.pack["dagger"]) == (0, 1)


@pytest.mark.parametrize(("persona", "step_ms"), [("", 400), ("gait: run", 200)])
def test_a_walk_is_at_the_personas_pace(persona, step_ms):
    assert ending(doing("go to far", persona=persona), "took_ms") == pytest.approx(19 * step_ms, abs=200)


def test_what_is_ignored_or_has_failed_is_passed_over():
    pick = "pick the first of nearby.people as someone"
    life = doing(pick, "ignore someone for 1m", pick, "remember someone.distance as n")
    life.see(ANN, 102, 100)
    life.see(BOB, 104, 100)
    assert life.until(300).memory["n"] == 4
    life = doing(pick, "remember someone.distance as n", "fail rude", rules="work: {priority: 1, do: work}")
    life.see(ANN, 102, 100)
    life.see(BOB, 104, 100)
    assert [life.until(ms).memory["n"] for ms in (300, 600)] == [2, 4]


def test_a_failure_is_blamed_on_the_speaker_whom_the_rule_answers():
    life = Meadow("a: {priority: 1, on: heard, do: snub}", snub=["fail rude"])
    life.perceive(*(events.Speech(speaker, "", "Hail") for speaker in (ANN, BOB, ANN)))
    assert life.until(3_000).noted("outcome", "t_ms") == [250, 500]


def failure_of(life):
    failure = ending(life, "failure")
    return tuple(failure.get(key, "") for key in ("reason", "step", "file", "awaited", "instead"))


WORK, HELPER = "procedures/work.yaml", "procedures/helper.yaml"
NEVER = "repeat until memory.n < 0"


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (FAILING, ("timeout", FAILING, WORK, "its condition", "that stayed false")),
        ("fail clumsy", ("clumsy", "fail clumsy", WORK, "", "")),
        (
            {"wait up to 1s for": {"dug_ore": "miss", "smelted": "miss"}},
            ("timeout", "wait up to 1s for", WORK, "the message `dug_ore` or `smelted`", "nothing came"),
        ),
        ({NEVER: ["wait 1ms"]}, ("timeout", NEVER, WORK, "its condition", "that was still false after 1,000 rounds")),
        (
            "do picky",
            (
                "not_ready",
                "do picky",
                WORK,
                "to do `picky`",
                "that cannot start until its remembered “n” is more than 5",
            ),
        ),
        ("do helper", ("clumsy", "fail clumsy", HELPER, "", "")),
        (
            {f"{FAILING} or else": ["fail later"]},
            ("timeout", f"{FAILING} or else", WORK, "its condition", "that stayed false"),
        ),
        (
            "do idler",
            ("no_progress", "memory.n", "procedures/idler.yaml", "`memory.n` to change", "it stayed the same"),
        ),
    ],
)
def test_a_failure_names_its_first_cause_and_what_was_awaited(step, expected):
    others = {"picky": "needs: memory.n > 5\nsteps: [miss]", "idler": "progress: memory.n\nsteps: [succeed]"}
    life = doing(step, helper=["fail clumsy"], **others).until(200)
    life.agent.client.act(commands.AskStatus(0))
    assert failure_of(life) == expected
    assert ending(life, "failure")["place"] == "minoc_bank" and ending(life, "failure")["at"] == [100, 100]


def test_a_failure_has_its_line_and_a_call_is_recorded_with_it():
    life = doing("do helper", helper="steps:\n  - wait 1s\n  - fail clumsy")
    assert ending(life, "failure")["line"] == 3 and ending(life, "reason") == "clumsy"
    assert life.noted("called", "procedure", "result", "reason", "failure") == [
        ("helper", "failed", "clumsy", ending(life, "failure"))
    ]


def test_a_value_that_cannot_be_worked_out_is_the_failure():
    life = doing("remember 1 / memory.n as n")
    reason, step, _, awaited, instead = failure_of(life)
    assert (reason, step, awaited) == ("no_value", "remember 1 / memory.n as n", "a value") and "zero" in instead
    assert life.noted("problem", "code") == ["condition-failed"]


def waits_answered_by(*numbers):
    """How each of some waits ends, when the server sends these messages, one for each."""
    life = Meadow(
        "work: {priority: 5, do: work, back_off: false}", work=["use dagger", {"wait up to 1s for": {"dug_ore": None}}]
    )
    answers = iter(numbers)
    life.world.item_handling.uses["dagger"] = lambda player, _: [
        player.send(events.Message(number)) for number in next(answers, ())
    ]
    return life.until(3_000 * len(numbers)).of("outcome", rule="work")[: len(numbers)]


def test_a_timeout_says_what_came_instead():
    (outcome,) = waits_answered_by([777, 503040])
    assert outcome["failure"]["instead"] == "the server sent the unknown message 777 and the message `no_metal_here`"


def test_an_unknown_message_that_comes_now_and_then_is_bad_luck_but_not_one_that_always_comes():
    ore, odd, other = [1007072], [777], [888]

    def reasons(*numbers):
        return [each["reason"] for each in waits_answered_by(*numbers)]

    assert reasons(odd, odd, ore, odd, other, odd) == [
        "timeout",
        "timeout",
        "",
        "unknown_message",
        "timeout",
        "timeout",
    ]
    assert reasons(odd, ore, *[odd] * 12) == ["timeout", "", *["unknown_message"] * 10, "timeout", "timeout"]
    first, _, second = waits_answered_by(odd, ore, odd)
    assert (first["result"], second["result"]) == ("failed", "missed") and second["took_ms"] < 900
