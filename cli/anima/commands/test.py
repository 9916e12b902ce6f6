"""anima test"""

import glob
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from anima import inputs, options
from anima.options import argument, option
from anima.render import progress, terminal
from anima_engine.base import outputs


def test(
    path: Annotated[
        Path | None,
        argument(
            "What to test: a content folder, scenario files in one, or the name of a scenario. Default: ./content."
        ),
    ] = None,
    content: options.ContentOption = None,
    junit_file: Annotated[
        Path | None,
        option("--junit FILE", "Also save the results in this file as JUnit XML, for other programs to read."),
    ] = None,
    strict: Annotated[
        bool,
        option(
            "--strict", "Also end with an error if a run has problems, or if there is a rule that no scenario used."
        ),
    ] = False,
    story: Annotated[
        bool,
        option("--story", "Also tell what everyone said and did in one run: a failed one, if there is any."),
    ] = False,
    maps: options.MapsOption = None,
) -> None:
    """Run your scenarios, which are tests of your characters.

    It also lists the rules and outcomes that no scenario tried.
    """
    from anima.render.scenario_results import Tested, coverage_lines, junit, story_lines, verdict_lines
    from anima_engine.compiler.source.files import BUNDLED_PREFIX
    from anima_simulator.batch.local import in_parallel
    from anima_simulator.scenarios.coverage import coverage
    from anima_simulator.scenarios.run import across_seeds, story_of, try_scenario

    if path and not path.exists():  # a scenario's name will do
        named = sorted((content or Path("content")).glob(f"scenarios/**/{glob.escape(path.name)}.[yY]*[mM][lL]"))
        path = named[0] if named else path
    path = path or inputs.content_folder(content)
    folder = inputs.folder_holding(path)
    plan, written = inputs.analysis_of(folder).runnable()
    scenarios = {id: each for id, each in written.items() if inputs.is_under(path, folder, each.source.file)}
    if written and not scenarios:
        inputs.wrong_usage(f"There is no scenario in {path}. Name the content folder, or a file in its scenarios/.")
    if not written:
        terminal.notice("There are no scenarios yet. Write one with: anima new scenario NAME")
    content = None if folder == Path("content") else folder
    flags = {id: inputs.as_flags(scenario=id, maps=maps, content=content) for id in scenarios}
    maps = inputs.maps_folder(maps)
    jobs = [(plan, each, seed + 1, flags[id], maps) for id, each in scenarios.items() for seed in range(each.seeds)]
    tests = []
    with ExitStack() as stack:
        file = junit_file and stack.enter_context(outputs.output(junit_file, outputs.TEST_RESULTS))
        results = progress.each_of(in_parallel(try_scenario, jobs), len(jobs), "Testing")
        for id, each in scenarios.items():
            by_seed = across_seeds([*islice(results, each.seeds)])
            tests.append(Tested(id, each.persona, each.source.file, flags[id], by_seed))
            terminal.status(str)
            terminal.show(*verdict_lines(tests[-1], strict))
            if story:
                seed = next((result.seed for result in by_seed if result.failure), 1)
                terminal.show(*story_lines(story_of(plan, each, seed, maps)), "")
        if file:
            file.write(junit(tests, strict))
    whole = len(scenarios) == len(written)
    covered = coverage(plan, [(each.persona, result) for each in tests for result in each.results], BUNDLED_PREFIX)
    failed = sum(bool(each.complaint(strict)) for each in tests)
    terminal.show("", *coverage_lines(covered, whole), "", f"{len(tests) - failed} passed, {failed} failed.")
    unreached = strict and whole and covered["rules"].missed
    if unreached:
        terminal.notice("--strict fails, because no scenario reaches the rules marked `missed`. Add one for each.")
    if failed or unreached:
        raise typer.Exit(1)
