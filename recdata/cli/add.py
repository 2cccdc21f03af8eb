"""recdata add"""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option

import recdata
from recdata.cli.options import Column, Decimal, Delimiter, Encoding, Header, Json, Offline, TimeFormat
from recdata.cli.output import echo, echo_fields, echo_json, echo_table, first_few, terminal_progress
from recdata.cli.quality import in_words

if TYPE_CHECKING:
    from recdata.adding import Added
    from recdata.cards import Table

Text = str | None
Texts = list[str] | None
_OUTCOMES = {"added": "added", "new-version": "a new version", "updated": "the same data; card updated"}


def _answer(question: str) -> Any:
    return Option(metavar="TEXT", help=f"Responsible AI: {question}.")


def command(
    context: Context,
    source: Annotated[
        str, Argument(metavar="SOURCE", help="A file, folder, archive, URL, hf://ORG/REPO or Croissant record.")
    ],
    name: Annotated[
        Text, Option("--name", metavar="NAME", help="Changed data under a name in use is its next version.")
    ] = None,
    license: Annotated[Text, Option(metavar="ID", help="Such as CC-BY-4.0. Without it, the terms are unknown.")] = None,
    user: Column = None,
    item: Column = None,
    rating: Column = None,
    timestamp: Column = None,
    label: Annotated[Text, Option(metavar="COL", help="The 0 or 1 of a log of impressions.")] = None,
    keep: Annotated[Texts, Option(metavar="COL", help="Read this column too, or `all`. May be repeated.")] = None,
    outcomes: Annotated[
        Texts, Option("--outcome", metavar="COL", help="Keep it, and never use it as a feature.")
    ] = None,
    files: Annotated[Texts, Option("--file", metavar="PATTERN", help="The interactions, among several files.")] = None,
    users: Annotated[Text, Option(metavar="FILE", help="The file that describes users, or `none`.")] = None,
    items: Annotated[Text, Option(metavar="FILE", help="The file that describes items, or `none`.")] = None,
    like: Annotated[Text, Option(metavar="CARD", help="Read it as this card reads its files.")] = None,
    scale: Annotated[Text, Option(metavar="MIN,MAX", help="Ratings outside are dropped and counted.")] = None,
    time_format: TimeFormat = None,
    delimiter: Delimiter = None,
    decimal: Decimal = None,
    encoding: Encoding = None,
    header: Header = None,
    title: Annotated[Text, Option(metavar="TEXT")] = None,
    description: Annotated[Text, Option(metavar="TEXT")] = None,
    publisher: Annotated[Text, Option(metavar="TEXT")] = None,
    homepage: Annotated[Text, Option(metavar="URL")] = None,
    released: Annotated[Text, Option(metavar="DATE", help="2026, 2026-05 or 2026-05-01.")] = None,
    domain: Annotated[Text, Option(metavar="TEXT", help="Such as movies.")] = None,
    citation: Annotated[Text, Option(metavar="BIBTEX", help="An entry, or a .bib file.")] = None,
    authors: Annotated[Texts, Option("--author", metavar="NAME", help="For the citation. May be repeated.")] = None,
    derived_from: Annotated[Texts, Option(metavar="NAME", help="A dataset whose terms apply too.")] = None,
    synthetic: Annotated[bool | None, Option("--synthetic/--no-synthetic", help="Whether any row is made up.")] = None,
    limitations: Annotated[Text, _answer("what it cannot show")] = None,
    biases: Annotated[Text, _answer("whom or what it favours")] = None,
    personal_data: Annotated[Text, _answer("what it holds about people")] = None,
    use_cases: Annotated[Text, _answer("what it is for")] = None,
    social_impact: Annotated[Text, _answer("what its use may do to people")] = None,
    offline: Offline = None,
    as_json: Json = False,
) -> None:
    """Write a card for your own data, so that every other command works on it."""
    options = {key: value for key, value in context.params.items() if key != "as_json" and value != ()}
    added = recdata.add(**options, progress=terminal_progress())
    if as_json:
        from recdata.cards.writing import card_document

        echo_json(added.model_dump(mode="json", exclude={"card"}) | {"card": card_document(added.card)})
    else:
        _print(added)


def _print(added: "Added") -> None:
    card = added.card
    for name, table in card.tables.items():
        echo(f"{name}: {first_few(table.files())} ({_layout(table)})")
        echo_table(["  column", "from", "read as"], [_column(column, table) for column in table.columns])
        if left_out := added.left_out.get(name):
            echo(f"  Left out: {', '.join(left_out)} (--keep reads them)")
        echo()
    unknown = " (--license states it)" * (card.license.id == "unknown")
    echo_fields(
        {
            "Dataset": f"{card.ref} ({_OUTCOMES.get(added.outcome, added.outcome)})",
            "Changes": added.changes,
            **in_words(added),
            "Not used": first_few(added.unused, 10),
            "Licence": card.license.id + unknown + "".join(f", and that of {name}" for name in card.derived_from),
            "Card": str(added.path),
            "Data": str(added.data[0] if len(added.data) == 1 else added.data[0].parents[1]),
            "Next": f"recdata get {card.name if added.is_newest else card.ref}",
        }
    )


def _layout(table: "Table") -> str:
    keys = table.layout.model_dump(exclude_defaults=True)
    words: list[str] = [table.layout.format]
    if table.layout.format == "delimited":
        words = [f"separated by {table.layout.delimiter!r}", *["no header"] * bool(table.layout.fields)]
    words += [f"{key} {keys[key]}" for key in ("encoding", "skip_lines") if key in keys]
    return ", ".join(
        [*words, *(key for key in ("multiline",) if key in keys), *(f"{name} split" for name in table.splits)]
    )


def _column(name: str, table: "Table") -> list[str]:
    column = table.columns[name]
    notes = [
        "list" if column.is_list else column.type,
        column.unit and f"unit {column.unit}",
        column.pattern,
        "decimal comma" * (column.decimal == ","),
        "outcome" * column.outcome,
    ]
    return [f"  {name}", ", ".join(column.fields(name)), ", ".join(filter(None, notes))]
