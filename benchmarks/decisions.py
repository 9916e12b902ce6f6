"""One decision over eight rules, of which only the last is ready: Anima's planner and its peers."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace

import cel
import celpy
import py_trees

import anima
from anima_engine.base.structs import from_json
from anima_engine.plan.model import Plan
from anima_simulator.run.simulation import Simulation
from measuring import cpu_seconds, side_by_side, verdict

CONDITIONS = [
    "me.hits < me.max_hits * 0.3",
    "me.weight > me.max_weight * 0.85 && pack.ore > 0",
    "me.stamina < 2 && me.weight > me.max_weight",
    "pack.digging_tool < 1 && pack.ingot >= 4",
    "pack.ingot >= 200 && skill.blacksmithy >= 40",
    "pack.shield >= 10",
    "pack.gold > 5000 || pack.ingot > 1000",
    "pack.digging_tool > 0",
]
LAMBDAS = [
    lambda s: s.hits < s.max_hits * 0.3,
    lambda s: s.weight > s.max_weight * 0.85 and s.ore > 0,
    lambda s: s.stamina < 2 and s.weight > s.max_weight,
    lambda s: s.digging_tool < 1 and s.ingot >= 4,
    lambda s: s.ingot >= 200 and s.blacksmithy >= 40,
    lambda s: s.shield >= 10,
    lambda s: s.gold > 5000 or s.ingot > 1000,
    lambda s: s.digging_tool > 0,
]
FACTS = {
    "me": {"hits": 80, "max_hits": 80, "weight": 60, "max_weight": 310, "stamina": 20},
    "pack": {"ore": 0, "digging_tool": 3, "ingot": 50, "shield": 0, "gold": 1000},
    "skill": {"blacksmithy": 50},
}
STATE = SimpleNamespace(**{name: value for group in FACTS.values() for name, value in group.items()})


def eight_rule_plan() -> dict:
    rules = "".join(f"  r{n}: {{priority: {n}, when: {when}, do: rest}}\n" for n, when in enumerate(CONDITIONS))
    persona = "name: Bench\nprofession: bench\nskills: {mining: {start: 50}, blacksmithy: {start: 50}}"
    with tempfile.TemporaryDirectory() as folder:
        for kind, text in (("professions", f"rules:\n{rules}"), ("personas", persona)):
            Path(folder, kind).mkdir()
            Path(folder, kind, "bench.yaml").write_text(text)
        return from_json(anima.compile_content(folder)._data, Plan)


class Leaf(py_trees.behaviour.Behaviour):
    def __init__(self, condition: Callable) -> None:
        super().__init__("leaf")
        self.condition = condition

    def update(self) -> py_trees.common.Status:
        return py_trees.common.Status.SUCCESS if self.condition(STATE) else py_trees.common.Status.FAILURE


def selector() -> py_trees.composites.Selector:
    return py_trees.composites.Selector("rules", memory=False, children=[Leaf(each) for each in LAMBDAS])


def first_true(tests: list[Callable], facts: object) -> int:
    for number, test in enumerate(tests):
        if test(facts):
            return number
    raise AssertionError("no rule was ready")


def main() -> bool:
    plan = eight_rule_plan()
    simulation = Simulation(plan, ["bench"], 1)
    simulation.run_until(1_000)
    planner, tree, environment = simulation.agents[0].planner, selector(), celpy.Environment()
    texts = [rule.when.cel for rule in plan.professions["bench"].rules]
    interpreted = [environment.program(environment.compile(text)).evaluate for text in texts]
    activation = {name: celpy.json_to_cel(group) for name, group in FACTS.items()}
    in_rust = [cel.compile(text).execute for text in texts]
    contenders = {
        "Anima's planner": (planner.decide, 100_000),
        "plain Python lambdas": (lambda: first_true(LAMBDAS, STATE), 100_000),
        "Rust CEL, fresh facts": (lambda: first_true(in_rust, cel.Context(FACTS)), 10_000),
        "py_trees": (tree.tick_once, 5_000),
        "celpy's interpreter": (lambda: first_true(interpreted, activation), 60),
    }
    tree.tick_once()
    assert planner.decide().rule_state.rule.name == "r7" and tree.tip() is tree.children[7]
    assert first_true(in_rust, cel.Context(FACTS)) == first_true(interpreted, activation) == 7

    def timer(decide: Callable, times: int) -> Callable[[], float]:
        def repeatedly() -> None:
            for _ in range(times):
                decide()

        return lambda: cpu_seconds(repeatedly) / times * 1e6

    micros = side_by_side({name: timer(*contender) for name, contender in contenders.items()})
    ours = micros["Anima's planner"]
    print("One decision over eight rules")
    for name, cost in micros.items():
        print(f"  {name:24}{cost:10.1f} us{cost / ours:10.1f} x")
    targets = {"celpy's interpreter": 500, "py_trees": 5, "Rust CEL, fresh facts": 5}
    verdicts = [
        verdict(f"{times} times faster than {name}", micros[name] >= times * ours) for name, times in targets.items()
    ]
    verdicts.append(verdict("within 3 times plain lambdas", ours <= 3 * micros["plain Python lambdas"]))
    return all(verdicts)
