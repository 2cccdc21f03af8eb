"""The tables of a new card, taken from another card whose layout the files have."""

from pathlib import PurePosixPath

from recdata.adding.drafting import Tables, Wishes, file_keys
from recdata.adding.entries import Entry
from recdata.adding.offers import stem
from recdata.adding.selection import Selector
from recdata.cards import Card
from recdata.cards.schema import INTERACTIONS
from recdata.cards.sources import source_of
from recdata.errors import DataError, UsageError
from recdata.read.loose.roles import NONE
from recdata.read.loose.sample import Sample


def tables_like(card: Card, entries: list[Entry], wishes: Wishes) -> tuple[Tables, list[Entry]]:
    """The card's tables whose files are there by name, without its counts. The interactions may have another name."""
    if INTERACTIONS not in card.tables:
        raise UsageError(f"--like {card.name}: its card describes no layout.")
    selector = Selector(entries, lambda entry: Sample(entry.local, wishes.choices), wishes.choices.columns)
    tables: Tables = {}
    used: list[Entry] = []
    for name, table in card.tables.items():
        parts = {part: [_namesake(file, entries) for file in files.files] for part, files in table.parts().items()}
        found = {part: list(filter(None, each)) for part, each in parts.items()}
        if name == INTERACTIONS and (wishes.files or found != parts):
            found = selector.interactions(wishes.files, table)
        elif found != parts:
            continue
        keys = table.model_dump(mode="json", exclude_defaults=True, exclude={"file", "splits", "rows"})
        tables[name] = file_keys(found) | keys
        used += (entry for part in found.values() for entry in part)
    columns = tables[INTERACTIONS]["columns"]
    for role, typed in wishes.choices.columns.items():
        if role not in columns:
            raise DataError(f"--like {card.name}: it has no {role}. Leave out --like, or the flag for that column.")
        columns[role]["field"] = typed
        if typed == NONE:
            del columns[role]
    return tables, used


def _namesake(file: str, entries: list[Entry]) -> Entry | None:
    """Of several, the one in an archive or folder that is named as the card's source is."""
    name = PurePosixPath(file).name.removesuffix(".gz")
    found = [entry for entry in entries if PurePosixPath(entry.label).name.removesuffix(".gz") == name]
    if len(found) > 1:
        source = stem(source_of(file))
        found = [entry for entry in found if source in map(stem, f"{entry.item.label}/{entry.label}".split("/"))]
    return found[0] if len(found) == 1 else None
