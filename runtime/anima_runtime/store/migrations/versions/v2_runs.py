"""The runs that are playing, and whom."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision, down_revision = "2", "1"


def upgrade() -> None:
    op.create_table(
        "runs",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("process", "characters")),
        Column("renewed_s", BigInteger, nullable=False),
    )
