"""The prepared folder, its Croissant record, --out and the cache."""

import json
import logging
import shutil
import sys
from pathlib import Path

import mlcroissant
import pandas as pd
import pyarrow.parquet as pq
import pytest
from support.data import ROOT, columns, csv_bytes, home, random_rows, write_card, write_files

import recdata
from recdata.errors import DataError, UsageError
from recdata.folder.manifest import read_manifest
from recdata.running.results import read_result
from recdata.table import ids

SPLIT_FILES = ["README.md", "TERMS.txt", "croissant.json", "manifest.json"] + [
    f"{name}.parquet" for name in ("train", "valid", "test", "users", "items")
]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture
def with_sides():
    """Items 1 and 3 are described; 2 is not, and 4 has no rows."""
    items = {"item_id": {"type": "int32"}, "title": {}, "genres": {"split": "|"}, "released": {"type": "date"}}
    write_card(
        description='Quotes ", {braces} and </script> stay text.',
        publisher="A lab",
        citations=[{"title": "100% {odd} & \\ unbalanced }", "authors": ["A. B_C"], "year": 2020}],
        tables={
            "films": {"file": "toy.zip/films.csv", "describes": "items", "columns": items},
            "tags": {"file": "toy.zip/tags.csv", "columns": {"user_id": {"type": "int32"}, "tag": {}}},
        },
    )
    rows = [(user, item, item + 0.5, 10**9 + item) for user in (20, 3) for item in (3, 1, 2)]
    films = "item_id,title,genres,released\n4,Unrated,,\n3,Été,A|B,2001-02-03\n1,One,A,1999-01-01\n"
    return write_files({"ratings.csv": csv_bytes(rows), "films.csv": films, "tags.csv": "user_id,tag\n3,fun\n"})


def test_get_json_and_the_folder_agree(cli):
    summary = cli("get demo --split temporal --core 5 --json").json
    folder = Path(summary["path"])
    assert sorted(contents(folder)) == sorted(SPLIT_FILES)
    assert {part: len(pd.read_parquet(folder / f"{part}.parquet")) for part in summary["rows"]} == summary["rows"]
    assert len(pd.read_parquet(folder / "users.parquet")) == summary["users"]
    assert [step["step"] for step in summary["steps"]] == ["read", "repeats", "core", "temporal"]
    assert {"name", "fingerprint", "items", "audit"} <= summary.keys()
    assert json.loads((folder / "manifest.json").read_bytes()) | {"path": summary["path"]} == summary
    assert "MIT License" in (folder / "TERMS.txt").read_text()


def test_side_features_follow_the_sorted_ids(with_sides):
    dataset = recdata.get("toy", from_path=with_sides)
    assert dataset.users.to_pydict() == {"user_id": [3, 20]}
    assert dataset.items.drop_columns("released").to_pydict() == {
        "item_id": [1, 2, 3],
        "title": ["One", None, "Été"],
        "genres": [["A"], None, ["A", "B"]],
    }


def test_an_id_described_twice_is_an_error(with_sides):
    write_files({"films.csv": "item_id,title,genres,released\n1,A,,\n3,B,,\n3,C,,\n"})
    with pytest.raises(DataError, match="more than one row for the item_id 3"):
        recdata.get("toy", from_path=with_sides)


def test_an_optional_table_is_read_only_when_asked_for(with_sides):
    asked = recdata.get("toy", from_path=with_sides, include="tags")
    assert asked.table("tags").to_pylist() == [{"user_id": 3, "tag": "fun"}]
    (with_sides / "tags.csv").unlink()
    plain = recdata.get("toy", from_path=with_sides)
    assert plain.fingerprint == asked.fingerprint
    with pytest.raises(UsageError, match="no table 'tags'"):
        plain.table("tags")


def plain(value):
    if isinstance(value, list):
        return [plain(element) for element in value]
    if isinstance(value, pd.Timestamp) and value.tz is None:
        return value.date()
    return value.decode() if isinstance(value, bytes) else None if pd.isna(value) else value


