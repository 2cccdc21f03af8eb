"""`add`: sources, versions, and what is kept."""

import json
import lzma
import shutil
from pathlib import Path

import pandas as pd
import pytest
from support.data import as_rows, checksums, csv_bytes, home, random_rows, write_card, write_files, zip_bytes
from support.hub import running_hub
from support.packing import tar_bytes

import recdata
from recdata.adding import origins
from recdata.errors import IntegrityError, LicenseError, UsageError
from recdata.read import TableReader

ROWS = random_rows(50, users=9, items=12)
CSV = csv_bytes(ROWS)
SHOP = {
    "shop/README.txt": "Hello, reader",
    "shop/ratings.csv": CSV,
    "shop/products.csv": "id,Title,price\n" + "".join(f"{n},Thing {n},{n}.5\n" for n in range(12)) + "A1,Odd,1\n",
    "shop/users.csv": "user_id,age,contact\n" + "".join(f"{n},{20 + n},a{n}@example.org\n" for n in range(9)),
}


def rows_of(name, **options):
    return as_rows(recdata.get(name, **options).table("interactions"))


@pytest.fixture
def log():
    return write_files({"log.csv": CSV}) / "log.csv"


def test_add_shows_what_it_decided_and_the_card_is_all_that_a_colleague_needs(cli, log, monkeypatch, tmp_path):
    printed = cli("add", log).out
    assert all(words in printed for words in ("unit s", "50 interactions", "log@1 (added)", "repeat a user-item pair"))
    card = (home() / "cards" / "log.yaml").read_text()
    assert str(tmp_path) not in card
    fingerprint = recdata.get("log").fingerprint
    monkeypatch.setenv("RECDATA_HOME", str(tmp_path / "colleague"))
    write_files({"log.yaml": card}, home() / "cards")
    assert recdata.get("log", from_path=log).fingerprint == fingerprint


def test_terms_are_unknown_until_stated(log):
    recdata.add(log)
    with pytest.raises(LicenseError, match="your own, `recdata permit log"):
        recdata.get("log", use="commercial")
    assert recdata.add(log, license="cc-by-4.0").outcome == "updated"
    assert rows_of("log@1", use="commercial") == ROWS


def test_get_parses_nothing_after_add_unless_the_copy_is_damaged(log, monkeypatch):
    recdata.add(log)
    with monkeypatch.context() as patch:
        patch.delattr(TableReader, "read")
        assert rows_of("log") == ROWS
    [copy] = home().glob("cache/datasets/log/1/parsed/*/rows.arrow")
    copy.write_bytes(copy.read_bytes()[:-40] + bytes(40))
    assert [entry.kind for entry in recdata.cache.verify() if entry.problem] == ["parsed"]
    assert rows_of("log", min_rating=1) == ROWS


def test_a_row_with_two_defects_is_dropped_without_the_parsed_copy_too(log):
    log.write_bytes(CSV + b",,3,\n")
    recdata.add(log)
    recdata.cache.clear()
    assert rows_of("log") == ROWS


def test_add_says_once_that_a_projects_card_hides_the_new_version(cli, log, monkeypatch):
    write_files({"log.yaml": recdata.add(log).path.read_bytes()}, "project")
    monkeypatch.setenv("RECDATA_CARDS", "project")
    log.write_bytes(csv_bytes(ROWS[:9]))
    assert [cli(each).err.count("which hides") for each in (f"add {log} --name log", "get log")] == [1, 1]


def test_an_edited_card_is_not_given_the_old_parsed_copy(log):
    path = recdata.add(log).path
    path.write_text(path.read_text().replace("unit: s", "unit: ms"))
    assert recdata.get("log").table("interactions")["timestamp"][0].as_py().year == 1970


