"""The things that can be made to go wrong in a simulation. The simulator carries them out."""

from typing import NamedTuple


class Fault(NamedTuple):
    usual: str  # the duration that it takes if none is given
    about: str


FAULTS = {
    "lag": Fault(
        "150ms", "Every answer from the server takes about this much longer. The delay varies by half of that."
    ),
    "lost_answer": Fault("2m", "The server does what the character asked, but its answer never arrives."),
    "stale_item": Fault("20m", "A pile in the backpack (never the gold) disappears, with no message."),
    "vendor_away": Fault("20m", "A vendor or banker is gone for two to five minutes."),
    "sold_out": Fault("45m", "A vendor has nothing left until the next restock."),
    "blocked_path": Fault("10m", "An invisible obstacle, three tiles wide, blocks the way for one to three minutes."),
    "world_save": Fault("15m", "The server answers nothing for 2 to 10 seconds."),
    "disconnect": Fault("30m", "The connection is lost, for 5 to 60 seconds."),
    "different_facts": Fault(
        "",
        "The server differs a little from what the game facts say. Work and the pause between actions take "
        "30% longer. Vendors charge 30% more and pay 30% less. Gathering needs the character one tile "
        "closer, and the message for finding nothing has a different number. The middle tile of each place "
        "is blocked, though the map shows it as open.",
    ),
}
