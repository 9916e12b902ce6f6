"""Forming and leaving parties."""

from anima_engine.agent.core.beliefs.entities import Thing
from anima_engine.agent.core.interpreter.interpreter import Run
from anima_engine.agent.core.interpreter.verb_spec import verb
from anima_engine.agent.core.outcomes import Coroutine, Failed
from anima_engine.agent.features.party.state import Party
from anima_engine.protocol import commands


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
    return run.client.expect(lambda: leader.serial in run.context[Party].members, "a place in the party")


@verb("decline the invitation of {leader:thing}")
def decline(run: Run, leader: Thing) -> None:
    """Turns a party down."""
    run.client.act(commands.AnswerInvitation(leader.serial, False))


@verb("leave the party")
def leave_party(run: Run) -> Coroutine:
    """Leaves the party. If the character is its leader, the party breaks up."""
    if run.context[Party].members:
        run.client.act(commands.LeaveParty(run.me.serial))
    return run.client.expect(lambda: not run.context[Party].members)
