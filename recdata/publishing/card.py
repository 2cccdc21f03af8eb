"""The card inside a release, by which another user reads the release's own files."""

import re
from typing import Any

from recdata.cards import Card, Catalogue, Summary
from recdata.cards.index import ShippedFolder
from recdata.cards.licenses import LicenseClaim
from recdata.cards.schema import INTERACTIONS, Citation
from recdata.cards.tables import ITEM, OFFICIAL, POSITION, RATING, USER
from recdata.folder.manifest import Edition, Manifest
from recdata.settings import SHIPPED, Settings

_CARRIED_OVER = {
    *("schema_version", "title", "description", "domain", "publisher", "homepage", "collected", "synthetic"),
    *("feedback", "rating_scale", "defects", "responsible_ai"),
}
"""Sources and evidence stay behind: they may name private places."""
_TYPES = {"float": "float32", "double": "float64", "date32": "date", "large_string": "string"}
_NO_RATING = str(-(2**31))


def shipped_lineage(card: Card, catalogue: Catalogue, settings: Settings) -> list[str]:
    """The datasets of the card's lineage that every user has a card for."""
    shipped = ShippedFolder((SHIPPED / "cards").resolve(), settings.cache)

    def is_shipped(each: Summary) -> bool:
        return any(entry.summary() == catalogue.summary(each.ref) for entry in shipped.named(each.name))

    return [name for name, each in catalogue.lineage(card).items() if each and is_shipped(each)]


def release_card(
    card: Card, manifest: Manifest, edition: Edition, claim: LicenseClaim, shipped: list[str], page: str | None
) -> Card:
    tables = {INTERACTIONS: _interactions(card, manifest)} | _side_tables(card, manifest)
    files = (f"{name}.parquet" for name in manifest.tables if name in manifest.rows or name in tables)
    command = " ".join(["recdata get NAME", *same_rows_flags(manifest)])
    own = {
        # Under the name of a shipped card, it would hide that card.
        "name": f"{card.name}-{manifest.recipe.split or 'release'}" if card.name in shipped else card.name,
        "version": edition.number,
        "changes": _changes(card),
        "homepage": page or card.homepage if card.name in shipped else card.homepage or page,
        "released": edition.date.isoformat(),
        "side_features": [
            column for name in ("users", "items") for column in list(tables.get(name, {}).get("columns", ()))[1:]
        ],
        "counts": {"interactions": sum(manifest.rows.values()), "users": manifest.users, "items": manifest.items},
        "citations": card.citations or ([] if card.name in shipped else [_own_citation(card, edition, page)]),
        "license": claim,
        "derived_from": shipped,
        "sources": {file: manifest.files[file].model_dump(include={"size", "sha256"}) for file in files},
        "tables": tables,
        "evidence": [
            {
                "claim": f"Digests and counts. `{command}` gives the fingerprint {manifest.fingerprint}",
                "sources": [f"recdata {manifest.recdata_version}, from {card.ref}"],
                "confidence": "computed",
            }
        ],
    }
    return Card.model_validate(card.model_dump(include=_CARRIED_OVER) | own)


def _changes(card: Card) -> str | None:
    """Only the counts, as the rest names the user's own files."""
    counts = re.findall(r"(?:^|; )((?:interactions|users|items|rows): \d[^;]*)", card.changes or "")
    return f"Its source, {card.ref}, differs from the one before in {'; '.join(counts)}." if counts else None


def _own_citation(card: Card, edition: Edition, page: str | None) -> Citation:
    year, url = edition.date.year, card.homepage or page
    return Citation(title=card.title or card.name, venue=card.publisher, year=year, url=url)


def same_rows_flags(manifest: Manifest) -> list[str]:
    """The flags of `get` that give the release's fingerprint from its card. Folds and negatives follow from a seed."""
    recipe = manifest.recipe
    flags: dict[str, object] = {"split": recipe.split and OFFICIAL}
    if recipe.has_all_folds:
        flags = {"split": "kfold", "folds": recipe.folds, "repeats": recipe.repeats, "seed": recipe.seed or None}
    elif recipe.sampling:
        seed = recipe.negatives and (recipe.seed or None)
        flags |= {"negatives": recipe.negatives, "sampling": recipe.sampling, "seed": seed}
    words = [word for name, value in flags.items() if value is not None for word in (f"--{name}", str(value))]
    return words + ["--no-valid"] * (recipe.has_all_folds and not recipe.valid)


def _interactions(card: Card, manifest: Manifest) -> dict[str, Any]:
    table = _table(next(iter(manifest.rows)), manifest)
    del table["file"], table["rows"]
    if manifest.recipe.split and not manifest.recipe.has_all_folds:
        parts = {name: {"file": f"{name}.parquet", "rows": rows} for name, rows in manifest.rows.items()}
        table["splits"] = {OFFICIAL: parts}
    else:
        table["file"] = [f"{name}.parquet" for name in manifest.rows]
    if card.has_ratings and card.tables[INTERACTIONS].columns[RATING].missing:
        # Only a card that has a spelling for no rating lets ratings be null. This one is on no scale.
        table["columns"][RATING]["missing"] = [_NO_RATING]
    return table | {"in_time_order": POSITION in table["columns"]}


def _side_tables(card: Card, manifest: Manifest) -> dict[str, dict[str, Any]]:
    tables = {}
    for name in (name for name in manifest.tables if name not in manifest.rows):
        table = _table(name, manifest)
        if name not in ("users", "items"):
            tables[name] = table | {"description": card.tables[name].description if name in card.tables else None}
        elif list(table["columns"]) not in ([USER], [ITEM]):  # ids alone follow from the interactions
            tables[name] = table | {"describes": name}
    return tables


def _table(name: str, manifest: Manifest) -> dict[str, Any]:
    entry = manifest.tables[name]
    columns = {column: _column(kind) for column, kind in (entry.columns or {}).items()}
    return {"file": f"{name}.parquet", "layout": {"format": "parquet"}, "rows": entry.rows, "columns": columns}


def _column(arrow_type: str) -> dict[str, Any]:
    kind = arrow_type.partition("[")[0]
    return {"list": True} if kind.startswith("list") else {"type": _TYPES.get(kind, kind)}
