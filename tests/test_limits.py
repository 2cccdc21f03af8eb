"""Strangers' files past the limits of docs/limits.md are refused, in a process with a cap on memory and CPU time."""

import bz2
import gzip
import io
import json
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support.data import home, write_card, write_files, zip_bytes
from support.packing import parquet_bytes, tar_bytes, workbook_bytes

import recdata
from recdata.errors import DataError
from recdata.read import streams, tars
from recdata.storage import expansion

IDS = {"user_id": {}, "item_id": {}}
HEADER, MB = b"user_id,item_id\n", 1 << 20
LONG_ROW = b"u" * 30_000 + b",i\n"

CAPPED = """
import json, resource, sys
import recdata
resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))  # Arrow reserves far more than it uses
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
messages = {}
for name, call in json.load(sys.stdin).items():
    try:
        messages[name] = f"Not refused: {eval(call)}"
    except recdata.RecdataError as error:
        messages[name] = str(error)[:2000]
assert int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) < 1 << 20  # in kB
print(json.dumps(messages))
"""


def repeated(pack, piece, megabytes, first=b""):
    """Packed files may be joined, so this is quick to make."""
    return pack(first) + pack(piece * (MB // len(piece))) * megabytes


def zip_of_method(method, packed):
    """A member that claims to be small."""
    archive = bytearray(zip_bytes({"r.csv": packed}, zipfile.ZIP_STORED))
    archive[8] = archive[archive.rindex(b"PK\x01\x02") + 10] = method
    return bytes(archive)


def tar_header(size, kind):
    info = tarfile.TarInfo("r.csv")
    info.size, info.type = size, kind
    return info.tobuf(tarfile.GNU_FORMAT)


def far_corners():
    with zipfile.ZipFile(io.BytesIO(workbook_bytes({"S": [["user_id"], [1]]}))) as archive:
        files = {name: archive.read(name).replace(b'r="A2"', b'r="CA1000000"') for name in archive.namelist()}
    return zip_bytes(files)


def coded_text():
    texts = pa.DictionaryArray.from_arrays(pa.repeat(pa.scalar(0, pa.int32()), 100_000), ["u" * 500_000])
    return parquet_bytes(pa.table(dict.fromkeys(IDS, texts)), row_group_size=MB, store_schema=False)


def prefixed_text():
    texts = pa.chunked_array([pa.repeat("u" * 50_000, 100)] * 200)
    table = pa.table({"user_id": texts, "item_id": pa.repeat("i", len(texts))})
    options = {"use_dictionary": False, "column_encoding": {"user_id": "DELTA_BYTE_ARRAY"}, "write_statistics": False}
    return parquet_bytes(table, row_group_size=MB, **options)


def data_files():
    """The file, its path in the card, its layout, and what the error must say."""
    rows, zeros = repeated(gzip.compress, LONG_ROW, 10_000, HEADER), repeated(bz2.compress, b"\0", 100_000)
    nested = zip_bytes({"r.csv": HEADER})
    for _ in range(streams.MAX_NESTING):
        nested = zip_bytes({"in.zip": nested})
    each = {"each": {"field": "item_id"}}
    literals, lines, parquet = ({"format": name} for name in ("python-literals", "json-lines", "parquet"))
    return {
        "gzip": (rows, "", {}, "expands past the limit"),
        "gzip-in-zip": (zip_bytes({"r.gz": rows}), "/r.gz", {}, "expands past the limit"),
        "bzip2-in-zip": (zip_of_method(zipfile.ZIP_BZIP2, zeros), "/r.csv", {}, "line longer than the limit"),
        "packed-zip": (bz2.compress(b"PK") + zeros, "/r.csv", {}, "expands past the limit"),
        "packed-parquet": (bz2.compress(b"PAR1") + zeros, "", parquet, "expands past the limit"),
        "tar-header": (bz2.compress(tar_header(1 << 32, tarfile.XHDTYPE)) + zeros, "/r.csv", {}, "header is larger"),
        "tar-skipped": (bz2.compress(tar_header(1 << 36, tarfile.REGTYPE)) + zeros, "/other", {}, "expands past"),
        "nested": (nested, "/in.zip" * streams.MAX_NESTING + "/r.csv", {}, "nested deeper than the limit"),
        "fields": (gzip.compress(b"," * 30 * MB + HEADER, 1), "", {}, "limit of 100,000 fields"),
        "repeats": (HEADER + b"u" * MB + b"," + b"i " * MB, "", each, "fields are repeated"),
        "literal": (b"{'a': [" + b"1," * 10 * MB + b"]}", "", literals, "for a Python literal"),
        "deep-literal": (b"{'a': " + b"-" * MB + b"1}", "", literals, "not a plain Python literal"),
        "deep-json": (b'{"user_id": ' + b"[" * MB, "", lines, "not JSON"),
        "parquet-codes": (coded_text(), "", parquet, "expands past the limit"),
        "parquet-prefixes": (prefixed_text(), "", parquet, "expands past the limit"),
        "corners.xlsx": (far_corners(), "", {}, "more memory than the limit"),
    }


def documents():
    laughs = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    return {
        "aliases.yaml": (laughs, "plain data"),
        "deep.yaml": ("a: " + "[" * 500_000, "nest"),
        "vars.yaml": (f"vars: {{a: {'x' * 1000}}}\ntitle: '{'{{a}}' * 200_000}'", "longer than the limit"),
        "base-60.yaml": ("a: " + "1:" * 100_000 + "1.0", "cannot be read"),
        "deep.lock": ("[" * 10 * MB, "nested far deeper"),
        "large.lock": (" " * 33 * MB, "larger than the limit"),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's caps")
def test_each_limit_refuses_under_a_cap(monkeypatch):
    calls, expected = {}, {}
    for name, (content, inside, layout, expected[name]) in data_files().items():
        write_card(name, file=name + inside, table={"columns": IDS, "layout": layout})
        calls[name] = f"recdata.get({name!r}, from_path={str(write_files({name: content}) / name)!r})"
    for name, (content, expected[name]) in documents().items():
        write_files({name: content}, "." if name.endswith(".lock") else home() / "cards")
        calls[name] = f"recdata.sync({name!r})" if name.endswith(".lock") else f"recdata.show({name[:-5]!r})"
    Path("endless.yaml").symlink_to("/dev/zero")
    calls["endless"], expected["endless"] = "recdata.get('demo', protocol='endless.yaml')", "not a regular file"
    monkeypatch.setenv("RECDATA_THREADS", "2")
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    messages = json.loads(subprocess.check_output([sys.executable, "-c", CAPPED], input=json.dumps(calls), text=True))
    assert {name: message for name, message in messages.items() if expected[name] not in message} == {}


@pytest.mark.parametrize("form", ["deflate", "lzma", "gzipped copy", "parquet rows"])
def test_the_other_packed_forms_have_the_limit_too(monkeypatch, form):
    monkeypatch.setattr(expansion, "FREE_BYTES", 0)
    rows = HEADER + LONG_ROW * 30
    file, name, content = {
        "deflate": ("toy.zip/r.csv", "toy.zip", zip_bytes({"r.csv": rows})),
        "lzma": ("toy.zip/r.csv", "toy.zip", zip_bytes({"r.csv": rows}, zipfile.ZIP_LZMA)),
        "gzipped copy": ("toy.csv", "toy.csv.gz", gzip.compress(rows)),
        "parquet rows": (
            "toy",
            "toy",
            parquet_bytes(pa.table(dict.fromkeys(IDS, pa.repeat(1, MB))), row_group_size=MB),
        ),
    }[form]
    write_card(file=file, table={"columns": IDS, "layout": {"format": "parquet"} if name == "toy" else {}})
    with pytest.raises(DataError, match="expands past the limit"):
        recdata.get("toy", from_path=write_files({name: content}))


def test_a_parquet_file_that_misstates_its_sizes_has_the_limit_too(monkeypatch):
    def thrift(number):
        return bytes([*(2 * number >> shift & 127 | 128 for shift in (0, 7, 14)), 2 * number >> 21])

    monkeypatch.setattr(expansion, "FREE_BYTES", 0)
    table = pa.table(dict.fromkeys(IDS, pa.repeat("u" * 50_000, 40)))
    content = parquet_bytes(table, row_group_size=MB, use_dictionary=False, compression="zstd")
    size = pq.read_metadata(io.BytesIO(content)).row_group(0).column(0).total_uncompressed_size
    content = content.replace(thrift(size), thrift(1))
    assert pq.read_metadata(io.BytesIO(content)).row_group(0).column(0).total_uncompressed_size == 1
    write_card(file="toy", table={"columns": IDS, "layout": {"format": "parquet"}})
    with pytest.raises(DataError, match="expands past the limit"):
        recdata.get("toy", from_path=write_files({"toy": content}))


def test_one_long_text_among_short_ones_is_no_expansion(monkeypatch):
    monkeypatch.setattr(expansion, "FREE_BYTES", 0)
    texts = ["u" * 50_000, *map(str, range(9)), None] + ["a"] * 5000
    table = pa.table({"user_id": range(len(texts)), "item_id": range(len(texts)), "note": texts})
    write_card(file="toy", table={"columns": IDS | {"note": {}}, "layout": {"format": "parquet"}})
    folder = write_files({"toy": parquet_bytes(table, row_group_size=MB)})
    assert recdata.get("toy", from_path=folder).interactions["note"].to_pylist() == texts


def test_a_tar_of_too_many_members_is_refused(monkeypatch):
    monkeypatch.setattr(tars, "MAX_TAR_MEMBERS", 5)
    write_card(file="toy.tgz/r.csv")
    with pytest.raises(DataError, match="limit of 5 members"):
        recdata.get("toy", from_path=write_files({"toy.tgz": tar_bytes(dict.fromkeys("abcdef", b""))}))


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE])
def test_a_link_in_an_archive_is_never_followed(kind):
    link = tarfile.TarInfo("r.csv")
    link.type, link.linkname = kind, str(write_files({"secret": HEADER + b"u,i\n"}, "private") / "secret")
    write_card(file="toy.tar/r.csv", table={"columns": IDS})
    with pytest.raises(DataError, match=r"holds no r\.csv"):
        recdata.get("toy", from_path=write_files({"toy.tar": link.tobuf() + bytes(1024)}))


@pytest.mark.parametrize("pack", [zip_bytes, tar_bytes])
def test_a_members_path_is_never_written_to(tmp_path, pack):
    archive = pack({"../r.csv": HEADER + b"u,i\n", str(tmp_path / "escaped"): b"x"})
    write_card(file="toy/r.csv", table={"columns": IDS})
    assert recdata.get("toy", from_path=write_files({"toy": archive})).rows == {"interactions": 1}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "home"]


def test_a_cards_links_cannot_run_tex():
    write_card(citations=[{"title": "T", "doi": "^^7d^^5cinput secret", "url": "http://localhost/}\\input{secret"}])
    assert not {"^", "\\"} & set(recdata.cite("toy"))
