"""The evaluator's numbers, against plain Python, pytrec_eval, scikit-learn and SciPy."""

import math
import tracemalloc

import numpy as np
import pyarrow as pa
import pytest
from scipy import stats
from support import data
from support.scoring import as_run, frozen, items_by_user, naive_metrics, shape_of, values_by_user

import recdata
from recdata.errors import DataError, UsageError
from recdata.evaluation import inference, listed, lists, ranking, ranks

ZERO_TO_ONE = {"user_id": {"type": "int32"}, "item_id": {"type": "int32"}, "label": {"type": "int32"}}


def toy(ids="int32", **options):
    options["from_path"] = data.local_dataset(data.random_rows(1500, 40, 150), ids)
    return recdata.get("toy", **options), options


def random_scores(kind, shape, seed=0):
    draw = np.random.default_rng(seed)
    if kind == "distinct":
        return draw.permutation(math.prod(shape)).reshape(shape).astype(np.float32)
    scores = draw.integers(0, 12, shape).astype(np.float64)
    return np.where(draw.random(shape) < 0.95, -np.inf, scores) if kind == "short" else scores


def candidate_scores(dataset, matrix):
    """For each test user, their candidates' scores and their targets."""
    users, items = dataset.users["user_id"].to_pylist(), dataset.items["item_id"].to_pylist()
    seen = items_by_user(pa.concat_tables([dataset.train, dataset.valid]))
    negatives = "test-negatives" in dataset.tables and items_by_user(dataset.table("test-negatives"))
    for user, targets in items_by_user(dataset.test).items():
        scores = dict(zip(items, matrix[users.index(user)].tolist(), strict=True))
        allowed = negatives[user] | targets if negatives else set(items) - seen.get(user, set())
        if targets & allowed:
            yield user, {item: scores[item] for item in allowed}, targets & allowed


@pytest.mark.parametrize("kind", ["distinct", "tied", "short"])
@pytest.mark.parametrize(
    ("k", "options"),
    [
        (5, {"split": "random", "fractions": "50/20/30"}),
        (3, {"split": "user-random", "repeats": "keep", "ids": "string"}),
        (200, {"split": "temporal"}),
        (4, {"split": "temporal", "last": 2, "negatives": 20}),
    ],
)
def test_every_way_of_giving_scores_matches_plain_python(kind, k, options, monkeypatch):
    for module in (ranks, ranking, lists):
        monkeypatch.setattr(module, "BLOCK_CELLS", 1100)
    monkeypatch.setattr(listed, "_BLOCK_ROWS", 500)
    monkeypatch.setattr(ranks, "_SORT_OVERHEAD", 0)
    monkeypatch.setattr(ranks, "_PASSES_WORTH_A_SORT", 7)  # some users have more targets, and some fewer
    monkeypatch.setattr(ranking, "_SHARING_USERS_AT_ONCE", 11)
    dataset, options = toy(**options)
    matrix = random_scores(kind, shape_of(dataset))
    names = list(naive_metrics({0: 1}, {0}, k))
    models = {"function": lambda users: matrix[users], "table": as_run(dataset, matrix), "row": lambda _: matrix[0]}
    for metrics in (names, names[:-2], names[:-3]):  # each reaches less far down the ranking
        report = recdata.evaluate("toy", models, metrics=metrics, **options)
        for name in models:
            used = np.broadcast_to(matrix[0], matrix.shape) if name == "row" else matrix
            expected = {user: naive_metrics(*own, k) for user, *own in candidate_scores(dataset, used)}
            found = values_by_user(report, name)
            assert found.keys() == expected.keys()
            for metric in metrics:
                values = [expected[user][metric] for user in found]
                assert [row[metric] for row in found.values()] == pytest.approx(values), (name, metric)
                assert report[name].metrics[metric] == pytest.approx(np.mean(values))


