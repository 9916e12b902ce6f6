"""Parties: forming them, leaving them, and who is in one."""

from anima_engine.agent.core import signals
from anima_engine.agent.core.facts import Context, Thing, fact
from anima_engine.agent.core.state import State, for_the_connection, for_the_run, on
from anima_engine.agent.core.verbs import Coroutine, Failed, Run, verb
from anima_engine.agent.core.walking.strides import Strider
from anima_engine.conditions.vocabulary import FLAG, NUMBER, THING, list_of
from anima_engine.protocol import commands, events


class Party(State):
    members: tuple[int, ...] = for_the_connection(())  # the leader first; a server that kept it sends it again
    since_s: int = for_the_run(0)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context[Strider].is_in_a_party = lambda: self.members

    @on(events.Party)
    def _changed(self, party: events.Party) -> None:
        if not self.members:
            self.since_s = self.context.now_s()
        self.members = party.members if len(party.members) > 1 and self.context.me.serial in party.members else ()

    @on(events.Invited)
    def _invited(self, invited: events.Invited) -> None:
        self.context.tell(signals.Happened("invited", invited.leader))


@fact("me.in_party", FLAG, says="it [is|is not] in a party")
def in_party(context: Context) -> bool:
    """Whether the character is in a party."""
    return bool(context[Party].members)


@fact("nearby.party", list_of(THING), says="[companion|companions] from its party in sight")
def party(context: Context) -> list[Thing]:
    """The other members of the character's party who are in sight, the leader first."""
    mobiles = context.beliefs.mobiles
    return [mobiles[member] for member in context[Party].members if member in mobiles]


@fact("party.size", NUMBER, says="the size of its party", unit="count")
def party_size(context: Context) -> int:
    """How many are in the character's party, itself included."""
    return max(len(context[Party].members), 1)


@fact("party.is_mine", FLAG, says="it [leads|does not lead] a party")
def leads(context: Context) -> bool:
    """Whether the character leads a party."""
    return context[Party].members[:1] == (context.me.serial,)


@fact("party.wanted", NUMBER, says="the size of party that it wants", unit="count")
def party_wanted(context: Context) -> int:
    """In a population: how big a party this character tries to gather. It is 0 unless the character is one of the
    `leaders`.
    """
    return context.persona.party_size


@fact("party.time_is_up", FLAG, says="its party [has|has not] lasted long enough")
def party_over(context: Context) -> bool:
    """In a population: whether the party that this character leads has lasted long enough to be broken up."""
    persona, party = context.persona, context[Party]
    return persona.party_size > 0 and leads(context) and context.now_s() - party.since_s >= persona.party_s


@fact("party.welcome", FLAG, says="it [accepts|does not accept] invitations from members")
def party_welcome(context: Context) -> bool:
    """In a population: whether this character accepts invitations from other members, as one of the `joiners`."""
    return context.persona.joins_members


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
