"""Disks that fill or refuse, other writers, and files that change: a right answer or a clear error."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from support.data import csv_bytes, download_path, home, local_dataset, parts_of, random_rows, write_card, write_files
from support.server import answer, cut_after

import recdata
from recdata.errors import DataError, IntegrityError, StorageError, UsageError
from recdata.export.formats import FORMATS
from recdata.folder import parquet, placing
from recdata.prepare import build, exporting
from recdata.read import lines
from recdata.storage import digests
from recdata.storage.atomic import staged_folder, workspace_beside
from recdata.table import loading, shelf

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and modes")
IS_ROOT = sys.platform != "win32" and os.geteuid() == 0
SOMEONE_ELSE = 65534
SPLITS = ("temporal", "global-temporal", "random", "user-random", "kfold")


def workspaces():
    return list(Path().rglob(".*.recdata-*"))


def free_disk(monkeypatch, size, under=""):
    usage = shutil.disk_usage
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: usage(path)._replace(free=size) if under in str(path) else usage(path)
    )


@posix_only
@pytest.mark.parametrize("spilling", [False, True])
def test_a_disk_that_fills_at_any_point_gives_a_clear_error_and_no_folder(hosted, monkeypatch, spilling):
    import resource

    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # a module first imported under the limit would be cut short
    options = {"split": "temporal", "format": "csv", "out": "out", "lock": "paper.lock"}
    expected = recdata.get("toy", "temporal", format="csv").summary()["files"]
    if spilling:
        monkeypatch.setattr(shelf, "PROCESS_BYTES", 0)
        monkeypatch.setattr(shelf, "_LEAST_SPARE", 1)
        monkeypatch.setattr(loading, "SHELVED_ROWS", 300)
        options["memory_limit"] = 0.0001
    recdata.cache.clear()
    before, size, failures = resource.getrlimit(resource.RLIMIT_FSIZE), 100, 0
    while not Path("out").exists():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size := size * 3 // 2, before[1]))
        try:
            done = recdata.get("toy", **options)
        except StorageError as error:
            failures += "The disk is full" in str(error)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
        assert not workspaces()
        assert not any(entry.problem for entry in recdata.cache.verify())
    assert (done.summary()["files"], failures > 10) == (expected, True)


@pytest.mark.parametrize("has_size", [True, False])
def test_a_download_that_cannot_fit_is_not_begun(cli, server, hosted, monkeypatch, has_size):
    if not has_size:
        write_card(sources={"toy.zip": {"urls": [f"{server.url}/toy.zip"]}})
    free_disk(monkeypatch, len(hosted) - 1)
    outcome = cli("get toy")
    assert (outcome.code, "Downloading toy.zip needs" in outcome.err, recdata.cache.entries()) == (1, True, [])


def test_a_resumed_download_needs_room_only_for_the_rest(server, hosted, monkeypatch):
    write_files({".toy.zip.part": hosted[:-10]}, download_path().parent)
    free_disk(monkeypatch, 10, under="downloads")
    assert recdata.get("toy").rows == {"interactions": 2000}


def test_a_download_that_cannot_be_resumed_leaves_no_bytes(cli, server, hosted):
    write_card(sources={"toy.zip": {"urls": [f"{server.url}/toy.zip"]}})
    server.script, server.default = [cut_after(1000)], answer(503)
    assert (cli("get toy").code, recdata.cache.entries()) == (4, [])


@pytest.mark.parametrize(("options", "work"), [({"out": "out"}, "--out"), ({"format": "csv"}, "Exporting for csv")])
def test_a_copy_or_export_that_cannot_fit_is_not_begun(monkeypatch, options, work):
    recdata.get("demo")
    free_disk(monkeypatch, 1000)
    with pytest.raises(StorageError, match=f"{work} .*needs .* which has 1.0 kB free"):
        recdata.get("demo", **options)
    assert not Path("out").exists()


def test_rows_that_cannot_fit_are_found_out_from_the_first_of_them(monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 10_000)
    monkeypatch.setattr(parquet, "ROW_GROUP_ROWS", 100)
    free_disk(monkeypatch, 1000)
    with pytest.raises(StorageError, match=r"Writing interactions\.parquet needs"):
        recdata.get("toy", from_path=local_dataset(random_rows(10_000)))


@pytest.fixture
def unprivileged():
    """Runs a command under the files' modes, which root ignores."""
    if IS_ROOT and not shutil.which("setpriv"):
        pytest.skip("needs setpriv, or a user other than root")
    prefix = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if IS_ROOT else []

    def run(command):
        words = [*prefix, sys.executable, "-m", "recdata", *command.split(), "--json"]
        return json.loads(subprocess.run(words, capture_output=True, umask=0o002).stdout)

    return run


