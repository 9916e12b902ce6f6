"""What any player does without thinking of it as work."""

from contextlib import suppress

from anima_engine.agent import commands, events
from anima_engine.agent.client import Client
from anima_engine.agent.endings import Doing, Failed
from anima_engine.agent.situation import Situation
from anima_engine.agent.ticks import NEVER, second_from

_BETWEEN_LOOKS_MS = 60_000
_BAGS = 4


class Chores:
    def __init__(self, situation: Situation, client: Client) -> None:
        self._situation, self._client = situation, client
        self.pack_due_ms = NEVER
        self._may_look_ms = 0
        self._bags = [item.id for item in situation.game.items.values() if item.holds_things]
        situation.beliefs.subscribe(events.Skills, self._skill_rose)

    def suspect_pack(self) -> None:
        """Something did not answer, so it may be gone."""
        self.pack_due_ms = 0

    def look_again(self) -> None:
        """Something is not where it should be, and the news of it may have been lost."""
        if self._situation.now_ms >= self._may_look_ms:
            self._may_look_ms = self._situation.now_ms + _BETWEEN_LOOKS_MS
            self._client.outbox.append(commands.Resync())

    def look_around(self) -> Doing:
        situation, client = self._situation, self._client
        client.outbox.append(commands.AskStatus(situation.me.serial))
        client.act(commands.AskSkills(situation.me.serial))
        yield from client.watch_for(lambda: events.Skills in client.answers and situation.belongings.pack_serial)
        changes = self._locks_to_change()
        if changes:
            client.outbox += [
                commands.LockSkill(situation.game.skills[name].number, lock) for name, lock in changes.items()
            ]
            client.act(commands.AskSkills(situation.me.serial))  # a lock gets no answer of its own
            yield from client.watch_for(lambda: events.Skills in client.answers)
        yield from self.reopen_pack()
        if situation.me.name.lower() != situation.persona.name.lower():
            message = f"The server calls this character {situation.me.name}. Give the persona a name that it allows."
            situation.record("problem", code="renamed", message=message)

    def _locks_to_change(self) -> dict[str, str]:
        situation, persona = self._situation, self._situation.persona
        reached = {name: "locked" for name, goal in persona.goals.items() if situation.skill[name] >= goal}
        return {
            name: lock for name, lock in {**persona.locks, **reached}.items() if situation.beliefs.locks[name] != lock
        }

    def _skill_rose(self, skills: events.Skills) -> None:
        if self._situation.persona.goals and not skills.complete:
            for name, lock in self._locks_to_change().items():
                self._client.outbox.append(commands.LockSkill(self._situation.game.skills[name].number, lock))
                self._situation.beliefs.locks[name] = lock

    def reopen_pack(self) -> Doing:
        situation, client = self._situation, self._client
        every_ms = situation.game.pacing.reopen_pack_ms
        self.pack_due_ms = second_from(situation.now_ms + every_ms) if every_ms else NEVER
        belongings = situation.belongings
        with suppress(Failed):
            yield from client.paced(commands.Use(belongings.pack_serial), lambda: events.Contents in client.answers)
            for bag in [pile for kind in self._bags for pile in belongings.piles(belongings.pack_serial, kind)][:_BAGS]:
                yield from client.paced(commands.Use(bag.serial), lambda: events.Contents in client.answers)
