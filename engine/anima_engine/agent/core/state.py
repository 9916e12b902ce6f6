"""How a part of a character declares what it holds, and for how long.

    class Bruises(State):
        fresh: int = for_the_connection(0)
        givers: set[int] = for_the_run(set())
        last_s: Moment | None = for_good(None, "bruises.last_s")

        @on(events.Damaged)
        def _hurt(self, damaged: events.Damaged) -> None: ...

`context[Bruises]` is then that character's own. New content leaves every field as it is, and calls `read_plan` again.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from enum import Enum
from typing import Any, ClassVar, NamedTuple, TypeVar, cast, get_type_hints

from msgspec import ValidationError, convert, to_builtins

from anima_engine.agent.core.context import Context
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json
from anima_engine.protocol import events

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[[Any, Any], None])
Lifetime = Enum("Lifetime", "CONNECTION RUN FOR_GOOD")


class Moment(int):
    """A second of the run. It is saved as a Unix time, so that it means the same in the next run."""


class Shape(NamedTuple):
    """For a field that is saved as another type than it is held in."""

    saved_as: Any
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def listed_by_serial(kind: Any) -> Shape:
    return Shape(list[kind], lambda held: list(held.values()), lambda saved: {each.serial: each for each in saved})


class Field(NamedTuple):
    start: Any
    lasts: Lifetime
    key: str = ""
    shape: Shape | None = None


def for_the_connection(start: T) -> T:
    """It starts afresh at each login."""
    return cast(T, Field(start, Lifetime.CONNECTION))


def for_the_run(start: T) -> T:
    """It lasts until Anima stops."""
    return cast(T, Field(start, Lifetime.RUN))


def for_good(start: T, key: str, shape: Shape | None = None) -> T:
    """It is saved in the store, under a key such as `pets.staying`. Users' stores rely on that key."""
    return cast(T, Field(start, Lifetime.FOR_GOOD, key, shape))


def on(*kinds: type) -> Callable[[Handler], Handler]:
    """Has a method called with each such event or signal, after the beliefs have taken it in."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["listens_to"] = kinds
        return handler

    return mark


STATES: list[type["State"]] = []  # the core's, then the features' by name, in whatever order they were imported
_LASTING: list[tuple[type["State"], str, Field]] = []  # their fields that last for good, in the same order


class State:
    fields: ClassVar[dict[str, Field]]

    def __init_subclass__(cls) -> None:
        cls.fields = {name: value for name, value in vars(cls).items() if isinstance(value, Field)}
        for name in cls.fields:
            delattr(cls, name)
        STATES.append(cls)
        STATES.sort(key=lambda kind: kind.__module__)
        _LASTING.extend((cls, name, field) for name, field in cls.fields.items() if field.lasts is Lifetime.FOR_GOOD)
        _LASTING.sort(key=lambda each: each[0].__module__)

    def __init__(self, context: Context) -> None:
        self.context, context.parts[type(self)] = context, self
        for name, field in self.fields.items():
            setattr(self, name, deepcopy(field.start))
        self.read_plan()
        context.beliefs.subscribe(events.Entered, self._forget_the_last_connection)
        for name, method in vars(type(self)).items():
            for kind in getattr(method, "listens_to", ()):
                context.beliefs.subscribe(kind, getattr(self, name))

    def read_plan(self) -> None:
        """Works out whatever follows from the plan. Called at the start, and whenever the content has been edited."""

    def _forget_the_last_connection(self, entered: events.Entered) -> None:
        for name, field in self.fields.items():
            if field.lasts is Lifetime.CONNECTION:
                setattr(self, name, deepcopy(field.start))


def states_of(context: Context) -> list[State]:
    return [context[kind] for kind in STATES]


def _lasting(context: Context) -> Iterator[tuple[State, str, Field]]:
    return ((context[kind], name, field) for kind, name, field in _LASTING)


def save_fields(context: Context, epoch_s: int) -> Json:
    """Those that last for good, unless they are as they started. `epoch_s` is the Unix time when the clock read 0."""
    saved: Json = {}
    for state, name, field in _lasting(context):
        if (value := getattr(state, name)) != field.start:
            section, _, key = field.key.rpartition(".")
            written = field.shape.write(value) if field.shape else value
            holder = saved.setdefault(section, {}) if section else saved
            holder[key] = to_builtins(written, str_keys=True, enc_hook=lambda moment: epoch_s + moment)
    return saved


def restore_fields(context: Context, saved: Json, epoch_s: int) -> None:
    def moment(kind: type, unix_s: int) -> Moment:
        return Moment(min(unix_s - epoch_s, context.now_s()))  # a run at more than real speed leaves times to come

    for state, name, field in _lasting(context):
        section, _, key = field.key.rpartition(".")
        if (written := (saved.get(section, {}) if section else saved).get(key)) is not None:
            kind = field.shape.saved_as if field.shape else get_type_hints(type(state))[name]
            try:
                value = convert(written, kind, str_keys=True, dec_hook=moment)
            except ValidationError as error:
                raise AnimaError(f"The saved `{field.key}` of {context.persona.name} is damaged: {error}.") from None
            setattr(state, name, field.shape.read(value) if field.shape else value)
