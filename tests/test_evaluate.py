"""Users' own runs: the forms they come in, and what is said of their faults."""

import gzip
import random
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support.scoring import as_run, frozen, shape_of, values_by_user

import recdata
from recdata.errors import DataError, LicenseError, UsageError

PARTS = {
    "train": [(1, 10, 5), (2, 11, 4), (3, 12, 3), (3, 13, 3)],
    "valid": [(1, 11, 1)],
    "test": [(1, 12, 4), (2, 12, 2), (3, 10, 5)],
}
RUN = [(1, 13, 0.9), (1, 12, 0.5), (2, 12, 7.25), (2, 10, -1), (3, 11, 1)]
MRR = (1 / 2 + 1 + 0) / 3


@pytest.fixture
def evaluate(cli):
    folder = frozen(PARTS)["from_path"]
    return lambda *more: cli("evaluate toy --split official --from", folder, *more)


def write(content, name="run.csv"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def lines(pattern, rows=RUN, header=None):
    body = [pattern.format(u=user, i=item, s=score, r=place) for place, (user, item, score) in enumerate(rows, 1)]
    return "".join(f"{line}\n" for line in [*filter(None, [header]), *body])


def csv(rows=RUN):
    return lines("{u},{i},{s}", rows, "user_id,item_id,score")


@pytest.mark.parametrize(
    "content",
    [
        csv(),
        csv(RUN[::-1]),
        gzip.compress(csv().encode(), mtime=0),
        "\ufeff" + csv().replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        lines("{u}\t{i}\t{s}"),
        lines("{r},{s},{i}.0,{u}.0", header=",Prediction,movieId,userId"),
        lines("{u},{i},{r}", header="user,item,rank"),
        lines('{{"user_id": {u}, "item_id": "{i}", "score": {s}}}'),
        lines("{u} Q0 {i} {r} {s} mine"),
        lines("{u}\tQ0  {i}\t0   {s} mine\r") + "\n",
    ],
)
def test_every_form_of_a_run_gives_one_result(evaluate, content):
    name = "run.csv.gz" if isinstance(content, bytes) else "run.txt"
    [result] = evaluate(write(content, name), "--metrics mrr --json").json["results"]
    assert result["metrics"]["mrr"] == pytest.approx(MRR)


def test_files_and_tables_are_compared_in_one_report(evaluate):
    table = pa.table(dict(zip(["user_id", "item_id", "score"], zip(*RUN, strict=True), strict=True)))
    pq.write_table(table, "mine.parquet")
    found = evaluate("mine.parquet", write(csv(RUN[:2])), "--metrics mrr --algorithms pop --json").json
    assert [each["algorithm"] for each in found["results"]] == ["mine", "run", "pop"]
    assert {(test["algorithm"], test["against"]) for test in found["comparisons"]} == {("run", "mine"), ("pop", "mine")}
    frame = table.to_pandas().astype({"user_id": "category", "item_id": float})
    report = recdata.evaluate("toy", {"frame": frame}, metrics="mrr", **frozen(PARTS))
    assert (report.fingerprint, report["frame"].metrics) == (found["fingerprint"], found["results"][0]["metrics"])


def test_a_run_is_named_by_its_label_or_else_its_file(evaluate):
    outcome = evaluate(f"Ours={write(csv())}", write(csv(), "l2=5.csv"), "--algorithms pop --json")
    assert [each["algorithm"] for each in outcome.json["results"]] == ["Ours", "l2=5", "pop"]
    assert len(set(notices := outcome.err.splitlines())) == len(notices)


def test_unusual_columns_are_named_by_flags(evaluate):
    run = write(lines("{u},{i},{r},{s}", header="who,what,n,liking"))
    assert "--user" in evaluate(run).err
    assert "--score" in evaluate(run, "--user who --item what").err
    found = evaluate(run, "--user who --item 2 --score liking --metrics mrr --json").json
    assert found["results"][0]["metrics"]["mrr"] == pytest.approx(MRR)


def test_the_flags_that_a_doubtful_file_asks_for_exist(evaluate):
    run = write(lines("{u},{i},{s}", header="0,1,2"))
    assert "Add --header" in evaluate(run).err
    found = evaluate(run, "--header --user 0 --item 1 --score 2 --metrics mrr --json").json
    assert found["results"][0]["metrics"]["mrr"] == pytest.approx(MRR)


def test_a_table_in_memory_takes_the_headers_that_a_file_does():
    def mrr(names, **options):
        frame = pd.DataFrame(RUN, columns=names).iloc[[4, 0, 2, 1, 3]]
        return recdata.evaluate("toy", frame, metrics="mrr", **frozen(PARTS), **options).results[0].metrics["mrr"]

    assert mrr(["userID", "item", "prediction"]) == pytest.approx(MRR)
    assert mrr(["a", "b", "c"], columns={"user_id": "a", "item_id": 2, "score": "c"}) == pytest.approx(MRR)
    with pytest.raises(UsageError, match="not 'user'"):
        mrr(["a", "b", "c"], columns={"user": "a"})


@pytest.mark.parametrize("first", [0, 1])
def test_an_exports_indices_are_taken_on_request_and_never_for_ids(first):
    rows = [(user + 1 - first, (user + step) % 9 + 1 - first, 1) for user in range(9) for step in range(3)]
    options = frozen({"train": rows[::3] + rows[1::3], "test": rows[2::3]}) | {"metrics": "mrr"}
    run = write(csv([(user + first, (user + 2) % 9 + first, 0.5) for user in range(9)]))
    assert recdata.evaluate("toy", run, indices_from=first, **options).results[0].metrics["mrr"] == 1
    with pytest.raises(DataError, match=f"indices from {first}.*--indices-from"):
        recdata.evaluate("toy", run, **options)
    with pytest.raises(DataError, match=f"whole number from {1 - first} to {9 - first}"):
        recdata.evaluate("toy", run, indices_from=1 - first, **options)


def test_lists_whose_order_is_all_that_they_say_are_pointed_out(evaluate):
    [result] = evaluate(write(lines("{u} Q0 {i} {r} 1 mine")), "--metrics mrr --json").json["results"]
    assert (result["metrics"]["mrr"], result["findings"]) == (pytest.approx(1 / 3), {"constant_lists": 2})


def test_a_model_can_be_scored_on_valid_without_a_look_at_test(evaluate):
    found = evaluate(write(csv([(1, 13, 2), (1, 11, 1)])), "--metrics mrr --part valid --json").json
    assert (found["part"], found["counts"]["users"], found["results"][0]["metrics"]["mrr"]) == ("valid", 1, 0.5)
    assert "has no valid rows" in evaluate(write(csv()), "--part valid --no-valid").err
    assert "searches on valid" in evaluate(write(csv()), "--part valid --algorithms ease --tune").err


def test_baselines_beside_a_run_are_those_that_run_stored_and_the_split_is_locked(cli):
    flags = "--protocol ncf --algorithms itemknn,random --set itemknn.shrink=5 --tune-trials 2 --seeds 2 --json"
    dataset = recdata.get("demo", protocol="ncf")
    pq.write_table(as_run(dataset, np.random.default_rng(0).random(shape_of(dataset))), "mine.parquet")
    alone = cli("run demo", flags).json
    assert cli("evaluate demo mine.parquet --lock paper.lock", flags).json["results"][1:] == alone["results"]
    assert [entry.fingerprint for entry in recdata.read_lock("paper.lock")] == [alone["fingerprint"]]
    assert "Add --algorithms" in cli("evaluate demo mine.parquet --protocol ncf --tune").err


def test_faults_of_a_run_are_counted_and_never_help_it(evaluate):
    seen, unknown, repeated = [(1, 10, 9), (1, 11, 9)], [(1, 98, 9), (1, 99, 9), (7, 12, 9)], [(2, 12, 0), (2, 12, 1)]
    run = write(csv([*seen, *unknown, *repeated, (1, 12, 1)]))
    [result] = evaluate(run, "--metrics mrr,recall@10 --json").json["results"]
    assert (result["metrics"]["mrr"], result["metrics"]["recall@10"]) == pytest.approx(((1 / 3 + 1) / 3, 2 / 3))
    counts = {"seen_items": 2, "unknown_items": 2, "unknown_users": 1, "repeated_rows": 1, "users_without_list": 1}
    assert result["findings"] == counts
    assert "run: rows with an item that the user has already, which were masked: 2" in evaluate(run).out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("user_id,item_id,score\n", "no rows"),
        ("user_id,item_id\n1,12\n", "--score"),
        (lines("{u},{i},{r},{s}"), "--score"),
        (csv([*RUN, (3, 10, "NaN")]), "row 6"),
        (csv([*RUN, (3, 10, "")]), "row 6"),
        (csv([*RUN, (3, 10, "high")]), "high"),
        (csv([(item, user, score) for user, item, score in RUN]), "publisher's ids"),
        (lines("{u},{i},{r}"), "counts up as a rank"),
        (lines("{u},{i},5,{s}", header="user_id,item_id,rating,y_hat"), "--score"),
        (lines("{u},{i},{s},{r}", header="user_id,item_id,score,Fold"), "several folds"),
        (lines("{u} Q0 {i} {r} {s} mine") + "3 Q0 10 1\n", "line 6"),
        (lines("{u} Q0 {i} {r} {s} mine") + "3 Q0 10 1 nan mine\n", "NaN"),
    ],
)
def test_a_bad_run_is_refused_with_its_cause(evaluate, content, cause):
    outcome = evaluate(write(content))
    assert (outcome.code, cause in outcome.err, "run" in outcome.err) == (2, True, True), outcome.err


