"""Who the members are, and what holds for the store as a whole. Earlier members are enrolled by `roster_upgrade.py`,
since that takes the content."""

from alembic import op
from sqlalchemy import Column, Text

revision, down_revision = "4", "3"


def upgrade() -> None:
    op.create_table(
        "roster",
        Column("key", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("population", "name", "persona", "account", "details")),
    )
    op.create_table("notes", Column("name", Text, primary_key=True), Column("saved", Text, nullable=False))
