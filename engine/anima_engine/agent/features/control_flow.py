"""The steps and functions that belong to no subject: waiting, branching, remembering, arithmetic."""

from collections.abc import Callable, Hashable
from typing import Any

from anima_engine.agent.core.facts import AGES_S, VOCABULARY, Context, fact, function, stored
from anima_engine.agent.core.interpreter.model import BoundStep
from anima_engine.agent.core.memory import Memory
from anima_engine.agent.core.planner.model import Script
from anima_engine.agent.core.planner.rule_state import History
from anima_engine.agent.core.state import State, for_the_run
from anima_engine.agent.core.verbs import QUIET, Coroutine, Ended, Failed, Run, Thing, Traits, verb
from anima_engine.agent.features.debts import Debts
from anima_engine.agent.features.giving.state import Trusts
from anima_engine.agent.features.items import piles_of
from anima_engine.agent.features.memory_of_people import MemoryOfPeople, key_for
from anima_engine.agent.features.talk import too_long
from anima_engine.base import limits
from anima_engine.conditions.sentences import Sentence
from anima_engine.conditions.syntax import as_written
from anima_engine.conditions.vocabulary import FLAG, NUMBER, PERSON, TEXT, THING
from anima_engine.journal import records
from anima_engine.journal.wording import listed

_MOST_REPEATS = 1_000
_MOST_STAND_INS = 10  # in a row; more is no longer luck


class Waits(State):
    # By step: an unknown message that came in place of those awaited, and how many times in a row.
    stand_ins: dict[Hashable, tuple[int | str | None, int]] = for_the_run({})
    outcomes_met: set[tuple[str, int, str]] = for_the_run(set())  # the file and line of a wait, and the message


stored(
    "event.source",
    THING,
    "In a rule with `on:`, the one who spoke, attacked, invited or offered a trade.",
    says="the other person",
)
stored(
    "event.name",
    TEXT,
    "In a rule with `on:`, the name of the one who spoke, attacked, invited or offered a trade.",
    says="the other person's name",
)
stored("event.text", TEXT, "In a rule with `on: heard`: what was said, in lower case.", says="what was said")


@fact("time.elapsed", NUMBER, says="the time since the run began", unit="seconds")
def elapsed(context: Context) -> int:
    """How long the run has lasted, as in `time.elapsed > 2h`."""
    return context.now_ms // 1000


@function("rule", gives=NUMBER, says="the time since {0} last ran", unit="seconds")
def since(context: Context, rule: str) -> int:
    """How long ago a rule last ran. If it never has, it is a very long time."""
    ran_s = context[History].ran_s.get(rule)
    return AGES_S if ran_s is None else context.now_s() - ran_s


@function(f"{TEXT}|{THING}", gives=FLAG, says="{0} [is|is not] known")
def known(context: Context, remembered: str | Thing) -> bool:
    """Whether a place, an item, a recipe, a person or a text has a value and is not empty. Use it to check that a
    memory has been set, as in `known(memory.site)`.
    """
    return bool(remembered)


@function(NUMBER, NUMBER, gives=NUMBER, name="min", says="the smaller of {0} and {1}", unit="as given")
def smaller(context: Context, first: float, second: float) -> float:
    """The smaller of two numbers."""
    return min(first, second)


@function(NUMBER, NUMBER, gives=NUMBER, name="max", says="the larger of {0} and {1}", unit="as given")
def larger(context: Context, first: float, second: float) -> float:
    """The larger of two numbers."""
    return max(first, second)


@function(NUMBER, gives=NUMBER, name="abs", says="{0} without its minus sign", unit="as given")
def magnitude(context: Context, number: float) -> float:
    """A number without its minus sign, so `abs(-3)` is 3."""
    return abs(number)


@verb("wait {time:duration}", Traits(waits=True))
def wait(run: Run, time_ms: int) -> Coroutine:
    """Stands still for a while. More urgent rules can cut in. The summary counts this time as lingering (standing
    about).
    """
    with run.lingering(time_ms) as end_ms:
        yield from run.idle(end_ms)


