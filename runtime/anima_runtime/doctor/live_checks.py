"""Logs in, and tries the character's tools to hear what the server really says."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing

from anima_engine.agent.core.beliefs.beliefs import Beliefs
from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.program import Program
from anima_engine.base.diagnostics import AnimaError
from anima_engine.game.work import Craft
from anima_engine.navigation.atlas import Atlas
from anima_engine.plan.persona import Persona
from anima_engine.protocol import commands, events
from anima_runtime.doctor import FINE, UNCHECKED, WRONG, Finding
from anima_runtime.doctor.map_checks import check_size
from anima_runtime.session.character_creation import Entrance
from anima_runtime.session.connection import Connection, Lost
from anima_runtime.session.connection_limit import Limit
from anima_runtime.session.login import reach_character_list, slot_of
from anima_runtime.settings import Settings
from anima_runtime.wire.encoding import encode
from anima_runtime.wire.login import map_size_in
from anima_runtime.wire.perception import Perceiver
from anima_runtime.wire.state import WireState

_SUBJECT = "Messages"
_SLOWER_MS, _SLOWEST_MS = 500, 3_000
_LOOKS = 8


async def check_server(
    settings: Settings, program: Program, persona: Persona, atlas: Atlas, enter: bool
) -> AsyncIterator[Finding]:
    logins = program.game.server.logins
    try:
        connection, characters = await reach_character_list(settings, logins, Limit.of(logins))
    except (AnimaError, Lost) as error:
        yield Finding("Login", WRONG, str(error))
        return
    with closing(connection):
        entrance = Entrance(settings, persona.name)
        try:
            if slot_of(persona.name, characters) is None:
                entrance.newcomer(persona, program, characters)
                if "" not in characters.names:
                    raise AnimaError(f"The account has no {persona.name}, and no free slot. Use another account.")
                yield Finding("Character", FINE, f"{persona.name} will be made on first entering the world.")
                yield Finding(_SUBJECT, UNCHECKED, "They can be tried once the character exists.")
            elif enter:
                await entrance.enter(connection, characters, persona, program, lambda _: None)
                async for finding in _Visit(connection, program, persona, atlas, characters.tooltips).look():
                    yield finding
            else:
                yield Finding("Character", FINE, f"{persona.name} exists.")
        except (AnimaError, Lost) as error:
            yield Finding("Character", WRONG, str(error))


def _said(happened: list[events.Event]) -> list[int | str]:
    said: list[int | str] = [event.number for event in happened if isinstance(event, events.Message)]
    return said + [event.text for event in happened if isinstance(event, events.Speech) and not event.speaker]


class _Visit:
    def __init__(
        self, connection: Connection, program: Program, persona: Persona, atlas: Atlas, tooltips: bool
    ) -> None:
        self._connection = connection
        self._game = program.game
        self._ground = atlas.ground
        self._wire = WireState(tooltips)
        self._pace_ms: int = program.game.pacing.between_actions_ms
        self._perceiver, self._beliefs = Perceiver(self._wire), Beliefs(program.game, atlas, persona.name)

    async def _do(self, *sent: commands.Command) -> list[events.Event]:
        """Told to wait, it slows down and tries again."""
        too_soon = self._game.server.messages["too_soon"]
        while True:
            happened = await self._try(*sent)
            is_too_soon = any(too_soon in self._game.messages_in(each) for each in _said(happened))
            if not is_too_soon or self._pace_ms >= _SLOWEST_MS:
                return happened
            self._pace_ms += _SLOWER_MS

    async def _try(self, *sent: commands.Command) -> list[events.Event]:
        self._connection.send(b"".join(encode(self._wire, command) for command in sent))
        await asyncio.sleep(self._pace_ms / 1000)
        if self._connection.ended:
            raise Lost(f"The visit was cut short: {self._connection.ended}.")
        happened = [event for packet in self._connection.packets for event in self._perceiver.perceive(packet)]
        self._connection.packets.clear()
        for event in happened:
            self._beliefs.apply(event)
        return happened

    async def look(self) -> AsyncIterator[Finding]:
        size = map_size_in(self._connection.packets)
        await self._do()
        for _ in range(_LOOKS):  # a busy server is slow to describe the character
            happened = await self._do(commands.Use(self._beliefs.inventory.pack_serial))
            if any(isinstance(each, events.Contents) for each in happened):
                break
        yield self._whereabouts()
        if size and self._beliefs.facet in (None, facet := self._game.server.facet):
            yield check_size(size, self._ground.terrain, facet)
        prompts: dict[Thing, list[str]] = {}  # by tool
        for each in self._game.interactions.values():
            if "prompt" in each.messages and not each.uses_a_skill and (tool := self._tool(each.use)):
                prompts.setdefault(tool, []).append(each.messages["prompt"])
        crafts = [(craft, tool) for craft in self._game.crafts.values() if (tool := self._tool(craft.tool))]
        for tool, expected in prompts.items():
            yield await self._try_tool(tool, expected)
        for craft, tool in crafts:
            yield await self._try_craft(craft, tool)
        if not (prompts or crafts):
            yield Finding(_SUBJECT, UNCHECKED, "The character carries no tool to try them with.")

    def _whereabouts(self) -> Finding:
        me, facet = self._beliefs.me, self._beliefs.facet
        if facet not in (None, self._game.server.facet):
            advice = f"Set `server: {{facet: {facet}}}` in game/."
            return Finding("Character", WRONG, f"{me.name} is on facet {facet}. {advice}")
        if self._ground.terrain.surveyed and self._ground.stand(me.x, me.y, me.z) != me.z:
            fault = f"{me.name} stands at {me.x}, {me.y}, height {me.z}, where the map files have no floor."
            return Finding("Character", WRONG, f"{fault} Give --maps the map files that this shard uses.")
        return Finding("Character", FINE, f"{me.name} stands at {me.x}, {me.y}.")

    def _tool(self, name: str) -> Thing | None:
        inventory = self._beliefs.inventory
        piles = (pile for kind in self._game.members[name] for pile in inventory.piles(inventory.pack_serial, kind))
        return next(piles, None)

    async def _try_tool(self, tool: Thing, expected: list[str]) -> Finding:
        happened = await self._do(commands.Use(tool.serial))
        if self._beliefs.cursor is not None:
            await self._do(commands.CancelCursor(self._beliefs.cursor))
        said, has_a_cursor = _said(happened), any(isinstance(each, events.CursorOpened) for each in happened)
        if any(prompt in self._game.messages_in(each) for each in said for prompt in expected):
            return Finding(_SUBJECT, FINE, f"The {tool.kind} gets the expected prompt.")
        heard = ", ".join(map(repr, said)) or "nothing"
        if not has_a_cursor or not said or any(map(self._game.messages_in, said)):  # a refusal, which is no prompt
            return Finding(_SUBJECT, UNCHECKED, f"Using the {tool.kind} here, the server says {heard}.")
        advice = f"Add that to the message `{expected[0]}`."
        return Finding(_SUBJECT, WRONG, f"Using the {tool.kind}, the server says {heard}. {advice}")

    async def _try_craft(self, craft: Craft, tool: Thing) -> Finding:
        beliefs, missing = self._beliefs, []
        beliefs.menu = None
        await self._do(commands.Use(tool.serial))
        if not self._has_a_menu():
            if beliefs.cursor is not None:
                await self._do(commands.CancelCursor(beliefs.cursor))
            why = (
                "It may need something nearby, such as a forge. Or it may be the old kind of menu, which "
                "shows only what can be made at the moment."
            )
            return Finding(_SUBJECT, UNCHECKED, f"The {craft.id} menu did not open here. {why}")
        for recipe in (each for each in self._game.recipes.values() if each.craft == craft.id and not each.absent):
            if self._button(recipe.label) is None and (group := self._button(recipe.group)) and beliefs.menu:
                await self._do(commands.Press(beliefs.menu.serial, group))
            if self._button(recipe.label) is None:
                missing.append(recipe.id)
        if beliefs.menu:
            await self._do(commands.Press(beliefs.menu.serial, 0))
        if missing:
            advice = "Correct their `group` and `label` in game/."
            return Finding(_SUBJECT, WRONG, f"The {craft.id} menu lacks {', '.join(missing)}. {advice}")
        return Finding(_SUBJECT, FINE, f"The {craft.id} menu has every recipe.")

    def _has_a_menu(self) -> bool:
        return bool(self._beliefs.menu and not self._beliefs.menu.pictures)

    def _button(self, label: int | str) -> int | None:
        return self._beliefs.menu.button(label) if self._beliefs.menu else None
