"""What the game facts say of a language."""

from msgspec import field

from anima_engine.base.structs import Written

ENGLISH = "en"  # the language of ids
# By id, then by language.
Table = dict[str, dict[str, list[str]]]


class OrderWords(Written, frozen=True):
    one: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    leads: list[str] = field(default_factory=list)
    joins: list[str] = field(default_factory=list)
    hedges: list[str] = field(default_factory=list)
    before_a_price: list[str] = field(default_factory=list)
    after_a_number: list[str] = field(default_factory=list)
    after_another_item: list[str] = field(default_factory=list)
    plurals: list[str] = field(default_factory=list)


class Grammar(Written, frozen=True):
    called: str
    script: str | None = None
    common_words: list[str] | None = None
    typed_as: dict[str, str] | None = None
    stemmer: str | None = None
    compounds: bool | None = None
    endings: list[str] | None = None
    fixed_words: list[str] | None = None
    joins_names_with: str | None = None
    numbers: dict[str, int] | None = None
    number_parts: dict[str, int] | None = None
    counters: list[str] | None = None
    orders: OrderWords | None = None
