"""anima lsp"""

from typing import Annotated

import typer


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True, help="Some editors always pass this.")] = True,
) -> None:
    """Serve an editor over the Language Server Protocol, on stdin and stdout."""
    from anima_lint.language_server.protocol import server

    server.serve()
