"""The version of a run's status. A run that began before Anima was upgraded goes on posting the earlier one."""

from anima_engine.base.diagnostics import AnimaError
from anima_engine.base.json_type import Json

VERSION = 3
_RUN: Json = {
    "source": "",
    "follows_edits": True,
    "is_ending": False,
    "lost": "",
    "edit": None,
    "behind": 0,
    "alerts": [],
    "last_order": "",
    "book": "",
    "takings": {},
    "retry_at_s": None,
}
_CHARACTER: Json = {
    **dict.fromkeys(("job", "town", "offline", "order_state", "account"), ""),
    "heard": [],
    "earned": 0,
    "spent": 0,
    "bought": {},
    "sold": {},
    "problem_at_s": None,
}


def upgraded(status: Json) -> Json:
    """It keeps its `version`, which says what the run understands."""
    version = status.get("version", 1)
    if version > VERSION:
        raise AnimaError(f"`{status.get('name')}` is being played by a later Anima. Upgrade Anima.")
    if version == VERSION:
        return status
    characters = [{**_CHARACTER, **each} for each in status["characters"]]
    alerts = [{"others": 0, **each} for each in status.get("alerts", ())]
    return {**_RUN, **status, "version": version, "characters": characters, "alerts": alerts}
