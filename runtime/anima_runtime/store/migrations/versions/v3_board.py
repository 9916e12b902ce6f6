"""What the runs say of their characters, and the operator's orders to them."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text

revision, down_revision = "3", "2"


def upgrade() -> None:
    op.create_table(
        "notices",
        Column("run", Text, primary_key=True),
        Column("status", Text, nullable=False),
        Column("is_wanted", Boolean, nullable=False),
        Column("renewed_s", BigInteger, nullable=False),
    )
    op.create_table(
        "orders",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("run", "given")),
        Column("given_s", BigInteger, nullable=False),
        Column("answer", Text),
    )
