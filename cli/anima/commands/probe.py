"""anima probe"""

from pathlib import Path
from typing import Annotated

from anima import inputs, options
from anima.options import argument, option
from anima.render import terminal
from anima.stopping import until_stopped
from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_engine.base.files import write_whole
from anima_engine.journal import records


def probe(
    name: Annotated[str, argument("The persona who tries the step. It must carry whatever the step needs.")],
    step: Annotated[str, argument('The step to try, in quotes, such as "use blade on sheep".')],
    times: Annotated[int, option("N", "How many times to try it.", min=1, max=100)] = 5,
    wait: Annotated[float, option("S", "How many seconds to wait for each result.", min=0, max=120)] = 8,
    minutes: Annotated[float, option("M", "How long to keep trying before giving up.", min=0.01)] = 10,
    output: Annotated[Path | None, option("--output -o FILE", "A new file to save the draft in.")] = None,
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
    from anima.authoring.stand_in import agent_of
    from anima.live.single import play_alone
    from anima_engine.protocol.events import InContainer

    tried, draft = probing.understood(step), Draft(inputs.content_folder(content))
    inputs.require_persona(draft.plan, name)
    inputs.require_speed(speed)
    for word, kind in zip(tried.values(), ("item or skill", "target"), strict=False):
        if word not in (known := draft.analysis.catalogue.ids[kind]):
            advice = did_you_mean(word, known, "Add it in game/ first.")
            inputs.wrong_usage(f"The game facts have no `{word}`. {advice}")
    if output and output.exists():
        inputs.wrong_usage(f"{output} exists already. Name a new file.")
    settings = inputs.operator_settings(settings_file, host=host, port=port, account=account, maps=maps)
    if not settings.host:
        inputs.wrong_usage("Only a real server knows what a step does. Add --host and --account.")
    settings, plan = inputs.with_credentials(settings), probing.plan_for(draft, name, tried, wait)
    tries = list[records.Performed]()
    unknown = set[int]()

    def note(record: records.Record) -> None:
        if isinstance(record, records.Performed):
            tries.append(record)
            wire_agent.agent.asked_to_log_out = len(tries) >= times

    def note_unknown(item: InContainer) -> None:
        has_come = wire_agent.agent.is_settled and item.container == context.inventory.pack_serial
        if has_come and not context.game.identify(item.graphic, item.hue):
            unknown.add(item.graphic)

    wire_agent = agent_of(plan, inputs.terrain(settings.maps, plan), note)
    context = wire_agent.agent.context
    context.beliefs.subscribe(InContainer, note_unknown)
    until_stopped(play_alone(wire_agent, settings, speed, minutes))
    if not tries:
        advice = "It must carry what it uses, and a location must list the target."
        raise AnimaError(f"{context.me.name} never got to try it. {advice}")
    lines = probing.drafted(tried, tries, sorted(unknown))
    terminal.show(*lines)
    if output:
        write_whole(output, "\n".join([*lines, ""]).encode())
