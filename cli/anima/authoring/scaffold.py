"""The files that `anima init` and `anima new` write."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from urllib.parse import urlsplit
from urllib.request import url2pathname

from anima.authoring import git
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import SCHEMAS, explained, write_whole
from anima_engine.compiler.source.files import FOLDERS

_TEMPLATES = Path(__file__).parent / "templates"
WORKFLOW = ".github/workflows/content.yml"
FOLDER_OF_KIND = {kind: folder for folder, kind in FOLDERS.items()}
# Kinds of file that do nothing until another names them.
_NEED_A_USER = ("profession", "procedure", "rules")
_SAFE_SOURCE = re.compile(r"[\w+@:/.=#~-]*")


def template(name: str, **values: str) -> str:
    return Template((_TEMPLATES / name).read_text(encoding="utf-8")).substitute(values)


def new_file(kind: str, id: str, profession: str, persona: str = "") -> str:
    title = json.dumps(re.sub(r"[_-]", " ", id).title(), ensure_ascii=False)
    title = title.strip('"') if id[0].isalpha() else title
    text = template(f"{kind}.yaml", id=id, title=title, profession=profession, persona=persona)
    allowance = "# anima: allow unused because it is new; remove this line once it is in use\n"
    return allowance + text if kind in _NEED_A_USER else text


def installed_from() -> str:
    """The git address that this Anima came from, directly or by way of a clone. It is in no package index."""
    origin = json.loads(distribution("anima-rules").read_text("direct_url.json") or "{}")
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    if "dir_info" in origin:
        url, commit = git.published(Path(url2pathname(urlsplit(url).path)))
    is_public = url.startswith("https://") and "@" not in url and _SAFE_SOURCE.fullmatch(url)
    return f"git+{url}" + (f"@{commit}" if commit else "") if is_public else ""


def repository(source: str) -> dict[str, str]:
    if not _SAFE_SOURCE.fullmatch(source):
        raise AnimaError("--source must be an address with no spaces or quotes, such as git+https://HOST/OWNER/anima.")
    schemas = {
        f"./.anima/{kind}.schema.json": [f"content/{folder}/**/*.yaml", f"content/{folder}/**/*.yml"]
        for folder, kind in FOLDERS.items()
    }
    schemas["./.anima/manifest.schema.json"] = ["content/anima.yaml"]
    settings = {
        "yaml.schemas": schemas,
        "[yaml]": {"editor.insertSpaces": True, "editor.tabSize": 2},
        "files.encoding": "utf8",
    }
    schema_files = (path for path in sorted(SCHEMAS.glob("*.json")) if path.stem != "plan.schema")
    return {
        "content/anima.yaml": "format: 2\nextends: bundled\n",
        "content/personas/wanda.yaml": template("starter_persona.yaml"),
        "content/professions/crier.yaml": template("starter_profession.yaml"),
        "content/procedures/cry_news.yaml": template("starter_procedure.yaml"),
        "content/scenarios/wanda_keeps_busy.yaml": template("starter_scenario.yaml"),
        ".vscode/settings.json": json.dumps(settings, indent=2) + "\n",
        ".vscode/extensions.json": json.dumps({"recommendations": ["redhat.vscode-yaml"]}, indent=2) + "\n",
        WORKFLOW: template("workflow.yaml", source=source),
        ".pre-commit-config.yaml": template("pre-commit.yaml"),
        ".gitignore": "# The operator's settings can hold a password, and runs hold what players said.\n"
        "/anima.toml\n/anima.db*\n*.jsonl*\n/*.html\n",
        "README.md": template("readme.md"),
        **{f".anima/{path.name}": _for_editors(path) for path in schema_files},
    }


def _for_editors(path: Path) -> str:
    """A file in game/ may give one fact of an entry, which an editor must not take for a missing key."""

    def lenient(part: dict[str, object]) -> dict[str, object]:
        return {key: value for key, value in part.items() if not (key == "required" and isinstance(value, list))}

    text = path.read_text(encoding="utf-8")
    return json.dumps(json.loads(text, object_hook=lenient), indent=2) + "\n" if path.stem == "game.schema" else text


def write_new(folder: Path, files: dict[str, str]) -> None:
    try:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, text.encode())
    except OSError as error:
        raise AnimaError(f"Cannot write in {folder}: {explained(error, 'Name a folder that is yours.')}") from None
