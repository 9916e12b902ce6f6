"""Carrying out an interaction, and judging it by what the server said and what changed in the backpack."""

from collections.abc import Callable, Generator
from contextlib import suppress

from anima_engine.agent.core.verbs import Coroutine, Ended, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.animals import Pets, dismount_for, order_to_follow
from anima_engine.agent.features.control_flow import wait
from anima_engine.agent.features.finding import nearest, nearest_where
from anima_engine.agent.features.gestures import choose_from, type_
from anima_engine.agent.features.income import Income
from anima_engine.agent.features.interactions.facts import aim_of, kinds_for, places_for, suits
from anima_engine.agent.features.items import equip, move_into, one_of
from anima_engine.agent.features.menus import choose_in_turn
from anima_engine.agent.features.skills import use_skill
from anima_engine.agent.features.travel.verbs import roam, stand_beside, visit_first
from anima_engine.game.interactions import ANYONE, ANYTHING, MYSELF, PIN, Interaction
from anima_engine.journal import records
from anima_engine.navigation.pathfinding import Goal
from anima_engine.protocol import commands

_SEARCH_MS = 60_000
_BARE_MS = 300_000
_WRONG_MS = 7_200_000
_BUSY_MS = 1_000
_LOOK_MS, _BESIDE = 500, 2
_MOST_GOES, _LONG_MS = 20, 2_000
_NOTHING_THERE, _BAD_LUCK = ("empty", "emptied", "pointless"), ("missed", "played_poorly", "moved_away", "too_soon")
_FAILURES = {
    "wrong_target": "wrong_target",
    "wrong_land": "wrong_target",
    "too_hard": "too_hard",
    "short": "missing_resource",
    "too_weak": "missing_resource",
    "not_held": "missing_resource",
    "no_station": "out_of_reach",
    "too_far": "out_of_reach",
    "no_room": "no_room",
    "mounted": "refused",
    "guarded": "refused",
    "in_a_fight": "refused",
    "not_good_enough": "wrong_target",
    "in_the_way": "no_room",
}
_VERDICTS = (*_FAILURES, *_NOTHING_THERE, *_BAD_LUCK, "done", "exceptional")


@verb("perform {what:interaction} [on {target:thing}]", Traits(moves=True, exerts=True, performs="what"))
def perform(run: Run, id: str, target: Thing | None) -> Coroutine:
    """Does a whole interaction: it finds a target, walks to it, acts, and waits for the result. Bad luck, or a target
    that has nothing to give, ends the procedure as a `miss`. If the target that you name needs no change, like a lock
    that is open already, the procedure goes on.
    """
    interaction = run.game.interactions[id]
    if interaction.typed_into and not interaction.answer:
        raise Failed("no_value", f"something to type for `{id}`", "it has no `answer`, so write its steps out")
    if interaction.held:
        yield from equip(run, interaction.use)
    if interaction.near:
        yield from stand_beside(run, interaction.near, interaction.within)
    is_named, target = target is not None, target or (yield from _find(run, interaction))
    before, balance = dict(run.context.inventory.pack_changes), run.context.inventory.balance
    for _ in range(_MOST_GOES):
        if target and target is not run.me:
            run.target = target.key
            yield from run.approach(target, run.client.reach(target.kind, interaction.within))
        yield from dismount_for(run, [interaction])
        verdict, last = yield from _one_go(run, interaction, target)
        used = _changes(run, before)
        # A loom takes its yarn a ball at a time.
        is_part = any(0 < -_total(run, used, item) < needed for item, needed in interaction.consumes.items())
        if verdict or not last or not is_part:
            break
    if interaction.effects.pays_for_order and verdict == "done":
        yield from _count_the_pay(run, balance)
    if is_named and verdict == "pointless" and interaction.effects.sets:
        return  # it is as it should be, such as a lock that is open already
    yield from _conclude(run, interaction, target, verdict or ("missed" if used else ""))


def _count_the_pay(run: Run, balance: int) -> Coroutine:
    context = run.context
    if (yield from run.client.watch_for(lambda: context.inventory.balance > balance, run.game.pacing.late_ms)):
        gold = context.inventory.balance - balance
        context.record(records.Looted, goods={run.game.trade.currency: gold})
        context[Income].add(gold)


