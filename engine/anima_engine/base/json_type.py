"""A JSON object whose shape is not fixed: a document before it is checked, or output on its way to a user."""

from typing import Any

Json = dict[str, Any]
