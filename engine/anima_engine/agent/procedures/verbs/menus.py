"""Menus."""

from collections.abc import Generator

from anima_engine.agent.actions.outcomes import Coroutine, Failed
from anima_engine.agent.procedures.interpreter import Run
from anima_engine.agent.procedures.verb_spec import (
    Traits,
    verb,
)
from anima_engine.game.model import Label


def _button(run: Run, label: Label) -> Generator[int, None, int | None]:
    """Waits for a menu. Only a button that is in it may be pressed: any other gets a client disconnected."""
    yield from run.client.expect(lambda: run.beliefs.menu, "a menu")
    return run.beliefs.menu.button(label) if run.beliefs.menu else None


@verb("choose {option:recipe|label|text}", Traits(makes="option"), continues=True)
def choose(run: Run, option: str) -> Coroutine:
    """Presses a button in the menu, by its label. For a recipe, it first opens the recipe's group if need be. Where
    the label is that of an option, as at a moongate, it ticks that and confirms."""
    recipe = run.game.recipes.get(option)
    label = recipe.label if recipe else run.game.labels.get(option, option)
    button = yield from _button(run, label)
    if button is None and recipe and (group := (yield from _button(run, recipe.group))) is not None:
        run.client.press(group)
        button = yield from _button(run, label)
    if button is not None:
        run.client.press(button)
    elif not run.client.tick(label):
        raise Failed("no_such_button", f"a button for `{option}`", "the menu has none")


@verb("close [the menu]", continues=True)
def close(run: Run) -> None:
    """Closes the menu and the cursor. The end of a procedure does this anyway."""
    run.client.tidy()
