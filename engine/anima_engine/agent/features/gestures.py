"""The client's small gestures, one step each: a context menu, a click with the cursor, and typing."""

from anima_engine.agent.core.verbs import Coroutine, Failed, Run, Thing, verb
from anima_engine.agent.features.items import one_of
from anima_engine.game.captions import in_words, label_meant
from anima_engine.game.work import Label
from anima_engine.journal.wording import listed
from anima_engine.protocol import commands, events


@verb("choose {entry:label|text} from {owner:item|thing}")
def choose_from(run: Run, entry: Label, owner: str | Thing) -> Coroutine:
    """Opens the context menu of someone or something, and picks the entry that has these words. The character walks
    close enough first. It fails with `no_such_button` if the entry is not there, or is greyed out.
    """
    client, thing = run.client, one_of(run, owner)
    yield from run.approach(thing, run.game.server.reach)
    client.tidy()
    client.act(commands.AskContextMenu(thing.serial))
    if not (yield from client.watch_for(lambda: events.ContextMenu in client.answers)):
        raise Failed("no_such_button", "a context menu", "there is none")
    entries = dict(client.answers[events.ContextMenu].entries)
    if (label := label_meant(run.game, entry, entries)) is None:
        offered = listed([in_words(run.game, each) for each in entries], "and") if entries else "none to pick"
        raise Failed("no_such_button", f'the entry "{entry}"', f"the context menu has {offered}")
    client.act(commands.PickContextMenu(thing.serial, entries[label]))


@verb("target {what:item|thing}", continues=True)
def target(run: Run, what: str | Thing) -> Coroutine:
    """Waits for the target cursor that the step before has brought up, and clicks on something with it. The character
    does not walk. It fails with `timeout` if no cursor comes.
    """
    thing = one_of(run, what)
    if not run.beliefs.knows(thing):
        raise Failed("gone")
    yield from run.client.expect(lambda: run.beliefs.cursor is not None, "a cursor")
    yield from run.client.aim(thing)


@verb("type {words:text|number} [into box {box:amount}]", continues=True)
def type_(run: Run, words: str | float, box: int | None) -> Coroutine:
    """Answers the server when it asks for something to be typed. If a menu with boxes is open instead, it fills in the
    first box, or the one that you give, and the next `choose` sends it. It fails with `timeout` if there is neither.
    """
    client, beliefs = run.client, run.beliefs
    text = (words if isinstance(words, str) else f"{words:.12g}")[: commands.LONGEST_SPEECH]

    def is_prompted() -> bool:
        return beliefs.prompt is not None and box is None

    def boxes() -> dict[int, str]:
        return beliefs.boxes(beliefs.menu) if beliefs.menu else {}

    yield from client.expect(lambda: is_prompted() or boxes(), "somewhere to type")
    if (prompt := beliefs.prompt) and is_prompted():
        beliefs.prompt = None
        client.act(commands.Type(*prompt, text))
    elif box is None or 1 <= box <= len(boxes()):
        boxes()[list(boxes())[(box or 1) - 1]] = text
    else:
        raise Failed("no_such_button", f"a box number {box}", f"the menu has {len(boxes())}")
