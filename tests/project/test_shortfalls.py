import pytest

import shortfalls

DIED, IDLE = ({"code": code, "message": "Alas."} for code in ("died", "idle"))


@pytest.fixture
def table(tmp_path):
    (tmp_path / "table.txt").write_text("day ann seed 1: died\n")
    return tmp_path / "table.txt"


def test_only_the_listed_problem_of_the_listed_run_is_excused(table):
    shortfalls.expect({"day ann seed 2": []}, table)
    with pytest.raises(pytest.xfail.Exception):
        shortfalls.expect({"day ann seed 1": [DIED]}, table)


@pytest.mark.parametrize(
    ("found", "lines"),
    [
        ({"day ann seed 1": []}, []),
        ({"day ann seed 1": [IDLE, DIED]}, ["day ann seed 1: died idle"]),
        ({"day ann seed 2": [DIED]}, ["day ann seed 1: died", "day ann seed 2: died"]),
    ],
)
def test_anything_else_fails_and_says_how_the_table_would_change(table, found, lines):
    with pytest.raises(pytest.fail.Exception) as failure:
        shortfalls.expect(found, table)
    assert not isinstance(failure.value, pytest.xfail.Exception)
    shortfalls.refresh(str(failure.value), table)
    assert table.read_text().splitlines() == lines
