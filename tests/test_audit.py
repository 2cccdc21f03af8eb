"""`recdata audit` on anybody's files."""

import datetime
import gzip

import pytest
from support import reference
from support.data import csv_bytes, random_rows, write_files

import recdata

PARTS = {"train": random_rows(300, users=40), "test": random_rows(90, users=50, items=200, times=60, seed=1)}
EXPECTED = reference.audit(PARTS, by_time=True)


def lines(rows, form, header=""):
    return header + "".join(form.format(*row, datetime.datetime.fromtimestamp(row[3], datetime.UTC)) for row in rows)


FORMS = {
    "csv": (csv_bytes, ""),
    "gzip": (lambda rows: gzip.compress(csv_bytes(rows)), ""),
    "no header": (lambda rows: lines(rows, "{}\t{}\t{}\t{}\n"), ""),
    "no header, text ids": (lambda rows: lines(rows, "user_{},item_{},{},{}\n"), ""),
    "some decimals": (lambda rows: lines(rows, "{},{},{},{}\n").replace("07\n", "07.5\n"), ""),
    "colons": (lambda rows: lines(rows, "{}::{}::{}::{}\n"), ""),
    "excel": (
        lambda rows: lines(rows, '"u{0}";{4:%Y-%m-%d %H:%M:%S};00{1}\r\n', "\ufeffUser-ID;Date;Movie ID\r\n"),
        "",
    ),
    "recbole": (lambda rows: lines(rows, "{0}\t{1}\t{3}.0\n", "user_id:token\titem_id:token\ttimestamp:float\n"), ""),
    "named": (
        lambda rows: lines(rows, "{1},{0},{3}000\n", "what,who,when\n"),
        "--user who --item what --timestamp when",
    ),
    "numbered": (lambda rows: lines(rows, "{3} {1} {0}\n"), "--user 3 --item 2 --timestamp 1"),
    "czech": (
        lambda rows: lines(rows, "{0},Dvořák {1},{3}\n", "user,item,time\n").encode("cp1250"),
        "--encoding cp1250",
    ),
    "tildes": (lambda rows: lines(rows, "{}~{}~{}~{}\n"), "--delimiter ~ --no-header"),
}


@pytest.mark.parametrize("form", FORMS)
def test_files_as_people_have_them(cli, form):
    write, flags = FORMS[form]
    write_files({name: write(rows) for name, rows in PARTS.items()}, ".")
    assert cli("audit train test --json", flags).json == pytest.approx(EXPECTED, abs=1e-6)


def test_a_row_of_ones_and_twos_is_no_header():
    write_files({"train": "0\t5\t3\n1\t2\t5\n", "test": "1\t2\t3\n3\t4\t4\n"}, ".")
    assert recdata.audit("train", "test")["pairs_in_train_and_test"] == 1


def test_lists_have_no_times(cli):
    write_files({name: "".join(f"{row[0]} {row[1]} {row[1]}\n" for row in rows) for name, rows in PARTS.items()}, ".")
    expected = {key: value for key, value in EXPECTED.items() if "older" not in key and "tie" not in key}
    assert cli("audit train test --lists --json").json == pytest.approx(expected, abs=1e-6)
    assert cli("audit train test --lists --header").code == 2


def test_recdatas_own_files_give_the_manifests_audit(cli):
    split = recdata.get("demo", "temporal", valid=False)
    assert recdata.audit(split.path / "train.parquet", split.path / "test.parquet") == split.manifest.audit
    printed = cli("audit", split.path / "train.parquet", split.path / "test.parquet").out.splitlines()
    assert len(printed) == 2
    assert all(line in cli("get demo --split temporal --no-valid").out for line in printed)


@pytest.mark.parametrize(
    ("train", "message"),
    [
        ("who,what\n1,2\n", "--user and --item"),
        ("user,user_id,item\n1,2,3\n", "Say with --user"),
        ("user,item\n1,2\n", "only one has any"),
        ("user,item,time\n", "holds no rows"),
        ("user,item,time\n1,2,01/02/2020\n", "--time-format day-first"),
        ("user,item,time\n1,2,2020-01-02\n1,3,2020-01-03\n1,4,soon\n", "line 4"),
        ("1 2 3\n4 5\n6 7 8 9 10\n", "--lists"),
    ],
)
def test_a_doubtful_file_says_why(cli, train, message):
    write_files({"train": train, "test": csv_bytes(PARTS["test"])}, ".")
    outcome = cli("audit train test")
    assert (outcome.code, message in outcome.err) == (2, True)
