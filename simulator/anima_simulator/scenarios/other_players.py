"""The nameless strangers of the happenings `say` and `player`, who act at the very moment that is given."""

from msgspec.structs import replace

from anima_engine.base.json_type import Json
from anima_engine.base.structs import Duration
from anima_engine.base.units import duration_ms
from anima_engine.base.words import in_words
from anima_engine.game.model import Creature
from anima_engine.protocol import commands, events
from anima_simulator.world import World
from anima_simulator.world.core.entities import CreatureMobile, Mobile, Player

STANDINGS = {"innocent": events.INNOCENT, "criminal": events.CRIMINAL, "murderer": events.MURDERER}
_BETWEEN_SWINGS_MS = 2_000
# Hard to kill and soft of blow, so that a scenario is about the law and not about who wins.
_BUILD = Creature(
    id="a_stranger",
    bodies=[],
    hostile=False,
    damage=[0, 0],
    hits=[3_000, 3_000],
    strength=[50, 50],
    wrestling=[50, 50],
    tactics=[0, 0],
    step_ms=Duration(400),
    swing_ms=Duration(2_500),
    notices=0,
)


def bring_on(world: World, player: Player, written: Json, at: tuple[int, int, int]) -> Mobile:
    """One who deals with the character is a player like any other. The rest are built to be fought."""
    if written["does"] not in ("says", "invites", "trades"):
        return _sparring_partner(world, player, written, at)
    stranger = world.create_player(in_words(_BUILD.id), world.game.character.stats, {}, at)
    stranger.notoriety = STANDINGS[written.get("standing", "innocent")]
    world.enter(stranger, lambda event: None)
    match written["does"]:
        case "says":
            world.handle(stranger, commands.Say(written["words"]))
        case "invites":
            world.parties.invite(stranger, player)
        case "trades":
            world.trade_windows.begin(stranger, player)
    if "stays" in written:
        world.clock.after(duration_ms(written["stays"]), world.leave, stranger)
    return stranger


def _sparring_partner(world: World, player: Player, written: Json, at: tuple[int, int, int]) -> CreatureMobile:
    kind = replace(_BUILD, bodies=[world.game.character.body])
    stranger = world.creatures.spawn(kind, at, STANDINGS[written.get("standing", "innocent")])
    until_ms = world.clock.now_ms + duration_ms(written.get("for", "1m"))
    match written["does"]:
        case "attacks":
            stranger.kind = replace(kind, damage=[1, 3])
            world.creatures.provoke(stranger, player)
            world.clock.after(until_ms - world.clock.now_ms, _desist, stranger, kind)
        case "works":
            _work(world, stranger, until_ms)
        case "kills" if "victim" in written:
            world.combat.wound(victim := world.creatures.spawn(written["victim"], at), victim.hits, stranger)
    if "stays" in written:
        world.clock.after(duration_ms(written["stays"]), world.creatures.remove, stranger)
    return stranger


def _desist(stranger: CreatureMobile, harmless: Creature) -> None:
    stranger.kind, stranger.foe = harmless, None


def _work(world: World, stranger: CreatureMobile, until_ms: int) -> None:
    if world.clock.now_ms < until_ms and stranger.serial in world.living:
        world.visibility.animate(stranger)
        world.clock.after(_BETWEEN_SWINGS_MS, _work, world, stranger, until_ms)
