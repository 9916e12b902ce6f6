"""The planner alone: the tests set the clock, ask for a decision and say how it ended."""

import pytest

from anima_engine.agent.core.planner.choose import rank_weights
from anima_engine.agent.core.planner.rule_state import History
from anima_engine.agent.core.population_registry import PopulationRegistry
from anima_engine.protocol import events
from meadow_support import ANN, BOB, Meadow

GREET = "greet: {priority: 1, on: heard, expires: 5s, do: rest}"
PICK = """
    pick:
      priority: 1
      choose: {from: "[far, near, middle]", score: -it.distance, remember: site, best: true, %s}
      %s
"""
ASK = "ask: {question: Tea?, answers: {tea: rest, ale: {do: count, with: {times: 2}}}, default: tea, deadline: 9s}"
COUNT = "takes: {times: number}\nneeds: times > memory.n\nsteps: [wait 1s]"


class Deciding(Meadow):
    def __init__(self, rules, **more):
        super().__init__(rules, count=COUNT, **more)
        self.planner, self.choice = self.agent.planner, None
        self.rule = {each.rule.name: each for each in self.agent.rule_states}
        self.at(0)

    def at(self, ms):
        self.context.now_ms = ms
        return self

    def remembering(self, **values):
        self.memory.update(values)
        return self

    def hearing(self, text, speaker=ANN, name="Ann"):
        self.perceive(events.Speech(speaker, name, text))
        return self

    def decide(self):
        """The name of the rule that is chosen."""
        self.choice = self.planner.decide()
        return self.choice and self.choice.rule_state.rule.name

    def carry_out(self, result="succeeded", suggesting=None, **arguments):
        assert self.decide()
        self.planner.conclude(self.choice, result, self.choice.target)
        if suggesting:
            self.planner.suggest(self.choice, self.agent.program.procedure(suggesting), arguments)
        return self

    def blocked_by(self, name):
        return self.rule[name].blocked_by(self.context)

    def urgent(self, priority, may_run_meanwhile=True):
        ready = self.planner.urgent(priority, may_run_meanwhile)
        return ready and ready.rule.name


def test_a_rule_that_is_not_ready_says_why_and_the_next_is_taken():
    mind = Deciding("""
        unwanted: {priority: 1, when: memory.n > 0, do: rest}
        unheard: {priority: 1, on: heard, do: rest}
        needy: {priority: 1, do: count, with: {times: 0}}
        choosy: {priority: 1, choose: {from: "[near]", where: it == far, remember: site}}
        ready: {priority: 2, do: count, with: {times: 1}}
    """)
    assert [mind.blocked_by(name) for name in mind.rule] == ["when", "no_event", "needs", "no_candidates", ""]
    assert mind.decide() == "ready"
    assert (mind.choice.procedure.id, mind.choice.arguments, mind.choice.target) == ("count", {"times": 1}, None)
    assert (mind.choice.suggested, mind.choice.answer) == (False, "")


def test_a_when_or_a_with_that_has_no_value_is_reported_and_holds_the_rule_back():
    mind = Deciding("""
        a: {priority: 1, when: 1 / memory.n > 0, do: rest}
        b: {priority: 1, do: count, with: {times: 1 / memory.n}}
    """)
    assert mind.decide() is None
    first, second = mind.noted("problem", "message")
    assert ":4: `1 / memory.n > 0`" in first and ":5: `with, in b`" in second and "zero" in second
    assert (mind.blocked_by("a"), mind.blocked_by("b")) == ("when", "with")


@pytest.mark.parametrize("result", ["succeeded", "missed", "failed"])
def test_however_a_rule_ends_it_has_run_and_cools_down_to_a_whole_second(result):
    mind = Deciding("a: {priority: 1, do: rest, cooldown: 10s}").at(1_250).carry_out(result)
    assert mind.context[History].ran_s == {"a": 1}
    assert [mind.at(ms).blocked_by("a") for ms in (11_999, 12_000)] == ["cooling_down", ""]


def test_an_interrupted_rule_is_not_done_so_it_keeps_its_event_and_starts_no_cooldown():
    mind = Deciding("greet: {priority: 1, on: heard, do: rest, cooldown: 1h}").hearing("Hail").carry_out("interrupted")
    assert mind.context[History].ran_s == {}
    assert mind.decide() == "greet" and mind.choice.trigger.words == "Hail"