@posix_only
def test_a_read_only_cache_serves_what_it_has_and_says_what_it_cannot(unprivileged):
    expected = recdata.get("demo", "temporal")
    shutil.rmtree(home() / "cache" / "digests")
    for path in (home(), *home().rglob("*")):
        path.chmod(path.stat().st_mode & 0o555)
    served = unprivileged("get demo --split temporal --out out --lock paper.lock")
    assert served["fingerprint"] == recdata.read_lock("paper.lock")[0].fingerprint == expected.fingerprint
    assert Path("out/test.parquet").stat().st_mode & 0o200
    assert "read-only cache" in unprivileged("get demo --split random")["error"]
    assert "read-only cache" in unprivileged("cache clear")["error"]


@pytest.mark.skipif(not IS_ROOT, reason="only root can give files to another user")
def test_a_group_shares_one_cache(unprivileged):
    unprivileged("get demo --split temporal --lock paper.lock")
    for path in home().glob("cache/[dl]*/**/*"):
        os.chown(path, SOMEONE_ELSE, -1)
    next(home().rglob("test.parquet")).write_bytes(b"")
    assert "fingerprint" in unprivileged("get demo --split temporal --format csv --lock paper.lock")
    assert len(unprivileged("cache clear")) == 4


def test_a_read_only_cache_still_hashes_each_file_once(monkeypatch):
    path, cache = write_files({"rows": "1", "cache": ""}) / "rows", Path("data/cache")
    first = digests.DigestCache(cache).measure(path)
    monkeypatch.delattr(digests, "Hasher")
    assert digests.DigestCache(cache).measure(path) == first


def test_writers_of_one_folder_and_one_lock_file_take_turns():
    prepared = {recdata.get("demo", "random", seed=seed).fingerprint for seed in range(4)}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: recdata.get("demo", "random", seed=n % 4, out="out", lock="paper.lock"), range(24)))
    assert {entry.fingerprint for entry in recdata.read_lock("paper.lock")} == prepared
    assert placing.intact_manifest(Path("out"), digests.DigestCache(home())).fingerprint in prepared
    assert not workspaces()


def test_a_writer_with_another_cache_loses_clearly():
    with pytest.raises(StorageError, match="Another process wrote"), staged_folder(Path("out")):
        write_files({"theirs": ""}, "out")
    assert os.listdir("out") == ["theirs"]  # noqa: PTH208


def test_ctrl_c_between_the_two_renames_keeps_the_old_folder(monkeypatch):
    earlier, rename = recdata.get("demo", out="out"), Path.rename

    def interrupted(path, target):
        if path.name == "new" and target.name == "out":
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        recdata.get("demo", "temporal", out="out")
    assert placing.intact_manifest(Path("out"), digests.DigestCache(home())) == earlier.manifest


def test_ctrl_c_inside_duckdb_is_still_ctrl_c(cli, monkeypatch):
    monkeypatch.setattr("duckdb.connect", Mock(side_effect=RuntimeError("Query interrupted")))
    write_card(file="toy.json", table={"layout": {"format": "json-lines"}})
    assert cli("get toy --from", write_files({"toy.json": "{}"})).code == 130


def test_a_failure_does_not_wait_for_the_other_files(monkeypatch):
    decoded, drawn = build._decoded, threading.Event()

    def endless(table, mask):
        batch = next(iter(decoded(table, mask)))
        if not drawn.is_set():
            drawn.set()
            raise KeyboardInterrupt
        while True:
            yield batch

    monkeypatch.setattr(build, "_decoded", endless)
    with pytest.raises(KeyboardInterrupt):
        recdata.get("demo", "temporal")


def test_a_cache_deleted_during_an_export_gives_no_partial_folder(monkeypatch):
    def export_in_two(name, dataset, folder):
        write_files({"first.csv": ""}, folder)
        shutil.rmtree(home() / "cache")
        write_files({"second.csv": ""}, folder)

    monkeypatch.setattr(exporting, "write_export", export_in_two)
    with pytest.raises(StorageError, match="cleared while it was in use"):
        recdata.get("demo", format="csv", out="out")
    assert recdata.cache.entries() == []


def test_what_killed_runs_left_is_removed_and_a_live_runs_is_not():
    prepared = recdata.get("demo").path.parent
    left = [prepared / f".other.recdata-{'a' * 12}", home() / "data" / f".adding.recdata-{'b' * 12}"]
    for folder in left:
        write_files({"lock": "", "new/train.parquet": "rows"}, folder)
    starting = write_files({"lock": ""}, prepared / f".starting.recdata-{'c' * 12}")
    with workspace_beside(prepared / "live") as live:
        write_files({"rows": ""}, live)
        recdata.get("demo", "temporal")
        assert [folder.exists() for folder in (*left, starting, live / "rows")] == [False, True, True, True]
    recdata.cache.clear()
    assert not workspaces()