def test_every_version_outlives_its_file_and_the_cache(cli, log):
    bib = '@article{k, title={On {Shops} \\& Co}, author="Doe, J. and others", journal={J}, year=2020}'
    recdata.add(log, title='A "shop": {x}', biases="Ours only.", citation=bib, license="MIT", rating="rating")
    card = home() / "cards" / "log.yaml"
    card.write_text(card.read_text() + "publisher: Our Lab\n")
    log.write_bytes(csv_bytes(changed := [*ROWS[2:], *[(99, 1, 5, 10**9)] * 3]))
    assert "--name log" in cli("add", log).err
    added = cli("add", log, "--name log --json").json
    assert (added["version"], added["outcome"]) == (2, "new-version")
    assert {"interactions: 50 -> 51 (+1)", "rows: 3 added, 2 removed, 48 unchanged"} <= set(added["changes"])
    recdata.add(pd.read_csv(log).head(5), "log")
    log.unlink()
    recdata.cache.clear()
    assert [rows_of(f"log{at}") for at in ("@1", "@2", "")] == [ROWS, changed, changed[:5]]
    newest = recdata.show("log")
    assert (newest.title, newest.publisher, newest.license.id) == ('A "shop": {x}', "Our Lab", "MIT")
    assert newest.responsible_ai.biases == "Ours only."
    assert (newest.citations[0].title, newest.citations[0].authors) == ("On Shops & Co", ("J. Doe", "et al."))


def test_a_citations_accents_become_letters(log):
    authors = r"M{\"u}ller, J{\o}rn and Dvo\v{r}\'ak, Mar{\'{\i}}a and Wei\ss, Fran{\c c}ois"
    [citation] = recdata.add(log, citation=f"@misc{{k, title={{T}}, author={{{authors}}}}}").card.citations
    assert citation.authors == ("Jørn Müller", "María Dvořák", "François Weiß")


def test_a_new_version_is_read_as_the_one_before():
    header = "a,b,when,Shop Name,secret\n"
    write_files({"log.csv": header + "1,2,01/02/2021,x,s\n"}, ".")
    first = recdata.add("log.csv", user="b", item="a", timestamp="when", time_format="day-first", keep="shop name")
    assert first.left_out == {"interactions": ["secret"]}
    write_files({"log.csv": header + "1,2,03/04/2021,y,s\n"}, ".")
    assert recdata.add("log.csv", "log").card.tables == first.card.tables


def test_a_failed_add_leaves_all_as_it_was(cli, log):
    recdata.add(log)
    before = sorted([*home().glob("cards/*"), *home().glob("data/**/*")])
    log.write_bytes(CSV + b"1,2\n")
    assert cli("add", log, "--name log").code == 2
    assert sorted([*home().glob("cards/*"), *home().glob("data/**/*")]) == before


@pytest.mark.parametrize("name", ["demo", "../up", "My Data"])
def test_a_name_that_is_taken_or_malformed_is_refused(log, name):
    with pytest.raises(UsageError, match="--name"):
        recdata.add(log, name)


@pytest.mark.parametrize("pack", [None, zip_bytes, tar_bytes])
def test_a_folder_or_archive_with_side_tables(pack):
    source = (
        write_files({"shop.bin": pack({name: text if text is CSV else text.encode() for name, text in SHOP.items()})})
        / "shop.bin"
        if pack
        else write_files(SHOP)
    )
    assert recdata.add(source, "shop").left_out == {"users": ["contact"]}
    dataset = recdata.get("shop")
    assert as_rows(dataset.table("interactions")) == [(row[0], str(row[1]), *row[2:]) for row in ROWS]
    assert dataset.table("items").to_pylist()[0] == {"item_id": "0", "title": "Thing 0", "price": 0.5}
    assert dataset.table("users").column_names == ["user_id", "age"]


@pytest.mark.parametrize("pack", [zip_bytes, tar_bytes])
def test_an_archive_writes_nowhere_and_may_not_hold_endless_tables(cli, pack, tmp_path):
    write_files({"paths.bin": pack({"../evil.csv": CSV, f"{tmp_path}/evil2.csv": CSV})})
    assert cli("add data/paths.bin").code == 2
    assert not list(tmp_path.rglob("evil*"))
    write_files({"many.bin": pack({f"part-{n}.csv": CSV for n in range(1001)})})
    assert "the limit of 1,000" in cli("add data/many.bin").err


