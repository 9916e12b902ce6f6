"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ContentOption = Annotated[
    Path | None,
    typer.Option(
        "--content",
        metavar="DIR",
        help="The folder with your characters. Default: ./content, or else the world that comes with Anima.",
    ),
]
PlanOption = Annotated[
    Path | None,
    typer.Option(
        "--plan", metavar="FILE", help="Use a plan (a file made by `anima compile`) instead of a content folder."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the summary as JSON, for other programs to read.")]
JournalOption = Annotated[
    Path | None,
    typer.Option(
        "--journal", metavar="FILE", help="Save a journal to this file: a record of every decision and what came of it."
    ),
]
NameArgument = Annotated[
    str, typer.Argument(help="The name of a persona or a population. It is the file's name without .yaml.")
]
SeedOption = Annotated[
    int,
    typer.Option("--seed", metavar="N", help="A number that decides the run's luck. The same number repeats the run."),
]
StrictOption = Annotated[bool, typer.Option("--strict", help="End with an error if the run has any problems.")]
MapsOption = Annotated[
    Path | None,
    typer.Option(
        "--maps",
        metavar="DIR",
        help="The folder with the game's map files. Default: `maps` in the settings file, or else Anima's rough map.",
    ),
]
SpeedOption = Annotated[
    float, typer.Option("--speed", metavar="N", help="How many times faster than real time the practice shard runs.")
]
HostOption = Annotated[str | None, typer.Option("--host", metavar="H", help="The address of the server.")]
PortOption = Annotated[
    int | None, typer.Option("--port", metavar="P", help="The port number of the server. Default: 2593.")
]
AccountOption = Annotated[
    str | None,
    typer.Option(
        "--account",
        metavar="A",
        help="The account to log in with. Anima asks for the password, unless it is in the environment "
        "variable ANIMA_PASSWORD.",
    ),
]
SettingsOption = Annotated[
    Path | None,
    typer.Option(
        "--settings", metavar="FILE", help="The settings file, with the server's address. Default: ./anima.toml."
    ),
]
HoursOption = Annotated[float, typer.Option("--hours", metavar="H", help="How many hours of game time to simulate.")]
FaultOption = Annotated[
    list[str] | None,
    typer.Option(
        "--fault", metavar="NAME", help="Make something go wrong on purpose, such as disconnect, lag=300ms or all."
    ),
]
SeasonedOption = Annotated[
    bool, typer.Option("--seasoned", help="Start as the character is after long practice (`seasoned` in its persona).")
]
StepsOption = Annotated[
    bool, typer.Option("--step-by-step", help="Simulate every footstep, not a few at once. It is slower.")
]
StartOption = Annotated[
    str | None,
    typer.Option(
        "--start",
        metavar="HH:MM",
        help="The time of day to start at, such as 18:30. You can put a date first, as in 2026-03-28T18:30.",
    ),
]
LimitOption = Annotated[
    int | None,
    typer.Option(
        "--player-limit",
        metavar="N",
        min=1,
        help="How many players the server allows at once. A population uses at most 60% of that, unless the "
        "settings say otherwise.",
    ),
]
StoreOption = Annotated[
    str | None,
    typer.Option(
        "--store",
        metavar="URL",
        help="The store: the database that keeps what characters remember. Give a file name, or "
        "postgresql://... On a server, the default is anima.db.",
    ),
]
AnswersOption = Annotated[
    Path | None,
    typer.Option(
        "--answers",
        metavar="FILE",
        help="Use a language model's answers that were saved in this file. Without it, no model is asked and "
        "the written fallbacks are used.",
    ),
]
JournalsArgument = Annotated[
    list[str],
    typer.Argument(metavar="PATH...", help="What to read: journals, folders of them, or a population's database."),
]
WriteOption = Annotated[
    bool, typer.Option("--write", help="Save the change in your files. Without this, it is only shown.")
]
ClusterOption = Annotated[
    str | None,
    typer.Option(
        "--cluster",
        metavar="ADDRESS",
        help="Share the work among several computers: give the address of a Dask scheduler. Default: use only "
        "this computer.",
    ),
]
ExploreOption = Annotated[
    bool, typer.Option("--explore", help="Pick at random where the rules allow, so that `anima learn` can compare.")
]
GoldOption = Annotated[
    int | None,
    typer.Option(
        "--gold-a-day",
        metavar="N",
        min=1,
        help="The most gold that the characters may add to the shard in a day by selling to vendors.",
    ),
]
