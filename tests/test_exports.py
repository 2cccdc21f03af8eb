"""Each export format against its tool's documented rules, and the conversions to Python objects."""

import ast
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import data, reference
from support.exports import AWKWARD_IDS, awkward_rows, config, csv_text, export, id_maps, read_csv, toy

import recdata
from recdata.errors import RecdataError, UsageError
from recdata.export.formats import FORMATS, check_format
from recdata.export.tools import recbole_sequential
from recdata.folder.sorting import sorted_by
from recdata.recipes import Recipe
from recdata.table.groups import in_blocks, offsets_of

PAIRS = {"user_id": {"type": "int32"}, "item_id": {"type": "int32"}}
UNRATED = data.columns() | {"rating": {"type": "float32", "missing": ["?"]}}


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    for module in ("folder.histories", "export.text", "export.columns", "export.tools.csv"):
        monkeypatch.setattr(f"recdata.{module}.BLOCK_ROWS", 100)
    monkeypatch.setattr("recdata.folder.indexed._LOOKED_UP_AT_ONCE", 100)
    monkeypatch.setattr(recbole_sequential, "_BLOCK_ROWS", 100)


@pytest.fixture
def split():
    return toy(awkward_rows(), "temporal")


def fields(path, delimiter="\t"):
    return [line.split(delimiter) for line in path.read_text().splitlines()]


def tuples(folder, lines):
    users, items = id_maps(folder)
    return [(users[user], items[item], float(rating), int(time)) for user, item, rating, time in lines]


def histories_of(rows, ties="hash", seed=0):
    groups = reference.in_order(rows, lambda row: row[0], ties, seed)
    return {rows[places[0]][0]: [rows[place][1] for place in places] for places in groups}


def all_rows(dataset):
    return [row for rows in data.parts_of(dataset).values() for row in rows]


def frozen(**parts):
    """A publisher's split of (user, item) rows that are in time order."""
    official = {name: {"file": f"{name}.csv"} for name in parts}
    table = {"file": None, "columns": PAIRS, "in_time_order": True, "splits": {"official": official}}
    data.write_card(table=table, sources={f"{name}.csv": {} for name in parts}, feedback="implicit")
    folder = data.write_files({f"{name}.csv": csv_text(PAIRS, rows) for name, rows in parts.items()})
    return recdata.get("toy", "official", from_path=folder)


def with_negatives(dataset, monkeypatch, **negatives):
    """Tables of negatives that the test chose, each given as (user, item) rows."""
    tables = {
        f"{part}-negatives": pa.table(list(zip(*rows, strict=True)), schema=dataset.train.select(list(PAIRS)).schema)
        for part, rows in negatives.items()
    }
    own = dataset.table
    monkeypatch.setattr(type(dataset), "tables", [*dataset.tables, *tables])
    monkeypatch.setattr(dataset, "table", lambda name, *rest: tables[name] if name in tables else own(name, *rest))
    return dataset


@pytest.mark.parametrize("name", FORMATS)
def test_rules_for_every_format(split, name):
    folder = export(name, split)
    first = 1 if name == "sasrec" else 0
    for names, table in zip(id_maps(folder), (split.users, split.items), strict=True):
        assert names == {str(index): id_ for index, id_ in enumerate(table.column(0).to_pylist(), first)}
        assert set(AWKWARD_IDS) <= set(names.values())
    for path in folder.rglob("*.*"):
        if path.suffix != ".parquet":
            text = path.read_bytes().decode()
            assert text.endswith("\n")
            assert not re.search("\ufeff|\r|^\n|\n\n| \n", text), path
            assert str(Path.cwd()) not in text


def test_csv_keeps_ids_and_times(split):
    folder = export("csv", split)
    for part, rows in data.parts_of(split).items():
        header, *lines = read_csv(folder / f"{part}.csv")
        assert header == list(data.columns())
        seconds = [int(np.datetime64(line[3].removesuffix("Z"), "s").astype(int)) for line in lines]
        assert [(*line[:2], float(line[2]), time) for line, time in zip(lines, seconds, strict=True)] == rows


