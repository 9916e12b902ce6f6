"""What a character can perceive. The runtime makes these from packets; the simulator makes them directly."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from anima_engine.base.geometry import FACET_STRIDE

SYSTEM = 0  # the speaker of what the server itself says
PACK_LAYER = 0x15
MOUNT_LAYER = 0x19
BANK_LAYER = 0x1D
TRADE_LAYER = 0x1E
ONE_HAND, TWO_HANDS = 1, 2  # layers; a shield is on the second too
# Notorieties.
INNOCENT = 1
ATTACKABLE = 3
CRIMINAL = 4
ENEMY = 5
MURDERER = 6
INVULNERABLE = 7
LOGGED_OUT = "its time was up"  # the reason for a disconnection that was meant
POOLS = ("hits", "stamina", "mana")
LOCKS = ("up", "down", "locked")
Event: TypeAlias = NamedTuple
E = TypeVar("E", bound=type)


class Nature(NamedTuple):
    """What each kind of event says of itself."""

    answers_a_command: bool = False  # so a step that has sent one may wait for it
    in_words: str = ""  # for telling an author what came, or did not
    wakes_a_walker: bool = False  # a rule may want to answer it, or it makes the rest of the way a different matter
    is_a_sight: bool = False  # of the being with its `serial`. Of a fellow member, that is no reason to wake
    is_a_sign_of_life: bool = True  # of the server's. Not if it comes from elsewhere, or is too common to listen for


NATURES: dict[type, Nature] = {}


def event(**nature: Any) -> Callable[[E], E]:
    """Declares an event, here or in the one feature that listens to it. The arguments are those of `Nature`."""

    def declare(kind: E) -> E:
        NATURES[kind] = Nature(**nature)
        return kind

    return declare


@event()
class Entered(NamedTuple):
    """The character is in the world. Whatever it saw before no longer holds."""

    serial: int
    body: int
    x: int
    y: int
    z: int
    facing: int


@event(wakes_a_walker=True, is_a_sign_of_life=False)
class Disconnected(NamedTuple):
    reason: str


@event(wakes_a_walker=True, is_a_sign_of_life=False)
class Stopping(NamedTuple):
    """From whoever runs the character. Unless it is `hurried`, the procedure under way is finished first."""

    hurried: bool


@event(wakes_a_walker=True, is_a_sign_of_life=False)
class Ordered(NamedTuple):
    """From the operator: pause, resume, go, say, do or logout. `detail` is the place, the line or the procedure."""

    order: str
    detail: str = ""


@event(answers_a_command=True, wakes_a_walker=True)
class Placed(NamedTuple):
    """The server says where the character is."""

    body: int
    x: int
    y: int
    z: int
    facing: int


@event()
class StepTaken(NamedTuple):
    """A step was accepted. In a new direction it was only a turn."""

    direction: int


@event(is_a_sign_of_life=False)
class Strode(NamedTuple):
    """Where a stride ended."""

    x: int
    y: int
    z: int
    facing: int


@event(is_a_sign_of_life=False)
class Halted(NamedTuple):
    """A stride is over, of which each step has been told."""


@event()
class StepRefused(NamedTuple):
    x: int
    y: int
    z: int
    facing: int
    out_of_step: bool = False  # refused for its number in the sequence, not for anything in the way


@event(answers_a_command=True)
class Status(NamedTuple):
    strength: int
    dexterity: int
    intelligence: int
    hits: int
    max_hits: int
    stamina: int
    max_stamina: int
    mana: int
    max_mana: int
    weight: int
    max_weight: int  # 0 if the server does not say


@event()
class Vital(NamedTuple):
    serial: int
    pool: str
    value: int
    most: int


@event(answers_a_command=True)
class Skills(NamedTuple):
    skills: tuple[tuple[int, int, str], ...]  # number, tenths of a point, lock
    complete: bool


@event(is_a_sight=True, is_a_sign_of_life=False)
class MobileSeen(NamedTuple):
    serial: int
    body: int
    x: int
    y: int
    z: int
    notoriety: int


@event()
class Named(NamedTuple):
    serial: int
    name: str  # with any title


@event()
class BareName(NamedTuple):
    serial: int
    name: str


@event()
class OnGround(NamedTuple):
    serial: int
    graphic: int
    hue: int
    amount: int
    x: int
    y: int
    z: int


@event(answers_a_command=True)
class InContainer(NamedTuple):
    serial: int
    graphic: int
    hue: int
    amount: int
    container: int


@event()
class Worn(NamedTuple):
    serial: int
    graphic: int
    hue: int
    layer: int
    wearer: int


@event(answers_a_command=True, in_words="an open container")
class ContainerOpened(NamedTuple):
    serial: int


@event(answers_a_command=True)
class Contents(NamedTuple):
    """All that a container holds."""

    container: int
    items: tuple[InContainer, ...]


@event(answers_a_command=True, is_a_sight=True)
class Gone(NamedTuple):
    serial: int


@event(answers_a_command=True, in_words="a refusal to lift it")
class LiftRefused(NamedTuple):
    reason: int


@event(answers_a_command=True)
class Message(NamedTuple):
    """A numbered message."""

    number: int
    speaker: int = SYSTEM
    values: tuple[str, ...] = ()


@event(wakes_a_walker=True)
class Speech(NamedTuple):
    speaker: int
    name: str
    text: str


@event(answers_a_command=True, in_words="a cursor")
class CursorOpened(NamedTuple):
    id: int


@event()
class CursorClosed(NamedTuple):
    id: int


@event(answers_a_command=True, in_words="a menu", wakes_a_walker=True)
class MenuOpened(NamedTuple):
    serial: int
    buttons: tuple[tuple[int | str, int], ...]  # label, button
    texts: tuple[int | str, ...]  # whatever else it shows
    options: tuple[tuple[int | str, int], ...] = ()  # to be ticked before a button is pressed: label, number
    pictures: tuple[int, ...] = ()  # in an old item menu: the graphic of each button

    def button(self, label: int | str) -> int | None:
        wanted = str(label).lower()
        return next((button for shown, button in self.buttons if str(shown).lower() == wanted), None)


@event()
class MenuExtras(NamedTuple):
    """It comes just ahead of a menu that has any."""

    serial: int
    boxes: tuple[tuple[int, str], ...]  # to type in: number, and what it holds at first
    bare_buttons: tuple[int, ...] = ()  # those that show only a picture


@event(answers_a_command=True, in_words="a prompt")
class Prompted(NamedTuple):
    """The server waits for a line to be typed."""

    asker: int
    prompt: int


@event(answers_a_command=True, in_words="a map")
class Pin(NamedTuple):
    """The spot in the world that a pin in a map marks."""

    map: int
    x: int
    y: int
    facet: int | None  # old servers do not say


@event()
class MenuClosed(NamedTuple):
    serial: int


@event(answers_a_command=True)
class ContextMenu(NamedTuple):
    serial: int
    entries: tuple[tuple[int, int], ...]  # label, index


class Offer(NamedTuple):
    serial: int
    graphic: int
    hue: int
    amount: int
    price: int


@event(answers_a_command=True, in_words="a list of wares")
class BuyList(NamedTuple):
    vendor: int
    offers: tuple[Offer, ...]


@event(answers_a_command=True, in_words="a list of offers")
class SellList(NamedTuple):
    vendor: int
    offers: tuple[Offer, ...]


@event(answers_a_command=True)
class TradeClosed(NamedTuple):
    vendor: int


@event(wakes_a_walker=True)
class Swing(NamedTuple):
    attacker: int
    defender: int


@event(wakes_a_walker=True)
class Invited(NamedTuple):
    leader: int


@event()
class Party(NamedTuple):
    members: tuple[int, ...]


@event(wakes_a_walker=True)
class TradeOffered(NamedTuple):
    partner: int
    window: int  # one's own side
    other_side: int = 0


@event()
class TradeCancelled(NamedTuple):
    """The window has closed, whether or not the goods changed hands."""

    window: int


@event(wakes_a_walker=True)
class Damaged(NamedTuple):
    serial: int
    hits: int


@event()
class Died(NamedTuple):
    serial: int
    corpse: int  # 0 if not known


@event(answers_a_command=True)
class WarMode(NamedTuple):
    on: bool


@event(wakes_a_walker=True)
class Fighting(NamedTuple):
    opponent: int  # 0 for nobody


@event()
class Pet(NamedTuple):
    """A creature whose status was asked for is the character's own."""

    serial: int


