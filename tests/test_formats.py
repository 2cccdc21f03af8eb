"""The other readers, archives, listed defects and frozen splits."""

import bz2
import datetime
import gzip
import hashlib
import json

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import reference
from support.data import (
    as_rows,
    checksums,
    columns,
    csv_bytes,
    random_rows,
    read_file,
    write_card,
    write_files,
    zip_bytes,
)
from support.packing import parquet_bytes, tar_bytes, workbook_bytes

import recdata
from recdata.errors import DataError, IntegrityError, UsageError
from recdata.read import lines, plain_json

ROWS = random_rows(60)
RECORDS = [dict(zip(columns(), row, strict=True)) | {"unread": {"deep": [None, "it's"]}} for row in ROWS]
CSV = csv_bytes(ROWS)
IDS = {"user_id": {}, "item_id": {}}
LISTED = {"user_id": {"type": "int32", "field": "key"}, "item_id": {"type": "int32", "field": "value"}}

pytestmark = pytest.mark.usefixtures("_block_size")


@pytest.fixture(params=[64, 1 << 22], ids=["many blocks", "one block"])
def _block_size(request, monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", request.param)
    monkeypatch.setattr(plain_json, "_BATCH_ROWS", request.param // 10)


def get(content, file="toy.data", split=None, card=None, **table):
    recdata.cache.clear(pins=True)
    write_card(file=file, table=table, **card or {})
    return recdata.get("toy", split, from_path=write_files({file.partition("/")[0]: content}))


def pairs(content, **table):
    return [tuple(row.values()) for row in get(content, **table).interactions.to_pylist()]


def as_lines(records, write):
    return "".join(f"{write(record)}\n" for record in records)


TAR = tar_bytes({"a/other": bytes(70000), "a/._r.csv": b"x", "a/r.csv": CSV})
SAME_ROWS = {
    "json": ("toy.data", "json-lines", as_lines(RECORDS, json.dumps)),
    "json, all text": (
        "toy.data",
        "json-lines",
        as_lines([{k: str(v) for k, v in r.items()} for r in RECORDS], json.dumps),
    ),
    "json, bom and crlf": (
        "toy.data",
        "json-lines",
        "\ufeff" + as_lines(RECORDS, json.dumps).replace("\n", "\r\n\r\n"),
    ),
    "gzipped json": ("toy.gz", "json-lines", gzip.compress(as_lines(RECORDS, json.dumps).encode())),
    "literals": ("toy.data", "python-literals", as_lines(RECORDS, repr)),
    "parquet": ("toy.data", "parquet", parquet_bytes(pa.Table.from_pylist(RECORDS))),
    "gzip": ("toy.csv.gz", "delimited", gzip.compress(CSV[:100]) + gzip.compress(CSV[100:])),
    "gzip by name only": ("toy.csv.gz", "delimited", CSV),
    "bzip2": ("toy.csv.bz2", "delimited", bz2.compress(CSV)),
    "tar": ("toy.tar/r.csv", "delimited", gzip.decompress(TAR)),
    "tar.gz": ("toy.tar.gz/r.csv", "delimited", TAR),
    "gzipped tar in zip": ("toy.zip/in.tar/r.csv", "delimited", zip_bytes({"x y/in.tar": TAR})),
    "zip in tar": ("toy.tgz/in.zip/r.csv", "delimited", tar_bytes({"in.zip": zip_bytes({"r.csv": CSV})})),
    "gzip in zip": ("toy.zip/r.csv.gz", "delimited", zip_bytes({"r.csv.gz": gzip.compress(CSV)})),
    "workbook": ("toy.xlsx", "delimited", workbook_bytes({"Only": [list(columns()), *ROWS]})),
    "sheet in zip": (
        "toy.zip/w.xlsx/Year 2",
        "delimited",
        zip_bytes({"w.xlsx": workbook_bytes({"Year 1": [["x"]], "Year 2": [list(columns()), *ROWS]})}),
    ),
}


@pytest.mark.parametrize("form", SAME_ROWS)
def test_every_format_gives_the_same_rows(form):
    file, layout, content = SAME_ROWS[form]
    assert as_rows(get(content, file, layout={"format": layout}).interactions) == ROWS


@pytest.mark.parametrize("form", ["gzip", "bzip2", "tar", "tar.gz", "gzipped tar in zip", "parquet", "workbook"])
def test_a_cut_off_file_is_an_error(form):
    file, layout, content = SAME_ROWS[form]
    keep = content.index(CSV) + 100 if form == "tar" else len(content) * 2 // 3
    with pytest.raises((DataError, IntegrityError), match=r"toy\."):
        get(content[:keep], file, layout={"format": layout})


@pytest.mark.parametrize("stage", [{"in.tar": TAR}, {"x/y/r.csv": CSV}])
def test_from_takes_any_stage_of_unpacking(stage):
    write_card(file="toy.zip/in.tar/r.csv")
    folder = write_files(stage)
    for given_path in (folder, folder / next(iter(stage))):
        assert as_rows(recdata.get("toy", from_path=given_path).interactions) == ROWS


def test_a_gzipped_copy_is_held_to_the_plain_files_digest():
    blob = hashlib.sha1(b"blob %d\0" % len(CSV) + CSV).hexdigest()
    for digest in (checksums(CSV), {"git_blob_sha1": blob}):
        write_card(file="toy.csv", sources={"toy.csv": digest})
        dataset = recdata.get("toy", from_path=write_files({"toy.csv.gz": gzip.compress(CSV)}))
        assert dataset.manifest.sources[0].checked_by == "digest"
        with pytest.raises(IntegrityError):
            recdata.get("toy", from_path=write_files({"toy.csv.gz": gzip.compress(CSV + b"\n")}))


@pytest.mark.parametrize(
    ("layout", "line", "message"),
    [
        ("python-literals", "{'user_id': __import__('os').getcwd(), 'item_id': 1}", "never evaluated"),
        ("python-literals", "{'user_id': 2 ** 99999999}", "never evaluated"),
        ("python-literals", "[" * 500 + "]" * 500, "not a plain"),
        ("python-literals", "[1, 2]", "one record"),
        ("json-lines", "{'user_id': 1}", "not JSON"),
        ("json-lines", '{"user_id": 1, "item_id": 2, "rating": 3', "not JSON"),
        ("json-lines", "[" * 5000, "not JSON"),
        ("json-lines", '{"item_id": 2, "rating": 3, "timestamp": 4}', "user_id is empty"),
        ("json-lines", '{"user_id": 1.5, "item_id": 2, "rating": 3, "timestamp": 4}', "user_id should be int32"),
        ("json-lines", '{"user_id": "007", "item_id": 2, "rating": 3, "timestamp": 4}', "would change"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_is_an_error_with_its_line(layout, line, message):
    write = json.dumps if layout == "json-lines" else repr
    with pytest.raises(DataError, match=f"line 21: .*{message}"):
        get(as_lines(RECORDS[:20], write) + f"{line}\n" + as_lines(RECORDS[20:], write), layout={"format": layout})


def test_a_bad_parquet_row_is_an_error_with_its_number():
    table = pa.Table.from_pylist([*RECORDS[:20], RECORDS[20] | {"item_id": None}, *RECORDS[21:]])
    with pytest.raises(DataError, match="row 21: item_id is empty"):
        get(parquet_bytes(table), layout={"format": "parquet"})
    with pytest.raises(DataError, match="no column 'rating'"):
        get(parquet_bytes(table.drop_columns("rating")), layout={"format": "parquet"})


TEXT = st.text("a \"'\\é😀\n", max_size=5)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**62), 2**62) | st.sampled_from([0.5, 4.0, 12.99]) | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=40)
@given(st.lists(st.tuples(VALUES, st.none() | st.lists(TEXT) | VALUES), min_size=1, max_size=8))
def test_plain_json_packed_json_and_literals_agree(values):
    records = [{"user_id": "u", "item_id": 7, "it's": value, "tags": tags} for value, tags in values]
    spec, text = IDS | {"value": {"field": "it's"}, "tags": {"list": True}}, as_lines(records, json.dumps).encode()
    files = {"plain": text, "packed": gzip.compress(text), "literals": as_lines(records, repr)}
    folder, found = write_files(files, "[a]'s"), []
    for file in files:
        write_card(
            table={"columns": spec, "layout": {"format": "python-literals" if file == "literals" else "json-lines"}}
        )
        found.append(read_file("toy", "interactions", folder / file).to_pylist())
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize("bad", ['{"user_id": ', '{"user_id": "x"}'])
def test_a_malformed_json_line_costs_only_itself(bad):
    content = as_lines(RECORDS[:45], json.dumps) + f"\n{bad}\n" + as_lines(RECORDS[45:], json.dumps)
    assert as_rows(get(content, layout={"format": "json-lines"}, drop=["malformed"]).interactions) == ROWS


def test_json_integers_stay_exact():
    spec = IDS | {"big": {"type": "int64"}}
    record = {"user_id": "u", "item_id": "i", "big": 2**53 + 1}
    assert pairs(json.dumps(record), layout={"format": "json-lines"}, columns=spec) == [tuple(record.values())]
    with pytest.raises(DataError, match="big should be int64"):
        pairs(json.dumps(record | {"big": 1.5}), layout={"format": "json-lines"}, columns=spec)


@pytest.mark.parametrize("value", ["5.0", '"5.0"', "5e0", '"5"', "true", "5.5", '"x"', "[5]"])
def test_plain_and_packed_json_read_a_number_alike(value):
    line = f'{{"user_id": "u", "item_id": "i", "n": {value}}}\n'.encode()
    table = {"layout": {"format": "json-lines"}, "columns": IDS | {"n": {"type": "int64"}}}
    for content in (line, gzip.compress(line)):
        if value in ("5.5", '"x"', "[5]"):
            with pytest.raises(DataError, match="n should be int64"):
                pairs(content, **table)
        else:
            assert pairs(content, **table) == [("u", "i", 1 if value == "true" else 5)]


def test_plain_and_packed_json_both_allow_a_last_comma():
    line = b'{"user_id": ",}", "item_id": "\\", ]", "unread": [1, ], }\n'
    for content in (line, gzip.compress(line)):
        assert pairs(content, layout={"format": "json-lines"}, columns=IDS) == [(",}", '", ]')]


@pytest.mark.parametrize(("written", "text"), [("1e999", "1e999"), ("NaN", "NaN"), ("\r[1,\r2\r]", "[1,2]")])
def test_plain_and_packed_json_read_odd_values_alike(written, text):
    line = f'{{"user_id": "u", "item_id": {written}}}\n'.encode()
    for content in (line, gzip.compress(line)):
        assert pairs(content, layout={"format": "json-lines"}, columns=IDS) == [("u", text)]


def test_a_bare_null_is_no_record_plain_or_packed():
    line = b'{"user_id": "u", "item_id": "i"}\n'
    for content in (line + b"null\n" + line, gzip.compress(line + b"null\n" + line)):
        with pytest.raises(DataError, match="line 2: it should be one record"):
            pairs(content, layout={"format": "json-lines"}, columns=IDS, drop=["missing-id"])


@pytest.mark.filterwarnings("error")
def test_half_floats_as_ids_draw_no_warning():
    halves = pa.table(dict.fromkeys(IDS, pa.array([7.0]).cast(pa.float16())))
    assert pairs(parquet_bytes(halves), layout={"format": "parquet"}, columns=IDS) == [("7", "7")]


def test_a_key_that_no_record_has_is_reported(caplog):
    content, layout = as_lines(RECORDS, json.dumps), {"format": "json-lines"}
    get(content, layout=layout, columns=columns() | {"note": {}})
    assert "has a value for note" in caplog.text
    with pytest.raises(DataError, match="has a value for rating"):
        get(content, layout=layout, columns=IDS | {"rating": {"type": "float32", "field": "ratng", "missing": [0]}})


def test_a_tar_with_no_digest_is_checked_to_its_end():
    rows = b"user_id,item_id\n" + b"aaa,bbb\n" * 10
    archive = gzip.compress(tar_bytes({"r.csv": rows, "filler": bytes(1 << 22)}, "w"), 0)
    with pytest.raises(IntegrityError, match="damaged"):
        get(archive.replace(b"aaa", b"Xaa", 1), "toy.tgz/r.csv", columns=IDS)
    with pytest.raises(DataError, match="exactly one"):
        get(tar_bytes({"sample/r.csv": rows, "r.csv": rows}), "toy.tgz/r.csv", columns=IDS)


def test_parquets_own_types_are_respected():
    moment = datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC)
    rows = {"user_id": pa.array(["007"]).dictionary_encode(), "item_id": [12345678901.0]}
    content = parquet_bytes(pa.table(rows | {"timestamp": pa.array([moment], pa.timestamp("ms"))}))
    spec = IDS | {"timestamp": {"type": "timestamp", "unit": "ns"}, "day": {"type": "date", "field": "timestamp"}}
    assert pairs(content, layout={"format": "parquet"}, columns=spec) == [("007", "12345678901", moment, moment.date())]
    with pytest.raises(DataError, match="would change"):
        get(content, layout={"format": "parquet"}, columns=IDS | {"user_id": {"type": "int64"}})


def test_an_empty_cell_in_a_list_is_an_error():
    with pytest.raises(DataError, match="line 2: it has an empty cell"):
        get("1,2\n,4,5\n", layout={"format": "lists", "delimiter": ","}, columns=LISTED)


def test_python_2_literals():
    line = r"{u'user_id': u'caf\xe9 \ud83d\ude00', u'item_id': u'01', u'tags': [u'a', [u'b']], u'new': True}"
    spec = IDS | {"tags": {"list": True}, "new": {"type": "bool"}}
    assert pairs(line, layout={"format": "python-literals"}, columns=spec) == [("café 😀", "01", ["a", '["b"]'], True)]


@pytest.mark.parametrize(("layout", "write"), [("json-lines", json.dumps), ("python-literals", repr)])
def test_each_nested_record_makes_a_row(layout, write):
    records = [
        {"s": "a", "e": [{"i": 1}, {"i": 2, "x": 0}]},
        {"s": "b", "e": []},
        {"s": "c"},
        {"s": "d", "e": [{"i": 3}]},
    ]
    spec = {
        "user_id": {"field": "s"},
        "item_id": {"field": "e.i", "type": "int64"},
        "line": {"field": "@row", "type": "int32"},
    }
    found = pairs(as_lines(records, write), layout={"format": layout, "each": "e"}, columns=spec)
    assert found == [("a", 1, 0), ("a", 2, 0), ("d", 3, 3)]


@given(
    st.lists(st.lists(st.integers(0, 10**6), max_size=30), min_size=1), st.sampled_from(["\n", " \n", "\r\n", "\t\n\n"])
)
def test_lists_equal_a_plain_split(tmp_path, lists, ending):
    spec = LISTED | {"position": {"type": "int32"}, "line": {"field": "@row", "type": "int64"}}
    write_card(file="toy.data", table={"layout": {"format": "lists"}, "columns": spec})
    path = write_files(
        {"toy.data": "".join(" ".join(map(str, [7 * n, *items])) + ending for n, items in enumerate(lists))}
    )
    expected = [(7 * n, item, place, n) for n, items in enumerate(lists) for place, item in enumerate(items)]
    assert [tuple(row.values()) for row in read_file("toy", "interactions", path / "toy.data").to_pylist()] == expected


def test_lists_that_start_with_a_count():
    table = {
        "layout": {"format": "lists", "first": "count"},
        "columns": LISTED | {"user_id": {"type": "int32", "field": "@row"}},
    }
    assert pairs("2 5 6\n0\n1 5\n", **table) == [(0, 5), (0, 6), (2, 5)]
    with pytest.raises(DataError, match="line 2: its first number is not the count"):
        pairs("2 5 6\n3 1 2\n", **table)


def test_a_matrix():
    spec = {"user_id": {"type": "int32", "field": "@row"}, "item_id": {"type": "int32", "field": "position"}}
    table = {"columns": spec | {"rating": {"type": "float64", "field": "value"}}}
    table["layout"] = {"format": "matrix", "width": 4, "absent": 99, "skip_columns": 1}
    assert pairs("2 0 99 -1.5\n0 99 99 99\n" * 9 + "1 99 3 99\n", **table)[-3:] == [
        (16, 0, 0),
        (16, 2, -1.5),
        (18, 1, 3),
    ]
    with pytest.raises(DataError, match="line 2: expected 4 cells, found 3"):
        pairs("2 0 99 1\n0 99 99\n", **table)


IMPRESSIONS = {
    "layout": {"delimiter": "\t", "fields": ["user_id", "time", "shown"], "each": {"field": "shown", "label": "-"}},
    "columns": {
        "user_id": {},
        "item_id": {"field": "shown"},
        "timestamp": {"type": "timestamp", "field": "time", "pattern": "%m/%d/%Y %I:%M:%S %p"},
        "label": {"type": "int32", "field": "shown.label"},
    },
    "card": {"feedback": "impressions"},
}


def test_impressions_make_a_row_for_each_candidate():
    content = "U1\t11/9/2019 1:05:58 PM\tN-5-1 N6-0\nU1\t11/10/2019 12:00:00 AM\tN6\n"
    first, second = (datetime.datetime(2019, 11, *rest, tzinfo=datetime.UTC) for rest in [(9, 13, 5, 58), (10,)])
    assert pairs(content, **IMPRESSIONS) == [
        ("U1", "N-5", first, 1),
        ("U1", "N6", first, 0),
        ("U1", "N6", second, None),
    ]
    with pytest.raises(UsageError, match=r"last row is no target.*--split global-temporal"):
        get(content, split="temporal", **IMPRESSIONS)
    split = recdata.get("toy", "global-temporal", cuts="2019-11-10", from_path="data")
    assert (split.rows, split.manifest.audit["pairs_in_train_and_test"]) == ({"train": 2, "test": 1}, 1)


def test_a_log_with_no_ids():
    table = {"columns": {"label": {"type": "int32"}, "site": {}}, "card": {"feedback": "impressions"}}
    dataset = get("label,site\n1,a\n0,\n", **table)
    assert (dataset.rows, dataset.manifest.users, hasattr(dataset, "users")) == ({"interactions": 2}, None, False)
    with pytest.raises(UsageError, match="no user-item pairs"):
        recdata.get("toy", core=2)


def test_rows_in_time_order_split_without_timestamps():
    table = {"layout": {"format": "lists"}, "columns": LISTED, "in_time_order": True}
    split = get("".join(f"{user} 9 3 8 {user}\n" for user in range(10, 30)), split="temporal", **table)
    assert split.test["item_id"].to_pylist() == list(range(10, 30))
    assert set(split.valid["item_id"].to_pylist()) == {8}
    with pytest.raises(UsageError, match="use --split temporal"):
        recdata.get("toy", "global-temporal")


DEFECTIVE = CSV + b",1,3,5\n1,1,0,5\n,1,9,\n1,1,3,\n1,2\nx,1,3,5\n"


def test_listed_defects_are_dropped_and_counted(cli):
    drop = ["missing-id", "missing-time", "bad-rating", "malformed"]
    write_card(file="toy.csv", table={"drop": drop}, rating_scale={"min": 1, "max": 5}, counts={"interactions": 66})
    outcome = cli("get toy --json --from", write_files({"toy.csv": DEFECTIVE}))
    assert outcome.json["dropped"] == {
        "interactions": {"missing-id": 2, "missing-time": 1, "bad-rating": 1, "malformed": 2}
    }
    assert (outcome.json["steps"][0]["rows_in"], outcome.json["steps"][0]["rows_out"]) == (66, 60)
    assert "2 (missing-id)" in outcome.err
    assert as_rows(recdata.get("toy").interactions) == ROWS


def test_a_defect_that_is_not_listed_is_an_error():
    with pytest.raises(DataError, match="line 63: the rating is outside"):
        get(DEFECTIVE, drop=["missing-id"], card={"rating_scale": {"min": 1, "max": 5}})


def test_a_file_of_mostly_malformed_lines_is_the_wrong_file(monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 1 << 22)
    with pytest.raises(DataError, match="expected 4 fields"):
        get(CSV + b"1;2;3;4\n" * 50, drop=["malformed"])


def test_implicit_zeros_are_null_ratings():
    spec = IDS | {"rating": {"type": "float32", "missing": [0]}}
    content, card = "user_id,item_id,rating\na,b,0\na,c,7\n", {"rating_scale": {"min": 1, "max": 10}}
    assert pairs(content, columns=spec, card=card) == [("a", "b", None), ("a", "c", 7)]
    assert recdata.get("toy", min_rating=-1).rows == {"interactions": 1}


def test_metadata_waits_to_be_asked_for_and_keeps_the_first_of_repeats():
    meta = {"file": "meta.json", "layout": {"format": "json-lines"}, "describes": "items", "on_request": True}
    meta |= {"drop": ["repeated-id", "missing-id"], "columns": {"item_id": {}, "tags": {"list": True}, "price": {}}}
    write_card(file="toy.csv", table={"columns": IDS}, sources={"toy.csv": {}, "meta.json": {}}, tables={"meta": meta})
    folder = write_files({"toy.csv": "user_id,item_id\nu,b\nu,a\nu,c\n"})
    assert recdata.get("toy", from_path=folder).items.column_names == ["item_id"]
    records = [{"item_id": "b", "price": 1.5}, {"item_id": "z"}, {}, {"item_id": "a", "tags": ["x"], "price": "from 2"}]
    write_files({"meta.json": as_lines([*records, {"item_id": "b", "price": 9}], json.dumps)})
    dataset = recdata.get("toy", from_path=folder, include="meta")
    assert dataset.items.to_pydict() == {
        "item_id": list("abc"),
        "tags": [["x"], None, None],
        "price": ["from 2", "1.5", None],
    }
    assert dataset.manifest.dropped == {"meta": {"missing-id": 1, "repeated-id": 1}}


@pytest.fixture
def frozen():
    """The publisher's test part repeats a train row, which a frozen split must keep."""
    parts = {"train": ROWS[:40], "valid": ROWS[40:50], "test": [*ROWS[50:], ROWS[0]]}
    official = {name: {"file": f"{name}.zip/rows.csv", "rows": len(rows)} for name, rows in reversed(parts.items())}
    write_card(table={"file": None, "splits": {"official": official}}, sources={f"{name}.zip": {} for name in parts})
    return parts, write_files({f"{name}/rows.csv": csv_bytes(rows) for name, rows in parts.items()})


def test_the_official_split_is_row_for_row(frozen):
    parts, folder = frozen
    split = recdata.get("toy", "official", from_path=folder)
    assert {name: as_rows(split.table(name)) for name in split.rows} == parts
    assert split.manifest.audit["pairs_in_train_and_test"] >= 1
    assert recdata.get("toy", "official", valid=False, from_path=folder).rows == {"train": 50, "test": 11}
    assert as_rows(recdata.get("toy", from_path=folder).interactions) == [*ROWS, ROWS[0]]
    with pytest.raises(UsageError, match="takes no filter"):
        recdata.get("toy", "official", core=2, from_path=folder)
    with pytest.raises(UsageError, match="no frozen split"):
        recdata.get("demo", "official")


def test_valid_is_carved_from_train_whatever_test_holds():
    official = {name: {"file": f"toy.zip/{name}.csv"} for name in ("train", "test")}
    write_card(table={"file": None, "splits": {"official": official}})
    train, found = reference.merge_repeats(random_rows(), "first", "hash", 0), []
    for test in (random_rows(50, seed=1), random_rows(80, seed=2)):
        folder = write_files({"train.csv": csv_bytes(train), "test.csv": csv_bytes(test)})
        plain, carved = (recdata.get("toy", "official", valid_share=share, from_path=folder) for share in (None, 0.1))
        assert carved.manifest.part_fingerprints["test"] == plain.manifest.part_fingerprints["test"]
        assert carved.fingerprint != plain.fingerprint
        found.append({"train": as_rows(carved.train), "test": as_rows(carved.valid)})
    assert found[0] == found[1] == reference.prepare(train, "user-random", fractions="90/10")


def test_swapped_frozen_parts_miss_their_counts(frozen):
    parts, folder = frozen
    write_files({"valid/rows.csv": csv_bytes(parts["test"]), "test/rows.csv": csv_bytes(parts["valid"])})
    with pytest.raises(IntegrityError, match="has 11 rows, where toy@1 has 10"):
        recdata.get("toy", "official", from_path=folder)
