"""anima calibrate"""

import re
from typing import TYPE_CHECKING

from anima import inputs, options
from anima.render import terminal

if TYPE_CHECKING:
    from anima_simulator.learning.calibration import Change


def calibrate(
    paths: options.JournalsArgument,
    persona: options.RecordedPersonaOption = None,
    write: options.WriteOption = False,
    cluster: options.ClusterOption = None,
    content: options.ContentOption = None,
) -> None:
    """Make the simulator match your real server.

    It reads a journal from the server, and corrects the simulator's timings, chances and prices. The corrections go in
    game/calibrated.yaml.
    """
    from anima.authoring.edit import Draft
    from anima.journal_source import chosen_persona, feed_one
    from anima_engine.base.encodings import text_of
    from anima_engine.compiler.source.files import CALIBRATED
    from anima_engine.game.index import Game
    from anima_simulator.batch.local import on_cluster
    from anima_simulator.learning import calibration
    from anima_simulator.learning.observations import Observations

    draft = Draft(inputs.own_folder(content, write))
    plan = draft.plan
    persona = chosen_persona(persona, paths, plan)
    live = Observations(Game(plan.game))
    feed_one(paths, plan, persona, live.add)
    if not (live.work or live.pieces or live.performed):
        inputs.wrong_usage(f"`{persona}` neither gathers, crafts nor trades in that journal. Use a longer one.")
    terminal.status(lambda: "Simulating the same persona ...")
    with on_cluster(cluster):
        changes = calibration.calibrate(plan, persona, live)
    if not changes:
        terminal.notice("The simulator already agrees with that journal. Any differences are small enough to be luck.")
        return
    draft.change({CALIBRATED: _overlay(changes, text_of(draft.data(CALIBRATED) or b"")).encode()})
    draft.offer(write)


def _overlay(changes: list["Change"], earlier: str) -> str:
    """What was fitted before, to another persona's journal perhaps, stays."""
    import yaml

    from anima_engine.compiler.source.yaml_edits import values_of
    from anima_simulator.learning.calibration import changed

    evidence = dict(re.findall(r"(?m)^# (\S+)\n#   (.*?)$", earlier))
    evidence.update({".".join(each.path): each.evidence for each in changes})
    notes = [f"# {fact}\n#   {words}\n" for fact, words in sorted(evidence.items())]
    facts = yaml.safe_dump(changed(values_of(earlier) or {}, changes), default_flow_style=None, width=116)
    heading = "# Written by `anima calibrate`. These values replace those in all the other game files.\n"
    return "".join([heading, *notes, facts])
