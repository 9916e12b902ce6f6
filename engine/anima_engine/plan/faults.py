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
        "", "The action delay is 30% longer, work takes 10% longer, and vendors ask 25% more and pay 10% less."
    ),
}
