"""What any player does without thinking of it as work: look around, set its skill locks, and check its backpack."""

from collections.abc import Generator
from contextlib import suppress

from anima_engine.agent.core import signals
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.core.pacing import PacedClient
from anima_engine.agent.core.places.choosing_places import NO_WAY
from anima_engine.agent.core.state import State, for_the_connection, for_the_run, on
from anima_engine.base.geometry import FACET_STRIDE
from anima_engine.base.ticks import NEVER, second_from
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_BETWEEN_LOOKS_MS = 60_000
_BAGS = 8


class Upkeep(State):
    pack_due_ms: int = for_the_run(NEVER)
    _may_look_ms: int = for_the_run(0)
    _has_seen_the_pack: bool = for_the_connection(False)

    def read_plan(self) -> None:
        self._client = self.context[PacedClient]
        self._bags = [item.id for item in self.context.game.items.values() if item.holds_things]

    def suspect_pack(self) -> None:
        """Something did not answer, so it may be gone."""
        self.pack_due_ms = 0

    def look_again(self) -> None:
        """Something is not where it should be, and the news of it may have been lost."""
        if self.context.now_ms >= self._may_look_ms:
            self._may_look_ms = self.context.now_ms + _BETWEEN_LOOKS_MS
            self._client.outbox.append(commands.Resync())

    def look_around(self) -> Coroutine:
        context, client = self.context, self._client
        while not (yield from self._learn_who_it_is()):
            client.outbox.append(commands.Resync())
        changes = self._locks_to_change()
        if changes:
            client.outbox += [
                commands.LockSkill(context.game.skills[name].number, lock) for name, lock in changes.items()
            ]
            client.act(commands.AskSkills(context.me.serial))  # a lock gets no answer of its own
            yield from client.watch_for(lambda: events.Skills in client.answers)
        yield from self.reopen_pack()
        while not (self._has_seen_the_pack or context.me.dead):
            yield from self.reopen_pack()
        context.tell(signals.LookedAround())
        if context.me.name.lower() != context.persona.name.lower():
            message = f"The server calls this character {context.me.name}. Give the persona a name that it allows."
            context.record(records.Problem, code="renamed", message=message)

    def _learn_who_it_is(self) -> Generator[int, None, bool]:
        context, client = self.context, self._client
        client.outbox.append(commands.AskStatus(context.me.serial))
        client.act(commands.AskSkills(context.me.serial))
        return client.watch_for(
            lambda: events.Skills in client.answers and context.inventory.pack_serial and context.me.max_hits
        )

    @on(signals.Arrived, signals.Reloaded)
    def _check_the_way_home(self, signal: object) -> None:
        context, me = self.context, self.context.me
        home = context.beliefs.in_world and context.places.home
        if home and not context.places.in_radius(me.x, me.y) and context.places.travel(home) >= NO_WAY:
            message = (
                f"It stands at {me.x % FACET_STRIDE},{me.y}, and knows no way from there to its home, `{home.id}`. "
                "Move the character, give it a `home` that it can reach, or add the gate or teleporter under `links`."
            )
            context.record(records.Problem, code="stranded", message=message)

    def _locks_to_change(self) -> dict[str, str]:
        context, persona = self.context, self.context.persona
        reached = {name: "locked" for name, goal in persona.goals.items() if context.beliefs.skill[name] >= goal}
        return {
            name: lock for name, lock in {**persona.locks, **reached}.items() if context.beliefs.locks[name] != lock
        }

    @on(events.Skills)
    def _skill_rose(self, skills: events.Skills) -> None:
        if self.context.persona.goals and not skills.complete:
            self._change_locks(skills)

    @on(signals.Reloaded)
    def _change_locks(self, cause: object) -> None:
        for name, lock in self._locks_to_change().items() if self.context.beliefs.in_world else ():
            self._client.outbox.append(commands.LockSkill(self.context.game.skills[name].number, lock))
            self.context.beliefs.locks[name] = lock

    def reopen_pack(self) -> Coroutine:
        context, client = self.context, self._client
        every_ms = context.game.pacing.reopen_pack_ms
        self.pack_due_ms = second_from(context.now_ms + every_ms) if every_ms else NEVER
        inventory = context.inventory
        with suppress(Failed):
            yield from client.paced(commands.Use(inventory.pack_serial), lambda: events.Contents in client.answers)
            self._has_seen_the_pack = True
            opened: set[int] = set()
            while len(opened) < _BAGS and (bag := self._unopened(opened)):
                opened.add(bag)
                yield from client.paced(commands.Use(bag), lambda: events.Contents in client.answers)

    def _unopened(self, opened: set[int]) -> int:
        inventory = self.context.inventory
        bags = (pile.serial for kind in self._bags for pile in inventory.piles(inventory.pack_serial, kind))
        return next((each for each in bags if each not in opened), 0)