@event(wakes_a_walker=True)
class Poisoned(NamedTuple):
    serial: int
    poisoned: bool


@event()
class Buff(NamedTuple):
    serial: int
    icon: int
    active: bool
    seconds: int
    title: int


@event()
class Tooltip(NamedTuple):
    serial: int
    lines: tuple[tuple[int, tuple[str, ...]], ...]  # message number, values


@event()
class TooltipChanged(NamedTuple):
    serial: int


@event()
class OnFacet(NamedTuple):
    facet: int


@event()
class Ambience(NamedTuple):
    """The light, the weather, the season and the like."""

    what: str
    value: int


@event()
class Sound(NamedTuple):
    sound: int
    x: int
    y: int


@event(is_a_sight=True)
class Animated(NamedTuple):
    serial: int
    action: int


@event()
class Effect(NamedTuple):
    source: int
    target: int
    graphic: int


@event(wakes_a_walker=True, is_a_sign_of_life=False)
class Answered(NamedTuple):
    """By a language model. The text is empty if none will answer."""

    id: int
    text: str


Told = Answered | Stopping | Ordered  # what comes from elsewhere than the server


def shifted(happened: Any, shift: int) -> Any:
    """With its x, if it has one, moved to the facet that lies at `shift`."""
    return happened._replace(x=happened.x % FACET_STRIDE + shift) if "x" in happened._fields else happened
