"""What the core tells the features, and they tell the core. A state listens to these as it does to events."""

from typing import NamedTuple


class Restored(NamedTuple):
    """The fields that last for good have been read from the store."""


class Outdated(NamedTuple):
    """There is a new plan, which it takes up once the procedure under way is over."""


class Reloaded(NamedTuple):
    """Every state has read the new plan."""


class LookedAround(NamedTuple):
    """After a login, it has seen what is in its backpack."""


class Arrived(NamedTuple):
    """It is in the world, and about to make its first decision."""


class Abandoned(NamedTuple):
    """Whatever was under way is over: the connection has ended, or the run has."""


class Deciding(NamedTuple):
    """The planner is about to pick a rule."""


class Blocked(NamedTuple):
    """A procedure has failed for want of a way."""


class DiedOrRose(NamedTuple):
    """`me.dead` has changed."""


class Happened(NamedTuple):
    """Something that a rule may answer with `on`."""

    what: str
    serial: int
    name: str = ""
    text: str = ""
    bar: str = ""  # what speaks against answering a member's line