@pytest.mark.parametrize(("between", "until_ms"), [("succeeded", 8_000), ("missed", 12_000), ("interrupted", 12_000)])
def test_only_success_resets_the_back_off(between, until_ms):
    mind = Deciding("a: {priority: 1, do: rest}").carry_out("failed").at(4_000).carry_out(between).carry_out("failed")
    assert [mind.at(ms).blocked_by("a") for ms in (until_ms - 1, until_ms)] == ["backing_off", ""]


def test_a_rule_may_opt_out_of_backing_off():
    assert Deciding("a: {priority: 1, do: rest, back_off: false}").carry_out("failed").decide() == "a"


def test_the_mix_settles_a_tie_within_one_priority_and_never_outranks_one():
    rules = "a: {priority: 1, activity: a, do: rest}\nb: {priority: %d, activity: b, do: rest}"
    assert [Deciding(rules % each, persona="activities: {a: 10%, b: 90%}").decide() for each in (1, 2)] == ["b", "a"]


GOAL = "a: {priority: 2, when: memory.n == 0, until: memory.n == 5, time_limit: 10s, do: rest}"


def test_a_goal_is_pursued_to_a_time_limit_that_runs_from_its_first_turn():
    mind = Deciding(GOAL).at(250).carry_out().remembering(n=1).at(5_000).carry_out("missed")
    assert [mind.at(ms).decide() for ms in (10_999, 11_000)] == ["a", None]
    assert mind.remembering(n=0).carry_out().remembering(n=1).decide() == "a"


def test_a_goal_that_is_met_while_another_rule_has_its_turn_stays_met():
    mind = Deciding(GOAL + "\nb: {priority: 1, when: memory.n == 5, do: rest}").carry_out()
    assert [mind.remembering(n=n).decide() for n in (1, 5, 1)] == ["a", "b", None]


def test_a_failure_gives_up_the_goal_until_the_rule_is_wanted_again():
    mind = Deciding(GOAL).carry_out("failed").at(5_000)
    assert [mind.remembering(n=n).decide() for n in (1, 0, 1)] == [None, "a", "a"]


def test_a_rule_with_no_goal_is_dropped_once_it_is_not_wanted():
    mind = Deciding("a: {priority: 1, when: memory.n == 0, do: rest}").carry_out()
    assert mind.remembering(n=1).decide() is None


def test_a_goal_outlasts_the_event_that_set_it():
    mind = Deciding("a: {priority: 1, on: heard, until: memory.n == 5, do: rest}").hearing("Count").carry_out()
    assert mind.decide() == "a" and mind.choice.trigger.words == "Count"
    assert mind.remembering(n=5).blocked_by("a") == "no_event"


def test_a_rule_is_plainly_unwanted_only_if_its_when_or_its_event_is_all_that_it_lacks():
    def unwanted(mind, n=1):
        return mind.rule["a"].is_plainly_unwanted(mind.remembering(n=n).context)

    assert unwanted(Deciding(GOAL)) and not unwanted(Deciding(GOAL), n=0)
    assert not unwanted(Deciding(GOAL).carry_out()) and not unwanted(Deciding(GOAL).carry_out("failed"))
    answering = "a: {priority: 1, on: heard, when: memory.n == 0, do: rest}"
    assert unwanted(Deciding(answering)) and not unwanted(Deciding(answering).hearing("Hail"))


@pytest.mark.parametrize(
    ("kind", "event"),
    [
        ("heard", lambda me: events.Speech(ANN, "", "")),
        ("invited", lambda me: events.Invited(ANN)),
        ("trade_offered", lambda me: events.TradeOffered(ANN, 9)),
        ("attacked", lambda me: events.Swing(ANN, me)),
    ],
)
def test_an_event_wakes_the_rule_for_its_kind_once_and_says_who_caused_it(kind, event):
    kinds = ("heard", "invited", "trade_offered", "attacked")
    mind = Deciding("\n".join(f"{each}: {{priority: 1, on: {each}, do: rest}}" for each in kinds))
    ann = mind.see(ANN, 102, 100)
    mind.perceive(events.Named(ANN, "Ann"), event(mind.context.me.serial))
    task = mind.carry_out().choice.task(meanwhile=True)
    assert (task.rule, task.priority, task.on, task.target, task.meanwhile) == (kind, 1, kind, ANN, True)
    assert task.trigger[:5] == (ann, "Ann", "", "", None) and mind.decide() is None


