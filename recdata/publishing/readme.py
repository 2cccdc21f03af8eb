"""README.md: the dataset card that the Hub shows."""

import re
from collections.abc import Iterator

from recdata import markdown as md
from recdata.cards import Card
from recdata.folder.configs import configs, front_matter
from recdata.folder.manifest import Manifest
from recdata.licensing import Terms
from recdata.licensing.passing_on import hub_license_id
from recdata.publishing.card import same_rows_flags
from recdata.statistics import Degrees, Stats

LICENSE = "LICENSE"
_NOTES = {
    "use_cases": "Intended uses",
    "limitations": "Limitations",
    "biases": "Biases",
    "personal_data": "Personal and sensitive information",
    "social_impact": "Social impact",
}


def readme(card: Card, manifest: Manifest, stats: Stats, repo: str | None) -> str:
    title = " ".join((card.title or card.name).split())
    tags = ["recommendation", "recommender-systems", "mlcroissant", "recdata", *["synthetic"] * bool(card.synthetic)]
    header = {"pretty_name": title, **_license_keys(manifest.license), "tags": tags, "configs": configs(manifest)}
    sections = {
        "Loading": _loading(card, manifest, repo),
        "Statistics": [md.table(["Figure", "Value"], _figures(card, stats))],
        "Files": [md.table(["File", "Rows", "Columns"], _files(manifest))],
        "How it was made": _making(card, manifest),
        "Known defects": [_points(card.defects)],
        **{heading: _paragraphs(getattr(card.responsible_ai, key)) for key, heading in _NOTES.items()},
        "Licence": _licence(manifest.license),
        "Citation": [_code("bibtex", "\n\n".join(manifest.citation))],
    }
    blocks = [f"# {md.text(title)}", *_paragraphs(card.description)]
    blocks += [f"Version {card.version}, published on {card.released}.", md.text(card.changes or "")]
    if card.publisher or card.homepage:
        blocks.append(f"From {md.link(card.publisher or card.name, card.homepage)}.")
    for heading, content in sections.items():
        blocks += [f"## {heading}", *content] if any(content) else []
    return front_matter(header) + "\n" + "\n\n".join(filter(None, blocks)) + "\n"


def _license_keys(terms: Terms) -> dict[str, str]:
    if known := hub_license_id(terms):
        return {"license": known}
    return {"license": "other", "license_name": re.sub(r"[^a-z0-9.]", "-", terms.id.lower()), "license_link": LICENSE}


def _loading(card: Card, manifest: Manifest, repo: str | None) -> list[str]:
    get = " ".join(["recdata get", card.name, *same_rows_flags(manifest)])
    return [
        "" if repo else "Where FOLDER is a copy of these files:",
        _code("sh", f"recdata add {f'hf://{repo}' if repo else 'FOLDER'} --name {card.name}\n{get}"),
        f"That checks every file, and gives the fingerprint `{manifest.fingerprint}`. Or, without recdata:",
        _code("python", f'import datasets\n\ndata = datasets.load_dataset("{repo or "FOLDER"}")'),
        "Each other table is a config of that name. `croissant.json` is the Croissant 1.1 record.",
    ]


def _figures(card: Card, stats: Stats) -> Iterator[tuple[str, str]]:
    scale = card.rating_scale
    figures = {
        "Feedback": card.feedback,
        "Interactions": f"{stats.interactions:,}",
        "Users": stats.users and f"{stats.users:,}",
        "Items": stats.items and f"{stats.items:,}",
        "Density": stats.density and f"{100 * stats.density:.3g}%",
        "Repeats of a user-item pair": stats.repeats and f"{stats.repeats:,}",
        "Rows per user": stats.per_user and _spread(stats.per_user),
        "Rows per item": stats.per_item and _spread(stats.per_item),
        "Rating scale": scale and f"{scale.min:g} to {scale.max:g}",
        "Mean rating": stats.mean_rating is not None and f"{stats.mean_rating:.3g}",
        "Time span": stats.first_time and f"{stats.first_time} to {stats.last_time}",
    }
    return ((name, str(value)) for name, value in figures.items() if value)


def _spread(degrees: Degrees) -> str:
    return f"{degrees.min:,} to {degrees.max:,}; median {degrees.median:,g}; Gini {degrees.gini:.2f}"


def _files(manifest: Manifest) -> Iterator[tuple[str, str, str]]:
    for name, entry in manifest.tables.items():
        columns = ", ".join(f"`{column}` ({md.text(kind)})" for column, kind in (entry.columns or {}).items())
        yield f"`{name}.parquet`", f"{entry.rows:,}", columns


def _making(card: Card, manifest: Manifest) -> list[str]:
    protocol = f", under the protocol {manifest.recipe.protocol}" if manifest.recipe.protocol else ""
    steps = ((md.text(step.label), f"{step.rows_in:,}", f"{step.rows_out:,}") for step in manifest.steps)
    return [
        md.text(f"Collected: {card.collected}") if card.collected else "",
        md.text(f"From {manifest.name}@{manifest.card_version}{protocol}, we {manifest.recipe.in_words()}."),
        md.table(["Step", "Rows in", "Rows out"], steps),
    ]


def _licence(terms: Terms) -> list[str]:
    uses = ", ".join(f"{use}: {verdict}" for use, verdict in terms.uses.items())
    return [f"{md.link(terms.name, terms.url)} ({uses}).", _points((*terms.conditions, *terms.notes))]


def _paragraphs(text: str | None) -> list[str]:
    return [md.text(paragraph) for paragraph in re.split(r"\n\s*\n", text or "")]


def _points(points: tuple[str, ...]) -> str:
    return "\n".join(f"- {md.text(point)}" for point in points)


def _code(language: str, code: str) -> str:
    """No line of `code` starts with a user's text, so none can close the block."""
    return f"```{language}\n{code}\n```"
