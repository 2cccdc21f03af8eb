"""The tables of a new card, worked out from samples of its files."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from recdata.adding.about import slug
from recdata.adding.entries import Entry
from recdata.adding.offers import stem
from recdata.adding.selection import SIDES, Parts, Selector, Side
from recdata.cards import Card, Table
from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, OFFICIAL, RATING, TIME, USER
from recdata.errors import UsageError, did_you_mean
from recdata.fetch import LocalFile
from recdata.read.loose import Choices
from recdata.read.loose.proposal import Proposal, propose
from recdata.read.loose.roles import assign, candidates, matching
from recdata.read.loose.sample import Sample
from recdata.read.loose.values import has_emails, id_spec, is_readable

LABEL = "label"
_BY_HAND = {"split", "flags", "labels", "join", "extract", "pattern"}

Tables = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Wishes:
    """What the user said about reading."""

    choices: Choices = field(default_factory=Choices)
    files: tuple[str, ...] = ()
    sides: Mapping[str, str | None] = field(default_factory=lambda: dict.fromkeys(SIDES))
    keep: tuple[str, ...] = ()
    label: str | None = None
    outcomes: tuple[str, ...] = ()


class Drafter:
    """`tables` gives another draft each time that a sample has learnt something."""

    def __init__(self, entries: list[Entry], wishes: Wishes, earlier: Card | None, aliases: Mapping[str, str]) -> None:
        self._wishes, self._earlier = wishes, earlier.tables if earlier else {}
        self._choices = replace(wishes.choices, earlier=self._earlier.get(INTERACTIONS))
        self._samples: dict[LocalFile, Sample] = {}
        hinted = {role: aliases[name] for role in (USER, ITEM, RATING, TIME) for name in candidates(role, aliases)}
        self._choices = replace(self._choices, columns=hinted | dict(self._choices.columns))
        selector = Selector(entries, self._sample, self._choices.columns)
        self._parts = selector.interactions(wishes.files, self._choices.earlier)
        self.main = [entry for part in self._parts.values() for entry in part]
        self._impressions = bool(wishes.label or (earlier and earlier.feedback == "impressions"))
        self.proposal = self._interactions()
        ids = {role: self.proposal.columns[role]["field"] for role in (USER, ITEM) if role in self.proposal.columns}
        before = {table.files()[0]: table for table in self._earlier.values() if table.describes}
        self._sides = selector.sides(self.main, ids, wishes.sides, before)
        self.used = [*self.main, *(entry for side in self._sides for entry in side.entries)]
        for entry, *others in (self.main, *(side.entries for side in self._sides)):
            self._samples |= {other.local: self._sample(entry) for other in others}
        names = [name for sample in map(self._sample, self.used) for name in sample.names]
        for typed in (*wishes.keep, *wishes.outcomes):
            if typed != "all" and not matching(typed, names):
                raise UsageError(f"There is no column {typed!r} to keep.{did_you_mean(typed, names)}")

    def sample_of(self, file: LocalFile) -> Sample:
        return self._samples[file]

    def samples(self, card: Card) -> dict[str, Sample]:
        """By the name of each table."""
        entries = {entry.file: entry for entry in self.used}
        return {name: self._sample(entries[table.files()[0]]) for name, table in card.tables.items()}

    def tables(self, *, has_scale: bool) -> Tables:
        self.proposal = main = self._interactions()
        sides = self._side_proposals(main)
        drop = {
            "missing-id": main.has_gaps(USER) or main.has_gaps(ITEM),
            "missing-time": main.has_gaps(TIME),
            "bad-rating": has_scale and RATING in main.columns,
        }
        if main.has_gaps(RATING):
            main.columns[RATING]["missing"] = main.columns[RATING]["missing"] or [""]
        tables = {INTERACTIONS: file_keys(self._parts) | main.table() | {"drop": [key for key in drop if drop[key]]}}
        if (earlier := self._choices.earlier) and earlier.in_time_order and TIME not in main.columns:
            tables[INTERACTIONS]["in_time_order"] = True
        for side, proposal in sides:
            names = (
                side.describes,
                f"{side.describes}-{slug(stem(side.entries[0].label)) or 2}",
                f"side-{len(tables)}",
            )
            name = next(name for name in names if name not in tables)
            defects = ["missing-id"] if proposal.has_gaps(SIDES[side.describes]) else []
            tables[name] = (
                file_keys({"": side.entries}) | proposal.table() | {"describes": side.describes, "drop": defects}
            )
        for name in tables.keys() & self._earlier.keys():
            tables[name]["description"] = self._earlier[name].description
        return tables

    def _sample(self, entry: Entry) -> Sample:
        if (file := entry.local) not in self._samples:
            self._samples[file] = Sample(file, self._choices)
        return self._samples[file]

    def _interactions(self) -> Proposal:
        sample, wishes = self._sample(self.main[0]), self._wishes
        proposal = propose(sample, dict.fromkeys((USER, ITEM), not self._impressions) | {RATING: False, TIME: False})
        if wishes.label:
            [name] = assign({LABEL: True}, sample.names, {LABEL: wishes.label}, {}, str(sample.file)).values()
            proposal.columns[LABEL] = {"field": name, "type": "int32"}
        _keep_as_before(proposal, self._choices.earlier)
        proposal.keep(_chosen(sample, [*wishes.keep, *wishes.outcomes]))
        outcomes = _chosen(sample, wishes.outcomes)
        for spec in proposal.columns.values():
            spec |= {"outcome": True} if spec.get("field") in outcomes else {}
        return proposal

    def _side_proposals(self, main: Proposal) -> list[tuple[Side, Proposal]]:
        """An id has one type in all tables, and a table's columns have names that no other of its side has."""
        proposals: list[tuple[Side, Proposal]] = []
        for side in self._sides:
            role, sample = SIDES[side.describes], self._sample(side.entries[0])
            spec = id_spec(sample.known(side.key), sample.types.get(side.key), f"{sample.file}: {side.key}")
            proposal = Proposal(sample, {role: {"field": side.key} | spec})
            taken = [name for other, each in proposals if other.describes == side.describes for name in each.columns]
            before = next((table for table in self._earlier.values() if side.entries[0].file in table.files()), None)
            _keep_as_before(proposal, before)
            usual = [name for name in _chosen(sample, ["all"]) if not has_emails(sample.values(name))]
            proposal.keep([*([] if before else usual), *_chosen(sample, self._wishes.keep)], taken)
            proposals.append((side, proposal))
        for role in SIDES.values():
            sharing = [each for each in (main, *(proposal for _, proposal in proposals)) if role in each.columns]
            types = {each.columns[role].get("type") for each in sharing}
            for each in sharing:
                if None in types:
                    each.read_as_text(role)
                else:
                    each.columns[role]["type"] = max(map(str, types))
        return proposals


