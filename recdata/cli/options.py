"""Options that several commands share."""

from typing import Annotated, Literal

from typer import Argument, Option

from recdata.settings import Use

Name = Annotated[str, Argument(metavar="NAME", help="A dataset's name or alias, optionally with @VERSION.")]
Names = Annotated[list[str] | None, Argument(metavar="NAME", help="One or more datasets.")]
Query = Annotated[list[str] | None, Argument(metavar="QUERY", help="Words to find in names and descriptions.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]

UseOption = Annotated[Use | None, Option("--use", help="What the data is for. The default is research.")]
AcceptTerms = Annotated[bool, Option("--accept-terms", help="Record that you accept a gated dataset's terms.")]
Offline = Annotated[bool | None, Option("--offline", help="Make no request.")]
"""None leaves it to the settings."""

Core = Annotated[int | None, Option(metavar="K", help="Keep users and items with at least K rows.")]
MinRating = Annotated[float | None, Option(metavar="R", help="Keep rows rated at least R.")]
Repeats = Annotated[
    Literal["first", "last", "keep"] | None,
    Option(help="Which row of a repeated user-item pair stays. The default is first when splitting, else keep."),
]

Column = Annotated[str | None, Option(metavar="COL", help="Its header, or its number from 1, where it is unusual.")]
TimeFormat = Annotated[
    str | None, Option(metavar="F", help="s, ms, us, ns, excel, day-first, month-first, or a strptime pattern.")
]
Delimiter = Annotated[str | None, Option(metavar="TEXT", help="In place of the one worked out. `tab` is a tab.")]
Decimal = Annotated[str | None, Option(metavar="MARK", help="A point or a comma.")]
Encoding = Annotated[str | None, Option(metavar="NAME", help="Such as cp1251 or shift_jis.")]
Header = Annotated[bool | None, Option("--header/--no-header", help="Whether a row names the columns.")]

BaseUrl = Annotated[str | None, Option(metavar="URL", help="Where you will host the files, for absolute links.")]
Device = Annotated[str, Option(metavar="D", help="For torch models: auto, cpu, cuda, cuda:1 or mps.")]


def names_in(values: list[str] | None) -> list[str]:
    """An option may be repeated, or hold names with commas between them."""
    return [name.strip() for value in values or () for name in value.split(",") if name.strip()]
