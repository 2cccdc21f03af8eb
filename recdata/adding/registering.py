"""Giving a source its name, its version and its place in the user's home."""

import os
from pathlib import Path
from typing import Any

from recdata.adding.about import About, checked_name, slug, with_about
from recdata.adding.drafting import Wishes
from recdata.adding.id_order import check_id_order
from recdata.adding.job import Job
from recdata.adding.lineage import with_lineage
from recdata.adding.offers import Offer
from recdata.adding.origins import open_source
from recdata.adding.results import Added
from recdata.adding.versions import CardFiles, card_text, differences, reading
from recdata.adding.workspace import Workspace
from recdata.cards import Card, Catalogue
from recdata.cards.index import resolve_files
from recdata.cards.writing import card_document
from recdata.errors import UsageError
from recdata.fetch.kept import data_folder
from recdata.read.loose import Choices
from recdata.storage.atomic import locked

_OF_THE_DATA = ("sources", "tables", "timestamps", "version", "changes")
_OF_ONE_VERSION = ("counts", "reported_counts", "fingerprints", "tested_on")


def register(
    source: Any,
    name: str | None,
    wishes: Wishes,
    like: str | os.PathLike[str] | None,
    scale: dict[str, float] | None,
    about: About,
    workspace: Workspace,
) -> Added:
    settings, catalogue = workspace.settings, Catalogue(workspace.settings)
    model = _model(like, wishes, catalogue) if like else None
    offer = open_source(source, workspace)
    if offer.release and (model or scale or wishes != Wishes()):
        raise UsageError("It comes with a card that says how it is read. Leave out the flags about reading.")
    own_name = name or checked_name(offer.release.name if offer.release else slug(offer.name))
    with locked(data_folder(settings.home, own_name)):
        cards = CardFiles(own_name, settings)
        if not (earlier := cards.newest) and catalogue.has_name(own_name):
            raise UsageError(f"{own_name} is the name of another dataset. Give yours another with --name.")
        document = with_about(_document(own_name, offer, earlier, model), about, catalogue)
        document |= ({"rating_scale": scale} if scale else {}) | ({"feedback": "impressions"} if wishes.label else {})
        _refuse_other_terms(offer.release, document)
        job = Job(offer, document, workspace)
        with workspace.progress(f"Reading {own_name}", None), workspace.files.unchanged():
            outcome = job.run(wishes, model, earlier, same_scale=not scale)
            card, changes = with_lineage(outcome.card, workspace.files.located.values(), model, workspace), []
        if outcome.guesses_ids:
            check_id_order(card, outcome.rows, catalogue)
        namesake = cards.numbered(offer.release.version) if offer.release else None
        if namesake and reading(namesake) == reading(card):
            earlier = namesake
        if earlier and reading(earlier) != reading(card) and not name:
            raise UsageError(
                f"You have other data named {own_name}. Add --name {own_name} to make this its next version, "
                "or give another name."
            )
        if offer.release and not namesake:  # so that NAME@VERSION means the same to all who have it
            card = card.model_copy(update={"version": offer.release.version, "changes": offer.release.changes})
            earlier = earlier if earlier and earlier.version < card.version else None
            changes = differences(earlier, card, outcome.rows, settings) if earlier else []
        elif earlier and reading(earlier) == reading(card):
            card = _as_version_of(card, earlier)
        elif earlier:
            changes = differences(earlier, card, outcome.rows, settings)
            card = card.model_copy(update={"version": earlier.version + 1, "changes": "; ".join(changes[:20])})
        report, left_out, unused = outcome.report, outcome.left_out, outcome.unused
        del outcome  # Windows cannot move a file that is mapped
        text = card_text(card)
        data = job.intake.commit(card)
        path = cards.save(card, text)
    if settings.cards:
        Catalogue(settings).summary(own_name)  # warns if a project's card hides this one
    same: Any = "unchanged" if card == earlier else "updated"
    return Added(
        **report.model_dump(exclude={"version"}),
        version=card.version,
        outcome="added" if not earlier else "new-version" if card.version > earlier.version else same,
        is_newest=not cards.newest or cards.newest.version <= card.version,
        path=path,
        data=tuple(data),
        changes=tuple(changes),
        left_out=left_out,
        unused=tuple(unused),
        card=card,
    )


def _model(like: str | os.PathLike[str], wishes: Wishes, catalogue: Catalogue) -> Card:
    if wishes != Wishes(Choices(wishes.choices.columns), wishes.files):
        raise UsageError("--like gives the layout, so it goes only with --file and the flags that name the roles.")
    path = Path(like)
    return resolve_files([path])[0].card() if path.suffix in (".yaml", ".yml") else catalogue.find(os.fspath(like))


def _document(name: str, offer: Offer, earlier: Card | None, model: Card | None) -> dict[str, Any]:
    """What was said of the version before stays, but the terms that the source states now hold."""

    def keys(card: Card | None, *without: str) -> dict[str, Any]:
        document = card_document(card) if card else {}
        return {key: value for key, value in document.items() if key not in (*_OF_THE_DATA, *without)}

    if offer.release:
        return keys(offer.release) | {"name": name}
    of_model = {key: value for key, value in keys(model).items() if key in ("feedback", "rating_scale")}
    before = keys(earlier, *_OF_ONE_VERSION)
    if earlier and earlier.feedback == "implicit" and not earlier.has_ratings:
        del before["feedback"]
    about, terms = offer.about, offer.about.get("license", {"id": "unknown"})
    document = {"schema_version": 1, "name": name, "description": ""} | about
    document |= {key: value for key, value in before.items() if value != ""} | of_model
    document["derived_from"] = [*before.get("derived_from", ()), *about.get("derived_from", ())]
    return document if terms["id"] == "unknown" else document | {"license": terms}


def _as_version_of(card: Card, earlier: Card) -> Card:
    same = {key: getattr(earlier, key) for key in ("version", "changes", "reported_counts", "tested_on")}
    sources = {name: source if source.links else earlier.sources[name] for name, source in card.sources.items()}
    return card.model_copy(update=same | {"sources": sources, "fingerprints": earlier.fingerprints | card.fingerprints})


def _refuse_other_terms(release: Card | None, document: dict[str, Any]) -> None:
    if release and release.license.id != "unknown" and document["license"] != card_document(release)["license"]:
        raise UsageError(f"It was published under {release.license.id}, which --license cannot change.")