@verb("wait up to {time:duration} until {condition:condition}")
def wait_until(run: Run, time_ms: int, holds: Callable[[], bool]) -> Coroutine:
    """Stands still until a condition is true. It fails with `timeout` if the time runs out first. The summary counts
    this time as lingering.
    """
    with run.lingering(time_ms) as end_ms:
        while not holds():
            if run.context.now_ms >= end_ms:
                raise Failed("timeout", "its condition", "that stayed false")
            yield from run.rest(end_ms)


@verb("wait [up to {time:duration}] for", body="outcomes", continues=True)
def wait_for(run: Run, step: BoundStep, time_ms: int | None) -> Coroutine:
    """Waits for the server to send one of the messages listed under it, and then does what is written beside that
    message. It looks at everything that came since the last action, including text in menus. If several match, the one
    listed first wins. If none comes, it fails with `timeout`. If an unknown message has caused a timeout once, and
    keeps turning up among the listed ones, it counts as a `miss` from then on.
    """
    client, heard = run.client, run.client.heard
    awaited, waits = step.outcomes, run.context[Waits]
    span = step.source.span
    stand_in, in_a_row = waits.stand_ins.get(span, (None, _MOST_STAND_INS))

    def is_bad_luck() -> bool:
        return stand_in is not None and in_a_row < _MOST_STAND_INS and client.unknown_message() == stand_in

    yield from run.listen(lambda: not heard.isdisjoint(awaited) or is_bad_luck(), time_ms)
    if heard.isdisjoint(awaited):
        waits.stand_ins[span] = client.unknown_message() or stand_in, in_a_row + 1
        if is_bad_luck():
            raise Ended("missed", "unknown_message")
        raise Failed("timeout", f"the message {listed(awaited, 'or')}")
    waits.stand_ins[span] = stand_in, 0
    yield from client.settle()
    message = next(each for each in awaited if each in heard)
    heard.discard(message)
    waits.outcomes_met.add((step.source.file, step.source.line, message))
    yield from run.carry_out(awaited[message])


@verb("if {condition:condition}", QUIET, body="steps", continues=True)
def if_(run: Run, step: BoundStep, holds: Callable[[], bool]) -> Coroutine:
    """Does the steps under it if a condition is true. An `else if` or an `else:` may follow as the next step."""
    return run.carry_out(step.steps if holds() else step.otherwise)


@verb("else if {condition:condition}", QUIET, body="steps", continues=True)
def else_if(run: Run, step: BoundStep, holds: Callable[[], bool]) -> Coroutine:
    """Follows an `if` or another `else if`. It does the steps under it if their conditions were false and its own is
    true.
    """
    return if_(run, step, holds)


@verb("repeat [up to {times:amount} times] until {condition:condition}", body="steps")
def repeat_until(run: Run, step: BoundStep, times: int | None, holds: Callable[[], bool]) -> Coroutine:
    """Repeats the steps under it until a condition is true. The condition is checked before each round. If you give a
    number of times, the procedure moves on after that many rounds anyway. If you do not, it fails with `timeout` after
    1,000 rounds.
    """
    for _ in range(_MOST_REPEATS if times is None else times):
        if holds():
            return
        yield from run.carry_out(step.steps)
    if times is None and not holds():
        raise Failed("timeout", "its condition", f"that was still false after {_MOST_REPEATS:,} rounds")


@verb("repeat {times:amount} times", body="steps")
def repeat(run: Run, step: BoundStep, times: int) -> Coroutine:
    """Does the steps under it a number of times."""
    for _ in range(times):
        yield from run.carry_out(step.steps)


@verb("for each {things:item|list} as {name:new element}", Traits(names_one_of="things"), body="steps")
def for_each(run: Run, step: BoundStep, things: str | list[Any], name: str) -> Coroutine:
    """Does the steps under it once for each pile of an item in the backpack, or for each entry in a list. Those steps
    call the pile or entry by the name that you give.
    """
    for each in piles_of(run, things) if isinstance(things, str) else things:
        run.variables[name] = each
        yield from run.carry_out(step.steps)


