"""anima learn"""

import json
import textwrap
from typing import TYPE_CHECKING

from anima import inputs, options
from anima.render import progress, terminal
from anima.render.summary import verdict_lines
from anima_engine.plan.behaviour import Reward

if TYPE_CHECKING:
    from anima_simulator.learning.q_learning import Lesson


def learn(
    paths: options.JournalsArgument,
    persona: options.RecordedPersonaOption = None,
    hours: options.HoursOption = 4,
    fast: options.FastOption = False,
    write: options.WriteOption = False,
    cluster: options.ClusterOption = None,
    maps: options.MapsOption = None,
    content: options.ContentOption = None,
) -> None:
    """Learn from earlier runs which choices pay best.

    Where a persona's rules allow a choice, such as between two hunting grounds, it works out from journals which one
    to prefer.
    """
    from anima.authoring.edit import Draft
    from anima.authoring.evaluate import observed_tree
    from anima.journal_source import chosen_persona, feed_one
    from anima_engine.game.index import Game
    from anima_simulator.batch.local import on_cluster
    from anima_simulator.learning import calibration
    from anima_simulator.learning.observations import Observations
    from anima_simulator.learning.paired_runs import Judge, newly_failing
    from anima_simulator.learning.q_learning import Experience

    end_ms, draft = inputs.hours_ms(hours), Draft(inputs.own_folder(content, write))
    plan = draft.plan
    persona = chosen_persona(persona, paths, plan)
    game, profession = Game(plan.game), plan.profession_of(persona)
    reward = profession.reward or Reward([], 0)
    experience, seen = Experience(game, reward), Observations(game)
    feed_one(paths, plan, persona, experience.add, seen.add)
    if not experience.steps:
        terminal.show(
            f"In those journals, the rules of `{persona}` never left it a choice, so there is nothing to learn from."
        )
        terminal.notice("Give a rule a `choose`, or make journals with `anima simulate --explore`.")
        return
    rules = {rule.name for rule in profession.rules}
    lessons = [each for each in experience.lessons() if {each.rule, each.before or each.rule} <= rules]
    if not lessons:
        terminal.show(
            f"In {experience.steps:,} choices, no option did clearly better than the others. Nothing is changed."
        )
        return
    known = draft.analysis.content.documents["preferences"].get(persona)
    file = known.span.file.rpartition(">/")[2] if known else f"preferences/{persona}.yaml"
    learnt = draft.change({file: _document(lessons, experience.steps).encode()})
    goal = observed_tree(draft, persona, "", f"run.gold_an_hour - run.deaths * {reward.death / hours:.2f}", "number")
    with on_cluster(cluster):
        terminal.status(lambda: "Fitting the simulator to the journals ...")
        world = calibration.fitted(plan.game, calibration.calibrate(plan, persona, seen))
        judge = Judge(persona, end_ms, goal, world=world, maps=inputs.maps_folder(maps), fast=fast)
        with progress.simulating("Checking the result", fast):
            verdict = judge.verdict(plan, learnt)
        broken = newly_failing(plan, learnt, persona, draft.scenarios) if verdict.is_better else set()
    if verdict.is_better and not broken:
        draft.offer(write, "", *verdict_lines("Gold an hour", verdict, fast))
    else:
        flaw = f"fails the scenario {min(broken)}" if broken else "does not reliably beat the content as it is"
        terminal.notice(*verdict_lines("Gold an hour", verdict, fast))
        terminal.show(f"What the journals suggest {flaw}. Nothing is changed.")


def _document(lessons: list["Lesson"], steps: int) -> str:
    lines = [f"about: Learnt by `anima learn`, from {steps:,} choices in the journals.", "prefer:"]
    for lesson in lessons:
        lines.append(f"  - rule: {lesson.rule}")
        for key in ("choice", "before", "when"):
            if value := getattr(lesson, key):
                lines.append(f"    {key}: {value if value.isidentifier() else json.dumps(value)}")
        lines.append("    because: >-")
        lines += textwrap.wrap(lesson.because[:500], 76, initial_indent=" " * 6, subsequent_indent=" " * 6)
    return "\n".join([*lines, ""])
