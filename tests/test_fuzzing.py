"""Mutated input gives rows or one of recdata's errors, and never a crash. RECDATA_TEST_ROUNDS=300 searches longer."""

import bz2
import copy
import gzip
import json
import random
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pytest
import yaml
from support.data import ROOT, ROUNDS, columns, csv_bytes, home, random_rows, write_card, zip_bytes
from support.packing import parquet_bytes, tar_bytes

import recdata
from recdata.cards.bibtex import read_citation
from recdata.cards.index import resolve_files
from recdata.errors import RecdataError
from recdata.evaluation.run_files import RunReader
from recdata.fetch.files import LocalFile, hops_of
from recdata.metadata.neurips import unanswered
from recdata.metadata.reading import parse_croissant
from recdata.read import TableReader, lines
from recdata.read.loose import Choices
from recdata.recipes import find_protocol, protocol_recipe

ROWS = random_rows(6)
CSV = csv_bytes(ROWS)
RECORDS = [dict(zip(columns(), row, strict=True)) | {"tags": ["a", "é"], "note": "x y"} for row in ROWS]
JSON = "".join(f"{json.dumps(record)}\n" for record in RECORDS).encode()
TAGGED = columns() | {"tags": {"list": True}, "note": {}}
LISTED = {"user_id": {"type": "int32", "field": "@row"}, "item_id": {"type": "int32", "field": "value"}}
TEXTS = {
    "user_id": {"spaces": "trim"},
    "item_id": {"extract": "(?P<value>.+)"},
    "timestamp": {"type": "timestamp", "pattern": "%d/%m/%Y %H:%M"},
    "iso": {"type": "timestamp"},
    "day": {"type": "date"},
    "price": {"type": "float32", "decimal": ",", "missing": ["NA"]},
    "kinds": {"flags": ["a"]},
}
TEXT = (
    b"user_id;item_id;timestamp;iso;day;price;a\n"
    + b'u; "i\n2";31/01/2020 10:00;2020-01-02T03:04Z;2020-01-02;1,5;1\n' * 3
)
SHOWN = {"user_id": {}, "item_id": {"field": "shown"}, "label": {"type": "int32", "field": "shown.label"}}

FILES = {
    "csv": ("f", CSV, {}, columns()),
    "colons": ("f", CSV.replace(b",", b"::"), {"delimiter": "::", "quote": False}, columns()),
    "quoted": ("f", TEXT, {"delimiter": ";", "multiline": True, "padded": True, "escape": "\\"}, TEXTS),
    "utf-16": ("f", CSV.decode().encode("utf-16"), {"encoding": "utf-16"}, columns()),
    "each": ("f", b"user_id,shown\nu,a-1 b-0\nv,c-1\n", {"each": {"field": "shown", "label": "-"}}, SHOWN),
    "lists": ("f", b"2 5 6\n0\n1 5\n", {"format": "lists", "first": "count"}, LISTED),
    "matrix": ("f", b"1 0 2\n0 0 3\n", {"format": "matrix", "width": 3}, LISTED),
    "json": ("f", JSON, {"format": "json-lines"}, TAGGED),
    "literals": ("f", JSON.replace(b'"', b"'"), {"format": "python-literals"}, TAGGED),
    "nested": (
        "f",
        b'{"user_id": 1, "e": [{"i": 1}, {"i": 2}]}\n' * 2,
        {"format": "json-lines", "each": "e"},
        {"user_id": {}, "item_id": {"field": "e.i"}},
    ),
    "parquet": ("f", parquet_bytes(pa.Table.from_pylist(RECORDS), store_schema=False), {"format": "parquet"}, TAGGED),
    "zip": ("f.zip/r.csv", zip_bytes({"r.csv": CSV}), {}, columns()),
    "zip, lzma": ("f.zip/r.csv", zip_bytes({"r.csv": CSV}, zipfile.ZIP_LZMA), {}, columns()),
    "zip, bzip2": ("f.zip/r.csv", zip_bytes({"r.csv": CSV}, zipfile.ZIP_BZIP2), {}, columns()),
    "tar": ("f.tar/r.csv", tar_bytes({"é/r.csv": CSV}, "w")[:2048], {}, columns()),
    "gzip": ("f", gzip.compress(CSV, mtime=0), {}, columns()),
    "bzip2": ("f", bz2.compress(CSV), {}, columns()),
}
PIECES = [
    *(bytes([mark]) for mark in b"\"'\\,;: \t\r\n\0\xff\x0b[]{}-.0"),
    *b'1e999 -0 nan NaN null true 1.0 1e2 "" [] {} 0x1 99999999999999999999 \\ud800 \\u0000 \xef\xbb\xbf'.split(),
    b"\xff" * 4,
]
VALUES = [
    *(None, True, False, 0, -1, 2**70, 1e308, 0.5, "", " ", "a", "\0", "é", "../a", "(", "%d%d", "%", "{{a}}", "@row"),
    *("user_id", "string", "timestamp", "bool", "date", "official", "kfold", "utf-16", "idna", '"', "\t", "1/0"),
    *([], [[]], [0], [""], ["user_id"], {}, {"a": None}, {"type": "bool"}, {1: {}}),
]
KEYS = [
    *("type", "field", "join", "extract", "unit", "pattern", "missing", "split", "flags", "labels", "list", "spaces"),
    *("delimiter", "quote", "escape", "multiline", "padded", "fields", "each", "encoding", "skip_lines", "drop"),
    *("vars", "extends", "aliases+", "rows", "fractions", "cuts", "last", "negatives", "seed", "min_rating"),
]


