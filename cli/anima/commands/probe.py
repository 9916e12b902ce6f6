"""anima probe"""

from pathlib import Path
from typing import Annotated

import typer

from anima import inputs, options
from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError, did_you_mean


def probe(
    name: Annotated[str, typer.Argument(help="The persona who tries the step. It must carry whatever the step needs.")],
    step: Annotated[str, typer.Argument(help='The step to try, in quotes, such as "use blade on sheep".')],
    times: Annotated[int, typer.Option(metavar="N", min=1, max=100, help="How many times to try it.")] = 5,
    wait: Annotated[
        float, typer.Option(metavar="S", min=0, max=120, help="How many seconds to wait for each result.")
    ] = 8,
    minutes: Annotated[
        float, typer.Option(metavar="M", min=0.01, help="How long to keep trying before giving up.")
    ] = 10,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A new file to save the draft in.")
    ] = None,
    host: options.HostOption = None,
    port: options.PortOption = None,
    account: options.AccountOption = None,
    speed: options.SpeedOption = 1,
    maps: options.MapsOption = None,
    settings_file: options.SettingsOption = None,
    content: options.ContentOption = None,
) -> None:
    """Find out what a step does on a real server.

    A character tries the step a few times. Anima writes down what happened as a draft interaction, for your game/
    folder.
    """
    from anima.authoring import probing
    from anima.authoring.edit import Draft
    from anima.authoring.stand_in import STAND_IN
    from anima.live.single import play_alone
    from anima.stopping import until_stopped
    from anima_engine.agent.program import Program
    from anima_engine.base.files import replacing
    from anima_engine.journal import records
    from anima_engine.navigation.atlas import Atlas
    from anima_engine.protocol.events import InContainer
    from anima_runtime.agents.wire_agent import WireAgent

    tried, draft = probing.understood(step), Draft(inputs.content_folder(content))
    inputs.require_persona(draft.plan, name)
    inputs.require_speed(speed)
    for word, kind in zip(tried.values(), ("item or skill", "target"), strict=False):
        if word not in (known := draft.analysis.catalogue.ids[kind]):
            inputs.wrong_usage(
                f"The game facts have no `{word}`. {did_you_mean(word, known, 'Add it in game/ first.')}"
            )
    if output and output.exists():
        inputs.wrong_usage(f"{output} exists already. Name a new file.")
    settings = inputs.operator_settings(settings_file, host=host, port=port, account=account, maps=maps)
    if not settings.host:
        inputs.wrong_usage("Only a real server knows what a step does. Add --host and --account.")
    settings, plan = inputs.with_credentials(settings), probing.plan_for(draft, name, tried, wait)
    program = Program(plan)
    tries = list[records.Performed]()
    unknown = set[int]()
    atlas = Atlas(program.game, plan.locations, inputs.terrain(settings.maps, plan))

    def note(record: records.Record) -> None:
        if isinstance(record, records.Performed):
            tries.append(record)
            wire_agent.agent.asked_to_log_out = len(tries) >= times

    def note_unknown(item: InContainer) -> None:
        has_come = wire_agent.agent.is_settled and item.container == context.inventory.pack_serial
        if has_come and not program.game.identify(item.graphic, item.hue):
            unknown.add(item.graphic)

    wire_agent = WireAgent(program, STAND_IN, atlas, 1, note, lambda at_ms: "")
    context = wire_agent.agent.context
    context.beliefs.subscribe(InContainer, note_unknown)
    until_stopped(play_alone(wire_agent, atlas, settings, None, speed, minutes, lambda: None))
    if not tries:
        raise AnimaError(
            f"{context.me.name} never got to try it. It must carry what it uses, and a location must list the target."
        )
    lines = probing.drafted(tried, tries, sorted(unknown))
    terminal.show(*lines)
    if output:
        with replacing(output) as file:
            file.write("\n".join([*lines, ""]).encode())
