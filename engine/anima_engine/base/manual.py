"""The manual that comes with Anima, as Markdown."""

import re
from functools import cache

from anima_engine.base.files import MANUAL


@cache
def pages() -> dict[str, str]:
    """Each page's text by its name, such as `conditions` or `checks/hidden-rule`."""
    return {
        path.relative_to(MANUAL).with_suffix("").as_posix(): re.sub(r"<!--.*?-->", "", path.read_text(encoding="utf-8"))
        for path in sorted(MANUAL.rglob("*.md"))
    }


def titles() -> dict[str, str]:
    """The titles of the main pages, which leaves out those about single checks."""
    return {name: text.partition("\n")[0].lstrip("# ") for name, text in pages().items() if "/" not in name}
