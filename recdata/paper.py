"""What a paper says of its data, written from a lock file."""

from collections.abc import Sequence
from typing import NamedTuple

from recdata import latex
from recdata.cards import Catalogue
from recdata.cards.bibtex import bibtex, citation_keys, escape
from recdata.locks import Locked, PathLike, read_lock
from recdata.settings import load_settings


class PaperText(NamedTuple):
    paragraph: str
    table: str
    """Needs the booktabs package."""
    bibtex: str


def cite_lock(lock: PathLike) -> PaperText:
    """The "Datasets" paragraph and statistics table in LaTeX, and their BibTeX."""
    catalogue, entries = Catalogue(load_settings()), read_lock(lock)
    lineages = [catalogue.to_cite(catalogue.find(entry.ref)) for entry in entries]
    cards = [card for lineage in lineages for card in lineage]
    parts = [part for part in ("train", "valid", "test") if any(part in entry.rows for entry in entries)]
    alike: dict[tuple[str, str], list[tuple[str, str]]] = {}
    rows = []
    for entry, lineage in zip(entries, lineages, strict=True):
        title = escape(lineage[0].title or entry.name)
        cited = f"{title}~\\cite{{{','.join(citation_keys(lineage, cards))}}}"
        alike.setdefault(_in_words(entry), []).append((cited, f"\\texttt{{{escape(entry.fingerprint)}}}"))
        rows.append([title, *_figures(entry, parts)])
    lines = [
        r"\paragraph{Datasets.} We prepared the data with recdata, whose fingerprints identify the rows of each part."
    ]
    for (method, chance), datasets in alike.items():
        names, fingerprints = map(latex.listed, zip(*datasets, strict=True))
        lines.append(f"For {names}{method} ({chance}fingerprint{'s' * (len(datasets) > 1)} {fingerprints}).")
    lines.append(r"{\sloppy\par}")  # fingerprints cannot be hyphenated, and would run into the margin
    header = ["Dataset", "Users", "Items", "Interactions", "Density", *map(str.title, parts)]
    table = latex.table("Statistics of the datasets after preprocessing.", "datasets", header, rows)
    return PaperText("\n".join(lines), table, "\n\n".join(bibtex(cards)))


def _in_words(entry: Locked) -> tuple[str, str]:
    """What was done, and what decided chance."""
    recipe = entry.recipe
    protocol = f", following the protocol \\texttt{{{escape(recipe.protocol)}}}," if recipe.protocol else ""
    chance = f"seed {recipe.seed}; " * bool(recipe.seed) + "time ties in file order; " * (recipe.ties == "source")
    return f"{protocol} we {escape(recipe.in_words())}", chance


def _figures(entry: Locked, parts: Sequence[str]) -> list[str]:
    total = sum(entry.rows.values())
    counts = [entry.users, entry.items, total, *map(entry.rows.get, parts)]
    cells = ["--" if count is None else f"{count:,}" for count in counts]
    density = f"{100 * total / (entry.users * entry.items):.3f}\\%" if entry.users and entry.items else "--"
    return [*cells[:3], density, *cells[3:]]
