"""anima status"""

from typing import Annotated

from anima import inputs, options
from anima.options import argument
from anima.render import terminal
from anima_engine.base.diagnostics import did_you_mean


def status(
    name: Annotated[str | None, argument("Show only this character, persona or population. Default: everyone.")] = None,
    as_json: options.JsonOption = False,
    store: options.StoreOption = None,
) -> None:
    """Show who is playing, what each is doing, and why."""
    from anima.render.status import status_lines
    from anima_runtime.store.status_format import VERSION

    runs = inputs.boards(store).runs()
    if name and runs:
        names = {each[key] for run in runs for each in run["characters"] for key in ("name", "persona")}
        for run in (each for each in runs if each["name"] != name):
            everyone = run["characters"]
            run["characters"] = [each for each in everyone if name.lower() in (each["name"].lower(), each["persona"])]
        if not (runs := [each for each in runs if each["characters"]]):
            inputs.wrong_usage(f"Nobody called `{name}` is running. {did_you_mean(name, names)}")
    document = {"format": "anima-status", "version": VERSION, "runs": runs}
    terminal.show(*(terminal.json_lines(document) if as_json else status_lines(runs)))
