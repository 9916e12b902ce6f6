"""Writes the manual's reference tables afresh, from the schemas and the code: python docs/reference.py"""

import html
import json
import re
from functools import cache
from pathlib import Path
from statistics import median

from typer.main import get_command

from anima.main import app
from anima_engine.agent.all_features import VERBS, VOCABULARY
from anima_engine.base.files import BUNDLED_CONTENT, CHECK_PAGES
from anima_engine.compiler import compile_folder
from anima_engine.compiler.source import yaml_loader
from anima_engine.game.index import Game
from anima_engine.monitoring import scenario_facts
from anima_engine.monitoring.watchdogs import WATCHDOGS
from anima_engine.navigation.atlas import tags_of
from anima_engine.plan.faults import FAULTS
from anima_engine.plan.format import decode
from anima_engine.plan.schemas import schema

ROOT = Path(__file__).parents[1]


def _table(heading, rows):
    def cell(text):
        return " ".join(text.split()).replace("|", " or ")

    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(map(cell, line)) + " |" for line in lines)


def facts():
    rows = [(f"`{name}`", fact.type, fact.about) for name, fact in VOCABULARY.facts.items()]
    rows += [
        (f"`{name}.{(family.names or 'name').upper()}`", family.type or "as declared", family.about)
        for name, family in VOCABULARY.families.items()
    ]
    return _table(("Fact", "Type", "Meaning"), sorted(rows))


def functions():
    rows = [
        (f"`{name}({', '.join(each.takes)})`", each.gives, each.about) for name, each in VOCABULARY.functions.items()
    ]
    return _table(("Function", "Gives", "Meaning"), sorted(rows))


def verbs():
    groups = {}
    for spec in VERBS.values():
        groups.setdefault(spec.perform.__module__.split(".")[3], []).append((f"`{spec.usage}`", spec.about))
    titled = {name.replace("_", " ").capitalize(): rows for name, rows in sorted(groups.items())}
    return "\n\n".join(f"### {title}\n\n{_table(('Step', 'Meaning'), rows)}" for title, rows in titled.items())


def _keys(part, path):
    for key, inner in part.get("properties", {}).items():
        default = f" Default: `{inner['default']}`." if inner.get("default") else ""
        required = " Required." if key in part.get("required", ()) else ""
        yield f"`{path}{key}`", html.escape(inner["description"], quote=False) + required + default
        for suffix, nested in (
            (".", inner),
            (".NAME.", inner.get("additionalProperties")),
            ("[].", inner.get("items")),
        ):
            if isinstance(nested, dict):
                yield from _keys(nested, f"{path}{key}{suffix}")


def keys(kind):
    return _table(("Key", "Meaning"), _keys(schema(kind), ""))


@cache
def _plan():
    return decode(compile_folder(BUNDLED_CONTENT))


def _documents(folder):
    paths = sorted((BUNDLED_CONTENT / folder).glob("*.yaml"))
    return {path.stem: yaml_loader.load(path.read_bytes(), path.name) for path in paths}


def bundled(kind):
    return ", ".join(f"`{name}`" for name in sorted(getattr(_plan().game, kind)))


def cast():
    professions = _documents("professions")
    rows = [
        (f"`{id}`", f"`{each['profession']}`", f"`{each['home']}`", professions[each["profession"]]["about"])
        for id, each in _documents("personas").items()
    ]
    return _table(("Persona", "Profession", "Home", "Living"), rows)


def procedures():
    rows = [
        (
            f"`{id}`",
            ", ".join(f"`{name}`: {kind}" for name, kind in each.get("takes", {}).items()),
            f"`{each['needs']}`".replace("||", "or") if "needs" in each else "",
            each.get("about", ""),
        )
        for id, each in _documents("procedures").items()
    ]
    return _table(("Procedure", "Takes", "Needs", "About"), rows)


def rule_files():
    return "\n\n".join(file(f"rules/{id}.yaml") for id in _documents("rules"))


def skills():
    game = _plan().game
    kits = {"Everyone": game.character.kit, **{f"`{id}`": each.kit for id, each in game.skills.items()}}
    rows = [(name, ", ".join(f"{amount} `{item}`" for item, amount in kit.items())) for name, kit in kits.items()]
    return _table(("Skill", "Starter kit"), rows)


