"""`recdata.publish`: gate, prepare, look for faults and leaks, then write."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Unpack

from recdata.adding.results import Finding
from recdata.api import SplitOptions, get
from recdata.cards import Card, Catalogue
from recdata.errors import LicenseError, UsageError
from recdata.folder import Dataset
from recdata.licensing import Gate, Terms
from recdata.licensing.passing_on import Outgoing, outgoing_license
from recdata.licensing.shipped_files import cards_mentioning, known_files
from recdata.metadata.neurips import unanswered
from recdata.metadata.nodes import CROISSANT, base_of
from recdata.metadata.reading import parse_croissant
from recdata.model import Model
from recdata.progress import log, no_progress
from recdata.publishing.card import release_card, same_rows_flags, shipped_lineage
from recdata.publishing.contents import Contents, contents_of, next_edition
from recdata.publishing.folder import Folder
from recdata.publishing.leaks import refuse_leaks
from recdata.publishing.quality import all_rows, findings_on
from recdata.settings import Settings, load_settings
from recdata.statistics import describe
from recdata.storage.disk import explained
from recdata.storage.paths import user_path

if TYPE_CHECKING:
    from recdata.publishing.hub import Repository

_SHARE_THE_RECIPE = (
    "Nothing was published. To share these rows without passing them on, run `recdata get {} --lock recdata.lock` "
    "with the same flags, and share that file: `recdata sync recdata.lock` rebuilds them from the publisher's data."
)


class FileChange(Model):
    name: str
    action: Literal["add", "replace", "keep", "remove"]
    size: int | None = None
    rows: int | None = None
    columns: tuple[str, ...] = ()


class Release(Model):
    """What was published, or with `dry_run` what would be."""

    name: str
    version: int
    fingerprint: str
    rows: dict[str, int]
    to: str
    url: str | None
    visibility: str | None
    """For the Hub: private or public."""
    commit: str | None
    dry_run: bool
    license: Terms
    files: tuple[FileChange, ...]
    get_flags: tuple[str, ...]
    """After `recdata add`, these flags of `get` give the same fingerprint."""
    quality: tuple[str, ...]
    neurips: tuple[str, ...]
    """What a NeurIPS submission would still need."""


@explained()
def publish(
    name: str,
    to: str | os.PathLike[str],
    *,
    base_url: str | None = None,
    public: bool = False,
    dry_run: bool = False,
    allow_emails: bool = False,
    **options: Unpack[SplitOptions],
) -> Release:
    """Release the rows that `get(name, **options)` gives, with a Croissant record, a Hub card, terms and citation.

    Args:
        name: A name or alias, optionally with @VERSION.
        to: A folder, or hf://ORG/REPO. Files there that recdata did not write are never changed.
        base_url: For a folder: where you will host it. The record's links start with this.
        public: For the Hub: let anybody download it. Without this, the repository must be new or private.
        dry_run: Make every check and return the plan, but publish nothing.
        allow_emails: Go ahead although a column of a public release looks like e-mail addresses.
    """
    settings = load_settings(use=options.get("use"), offline=options.get("offline"))
    catalogue = Catalogue(settings)
    card = catalogue.find(name)
    try:
        outgoing = _admit(card, catalogue, settings, accept_terms=options.get("accept_terms", False))
        quiet = options.get("progress", no_progress) is no_progress
        target = _target(os.fspath(to), base_url, settings, public=public, dry_run=dry_run, quiet=quiet)
        dataset = get(name, **options | {"use": "redistribute"})
        _refuse_others_files(card, dataset, catalogue)
    except LicenseError as error:
        raise LicenseError(f"{error} {_SHARE_THE_RECIPE.format(card.name)}") from None
    if outgoing.terms.id != card.license.id:
        log.warning("Through its lineage, %s is released under %s", card.name, outgoing.terms.name)

    edition = next_edition(dataset.manifest, target.previous)
    shipped = shipped_lineage(card, catalogue, settings)
    own_card = release_card(card, dataset.manifest, edition, outgoing.claim, shipped, target.page)
    rows = all_rows(dataset, settings.threads)
    quality = _check_quality(
        findings_on(dataset, rows, own_card), stop_at_emails=not allow_emails and bool(public or base_url)
    )
    stats, parents = describe(dataset, rows), catalogue.to_cite(card)[1:]
    contents = contents_of(dataset, stats, own_card, edition, outgoing.terms, parents, target.repo)
    planned = target.plan(contents)
    supplied = [user_path("--from", path).resolve()] if (path := options.get("from_path")) else []
    refuse_leaks(planned.documents, card.name, [settings.home, *supplied])
    result = planned if dry_run else target.write(contents)
    return Release(
        name=own_card.name,
        version=edition.number,
        fingerprint=dataset.fingerprint,
        rows=dataset.rows,
        to=target.address,
        url=target.page,
        visibility=target.visibility,
        commit=None if dry_run else target.commit,
        dry_run=dry_run,
        license=outgoing.terms,
        files=_changes(result, target.held),
        get_flags=tuple(same_rows_flags(dataset.manifest)),
        quality=quality,
        neurips=tuple(unanswered(parse_croissant(result.documents[CROISSANT], Path(CROISSANT)))),
    )


def _admit(card: Card, catalogue: Catalogue, settings: Settings, *, accept_terms: bool) -> Outgoing:
    """A company's release is commercial use too."""
    for use in ["redistribute", *["commercial"] * (settings.use == "commercial")]:
        try:
            Gate(settings.model_copy(update={"use": use}), catalogue).admit(card, accept_terms=accept_terms)
        except LicenseError as error:
            if card.license.id != "unknown" or card.license.terms:
                raise
            advice = "If the data is yours to license, name a licence in its card, as `add --license CC-BY-4.0` does."
            raise LicenseError(f"{error} {advice}") from None
    return outgoing_license(card, catalogue)