def test_a_mangled_run_is_scored_or_refused_and_never_crashes():
    draw, options, scored = random.Random(0), frozen(PARTS), 0
    forms = [
        csv(),
        lines("{u} Q0 {i} {r} {s} x"),
        lines("{u}\t{i}\t{s}"),
        lines("{u},{i},{r},0", header="uid,iid,rank,fold"),
    ]
    pieces = [b"", b",", b"\n", b'"', b"\0", b"\xff", b"-", b"9" * 25, b"nan", b"1e999", b" ", b"\r", b"{", b"score"]
    for _ in range(100):
        content = bytearray(draw.choice(forms).encode())
        for place in draw.sample(range(len(content)), 2):
            content[place : place + draw.choice([0, 1, 5])] = draw.choice(pieces)
        with suppress(DataError):
            assert 0 <= recdata.evaluate("toy", write(content), metrics="mrr", **options).results[0].metrics["mrr"] <= 1
            scored += 1
    assert scored > 5


def test_a_run_whose_every_row_is_masked_scores_zero(evaluate):
    [result] = evaluate(write(csv(PARTS["train"])), "--json").json["results"]
    assert (result["metrics"]["ndcg@10"], result["metrics"]["popularity@10"]) == (0, None)


def test_a_run_on_negatives_of_its_own_is_not_taken_for_a_better_one():
    dataset = recdata.get("demo", protocol="ncf")
    lists = pa.concat_tables([dataset.test.select(["user_id", "item_id"]), dataset.table("test-negatives")])
    run = lists.append_column("score", [np.random.default_rng(0).random(len(lists))])
    assert recdata.evaluate("demo", run, protocol="ncf").results[0].findings == {}
    with pytest.raises(DataError, match="other items than the split's candidates"):
        recdata.evaluate("demo", run, split="temporal", negatives=99, sampling="popularity")
    report = recdata.evaluate("demo", run, split="temporal")
    assert report.results[0].findings == {"all_targets_listed": 500}
    assert "short lists hold every target" in report.table()


