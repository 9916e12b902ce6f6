"""What waits for a member of a crowd, and what wakes it."""

from struct import pack

import pytest

from anima_runtime.session.inbox import Inbox

ANN, BOB, STRANGER = 1, 2, 3
SPEECH = b"\xae\0\3"


def moved(serial, x):
    return pack(">BIHHHb4xB", 0x77, serial, 400, x, 0, 0, 1)


def gone(serial):
    return pack(">BI", 0x1D, serial)


def appeared(serial):
    return pack(">BHIHHHb4xB", 0x78, 19, serial, 400, 9, 0, 0, 1)


def holding(*packets):
    inbox = Inbox({ANN, BOB})
    inbox.take(0)
    inbox.add(packets)
    return inbox


def test_of_a_fellows_steps_only_the_latest_is_taken_in_once_a_second():
    inbox = holding(moved(ANN, 1), moved(BOB, 1), moved(ANN, 2))
    assert not inbox.is_pressing
    assert [inbox.take(ms) for ms in (999, 1_000, 2_000)] == [[], [moved(ANN, 2), moved(BOB, 1)], []]


def test_all_else_is_pressing_and_comes_whole_and_in_order():
    packets = [moved(STRANGER, 1), SPEECH, moved(STRANGER, 2), gone(STRANGER)]
    inbox = holding(*packets)
    assert inbox.is_pressing and inbox.take(1) == packets and not inbox.is_pressing


@pytest.mark.parametrize("news", [gone, appeared])
def test_a_step_never_comes_after_later_news_of_the_same_fellow(news):
    inbox = holding(moved(ANN, 1), moved(BOB, 1), news(ANN))
    assert not inbox.is_pressing and inbox.take(1_000) == [news(ANN), moved(BOB, 1)]


def test_a_fellow_who_has_gone_can_step_back_into_sight():
    assert holding(gone(ANN), moved(ANN, 1)).take(1_000) == [gone(ANN), moved(ANN, 1)]


def test_the_steps_of_a_throng_are_taken_in_less_often_but_at_least_every_five_seconds():
    inbox, throng = Inbox(range(100)), [moved(serial, 1) for serial in range(100)]
    taken_ms = []
    for now_ms in range(0, 11_000, 500):
        inbox.add(throng)
        if inbox.take(now_ms):
            taken_ms.append(now_ms)
    assert taken_ms == [0, 5_000, 10_000]