@pytest.mark.parametrize("seed", range(3))
def test_ranking_metrics_match_pytrec_eval(seed):
    pytrec_eval = pytest.importorskip("pytrec_eval")
    dataset, options = toy(split="random", fractions="50/10/40", seed=seed)
    matrix = random_scores("distinct", shape_of(dataset), seed)
    theirs = {"ndcg@10": "ndcg_cut_10", "recall@10": "recall_10", "precision@10": "P_10", "hr@10": "success_10"}
    theirs |= {"map@10": "map_cut_10", "mrr": "recip_rank"}
    report = recdata.evaluate("toy", lambda users: matrix[users], metrics=[*theirs, "ndcg-graded@10"], **options)
    run = {str(user): {str(i): s for i, s in own.items()} for user, own, _ in candidate_scores(dataset, matrix)}
    for names, gain in ((theirs, lambda rating: 1), ({"ndcg-graded@10": "ndcg_cut_10"}, int)):
        truth = {user: {} for user in run}
        for row in dataset.test.to_pylist():
            truth[str(row["user_id"])][str(row["item_id"])] = gain(row["rating"])
        expected = pytrec_eval.RelevanceEvaluator(truth, set(names.values())).evaluate(run)
        for user, own in values_by_user(report).items():
            assert [own[name] for name in names] == pytest.approx([expected[str(user)][n] for n in names.values()])


@pytest.mark.parametrize("shared", [False, True])
def test_beyond_accuracy_matches_plain_python(shared):
    dataset, options = toy(split="random")
    matrix = random_scores("distinct", shape_of(dataset))
    matrix = np.broadcast_to(matrix[0], matrix.shape) if shared else matrix
    found = recdata.evaluate("toy", lambda users: matrix[0 if shared else users], **options).results[0].metrics
    train = dataset.train["item_id"].to_pylist()
    counts = sorted(map(train.count, set(train)), reverse=True)
    least_of_head, tops, tail_recalls = counts[math.ceil(len(counts) / 5) - 1], [], []
    for _, scores, targets in candidate_scores(dataset, matrix):
        tops.append(sorted(scores, key=scores.get, reverse=True)[:10])
        if tail := {item for item in targets if train.count(item) < least_of_head}:
            tail_recalls.append(len(tail & set(tops[-1])) / len(tail))
    assert found["coverage@10"] == pytest.approx(len(np.unique(tops)) / len(dataset.items))
    assert found["popularity@10"] == pytest.approx(np.mean([train.count(item) for top in tops for item in top]))
    assert found["tail-recall@10"] == pytest.approx(np.mean(tail_recalls))


def one_list(ranking, gains, metrics):
    options = frozen(
        {"train": [(1, 0, 1), *((2, item, 1) for item in range(30))], "test": [(1, *g) for g in gains.items()]}
    )
    run = pa.table({"user_id": [1] * len(ranking), "item_id": ranking, "rank": range(len(ranking))})
    found = recdata.evaluate("toy", run, metrics=metrics, **options).results[0].metrics
    return [found[name] for name in metrics]


def test_the_two_ideals_of_ndcg():
    assert one_list([5, 1], {1: 1}, ["ndcg@10", "ndcg-fixed@10"]) == pytest.approx([0.631, 0.139], abs=5e-4)


def test_the_textbook_graded_case():
    gains = dict(enumerate([3, 2, 3, 0, 1, 2, 3, 2], 1))
    assert one_list([1, 2, 3, 4, 5, 6], gains, ["ndcg-graded@6"]) == pytest.approx([0.785], abs=5e-4)


def test_each_denominator_has_a_name():
    expected = {"precision@4": 2 / 4, "precision-listed@4": 2 / 3, "recall@4": 2 / 5, "recall-capped@4": 2 / 4}
    expected |= {"map@4": (1 + 2 / 3) / 5, "map-capped@4": (1 + 2 / 3) / 4, "mrr": 1, "mrr-all": (1 + 1 / 3) / 5}
    assert one_list([1, 9, 2], dict.fromkeys(range(1, 6), 1), list(expected)) == pytest.approx(list(expected.values()))


