"""Small populations, written inline."""

import json

from support import CONTENT, tester

SMITH = "skills: {mining: {start: 50}, blacksmithy: {start: 50}}"
FORGES = ("minoc_armoury", "minoc_smithy_yard", "minoc_mine_mouth")


def folk(count, rules="idle: {priority: 5, do: rest}", head="", procedures=None, **population):
    """A population called `folk`, all of them testers."""
    written = {"members": [{"persona": "tester", "count": count}], **population}
    return {**tester(rules, SMITH, head, **procedures or {}), "populations/folk.yaml": json.dumps(written)}


def secret(*places):
    paths = [next((CONTENT / "locations").rglob(f"{place}.yaml")) for place in places]
    return {f"locations/{path.name}": path.read_text() + "secret: true\n" for path in paths}