@pytest.mark.parametrize("split", [None, "temporal"])
def test_mlcroissant_loads_the_very_rows(with_sides, split, caplog):
    dataset = recdata.get("toy", split, from_path=with_sides, include="tags", out="out")
    with caplog.at_level(logging.WARNING):
        caplog.clear()
        record = mlcroissant.Dataset(dataset.path / "croissant.json")
    assert not record.metadata.ctx.issues.warnings
    assert not caplog.records
    assert record.metadata.description.startswith('Quotes ", {braces} and </script> stay text.')
    assert record.metadata.cite_as.count("{") == record.metadata.cite_as.count("}")
    for name in [*dataset.rows, "users", "items", "tags"]:
        loaded = [{key.partition("/")[2]: plain(value) for key, value in row.items()} for row in record.records(name)]
        assert loaded == dataset.table(name).to_pylist()


def test_a_changed_cached_folder_is_never_served(cli):
    first = recdata.get("demo", "temporal")
    good = contents(first.path)
    (first.path / "test.parquet").write_bytes(good["valid.parquet"])
    verified = cli("cache verify demo")
    assert (verified.code, "test.parquet" in verified.out) == (4, True)
    assert contents(recdata.get("demo", "temporal").path) == good


def test_an_edited_card_is_never_served_from_the_old_folder():
    folder = write_files({"ratings.csv": csv_bytes(random_rows(50))})
    write_card()
    before = recdata.get("toy", from_path=folder)
    swapped = columns() | {"user_id": {"field": "item_id"}, "item_id": {"field": "user_id"}}
    write_card(table={"columns": swapped})
    assert recdata.get("toy", from_path=folder).fingerprint != before.fingerprint


def test_out_replaces_its_own_folder_and_leaves_no_stale_file():
    first = recdata.get("demo", "temporal", out="deep/out")
    recdata.get("demo", "temporal", valid=False, out="deep/out")
    assert sorted(contents("deep/out")) == sorted(set(SPLIT_FILES) - {"valid.parquet"})
    assert [path.name for path in Path("deep").iterdir()] == ["out"]
    assert first.train.num_rows == first.rows["train"]


@pytest.mark.parametrize("earlier", [True, False])
@pytest.mark.parametrize("name", ["notes.txt", "train.parquet", "manifest.json"])
def test_out_never_touches_a_file_that_recdata_did_not_write(cli, name, earlier):
    if earlier:
        recdata.get("demo", "temporal", out="out")
    before = contents(write_files({name: "{}"}, "out"))
    outcome = cli("get demo --split global-temporal --out out")
    assert (outcome.code, contents("out")) == (2, before)
    assert "did not write" in outcome.err


def test_out_that_is_already_right_may_hold_other_files(cli):
    cli("get demo --out out")
    write_files({"notes.txt": "mine"}, "out")
    assert cli("get demo --out out").code == 0
    assert Path("out/notes.txt").read_text() == "mine"


@pytest.mark.parametrize("out", ["file", "file/below", ".", "home/cache/mine"])
def test_out_that_cannot_work_is_refused_before_any_request(cli, server, hosted, out):
    Path("file").touch()
    assert (cli("get toy --out", out).code, server.requests) == (2, [])


def test_cache_list_and_clear(cli, hosted):
    cli("get toy --out out")
    cli("get demo")
    assert [(entry["name"], entry["kind"]) for entry in cli("cache list toy --json").json] == [
        ("toy", "download"),
        ("toy", "prepared"),
    ]
    assert cli("cache clear ..").code == 2
    assert len(cli("cache clear toy --json").json) == 2
    assert {entry.name for entry in recdata.cache.entries()} == {"demo"}
    cli("cache clear")
    assert recdata.cache.entries() == []
    assert (home() / "cards" / "toy@1.yaml").exists()
    assert Path("out/manifest.json").exists()


def test_format_1_still_opens(cli):
    stored = ROOT / "tests" / "stored" / "format-1"
    shutil.copytree(stored / "home", home(), dirs_exist_ok=True)
    manifest = read_manifest(stored)
    assert json.loads(manifest.model_dump_json(exclude_none=True)) == json.loads(
        (stored / "manifest.json").read_bytes()
    )
    outcome = cli("get kept --split temporal --json --from", stored / "kept.csv")
    assert (outcome.json["fingerprint"], outcome.err) == (manifest.fingerprint, "")
    assert recdata.check_license("movielens-1m", "commercial").allowed
    assert cli("get yelp --offline").code == 4  # past the gate, as its terms were accepted


