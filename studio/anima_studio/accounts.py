"""Which account each character lives on. On any other, the server would make a second one of that name."""

from pathlib import Path

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.words import first_few
from anima_runtime.store.contents import Server, contents_of
from anima_studio.studio import Studio


def accounts_on_the_server(studio: Studio) -> dict[str, list[str]]:
    """By the character's name, from this server's store. A second server's is named after the first one's."""
    store, address = studio.boards.store, Server.named_in(studio.settings.now(), False).address
    others = () if "://" in store else sorted(Path().glob(f"{Path(store).stem}-*.db"))
    found: dict[str, list[str]] = {}
    for contents in map(contents_of, (store, *map(str, others))):
        if contents.owner and contents.owner.address == address:
            found |= contents.accounts()
    return found


def refuse_a_double(studio: Studio, persona: str, account: str) -> None:
    sheet = studio.checker.plan().personas.get(persona)
    known = accounts_on_the_server(studio).get(sheet.name) if sheet else None
    if sheet and known and account.lower() not in known:
        raise AnimaError(
            f"{sheet.name} lives on the account {first_few(known)}. On {account}, a second {sheet.name} would be made."
        )
