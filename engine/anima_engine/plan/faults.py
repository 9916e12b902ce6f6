"""The things that can be made to go wrong in a simulation. The simulator carries them out."""

from typing import NamedTuple


class Fault(NamedTuple):
    usual: str  # the duration that it takes if none is given
    about: str


FAULTS = {
    "lag": Fault("150ms", "Each round trip takes about this much longer, and varies by half of that."),
    "lost_answer": Fault("2m", "The server acts on a command, and its answer never arrives."),
    "stale_item": Fault("20m", "A pile in the backpack, other than gold, vanishes without a word."),
    "vendor_away": Fault("20m", "A vendor or banker is gone for two to five minutes."),
    "sold_out": Fault("45m", "A vendor has nothing left until the next restock."),
    "blocked_path": Fault("10m", "Something unseen, three tiles wide, stands in the way for one to three minutes."),
    "world_save": Fault("15m", "The server answers nothing for 2 to 10 seconds."),
    "disconnect": Fault("30m", "The connection is lost, for 5 to 60 seconds."),
    "different_facts": Fault(
        "",
        "Work and the action delay take 30% longer. Vendors ask 30% more and pay 30% less. A resource's reach is a "
        "tile shorter, and its message for a try that brings nothing has another number. The middle tile of each "
        "place is blocked, though the map calls it open.",
    ),
}