def _refuse_others_files(card: Card, dataset: Dataset, catalogue: Catalogue) -> None:
    """`add` records whose files they are, but a card may be written or edited by hand."""
    digests, lineage = [source.sha256 for source in dataset.manifest.sources], catalogue.lineage(card)
    others = cards_mentioning(digests)
    for digest in digests:
        owners = [other.name for other in others if digest in (known.sha256 for known in known_files(other))]
        if owners and lineage.keys().isdisjoint(owners):
            raise LicenseError(
                f"{card.name} holds a file of {owners[0]}, so those terms apply too. "
                f"Its card must say `derived_from: [{owners[0]}]`."
            )


def _target(
    to: str, base_url: str | None, settings: Settings, *, public: bool, dry_run: bool, quiet: bool
) -> "Folder | Repository":
    if not re.match(r"\w{2,}:/", to):
        if public:
            raise UsageError("--public is for the Hub. A folder stays where it is until you host it.")
        return Folder(user_path("--to", to).resolve(), None if base_url is None else base_of(base_url), settings)
    from recdata.publishing.hub import Repository

    repository = Repository(to, public=public, quiet=quiet)
    if base_url is not None:
        raise UsageError("--base-url is for a folder that you host. On the Hub, the record links to the commit.")
    if not settings.offline:
        repository.look(must_answer=not dry_run)
    elif not dry_run:
        raise UsageError("Publishing to the Hub makes requests, and offline mode is on.")
    return repository


def _check_quality(findings: tuple[Finding, ...], *, stop_at_emails: bool) -> tuple[str, ...]:
    for finding in findings:
        if stop_at_emails and finding.check == "email":
            raise UsageError(
                f"{finding.message}. Nothing was published. Take the column out of the card, or replace such ids. "
                "If anybody may read them, add --allow-emails."
            )
        log.warning("Quality: %s", finding.message)
    return tuple(finding.message for finding in findings)


def _changes(contents: Contents, held: dict[str, str]) -> tuple[FileChange, ...]:
    files = contents.files
    kept_or_written = [
        FileChange(
            name=name,
            action="add" if name not in held else "keep" if held[name] == entry.sha256 else "replace",
            size=entry.size,
            rows=entry.rows,
            columns=tuple(entry.columns or ()),
        )
        for name, entry in files.items()
    ]
    return (*kept_or_written, *(FileChange(name=name, action="remove") for name in held if name not in files))
