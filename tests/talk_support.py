"""A character on an empty map, with people beside it who say what a test has them say."""

import json

from anima_engine.agent.program import Program
from anima_engine.protocol import events
from meadow_support import ANN, BOB, Meadow
from support import plan_of, tester

MEMORY = "memory: {n: {type: number}, stage: {type: number, per: person}, note: {type: text, per: person}}"
NAMES = {ANN: "Ann", BOB: "Bob"}


def procedure(*steps):
    return json.dumps({"takes": {"guest": "thing"}, "steps": steps})


def on_word(word, more="meanwhile: true", do=None):
    """A rule that is named after the word that it answers."""
    when, deed = f"\"event.text.has_word('{word}')\"", f"do: {do or word}, with: {{guest: event.source}}"
    return f"{word}: {{priority: 1, on: heard, when: {when}, {deed}, {more}}}\n"


class Parlour(Meadow):
    def __init__(self, rules, head=MEMORY, **procedures):
        self._rules = rules + "\nidle: {priority: 9, do: rest}"
        super().__init__(self._rules, files=self._profession(head), **procedures)
        for serial in NAMES:
            self.see(serial, 101, 100).name = NAMES[serial]

    def _profession(self, head):
        return {"professions/testing.yaml": tester(self._rules, head=head)["professions/testing.yaml"]}

    def send(self, *happened):
        for event in happened:
            self.player.send(event)
        return self

    def hear(self, speaker, text, then_ms=1_000):
        """Gives what the character said in the time after."""
        before = len(self.said())
        self.send(events.Speech(speaker, NAMES.get(speaker, f"Guest {speaker}"), text)).run(then_ms)
        return self.said()[before:]

    def edit(self, files=None, head=MEMORY):
        program = Program(plan_of({**self.files, **self._profession(head), **(files or {})}))
        self.agent.reload(program.role("tester", self.simulation.atlas))
        return self