def test_a_party_is_forgotten_at_the_next_login():
    mind = Deciding("together: {priority: 1, when: me.in_party, do: rest}")
    me = mind.context.me
    mind.perceive(events.Party((ANN, me.serial)))
    assert mind.decide() is not None
    mind.perceive(events.Entered(me.serial, 0x190, me.x, me.y, me.z, me.facing))
    assert mind.decide() is None


def test_someone_out_of_sight_is_heard_by_the_name_that_came_with_the_words():
    source, *heard = Deciding(GREET).hearing("Well MET").carry_out().choice.trigger
    assert (source.serial, source.kind, source.graphic, heard) == (ANN, "", 0, ["Ann", "well met", "Well MET", None, 0])


def test_neither_its_own_words_nor_the_servers_are_an_event():
    mind = Deciding(GREET)
    assert mind.hearing("Hail", events.SYSTEM).hearing("Hail", mind.context.me.serial).decide() is None


def test_a_fellow_members_line_is_answered_but_not_its_reply():
    mind = Deciding(GREET)
    registry = mind.context.registry = PopulationRegistry(["Ann"], None, {}, 15)
    registry.said("Hail", 100, 100, 0, is_reply=False)
    registry.said("And you", 100, 100, 0, is_reply=True)
    assert [mind.hearing(line).decide() for line in ("And you", "Hail")] == [None, "greet"]


def test_an_event_expires_on_a_whole_second_and_a_later_one_is_still_answered():
    mind = Deciding(GREET).at(250).hearing("First").at(2_000).hearing("Second")
    assert [mind.at(ms).decide() and mind.choice.trigger.words for ms in (5_999, 6_000, 7_000)] == [
        "First",
        "Second",
        None,
    ]


def test_the_last_eight_events_wait_their_turn():
    mind = Deciding(GREET)
    for batch in range(2):
        for line in range(10):
            mind.hearing(f"{batch}.{line}")
        assert [mind.carry_out().choice.trigger.words for _ in range(8)] == [f"{batch}.{n}" for n in range(2, 10)]


def test_an_event_that_does_not_suit_is_passed_over_for_one_that_does():
    mind = Deciding("greet: {priority: 1, on: heard, when: event.text == 'hail', do: rest}").hearing("Rain")
    assert mind.decide() is None and mind.blocked_by("greet") == "when"
    assert mind.hearing("Hail").hearing("Snow").carry_out().choice.trigger.words == "Hail"


def test_a_speaker_with_whom_it_failed_is_avoided_and_others_are_not():
    mind = Deciding(GREET).hearing("One").hearing("Two").hearing("Three", BOB).carry_out("failed")
    assert mind.choice.task(False).avoids(ANN, 0)
    assert mind.carry_out().choice.target == BOB and mind.decide() is None
    mind.at(4_000).carry_out().hearing("Four").hearing("Five").carry_out("failed")
    assert mind.at(8_000).decide() == "greet"  # the success in between has forgiven her


def test_only_a_more_urgent_rule_that_interrupts_or_runs_meanwhile_may_cut_in():
    mind = Deciding("""
        patient: {priority: 1, do: rest}
        chat: {priority: 2, meanwhile: true, do: rest}
        alarm: {priority: 3, interrupt: true, do: rest}
        work: {priority: 4, do: rest}
    """)
    assert [mind.urgent(priority) for priority in (2, 3, 4)] == [None, "chat", "chat"]
    assert [mind.urgent(priority, may_run_meanwhile=False) for priority in (3, 4)] == [None, "alarm"]


RIVALS = """
    urgent: {priority: 1, when: memory.n == 2, do: rest}
    rival: {priority: 2, when: memory.n == 1, do: rest}
    greet: {priority: 2, on: heard, do: rest}
    idle: {priority: 3, do: rest}
"""


def suggested(procedure="count", times=9):
    return Deciding(RIVALS).hearing("Hail").carry_out(suggesting=procedure, times=times)


def test_a_suggestion_is_followed_once_ahead_of_its_equals_with_what_its_rule_knew():
    mind = suggested().remembering(n=1)
    assert mind.decide() == "greet" and mind.choice.suggested
    assert (mind.choice.procedure.id, mind.choice.arguments) == ("count", {"times": 9})
    assert (mind.choice.trigger.words, mind.choice.target) == ("Hail", ANN)
    assert mind.decide() == "rival"


