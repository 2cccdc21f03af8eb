"""What a paper says of its data, written from a lock file."""

from typing import NamedTuple

from recdata.cards import Catalogue
from recdata.cards.bibtex import bibtex, citation_keys, escape
from recdata.latex import latex_table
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
    sentences, rows = [], []
    for entry, lineage in zip(entries, lineages, strict=True):
        title, recipe = escape(lineage[0].title or entry.name), entry.recipe
        protocol = f", following the protocol \\texttt{{{escape(recipe.protocol)}}}," if recipe.protocol else ""
        chance = f"seed {recipe.seed}; " * bool(recipe.seed) + "time ties in file order; " * (recipe.ties == "source")
        sentences.append(
            f"For {title}~\\cite{{{','.join(citation_keys(lineage, cards))}}}{protocol} we {escape(recipe.in_words())} "
            f"({chance}fingerprint \\texttt{{{escape(entry.fingerprint)}}})."
        )
        rows.append([title, *_figures(entry)])
    header = ["Dataset", "Users", "Items", "Interactions", "Density", "Train", "Valid", "Test"]
    table = latex_table("Statistics of the datasets after preprocessing.", "datasets", header, rows)
    opening = (
        r"\paragraph{Datasets.} We prepared the data with recdata, whose fingerprints identify the rows of each part."
    )
    return PaperText("\n".join([opening, *sentences]), table, "\n\n".join(bibtex(cards)))


def _figures(entry: Locked) -> list[str]:
    total = sum(entry.rows.values())
    counts = [entry.users, entry.items, total, *(entry.rows.get(part) for part in ("train", "valid", "test"))]
    cells = ["--" if count is None else f"{count:,}" for count in counts]
    density = f"{100 * total / (entry.users * entry.items):.3f}\\%" if entry.users and entry.items else "--"
    return [*cells[:3], density, *cells[3:]]
