"""`add` on files as people save them."""

import csv
import datetime
import gzip
import io
import json
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.data import as_rows, write_files

import recdata
from recdata.errors import DataError
from recdata.read import lines
from recdata.read.loose import read_loose, sample

DAY = 86_400
ROWS = [(f"ü{n % 7}", f"00{n}", 1 + n % 8 / 2, 1_609_459_200 + n * 3 * DAY + n * 60) for n in range(30)]
NAMES = ["user_id", "item_id", "rating", "timestamp"]


def moment(seconds):
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC).replace(tzinfo=None)


def text(time=str, names=NAMES, delimiter=",", **options):
    buffer = io.StringIO()
    rows = [*filter(None, [names]), *([*row[:3], time(row[3])] for row in ROWS)]
    csv.writer(buffer, delimiter=delimiter, lineterminator="\n", **options).writerows(rows)
    return buffer.getvalue()


def written(pattern):
    return text(lambda seconds: moment(seconds).strftime(pattern))


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Data")
    for row in (["Our ratings"], [], NAMES, *([*row[:3], moment(row[3])] for row in ROWS)):
        sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def parquet():
    rows = [dict(zip(NAMES, [*row[:3], moment(row[3])], strict=True)) for row in ROWS]
    pq.write_table(pa.Table.from_pylist(rows), buffer := io.BytesIO())
    return buffer.getvalue()


def added_rows(content, name="log.csv", **options):
    recdata.add(write_files({name: content}) / name, "log", **options)
    return as_rows(recdata.get("log").table("interactions"))


JSON_LINES = "".join(json.dumps(dict(zip(NAMES, row, strict=True))) + "\n" for row in ROWS)
SAVED = {
    "tabs.tsv": text(delimiter="\t"),
    "decimal-commas.csv": text(delimiter=";").replace(".", ","),
    "bom-crlf.CSV": "\ufeff" + text().replace("\n", "\r\n"),
    "windows.csv": text().encode("cp1252"),
    "unicode.txt": text(delimiter="\t").encode("utf-16"),
    "words.csv": text(names=["Customer ID", "Product-No.", "Stars", "Created At (UTC)"]),
    "title.csv": "Ratings, all shops,,\nExported,2021\n,,,\n" + text().replace("\n", "\n  \n", 3) + ",,,\n",
    "padded.csv": text(quoting=csv.QUOTE_ALL).replace(",", ", "),
    "no-header.dat": "# made by hand\n" + text(names=None).replace(",", "::"),
    "no-header.csv": text(names=None).replace("\n", ",\n"),
    "milliseconds.csv": text(lambda seconds: seconds * 1000),
    "floats.csv": text(lambda seconds: float(seconds * 1000)),
    "iso.csv": written("%Y-%m-%d %H:%M:%S UTC"),
    "day-first.csv": written("%d/%m/%Y %H:%M").replace(" 00:00\n", "\n"),
    "month-first.csv": written("%m/%d/%y %I:%M:%S %p"),
    "month-names.csv": written("%b %d, %Y %H:%M"),
    "packed.csv.gz": gzip.compress(text().encode()),
    "lines.jsonl": JSON_LINES,
    "commented.jsonl": "// exported\n" + JSON_LINES,
    "book.xlsx": workbook(),
    "rows.parquet": parquet(),
}


@pytest.mark.parametrize("name", SAVED)
def test_the_same_rows_however_they_were_saved(name):
    assert added_rows(SAVED[name], name) == ROWS


def test_a_data_frame_has_the_fingerprint_of_its_file():
    frame = pd.DataFrame(ROWS, columns=NAMES).astype({"user_id": "category", "timestamp": "datetime64[s]"})
    recdata.add(frame, "frame")
    assert added_rows(text()) == ROWS
    assert recdata.get("frame").fingerprint == recdata.get("log").fingerprint
    assert recdata.add(frame, "frame").outcome == "unchanged"


