"""The results of scenarios, for the terminal and as JUnit XML."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree import ElementTree

from anima.render import terminal
from anima.render.summary import problem_lines, wrapped
from anima_engine.base.units import exact_duration
from anima_simulator.run.transcript import Entry
from anima_simulator.scenarios.coverage import Coverage, Spot
from anima_simulator.scenarios.run import Result


class Tested(NamedTuple):
    id: str
    persona: str
    file: str
    flags: str
    results: list[Result]

    def complaint(self, strict: bool) -> list[str]:
        """Empty if it passed. Only the first seed that failed is explained."""
        bad = [each for each in self.results if each.failure or (strict and each.problems)]
        if not bad:
            return []
        first = bad[0]
        seeds = len(self.results)
        lines = [f"It fails on {len(bad)} of {seeds} seeds. This is seed {first.seed}."] if seeds > 1 else []
        if failure := first.failure:
            replay = f"anima why {self.persona} --at {exact_duration(failure.at_ms)} --seed {first.seed} {self.flags}"
            talk = ["", "The talk up to then:", *failure.talk] if failure.talk else []
            lines = [f"{failure.where}: {failure.message}", *lines[:1], *talk, "", *failure.why, "", f"See: {replay}"]
        return [*lines, *(line for problem in first.problems[:5] for line in problem_lines(problem))]


def verdict_lines(tested: Tested, strict: bool) -> Iterator[str]:
    complaint = tested.complaint(strict)
    codes = sorted({problem["code"] for each in tested.results for problem in each.problems})
    yield f"{'FAILED' if complaint else 'passed'}  {tested.id}" + (f"  (problems: {', '.join(codes)})" if codes else "")
    if complaint:
        yield from (f"    {line}".rstrip() for line in (*complaint, ""))


def story_lines(story: list[Entry]) -> Iterator[str]:
    return (line for each in story for line in wrapped(each.words, f"{each.time:>11}  ", " " * 13))


def coverage_lines(covered: Mapping[str, Coverage], in_full: bool) -> Iterator[str]:
    for kind, (spots, missed) in covered.items():
        yield f"{kind.capitalize()} reached: {len(spots) - len(missed)} of {len(spots)}"
        by_line: dict[str, list[Spot]] = {}
        for spot in missed if in_full else ():
            by_line.setdefault(f"{spot.file}:{spot.line}", []).append(spot)
        for where, here in by_line.items():
            yield from wrapped(f"{where}: {', '.join(spot.name for spot in here)}", "  untried ", "      ")


def junit(tests: list[Tested], strict: bool) -> bytes:
    complaints = [[terminal.harmless(line) for line in each.complaint(strict)] for each in tests]
    counts = {"tests": str(len(tests)), "failures": str(sum(map(bool, complaints))), "errors": "0"}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name="scenarios")
    for tested, complaint in zip(tests, complaints, strict=True):
        names = {"name": tested.id, "classname": tested.persona, "file": tested.file}
        case = ElementTree.SubElement(suite, "testcase", {key: terminal.harmless(text) for key, text in names.items()})
        if complaint:
            ElementTree.SubElement(case, "failure", message=complaint[0].strip()).text = "\n".join(complaint)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"
