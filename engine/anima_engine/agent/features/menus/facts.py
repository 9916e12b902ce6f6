"""The menu that is open."""

from anima_engine.agent.core.context import Context
from anima_engine.agent.core.vocabulary import fact
from anima_engine.conditions.vocabulary import FLAG, TEXT
from anima_engine.game.index import Game
from anima_engine.protocol.events import MenuOpened


def menu_text(game: Game, menu: MenuOpened) -> str:
    """Where the server sends a number, the game facts' words or name for it stand in; failing that, the number."""
    names = {label: id for id, label in game.labels.items()}
    words = []
    for shown in (*menu.texts, *(label for label, _ in (*menu.buttons, *menu.options))):
        known = game.messages_in(shown) if isinstance(shown, int) else ()
        words += [text for id in known for text in (id, *game.messages[id].texts)] or [names.get(shown, str(shown))]
    return " ".join(words)


@fact("me.sees_a_menu", FLAG)
def sees_a_menu(context: Context) -> bool:
    """Whether a menu is open."""
    return context.beliefs.menu is not None


@fact("me.menu_text", TEXT)
def text(context: Context) -> str:
    """All the text in the open menu, buttons included, in lower case. In a rule with `on: menu`, `event.text` gives
    the same.
    """
    menu = context.beliefs.menu
    return menu_text(context.game, menu).lower() if menu else ""
