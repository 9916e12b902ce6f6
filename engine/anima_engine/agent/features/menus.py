"""The server's menus: reading them, pressing their buttons, and crafting through the old rows of pictures."""

from collections.abc import Generator

from anima_engine.agent.core.context import Trigger
from anima_engine.agent.core.facts import Context, fact
from anima_engine.agent.core.planner.planner import Planner
from anima_engine.agent.core.state import State, for_the_run, on
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Traits, verb
from anima_engine.agent.features.items import one_of
from anima_engine.conditions.vocabulary import FLAG, TEXT
from anima_engine.game.captions import in_words, label_meant
from anima_engine.game.index import Game
from anima_engine.game.work import Label, Recipe
from anima_engine.protocol import events
from anima_engine.protocol.events import MenuOpened

_MOST_MENUS = 24
Way = tuple[Label, ...]


class Menus(State):
    ways: dict[str, tuple[int | str, ...]] = for_the_run({})  # by recipe: the picture menus that lead to it

    @on(events.MenuOpened)
    def _opened(self, menu: events.MenuOpened) -> None:
        """A menu that a rule wants is put by for it, or the work under way would close it."""
        context, under_way = self.context, self.context.event
        for rule_state in (each for each in context[Planner].rule_states if each.rule.on == "menu"):
            words = menu_text(context.game, menu)
            context.event = trigger = Trigger(context.me, "", words.lower(), words, menu)
            if context.beliefs.menu is menu and context.holds(rule_state.rule.when, {}):
                rule_state.queue(trigger, context.now_ms)
                context.beliefs.menu = None
        context.event = under_way


def menu_text(game: Game, menu: MenuOpened) -> str:
    """Where the server sends a number, the game facts' words or name for it stand in; failing that, the number."""
    names = {label: id for id, label in game.labels.items()}
    words = []
    for shown in (*menu.texts, *(label for label, _ in (*menu.buttons, *menu.options))):
        known = game.messages_in(shown) if isinstance(shown, int) else ()
        words += [text for id in known for text in (id, *game.messages[id].texts)] or [names.get(shown, str(shown))]
        words += [in_words(game, shown)] if shown in game.captions else []
    return " ".join(words)


@fact("me.sees_a_menu", FLAG, says="[a|no] menu is open")
def sees_a_menu(context: Context) -> bool:
    """Whether a menu is open."""
    return context.beliefs.menu is not None


@fact("me.menu_text", TEXT, says="the text of the open menu")
def text(context: Context) -> str:
    """All the text in the open menu, buttons included, in lower case. In a rule with `on: menu`, `event.text` gives
    the same.
    """
    menu = context.beliefs.menu
    return menu_text(context.game, menu).lower() if menu else ""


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


def _button(run: Run, label: Label) -> Generator[int, None, int | None]:
    """Waits for a menu. Only a button that is in it may be pressed: any other gets a client disconnected."""
    yield from run.client.expect(lambda: run.beliefs.menu, "a menu")
    return run.beliefs.menu.button(label) if run.beliefs.menu else None


@verb("choose {option:recipe|label|text}", Traits(makes="option"), continues=True)
def choose(run: Run, option: str) -> Coroutine:
    """Presses the button in the open menu that has this label, or these words in its label. For a recipe, it opens the
    recipe's group first if it has to. If the label belongs to a tick box, as at a moongate, it ticks that and
    confirms. A button that shows only a picture goes by its number, as in `choose "button 1"`.
    """
    recipe = run.game.recipes.get(option)
    label = recipe.label if recipe else run.game.labels.get(option, option)
    return choose_in_turn(run, recipe.group if recipe else None, label, option)


def choose_in_turn(run: Run, group: Label | None, label: Label, called: str) -> Coroutine:
    beliefs = run.beliefs
    if recipe := run.game.recipes.get(called):
        inventory = run.context.inventory
        for material, needed in recipe.materials.items():
            if inventory.would_use_up_anothers(material, needed):
                raise Failed("missing_resource", f"{needed} `{material}`", "some of what it has is owed to somebody")
        yield from run.client.expect(lambda: beliefs.menu or beliefs.cursor is not None, "a menu")
        if beliefs.menu is None or beliefs.menu.pictures:
            return (yield from choose_by_picture(run, recipe))
    button = yield from _button(run, label)
    if button is None and group is not None and (opener := (yield from _button(run, group))) is not None:
        run.client.press(opener)
        button = yield from _button(run, label)
    if button is None and (menu := beliefs.menu):
        meant = label_meant(run.game, label, (shown for shown, _ in (*menu.buttons, *menu.options)))
        if run.client.tick(label) or (meant is not None and menu.button(meant) is None and run.client.tick(meant)):
            return
        bare = {f"button {each}": each for each in beliefs.bare_buttons(menu)}
        button = bare.get(str(label).lower()) if meant is None else menu.button(meant)
    if button is None:
        raise Failed("no_such_button", f"a button for `{called}`", "the menu has none")
    run.client.press(button)


@verb("close [the menu]", continues=True)
def close(run: Run) -> None:
    """Closes the open menu and cancels the target cursor. This also happens by itself when a procedure ends."""
    run.client.tidy()
