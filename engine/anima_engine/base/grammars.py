"""Lark's parsers, kept in the cache: building one takes ten times as long as loading it."""

import hashlib
import io
import json
import pickle
from typing import Any

import lark

from anima_engine.base.cache import Cache

_CACHE = Cache("grammars", made_by=["base/grammars.py"])
_PARTS = {("lark.lexer", "Token"), ("anima_engine.conditions.parser", "flag_or_name")}


def kept_parser(grammar: str, **options: Any) -> lark.Lark:
    """A function among the options must be one of `_PARTS`."""
    asked = json.dumps([lark.__version__, grammar, options], default=lambda function: function.__name__)
    key = hashlib.sha256(asked.encode()).hexdigest()
    if kept := _CACHE.get(key):
        with _CACHE.forgiving(pickle.UnpicklingError):
            return lark.Lark.load(_Reader(io.BytesIO(kept)).load())
    parser = lark.Lark(grammar, parser="lalr", propagate_positions=True, **options)
    parser.save(saved := io.BytesIO())
    _CACHE.put({key: saved.getvalue()})
    return parser


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """Only a parser's own parts, so that the cache folder cannot name code to run."""
        if (module, name) not in _PARTS:
            raise pickle.UnpicklingError(name)
        return super().find_class(module, name)
