"""The operator's settings as the page shows and changes them. A secret goes in, and never comes back out."""

import os
import threading
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import tomlkit

from anima_engine.base import encodings
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import replacing
from anima_engine.base.json_type import Json
from anima_engine.compiler.source.files import SERVER_VARIABLE
from anima_runtime.settings import Settings, checked, load_settings, settings_file

_USUAL = Settings()
_SECRET = ("password", "model_key")
_MAY_HOLD_A_SECRET = [each.name for each in fields(Settings) if not each.repr]
# A secret is sent only to the address that it was typed for.
_SENT_TO = {"password": ("host", "port"), "model_key": ("model_url", "large_model_url")}


def _is_secret(name: str, value: object) -> bool:
    return name in _SECRET or (name in _MAY_HOLD_A_SECRET and any(sign in str(value) for sign in "@?"))


def _set_outside(name: str) -> bool:
    """The studio itself passes `server` on to the compiler in that way."""
    variable = f"ANIMA_{name.upper()}"
    return variable != SERVER_VARIABLE and bool(os.environ.get(variable))


class ServerSettings:
    """`flags` are those that the studio was started with. They hold until the page changes that setting."""

    def __init__(self, flags: Mapping[str, Any]) -> None:
        self._flags = {name: value for name, value in flags.items() if value}
        self._password = ""  # one that is not to be written down
        self._lock = threading.Lock()

    def now(self) -> Settings:
        settings = load_settings(None, **self._flags)
        return replace(settings, password=self._password or settings.password)

    def environment(self) -> dict[str, str]:
        """What a command must be told beside the file."""
        held = {**self._flags, "password": self._password}
        return {f"ANIMA_{name.upper()}": str(value) for name, value in held.items() if value}

    def login(self, account: str) -> tuple[dict[str, str], str]:
        """The environment of a command that logs in, with this `account` if any, and the server in words."""
        settings = self.now()
        account = checked("account", account.strip(), "The account") or settings.account
        for what, value in (("address", settings.host), ("account", account), ("password", settings.password)):
            if not value:
                raise AnimaError(f"Anima has no {what} for your server. Give it on the Server page, and save.")
        return {**self.environment(), "ANIMA_ACCOUNT": account}, f"{settings.host}:{settings.port}"

    def shown(self) -> Json:
        settings = self.now()
        values = {each.name: getattr(settings, each.name) for each in fields(Settings)}
        hidden = [name for name, value in values.items() if value and _is_secret(name, value)]
        plain = {name: value for name, value in values.items() if name not in hidden and value != getattr(_USUAL, name)}
        return {
            "file": str(settings_file(None).resolve()),
            "values": {name: str(value).lower() if value is True else str(value) for name, value in plain.items()},
            "usual": {name: str(getattr(_USUAL, name) or "") for name in values},
            "hidden": hidden,
            "set_outside": [name for name in values if _set_outside(name)],
            "is_password_written": bool(settings.password) and not self._password and not _set_outside("password"),
        }

    def changed(self, changes: Mapping[str, str]) -> Settings:
        """What they would be. Empty text stands for the usual value. Raises AnimaError, quoting no secret."""
        before = self.now()
        values = {}
        for name, text in changes.items():
            if name not in vars(_USUAL):
                raise AnimaError(f"There is no setting called `{name}`.")
            if _set_outside(name):
                raise AnimaError(f"`{name}` is set by ANIMA_{name.upper()}, in the terminal where the studio began.")
            text = text if name in _SECRET else text.strip().strip('"')  # Windows copies a path with quotes round it
            values[name] = checked(name, text, f"`{name}`") if text else getattr(_USUAL, name)
        after = replace(before, **values)
        for secret, address in _SENT_TO.items():
            has_moved = any(getattr(before, each) != getattr(after, each) for each in address)
            is_kept = getattr(before, secret) and secret not in changes and not _set_outside(secret)
            if has_moved and is_kept and getattr(before, address[0]):
                raise AnimaError(f"The address has changed, so type the `{secret}` again.")
        return after

    def save(self, changes: Mapping[str, str], write_password: bool) -> None:
        """The file keeps its comments and its encoding."""
        with self._lock:
            after, path = self.changed(changes), settings_file(None)
            old = path.read_bytes() if path.is_file() else b""
            document = tomlkit.parse(encodings.text_of(old))
            values = {name: getattr(after, name) for name in changes}
            if not _set_outside("password"):
                values["password"] = after.password if write_password else ""
            for name, value in values.items():
                if value == getattr(_USUAL, name):
                    document.pop(name, None)
                elif document.get(name) != value:
                    document[name] = str(Path(value).resolve()) if name == "maps" else value
            if (new := encodings.saved_like(old, tomlkit.dumps(document))) != old:
                has_a_secret = any(_is_secret(name, value) for name, value in document.items())
                with replacing(path, is_private=has_a_secret) as file:
                    file.write(new)
            self._password = "" if write_password or _set_outside("password") else after.password
            self._flags = {name: value for name, value in self._flags.items() if name not in changes}
            if "server" in changes:
                os.environ[SERVER_VARIABLE] = after.server
