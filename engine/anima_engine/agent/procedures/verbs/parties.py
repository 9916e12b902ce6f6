"""Parties, following, and trade windows."""

from anima_engine.agent.actions.outcomes import Coroutine, Failed
from anima_engine.agent.procedures.interpreter import Run
from anima_engine.agent.procedures.verb_spec import MOVES, verb
from anima_engine.agent.state.entities import Thing
from anima_engine.protocol import commands

_AT_HEEL = 2


@verb("invite {guest:thing}")
def invite(run: Run, guest: Thing) -> Coroutine:
    """Asks someone to join the character's party."""
    run.client.tidy()
    yield from run.client.paced(commands.Invite(), lambda: run.client.answers)
    if not (yield from run.client.aim(guest)):
        raise Failed("refused")


@verb("accept the invitation of {leader:thing}")
def accept(run: Run, leader: Thing) -> Coroutine:
    """Joins a party, as in `accept the invitation of event.source`."""
    run.client.act(commands.AnswerInvitation(leader.serial, True))
    return run.client.expect(lambda: leader.serial in run.context.party.members, "a place in the party")


@verb("decline the invitation of {leader:thing}")
def decline(run: Run, leader: Thing) -> None:
    """Turns a party down."""
    run.client.act(commands.AnswerInvitation(leader.serial, False))


@verb("leave the party")
def leave_party(run: Run) -> Coroutine:
    """Leaves the party. If the character is its leader, the party breaks up."""
    if run.context.party.members:
        run.client.act(commands.LeaveParty(run.me.serial))
    return run.client.expect(lambda: not run.context.party.members)


@verb("decline the trade")
def decline_trade(run: Run) -> Coroutine:
    """Closes every trade window that a player has opened, but for that of another customer who is about to pay."""
    windows, members = run.context.windows, run.context.registry.names_by_serial if run.context.registry else {}
    customers = run.context.society.quotes.keys() - {run.task.trigger.source.serial} if run.task.on else set()
    unwanted = [each for each in windows.open if each.partner not in members and each.partner not in customers]
    run.client.outbox += [commands.CancelTrade(each.mine) for each in unwanted]
    yield from run.client.watch_for(lambda: not any(each.is_open for each in unwanted))
    for window in unwanted:
        windows.close(window.mine)


@verb("follow {leader:thing} for {time:duration}", MOVES)
def follow(run: Run, leader: Thing, time_ms: int) -> Coroutine:
    """Follows someone, staying within two tiles. It fails with `gone` if they go out of sight, and with
    `outside_radius` if they leave the character's `radius`. The summary counts this time as lingering.
    """
    context, leader = run.context, run.beliefs.outermost(leader)
    began_ms = context.now_ms
    try:
        while (now_ms := context.now_ms) < began_ms + time_ms:
            if not run.beliefs.knows(leader):
                raise Failed("gone")
            if not context.places.in_radius(leader.x, leader.y):
                raise Failed("outside_radius")
            if run.me.distance(leader.x, leader.y) > _AT_HEEL:
                yield from run.chase(leader, _AT_HEEL, lambda: not run.beliefs.knows(leader))
            if context.now_ms == now_ms:
                yield from run.rest(began_ms + time_ms)
    finally:
        run.lingering_ms += context.now_ms - began_ms
