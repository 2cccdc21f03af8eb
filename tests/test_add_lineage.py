"""A shipped dataset's files keep their terms under any name."""

import gzip
import hashlib
import shutil
from pathlib import Path

import pytest
from support.data import checksums, csv_bytes, random_rows, write_card, write_files, zip_bytes

from recdata.cards import Catalogue
from recdata.licensing import shipped_files
from recdata.settings import load_settings

ROWS = random_rows(321, users=9, items=12)
CSV = csv_bytes(ROWS)
DIGESTS = {
    "sha256": checksums(CSV),
    "md5 alone": {"md5": hashlib.md5(CSV).hexdigest()},
    "git": {"size": len(CSV), "git_blob_sha1": hashlib.sha1(b"blob %d\0" % len(CSV) + CSV).hexdigest()},
}
PACKED = {"mine.csv": CSV, "mine.csv.gz": gzip.compress(CSV), "mine.zip": zip_bytes({"x/mine.csv": CSV})}


@pytest.fixture
def ship(monkeypatch):
    """Puts the card `theirs` where the shipped ones are looked for."""

    def run(digest, **archive):
        folder = Path("shipped/cards/family").absolute()
        counts = {"interactions": len(ROWS), "users": 9, "items": 12}
        sources = {"toy.zip": {"members": {"ratings.csv": digest}} | archive}
        write_card("theirs", folder=folder, license="grouplens-no-redistribution", counts=counts, sources=sources)
        monkeypatch.setattr(shipped_files, "SHIPPED", folder.parents[1])
        monkeypatch.setenv("RECDATA_CARDS", str(folder))

    return run


@pytest.mark.parametrize("name", PACKED)
@pytest.mark.parametrize("digest", DIGESTS)
def test_another_licence_opens_nothing_and_research_goes_on(cli, ship, digest, name):
    ship(DIGESTS[digest])
    write_files({name: PACKED[name]}, ".")
    assert "holds files of theirs" in cli(f"add {name} --license CC0-1.0").err
    assert [cli(each).code for each in ("get mine", "get mine --use commercial", "publish mine --to out")] == [0, 3, 3]


@pytest.mark.parametrize("packed", [True, False])
def test_a_source_is_known_by_a_weak_digest_alone(cli, ship, packed):
    content = csv_bytes(ROWS[:7])
    blob = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
    content = zip_bytes({"other.csv": content}) if packed else content
    ship({}, **{"md5": hashlib.md5(content).hexdigest()} if packed else {"git_blob_sha1": blob})
    write_files({"mine": content}, ".")
    assert cli("add mine --json").json["card"]["derived_from"] == ["theirs"]


def test_a_copy_that_was_saved_again_keeps_its_terms_and_made_up_rows_of_its_shape_do_not(cli, ship):
    ship(DIGESTS["sha256"])
    write_files({"mine.csv": csv_bytes(ROWS[::-1])}, ".")
    assert "the very counts of theirs" in cli("add mine.csv --license MIT").err
    assert [cli(each).code for each in ("get mine", "get mine --use commercial", "publish mine --to out")] == [0, 3, 3]
    assert "derived_from" not in cli("add mine.csv --name made-up --license MIT --synthetic --json").json["card"]


def test_known_counts_show_which_column_is_the_user(cli, ship):
    ship(DIGESTS["sha256"])
    for name, line in {"usual": "{0} {1}\n", "swapped": "{1} {0}\n"}.items():
        write_files({name: "".join(line.format(*row) for row in ROWS)}, ".")
    assert (cli("add usual").code, cli("add swapped").code) == (0, 2)


def test_a_card_written_by_hand_cannot_publish_them_either(cli, ship):
    ship(DIGESTS["sha256"])
    write_card(file="mine.csv")
    outcome = cli("publish toy --to out --from", write_files({"mine.csv": CSV}))
    assert (outcome.code, "derived_from: [theirs]" in outcome.err, Path("out").exists()) == (3, True, False)


def test_every_shipped_digest_is_found():
    catalogue = Catalogue(load_settings())
    cards = [card for each in catalogue.summaries() if shipped_files.known_files(card := catalogue.find(each.name))]
    digests = [digest for card in cards for digest in shipped_files.known_files(card)[-1].strongest().values()]
    assert {card.name for card in shipped_files.cards_mentioning(digests)} >= {card.name for card in cards}


def test_movielens_100k_under_a_false_licence(cli, shared):
    shutil.copy(shared / "datasets" / "ml-100k" / "u.data", "mine.tsv")
    assert cli("add mine.tsv --license CC0-1.0 --json").json["card"]["derived_from"] == ["movielens-100k"]
    assert [cli(each).code for each in ("get mine", "publish mine --to out")] == [0, 3]
