"""The operator's settings: from flags, else the environment, else a file. They are no part of the content."""

import os
import re
import tomllib
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from anima_engine.base import encodings
from anima_engine.base.diagnostics import AnimaError, did_you_mean
from anima_runtime.wire import FIELD_BYTES

DEFAULT_FILE = Path("anima.toml")
_FORMAT = 1
_PATHS = ("maps", "store")
# No setting can hold a tab or a line break, so `\t` and `\n` are slips as much as `\G` is. So is `\"` at the very end.
_LONE_BACKSLASH = re.compile(
    r"""[^#=]*=\s*"(?:"")?(?:[^"\\\r]|\\\\|\\"|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8})*+(?:\\\S|(?<=\\")\s*$)"""
)


def _whole(default: int, least: int, most: int) -> Any:
    return field(default=default, metadata={"bounds": (least, most)})


@dataclass(frozen=True)
class Settings:
    host: str = ""
    port: int = _whole(2593, 1, 65_535)
    account: str = ""
    password: str = field(default="", repr=False)
    account_exists: bool = False  # though the server would not make one of its name
    wait_for_server: bool = False  # a run that finds it down keeps trying
    resume_runs: bool = False  # as the studio starts, it brings back the runs that were cut off
    shard: str = ""  # which of the listed servers; the first if empty
    maps: str = ""
    source_address: str = ""  # which of this machine's addresses to connect from
    stall_seconds: int = _whole(30, 5, 3_600)
    server: str = ""  # and its era. It outranks the content's
    leave_seconds: int = _whole(120, 0, 3_600)  # to reach safety before logging out
    gold_a_day: int = _whole(0, 0, 10**12)  # that may be added to the shard; 0 for no cap
    # A tier with no model named is off.
    small_model: str = ""
    large_model: str = ""
    model_url: str = field(default="http://127.0.0.1:11434/v1", repr=False)
    large_model_url: str = field(default="", repr=False)
    model_key: str = field(default="", repr=False)
    small_calls_an_hour: int = _whole(1_200, 0, 10**7)
    large_calls_an_hour: int = _whole(300, 0, 10**7)
    # For a population:
    player_limit: int = _whole(0, 1, 1_000_000)  # the server's; 0 if it has none
    bot_percent: int = _whole(60, 1, 100)
    logins_per_minute: int = _whole(600, 1, 60_000)
    store: str = field(default="", repr=False)  # its address can hold a password
    journal_days: int = _whole(7, 1, 3_650)
    journal_rows: int = _whole(2_000_000, 1_000, 10**10)
    metrics_host: str = "127.0.0.1"
    metrics_port: int = _whole(9464, 0, 65_535)

    @property
    def has_models(self) -> bool:
        return bool(self.small_model or self.large_model)

    @property
    def most_online(self) -> int | None:
        return self.player_limit * self.bot_percent // 100 if self.player_limit else None


_FIELDS = {each.name: each for each in fields(Settings)}


def settings_file(named: Path | None) -> Path:
    return Path(_from_home(named or os.environ.get("ANIMA_SETTINGS") or DEFAULT_FILE))


def load_settings(file: Path | None, **flags: Any) -> Settings:
    values: dict[str, Any] = {}
    path = settings_file(file)
    if path != DEFAULT_FILE or path.exists() or file:
        values = _read(path)
    for name in _FIELDS:
        variable = f"ANIMA_{name.upper()}"
        if flags.get(name) is not None:
            values[name] = checked(name, flags[name], "--" + name.replace("_", "-"))
        elif os.environ.get(variable):
            values[name] = checked(name, os.environ[variable], variable)
    return Settings(**values)


def _read(path: Path) -> dict[str, Any]:
    try:
        text = encodings.decode(path.read_bytes(), "strict")
    except OSError as error:
        raise AnimaError(f"Cannot read the settings in {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise AnimaError(f"{path} is not in UTF-8. Save it as plain text, with that encoding.") from None
    written = _parsed(text, path)
    if written.pop("format", _FORMAT) != _FORMAT:
        raise AnimaError(f"{path}: this Anima reads settings of format {_FORMAT} only. Upgrade Anima.")
    for name in written.keys() - _FIELDS:
        raise AnimaError(f"{path}: there is no setting called `{name}`. {did_you_mean(name, _FIELDS)}")
    values = {name: checked(name, value, f"{path}: {name}") for name, value in written.items()}
    return {**values, "maps": str(path.parent / values["maps"])} if values.get("maps") else values


def _parsed(text: str, path: Path) -> dict[str, Any]:
    """No message quotes a value, since it may be a password."""
    for number, line in enumerate(text.split("\n"), 1):
        if _LONE_BACKSLASH.match(line):
            raise AnimaError(
                f"{path}, line {number}: between double quotes, a backslash changes the letter after it. "
                "Use single quotes, as in maps = 'C:\\Games\\Ultima Online'."
            )
    try:
        return tomllib.loads(text + "\n")
    except ValueError as error:
        place = f" at {found[1]}" if (found := re.search(r"\(at (.*)\)$", str(error))) else ""
        advice = "Give each setting once, and put text in single quotes, as in host = '127.0.0.1' or port = 2593."
        raise AnimaError(f"{path} cannot be read{place}. {advice}") from None


def checked(name: str, value: Any, where: str) -> Any:
    if bounds := _FIELDS[name].metadata.get("bounds"):
        low, high = bounds
        if not (str(value).isdecimal() and low <= int(value) <= high):
            raise AnimaError(f"{where} must be a whole number from {low} to {high}.")
        return int(value)
    if isinstance(_FIELDS[name].default, bool):
        if str(value).lower() not in ("true", "false"):
            raise AnimaError(f"{where} must be true or false.")
        return str(value).lower() == "true"
    if not isinstance(value, str | Path):
        raise AnimaError(f"{where} must be text. Put it in quotes.")
    if name == "host" and (both := re.fullmatch(r"([\w.-]+)[:,]([0-9]+)", str(value))):
        how = ", with --port" if where.startswith("--") else ""
        raise AnimaError(f"{where} must be only the address, {both[1]}. Give {both[2]} as the port{how}.")
    if name in ("account", "password"):
        check_credential(str(value), where)
    if name.endswith("_url") and value and not _is_url(str(value)):
        raise AnimaError(f"{where} must be an address such as http://127.0.0.1:11434/v1.")
    if name == "model_key" and not re.fullmatch(r"[!-~]*", str(value)):
        raise AnimaError(f"{where} must be plain letters, digits or signs, with no spaces.")
    return _from_home(value) if name in _PATHS else str(value)


def _from_home(path: str | Path) -> str:
    return os.path.expanduser(path)  # noqa: PTH111 (Path's would spoil an address, and fail on an unknown ~name)


def _is_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return bool(re.fullmatch(r"https?://[!-~]+", text) and parts.hostname and parts.port != 0)
    except ValueError:
        return False


def check_credential(value: str, where: str) -> None:
    if not (value.isascii() and value.isprintable() and len(value) <= FIELD_BYTES):
        allowed = f"at most {FIELD_BYTES} plain letters, digits or signs"
        raise AnimaError(f"{where} must be {allowed}: the game sends no more.")
