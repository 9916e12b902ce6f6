from anima_engine.agent.core.planner.activity_mix import ActivityMix
from support import HOUR, MINUTE

BOTH = ["work", "play"]


def mix_of(stretch_ms=2 * MINUTE, **shares):
    mix = ActivityMix(shares or {"work": 0.5, "play": 0.5}, stretch_ms)
    mix.earning = list(mix.shares)
    return mix


def spend_minutes(mix, activity, minutes):
    for _ in range(minutes):
        mix.spend(activity, MINUTE)


def minutes_owed(mix, activity):
    """How long an activity is picked for, before the other gets a turn."""
    for minutes in range(1_000):
        if mix.pick(1, BOTH, 0) != activity:
            return minutes
        mix.spend(activity, MINUTE)
    return None


def test_a_tie_goes_to_the_first_and_a_larger_share_starts():
    assert [mix_of().pick(1, ready, 0) for ready in (BOTH, BOTH[::-1])] == BOTH
    assert mix_of(work=0.4, play=0.6).pick(1, BOTH, 0) == "play"


def test_an_activity_with_no_share_comes_last_and_holds_no_stretch():
    mix = mix_of(work=1, play=0)
    mix.begin(1, "play", 0)
    assert mix.pick(1, ["play", "work"], 0) == "work" and mix.pick(1, ["play", "sleep"], 0) == "play"


def test_time_spent_outside_the_mix_is_owed_to_nobody():
    mix = mix_of()
    mix.spend("sleep", HOUR)
    assert [mix.pick(1, ready, 0) for ready in (BOTH, BOTH[::-1])] == BOTH


def test_time_is_divided_by_the_shares_of_those_that_are_ready():
    mix, picked = mix_of(MINUTE, work=0.3, play=0.1, sleep=0.6), []
    mix.earning = BOTH
    for _ in range(12):
        picked.append(mix.pick(1, BOTH, 0))
        mix.spend(picked[-1], MINUTE)
    assert picked.count("play") == 3 and picked.index("play") in (1, 2)


def test_a_small_share_gets_its_first_stretch_midway_through_its_due():
    mix = mix_of(MINUTE, work=0.9, play=0.1)
    assert minutes_owed(mix, "work") in (4, 5)


def test_a_recent_debt_is_repaid_nearly_in_full():
    mix = mix_of()
    spend_minutes(mix, "work", 5)
    assert minutes_owed(mix, "play") == 5


def test_an_old_debt_fades_so_that_a_day_of_work_is_not_repaid_by_a_day_of_play():
    mix = mix_of()
    spend_minutes(mix, "work", 24 * 60)
    assert 75 < minutes_owed(mix, "play") < 90


def test_an_activity_that_is_alone_in_being_ready_runs_up_no_debt():
    for mix in (ActivityMix({"work": 0.5, "play": 0.5}, MINUTE), mix_of()):
        mix.earning = mix.earning[:1]
        spend_minutes(mix, "work", 60)
        assert [mix.pick(1, ready, 0) for ready in (BOTH, BOTH[::-1])] == BOTH


def test_a_stretch_lasts_its_time_from_when_the_activity_was_taken_up():
    mix = mix_of()
    mix.spend("work", HOUR)
    mix.begin(1, "work", 10 * MINUTE)
    mix.begin(1, "work", 11 * MINUTE)
    assert [mix.pick(1, BOTH, now_ms) for now_ms in (12 * MINUTE - 1, 12 * MINUTE)] == BOTH


def test_a_stretch_binds_only_its_own_priority_and_only_while_it_is_ready():
    mix = mix_of()
    mix.begin(1, "play", 0)
    assert [mix.pick(1, BOTH, 0), mix.pick(2, BOTH, 0), mix.pick(1, ["work"], 0)] == ["play", "work", "work"]