@pytest.mark.parametrize(
    ("content", "cause", "flags", "first"),
    [
        ("user,item,date\n1,2,01/02/1970\n", "day-first", "--time-format day-first", {"timestamp": 31 * DAY}),
        ("user,item,date\n1,2,25570.5\n", "--time-format excel", "--time-format excel", {"timestamp": 1.5 * DAY}),
        ("user_id,customer,item\n1,2,3\n", "Say with --user", "--user Customer", {"user_id": 2}),
        ("col1,col2\n1,2\n", "--user and --item", "--user 2 --item 1", {"user_id": 2}),
        ('user,item,rating\n1,2,"1,250"\n', "--decimal", "--decimal ,", {"rating": 1.25}),
        ("7,2010-10-19T23:55:27Z,30.2,9\n", "--user and --item", "--user 1 --item 4", {"timestamp": 1287532527}),
        ("0,1,2\n5,6,4\n", "--no-header", "--no-header", {"user_id": 0}),
        ("user,item\nЮлия,1\n".encode("cp1251"), "--encoding", "--encoding cp1251", {"user_id": "Юлия"}),
        ("user,item\nMałgosia,1\n".encode("cp1250"), "--encoding", "--encoding cp1250", {"user_id": "Małgosia"}),
        ("B00000JBLH,A1B2C3D4E5F6G7,5.0,1381881600\n", "--user and --item", "--user 2 --item 1", {"rating": 5}),
        ("item_1,7\nitem_2,8\n", "--user and --item", "--user 2 --item 1", {"user_id": 7}),
        ("1,2,5\n3,4,5\n", "--user 1 --item 2, or", "--user 2 --item 1", {"user_id": 2}),
        ("user,item\nDvořák,1\nNovák,2\n".encode("cp1250"), "--encoding", "--encoding cp1250", {"user_id": "Dvořák"}),
        ("user,item\nGyőző,1\nSzűcs,2\n".encode("cp1250"), "--encoding", "--encoding cp1250", {"user_id": "Győző"}),
        ("7,u1\n8,u2\n", "--user and --item", "--user 2 --item 1", {"user_id": "u1"}),
    ],
)
def test_an_ambiguous_file_names_the_flag_that_settles_it(cli, content, cause, flags, first):
    write_files({"log.csv": content}, ".")
    refusal = cli("add log.csv")
    assert (refusal.code, cause in refusal.err, cli("show log").code) == (2, True, 2)
    assert cli("add log.csv", flags).code == 0
    row = recdata.get("log").table("interactions").to_pylist()[0]
    assert {key: row[key].timestamp() if key == "timestamp" else row[key] for key in first} == first


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("user,item,date\n1,2,13.02.2021\n1,3,30.02.2021\n", "line 3: timestamp"),
        ("user,item,date\n1,2,13/02/2021 10:00\n1,3,31/02/2021 10:00\n", "line 3: timestamp"),
        ("user,item,date\n1,2,2021-02-13\n1,3,2021-02-31\n", "line 3: timestamp"),
        ("user,item,date\n1,2,31/02/2021\n", "'31/02/2021', which is no time"),
        ("user,item,date\n1,2,20210213\n1,3,20210231\n", "line 3: timestamp"),
        ("user,item,time\n1,2,1609459200\n1,3,1609459200000\n", "mixes units"),
        ("user,item,rating\n1,2,3\n1,3,good\n", "line 3: rating should be"),
        ("user,item,rating\n1,2,3\nTotal,2,3\n", "row of totals"),
        ("user,item\n1,9.78031E+12\n", "a spreadsheet has rounded"),
        ('user,item,note\n1,2,"a\n1,3,b\n1,4,c"\n', "stray"),
        ("user,item\n1,2\n1,3,4\n1,5\n", "line 3: expected 2 fields"),
        ("user,item\n1,\n2,\n3,4\n", "Only 1 rows"),
        ("user,item\n", "holds no rows"),
        ("{'user': 1, 'item': 2}\n{'user': 1, 'item': len('ab')}\n", "line 2: it is not a plain Python literal"),
        ('[{"user": 1, "item": 2}]', "one record on each line"),
    ],
)
def test_a_faulty_file_says_why(content, message):
    with pytest.raises(DataError, match=message):
        added_rows(content)


@pytest.mark.parametrize(
    ("late", "column", "value"),
    [
        ("1,007,3,01/02/2021,x", "item_id", "007"),
        ("1,12345678901,3,01/02/2021,x", "item_id", 12345678901),
        ("1,2,NULL,01/02/2021,x", "rating", None),
        ("1,2,3,01/22/2021,x", "timestamp", datetime.datetime(2021, 1, 22, tzinfo=datetime.UTC)),
        ('1,2,3,01/02/2021,"two\nlines"', "note", "two\nlines"),
        ("1,2,3,01/02/2021,02139", "note", "02139"),
        ("1,2,3,01/02/2021,café", "note", "café"),
    ],
)
def test_a_row_past_the_sample_puts_the_reading_right(monkeypatch, late, column, value):
    monkeypatch.setattr(sample, "_BYTES", 100)
    content = "user,item,rating,date,note\n" + "1,2,3,01/02/2021,5\n" * 20 + f"{late}\n1,2,3,01/13/2021,5\n"
    Path("log.csv").write_bytes(content.encode("cp1252"))
    recdata.add("log.csv", keep="note")
    rows = recdata.get("log").table("interactions").to_pylist()
    assert (len(rows), rows[-2][column], rows[0]["timestamp"].month) == (22, value, 1)


