"""anima lsp"""

from typing import Annotated

from anima.options import option


def lsp(
    stdio: Annotated[
        bool, option("--stdio", "This does nothing. It is accepted because some editors always add it.", hidden=True)
    ] = True,
) -> None:
    """Show mistakes and suggestions inside your text editor.

    You do not type this yourself: your editor starts it, and talks to it with the Language Server Protocol on standard
    input and output.
    """
    from anima_lint.language_server.protocol import server

    server.serve()