def test_a_suggestion_is_dropped_for_a_more_urgent_rule_or_for_want_of_its_needs():
    mind = suggested()
    assert [mind.remembering(n=n).decide() for n in (2, 0)] == ["urgent", "idle"]
    assert suggested(times=0).decide() == "idle"


def test_the_needs_of_a_suggestion_read_the_event_that_led_to_it():
    rules = "greet: {priority: 1, on: heard, when: event.text == 'hail', do: rest}"
    mind = Deciding(rules, bow="needs: event.text == 'hail'\nsteps: [wait 1s]").hearing("Hail")
    mind.carry_out(suggesting="bow").hearing("Rain").blocked_by("greet")
    assert mind.decide() == "greet" and mind.choice.procedure.id == "bow"


def test_a_chain_of_suggestions_is_cut_after_sixteen_and_may_then_start_again():
    mind = Deciding("a: {priority: 1, do: rest}")
    followed = [mind.carry_out(suggesting="rest").choice.suggested for _ in range(35)]
    assert followed == [False, *[True] * 16, False, *[True] * 16, False]


def test_a_suggested_procedure_backs_off_apart_from_the_rule_and_from_other_suggestions():
    def next_after_suggesting(procedure):
        mind.carry_out(suggesting=procedure, times=9).decide()
        return mind.choice.procedure.id

    mind = Deciding("a: {priority: 1, do: rest}", other=["wait 1s"])
    mind.carry_out(suggesting="count", times=9).carry_out("failed")
    assert [next_after_suggesting(each) for each in ("count", "other")] == ["rest", "other"]
    mind.at(4_000)
    assert next_after_suggesting("count") == "count"


def test_a_rule_cannot_escape_its_back_off_by_suggesting_its_own_procedure():
    assert Deciding("a: {priority: 1, do: rest}").carry_out("failed", suggesting="rest").decide() is None


def test_a_draw_is_remembered_journalled_and_made_the_target():
    mind = Deciding(PICK % ("where: it != near", "do: rest")).carry_out()
    assert (mind.memory["site"], mind.choice.target, mind.choice.procedure.id) == ("middle", "middle", "rest")
    assert mind.noted("drew", "rule", "drawn", "among", "load") == [
        ("pick", "middle", ["middle"], mind.context.me.load())
    ]


def test_lots_are_drawn_among_the_candidates_best_first_and_one_with_no_score_comes_last():
    choose = '{from: "[3, 0, 1, -1]", score: 1 / it, remember: n, keep_until: held >= 0}'
    mind = Deciding(f"pick: {{priority: 1, choose: {choose}}}")
    drawn = [mind.carry_out().memory["n"] for _ in range(100)]
    assert mind.noted("drew", "among")[0] == [1, 3, -1, 0] and drawn.count(1) > drawn.count(0) > 0


@pytest.mark.parametrize(("count", "share"), [(2, 0.541), (3, 0.389), *((count, 1 / 3) for count in (4, 6, 20, 64))])
def test_the_best_candidate_wins_a_third_or_as_near_as_can_be_and_no_worse_one_is_likelier(count, share):
    weights = rank_weights(count)
    assert len(weights) == count and weights == sorted(set(weights), reverse=True)
    assert weights[0] / sum(weights) == pytest.approx(share, abs=0.001)


def test_a_preference_takes_the_place_of_lots():
    rules = 'pick: {priority: 1, choose: {from: "[near, middle, far]", remember: site, keep_until: held >= 0}}'
    mind = Deciding(rules, files={"preferences/tester.yaml": "prefer: [{rule: pick, choice: far, because: Quiet.}]"})
    assert {mind.carry_out().memory["site"] for _ in range(10)} == {"far"}
    assert len(mind.agent.planner.strategy.preferences_followed()) == 1


def test_a_list_that_has_no_value_offers_no_candidates():
    mind = Deciding('pick: {priority: 1, choose: {from: "[1 / memory.n]", remember: n}}')
    assert mind.blocked_by("pick") == "no_candidates"


