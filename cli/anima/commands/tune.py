"""anima tune"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from anima import inputs, options
from anima.options import argument, option
from anima.render import progress, terminal
from anima.render.summary import verdict_lines
from anima_engine.base.diagnostics import did_you_mean
from anima_engine.journal.summary_format import speed_of

if TYPE_CHECKING:
    from anima.authoring.edit import Draft


def tune(
    persona: Annotated[str, argument("The name of the persona. It is the file's name without .yaml.")],
    goal: Annotated[
        str, option("EXPR", "The number to make as high as possible, such as run.gold_an_hour.")
    ] = "run.gold_an_hour",
    keep: Annotated[
        list[str] | None,
        option("EXPR", 'A condition that must be true at the end of every run, such as "run.deaths == 0".'),
    ] = None,
    param: Annotated[
        list[str] | None, option("NAME", "Change only this param. Default: every param that has a `range`.")
    ] = None,
    journal: Annotated[
        list[str] | None,
        option("PATH", "Start with the params of the rules that fail or take the most time in this journal."),
    ] = None,
    trials: Annotated[int, option("N", "How many sets of values to try.", min=4, max=10_000)] = 48,
    hours: options.HoursOption = 2,
    seed: options.SeedOption = 1,
    fast: options.FastOption = False,
    write: options.WriteOption = False,
    as_json: options.JsonOption = False,
    cluster: options.ClusterOption = None,
    maps: options.MapsOption = None,
    content: options.ContentOption = None,
) -> None:
    """Search for better values for a persona's params.

    It simulates many different values and keeps the best. Press Ctrl-C to stop, and type the same command again to go
    on from there.
    """
    import anima_simulator
    from anima.authoring import params
    from anima.authoring.edit import Draft
    from anima.authoring.evaluate import observed_tree
    from anima_engine.compiler.source.fingerprint import fingerprint
    from anima_simulator.batch.local import on_cluster
    from anima_simulator.learning.paired_runs import Judge
    from anima_simulator.learning.tuning import Tuner

    end_ms, draft = inputs.hours_ms(hours), Draft(inputs.own_folder(content, write))
    inputs.require_persona(draft.plan, persona)
    ranged = params.with_ranges(draft, persona)
    for name in set(param or ()) - ranged.keys():
        inputs.wrong_usage(f"`{persona}` has no param `{name}` with a range. {did_you_mean(name, ranged)}")
    if not ranged:
        inputs.wrong_usage(f"No param of `{persona}` has a range. Give one, as in {{value: 85%, range: [50%, 95%]}}.")
    knobs = {name: each.knob for name, each in sorted(ranged.items()) if name in (param or ranged)}
    wanted = observed_tree(draft, persona, "--goal", goal, "number")
    kept = [observed_tree(draft, persona, "--keep", each, "flag") for each in keep or ()]
    maps = inputs.maps_folder(maps)
    asked = repr((draft.plan.digest, persona, end_ms, wanted, kept, maps, fast))
    cache_key = fingerprint([], [asked], Path(anima_simulator.__file__).parent)
    judge = Judge(persona, end_ms, wanted, kept, cache_key=cache_key, maps=maps, fast=fast)
    suspects = [name for name in _suspects(draft, persona, journal) if name in knobs] if journal else []
    if suspects:
        terminal.notice(f"The journals suggest starting with: {', '.join(suspects)}.")
    try:
        with on_cluster(cluster), progress.simulating("Tuning", fast) as bar:
            tuner = Tuner(draft.plan, judge, knobs, bar.say)
            tuned = tuner.tune(trials, seed, suspects, draft.scenarios)
    except KeyboardInterrupt:
        terminal.notice("Stopped. Type the same command again to go on from here.")
        raise typer.Exit(130) from None
    for id in sorted(tuned.broken):
        terminal.notice(f"Some better values were found but not used, because they fail the scenario {id}.")
    source = params.set_values(draft, persona, tuned.values, ranged) if tuned.values else ""
    if as_json:
        verdict = tuned.verdict and {**tuned.verdict._asdict(), "gain": tuned.verdict.gain._asdict()}
        result = {"values": tuned.values, "fresh_seeds": verdict, "diff": draft.diff(source), "simulated": judge.runs}
        terminal.show(*terminal.json_lines({**result, "speed": speed_of(fast)}))
        if write:
            draft.write()
    elif tuned.values and tuned.verdict:
        draft.offer(write, "", *verdict_lines(goal, tuned.verdict, fast), copied_from=source)
    else:
        best = verdict_lines(f"With the best values found, {goal}", tuned.verdict, fast) if tuned.verdict else []
        terminal.show("Nothing is reliably better, so nothing is changed.", *best)
        terminal.notice("Try more --trials to search further, or more --hours to tell small gains from luck.")


def _suspects(draft: "Draft", persona: str, journals: list[str]) -> list[str]:
    """The params that are read by the rules behind the findings, then by those that fail, the costliest first."""
    from anima.journal_source import feed_one
    from anima_lint.analysis.trees import names_in
    from anima_simulator.learning.analysis import Analysis
    from anima_simulator.learning.journal_stats import JournalStats

    plan = draft.plan
    evidence = JournalStats(plan.game.trade.currency)
    feed_one(journals, plan, persona, evidence.add)
    blamed = [rule for finding in Analysis(evidence).result()["findings"] for rule in finding["rules"]]
    costliest = sorted(evidence.tries.values(), key=lambda tries: -tries.lost_ms - (0 if tries.gained else tries.ms))
    rules = {rule.name: rule for rule in plan.profession_of(persona).rules}
    names = (*blamed, *(rule for each in costliest[:4] for rule in sorted(each.rules)))
    expressions = (each for name in names if name in rules for each in rules[name].all_expressions())
    facts = (fact for each in expressions for fact in sorted(names_in(each.tree)))
    return list(dict.fromkeys(fact.removeprefix("params.") for fact in facts if fact.startswith("params.")))