def mutated_bytes(content, draw):
    content = bytearray(content)
    for _ in range(draw.randint(1, 3)):
        at, other = draw.randint(0, len(content)), draw.randint(0, len(content))
        piece = draw.choice([b"", draw.randbytes(1), content[other : other + 12], *draw.sample(PIECES, 3)])
        content[at : at + draw.choice([0, 1, len(piece), len(piece), 5])] = piece
    return bytes(content)


def mutated_document(document, draw):
    document, containers = copy.deepcopy(document), []
    waiting = [document]
    while waiting:
        containers.append(container := waiting.pop())
        children = container.values() if isinstance(container, dict) else container
        waiting += [child for child in children if child and isinstance(child, dict | list)]
    container = draw.choice(containers)
    keys = [*container, *draw.sample(KEYS, 3)] if isinstance(container, dict) else range(len(container))
    container[draw.choice(keys)] = draw.choice(VALUES)
    return document


def card_of(form):
    file, _, layout, spec = FILES[form]
    return write_card(file=file, table={"layout": layout, "columns": spec})


def rows_or_none(card, file, content):
    Path("input").write_bytes(content)
    with suppress(RecdataError):
        batches = list(TableReader(card, "interactions", 1).read(LocalFile(Path("input"), hops_of(file))))
        for batch in batches:
            batch.validate(full=True)
        return (
            repr(
                [
                    column.cast(pa.int64()).to_pylist() if pa.types.is_timestamp(column.type) else column.to_pylist()
                    for column in pa.Table.from_batches(batches).columns
                ]
            )
            if batches
            else "[]"
        )
    return None


@pytest.mark.parametrize("form", FILES)
def test_data_files(form, monkeypatch):
    draw, (file, content, *_), card = random.Random(0), FILES[form], resolve_files([card_of(form)])[0].card()
    clean = rows_or_none(card, file, content)
    assert clean
    for _ in range(ROUNDS * 5):
        monkeypatch.setattr(lines, "BLOCK_BYTES", draw.choice([40, 4000]))
        found = rows_or_none(card, file, mutated := mutated_bytes(content, draw))
        if form in ("json", "nested"):  # a packed file has another parser, which is stricter about a bare nan
            assert rows_or_none(card, file, gzip.compress(mutated)) in (found, None), mutated
        elif "zip" in form:  # these have checksums
            assert found in (None, clean), mutated