def test_with_no_header_times_show_which_column_is_the_user(cli):
    visits = [(user, (7 * user + nth) % 40, 4, 10**9 + user * DAY + nth) for user in range(30) for nth in range(9)]
    for name, line in {"usual": "{0},{1},{2},{3}\n", "swapped": "{1},{0},{2},{3}\n"}.items():
        Path(name).write_text("".join(line.format(*row) for row in visits))
    assert recdata.add("usual").users == recdata.add("swapped", "told", user=2, item=1).users == 30
    Path("unsure").write_text("".join(f"{n // 5},{n // 6},4,{10**9 + n}\n" for n in range(300)))
    assert all("Add --user 1 --item 2, or" in cli("add", name).err for name in ("swapped", "unsure"))


@pytest.mark.parametrize("content", ["u7,3,5\nu8,4,5\n", "7,tt3\n8,tt4\n", "7::3::5\n8::4::5\n"])
def test_with_no_header_the_form_of_an_id_or_the_format_shows_which_column_is_the_user(cli, content):
    Path("log").write_text(content)
    assert cli("add log")[::2] == (0, "")


def test_one_czech_name_far_into_the_file_is_not_read_as_western(monkeypatch):
    monkeypatch.setattr(sample, "_BYTES", 100)
    with pytest.raises(DataError, match="'Dvoøák'"):
        added_rows(("user,item\nNovák,1\n" + "Horak,2\n" * 500 + "Dvořák,3\n").encode("cp1250"))


@pytest.mark.parametrize("padding", ["", "x"])
def test_a_sample_that_ends_within_a_character_is_still_utf_8(monkeypatch, padding):
    monkeypatch.setattr(sample, "_BYTES", 100)
    rows = [(f"{padding * (n == 0)}{'é' * 200}", n, 1.0, 1) for n in range(30)]
    content = "user,item,rating,time\r" + "".join(f"{user},{item},1,1\r" for user, item, *_ in rows)
    assert added_rows(content.encode()) == rows


def test_western_names_and_signs_need_no_flag():
    users = ["Muñoz", "São João", "Søren Åberg", "Crème brûlée", "¿Qué?", "£5", "m³", "Nº 5", "Straße", "l\u2019été"]
    content = "user,item,rating,time\n" + "".join(f"{user},1,1,1\n" for user in users)
    assert [row[0] for row in added_rows(content.encode("cp1252"))] == users


def test_with_no_header_and_many_columns_none_is_taken_for_a_rating():
    Path("log").write_text("1,22,333,view,1511544070\n2,23,334,buy,1511544071\n")
    assert list(recdata.add("log").card.tables["interactions"].columns) == ["user_id", "item_id", "timestamp"]


def test_a_usual_name_among_the_rows_is_no_header():
    Path("run").write_text("".join(f"u{n},i{n}\n" for n in range(9)) + "user,book\n")
    assert read_loose("run").num_rows == 10


def test_quotes_in_a_file_that_quotes_nothing_stay_text():
    Path("run").write_text('user\titem\n1\t"a\n2\tb\n3\tc"\n4\t"d" e\n')
    assert read_loose("run")["item_id"].to_pylist() == ['"a', "b", 'c"', '"d" e']


@settings(max_examples=25)
@given(st.lists(st.text('a,"\n\r ', max_size=8), min_size=1, max_size=8), st.integers(20, 60))
def test_quoted_line_breaks_in_blocks_of_any_size(monkeypatch, notes, block):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    items = [f"<{note}>" for note in notes]
    with Path("run").open("w", newline="") as file:
        csv.writer(file).writerows([["user", "item"], *enumerate(items)])
    assert read_loose("run")["item_id"].to_pylist() == items


def test_a_fault_after_quoted_line_breaks_has_its_line(monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 32)
    Path("run").write_text("user,item,score\n" + '1,"a\nb",2\n' * 20 + "1,c,high\n")
    with pytest.raises(DataError, match="line 42: score"):
        read_loose("run", optional=["score"])


def test_movietweetings_needs_no_flag(shared):
    folder = shared / "datasets" / "movietweetings-10k"
    recdata.add(folder, "tweets")
    assert recdata.get("tweets").fingerprint == recdata.get("movietweetings-10k", from_path=folder).fingerprint