def test_csv_of_a_click_log_defuses_formulas_but_not_ids():
    columns = {"label": {"type": "int32"}, "ad_id": {}, "note": {}, "tags": {"split": "|"}}
    rows = [(1, "=a", "=1+1", 'é|"b"'), (0, "-b", "-1", ""), (1, "c", "@home, now", "c"), (0, "d", "", "d")]
    folder = export("csv", toy(rows, columns=columns, card={"feedback": "impressions"}))
    assert [path.name for path in folder.iterdir()] == ["interactions.csv"]
    _, ids, notes, tags = zip(*read_csv(folder / "interactions.csv")[1:], strict=True)
    assert (ids, notes) == (("=a", "-b", "c", "d"), ("'=1+1", "-1", "'@home, now", ""))
    assert [json.loads(text) if text else None for text in tags] == [["é", '"b"'], None, ["c"], ["d"]]


def test_recbole(split):
    folder = export("recbole", split)
    for part, rows in data.parts_of(split).items():
        header, *lines = fields(folder / f"toy/toy.{part}.inter")
        assert header == ["user_id:token", "item_id:token", "rating:float", "timestamp:float"]
        assert tuples(folder, lines) == rows
    assert config(folder) == {
        "dataset": "toy",
        "data_path": ".",
        "encoding": "utf-8",
        "load_col": {"inter": list(data.columns())},
        "benchmark_filename": ["train", "valid", "test"],
    }


@pytest.mark.parametrize(("held_out", "absent"), [("test", "valid"), ("valid", "test")])
def test_recbole_always_gets_three_files(held_out, absent):
    folder = export("recbole", frozen(train=[(1, 1), (1, 2)], **{held_out: [(1, 3)]}))
    header, _ = fields(folder / f"toy/toy.{held_out}.inter")
    assert fields(folder / f"toy/toy.{absent}.inter") == [header]


@pytest.mark.parametrize("name", ["recbole", "recbole-sequential"])
def test_unsplit_recbole_has_an_order_and_avoids_the_bundled_name(name):
    rows = awkward_rows()
    folder = export(name, toy(rows, card={"name": "ml-100k", "version": 2}))
    settings = config(folder)
    assert (settings["dataset"], settings["TIME_FIELD"]) == ("ml-100k-recdata", "order")
    assert "benchmark_filename" not in settings
    ranks = [int(line[4]) for line in fields(folder / "ml-100k-recdata/ml-100k-recdata.inter")[1:]]
    for places in reference.in_order(rows, lambda row: row[0], "hash", 0):
        assert [ranks[place] for place in places] == list(range(len(places)))


def test_recbole_refuses_to_invent_labels():
    dataset = toy(
        [(1, 1, 1), (1, 2, "")], columns=PAIRS | {"label": {"type": "int32"}}, card={"feedback": "impressions"}
    )
    with pytest.raises(UsageError, match="no label"):
        export("recbole", dataset)


def test_recbole_sequential_has_every_prefix_cut_to_its_last_50(split):
    folder = export("recbole-sequential", split)
    users, items = id_maps(folder)
    found = defaultdict(list)
    for part in split.rows:
        header, *lines = fields(folder / f"toy/toy.{part}.inter")
        assert header == ["user_id:token", "item_id_list:token_seq", "item_id:token"]
        assert len(lines) == split.rows[part] - (len(users) if part == "train" else 0)
        for user, history, item in lines:
            found[users[user]].append(([items[index] for index in history.split(" ")], items[item]))
    expected = histories_of(all_rows(split))
    assert max(map(len, expected.values())) > 52
    assert found == {user: [(own[:at][-50:], own[at]) for at in range(1, len(own))] for user, own in expected.items()}
    assert config(folder)["alias_of_item_id"] == ["item_id_list"]


def test_recbole_sequential_leaves_out_a_target_with_no_history(caplog):
    folder = export("recbole-sequential", frozen(train=[(0, 0), (0, 1)], valid=[(0, 2)], test=[(1, 2), (1, 0)]))
    assert fields(folder / "toy/toy.test.inter")[1:] == [["1", "2", "0"]]
    assert "1 users are not in train" in caplog.text


