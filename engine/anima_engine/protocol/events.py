"""What a character can perceive. The runtime makes these from packets; the simulator makes them directly."""

from typing import NamedTuple

from anima_engine.base.geometry import FACET_STRIDE

SYSTEM = 0  # the speaker of what the server itself says
PACK_LAYER, MOUNT_LAYER, BANK_LAYER, TRADE_LAYER = 0x15, 0x19, 0x1D, 0x1E
ONE_HAND, TWO_HANDS = 1, 2  # layers; a shield is on the second too
INNOCENT, ATTACKABLE, CRIMINAL, ENEMY, MURDERER, INVULNERABLE = 1, 3, 4, 5, 6, 7  # notorieties
LOGGED_OUT = "its time was up"  # the reason for a disconnection that was meant
POOLS = ("hits", "stamina", "mana")
LOCKS = ("up", "down", "locked")


class Entered(NamedTuple):
    """The character is in the world. Whatever it saw before no longer holds."""

    serial: int
    body: int
    x: int
    y: int
    z: int
    facing: int


class Disconnected(NamedTuple):
    reason: str


class Stopping(NamedTuple):
    """From whoever runs the character. Unless it is `hurried`, the procedure under way is finished first."""

    hurried: bool


class Ordered(NamedTuple):
    """From the operator: pause, resume, go, say, do or logout. `detail` is the place, the line or the procedure."""

    order: str
    detail: str = ""


class Placed(NamedTuple):
    """The server says where the character is."""

    body: int
    x: int
    y: int
    z: int
    facing: int


class StepTaken(NamedTuple):
    """A step was accepted. In a new direction it was only a turn."""

    direction: int


class Strode(NamedTuple):
    """Where a stride ended."""

    x: int
    y: int
    z: int
    facing: int


class Halted(NamedTuple):
    """A stride is over, of which each step has been told."""


class StepRefused(NamedTuple):
    x: int
    y: int
    z: int
    facing: int
    out_of_step: bool = False  # refused for its number in the sequence, not for anything in the way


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


class Vital(NamedTuple):
    serial: int
    pool: str
    value: int
    most: int


class Skills(NamedTuple):
    skills: tuple[tuple[int, int, str], ...]  # number, tenths of a point, lock
    complete: bool


class MobileSeen(NamedTuple):
    serial: int
    body: int
    x: int
    y: int
    z: int
    notoriety: int


class Named(NamedTuple):
    serial: int
    name: str  # with any title


class BareName(NamedTuple):
    serial: int
    name: str


class OnGround(NamedTuple):
    serial: int
    graphic: int
    hue: int
    amount: int
    x: int
    y: int
    z: int


class InContainer(NamedTuple):
    serial: int
    graphic: int
    hue: int
    amount: int
    container: int


class Worn(NamedTuple):
    serial: int
    graphic: int
    hue: int
    layer: int
    wearer: int


class ContainerOpened(NamedTuple):
    serial: int


class Contents(NamedTuple):
    """All that a container holds."""

    container: int
    items: tuple[InContainer, ...]


class Gone(NamedTuple):
    serial: int


class LiftRefused(NamedTuple):
    reason: int


class Message(NamedTuple):
    """A numbered message."""

    number: int
    speaker: int = SYSTEM
    values: tuple[str, ...] = ()


class Speech(NamedTuple):
    speaker: int
    name: str
    text: str


class CursorOpened(NamedTuple):
    id: int


class CursorClosed(NamedTuple):
    id: int


class MenuOpened(NamedTuple):
    serial: int
    buttons: tuple[tuple[int | str, int], ...]  # label, button
    texts: tuple[int | str, ...]  # whatever else it shows
    options: tuple[tuple[int | str, int], ...] = ()  # to be ticked before a button is pressed: label, number
    pictures: tuple[int, ...] = ()  # in an old item menu: the graphic of each button

    def button(self, label: int | str) -> int | None:
        wanted = str(label).lower()
        return next((button for shown, button in self.buttons if str(shown).lower() == wanted), None)

    def button_saying(self, words: str) -> int | None:
        """The one whose label holds the words, if there is just one."""
        found = [button for shown, button in self.buttons if isinstance(shown, str) and words.lower() in shown.lower()]
        return found[0] if len(found) == 1 else None