def groups():
    game = Game(_plan().game)
    rows = [(f"`{name}`", ", ".join(items)) for name, items in sorted(game.members.items()) if name not in game.items]
    return _table(("Group", "Items"), rows)


def locations():
    game = Game(_plan().game)
    rows = [
        (f"`{id}`", "{}, {}".format(*each.at), ", ".join(sorted(tags_of(each, game))))
        for id, each in _plan().locations.items()
    ]
    return _table(("Location", "At", "Is a"), rows)


def checked_interactions():
    def row(id, tries):
        took_ms = median(each["took_ms"] for each in tries if each["result"] == "done")
        return f"`{id}`", str(len(tries)), f"{took_ms / 1000:.1f} s"

    recorded = json.loads((ROOT / "tests/runtime/recordings/tries.json").read_text())["tries"]
    return _table(("Interaction", "Tries recorded", "A success took"), [row(*each) for each in recorded.items()])


def file(path):
    return f"```yaml\n# {path}\n{(BUNDLED_CONTENT / path).read_text(encoding='utf-8')}```"


def _commands(group, prefix):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def commands():
    def row(each):
        is_option, default = each.param_type_name == "option", each.default
        choices = ", ".join(f"`{choice}`" for choice in getattr(each.type, "choices", ()))
        name = " ".join([(each.secondary_opts or each.opts)[0], each.metavar or ""]) if is_option else each.name.upper()
        is_shown = default is not None and not isinstance(default, bool)
        extras = [f"One of {choices}."] * bool(choices) + [f"Default: `{default}`."] * is_shown
        return f"`{name.strip()}`", " ".join([each.help or "", *extras])

    return "\n\n".join(
        f"## {name}\n\n{command.help}\n\n"
        + (_table(("", "Meaning"), map(row, command.params)) if command.params else "")
        for name, command in _commands(get_command(app), "anima")
    )


def deploy(name, language):
    return f"```{language}\n# deploy/{name}\n{(ROOT / 'deploy' / name).read_text(encoding='utf-8')}```"


def checks():
    pages = {page.stem: page.read_text(encoding="utf-8") for page in sorted(CHECK_PAGES.glob("*.md"))}
    rows = [
        (f"[{code}](checks/{code}.md)", text.split()[2].rstrip("."), "yes" if "`--fix`" in text else "")
        for code, text in pages.items()
    ]
    return _table(("Code", "Kind", "Can be repaired"), sorted(rows, key=lambda row: row[1]))


def watchdogs():
    return _table(("Code", "Fires on"), [(f"`{dog.code}`", dog.__doc__) for dog in WATCHDOGS])


def faults():
    return _table(("Fault", "Usually", "What happens"), [(f"`{name}`", *fault) for name, fault in FAULTS.items()])


def observed():
    extra = scenario_facts.VOCABULARY
    rows = [(f"`{name}`", each.about) for name, each in extra.facts.items() if name not in VOCABULARY.facts]
    rows += [
        (f"`{name}({', '.join(each.takes)})`", each.about)
        for name, each in extra.functions.items()
        if name not in VOCABULARY.functions
    ]
    return _table(("In a scenario", "Meaning"), rows)


TABLES = {
    "cast": cast,
    "checked_interactions": checked_interactions,
    "procedures": procedures,
    "rule_files": rule_files,
    "skills": skills,
    "groups": groups,
    "locations": locations,
    "watchdogs": watchdogs,
    "faults": faults,
    "observed": observed,
    "checks": checks,
    "bundled": bundled,
    "file": file,
    "deploy": deploy,
    "commands": commands,
    "facts": facts,
    "functions": functions,
    "verbs": verbs,
    "keys": keys,
}


def filled_in(markdown):
    def table(marker):
        return f"{marker[1]}\n\n{TABLES[marker[2]](*marker[3].split()).strip()}\n\n<!-- end of table -->"

    return re.sub(r"(?s)(<!-- table: (\w+)([^>]*) -->).*?<!-- end of table -->", table, markdown)


if __name__ == "__main__":
    for page in (ROOT / "docs").glob("*.md"):
        page.write_text(filled_in(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