def test_the_ideal_depends_only_on_truth_and_k():
    truth = dict.fromkeys(range(1, 6), 1)
    rankings = [[11, 12, 13], [1, 12, 13], [1, 12, 13, 2, 3], [1, 12, 3], [1, 2, 3]]
    none, one, one_with_more_after_k, two, perfect = (one_list(each, truth, ["ndcg@3"])[0] for each in rankings)
    assert 0 == none < one == one_with_more_after_k < two < perfect == pytest.approx(1)


def test_constant_scores_earn_nothing():
    dataset, options = toy(split="temporal")
    report = recdata.evaluate(
        "toy", lambda users: np.ones((len(users), len(dataset.items))), metrics="hr@10,auc", **options
    )
    assert (report.results[0].metrics["hr@10"], report.results[0].metrics["auc"]) == (0, 0.5)


@pytest.mark.parametrize("options", [{}, {"negatives": 50}])
@pytest.mark.parametrize("item", [0, 70, -1])
@pytest.mark.parametrize("shared", [False, True])
def test_a_nan_score_is_refused(options, item, shared):
    dataset, options = toy(split="temporal", **options)
    matrix = random_scores("distinct", shape_of(dataset))
    matrix[:, item] = np.nan
    with pytest.raises(DataError, match="NaN"):
        recdata.evaluate("toy", lambda users: matrix[0 if shared else users], **options)


def test_cold_users_and_repeated_targets_follow_the_stated_rule():
    options = frozen({"train": [(1, 1, 1), (2, 2, 1)], "test": [(1, 1, 1), (1, 3, 1), (2, 2, 1), (3, 1, 1)]})

    def scored(**rules):
        report = recdata.evaluate("toy", lambda _: np.array([3.0, 1, 2]), metrics="recall@1", **options, **rules)
        return report.counts, {user: row["recall@1"] for user, row in values_by_user(report).items()}

    counts = {"users": 2, "targets": 2, "cold_users": 1, "cold_item_targets": 1, "repeated_targets": 2}
    assert scored() == (counts, {1: 1, 3: 1})
    assert scored(cold_users="drop")[1] == {1: 1}
    assert scored(seen="keep")[1] == {1: 0.5, 2: 0, 3: 1}


def test_rating_metrics_match_scikit_learn():
    metrics = pytest.importorskip("sklearn.metrics")
    dataset, options = toy(protocol="rating")
    truth, guesses = dataset.test["rating"].to_numpy(), np.random.default_rng(0).uniform(1, 5, len(dataset.test))

    def predict(rows):
        assert rows.column_names == ["user_id", "item_id", "timestamp"]
        return guesses

    [found] = recdata.evaluate("toy", predict, **options).results
    expected = {
        "rmse": metrics.root_mean_squared_error(truth, guesses),
        "mae": metrics.mean_absolute_error(truth, guesses),
    }
    assert found.metrics == pytest.approx(expected)
    assert found.intervals["rmse"][0] < expected["rmse"] < found.intervals["rmse"][1]


def click_log(parts=("train", "test")):
    draw = np.random.default_rng(0)
    columns = ZERO_TO_ONE | {"impression_id": {"type": "int32"}}
    rows = [
        (shown % 17, item, int(draw.random() < 0.3), shown)
        for shown in range(60)
        for item in draw.choice(30, draw.integers(1, 12), replace=False)
    ]
    draw.shuffle(rows)
    return frozen(dict.fromkeys(parts, rows), columns, feedback="impressions"), np.array(rows).T