def _find(run: Run, interaction: Interaction) -> Generator[int, None, Thing | None]:
    context = run.context
    if interaction.on in (ANYTHING, PIN):
        raise Failed("wrong_target", f"a target for `{interaction.id}`", "the step has no `on`")
    if not (aim := aim_of(context, interaction)):
        return run.me if interaction.on in (MYSELF, ANYONE) else one_of(run, interaction.on) if interaction.on else None
    kinds = kinds_for(context, interaction)

    def in_sight() -> Thing | None:
        if not kinds:
            return nearest(run, aim)
        return nearest_where(run, lambda thing: suits(context, interaction, aim, kinds, thing) and can_get_to(thing))

    def can_get_to(thing: Thing) -> bool:
        return context.places.can_reach(Goal.near(thing.x, thing.y, 1))

    if aim not in run.game.resources and (thing := in_sight()):
        return thing
    here = context.places.all.get(context.places.last_reached)
    places = places_for(context, interaction, aim)
    is_there = here in places and context.places.is_still_at(here)
    stays = is_there and context.places.workplace_among(places) in (None, here)
    yield from visit_first(run, [here] if here and stays else places)
    if run.place and not in_sight() and aim not in run.game.resources and (kinds or interaction.picks):
        with suppress(Failed):
            yield from roam(run, run.place.id, _SEARCH_MS, lambda: in_sight() is not None)
    if thing := in_sight():
        return thing
    if run.place and aim in run.game.resources:
        context.places.ignored.add(run.place.id, _BARE_MS)
        raise Ended("missed", records.NONE_THERE)
    if run.place and (kinds or interaction.picks or interaction.again_after_ms):
        # The place may still serve for other work.
        context.places.ignored.add((run.place.id, interaction.id), interaction.again_after_ms or _BARE_MS)
        raise Ended("missed", records.NONE_THERE)
    raise Failed("not_found", f"a `{aim}`", "there is none here")


def _changes(run: Run, before: dict[str, int]) -> dict[str, int]:
    now = run.context.inventory.pack_changes
    return {item: change - before.get(item, 0) for item, change in now.items() if change != before.get(item, 0)}


def _total(run: Run, changes: dict[str, int], name: str) -> int:
    return sum(changes.get(item, 0) for item in run.game.members[name])


def _act(run: Run, interaction: Interaction, target: Thing | None) -> Coroutine:
    client = run.client
    if interaction.uses_a_skill:
        yield from use_skill(run, interaction.use, target, None)
    elif interaction.entry or interaction.button or interaction.dropped:
        yield from _by_gesture(run, interaction, target)
    elif target and interaction.on:
        yield from client.use_on(one_of(run, interaction.use), target)
    elif interaction.menu:
        yield from client.use(one_of(run, interaction.use))
        yield from choose_in_turn(run, interaction.menu[0], interaction.menu[1], interaction.id)
    else:
        yield from client.use(target or one_of(run, interaction.use), lambda: True)
    if interaction.typed_into == "prompt" and (yield from _is_asked(run, interaction, lambda: run.beliefs.prompt)):
        yield from type_(run, interaction.answer, None)
    if interaction.confirm and (yield from _is_asked(run, interaction, lambda: run.beliefs.menu)):
        heard = set(client.heard)
        yield from choose_in_turn(run, None, interaction.confirm, interaction.id)
        client.heard |= heard  # a server may tell the result first


def _is_asked(run: Run, interaction: Interaction, asked: Callable[[], object]) -> Generator[int, None, bool]:
    """False if a refusal comes instead, or nothing does."""
    refusals = {interaction.messages.get(role) for role in (*_FAILURES, *_NOTHING_THERE, *_BAD_LUCK)}
    yield from run.client.watch_for(lambda: asked() or not refusals.isdisjoint(run.client.heard))
    return bool(asked())


def _by_gesture(run: Run, interaction: Interaction, target: Thing | None) -> Coroutine:
    client, beliefs = run.client, run.beliefs
    used = target if target and not interaction.on else one_of(run, interaction.use)
    if interaction.dropped and target:
        client.tidy()
        yield from client.lift(used, used.amount)
        return client.act(commands.DropIn(used.serial, target.serial))
    if interaction.entry:
        yield from choose_from(run, interaction.entry, used)
    else:
        yield from client.use(used)
        if interaction.typed_into == "box":
            yield from type_(run, interaction.answer, 1)
        yield from choose_in_turn(run, None, interaction.button, interaction.id)
    if target and interaction.on and (yield from _is_asked(run, interaction, lambda: beliefs.cursor is not None)):
        yield from client.aim(target)
    return None


