"""The whole `anima simulate` process beside py_trees doing nothing but tick for the same game time."""

from decisions import selector
from measuring import cpu_seconds, module_process, side_by_side, verdict

TICKS = 4 * 3600 * 4


def main() -> bool:
    tree = selector()

    def tick_for_four_hours() -> None:
        for _ in range(TICKS):
            tree.tick_once()

    def simulate(hours: int, *flags: str) -> tuple[float, float]:
        return module_process("anima", "simulate", "grimm", "--hours", str(hours), *flags)

    short_megabytes = [simulate(4) for _ in range(2)][1][1]  # the first run fills the plan cache
    contenders = {
        "exact": lambda: simulate(4)[0],
        "fast": lambda: simulate(4, "--fast")[0],
        "theirs": lambda: cpu_seconds(tick_for_four_hours),
    }
    seconds = side_by_side(contenders, rounds=11)  # one round can differ from the next by more than the margins
    long_megabytes = simulate(40)[1]
    exact, fast = (seconds[each] / seconds["theirs"] for each in ("exact", "fast"))
    print("Four game hours")
    print(f"  anima simulate grimm, whole process  {seconds['exact']:6.2f} s of CPU")
    print(f"  with --fast                          {seconds['fast']:6.2f} s of CPU")
    print(f"  py_trees, {TICKS:,} ticks               {seconds['theirs']:6.2f} s of CPU")
    print(f"  peak memory: {short_megabytes:.0f} MB for 4 hours, {long_megabytes:.0f} MB for 40")
    return all(
        [
            verdict(f"at most 0.9 of py_trees: {exact:.2f}", exact <= 0.9),
            verdict(f"with --fast, at most 0.4: {fast:.2f}", fast <= 0.4),
            verdict("under 150 MB", long_megabytes < 150),
            verdict("flat: at most 15% more for ten times as long", long_megabytes <= 1.15 * short_megabytes),
        ]
    )