def test_a_folder_of_too_many_files_is_refused(monkeypatch):
    monkeypatch.setattr(origins, "_MAX_FILES", 3)
    with pytest.raises(UsageError, match="limit of 3 files"):
        recdata.add(write_files(SHOP))


def test_shards_are_one_table_and_named_parts_a_frozen_split():
    halves = csv_bytes(ROWS[:30]), csv_bytes(ROWS[30:])
    recdata.add(write_files(dict(zip(["2021/log.csv", "2022/log.csv"], halves, strict=True)), "shards"))
    assert rows_of("shards") == rows_of("shards", from_path="shards", min_rating=1) == ROWS
    recdata.add(write_files(dict(zip(["train.csv", "test.csv"], halves, strict=True)), "parts"))
    assert recdata.get("parts", "official").rows == {"train": 30, "test": 20}


def test_a_table_in_xz_is_found_in_a_folder():
    assert recdata.add(write_files({"log.csv.xz": lzma.compress(CSV), "notes.md": "Hi"})).interactions == len(ROWS)


def test_two_candidate_files_need_a_choice(cli):
    write_files({"clicks.csv": CSV, "buys.csv": csv_bytes(ROWS[:5])})
    assert "Say which with --file" in cli("add data").err
    added = cli("add data --file buys.csv --json").json
    assert (added["interactions"], added["unused"]) == (5, ["clicks.csv"])


def test_like_takes_the_layout_but_neither_counts_nor_terms():
    table = {"layout": {"format": "lists"}, "columns": {"user_id": {"field": "key"}, "item_id": {"field": "value"}}}
    write_card(file="a.txt", table=table, counts={"interactions": 2}, sources={"a.txt": checksums(b"1 2 3\n")})
    write_files({"mine.txt": "1 2 3 4\n5 6\n", "copy.txt": "1 2 3\n"}, ".")
    mine = recdata.add("mine.txt", like="toy")
    assert (mine.interactions, mine.card.license.id, mine.card.derived_from) == (4, "unknown", ())
    assert recdata.add("copy.txt", like="toy").card.derived_from == ("toy",)
    write_files({"mine.txt": "1 2 3\n"}, ".")
    assert recdata.add("mine.txt", "mine").interactions == 2


@pytest.mark.parametrize("packed", [True, False])
def test_like_tells_files_of_one_name_apart_by_what_they_are_in(packed):
    parts = {"train": {"file": "a.zip/r.csv"}, "valid": {"file": "b.zip/r.csv"}}
    write_card(table={"file": None, "splits": {"official": parts}}, sources={"a.zip": {}, "b.zip": {}})
    for name, rows in {"a": csv_bytes(ROWS[:30]), "b": csv_bytes(ROWS[30:])}.items():
        write_files({f"{name}.zip": zip_bytes({"r.csv": rows})} if packed else {f"{name}/r.csv": rows})
    recdata.add("data", like="toy")
    assert recdata.get("data", "official").rows == {"train": 30, "valid": 20}


def test_rows_that_recdata_prepared_keep_their_terms():
    recdata.get("demo", "random", out="split")
    assert recdata.add("split", license="MIT").card.derived_from == ("demo",)
    assert recdata.add("split/train.parquet", license="MIT").card.derived_from == ("demo",)


def test_impressions(cli):
    write_files({"ads.csv": "ad,clicked,dwell\na,1,30\nb,0,0\n"}, ".")
    assert cli("add ads.csv --label clicked --keep ad --outcome dwell").code == 0
    card = recdata.show("ads")
    outcomes = {name: column.outcome for name, column in card.tables["interactions"].columns.items()}
    assert (card.feedback, outcomes) == ("impressions", {"label": False, "ad": False, "dwell": True})


