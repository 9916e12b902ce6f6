"""What a character can do: no more than a player's client could."""

from typing import Any, NamedTuple

LONGEST_SPEECH = 128  # the server drops a longer line without a word
WHISPER_REACH = 1  # tiles


class Step(NamedTuple):
    direction: int
    running: bool


class Stride(NamedTuple):
    """Several steps, with their turns, at the usual pace. It ends early where a step would be refused."""

    directions: tuple[int, ...]
    running: bool


class Halt(NamedTuple):
    """End the stride with the step that is under way."""


class Resync(NamedTuple):
    """Ask where the character is and what is in view."""


class OpenDoor(NamedTuple):
    """The one straight ahead."""


class AskStatus(NamedTuple):
    serial: int


class AskSkills(NamedTuple):
    serial: int


class AskName(NamedTuple):
    serial: int


class AskBareName(NamedTuple):
    """Without the title."""

    serial: int


class LockSkill(NamedTuple):
    number: int
    lock: str


class Use(NamedTuple):
    serial: int


class TargetThing(NamedTuple):
    cursor: int
    serial: int


class TargetTile(NamedTuple):
    cursor: int
    x: int
    y: int
    z: int
    graphic: int  # 0 for the land itself


class CancelCursor(NamedTuple):
    cursor: int


class Lift(NamedTuple):
    serial: int
    amount: int


class DropIn(NamedTuple):
    serial: int
    container: int


class DropAt(NamedTuple):
    serial: int
    x: int
    y: int
    z: int


class Equip(NamedTuple):
    serial: int
    layer: int


class Press(NamedTuple):
    menu: int
    button: int  # 0 closes the menu
    ticked: tuple[int, ...] = ()


class Submit(NamedTuple):
    """A `Press` in a menu that has boxes to type in."""

    menu: int
    button: int
    ticked: tuple[int, ...]
    boxes: tuple[tuple[int, str], ...]  # number, text


class Type(NamedTuple):
    """The answer to a prompt."""

    asker: int
    prompt: int
    text: str | None  # None cancels it


class AskContextMenu(NamedTuple):
    serial: int


class PickContextMenu(NamedTuple):
    serial: int
    entry: int


class Buy(NamedTuple):
    vendor: int
    order: tuple[tuple[int, int], ...]  # serial, amount


class Sell(NamedTuple):
    vendor: int
    order: tuple[tuple[int, int], ...]


class Say(NamedTuple):
    text: str
    keywords: tuple[int, ...] = ()
    emote: bool = False


class Whisper(NamedTuple):
    text: str


class Attack(NamedTuple):
    serial: int


class StopFighting(NamedTuple):
    """Leave war mode."""


class Cast(NamedTuple):
    number: int


class UseSkill(NamedTuple):
    number: int


class Invite(NamedTuple):
    """To a party. A cursor asks whom."""


class AnswerInvitation(NamedTuple):
    leader: int
    accept: bool


class LeaveParty(NamedTuple):
    serial: int  # one's own


class CancelTrade(NamedTuple):
    window: int


class AcceptTrade(NamedTuple):
    window: int


class Ask(NamedTuple):
    """For a language model, not for the server. With no `answers`, it asks for a line to say."""

    id: int
    tier: str
    rule: str
    name: str
    voice: str
    question: str
    facts: tuple[tuple[str, Any], ...]
    answers: tuple[tuple[str, str], ...]  # each with what it means
    talk: tuple[tuple[bool, str], ...]  # the lines so far, each with whether it is the character's own
    player: int  # whose doing it is, if anyone's
    within_ms: int


Command = (
    Step
    | Stride
    | Halt
    | Resync
    | OpenDoor
    | AskStatus
    | AskSkills
    | AskName
    | AskBareName
    | LockSkill
    | Use
    | TargetThing
    | TargetTile
    | CancelCursor
    | Lift
    | DropIn
    | DropAt
    | Equip
    | Press
    | Submit
    | Type
    | AskContextMenu
    | PickContextMenu
    | Buy
    | Sell
    | Say
    | Whisper
    | Attack
    | StopFighting
    | Cast
    | UseSkill
    | Invite
    | AnswerInvitation
    | LeaveParty
    | CancelTrade
    | AcceptTrade
    | Ask
)
