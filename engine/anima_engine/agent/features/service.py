"""Being in one person's service for a time. What the character then does for them is up to its rules."""

from msgspec import Struct

from anima_engine.agent.core import signals
from anima_engine.agent.core.beliefs.entities import bare_name
from anima_engine.agent.core.facts import Context, Thing, fact, function
from anima_engine.agent.core.state import Moment, State, for_good, for_the_run, on
from anima_engine.agent.core.verbs import QUIET, Failed, Run, verb
from anima_engine.conditions.vocabulary import FLAG, NUMBER, TEXT, THING, ConditionError


class Engagement(Struct, frozen=True):
    serial: int
    name: str
    since_s: Moment
    lasts_s: int


class Service(State):
    engagement: Engagement | None = for_good(None, "service")
    _last_seen: Thing | None = for_the_run(None)
    seen_s: int = for_the_run(0)

    def begin(self, employer: Thing, lasts_s: int) -> None:
        self.seen_s, self._last_seen = self.context.now_s(), employer
        self.engagement = Engagement(employer.serial, bare_name(employer.name), Moment(self.seen_s), lasts_s)
        self._tell_the_population()

    def end(self) -> None:
        self.engagement = self._last_seen = None
        self._tell_the_population()

    def serves(self, someone: Thing) -> bool:
        return self.engagement is not None and self.engagement.serial == someone.serial

    @property
    def left_s(self) -> int:
        agreed = self.engagement
        return max(agreed.since_s + agreed.lasts_s - self.context.now_s(), 0) if agreed else 0

    @property
    def employer(self) -> Thing:
        context, me = self.context, self.context.me
        if not (agreed := self.engagement):
            raise ConditionError("it is in nobody's service. Put `me.in_service &&` first")
        unseen = self._last_seen or Thing(agreed.serial, "", 0, me.x, me.y, me.z, name=agreed.name)
        return context.beliefs.mobiles.get(agreed.serial, unseen)

    @on(signals.Deciding)
    def _look(self, signal: signals.Deciding) -> None:
        if self.engagement and (employer := self.context.beliefs.mobiles.get(self.engagement.serial)):
            self.seen_s, self._last_seen = self.context.now_s(), employer

    @on(signals.Arrived)
    def _start_looking(self, signal: signals.Arrived) -> None:
        self.seen_s = self.context.now_s()

    @on(signals.Restored)
    def _tell_the_population(self, signal: signals.Restored | None = None) -> None:
        if registry := self.context.registry:
            registry.engage(self.context.persona.name, self.context.now_s() + self.left_s)


@fact("me.in_service", FLAG, says="it [is|is not] in someone's service")
def in_service(context: Context) -> bool:
    """Whether the character is in someone's service. That lasts until the step `leave the service`, even if the agreed
    time is up.
    """
    return context[Service].engagement is not None


@function(THING, gives=FLAG, says="it [serves|does not serve] {0}")
def serves(context: Context, someone: Thing) -> bool:
    """Whether the character is in this very person's service. Another player of the same name does not count."""
    return context[Service].serves(someone)


@fact("employer.person", THING, says="its employer")
def employer(context: Context) -> Thing:
    """The one whom the character serves. If they are out of sight, `present` is false, and their distance is to where
    they were last seen.
    """
    return context[Service].employer


@fact("employer.name", TEXT, says="its employer's name")
def employer_name(context: Context) -> str:
    """The name of the one whom the character serves. It is empty if there is nobody."""
    agreed = context[Service].engagement
    return agreed.name if agreed else ""


@fact("employer.time_left", NUMBER, says="the time left of its service", unit="seconds")
def time_left(context: Context) -> int:
    """How much is left of the time that the character agreed to serve."""
    return context[Service].left_s


@fact("employer.unseen_for", NUMBER, says="the time since it saw its employer", unit="seconds")
def unseen_for(context: Context) -> int:
    """How long ago the character last saw the one whom it serves. Time offline does not count."""
    service = context[Service]
    is_missing = service.engagement and service.engagement.serial not in context.beliefs.mobiles
    return context.now_s() - service.seen_s if is_missing else 0


@verb("serve {someone:thing} for {time:duration}", QUIET, continues=True)
def serve(run: Run, someone: Thing, time_ms: int) -> None:
    """Enters someone's service, or adds to the time if it is in their service already. For that time the character
    stays online past its hours, and follows them beyond its `radius`. The service outlasts a restart. The step fails
    with `busy` if it serves someone else.
    """
    service = run.context[Service]
    if service.engagement and not service.serves(someone):
        raise Failed("busy", "to be free", f"it serves {service.engagement.name}")
    service.begin(someone, service.left_s + time_ms // 1000)


@verb("leave the service", QUIET, continues=True)
def leave_service(run: Run) -> None:
    """Ends the character's service, if it is in anyone's."""
    run.context[Service].end()
