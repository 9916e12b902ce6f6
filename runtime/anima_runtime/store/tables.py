"""The tables as they are now. A change needs a migration in migrations/versions/."""

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Integer, MetaData, Table, Text

METADATA = MetaData()

findings = Table(
    "findings",
    METADATA,
    Column("key", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("what", Text, nullable=False),
    *(Column(axis, Integer, nullable=False) for axis in "xyz"),
    Column("confidence", Float, nullable=False),
    Column("seen_s", BigInteger, nullable=False),
    Column("place", Text, nullable=False),
)
memories = Table(
    "memories",
    METADATA,
    Column("name", Text, primary_key=True),
    Column("saved", Text, nullable=False),
)
roster = Table(
    "roster",
    METADATA,
    Column("key", Text, primary_key=True),  # the `name` of its row in `memories`
    *(Column(name, Text, nullable=False) for name in ("population", "name", "persona", "account")),
    Column("details", Text, nullable=False),  # JSON: the rest of its entry
)
notes = Table(
    "notes",
    METADATA,
    Column("name", Text, primary_key=True),
    Column("saved", Text, nullable=False),  # JSON
)
journal = Table(
    "journal",
    METADATA,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("run_s", BigInteger, nullable=False),  # when its run began
    Column("written_s", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("record", Text, nullable=False),
    Index("journal_by_name", "name", "id"),
)
runs = Table(
    "runs",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("process", Text, nullable=False),  # in words, for an operator
    Column("characters", Text, nullable=False),  # a JSON list of their keys
    Column("renewed_s", BigInteger, nullable=False),  # by the database's clock, since nodes' clocks may differ
)
notices = Table(
    "notices",
    METADATA,
    Column("run", Text, primary_key=True),
    Column("status", Text, nullable=False),  # JSON
    Column("is_wanted", Boolean, nullable=False),  # somebody waits for a fresh status
    Column("renewed_s", BigInteger, nullable=False),
)
orders = Table(
    "orders",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("run", Text, nullable=False),
    Column("given", Text, nullable=False),  # JSON: the names, the order and its detail
    Column("given_s", BigInteger, nullable=False),
    Column("answer", Text),  # JSON: for each name, why it refused, or nothing
)
