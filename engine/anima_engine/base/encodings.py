"""Text files as people save them: UTF-8, or UTF-16 from Notepad, with any kind of line end."""

import codecs
import re

from anima_engine.base.diagnostics import AnimaError

_BY_MARK = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", b"": "utf-8"}
_LINE_END = re.compile("\r\n?|\n")


def _byte_order_mark(data: bytes) -> bytes:
    return next(mark for mark in _BY_MARK if data.startswith(mark))


def decode(data: bytes, errors: str = "replace") -> str:
    """With its line ends as they are."""
    mark = _byte_order_mark(data)
    return data[len(mark) :].decode(_BY_MARK[mark], errors)


def encode_like(old: bytes, text: str) -> bytes:
    mark = _byte_order_mark(old)
    return mark + text.encode(_BY_MARK[mark], "replace")


def text_of(data: bytes, errors: str = "replace") -> str:
    """With every line ended by a line feed."""
    return decode(data, errors).replace("\r\n", "\n").replace("\r", "\n")


def saved_like(old: bytes, text: str) -> bytes:
    """The way back from `text_of`: a changed text, in the file's own encoding and line ends."""
    if text == text_of(old):
        return old
    if encode_like(old, decode(old)) != old:
        raise AnimaError("This file is not in UTF-8, so saving would spoil it. Save it as UTF-8 in Notepad first.")
    ending = _LINE_END.search(decode(old))
    return encode_like(old, text.replace("\n", ending[0] if ending else "\n"))