DAMAGE = {
    "emptied": lambda content: b"",
    "one bit": lambda content: content and content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_any_cached_file_never_changes_the_answer(hosted, damage):
    recdata.add(write_files({"log.csv": csv_bytes(random_rows(200))}) / "log.csv", "added")

    def answers():
        return [parts_of(recdata.get(name, core=2)) for name in ("toy", "added")]

    expected, cache = answers(), home() / "cache"
    for path in [path for path in sorted(cache.glob("datasets/**/*")) if path.is_file() and path.suffix != ".lock"]:
        if "prepared" not in path.parts:
            for folder in cache.glob("datasets/*/*/prepared"):
                shutil.rmtree(folder)
        if path.exists():
            path.write_bytes(DAMAGE[damage](path.read_bytes()))
        assert answers() == expected, path
    for path in [*cache.glob("digests/*"), *cache.glob("cards/*")]:
        path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert answers() == expected
    assert not any(entry.problem for entry in recdata.cache.verify())


def test_an_edited_index_never_changes_a_licence():
    write_card(license="CC-BY-NC-4.0")
    recdata.show("toy")
    for index in home().glob("cache/cards/*"):
        index.write_bytes(index.read_bytes().replace(b"CC-BY-NC-4.0", b"CC-BY-SA-4.0"))
    assert not recdata.check_license("toy", "commercial").allowed


def test_a_damaged_pin_says_how_to_drop_it(cli):
    write_card(file="toy.csv")
    folder = write_files({"toy.csv": csv_bytes(random_rows())})
    cli("get toy --from", folder)
    next(home().glob("pins/*/*.json")).write_text("{")
    assert "recdata cache clear toy --pins" in cli("get toy --from", folder).err
    assert (cli("cache clear toy --pins").code, cli("get toy --from", folder).code) == (0, 0)


@pytest.mark.parametrize("change", [lambda path: path.write_text("not,the\nrows"), Path.unlink], ids=["edit", "delete"])
def test_a_source_that_changes_under_the_reader_is_named_as_the_cause(monkeypatch, change):
    folder, read = local_dataset(random_rows()), build.CardReader
    monkeypatch.setattr(build, "CardReader", lambda *given: (change(folder / "ratings.csv"), read(*given))[1])
    with pytest.raises(IntegrityError, match="changed while it was being read"):
        recdata.get("toy", from_path=folder)


def test_an_edit_that_keeps_the_size_and_the_time_is_seen():
    path = local_dataset([(1, 1, 1, 1)]) / "ratings.csv"
    recdata.get("toy", from_path=path)
    before = path.stat()
    path.write_bytes(csv_bytes([(2, 2, 2, 2)]))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    if sys.platform != "win32":  # which keeps no time of change
        assert parts_of(recdata.get("toy", from_path=path)) == {"interactions": [(2, 2, 2, 2)]}


def test_two_writes_within_one_tick_of_a_coarse_clock_are_told_apart():
    path, second = write_files({"rows": "1"}) / "rows", int(time.time())
    times = {"st_ctime": second, "st_ctime_ns": second * 10**9, "st_mtime_ns": second * 10**9}
    coarse = SimpleNamespace(stat=lambda: SimpleNamespace(st_dev=1, st_ino=1, st_size=1, **times), open=path.open)
    first = digests.DigestCache(home()).measure(coarse)
    path.write_text("2")
    assert digests.DigestCache(home()).measure(coarse) != first


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([], {}, "holds no rows"),
        ([("", 1, 1, 1)], {}, "holds no rows"),
        ([(1, 1, 1, 1)], {"min_rating": 2}, "--min-rating 2.0 leaves none"),
        ([(1, 1, 1, 1)], {"core": 2}, "--core 2 leaves none"),
        *(([(1, 1, 1, 1)], {"split": split}, "empty") for split in SPLITS),
    ],
)
def test_an_empty_result_is_an_error_and_no_folder(rows, options, message):
    write_card(table={"drop": ["missing-id"]})
    with pytest.raises(UsageError, match=message):
        recdata.get("toy", from_path=write_files({"ratings.csv": csv_bytes(rows)}), out="out", lock="a.lock", **options)
    assert (recdata.cache.entries(), Path("out").exists(), Path("a.lock").exists()) == ([], False, False)


def test_what_is_published_empty_stays_empty_or_is_refused(cli):
    official = {name: {"file": f"toy.zip/{name}.csv"} for name in ("train", "test")}
    negatives = {"file": "toy.zip/none.csv", "columns": {"user_id": {"type": "int32"}, "item_id": {"type": "int32"}}}
    write_card(table={"file": None, "splits": {"official": official}}, tables={"test-negatives": negatives})
    rows, none = csv_bytes(random_rows(20)), csv_bytes([])
    folder = write_files({"train.csv": rows, "test.csv": rows, "none.csv": none})
    with pytest.raises(DataError, match="test-negatives hold no rows"):
        recdata.get("toy", "official", sampling="published", from_path=folder)
    assert recdata.get("toy", "official", from_path=write_files({"test.csv": none})).rows == {"train": 20, "test": 0}
    for name in FORMATS:
        assert cli("get toy --format", name, "--split official --from", folder).code in (0, 2)
