"""One character on an empty map, which takes milliseconds to set up. Only the game facts are the bundled ones."""

from operator import itemgetter

from anima_engine.protocol import events
from support import Life, bundled_facts, tester

ANN, BOB = 77, 78
_MEADOW = {
    "anima.yaml": "format: 1\nextends: nothing",
    **bundled_facts(),
    "locations/minoc_bank.yaml": "at: [100, 100]",  # home
    "locations/near.yaml": "at: [105, 100]",
    "locations/middle.yaml": "at: [110, 100]",
    "locations/far.yaml": "at: [120, 100]",
}
_MEMORY = "memory: {n: {type: number}, site: {type: place}, word: {type: text}}"


class Meadow(Life):
    """It has looked around, and decides for the first time at 250 ms. The procedure `rest` waits for 10 s."""

    def __init__(self, rules, persona="", files=None, **procedures):
        own = tester(rules, persona, _MEMORY, rest=["wait 10s"], **procedures)
        self.files = {**_MEADOW, **own, **(files or {})}
        super().__init__(self.files)
        self.context, self.memory = self.agent.context, self.agent.memory.values
        self.until(200)

    def until(self, ms):
        self.simulation.run_until(ms)
        return self

    def perceive(self, *happened):
        """At once, and without waking the character."""
        for event in happened:
            self.context.beliefs.apply(event)

    def see(self, serial, x, y, z=0):
        self.perceive(events.MobileSeen(serial, 0x190, x, y, z, events.INNOCENT))
        return self.context.beliefs.mobiles[serial]

    def noted(self, kind, *fields, **wanted):
        """From each journal record of a kind: one field, or a tuple of several."""
        return [itemgetter(*fields)(each) for each in self.of(kind, **wanted)]
