"""What a paper says of a choice of datasets: a paragraph, a table, BibTeX, and the commands that get the data."""

import shlex

from recdata import latex
from recdata.aps.diversity import RANDOM_SETS
from recdata.aps.scores import Difficulty, Scores
from recdata.aps.space import Row
from recdata.aps.store import read_space
from recdata.cards import Card, Catalogue
from recdata.cards.bibtex import bibtex, citation_keys, escape
from recdata.model import Model
from recdata.version import __version__

_PAPERS_SPACE = "beel-2024"
_DISTANCES = {
    "euclidean": "Euclidean distance between their scores",
    "mahalanobis": "Mahalanobis distance between their scores",
    "relative": "Euclidean distance between their scores, each relative to the dataset's best",
}


class Chosen(Row):
    kept: bool
    difficulty: Difficulty | None
    status: str | None
    license: str | None
    verdict: str | None
    """For the use in force. Like status and licence, it is None where there is no card."""


class Choice(Model):
    space: str
    metric: str
    distance: str
    use: str
    datasets: list[Chosen]
    given: bool
    """The set is the user's own."""
    candidates: int
    diversity: float
    """The distance between the two closest datasets. Pairs of kept ones do not count."""
    mean_distance: float
    best: list[str]
    best_diversity: float
    exact: bool
    """No set is more diverse than `best`. Otherwise it is the best that a limited search found."""
    random_diversity: float
    """The median of random sets of the same candidates."""
    beats_random: float
    """The share of those that are less diverse."""


class Writing(Model):
    paragraph: str
    """LaTeX."""
    table: str
    """Needs the booktabs package."""
    bibtex: str
    commands: list[str]


def justify(choice: Choice, scores: Scores, catalogue: Catalogue) -> Writing:
    lineages = [
        catalogue.to_cite(catalogue.find(row.card)) if row.card and row.status else [] for row in choice.datasets
    ]
    method = [Card.model_construct(citations=(read_space(_PAPERS_SPACE, None).space.citation,))]
    cited = [*method, *(card for lineage in lineages for card in lineage)]
    titles = [
        escape((lineage and lineage[0].title) or row.name)
        for row, lineage in zip(choice.datasets, lineages, strict=True)
    ]

    def cite(cards: list[Card]) -> str:
        return f"~\\cite{{{','.join(citation_keys(cards, cited))}}}" if cards else ""

    names = [title + cite(lineage) for title, lineage in zip(titles, lineages, strict=True)]
    flags = ["--protocol", scores.space.protocol, *(["--use", choice.use] if choice.use != "research" else [])]
    return Writing(
        paragraph=_paragraph(choice, scores, names, cite(method)),
        table=_table(choice, scores, titles),
        bibtex="\n\n".join(bibtex(cited)),
        commands=[
            shlex.join(["recdata", "get", row.card, *flags])
            for row in choice.datasets
            if row.card and row.status in ("active", "gated")
        ],
    )


def _paragraph(choice: Choice, scores: Scores, names: list[str], method: str) -> str:
    size, kept = len(names), sum(row.kept for row in choice.datasets)
    sets = f"set of {size} among the {choice.candidates} datasets that we considered"
    if choice.given:
        best = "the most diverse" if choice.exact else "the best that a search found for a"
        outcome = f"{best} {sets} reaches {choice.best_diversity:.3g}"
    elif choice.exact:
        outcome = f"no other {sets} reaches more" + " while keeping those" * bool(kept)
    else:
        outcome = f"a search found no {sets} that reaches more"
    sentences = [
        f"\\paragraph{{Choice of datasets.}} We use {latex.listed(names)}.",
        f"We {'assessed' if choice.given else 'chose'} them in an Algorithm Performance Space{method}, where a dataset "
        f"is the point made of the {_metric(choice)} scores of {scores.used_axes.sum()} algorithms.",
        f"The scores are those of the space \\texttt{{{escape(choice.space)}}} in recdata {__version__}, under the "
        f"protocol \\texttt{{{escape(scores.space.protocol)}}}.",
        f"We compare datasets by the {_DISTANCES[choice.distance]}.",
        *([f"The first {kept} were fixed beforehand, so distances among them do not count."] * (kept > 1)),
        *(["The first was fixed beforehand."] * (kept == 1)),
        f"The closest two lie {choice.diversity:.3g} apart; {outcome}.",
        f"Of {RANDOM_SETS:,} random sets, {percent(choice.beats_random)}\\% are less diverse, and their median is "
        f"{choice.random_diversity:.3g}.",
    ]
    return "\n".join(sentences)


def percent(share: float) -> str:
    """Rounded down, so that nearly all is never all."""
    return f"{int(share * 1000 + 1e-9) / 10:g}"


def _metric(choice: Choice) -> str:
    return escape(choice.metric.replace("ndcg", "nDCG"))


def _table(choice: Choice, scores: Scores, titles: list[str]) -> str:
    rows = []
    for row, title in zip(choice.datasets, titles, strict=True):
        median, best, algorithm = scores.standing(scores.row_index(row.name))
        counts = ["--" if count is None else f"{count:,}" for count in row.counts]
        figures = [f"{median:.3f}", f"{best:.3f} ({escape(str(algorithm))})"]
        rows.append([title, *counts, *figures, row.difficulty or "--"])
    caption = f"The datasets after filtering, with the median and best {_metric(choice)}."
    header = ["Dataset", "Users", "Items", "Interactions", "Median", "Best", "Difficulty"]
    return latex.table(caption, "dataset-choice", header, rows, text_columns=2)
