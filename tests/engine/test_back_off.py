from anima_engine.agent.core.planner.backoff import BackOff


def failing(*targets, now_ms=0):
    back_off = BackOff()
    for target in targets:
        back_off.failed(target, now_ms)
    return back_off


def avoided_until(back_off, target, ms):
    return back_off.avoids(target, ms - 1) and not back_off.avoids(target, ms)


def test_nothing_is_held_back_at_first():
    assert BackOff().until_ms == 0 and not BackOff().avoids("well", 0)


def test_the_delay_doubles_from_four_seconds_up_to_ten_minutes():
    delays_s = [failing(*[None] * failures).until_ms / 1000 for failures in (1, 2, 3, 8, 9, 100)]
    assert delays_s == [4, 8, 16, 512, 600, 600]


def test_a_delay_ends_on_a_whole_second():
    assert failing(None, now_ms=10_250).until_ms == 15_000


def test_each_target_has_a_delay_of_its_own():
    back_off = failing("well", "inn", "well", now_ms=1_000)
    assert avoided_until(back_off, "well", 9_000) and avoided_until(back_off, "inn", 5_000)
    assert not back_off.avoids("mine", 1_000)


def test_a_failure_with_no_target_blames_none():
    assert not failing(None).avoids(None, 0)


def test_failing_at_a_fourth_target_in_a_row_backs_the_whole_rule_off():
    assert [failing(*range(targets)).until_ms for targets in (1, 3, 4, 5)] == [0, 0, 4_000, 8_000]


def test_progress_forgives_the_rule_and_that_target_alone():
    back_off = failing("a", "b", "c", "d")
    back_off.progressed("a")
    assert not back_off.avoids("a", 0) and back_off.avoids("b", 0)
    for target in "efg":
        back_off.failed(target, 60_000)
    assert back_off.until_ms < 60_000
    back_off.failed("h", 60_000)
    assert back_off.until_ms == 64_000


def test_only_the_256_targets_that_failed_last_are_remembered():
    back_off = failing(*range(256), 0, 256)
    assert [target for target in range(257) if not back_off.avoids(target, 0)] == [1]