def test_click_metrics_match_scikit_learn_and_delong():
    metrics = pytest.importorskip("sklearn.metrics")
    options, (_, _, labels, _) = click_log()
    guesses = (np.random.default_rng(1).integers(1, 15, len(labels)) + 3 * labels) / 20
    [found] = recdata.evaluate("toy", lambda rows: guesses, **options).results
    auc = metrics.roc_auc_score(labels, guesses)
    assert found.metrics == pytest.approx({"auc": auc, "logloss": metrics.log_loss(labels, guesses)})
    wins = (np.sign(guesses[labels == 1, None] - guesses[labels == 0]) + 1) / 2
    spread = math.sqrt(sum(wins.mean(axis).var(ddof=1) / wins.shape[1 - axis] for axis in (0, 1)))
    assert found.intervals["auc"][1] - auc == pytest.approx(1.96 * spread, rel=0.01)
    with pytest.raises(DataError, match="needs probabilities"):
        recdata.evaluate("toy", lambda rows: guesses * 10, **options)


def test_impressions_are_ranked_one_by_one():
    metrics = pytest.importorskip("sklearn.metrics")
    options, (_, items, labels, shown) = click_log(("train", "valid"))
    guesses = np.random.default_rng(1).integers(0, 6, len(labels))
    report = recdata.evaluate("toy", lambda rows: guesses, metrics="auc,mrr,ndcg@5", **options)
    rows = report.results[0].runs[0].per_user().to_pylist()
    assert report.conditions.part == "valid"
    assert {row["impression_id"] for row in rows} == set(shown[labels == 1])
    assert report.counts["impressions_without_click"] == 60 - len(rows) > 0
    for row in rows:
        own = shown == row["impression_id"]
        expected = naive_metrics(
            dict(zip(items[own], guesses[own].tolist(), strict=True)), set(items[own & (labels == 1)]), 5
        )
        expected["auc"] = math.nan if labels[own].all() else metrics.roc_auc_score(labels[own], guesses[own])
        for name in ("auc", "mrr", "mrr-all", "ndcg@5"):
            assert row[name] == pytest.approx(expected[name], nan_ok=True)


@pytest.mark.parametrize("count", [2, 5, 100, 101, 5000])
def test_intervals_and_paired_tests_match_scipy(count):
    first, second = np.random.default_rng(count).random((2, count))
    expected = stats.ttest_1samp(first, 0).confidence_interval()
    assert inference.interval(first) == pytest.approx(tuple(expected), rel=1e-8)
    assert inference.paired_t_test(first, second) == (pytest.approx(stats.ttest_rel(first, second).pvalue), count)


def test_pairs_with_no_spread_claim_no_difference():
    assert inference.paired_t_test(np.ones(5), np.ones(5)) == (1, 5)
    assert inference.paired_t_test(np.ones(5), np.zeros(5)) == (None, 5)


def test_holm_by_hand():
    assert inference.holm([0.01, 0.04, 0.03, 0.005, 0.9]) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])


@pytest.mark.parametrize("name", ["ndgc@10", "ndcg", "ndcg@0", "ndcg@-1", "ndcg@1001", "ndcg@²", "auc@5", "logloss"])
def test_a_bad_metric_is_named(name):
    with pytest.raises(UsageError, match=name):
        recdata.evaluate("demo", lambda users: None, split="temporal", metrics=name)


@pytest.mark.parametrize("options", [{}, {"negatives": 5}])
def test_ranking_never_holds_users_by_items(options, monkeypatch):
    monkeypatch.setattr(ranking, "BLOCK_CELLS", 1 << 17)
    size = 4000
    rows = [(user, (user + step) % size, 1, step) for user in range(size) for step in range(3)]
    options = options | {"split": "temporal", "from_path": data.local_dataset(rows)}
    recdata.get("toy", **options)
    tracemalloc.start()
    recdata.evaluate("toy", lambda users: np.ones((len(users), size), np.float32), metrics="mrr,auc", **options)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < size * size


def test_a_click_log_may_name_users_and_no_items():
    columns, rows = {"user_id": {"type": "int32"}, "label": {"type": "int32"}}, [(1, 0), (2, 1), (3, 1)]
    options = frozen({"train": rows[:2], "test": rows}, columns, feedback="impressions")
    report = recdata.evaluate("toy", lambda asked: [0.2, 0.9, 0.1], **options)
    assert (report.results[0].metrics["auc"], report.counts["cold_users"]) == (0.5, 1)