def test_text_ids_keep_their_zeros():
    text = {"user_id": {}, "item_id": {}}
    options = frozen(
        {"train": [("NA", "1"), ("b", "007"), ("b", "7")], "test": [("NA", "007")]}, text, feedback="implicit"
    )
    report = recdata.evaluate("toy", write(csv([("NA", "7", 2), ("NA", "007", 1)])), metrics="mrr", **options)
    assert values_by_user(report)["NA"]["mrr"] == 0.5


def test_a_function_gets_the_score_of_the_baseline_that_it_copies():
    dataset = recdata.get("demo", protocol="sasrec")
    counts = np.tile(np.asarray(dataset.to_csr("train").sum(axis=0)), (len(dataset.users), 1))
    report = recdata.evaluate("demo", lambda users: counts[users], algorithms="pop", protocol="sasrec")
    assert report["lambda"].metrics == report["pop"].metrics


def test_a_functions_own_array_is_not_written_to():
    scores = np.ones(shape_of(recdata.get("demo", "temporal")), np.float32)
    recdata.evaluate("demo", lambda users: scores[users[0] : users[-1] + 1], split="temporal")
    assert (scores == 1).all()


def test_a_function_may_return_a_sparse_matrix():
    train = recdata.get("demo", "temporal").to_csr("train")
    models = {"sparse": lambda users: train[users] @ train.T @ train}
    models["dense"] = lambda users: models["sparse"](users).toarray()
    report = recdata.evaluate("demo", models, split="temporal")
    assert report["sparse"].metrics == report["dense"].metrics
    with pytest.raises(DataError, match="array of numbers, and this NoneType"):
        recdata.evaluate("demo", lambda users: None, split="temporal")