def test_a_url_is_linked_unless_it_may_hold_a_credential(cli, server):
    server.files |= {"/log.csv": CSV, "/log.csv?token=hush": CSV}
    assert recdata.add(f"{server.url}/log.csv").card.sources["log.csv"].urls == (f"{server.url}/log.csv",)
    assert "hush" not in recdata.add(f"{server.url}/log.csv?token=hush", "signed").path.read_text()
    assert cli(f"add {server.url}/gone.csv").code == 4
    server.requests.clear()
    assert cli(f"add {server.url}/log.csv --offline").code == 4
    assert (rows_of("log"), server.requests) == (ROWS, [])


def test_a_hub_repository_is_pinned_to_its_commit():
    with running_hub() as hub:
        repository = hub.create("lab/Shop", {"README.md": b"Hi", ".gitattributes": b"", "data/train-00000.csv": CSV})
        source = recdata.add("hf://lab/Shop").card.sources["train-00000.csv"]
        assert (source.hub.revision, source.sha256) == (repository.head, checksums(CSV)["sha256"])
        repository.commit({"data/train-00000.csv": csv_bytes(ROWS[:5])})
        shutil.rmtree(home() / "data")
        assert rows_of("shop") == ROWS


def release(**source):
    sources = {"rows.csv": checksums(CSV) | source}
    card = write_card(file="rows.csv", folder=Path("scratch"), sources=sources, aliases=["ml-20m"], version=4)
    return {"recdata-card.yaml": card.read_bytes(), "rows.csv": CSV}


def test_a_release_is_adopted_without_its_links_or_aliases(server):
    files = release(urls=[f"{server.url}/elsewhere"])
    card = recdata.add(write_files(files)).card
    assert (card.ref, card.license.id, card.aliases, card.sources["rows.csv"].urls) == ("toy@4", "MIT", (), ())
    with running_hub() as hub:
        head = hub.create("lab/toy", files).head
        assert recdata.add("hf://datasets/lab/toy", "hosted").card.sources["rows.csv"].hub.revision == head
    assert (rows_of("hosted"), server.requests) == (ROWS, [])
    with pytest.raises(UsageError, match="cannot change"):
        recdata.add("data", license="Apache-2.0")


def test_releases_keep_their_versions_in_any_order_and_say_what_changed(cli, log, monkeypatch, tmp_path):
    for version in (1, 2, 3):
        log.write_bytes(csv_bytes(ROWS[: 10 * version]))
        recdata.add(log, "log", license="MIT")
        recdata.publish("log", f"v{version}")
    readme = Path("v2/README.md").read_text()
    assert ("rows: 10 added, 0 removed" in readme, "log.csv" in readme) == (True, False)
    monkeypatch.setenv("RECDATA_HOME", str(tmp_path / "colleague"))
    added = [recdata.add(f"v{version}", "log") for version in (2, 1, 3, 1)]
    assert [(each.version, each.outcome) for each in added] == [
        (2, "added"),
        (1, "added"),
        (3, "new-version"),
        (1, "unchanged"),
    ]
    assert [len(rows_of(f"log{at}")) for at in ("@1", "@2", "")] == [10, 20, 30]
    assert [cli(f"add v{version} --name log").out.split()[-1] for version in (1, 3)] == ["log@1", "log"]


def test_a_release_keeps_its_version_though_another_has_the_same_rows():
    files = release()
    recdata.add(write_files(files))
    files["recdata-card.yaml"] = files["recdata-card.yaml"].replace(b"\nversion: 4", b"\nversion: 6")
    added = [recdata.add(write_files(files)) for _ in range(2)]
    assert [(each.version, each.outcome) for each in added] == [(6, "new-version"), (6, "unchanged")]
    assert rows_of("toy@4") == rows_of("toy@6") == ROWS


@pytest.mark.parametrize("end", ["", "/tree/main", "/resolve/main/croissant.json", "/blob/main/recdata-card.yaml"])
def test_a_link_to_a_release_on_the_hub_is_that_release(end):
    with running_hub() as hub:
        hub.create("lab/toy", release() | {"croissant.json": record({"@id": "rows"}).encode()})
        assert recdata.add(f"{hub.url}/datasets/lab/toy{end}").card.license.id == "MIT"


