"""From a sample to the keys of a card's table."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa

from recdata.cards.layouts import Delimited
from recdata.cards.tables import ITEM, POSITION, RATING, TIME, USER
from recdata.errors import DataError
from recdata.read.loose.roles import SCORE, assign, candidates
from recdata.read.loose.sample import Sample
from recdata.read.loose.times import looks_like_times, time_specs
from recdata.read.loose.values import NO_VALUE, Spec, id_spec, number_spec, other_spec

_RESERVED = (USER, ITEM, RATING, TIME, POSITION)
_ID_FORMS = {
    USER: re.compile(r"[uU][_-]?\d+|A(?!\d+$)[0-9A-Z]{11,27}|\S+@\S+"),
    ITEM: re.compile(r"([iI]|tt)[_-]?\d+|B0[0-9A-Z]{8}"),
}


@dataclass
class Proposal:
    sample: Sample
    columns: dict[str, Spec] = field(default_factory=dict)
    rival_times: list[Spec] = field(default_factory=list)
    """Other readings of the times, which the sample does not rule out."""

    def table(self) -> dict[str, Any]:
        columns = {
            name: {key: value for key, value in spec.items() if (key, value) != ("field", name)}
            for name, spec in self.columns.items()
        }
        return {"layout": self.sample.layout.model_dump(), "columns": columns}

    @property
    def fields(self) -> list[str]:
        return [spec["field"] for spec in self.columns.values() if "field" in spec]

    @property
    def guesses_ids(self) -> bool:
        """Whether only their places say which column is the user and which the item."""
        sample, choices = self.sample, self.sample.choices
        if sample.has_header or choices.header is False or choices.earlier or choices.columns.keys() & {USER, ITEM}:
            return False
        if getattr(sample.layout, "delimiter", "") == "::":  # MovieLens's format, which fixes the order
            return False
        ids = {role: sample.known(spec["field"]) for role, spec in self.columns.items() if role in (USER, ITEM)}
        return len(ids) == 2 and not any(_shows(role, values) for role, values in ids.items())

    def has_gaps(self, name: str) -> bool:
        spec = self.columns.get(name)
        return spec is not None and bool(spec.get("missing") or None in self.sample.values(spec["field"]))

    def read_as_text(self, name: str) -> None:
        spec = {key: value for key, value in self.columns[name].items() if key != "type"}
        self.columns[name] = spec | ({"spaces": "trim"} if isinstance(self.sample.layout, Delimited) else {})

    def keep(self, fields: Iterable[str], taken: Collection[str] = ()) -> None:
        """Add these fields as columns, under names that a card allows and that are not taken."""
        sample = self.sample
        decimal = sample.choices.decimal or ("," if getattr(sample.layout, "delimiter", "") == ";" else None)
        for name in (name for name in fields if name not in self.fields):
            if (spec := other_spec(sample.known(name), sample.types.get(name), decimal)) is None:
                raise DataError(f"{sample.file}: {name} holds {sample.types[name]}, which a card cannot read.")
            spec |= {"spaces": "trim"} if isinstance(sample.layout, Delimited) and "type" not in spec else {}
            self.columns[free_name(name, {*_RESERVED, *taken, *self.columns})] = {"field": name} | spec


def propose(sample: Sample, roles: Mapping[str, bool]) -> Proposal:
    """`roles` says which are required. An optional one whose column is empty throughout is left out."""
    choices, proposal = sample.choices, Proposal(sample)
    earlier = choices.earlier.columns if choices.earlier else {}
    usual = _by_place(sample, roles) | {role: column.field or role for role, column in earlier.items()}
    for role, name in assign(roles, sample.names, choices.columns, usual, str(sample.file)).items():
        values, kind, where = sample.known(name), sample.types.get(name), f"{sample.file}: {name}"
        if not values and sample.is_whole and not roles[role] and role not in choices.columns:
            continue
        if role in (USER, ITEM):
            spec = id_spec(values, kind, where)
        elif role != TIME:
            spec = number_spec(values, choices.decimal, where, exact=role != RATING)
        elif kind is not None and pa.types.is_timestamp(kind):
            spec = {"type": "timestamp"}
        else:
            specs = time_specs(values, choices, earlier.get(TIME), where)
            spec, *proposal.rival_times = ({"field": name} | each for each in specs)
        proposal.columns[role] = {"field": name} | spec
        if "type" not in spec:
            proposal.read_as_text(role)
    return proposal


def free_name(text: str, taken: Collection[str]) -> str:
    ascii_text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    name = re.sub(r"\W+", "_", ascii_text).strip("_").lower()[:90]
    name = name if re.match("[a-z]", name) else f"column_{name}".rstrip("_")
    return next(each for each in (name, *(f"{name}_{n}" for n in range(2, len(taken) + 3))) if each not in taken)


def _by_place(sample: Sample, roles: Collection[str]) -> dict[str, str]:
    """With no header, the usual order is user, item, rating or score, and time. Only what fits it is proposed."""
    if sample.has_header:
        return {}
    names = sample.names[:2] + [name for name in sample.names[2:] if name in sample.names[2:4] or sample.known(name)]
    values = {name: [value for value in sample.known(name) if not NO_VALUE.fullmatch(value)] for name in names}
    numeric = [name for name in names if 2 * sum(map(_is_numeric, values[name])) > len(values[name])]
    times = [name for name in names if looks_like_times(values[name]) and (name not in numeric or name in names[2:])]
    fields = {TIME: times[0]} if len(times) == 1 else {}
    # As the Q0 of a TREC run is.
    is_filler = len(names) > 4 and names[1] not in numeric and len(set(values[names[1]])) == 1
    if set(times) & set(names[:2]) or is_filler:
        return fields
    if not any(_shows(role, values[name]) for role, name in zip((ITEM, USER), names, strict=False)):
        fields |= dict(zip((role for role in (USER, ITEM) if role in roles), names, strict=False))
    if len(names) == 4 and names[3] in numeric:
        fields.setdefault(TIME, names[3])
    if len(names) in (3, 4) and names[2] in numeric and names[2] not in times:
        fields |= {RATING: names[2], SCORE: names[2]}
    return fields


def _shows(role: str, ids: list[str]) -> bool:
    """Whether most ids say by their form what they stand for, as user_7, i7 and Amazon's do."""

    def shows(text: str) -> bool:
        prefix = re.fullmatch(r"([A-Za-z]+)[_-]?\d+", text)
        return bool(_ID_FORMS[role].fullmatch(text) or (prefix and candidates(role, [prefix[1]])))

    return 2 * sum(map(shows, ids[:50])) > len(ids[:50])


def _is_numeric(text: str) -> bool:
    return bool(re.fullmatch(r"[+-]?[\d.,\s]+([eE][+-]?\d+)?", text))