def file_keys(parts: Parts) -> dict[str, Any]:
    files = {part: [entry.file for entry in entries] for part, entries in parts.items()}
    keys = {part: {"file": names if len(names) > 1 else names[0]} for part, names in files.items()}
    return keys.get("") or {"splits": {OFFICIAL: keys}}


def _chosen(sample: Sample, typed: Collection[str]) -> list[str]:
    every = [
        name for name in sample.names if name and sample.names.count(name) == 1 and is_readable(sample.types.get(name))
    ]
    return [name for each in typed for name in (every if each == "all" else matching(each, sample.names))]


def _keep_as_before(proposal: Proposal, earlier: Table | None) -> None:
    """The other columns of the version before, under their names. What was written by hand stays as it is."""
    for name, column in earlier.columns.items() if earlier else ():
        fields, spec = column.fields(name), column.model_dump(mode="json", exclude_defaults=True)
        if name in (USER, ITEM, RATING, TIME, *proposal.columns) or not set(fields) <= set(proposal.sample.names):
            continue
        if _BY_HAND & spec.keys():
            proposal.columns[name] = spec | ({} if column.flags or column.join else {"field": fields[0]})
        elif fields[0] not in proposal.fields:
            proposal.keep(fields)
            proposal.columns[name] = proposal.columns.popitem()[1] | {"outcome": column.outcome}