def test_recbole_sequential_refuses_a_part_with_no_target():
    with pytest.raises(UsageError, match="rows with a history in each"):
        export("recbole-sequential", frozen(train=[(0, 0)], valid=[(0, 1)], test=[(0, 2)]))


def test_lenskit(split):
    folder = export("lenskit", split)
    assert {part: data.as_rows(pq.read_table(folder / f"{part}.parquet")) for part in split.rows} == data.parts_of(
        split
    )


@pytest.mark.parametrize("name", ["cornac", "elliot"])
def test_tuples(split, name):
    folder = export(name, split)
    assert {part: tuples(folder, fields(folder / f"{part}.tsv")) for part in split.rows} == data.parts_of(split)


def test_configs_keep_the_lowest_rated_targets():
    dataset = toy([(1, 1, -0.1, 1), (1, 2, 3, 2), (1, 3, 0.5, 3)], "temporal")
    assert config(export("cornac", dataset)) == {"fmt": "UIRT", "rating_threshold": -0.1, "exclude_unknowns": False}
    experiment = config(export("elliot", dataset))["experiment"]
    assert experiment["evaluation"]["relevance_threshold"] == -0.1
    paths = {"train_path": "./train.tsv", "validation_path": "./valid.tsv", "test_path": "./test.tsv"}
    assert experiment["data_config"] == {"strategy": "fixed", **paths}


def test_implicit_rows_are_rated_1():
    folder = export("cornac", toy([(5, 7), (6, 7)], columns=PAIRS))
    assert fields(folder / "interactions.tsv") == [["0", "0", "1"], ["1", "0", "1"]]
    assert config(folder)["fmt"] == "UIR"


def test_a_missing_rating_makes_the_export_implicit(caplog):
    dataset = toy([(1, 1, 4, 10), (1, 2, "?", 20)], columns=UNRATED)
    assert fields(export("elliot", dataset) / "interactions.tsv") == [["0", "0", "1", "10"], ["0", "1", "1", "20"]]
    assert "rating" not in config(export("recbole", dataset))["load_col"]["inter"]
    assert "1 rows have no rating" in caplog.text


@pytest.mark.parametrize("name", ["lenskit", "cornac", "elliot", "lightgcn"])
def test_repeated_pairs_are_kept_and_reported(name, caplog):
    dataset = toy(awkward_rows(), "temporal", repeats="keep")
    export(name, dataset)
    pairs = [row[:2] for row in data.as_rows(dataset.train)]
    assert f"{len(pairs) - len(set(pairs))} rows of train repeat" in caplog.text


def test_negatives(monkeypatch, caplog):
    dataset = frozen(train=[(10, 1), (20, 2)], valid=[(10, 3)], test=[(10, 4), (20, 5), (30, 1)])
    test = [(10, 5), (10, 2), (20, 1), (20, 3)]
    dataset = with_negatives(dataset, monkeypatch, valid=[(10, 2)], test=test)
    folder = export("elliot", dataset)
    lines = [(ast.literal_eval(user), items) for user, *items in fields(folder / "test-negatives.tsv")]
    assert lines == [((0,), ["4", "1"]), ((1,), ["0", "2"])]
    files = ["./test-negatives.tsv", "./valid-negatives.tsv"]
    assert config(folder)["experiment"]["negative_sampling"] == {"strategy": "fixed", "files": files}
    assert "ignore the 1 test users" in caplog.text
    assert read_csv(export("csv", dataset) / "valid-negatives.csv") == [list(PAIRS), ["10", "2"]]
    rows = pq.read_table(export("lenskit", dataset) / "test-negatives.parquet").to_pylist()
    assert [tuple(row.values()) for row in rows] == test


@pytest.mark.parametrize("ids", [(2, 4, 3), (2, 4, 9), (2, 4, -7), ("a", "b", "c")])
def test_an_item_with_no_index_is_refused(monkeypatch, ids):
    user, item, stranger = ids
    dataset = toy([(user, user, 1, 1), (user, item, 1, 2)], "temporal", valid=False)
    with pytest.raises(UsageError, match="items that have no interactions"):
        export("elliot", with_negatives(dataset, monkeypatch, test=[(user, stranger)]))


