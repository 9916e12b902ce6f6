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
            "The port number for the studio's page. Default: any that is free.",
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

    from anima_studio.server import listen, serve
    from anima_studio.studio import Studio

    listener, boards = listen(port), inputs.boards(store)
    if content is None and not Path("content").exists() and not Path("personas").is_dir():
        Path("content").mkdir()
        terminal.notice(f"Made {Path('content').resolve()}, for what you write.")

    def announce(address: str) -> None:
        terminal.show(address)
        terminal.notice("The studio is at that address, on this computer only. Ctrl-C closes it.")
        if not no_browser:
            webbrowser.open(address)

    command = [sys.executable, "-m", "anima"]
    serve(Studio(inputs.content_folder(content), inputs.maps_folder(maps), boards, command), listener, announce)
