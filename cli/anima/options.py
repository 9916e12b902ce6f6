"""How a command declares its options, and those that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer


def option(spelling: str, help: str, **more: Any) -> Any:
    """`spelling` is as --help shows it, such as "--output -o FILE". Without a flag, the parameter's name is that."""
    flags = [word for word in spelling.split() if word.startswith("-")]
    value = next((word for word in spelling.split() if word not in flags), None)
    return typer.Option(*flags, metavar=value, help=help, **more)


def argument(help: str, metavar: str | None = None) -> Any:
    return typer.Argument(help=help, metavar=metavar)


ContentOption = Annotated[
    Path | None,
    option(
        "--content DIR", "The folder with your characters. Default: ./content, or else the world that comes with Anima."
    ),
]
PlanOption = Annotated[
    Path | None, option("--plan FILE", "Use a plan (a file made by `anima compile`) instead of a content folder.")
]
JsonOption = Annotated[bool, option("--json", "Print the result as JSON, for other programs to read.")]
JournalOption = Annotated[
    Path | None,
    option("--journal FILE", "Save a journal to this file: a record of every decision and what came of it."),
]
NameArgument = Annotated[str, argument("The name of a persona or a population. It is the file's name without .yaml.")]
SeedOption = Annotated[
    int, option("--seed N", "A number that decides the run's luck. The same number repeats the run.")
]
StrictOption = Annotated[bool, option("--strict", "End with an error if the run has any problems.")]
MapsOption = Annotated[
    Path | None,
    option(
        "--maps DIR",
        "The folder with the game's map files. Default: `maps` in the settings file, or else Anima's rough map.",
    ),
]
SpeedOption = Annotated[float, option("--speed N", "How many times faster than real time the practice shard runs.")]
HostOption = Annotated[str | None, option("--host H", "The address of the server.")]
PortOption = Annotated[int | None, option("--port P", "The port number of the server. Default: 2593.")]
AccountOption = Annotated[
    str | None,
    option(
        "--account A",
        "The account to log in with. Anima asks for the password, unless it is in the environment "
        "variable ANIMA_PASSWORD.",
    ),
]
SettingsOption = Annotated[
    Path | None, option("--settings FILE", "The settings file, with the server's address. Default: ./anima.toml.")
]
HoursOption = Annotated[float, option("--hours H", "How many hours of game time to simulate.")]
HoursOrDaysOption = Annotated[float | None, option("--hours H", "How many hours of game time to simulate. Default: 4.")]
DaysOption = Annotated[
    float | None, option("--days D", "How many days of game time to simulate. Use this instead of --hours.")
]
FastOption = Annotated[
    bool,
    option("--fast", "Simulate in less detail, for long runs and crowds. The figures are close to an exact run's."),
]
FaultOption = Annotated[
    list[str] | None,
    option("--fault NAME", "Make something go wrong on purpose, such as disconnect, lag=300ms or all."),
]
SeasonedOption = Annotated[
    bool, option("--seasoned", "Start as the character is after long practice (`seasoned` in its persona).")
]
StepsOption = Annotated[bool, option("--step-by-step", "Simulate every footstep, not a few at once. It is slower.")]
StartOption = Annotated[
    str | None,
    option(
        "--start HH:MM", "The time of day to start at, such as 18:30. You can put a date first, as in 2026-03-28T18:30."
    ),
]
LimitOption = Annotated[
    int | None,
    option(
        "--player-limit N",
        "How many players the server allows at once. A population uses at most 60% of that, unless the "
        "settings say otherwise.",
        min=1,
    ),
]
StoreOption = Annotated[
    str | None,
    option(
        "--store URL",
        "The store: the database that keeps what characters remember. Give a file name, or "
        "postgresql://... On a server, the default is anima.db.",
    ),
]
AnswersOption = Annotated[
    Path | None,
    option(
        "--answers FILE",
        "Use a language model's answers that were saved in this file. Without it, no model is asked and "
        "the written fallbacks are used.",
    ),
]
JournalsArgument = Annotated[
    list[str], argument("What to read: journals, folders of them, or a population's database.", metavar="PATH...")
]
WriteOption = Annotated[bool, option("--write", "Save the change in your files. Without this, it is only shown.")]
ClusterOption = Annotated[
    str | None,
    option(
        "--cluster ADDRESS",
        "Share the work among several computers: give the address of a Dask scheduler. Default: use only "
        "this computer.",
    ),
]
ExploreOption = Annotated[
    bool, option("--explore", "Pick at random where the rules allow, so that `anima learn` can compare.")
]
GoldOption = Annotated[
    int | None,
    option(
        "--gold-a-day N",
        "The most gold that the characters may add to the shard in a day by selling to vendors.",
        min=1,
    ),
]
RecordedPersonaOption = Annotated[
    str | None, option("NAME", "The persona whose records to use. Default: the one that appears most in the journals.")
]
