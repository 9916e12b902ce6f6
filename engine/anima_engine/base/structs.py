"""Typed data that is stored as JSON. A key that is missing or unknown is an error, never a silent None."""

from typing import Any, TypeVar

import msgspec

from anima_engine.base.units import duration_ms

T = TypeVar("T")

# Whole numbers stay whole, so that what was read is written back the same.
Number = int | float
Scalar = bool | int | float | str
ParamValue = Scalar | list[str]


class Duration(int):
    """Milliseconds. In JSON it is text, such as "400ms"."""

    __slots__ = ()


class Data(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A field has a default only where the JSON may leave it out."""


class Written(Data, frozen=True, rename=lambda field: field.removesuffix("_ms")):
    """What an author wrote, with its schema's defaults filled in. The field `takes_ms` is the key `takes`."""


def _read_duration(type: type, text: Any) -> Duration:
    return Duration(duration_ms(text))


def from_json(value: Any, shape: type[T]) -> T:
    """Raises ValueError if the value has another shape."""
    return msgspec.convert(value, shape, dec_hook=_read_duration)


def to_json(value: Any) -> Any:
    return msgspec.to_builtins(value, enc_hook=lambda ms: f"{ms}ms")
