"""Time zones as people type them, and the midnight that ends a day."""

import pytest

from anima_engine.agent.features.routine import Routine
from anima_engine.base.diagnostics import Report
from anima_engine.compiler.kinds.days import check_time_zone
from anima_engine.compiler.source.schema_check import validate
from anima_engine.compiler.source.yaml_loader import load
from anima_engine.game.calendar import A_MONDAY_S, Beginning, Calendar, is_within, minute_of
from support import MINUTE, Life, tester


def advice_on(zone):
    document, report = load(f"members: [{{persona: hob, count: 1}}]\ntime_zone: {zone}".encode(), "file"), Report()
    validate("population", document, report)
    check_time_zone(document, report)
    return " ".join(each.help for each in report.diagnostics)


@pytest.mark.parametrize(
    ("zone", "time"),
    [
        *((zone, "02:00") for zone in ("UTC+2", "utc +2", "+02:00", "GMT+0200")),
        *((zone, "19:00") for zone in ("GMT-5", "UTC\u22125", "-05:00")),
        ("UTC+05:30", "05:30"),
        ("UTC-3:30", "20:30"),
        ("UTC+14", "14:00"),
    ],
)
def test_the_time_there_at_midnight_in_utc(zone, time):
    assert advice_on(zone) == ""
    assert Calendar(Beginning(A_MONDAY_S), zone).minute(0) == minute_of(time)


@pytest.mark.parametrize("zone", ["UTC+25", "UTC+5.5", "GMT2", "EDT", "CEST", "PST", "America/Boston", "+2"])
def test_no_zone_with_another_time_is_advised(zone):
    assert "Europe/London" in advice_on(zone) and "Did you mean" not in advice_on(zone)


@pytest.mark.parametrize(("typed", "meant"), [("Europe/Londn", "Europe/London"), ("new york", "America/New_York")])
def test_the_same_city_is(typed, meant):
    assert advice_on(typed) == f"Did you mean `{meant}`?"


def test_from_0_to_24_is_the_whole_day():
    assert all(is_within(minute, minute_of("00:00"), minute_of("24:00")) for minute in range(1440))


def test_a_rule_and_a_routine_end_at_24():
    files = tester(
        "late: {priority: 1, hours: [18:00, 24:00], days: [monday], do: rest}\nidle: {priority: 9, do: rest}",
        persona="time_zone: UTC+2\nroutine: [{hours: [23:00, 24:00], activity: sleeping}]",
    )
    files["populations/few.yaml"] = "members: [{persona: tester, count: 1, hours: [18:00, 24:00]}]"
    files["scenarios/late.yaml"] = "persona: tester\nstart: 24:00\nexpect: {rule: idle}"
    life = Life(files, start_minute=minute_of("23:59")).run(2 * MINUTE)
    late = [each["t_ms"] for each in life.of("decision", rule="late")]
    assert 45_000 < max(late) < MINUTE and life.rules()[-1] == "idle"
    assert life.agent.context[Routine].entry(0) and not life.agent.context[Routine].entry(MINUTE)
