"""anima studio"""

import sys
from pathlib import Path
from typing import Annotated

from anima import inputs, options
from anima.options import option
from anima.render import terminal


def studio(
    port: Annotated[
        int,
        option(
            "N",
            "The port number for the studio's page. Default: the last one, or any that is free.",
            min=0,
            max=65_535,
            show_default=False,
        ),
    ] = 0,
    no_browser: Annotated[
        bool, option("--no-browser", "Print the studio's address, without opening a browser.")
    ] = False,
    content: Annotated[
        Path | None,
        option("DIR", "The folder with your characters. Default: ./content, which is made if it is not there."),
    ] = None,
    maps: options.MapsOption = None,
    store: options.StoreOption = None,
) -> None:
    """Write, watch and run characters in your web browser."""
    import webbrowser

    from anima_studio.address import Address, own_folder
    from anima_studio.calls.running import resume_runs
    from anima_studio.server import serve
    from anima_studio.server_settings import ServerSettings
    from anima_studio.studio import Studio

    inputs.boards(store)  # a slip in the settings or the store's name is told here
    if content is None and not Path("content").exists() and not Path("personas").is_dir():
        Path("content").mkdir()
        terminal.notice(f"Made {Path('content').resolve()}, for what you write.")

    def announce(address: str) -> None:
        terminal.show(address)
        terminal.notice("The studio is at that address, on this computer only. Ctrl-C closes it.")
        if not no_browser:
            webbrowser.open(address)

    folder, settings = inputs.content_folder(content), ServerSettings({"maps": maps, "store": store})
    address = Address(own_folder(folder), port)
    opened = Studio(folder, settings, inputs.DEFAULT_STORE, [sys.executable, "-m", "anima"])
    if settings.now().resume_runs:
        for refusal in resume_runs(opened):
            terminal.notice(f"Not brought back: {refusal}")
    serve(opened, address, announce)
    if titles := [each.title for each in opened.launches.alive()]:
        terminal.notice(f"Still going: {', '.join(titles)}. To see or end that, start the studio again.")
