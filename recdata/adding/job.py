"""From an offer to a card whose reading has held for every row."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from recdata.adding.drafting import Drafter, Tables, Wishes
from recdata.adding.entries import Entry, table_entries
from recdata.adding.findings import inspect, repeated_ids, samples
from recdata.adding.intake import Intake
from recdata.adding.like import tables_like
from recdata.adding.offers import Offer
from recdata.adding.results import Report
from recdata.adding.workspace import Workspace
from recdata.cards import Card
from recdata.cards.schema import INTERACTIONS
from recdata.cards.sources import source_of
from recdata.cards.tables import ITEM, RATING, USER
from recdata.cards.writing import card_document
from recdata.errors import DataError
from recdata.read.loose.reading import checked_card, refuse_rival_times, settle
from recdata.read.loose.sample import Sample
from recdata.read.tables import room_in
from recdata.table import Interactions
from recdata.table.loading import load

_TOTALS = re.compile(r"(grand )?totals?:?|sum|summe|gesamt", re.IGNORECASE)


@dataclass(frozen=True)
class Outcome:
    card: Card
    rows: Interactions
    report: Report
    left_out: dict[str, list[str]]
    unused: list[str]
    guesses_ids: bool = False


class Job:
    """`document` holds the card's keys that are not about reading."""

    def __init__(self, offer: Offer, document: Mapping[str, Any], workspace: Workspace) -> None:
        self._offer, self._document, self._workspace = offer, document, workspace
        self._threads = workspace.settings.threads
        self.intake: Intake

    def run(self, wishes: Wishes, like: Card | None, earlier: Card | None, *, same_scale: bool) -> Outcome:
        if release := self._offer.release:
            self._take_in(list(release.sources))
            return self._finish(self._parse(card_document(release)["tables"]), [])
        patterns = [*wishes.files, *filter(None, wishes.sides.values())]
        as_before = earlier if wishes == Wishes() and same_scale and not like else None
        entries = table_entries(self._offer, patterns, like or earlier)
        if as_before and self._has_same_files(as_before, entries):
            self._take_in(list(as_before.sources))
            return self._finish(self._parse(card_document(as_before)["tables"]), [])
        if like := like or (as_before if as_before and _cannot_be_worked_out(as_before) else None):
            tables, used = tables_like(like, entries, wishes)
            self._take_in([entry.file for entry in used])
            return self._finish(self._parse(tables), _unused(entries, used))
        drafter = Drafter(entries, wishes, earlier, self._offer.aliases)
        self._take_in([entry.file for entry in drafter.used])
        has_scale = bool(self._document.get("rating_scale"))
        card = settle(lambda: drafter.tables(has_scale=has_scale), repr, self._parse, drafter.sample_of)
        refuse_rival_times(drafter.proposal, [entry.local for entry in drafter.main], self._threads)
        tables = card_document(card)["tables"]
        for name, table in tables.items():  # a defect is listed only if the data has it
            key = card.tables[name].key
            repeats = ["repeated-id"] if key and repeated_ids(self.intake.rows(name), key) else []
            table["drop"] = [*self.intake.dropped.get(name, ()), *repeats]
        outcome = self._finish(self._card(tables), _unused(entries, drafter.used), drafter.samples(card))
        return replace(outcome, guesses_ids=drafter.proposal.guesses_ids)

    def _has_same_files(self, earlier: Card, entries: list[Entry]) -> bool:
        """Then only what is said of the data changes, and its reading stays as it is, edits and all."""
        items = self._offer.items
        return all(source_of(entry.file) in earlier.sources for entry in entries) and all(
            name in items
            and items[name].path.stat().st_size == source.size
            and self._workspace.copy(items[name].path).result()[1].sha256 == source.sha256
            for name, source in earlier.sources.items()
        )

    def _take_in(self, files: list[str]) -> None:
        self._names = list(dict.fromkeys(map(source_of, files)))
        self.intake = Intake({name: self._offer.items[name] for name in self._names}, self._workspace)
        self.intake.verify()

    def _card(self, tables: Tables, **keys: Any) -> Card:
        document = dict(self._document)
        has_ratings = RATING in tables[INTERACTIONS]["columns"]
        if document.get("feedback") != "impressions" and not self._offer.release:
            document["feedback"] = document.get("feedback", "explicit") if has_ratings else "implicit"
        if not has_ratings:
            document.pop("rating_scale", None)
        return checked_card(document | {"sources": {name: {} for name in self._names}, "tables": tables} | keys)

    def _parse(self, tables: Tables) -> Card:
        self.intake.parse(card := self._card(tables), self._threads)
        return card

    def _finish(self, draft: Card, unused: list[str], looked_at: dict[str, Sample] | None = None) -> Outcome:
        batches = [batch for batch in self.intake.rows(INTERACTIONS) if batch.num_rows]
        dropped = self.intake.dropped.get(INTERACTIONS, {})
        kept, first = sum(map(len, batches)), draft.tables[INTERACTIONS].files()[0]
        if kept <= sum(dropped.values()) and (dropped or not kept):
            causes = ", ".join(f"{count:,} ({defect})" for defect, count in dropped.items())
            advice = (
                f"Only {kept:,} rows of {first} would stay, and {causes} be dropped. Check the columns and --scale."
            )
            raise DataError(advice if dropped else f"{first} holds no rows.")
        if any(_TOTALS.fullmatch(str(batches[-1][key][-1])) for key in (USER, ITEM) if key in batches[-1].schema.names):
            raise DataError(f"The last row of {first} is a row of totals. Remove it.")
        rows = cast(Interactions, load(iter(batches), self._threads, room_in(self._workspace.settings), kept))
        sides = {name: self.intake.rows(name) for name in draft.tables if name != INTERACTIONS}
        looked_at = looked_at or samples(draft, self.intake.files)
        report = inspect(draft, rows, sides, self.intake.dropped, looked_at)
        counts = {"interactions": kept + sum(dropped.values()), "users": report.users, "items": report.items}
        card = self._card(card_document(draft)["tables"], sources=self.intake.sources(), counts=counts)
        left_out = {
            name: [field for field in sample.names if field and field not in card.tables[name].fields()]
            for name, sample in looked_at.items()
        }
        return Outcome(card, rows, report, {name: fields for name, fields in left_out.items() if fields}, unused)


def _cannot_be_worked_out(card: Card) -> bool:
    layout = card.tables[INTERACTIONS].layout
    return layout.format in ("lists", "matrix") or bool(getattr(layout, "each", None))


def _unused(entries: list[Entry], used: list[Entry]) -> list[str]:
    files = {entry.file for entry in used}
    return [entry.label for entry in entries if entry.file not in files]
