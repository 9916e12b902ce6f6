"""What an operator sees of a fleet: a live table in a terminal, and a log."""

import json
import sys
from collections import Counter, deque
from datetime import UTC, datetime

from rich.console import Group
from rich.table import Table
from rich.text import Text

from anima.render import terminal
from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.files import Writable
from anima_engine.base.units import format_duration
from anima_runtime.fleet.bulletin import Bulletin
from anima_runtime.fleet.fleet import Fleet, Seat

_RECENT = 5


class Logger:
    """Every event goes to the file as JSON. Warnings and errors go to the dashboard, or else to stderr."""

    def __init__(self, file: Writable | None, has_dashboard: bool) -> None:
        self._file, self.has_dashboard = file, has_dashboard
        self.recent: deque[str] = deque(maxlen=_RECENT)
        self.bulletin = Bulletin()

    def __call__(self, level: str, event: str, message: str, character: str = "") -> None:
        self.bulletin(level, event, message, character)
        if self._file:
            time = datetime.now(UTC).isoformat(timespec="milliseconds")
            entry = {"time": time, "level": level, "event": event, "character": character, "message": message}
            try:
                self._file.write(json.dumps(entry).encode() + b"\n")
                sys.stderr.buffer.flush()  # which may be the file
            except (AnimaError, OSError) as error:
                self._file = None
                self("error", "log_failed", f"{error} Play goes on without that log.")
        if level != "info" or not character:
            self.recent.append(f"{character}: {message}" if character else message)
            if not self.has_dashboard and self._file is not sys.stderr.buffer:
                terminal.notice(self.recent[-1])


def _row(seat: Seat) -> tuple[str, ...]:
    agent = seat.session.wire_agent.agent
    context, me = agent.context, agent.context.me
    if not seat.session.is_online:
        return context.persona.name, context.persona.id, "", "offline", "", seat.session.offline_because or seat.trouble
    place = context.places.all.get(context.places.last_reached)
    where = place.id if place and context.places.is_still_at(place) else f"{me.x},{me.y}"
    return context.persona.name, context.persona.id, where, agent.doing, f"{me.hits}/{me.max_hits}", seat.trouble


def dashboard(fleet: Fleet, logger: Logger, height: int) -> Group:
    """Those in trouble come first, then those online, as many as fit."""
    seats = sorted(fleet.seats.values(), key=lambda seat: (not seat.trouble, not seat.session.is_online))
    doings = Counter(seat.session.wire_agent.agent.doing for seat in seats if seat.session.is_online)
    columns = "Name", "Persona", "Where", "Doing", "Hits", "Last problem"
    table = Table(*columns, box=None, expand=True, header_style="bold")
    for seat in seats[: max(height - 3 * _RECENT - 4, 3)]:
        cells = (Text(terminal.harmless(cell), no_wrap=True) for cell in _row(seat))
        table.add_row(*cells, style="red" if seat.trouble else "")
    headline = "{} on node {}/{}".format(fleet.id, *fleet.node)
    headline += f", {format_duration(fleet.clock.now_ms())}: {fleet.online} online of {len(fleet.wanted)} wanted"
    busiest = ", ".join(f"{count} {rule}" for rule, count in doings.most_common(6) if rule)
    lines = [Text(terminal.harmless(line), no_wrap=True) for line in (headline, busiest)]
    return Group(*lines, table, *(Text(terminal.harmless(line)) for line in logger.recent))
