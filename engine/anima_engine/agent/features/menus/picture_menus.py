"""Crafting through the old menus, which are rows of pictures, several deep."""

from collections.abc import Generator

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.items.verbs import one_of
from anima_engine.agent.features.menus.state import Menus
from anima_engine.game.work import Label, Recipe
from anima_engine.protocol.events import MenuOpened

_MOST_MENUS = 24
Way = tuple[Label, ...]


def choose_by_picture(run: Run, recipe: Recipe) -> Coroutine:
    """Nothing says which row holds a thing, so each is opened in turn. The way is then kept."""
    client, graphics = run.client, run.game.items[recipe.makes].graphics
    ways: list[Way] = [run.context[Menus].ways.pop(recipe.id, ())]
    for tried in range(_MOST_MENUS):
        way = ways.pop()
        if tried:
            yield from client.use(one_of(run, run.game.crafts[recipe.craft].tool))
        if menu := (yield from _follow(run, recipe, way)):
            for (label, button), picture in zip(menu.buttons, menu.pictures, strict=True):
                if picture in graphics and _is_a_thing(label, recipe):
                    run.context[Menus].ways[recipe.id] = way
                    return client.press(button)
            ways += [(*way, label) for label, _ in reversed(menu.buttons) if "(" not in str(label)]
        if not ways:
            break
    raise Failed("no_such_button", f"a picture of `{recipe.makes}`", "the menus have none")


def _is_a_thing(label: Label, recipe: Recipe) -> bool:
    """A thing is shown with its materials in brackets, or by its name. A row may have the same picture."""
    return "(" in str(label) or str(label).lower() == recipe.makes.replace("_", " ")


def _follow(run: Run, recipe: Recipe, way: Way) -> Generator[int, None, MenuOpened | None]:
    client, beliefs = run.client, run.beliefs

    def is_asked() -> bool:
        return beliefs.menu is not None or beliefs.cursor is not None

    yield from client.watch_for(is_asked)
    if beliefs.cursor is not None:
        yield from client.aim(one_of(run, next(iter(recipe.materials))))
        yield from client.watch_for(is_asked)
    for label in way:
        if beliefs.menu is None or (button := beliefs.menu.button(label)) is None:
            return None
        client.press(button)
        yield from client.watch_for(is_asked)
    return beliefs.menu if beliefs.menu and beliefs.menu.pictures else None
