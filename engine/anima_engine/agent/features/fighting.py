"""Attacking and looting."""

from anima_engine.agent.core.facts import Context, Thing, fact, function, nearest_first
from anima_engine.agent.core.interpreter.verb_spec import CORPSE
from anima_engine.agent.core.verbs import Coroutine, Failed, Flow, Run, Traits, verb
from anima_engine.agent.features.gear import wielded
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.items import move_into
from anima_engine.agent.features.self_defence import Aggression
from anima_engine.conditions.vocabulary import FLAG, THING, list_of
from anima_engine.journal import records
from anima_engine.protocol import commands, events

_LONGEST_FIGHT_MS = 180_000
_CORPSE_MS = 300


@fact("nearby.kills", list_of(THING), says="[corpse|corpses] for it to loot")
def kills(context: Context) -> list[Thing]:
    """The corpses in sight that the character killed and has not looted yet, nearest first."""
    on_ground = context.beliefs.on_ground
    return nearest_first(context, (on_ground[corpse] for corpse in context[Aggression].kills if corpse in on_ground))


@function(THING, gives=FLAG, says="it [can|cannot] carve {0}")
def can_carve(context: Context, corpse: Thing) -> bool:
    """Whether carving a corpse would give something, and the character has a blade to do it with."""
    game = context.game
    creature = game.creatures.get(game.creature_by_body.get(corpse.amount, ""))  # a corpse's amount is its body
    blade = game.fighting.blade if game.fighting else ""
    return bool(blade and creature and creature.carves and (context.pack[blade] or context.inventory.worn[blade]))


def pick_a_fight(run: Run, foe: Thing) -> None:
    if not run.context[Aggression].lawful(foe):
        raise Failed("unlawful")
    run.context[Aggression].pick(foe.serial)


def _fight(run: Run, foe: Thing, time_ms: int | None, any_law: bool) -> Coroutine:
    context, aggression = run.context, run.context[Aggression]
    deadline_ms, asked_ms = context.now_ms + (_LONGEST_FIGHT_MS if time_ms is None else time_ms), None

    def reach() -> int:
        weapon = wielded(context) if run.game.fighting else None
        return max((weapon.reach or 1) - 2, 1) if weapon and weapon.shoots and context.pack[weapon.shoots] else 1

    def is_over() -> bool:
        barred = not any_law and not aggression.lawful(foe)
        return barred or run.me.dead or not run.beliefs.knows(foe) or context.now_ms >= deadline_ms

    try:
        while not is_over():
            if asked_ms is None or (aggression.opponent != foe.serial and context.now_ms - asked_ms > 2_000):
                aggression.pick(foe.serial)
                run.client.act(commands.Attack(foe.serial))
                asked_ms = context.now_ms
            began_ms = context.now_ms
            if not run.walker.is_at(run.goal_near(foe, reach())):
                yield from run.chase(foe, reach(), is_over)
            if context.now_ms == began_ms:
                yield from run.rest(deadline_ms)
    finally:
        if asked_ms is not None and aggression.is_person(foe):  # the server would swing on, whatever the law then says
            run.client.outbox.append(commands.StopFighting())
    if run.me.dead:
        raise Failed("dead")
    if not run.beliefs.knows(foe):
        if not (yield from run.client.watch_for(lambda: foe.serial in aggression.kills.values(), _CORPSE_MS)):
            raise Failed("gone")
    elif context.now_ms < deadline_ms:
        raise Failed("unlawful")
    elif time_ms is None:
        raise Failed("timeout", "the fight to end", "it went on")


@verb("attack {foe:thing} [for {time:duration}]", Traits(moves=True, exerts=True))
def attack(run: Run, foe: Thing, time_ms: int | None) -> Coroutine:
    """Fights someone with the weapon in hand until they are dead or the time is up. The character chases them, and
    keeps its distance if the weapon shoots. The step fails with `unlawful` as soon as hitting them would be a crime.
    """
    return _fight(run, foe, time_ms, any_law=False)


@verb("attack {foe:thing} even if unlawful [for {time:duration}]", Traits(moves=True, exerts=True))
def attack_anyway(run: Run, foe: Thing, time_ms: int | None) -> Coroutine:
    """Fights someone even if that is a crime. This is the only step that lets a character commit one."""
    return _fight(run, foe, time_ms, any_law=True)


@verb("stop fighting")
def stop_fighting(run: Run) -> Coroutine:
    """Leaves war mode."""
    return run.client.paced(commands.StopFighting(), lambda: True)


@verb("loot {corpse:thing} [for {goods:item}]", Traits(moves=True, gains=Flow("goods", CORPSE)))
def loot(run: Run, corpse: Thing, goods: str | None) -> Coroutine:
    """Takes from a corpse every item that Anima knows, or only the goods that you name, as much as the character can
    carry. It fails with `not_mine` if someone else made the kill.
    """
    context, me = run.context, run.me
    if corpse.serial not in context[Aggression].kills:
        raise Failed("not_mine")
    try:
        yield from run.approach(corpse, run.game.server.reach)
        yield from run.client.use(corpse, lambda: events.Contents in run.client.answers or run.client.heard)
    except Failed:
        context[Aggression].kills.pop(corpse.serial, None)
        raise
    for pile in context.inventory.inside(corpse.serial):
        if pile.kind and (goods is None or goods in run.game.names_of[pile.kind]):
            weight, room = run.game.items[pile.kind].weight, me.max_weight - me.weight
            amount = min(pile.amount, int(room / weight)) if weight else pile.amount
            if amount > 0 and context.inventory.pack_piles < run.game.character.pack_items - 1:
                yield from move_into(run, pile, amount, context.inventory.pack_serial)
                context.record(records.Looted, goods={pile.kind: amount})
                context[Income].add(amount if pile.kind == run.game.trade.currency else 0)
    context[Aggression].kills.pop(corpse.serial, None)