def test_lightgcn_has_no_line_for_a_user_without_items():
    dataset = toy(awkward_rows(), "global-temporal", fractions=(90, 5, 5))
    folder = export("lightgcn", dataset)
    users, items = id_maps(folder)
    for part, rows in data.parts_of(dataset).items():
        lines = fields(folder / f"data/toy/{part}.txt", " ")
        assert [users[line[0]] for line in lines] == sorted({row[0] for row in rows})
        pairs = [(users[user], items[item]) for user, *own in lines for item in own]
        assert Counter(pairs) == Counter(row[:2] for row in rows)
    folder = export("lightgcn", frozen(train=[(1, 1), (2, 2), (3, 1)], test=[(2, 1)]))
    assert (folder / "data/toy/test.txt").read_bytes() == b"1 0\n"


def test_lightgcn_warns_of_its_batch_assertion(caplog):
    export("lightgcn", recdata.get("demo", "temporal", valid=False))
    assert "divides the 500 test users" in caplog.text


def test_sasrec_would_hold_out_our_targets(split):
    folder = export("sasrec", split)
    users, items = id_maps(folder)
    found = defaultdict(list)
    for user, item in fields(folder / "data/toy.txt", " "):
        found[users[user]].append(items[item])
    assert found == histories_of(all_rows(split))
    for part, place in (("test", -1), ("valid", -2)):
        assert {user: own[place] for user, own in found.items()} == dict(row[:2] for row in data.parts_of(split)[part])


def test_sasrec_checks_the_held_out_counts(caplog):
    export("sasrec", toy([(1, 1, 1, 1), (1, 2, 1, 2), (2, 1, 1, 1)], "temporal"))
    assert "1 users with under 3 rows" in caplog.text
    with pytest.raises(UsageError, match="one valid and one test row"):
        export("sasrec", frozen(train=[(1, 1)], valid=[(1, 2)], test=[(1, 3), (1, 4)]))


@pytest.mark.parametrize(
    ("name", "card", "recipe", "message"),
    [
        ("recbol", "demo", {}, "Did you mean recbole"),
        ("recbole", "criteo-kaggle", {}, "needs a user and an item.*--format csv"),
        ("cornac", "mind-small", {}, "clicked or not"),
        ("sasrec", "filmtrust", {}, "no order in time"),
        ("sasrec", "demo", {}, "Use --split temporal"),
        ("sasrec", "demo", {"split": "temporal", "valid": False}, "without --no-valid"),
        ("sasrec", "demo", {"split": "global-temporal"}, "last two rows"),
        ("recbole-sequential", "demo", {"split": "user-random"}, "trains on later rows"),
        ("recbole-sequential", "demo", {"split": "temporal", "valid": False}, "all three"),
        ("recbole-sequential", "demo", {"split": "global-temporal", "fractions": (80, 20)}, "all three"),
        ("lightgcn", "demo", {}, "needs a test part"),
    ],
)
def test_refusals(name, card, recipe, message):
    with pytest.raises(UsageError, match=message):
        check_format(
            name,
            recdata.show(card),
            Recipe.model_construct(last=1 if recipe.get("split") == "temporal" else None, **recipe),
        )


def test_elliot_refuses_a_frozen_split_without_test():
    with pytest.raises(UsageError, match="needs a test part"):
        export("elliot", frozen(train=[(1, 1)], valid=[(1, 2)]))


def test_checking_a_format_loads_no_numeric_library():
    code = "import sys, recdata.export.formats; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pyarrow", "pandas", "scipy"} & set(loaded)


WORDS = st.sampled_from([-(2**63), -1, 0, 1, 2**40, 2**40 + 1, 2**63 - 1]) | st.integers(-(2**63), 2**63 - 1)


@given(st.lists(st.tuples(st.integers(0, 3), WORDS, WORDS), min_size=1))
def test_the_packed_sort_equals_lexsort(rows):
    groups, signed, other = np.array(sorted(rows, key=lambda row: row[0])).T
    keys = [signed, other.view(np.uint64), np.arange(len(rows))]
    assert sorted_by(groups, iter(keys)).tolist() == np.lexsort([*reversed(keys), groups]).tolist()


