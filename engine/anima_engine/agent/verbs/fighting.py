"""Fighting, and what is left afterwards."""

from anima_engine.agent import commands, events
from anima_engine.agent.endings import Doing, Failed
from anima_engine.agent.interpreter import Run
from anima_engine.agent.things import Thing
from anima_engine.agent.verbs.forms import verb
from anima_engine.agent.verbs.items import move_into
from anima_engine.terrain.pathfinding import Goal

_LONGEST_FIGHT_MS = 180_000
_CORPSE_MS = 300


def pick_a_fight(run: Run, foe: Thing) -> None:
    if not run.situation.quarrels.lawful(foe):
        raise Failed("unlawful")
    run.situation.quarrels.pick(foe.serial)


def _fight(run: Run, foe: Thing, time_ms: int | None, any_law: bool) -> Doing:
    situation, quarrels = run.situation, run.situation.quarrels
    deadline_ms, asked_ms = situation.now_ms + (_LONGEST_FIGHT_MS if time_ms is None else time_ms), None

    def is_over() -> bool:
        barred = not any_law and not quarrels.lawful(foe)
        return barred or run.me.dead or not run.beliefs.knows(foe) or situation.now_ms >= deadline_ms

    try:
        while not is_over():
            if asked_ms is None or (quarrels.opponent != foe.serial and situation.now_ms - asked_ms > 2_000):
                quarrels.pick(foe.serial)
                run.client.act(commands.Attack(foe.serial))
                asked_ms = situation.now_ms
            began_ms = situation.now_ms
            if not run.agent.walker.is_at(run.goal_near(foe, 1)):
                yield from run.chase(foe, 1, is_over)
            if situation.now_ms == began_ms:
                yield from run.rest(deadline_ms)
    finally:
        if asked_ms is not None and quarrels.is_person(foe):  # the server would swing on, whatever the law then says
            run.client.outbox.append(commands.StopFighting())
    if run.me.dead:
        raise Failed("dead")
    if not run.beliefs.knows(foe):
        if not (yield from run.client.watch_for(lambda: foe.serial in quarrels.kills.values(), _CORPSE_MS)):
            raise Failed("gone")
    elif situation.now_ms < deadline_ms:
        raise Failed("unlawful")
    elif time_ms is None:
        raise Failed("timeout")


@verb("attack {foe:thing} [for {time:duration}]", moves=True)
def attack(run: Run, foe: Thing, time_ms: int | None) -> Doing:
    """Fights someone with the weapon in hand, and gives chase, until they are dead or the time is up. It fails with
    `unlawful` as soon as a blow would be a crime."""
    return _fight(run, foe, time_ms, any_law=False)


@verb("attack {foe:thing} even if unlawful", moves=True)
def attack_anyway(run: Run, foe: Thing) -> Doing:
    """The same, whatever the law says. Nothing else lets a character commit a crime."""
    return _fight(run, foe, None, any_law=True)


@verb("stop fighting")
def stop_fighting(run: Run) -> Doing:
    """Leaves war mode."""
    return run.client.paced(commands.StopFighting(), lambda: True)


@verb("loot {corpse:thing} [for {goods:item}]", moves=True)
def loot(run: Run, corpse: Thing, goods: str | None) -> Doing:
    """Takes from a corpse all that the game facts name, or one item or group, as far as it can be carried. It fails
    with `not_mine` unless the character made the kill."""
    situation, me = run.situation, run.me
    if corpse.serial not in situation.quarrels.kills:
        raise Failed("not_mine")
    try:
        yield from run.approach(corpse, run.game.server.reach)
        yield from run.client.use(corpse, lambda: events.Contents in run.client.answers or run.client.heard)
    except Failed:
        situation.quarrels.kills.pop(corpse.serial, None)
        raise
    for pile in situation.belongings.inside(corpse.serial):
        if pile.kind and (goods is None or goods in run.game.names_of[pile.kind]):
            weight, room = run.game.items[pile.kind].weight, me.max_weight - me.weight
            amount = min(pile.amount, int(room / weight)) if weight else pile.amount
            if amount > 0 and situation.belongings.pack_piles < run.game.character.pack_items - 1:
                yield from move_into(run, pile, amount, situation.belongings.pack_serial)
                situation.record("looted", goods={pile.kind: amount})
    situation.quarrels.kills.pop(corpse.serial, None)


@verb("recover my corpse", moves=True)
def recover_corpse(run: Run) -> Doing:
    """Goes to where the character last died, and takes back what is on its corpse."""
    rules, spot = run.game.fighting, run.situation.quarrels.death_spot
    if rules is None or spot is None:
        raise Failed("not_found")
    yield from run.walk(Goal.near(*spot[:2], 1), running=True)
    here = (each for each in run.beliefs.on_ground.values() if (each.x, each.y) == spot[:2])
    corpse = next((each for each in here if each.kind == rules.corpse and each.amount in rules.human_bodies), None)
    if corpse is None:
        raise Failed("not_found")
    yield from run.client.use(corpse)
    yield from run.client.sleep_until(run.situation.now_ms + run.client.pace_ms)