def _watch_for_effects(run: Run, interaction: Interaction) -> Callable[[], bool]:
    """Where neither a message nor goods will tell that it worked, a player goes by its bars and by what appears."""
    effects, me = interaction.effects, run.me
    beliefs = run.beliefs
    if not effects or interaction.gives or "done" in interaction.messages:
        return lambda: False
    restores = effects.health or effects.health_by_skill, effects.stamina, effects.mana
    bars, known = (me.hits, me.stamina, me.mana), {*beliefs.mobiles, *beliefs.on_ground}

    def shows() -> bool:
        risen = zip(restores, bars, (me.hits, me.stamina, me.mana), strict=True)
        new = (each for each in (*beliefs.mobiles.values(), *beliefs.on_ground.values()) if each.serial not in known)
        has_come = bool(effects.creature or effects.chest) and any(me.distance(it.x, it.y) <= _BESIDE for it in new)
        return has_come or any(meant and now > was + 1 for meant, was, now in risen)  # one point comes back by itself

    return shows


def _one_go(
    run: Run, interaction: Interaction, target: Thing | None
) -> Generator[int, None, tuple[str, dict[str, int]]]:
    """The role of what was said, or `done` for a gain without a word; and the change in the backpack."""
    context, client = run.context, run.client
    roles = {**interaction.messages, "too_far": run.game.server.messages["too_far"]}
    before, lying = dict(context.inventory.pack_changes), set(run.beliefs.on_ground)
    materials = {item for name in interaction.consumes for item in run.game.members[name]} - {*interaction.yields}
    shows_an_effect = _watch_for_effects(run, interaction)
    yield from _act(run, interaction, target)
    began_ms = context.now_ms
    due_ms = began_ms + interaction.takes_ms

    def said() -> str:
        return next((role for role in _VERDICTS if roles.get(role) in client.heard), "")

    def has_gained() -> bool:
        return any(change > 0 for item, change in _changes(run, before).items() if item not in materials)

    def fallen() -> Thing | None:
        new = (each for each in run.beliefs.on_ground.values() if each.serial not in lying and each.kind)
        return next((each for each in new if target and (each.x, each.y) == (target.x, target.y)), None)

    def is_over() -> bool:
        is_answered = "done" not in roles and context.now_ms >= due_ms and client.unknown_message() is not None
        return bool(said() or has_gained() or shows_an_effect() or is_answered or (interaction.picks and fallen()))

    while not is_over() and context.now_ms < due_ms + run.game.pacing.answer_timeout_ms:
        if target and target.serial in run.beliefs.mobiles and run.me.distance(target.x, target.y) > interaction.within:
            yield from run.chase(target, interaction.within, is_over)
        if not (yield from run.listen(is_over, _LOOK_MS)) and interaction.takes_ms > _LONG_MS:
            run.give_way()
    took_ms, heard = context.now_ms - began_ms, client.messages
    verdict = said()
    yield from client.settle()
    if interaction.picks and (crop := fallen()):
        yield from move_into(run, crop, crop.amount, context.inventory.pack_serial)
    elif verdict in ("", "done", "exceptional") and heard and interaction.yields:
        yield from client.watch_for(has_gained, run.game.pacing.late_ms)
    changes = _changes(run, before)
    is_spent_as_meant = bool(changes) and not interaction.yields and "done" not in roles
    verdict = verdict or said() or ("done" if has_gained() or is_spent_as_meant or shows_an_effect() else "")
    context.record(records.Performed, interaction.id, verdict, took_ms, {k: n for k, n in changes.items() if k}, heard)
    return verdict, changes


def _conclude(run: Run, interaction: Interaction, target: Thing | None, verdict: str) -> Coroutine:
    context = run.context
    is_done = verdict in ("done", "exceptional")
    if verdict == "too_far" and target and target.serial in run.beliefs.mobiles:
        raise Ended("missed")  # it has walked on
    if target and not target.holder and target is not run.me:
        resource, is_bare = interaction.resource, verdict in _NOTHING_THERE
        rest_ms = interaction.again_after_ms or (resource.refill_ms[0] if resource else _BARE_MS)
        if _FAILURES.get(verdict) in ("wrong_target", "too_hard"):
            context.places.ignored.add(target.key, _WRONG_MS)
        elif is_bare or (interaction.again_after_ms and (is_done or not verdict)):
            context.places.ignored.add(target.key, rest_ms)
    if is_done and interaction.tames and target:
        context[Pets].adopt(target.serial)
        run.client.outbox.append(commands.AskStatus(target.serial))
        yield from order_to_follow(run)
    if verdict in _FAILURES:
        raise Failed(_FAILURES[verdict], f"`{interaction.id}` to work")
    if not verdict and not (interaction.again_after_ms or interaction.check):
        raise Failed("no_effect", f"anything to come of `{interaction.id}`")
    if verdict == "too_soon":
        yield from wait(run, _BUSY_MS)
    if not is_done:
        raise Ended("missed")
