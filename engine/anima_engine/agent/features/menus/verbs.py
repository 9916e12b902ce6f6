"""Menus."""

from collections.abc import Generator

from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import Traits, verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.menus.picture_menus import choose_by_picture
from anima_engine.game.work import Label


def _button(run: Run, label: Label) -> Generator[int, None, int | None]:
    """Waits for a menu. Only a button that is in it may be pressed: any other gets a client disconnected."""
    yield from run.client.expect(lambda: run.beliefs.menu, "a menu")
    return run.beliefs.menu.button(label) if run.beliefs.menu else None


@verb("choose {option:recipe|label|text}", Traits(makes="option"), continues=True)
def choose(run: Run, option: str) -> Coroutine:
    """Presses the button in the open menu that has this label, or these words in its label. For a recipe, it opens the
    recipe's group first if it has to. If the label belongs to a tick box, as at a moongate, it ticks that and
    confirms.
    """
    recipe = run.game.recipes.get(option)
    label = recipe.label if recipe else run.game.labels.get(option, option)
    return choose_in_turn(run, recipe.group if recipe else None, label, option)


def choose_in_turn(run: Run, group: Label | None, label: Label, called: str) -> Coroutine:
    beliefs = run.beliefs
    if recipe := run.game.recipes.get(called):
        inventory = run.context.inventory
        for material, needed in recipe.materials.items() if inventory.withheld else ():
            if inventory.pack[material] < needed and not inventory.withheld.keys().isdisjoint(
                run.game.members[material]
            ):
                raise Failed("missing_resource", f"{needed} `{material}`", "some of what it has is owed to somebody")
        yield from run.client.expect(lambda: beliefs.menu or beliefs.cursor is not None, "a menu")
        if beliefs.menu is None or beliefs.menu.pictures:
            return (yield from choose_by_picture(run, recipe))
    button = yield from _button(run, label)
    if button is None and group is not None and (opener := (yield from _button(run, group))) is not None:
        run.client.press(opener)
        button = yield from _button(run, label)
    if button is None and run.client.tick(label):
        return
    if button is None and isinstance(label, str) and run.beliefs.menu:
        button = run.beliefs.menu.button_saying(label)
    if button is None:
        raise Failed("no_such_button", f"a button for `{called}`", "the menu has none")
    run.client.press(button)


@verb("close [the menu]", continues=True)
def close(run: Run) -> None:
    """Closes the open menu and cancels the target cursor. This also happens by itself when a procedure ends."""
    run.client.tidy()
