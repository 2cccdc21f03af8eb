"""The layout of a text file, from its first lines."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any

from recdata.cards.layouts import Delimited, Records
from recdata.errors import DataError
from recdata.read.delimited import split_rows
from recdata.read.loose.choices import Choices
from recdata.read.loose.roles import is_header

_DELIMITERS = "\t;|,"  # the comma last, as it may be a decimal mark
_TOP_LINES = 50
_QUOTED = re.compile(r'(?<![^\r\n,;\t| ])"[^"]*(?:""[^"]*)*"(?![^\r\n,;\t| ])')


def find_layout(text: str, encoding: str, choices: Choices, file: str) -> Delimited | Records:
    comments = found[0] if (found := re.match(r"((#|//).*\n){1,50}", text)) else ""
    start = text[len(comments) :].lstrip()
    if re.match(r"\[\s*\{|\{\s*[\r\n]", start):
        raise DataError(f"{file} is one JSON document. Save it with one record on each line, as `jq -c '.[]'` does.")
    if start.startswith("{"):
        form: Any = "python-literals" if re.match(r"\{\s*u?'", start) else "json-lines"
        return Records(format=form, encoding=encoding, skip_lines=comments.count("\n"))
    delimiter = {"tab": "\t", "\\t": "\t"}.get(choices.delimiter or "", choices.delimiter) or _delimiter(text, file)
    marks: dict[str, Any] = {"delimiter": delimiter, "encoding": encoding}
    if len(delimiter.encode()) > 1:
        marks["quote"] = False
    else:
        mark = re.escape(delimiter)
        marks["padded"] = delimiter != " " and bool(re.search(f'{mark} +"', re.sub(f'(?m)(^|{mark})"[^"]*"', "", text)))
        marks["escape"] = "\\" if re.search(rf'\\"(?![{mark}"\r\n]|\Z)', text) else None
    return _with_header(text, Delimited(**marks), choices, file)


def _delimiter(text: str, file: str) -> str:
    lines = re.sub("[\"']", "", _QUOTED.sub("x", text[: 1 << 16])).splitlines()[:_TOP_LINES]
    if 2 * sum("::" in line for line in lines) > len(list(filter(None, lines))):
        return "::"
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_DELIMITERS)
    for delimiters in (_DELIMITERS, " "):
        divided = [line for line in lines if set(line.strip()) & set(delimiters)]
        for start in range(len(divided)):  # past any title
            with suppress(csv.Error):
                return sniffer.sniff("\n".join(divided[start:]), delimiters).delimiter
    raise DataError(f"{file} has no columns that recdata can tell apart. Give their separator with --delimiter.")


def _with_header(text: str, layout: Delimited, choices: Choices, file: str) -> Delimited:
    lines = list(islice(io.StringIO(text, newline=""), _TOP_LINES))
    rows = [next(split_rows(line, layout), []) for line in lines]
    filled = {place: row for place, row in enumerate(rows) if sum(map(bool, row)) > 1}
    if not filled:
        raise DataError(f"{file} has no columns separated by {layout.delimiter!r}. Give another with --delimiter.")
    width = Counter(map(len, reversed(filled.values()))).most_common(1)[0][0]
    if choices.header is not False and (place := _header_place(filled, width, choices, file)) is not None:
        return layout.model_copy(update={"skip_lines": place})
    comments = takewhile(lambda place: lines[place].startswith("#") and len(rows[place]) != width, range(len(rows)))
    names = tuple(f"column {number}" for number in range(1, width + 1))
    before = getattr(choices.earlier and choices.earlier.layout, "fields", ())
    return layout.model_copy(
        update={"fields": before if len(before) == width else names, "skip_lines": len(list(comments))}
    )


def _header_place(rows: dict[int, list[str]], width: int, choices: Choices, file: str) -> int | None:
    """All above a header is passed over, so the search ends at the first row that looks like data."""
    wide = [place for place, row in rows.items() if len(row) >= width and all(row[1:2])]
    whole = [place for place in wide if all(rows[place])]
    top = []
    for place, row in rows.items():
        if place in wide and row[0] and any(map(_is_number, row)) and not is_header(row, choices.columns):
            break
        top.append(place)
        if place in whole[2:]:
            break
    known = {place: sum(is_header([cell], choices.columns) for cell in rows[place]) for place in top}
    best = max(known, key=known.__getitem__, default=None)
    # Below another whole row, one usual name may be chance.
    if best is not None and known[best] > any(place < best for place in whole):
        return best
    if not wide or choices.header:
        return next(iter(wide), None)
    first, *others = (rows[place] for place in wide)
    over_numbers = any(all(_is_number(row[column]) for row in others) for column in range(width)) and bool(others)
    if not any(map(_is_number, first)) and (over_numbers or not re.search(r"\d", "".join(first))):
        if over_numbers or not any(name.isdecimal() for name in choices.columns.values()):
            return wide[0]
    elif not re.fullmatch(",?0,1,2(,3.*)?", ",".join(first)):  # as pandas writes columns that have no names
        return None
    raise DataError(f"{file} starts with {', '.join(first)}, which may be a header. Add --header or --no-header.")


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?[\d.,]*\d", text))