class MenuClosed(NamedTuple):
    serial: int


class ContextMenu(NamedTuple):
    serial: int
    entries: tuple[tuple[int, int], ...]  # label, index


class Offer(NamedTuple):
    serial: int
    graphic: int
    hue: int
    amount: int
    price: int


class BuyList(NamedTuple):
    vendor: int
    offers: tuple[Offer, ...]


class SellList(NamedTuple):
    vendor: int
    offers: tuple[Offer, ...]


class TradeClosed(NamedTuple):
    vendor: int


class Swing(NamedTuple):
    attacker: int
    defender: int


class Invited(NamedTuple):
    leader: int


class Party(NamedTuple):
    members: tuple[int, ...]


class TradeOffered(NamedTuple):
    partner: int
    window: int  # one's own side
    other_side: int = 0


class TradeCancelled(NamedTuple):
    """The window has closed, whether or not the goods changed hands."""

    window: int


class Damaged(NamedTuple):
    serial: int
    hits: int


class Died(NamedTuple):
    serial: int
    corpse: int  # 0 if not known


class WarMode(NamedTuple):
    on: bool


class Fighting(NamedTuple):
    opponent: int  # 0 for nobody


class Pet(NamedTuple):
    """A creature whose status was asked for is the character's own."""

    serial: int


class Poisoned(NamedTuple):
    serial: int
    poisoned: bool


class Buff(NamedTuple):
    serial: int
    icon: int
    active: bool
    seconds: int
    title: int


class Tooltip(NamedTuple):
    serial: int
    lines: tuple[tuple[int, tuple[str, ...]], ...]  # message number, values


class TooltipChanged(NamedTuple):
    serial: int


class OnFacet(NamedTuple):
    facet: int


class Ambience(NamedTuple):
    """The light, the weather, the season and the like."""

    what: str
    value: int


class Sound(NamedTuple):
    sound: int
    x: int
    y: int


class Animated(NamedTuple):
    serial: int
    action: int


class Effect(NamedTuple):
    source: int
    target: int
    graphic: int


class Answered(NamedTuple):
    """By a language model. The text is empty if none will answer."""

    id: int
    text: str


Told = Answered | Stopping | Ordered  # what comes from elsewhere than the server
Event = (
    Entered
    | Disconnected
    | Stopping
    | Ordered
    | Placed
    | StepTaken
    | Strode
    | Halted
    | StepRefused
    | Status
    | Vital
    | Skills
    | MobileSeen
    | Named
    | BareName
    | OnGround
    | InContainer
    | Worn
    | ContainerOpened
    | Contents
    | Gone
    | LiftRefused
    | Message
    | Speech
    | CursorOpened
    | CursorClosed
    | MenuOpened
    | MenuClosed
    | ContextMenu
    | BuyList
    | SellList
    | TradeClosed
    | Swing
    | Invited
    | Party
    | TradeOffered
    | TradeCancelled
    | Damaged
    | Died
    | WarMode
    | Fighting
    | Pet
    | Poisoned
    | Buff
    | Tooltip
    | TooltipChanged
    | OnFacet
    | Ambience
    | Sound
    | Animated
    | Effect
    | Answered
)


def shifted(event: Event, shift: int) -> Event:
    """With its x, if it has one, moved to the facet that lies at `shift`."""
    if isinstance(event, Entered | Placed | Strode | StepRefused | MobileSeen | OnGround | Sound):
        return event._replace(x=event.x % FACET_STRIDE + shift)
    return event
