"""Compares the plan's message numbers with the client's own list of messages."""

from collections.abc import Iterator
from pathlib import Path

from anima_engine.game.index import Game
from anima_engine.terrain.mapfiles.client_data import CLILOC, file_in, read_cliloc
from anima_runtime.doctor import FINE, UNCHECKED, WRONG, Finding

_SUBJECT = "Message list"


def check_wording(game: Game, folder: Path) -> Iterator[Finding]:
    path, known = file_in(folder, CLILOC), read_cliloc(folder)
    if not known:
        why = "is compressed as in recent clients, so Anima cannot read it" if path else "is not among the map files"
        yield Finding(_SUBJECT, UNCHECKED, f"The client's Cliloc.enu {why}.")
        return
    numbers = {number: f"the message `{id}`" for id, message in game.messages.items() for number in message.numbers}
    for recipe in game.recipes.values():
        labels = (label for label in (recipe.group, recipe.label) if isinstance(label, int))
        numbers |= dict.fromkeys(labels, f"the recipe `{recipe.id}`")
    missing = [(number, owner) for number, owner in numbers.items() if number not in known]
    for number, owner in missing:
        yield Finding(_SUBJECT, WRONG, f"The client has no message {number}, which {owner} names. Correct it in game/.")
    if not missing:
        yield Finding(_SUBJECT, FINE, f"The client knows all {len(numbers)} numbers.")
