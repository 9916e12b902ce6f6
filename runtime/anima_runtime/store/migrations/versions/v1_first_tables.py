"""Findings, memories and the journal."""

from alembic import op
from sqlalchemy import BigInteger, Column, Float, Integer, Text

revision, down_revision = "1", None


def upgrade() -> None:
    op.create_table(
        "findings",
        Column("key", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("kind", "what", "place")),
        *(Column(axis, Integer, nullable=False) for axis in "xyz"),
        Column("confidence", Float, nullable=False),
        Column("seen_s", BigInteger, nullable=False),
    )
    op.create_table("memories", Column("name", Text, primary_key=True), Column("saved", Text, nullable=False))
    op.create_table(
        "journal",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        *(Column(name, BigInteger, nullable=False) for name in ("run_s", "written_s")),
        *(Column(name, Text, nullable=False) for name in ("name", "record")),
    )
    op.create_index("journal_by_name", "journal", ["name", "id"])
