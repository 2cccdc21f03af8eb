"""What a release holds: the prepared folder's Parquet files, and documents written for the occasion."""

import datetime
import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from recdata.cards import Card
from recdata.cards.bibtex import bibtex
from recdata.cards.writing import RELEASE_CARD, card_yaml
from recdata.folder import Dataset
from recdata.folder.configs import README
from recdata.folder.croissant import croissant_record
from recdata.folder.manifest import MANIFEST, Edition, FileEntry, Manifest
from recdata.folder.terms import terms_text
from recdata.licensing import Terms
from recdata.metadata.nodes import CROISSANT, record_text
from recdata.publishing.readme import LICENSE, readme
from recdata.statistics import Stats

CITATION = "CITATION.bib"


@dataclass(frozen=True)
class Contents:
    folder: Path
    card: Card
    edition: Edition
    _data: Manifest
    _documents: dict[str, str]

    @property
    def manifest(self) -> Manifest:
        documents = {name: _entry(text.encode()) for name, text in self._documents.items()}
        return self._data.model_copy(update={"files": self._data.files | documents, "release": self.edition})

    @property
    def documents(self) -> dict[str, bytes]:
        """Every file but the data."""
        manifest = self.manifest.model_dump_json(indent=2, exclude_none=True) + "\n"
        return {name: text.encode() for name, text in (self._documents | {MANIFEST: manifest}).items()}

    @property
    def files(self) -> dict[str, FileEntry]:
        return self._data.files | {name: _entry(content) for name, content in self.documents.items()}

    def with_record(self, base_url: str | None) -> Self:
        """The record comes last, as its links may name the commit that holds the rest."""
        hosted = replace(self, edition=self.edition.model_copy(update={"base_url": base_url}))
        record = record_text(croissant_record(self.card, hosted.manifest))
        return replace(hosted, _documents=self._documents | {CROISSANT: record})


def next_edition(manifest: Manifest, previous: Manifest | None) -> Edition:
    """New bytes get a new number, as a card version is immutable. Corrected words do not."""
    if previous is None or previous.release is None:
        return Edition(number=manifest.card_version, date=datetime.date.today(), follows_another=previous is not None)
    if previous.tables == manifest.tables:
        return previous.release.model_copy(update={"base_url": None})
    number = max(previous.release.number + 1, manifest.card_version)
    return Edition(number=number, date=datetime.date.today(), follows_another=True)


def contents_of(
    dataset: Dataset, stats: Stats, card: Card, edition: Edition, terms: Terms, parents: list[Card], repo: str | None
) -> Contents:
    """`card` is the release's own."""
    prepared = dataset.manifest
    citation = tuple(bibtex([card, *parents]))
    # The names of a user's own files may say who they are. Digests are enough to tell the sources.
    sources = tuple(
        each if prepared.name in card.derived_from else each.model_copy(update={"name": f"source {place}"})
        for place, each in enumerate(prepared.sources, 1)
    )
    files = {f"{name}.parquet": entry for name, entry in prepared.tables.items()}
    data = prepared.model_copy(update={"license": terms, "citation": citation, "sources": sources, "files": files})
    documents = {
        README: readme(card, data, stats, repo),
        LICENSE: terms_text(data),
        CITATION: "\n\n".join(citation) + "\n",
        RELEASE_CARD: card_yaml(card),
    }
    return Contents(dataset.path, card, edition, data, documents)


def _entry(content: bytes) -> FileEntry:
    return FileEntry(size=len(content), sha256=hashlib.sha256(content).hexdigest())
