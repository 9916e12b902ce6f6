"""The whole `anima simulate` process beside py_trees doing nothing but tick for the same game time."""

import anima
from decisions import selector
from measuring import cpu_seconds, module_process, side_by_side, verdict

TICKS = 4 * 3600 * 4


def main() -> bool:
    tree = selector()

    def tick_for_four_hours() -> None:
        for _ in range(TICKS):
            tree.tick_once()

    def simulate(hours: int) -> tuple[float, float]:
        return module_process("anima", "simulate", "grimm", "--hours", str(hours))

    short_megabytes = [simulate(4) for _ in range(2)][1][1]  # the first run fills the plan cache
    contenders = {"ours": lambda: simulate(4)[0], "theirs": lambda: cpu_seconds(tick_for_four_hours)}
    seconds = side_by_side(contenders, rounds=21)  # the two are closer than one round is to the next
    plan = anima.compile_content()
    in_process = side_by_side({"ours": lambda: cpu_seconds(lambda: anima.simulate(plan, "grimm", hours=4))})["ours"]
    long_megabytes = simulate(40)[1]
    print("Four game hours")
    print(f"  anima simulate grimm, whole process  {seconds['ours']:6.2f} s of CPU")
    print(f"  py_trees, {TICKS:,} ticks               {seconds['theirs']:6.2f} s of CPU")
    print(f"  in process                           {4 * 3600 / in_process:6,.0f} times real time")
    print(f"  peak memory: {short_megabytes:.0f} MB for 4 hours, {long_megabytes:.0f} MB for 40")
    return all(
        [
            verdict("less CPU than py_trees", seconds["ours"] < seconds["theirs"]),
            verdict("half the CPU of py_trees", seconds["ours"] <= seconds["theirs"] / 2),
            verdict("30,000 times real time", in_process <= 4 * 3600 / 30_000),
            verdict("under 150 MB", long_megabytes < 150),
            verdict("flat: at most 15% more for ten times as long", long_megabytes <= 1.15 * short_megabytes),
        ]
    )