@verb("do {procedure:procedure} [with {values:arguments}]", QUIET)
def do(run: Run, id: str, arguments: dict[str, Any] | None) -> Coroutine:
    """Carries out another procedure, as in `do NAME with 3 as count, true as loud`. This step fails if that procedure
    fails, or if its `needs` condition is not true.
    """
    procedure = run.context[Script].procedure(id)
    if procedure.needs and not run.context.holds(procedure.needs, arguments or {}):
        text = procedure.needs.source.text or ""
        written, units = as_written(procedure.needs.tree, text), run.context.profession.units()
        needs = Sentence(text, written, VOCABULARY, units, arguments or ())
        raise Failed("not_ready", f"to do `{id}`", f"that cannot start until {needs}")
    ended = yield from run.call(procedure, arguments or {})
    run.context.record(records.Called, procedure=id, result=ended.result, reason=ended.reason, failure=ended.failure)
    if ended.result == "failed":
        raise Failed(ended.reason, failure=ended.failure)


@verb(
    "remember {value:value} as {memory:memory} [of {person:thing|text}]",
    Traits(remembers="memory", is_quiet=True),
    continues=True,
)
def remember(run: Run, value: Any, name: str, person: Thing | str | None) -> None:
    """Saves a value in a memory. The memory must be listed under `memory` in the profession. If it has a `per`, say
    whose it is, as in `remember 2 as stage of guest`. A text of over 4,000 characters does not fit, nor one of over
    256 with `per`: the step fails with `too_long`, and the memory stays as it was.
    """
    if isinstance(value, float) and not abs(value) < float("inf"):
        raise Failed("no_value")
    longest = limits.CHARACTERS_PER_PERSON if person else limits.MEMORY_CHARACTERS
    if isinstance(value, str) and len(value) > longest:
        too_long(run, f"A memory holds {longest:,} characters, so `{name}` was left as it was")
        raise Failed("too_long", "a text that fits in a memory", f"it has {len(value):,} characters")
    if person is None:
        run.context[Memory].remember(name, value)
        run.context[Debts].must_save |= isinstance(value, Thing)
    elif key_for(person):
        run.context[MemoryOfPeople].remember(name, person, value)
        if isinstance(person, Thing):
            run.context[Trusts].earn_fees(run, person)  # or a restart would leave them both the memory and the fee
    else:
        raise Failed("no_value", "a person", "there is nobody")


@verb("forget {memory:memory} [of {person:thing|text}]", QUIET, continues=True)
def forget(run: Run, name: str, person: Thing | str | None) -> None:
    """Sets a memory back to its starting value. If it has a `per`, say whose, as in `forget stage of guest`."""
    if person is None:
        run.context[Memory].forget(name)
        run.context[Debts].must_save |= run.context.profession.memory[name].type == PERSON
    else:
        run.context[MemoryOfPeople].forget(name, person)


@verb("suggest {procedure:procedure}", continues=True)
def suggest(run: Run, id: str | None) -> None:
    """Says which procedure to do next. It is tried once, if its `needs` condition is true, unless something more
    urgent comes up.
    """
    if id is not None:
        run.suggestion = run.context[Script].procedure(id), run.variables


@verb("succeed [and suggest {procedure:procedure}]", QUIET, continues=True)
def succeed(run: Run, id: str | None) -> None:
    """Ends the procedure as a success. Reaching the last step does that too."""
    suggest(run, id)
    raise Ended("succeeded")


@verb("miss [and suggest {procedure:procedure}]", QUIET, continues=True)
def miss(run: Run, id: str | None) -> None:
    """Ends the procedure as ordinary bad luck, such as a swing that finds no ore. The rule may try again at once."""
    suggest(run, id)
    raise Ended("missed")


@verb("fail {reason:word} [and suggest {procedure:procedure}]", QUIET, continues=True)
def fail(run: Run, reason: str, id: str | None) -> None:
    """Ends the procedure as a failure, with a one-word reason of your choice. The rule then waits a while before it
    tries again.
    """
    suggest(run, id)
    raise Ended("failed", reason)