@given(st.lists(st.integers(0, 9), min_size=1), st.integers(1, 12))
def test_blocks_of_users_cover_the_rows_and_none_is_empty(degrees, size):
    blocks = in_blocks(offsets_of(np.array(degrees)), size)
    sizes = [sum(degrees[first:end]) for first, end in blocks]
    assert sum(sizes) == sum(degrees)
    assert all(sizes)


@pytest.mark.parametrize("ties", ["hash", "source"])
@pytest.mark.parametrize("repeats", ["first", "keep"])
@pytest.mark.parametrize("ids", ["text", "small, grouped", "huge"])
def test_sequences_follow_the_splits_own_order(ties, repeats, ids):
    rows = {
        "text": awkward_rows(),
        "small, grouped": sorted(data.random_rows(times=5), key=lambda row: row[0]),
        "huge": [(user - 5, item << 40, *rest) for user, item, *rest in data.random_rows(times=5)],
    }[ids]
    dataset = toy(rows, "temporal", ties=ties, repeats=repeats, seed=7)
    users, items = dataset.users["user_id"].to_pylist(), dataset.items["item_id"].to_pylist()
    sequences = zip(users, dataset.sequences("train", "valid", "test"), strict=True)
    kept = rows if repeats == "keep" else reference.merge_repeats(rows, repeats, ties, 7)
    assert {user: [items[index] for index in own] for user, own in sequences} == histories_of(kept, ties, 7)


def test_sequences_have_a_place_for_every_user():
    dataset = frozen(train=[(1, 9), (3, 7), (1, 8)], test=[(2, 7)])
    assert [own.tolist() for own in dataset.sequences("train")] == [[2, 1], [], [0]]
    with pytest.raises(UsageError, match="no order in time"):
        toy([(1, 1)], columns=PAIRS).sequences("interactions")


def test_to_pandas(split):
    frame = split.to_pandas("train")
    assert list(zip(frame.user_id, frame.item_id, strict=True)) == [row[:2] for row in data.as_rows(split.train)]


def test_to_csr():
    dataset = toy([(20, 7, 4, 1), (20, 5, 2, 2), (10, 9, 0.5, 1), (20, 7, 1, 3)], "temporal", repeats="keep")
    assert dataset.to_csr("train").toarray().tolist() == [[0, 0, 1], [0, 1, 0]]
    assert dataset.to_csr("valid", values="rating").toarray().tolist() == [[0, 0, 0], [2, 0, 0]]
    unsplit = toy([(1, 1, 4, 1), (1, 1, "?", 2)], columns=UNRATED)
    assert unsplit.to_csr("interactions").toarray().tolist() == [[2]]
    with pytest.raises(UsageError, match="no number 'rating' in every row"):
        unsplit.to_csr("interactions", values="rating")
    with pytest.raises(UsageError, match="has no item_id"):
        unsplit.to_csr("users")


def test_to_torch():
    torch = pytest.importorskip("torch", reason='needs pip install ".[torch]"')
    rows = toy([(9, 5, 4, 10), (8, 7, "?", 20)], columns=UNRATED).to_torch("interactions")
    assert isinstance(rows, torch.utils.data.Dataset)
    [batch] = torch.utils.data.DataLoader(rows, batch_size=2)
    batch["rating"] = batch["rating"].nan_to_num(-1)
    expected = {"user_id": [1, 0], "item_id": [0, 1], "rating": [4, -1], "timestamp": [10, 20]}
    assert {name: values.tolist() for name, values in batch.items()} == expected


def test_to_hf(split):
    datasets = pytest.importorskip("datasets", reason='needs pip install ".[datasets]"')
    parts = split.to_hf()
    assert isinstance(parts, datasets.DatasetDict)
    assert {part: list(rows) for part, rows in parts.items()} == {p: split.table(p).to_pylist() for p in split.rows}


def test_a_missing_extra_says_how_to_install_it(split, monkeypatch):
    for name, convert in {"torch": lambda: split.to_torch("train"), "datasets": split.to_hf}.items():
        monkeypatch.setitem(sys.modules, name, None)
        with pytest.raises(RecdataError, match=re.escape(f'pip install ".[{name}]"')):
            convert()