def test_scores_of_the_wrong_shape_are_refused():
    with pytest.raises(DataError, match=r"shape \(\d+, 3\), not \(\d+, 300\)"):
        recdata.evaluate("demo", lambda users: np.ones((len(users), 3)), split="temporal")


def test_a_run_names_its_fold():
    dataset = recdata.get("demo", protocol="aps")
    matrices = np.random.default_rng(0).random((5, *shape_of(dataset)))
    runs = [as_run(dataset, matrix) for matrix in matrices]
    with pytest.raises(DataError, match="--fold"):
        recdata.evaluate("demo", runs[0], protocol="aps")
    with pytest.raises(DataError, match="keyword `fold`"):
        recdata.evaluate("demo", lambda users: matrices[0, users], protocol="aps")
    pq.write_table(
        pa.concat_tables(run.append_column("fold", [[fold] * len(run)]) for fold, run in enumerate(runs)), "all.parquet"
    )
    report = recdata.evaluate("demo", "all.parquet", lambda users, fold: matrices[fold, users], protocol="aps")
    [alone] = recdata.evaluate("demo", runs[3], protocol="aps", fold=3).results
    assert report["all"].runs[3].metrics == report["lambda"].runs[3].metrics == alone.metrics


def test_predicted_ratings_are_matched_by_pair_and_none_may_lack(evaluate):
    predictions = [(3, 10, 4), (9, 9, 1), (1, 12, 4), (2, 12, 4)]
    [result] = evaluate(write(csv(predictions)), "--metrics mae --json").json["results"]
    assert (result["metrics"], result["findings"]) == ({"mae": 1}, {"other_items": 1})
    assert "'user_id': 3, 'item_id': 10" in evaluate(write(csv(predictions[1:])), "--metrics mae").err
    assert "differ in score" in evaluate(write(csv([*predictions, (1, 12, 5)])), "--metrics mae").err


def test_rows_are_matched_by_order_only_when_no_column_could_be_an_id(evaluate):
    reordered = [(3, 10, 5), (2, 12, 2), (1, 12, 4)]
    for header, flag in (("who,what,score", "--user"), ("user,what,score", "--item")):
        assert flag in evaluate(write(lines("{u},{i},{s}", reordered, header)), "--metrics mae").err
    found = evaluate(write(lines("{r},{s}", PARTS["test"], ",score")), "--metrics mae --json").json
    assert found["results"][0]["metrics"] == {"mae": 0}


def test_a_run_of_other_impressions_is_refused_and_not_scored_zero():
    columns = {name: {"type": "int32"} for name in ("user_id", "item_id", "impression_id", "label")}
    rows = [(1, 1, 7, 1), (1, 2, 7, 0)]
    options = frozen({"train": rows, "test": rows}, columns, feedback="impressions") | {"metrics": "mrr"}
    header = "ImpressionID,item,score\n"
    assert recdata.evaluate("toy", write(header + "7,2,0.9\n7,1,0.1\n"), **options).results[0].metrics["mrr"] == 0.5
    with pytest.raises(DataError, match="no score for 2 rows of test"):
        recdata.evaluate("toy", write(header + "8,2,0.9\n8,1,0.1\n"), **options)


@pytest.mark.parametrize("top", ["", "score\n", "prediction\n"])
def test_a_click_log_without_ids_takes_one_score_for_each_row(top):
    columns, rows = {"label": {"type": "int32"}, "site": {}}, [(1, "a"), (0, "b"), (0, "a")]
    options = frozen({"train": rows, "test": rows}, columns, feedback="impressions")
    assert recdata.evaluate("toy", write(top + "0.5\n0.1\n0.7\n"), **options).results[0].metrics["auc"] == 0.5
    with pytest.raises(DataError, match="2 rows do not match the 3 of test"):
        recdata.evaluate("toy", write(top + "0.5\n0.1\n"), **options)


def test_the_licence_gate_comes_first():
    with pytest.raises(LicenseError):
        recdata.evaluate("movielens-100k", write(csv()), split="temporal", use="commercial", offline=True)


@pytest.mark.parametrize("runs", [(), (3,), ("absent.csv",), (len, len)])
def test_what_is_no_run_is_refused(runs):
    with pytest.raises(UsageError):
        recdata.evaluate("demo", *runs, split="temporal")