@pytest.mark.parametrize(
    ("form", "old", "new"),
    [
        ("parquet", b"\x25\x02\x18\x07user_id", b"\x25\x00\x18\x07user_id"),  # now a required column
        ("parquet", b"user_id", b"user\xffid"),
    ],
)
def test_finds(form, old, new):
    file, content, *_ = FILES[form]
    assert rows_or_none(resolve_files([card_of(form)])[0].card(), file, content.replace(old, new)) is None


def test_cards():
    draw, documents = random.Random(0), {form: yaml.safe_load(card_of(form).read_bytes()) for form in list(FILES)[:11]}
    for _ in range(ROUNDS * 20):
        form, path = draw.choice(list(documents)), Path("card.yaml")
        text = yaml.safe_dump(mutated_document(documents[form], draw), sort_keys=False).encode()
        path.write_bytes(mutated_bytes(text, draw) if draw.random() < 0.2 else text)
        if not (entry := resolve_files([path])[0]).problem:
            rows_or_none(entry.card(), *FILES[form][:2])


LOOSE = {
    "csv": CSV,
    "no header": b"# note\n" + CSV.partition(b"\n")[2].replace(b",", b"::"),
    "titled": b"Shop;\nUser;SKU;Stars;Date;Note\n" + 'José; "a\nb";1,5;31/01/2020 10:00;NA\n'.encode("cp1252") * 3,
    "dates": b"user\titem\tdate\tprice\n" + b"1.0\ti7\t20210213\t1e3\n" * 3,
    **{form: FILES[form][1] for form in ("utf-16", "json", "literals", "parquet", "zip", "tar")},
}


@pytest.mark.parametrize("form", LOOSE)
def test_files_with_no_card(form):
    draw = random.Random(0)
    for nth in range(ROUNDS * 2):
        Path("input").write_bytes(mutated_bytes(LOOSE[form], draw) if nth else LOOSE[form])
        with suppress(*[RecdataError] * bool(nth)):
            recdata.add("input", f"log-{nth}", keep="all")
        shutil.rmtree(home() / "cards", ignore_errors=True)


@pytest.mark.parametrize(
    "run", [b"1 Q0 5 1 0.5 tag\n" * 3, b"user,item,rank,fold\n" + b"1,5,1,0\n" * 3, b"score\n0.5\n1\n"]
)
def test_runs(run):
    draw = random.Random(0)
    for _ in range(ROUNDS * 3):
        Path("run").write_bytes(mutated_bytes(run, draw))
        with suppress(RecdataError):
            RunReader(Choices(), (), draw.random() < 0.5, 1).file(Path("run"))


def test_protocols():
    draw, card = random.Random(0), recdata.show("demo")
    documents = [yaml.safe_load(path.read_bytes()) for path in sorted(ROOT.glob("registry/protocols/*.yaml"))]
    for _ in range(ROUNDS * 10):
        Path("own.yaml").write_text(yaml.safe_dump(mutated_document(draw.choice(documents), draw), sort_keys=False))
        with suppress(RecdataError):
            protocol_recipe(card, find_protocol("own.yaml", home()), {}).in_words()


def test_lock_files():
    draw, document = random.Random(0), json.loads((ROOT / "tests/stored/format-1/paper.lock").read_bytes())
    for _ in range(ROUNDS * 3):
        Path("paper.lock").write_text(json.dumps(mutated_document(document, draw)))
        for use in (recdata.cite_lock, recdata.sync):
            with suppress(RecdataError):
                use("paper.lock")


def test_croissant_records():
    draw, record = random.Random(0), recdata.croissant("movielens-1m")
    for _ in range(ROUNDS * 20):
        with suppress(RecdataError):
            list(unanswered(parse_croissant(json.dumps(mutated_document(record, draw)).encode(), Path("record.json"))))


def test_bibtex():
    draw, entry = random.Random(0), recdata.cite("movielens-1m").encode()
    for _ in range(ROUNDS * 30):
        read_citation(mutated_bytes(entry, draw).decode(errors="replace"))
