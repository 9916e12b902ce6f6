"""anima tell"""

from collections import defaultdict
from typing import Annotated

import typer

from anima import inputs, options
from anima.options import argument
from anima.render import terminal
from anima_engine.base.diagnostics import did_you_mean
from anima_engine.base.words import first_few

_EXAMPLES = {"go": "go PLACE", "say": 'say "Good day!"', "do": "do PROCEDURE"}
_NAMED = 5


def tell(
    whom: Annotated[
        str,
        argument(
            "Who gets the order: a character, a persona or a population. Put commas between several, or type `all`."
        ),
    ],
    order: Annotated[str, argument("The order: pause, resume, go, say, do or logout.")],
    words: Annotated[
        list[str] | None,
        argument(
            "After `go`, the place. After `say`, the words. After `do`, the procedure and any values "
            "that it takes, as NAME=VALUE."
        ),
    ] = None,
    store: options.StoreOption = None,
) -> None:
    """Give an order to characters who are playing."""
    from anima_engine.agent.features.orders import ORDERS

    order, words = order.lower(), words or []
    if order not in ORDERS and whom.lower() in ORDERS:
        inputs.wrong_usage(f"The name comes first, as in: anima tell {order.capitalize()} {whom.lower()}")
    if order not in ORDERS:
        inputs.wrong_usage(f"There is no order `{order}`. {did_you_mean(order, ORDERS)}")
    if bool(words) != (order in _EXAMPLES):
        inputs.wrong_usage(f"Write it as: anima tell {whom} {_EXAMPLES.get(order, order)}")
    detail = " ".join(words).removeprefix("to " if order == "go" else "")
    by_refusal = defaultdict(list)
    for answer in inputs.boards(store).tell([each.strip() for each in whom.split(",")], order, detail):
        by_refusal[answer["refusal"]].append(answer["name"])
    for refusal, names in by_refusal.items():
        who = first_few(names, _NAMED)
        terminal.notice(f"{who}: {refusal}") if refusal else terminal.show(f"Told {who}.")
    if any(by_refusal):
        raise typer.Exit(1)