def test_a_whole_home_of_format_1_still_works(cli):
    shutil.copytree(ROOT / "tests/stored/format-1/home", home(), dirs_exist_ok=True)
    assert [(entry.kind, entry.problem) for entry in recdata.cache.verify()] == [("parsed", None), ("prepared", None)]
    assert [recdata.get(name, protocol="kept").fingerprint for name in ("added@1", "added")] == [
        "80ad6f57dcb632e21edb3ae2efd6a335",
        "df3378b15eee8bab194484aad9718156",
    ]
    stored = read_result(next(home().glob("results/added/*/*.json")))
    again = cli("run added --protocol kept --algorithms pop --json").json["results"][0]
    assert (stored.metrics, len(stored.per_user())) == (again["metrics"], 2)
    assert (cli("cache clear").code, recdata.get("added").rows) == (0, {"interactions": 6})


def test_a_record_from_a_newer_release_asks_for_an_upgrade():
    with pytest.raises(UsageError, match="Upgrade recdata"):
        read_manifest(write_files({"manifest.json": '{"format_version": 2}'}))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes")
def test_a_private_out_folder_stays_private():
    Path("out").mkdir(mode=0o700)
    write_files({".DS_Store": ""}, "out")
    assert recdata.get("demo", out="out").path.stat().st_mode & 0o777 == 0o700


def test_an_edited_cached_manifest_is_never_served(cli):
    first = recdata.get("demo")
    manifest = first.path / "manifest.json"
    manifest.write_text(manifest.read_text().replace(first.fingerprint, "0" * 32))
    assert cli("cache verify").code == 4
    assert recdata.get("demo").fingerprint == first.fingerprint


@pytest.mark.parametrize("command", ["get demo", "cache clear"])
def test_a_file_saved_in_a_cached_folder_is_never_lost(cli, command):
    write_files({"model.pt": "mine", "TERMS.txt": "edited"}, recdata.get("demo").path)
    assert "rescued" in cli(command).err
    assert [path.read_text() for path in home().glob("rescued/*/model.pt")] == ["mine"]


def test_a_dataset_reads_its_own_copy_when_the_cache_is_gone():
    dataset = recdata.get("demo", "temporal", out="out")
    recdata.cache.clear()
    assert dataset.test.num_rows == dataset.rows["test"]
    recdata.get("demo", "temporal", seed=1, out="out")
    with pytest.raises(recdata.errors.IntegrityError, match="Get it again"):
        dataset.table("train")


def test_an_optional_table_may_be_empty(with_sides):
    write_files({"tags.csv": "user_id,tag\n"})
    assert recdata.get("toy", from_path=with_sides, include="tags").table("tags").shape == (0, 2)


@pytest.mark.parametrize("unit", ["s", "us", "ns"])
def test_text_ids_read_back_alike_however_many_and_a_part_holds_only_its_own(monkeypatch, unit):
    extras = {kind: {"type": kind, "field": "n"} for kind in ("int64", "float64", "string")}
    extras |= {"day": {"type": "date"}, "liked": {"type": "bool"}, "tags": {"split": "|"}}
    write_card(table={"columns": columns("string") | {"timestamp": {"type": "timestamp", "unit": unit}} | extras})
    lines = [f"u{user},i{item},{stars},{time},7,2020-01-02,true,a|b\n" for user, item, stars, time in random_rows(300)]
    data = write_files({"ratings.csv": "user_id,item_id,rating,timestamp,n,day,liked,tags\n" + "".join(lines)})
    few = recdata.get("toy", "temporal", core=3, from_path=data, out="few")
    recdata.cache.clear()
    monkeypatch.setattr(ids, "_DICTIONARY_BYTES", 0)
    many = recdata.get("toy", "temporal", core=3, from_path=data, out="many")
    for name in (f"{part}.parquet" for part in few.rows):
        assert pq.read_table(few.path / name).equals(pq.read_table(many.path / name))
        assert few.manifest.files[name].columns == many.manifest.files[name].columns
        [items] = pq.read_table(few.path / name, read_dictionary=["item_id"])["item_id"].chunks
        assert set(items.dictionary.to_pylist()) == set(items.to_pylist())
