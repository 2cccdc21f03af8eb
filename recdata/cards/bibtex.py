"""A card's citations as BibTeX, and back."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from recdata.cards.schema import Card, Citation

_VENUE_FIELD = {"article": "journal", "inproceedings": "booktitle", "book": "publisher", "misc": "howpublished"}
_FIELD = re.compile(r'\b(\w+)\s*=\s*(\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}|"[^"]*"|\w+)')
_COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
_ACCENTS = dict(zip("`'^~=u.\"rHvck", _COMBINING, strict=True))
_LETTERS = {"ss": "ß", "ae": "æ", "aa": "å", "AA": "Å", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "i": "\u0131"}
_ACCENTED = re.compile(r"""\\([`'^~=."]|[urHvck]\b)[ {]?(?:\\i\b ?|([A-Za-z]))""")
_LETTER = re.compile(rf"\\({'|'.join(_LETTERS)})\b ?")
# BibTeX counts even escaped braces, so they are spelled as commands.
_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_"}
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)


def bibtex(cards: Iterable[Card]) -> list[str]:
    """One entry for each distinct citation. A card with none is cited by its own title and publisher."""
    return [_entry(citation, key) for citation, key in _keyed(cards).items()]


def citation_keys(cards: Iterable[Card], among: Iterable[Card]) -> list[str]:
    """The keys that `bibtex(among)` gives these cards' citations."""
    keys = _keyed(among)
    return [keys[citation] for citation in _keyed(cards)]


def _keyed(cards: Iterable[Card]) -> dict[Citation, str]:
    taken, keys = Counter[str](), {}
    for citation in dict.fromkeys(citation for card in cards for citation in card.citations or [_own_citation(card)]):
        taken[key := _key(citation)] += 1
        keys[citation] = key if taken[key] == 1 else f"{key}-{taken[key]}"
    return keys


def _own_citation(card: Card) -> Citation:
    return Citation(title=card.title or card.name, venue=card.publisher, url=card.homepage)


def _entry(citation: Citation, key: str) -> str:
    authors = ["others" if author == "et al." else author for author in citation.authors]
    texts = {
        "author": " and ".join(authors),
        _VENUE_FIELD[citation.kind]: citation.venue,
        "volume": citation.volume,
        "number": citation.number,
        "pages": citation.pages,
        "year": citation.year,
    }
    fields = {"title": f"{{{escape(citation.title)}}}"}
    fields |= {name: escape(str(text)) for name, text in texts.items() if text}
    for name, link in (("doi", citation.doi), ("url", citation.url)):
        if link:  # styles print these verbatim, so they must not be escaped
            fields[name] = re.sub(r"[\s{}\\]", "", link).replace("^", "%5E")  # TeX reads ^^5c as a backslash
    lines = "".join(f",\n  {name} = {{{text}}}" for name, text in fields.items())
    return f"@{citation.kind}{{{key}{lines}\n}}"


def read_citation(text: str) -> Citation:
    """From the first BibTeX entry. Any other text becomes the title."""
    fields: dict[str, str] = {}
    for name, value in _FIELD.findall(text):
        fields.setdefault(name.lower(), _unescape(value[1:-1] if value.startswith('"') else value))
    kind = re.search(r"@(\w+)\s*\{", text)
    if not kind or "title" not in fields:
        return Citation(title=" ".join(text.split()))
    authors = (" ".join(reversed(name.split(", "))) for name in fields.get("author", "").split(" and ") if name)
    year, url = fields.get("year", ""), fields.get("url", "")
    return Citation.model_validate(
        {name: fields.get(name) for name in ("title", "volume", "number", "pages", "doi")}
        | {
            "kind": kind[1].lower() if kind[1].lower() in _VENUE_FIELD else "misc",
            "authors": ["et al." if author == "others" else author for author in authors],
            "venue": next(filter(None, map(fields.get, _VENUE_FIELD.values())), None),
            "year": year if re.fullmatch("[0-9]{4}", year) else None,
            "url": url if re.fullmatch(r"https?://\S+", url) else None,
        }
    )


def escape(text: str) -> str:
    return " ".join(text.split()).translate(_ESCAPES)


def _unescape(text: str) -> str:
    text = _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", (found[2] or "i") + _ACCENTS[found[1]]), text)
    text = _LETTER.sub(lambda found: _LETTERS[found[1]], text)
    return " ".join(re.sub(r"\\([&%$#_])|[{}]", r"\1", text).split())


def _key(citation: Citation) -> str:
    surname = "".join(citation.authors[0].split()[-1:]) if citation.authors else ""
    words = [word for word in citation.title.lower().split() if word not in ("a", "an", "the")]
    key = f"{surname}{citation.year or ''}{''.join(words[: 1 if surname else 6])}"
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", key).lower()) or "dataset"