def test_a_draw_is_held_while_it_is_still_a_candidate():
    mind = Deciding(PICK % ("where: it != near || memory.n == 0", "")).carry_out()
    assert not mind.planner.drew_in_vain(mind.choice) and mind.blocked_by("pick") == "draw_held"
    assert mind.remembering(n=1).carry_out().memory["site"] == "middle"


def test_keep_until_counts_whole_seconds_from_the_draw():
    mind = Deciding(PICK % ("keep_until: held >= 5s && it == near", "do: rest")).at(3_750)
    for ms in (3_750, 7_999, 8_000):
        mind.at(ms).carry_out()
    assert mind.noted("drew", "t_ms") == [3_750, 8_000]


def test_a_place_from_an_earlier_run_counts_as_drawn_at_the_start_but_a_starting_number_does_not():
    mind = Deciding(PICK % ("keep_until: held >= 5s", "")).remembering(site="far")
    assert [mind.at(ms).decide() for ms in (4_999, 5_000)] == [None, "pick"]
    mind = Deciding('pick: {priority: 1, choose: {from: "[0]", remember: n}}')
    assert mind.decide() == "pick" and not mind.planner.drew_in_vain(mind.choice) and mind.decide() is None


def test_a_candidate_that_failed_is_given_up_for_the_next():
    mind = Deciding(PICK % ("keep_until: held >= 1h", "do: rest"))
    assert [mind.carry_out("failed").choice.target for _ in range(3)] == ["near", "middle", "far"]
    assert mind.blocked_by("pick") == "no_candidates"


def test_a_draw_that_would_not_be_held_for_a_moment_is_in_vain():
    mind = Deciding(PICK % ("keep_until: it == near", "")).carry_out()
    assert mind.planner.drew_in_vain(mind.choice)


@pytest.mark.parametrize(("n", "procedure"), [(4, "count"), (5, None)])
def test_the_arguments_and_needs_of_a_procedure_wait_for_the_draw(n, procedure):
    mind = Deciding(PICK % ("", "do: count\n      with: {times: memory.site.distance}")).remembering(n=n).carry_out()
    assert mind.choice.arguments == {"times": 5} and (mind.choice.procedure and mind.choice.procedure.id) == procedure


def test_a_draw_reads_the_event_that_it_is_made_for():
    mind = Deciding('a: {priority: 1, on: heard, choose: {from: "[event.text]", remember: word}}')
    assert mind.hearing("Hail").carry_out().memory["word"] == "hail"


def test_a_question_is_put_once_and_other_rules_go_on_until_its_answer_comes():
    mind = Deciding(f"ponder: {{priority: 1, {ASK}}}\nwork: {{priority: 2, do: rest}}")
    assert [mind.decide(), mind.decide(), mind.blocked_by("ponder")] == ["work", "work", "awaiting_answer"]
    mind.perceive(events.Answered(1, "ale"))
    choice = mind.carry_out().choice
    assert (choice.answer, choice.procedure.id, choice.arguments) == ("ale", "count", {"times": 2})
    assert (choice.suggested, choice.target, mind.noted("asked", "rule")) == (False, None, ["ponder"])
    assert mind.decide() == "work"
    mind.perceive(events.Answered(2, "tea"))
    assert mind.carry_out().choice.arguments == {}


def test_an_answer_outlasts_its_event_and_a_failure_is_blamed_on_the_speaker():
    mind = Deciding(f"ponder: {{priority: 1, on: heard, expires: 1s, {ASK}}}").hearing("Tea?")
    assert mind.decide() is None
    mind.at(5_000).perceive(events.Answered(1, "tea"))
    assert mind.carry_out("failed").choice.trigger.words == "Tea?" and mind.choice.task(False).avoids(ANN, 5_000)


def test_putting_a_question_does_not_lose_a_suggestion():
    mind = Deciding(f"ponder: {{priority: 1, when: memory.n == 1, {ASK}}}\nwork: {{priority: 2, do: rest}}")
    assert mind.carry_out(suggesting="count", times=9).remembering(n=1).decide() == "work" and mind.choice.suggested


def test_a_question_cuts_in_only_once_it_is_answered():
    mind = Deciding(f"ponder: {{priority: 1, interrupt: true, {ASK}}}\nwork: {{priority: 2, do: rest}}")
    assert mind.urgent(2) is None
    mind.perceive(events.Answered(1, "tea"))
    assert mind.urgent(2) == "ponder"