def test_a_release_with_other_bytes_or_no_digest_is_refused():
    with pytest.raises(IntegrityError, match="not the file that was published"):
        recdata.add(write_files(release() | {"rows.csv": CSV.replace(b",3,", b",4,")}))
    with pytest.raises(UsageError, match="no sha256"):
        recdata.add(write_files(release(sha256=None)))


def record(*files, **keys):
    source = {("fileSet" if "includes" in files[-1] else "fileObject"): {"@id": files[-1]["@id"]}}
    columns = {"user_id": "u", "item_id": "i", "rating": "rating", "timestamp": "timestamp"}
    fields = [{"@id": f"r/{name}", "source": source | {"extract": {"column": at}}} for name, at in columns.items()]
    about = {"@context": {"@import": "unfetched.json"}, "@type": "sc:Dataset", "name": "Shop Log"}
    return json.dumps(about | {"distribution": files, "recordSet": [{"@id": "r", "field": fields}]} | keys)


RENAMED = CSV.replace(b"user_id,item_id", b"u,i")


def test_a_croissant_record_gives_files_roles_and_facts(server):
    archive = zip_bytes({"in/rows.csv": RENAMED, "in/other.csv": CSV})
    files = [
        {"@id": "zip", "contentUrl": "all.zip", "sha256": checksums(archive)["sha256"]},
        {"@id": "rows", "contentUrl": "in/rows.csv", "containedIn": {"@id": "zip"}},
    ]
    facts = {"license": "https://creativecommons.org/licenses/by/4.0/", "rai:dataBiases": "Some."}
    server.files |= {"/d/croissant.json": record(*files, **facts).encode(), "/d/all.zip": archive}
    card = recdata.add(f"{server.url}/d/croissant.json").card
    assert (card.title, card.license.id, card.responsible_ai.biases) == ("Shop Log", "CC-BY-4.0", "Some.")
    assert (rows_of("shop-log"), card.tables["interactions"].file) == (ROWS, "all.zip/in/rows.csv")
    with pytest.raises(IntegrityError):
        recdata.add(write_files({"r.json": record(*files), "all.zip": archive + b" "}) / "r.json", "other")


def test_the_hubs_own_record():
    with running_hub() as hub:
        head = hub.create("lab/shop", {"default/train/0000.csv": RENAMED, "other/train/0000.csv": CSV}).head
        url = f"https://huggingface.co/datasets/lab/shop/tree/{head}"
        repository = {"@id": "repo", "contentUrl": url, "encodingFormat": "git+https", "sha256": "no digest"}
        files = {"@id": "set", "containedIn": {"@id": "repo"}, "includes": "default/*/*.csv"}
        recdata.add(write_files({"r.json": record(repository, files)}) / "r.json")
    assert rows_of("shop-log") == ROWS


def test_a_record_in_a_hub_repository_finds_the_files_beside_it():
    with running_hub() as hub:
        files = {"d/r.json": record({"@id": "rows", "contentUrl": "rows.csv"}).encode(), "d/rows.csv": RENAMED}
        hub.create("lab/shop", files)
        recdata.add("hf://lab/shop/d/r.json")
    assert rows_of("shop-log") == ROWS


def test_no_card_is_written_that_would_not_open():
    long = record({"@id": "rows", "contentUrl": "rows.csv"}, description="word " * 300_000)
    with pytest.raises(UsageError, match="larger than the limit"):
        recdata.add(write_files({"r.json": long, "rows.csv": RENAMED}) / "r.json")
    assert not list(home().glob("cards/*"))


@pytest.mark.parametrize("place", [{"contentUrl": "../rows.csv"}, {"includes": "../*.csv"}])
def test_a_record_reads_nothing_outside_its_folder(place):
    folder = write_files({"rows.csv": RENAMED, "in/r.json": record({"@id": "rows", **place})})
    with pytest.raises(UsageError, match="outside the record's folder"):
        recdata.add(folder / "in" / "r.json")
