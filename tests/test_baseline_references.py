"""Each baseline beside its formula, written naively in float64."""

import datetime
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from support import planted
from support.planted import feedback

from recdata.baselines.features import Vocabulary
from recdata.baselines.interface import Training
from recdata.baselines.least_squares import improve
from recdata.baselines.neighbours import nearest
from recdata.baselines.product import Product
from recdata.baselines.registry import find_baseline
from recdata.baselines.sparse import Sparse
from recdata.errors import UsageError


def skewed(users, items, seed=0):
    """With full and sparse users and items, repeated rows, and a user and an item with none."""
    draw = np.random.default_rng(seed)
    seen = draw.random((users, items)) < np.outer(draw.random(users) ** 2, draw.random(items) ** 2) + 0.02
    seen[1], seen[:, 2] = False, False
    pairs = draw.permutation(np.concatenate([np.argwhere(seen), np.argwhere(seen)[::7]]))
    return feedback(*pairs.T, seen.shape), seen.astype(float)


def scores(name, rows, threads=2, **settings):
    return find_baseline(name)(**settings).fit(Training(rows, threads=threads))(np.arange(rows.shape[0]), rows)


def assert_close(found, expected, share=1e-4):
    np.testing.assert_allclose(found, expected, atol=share * np.abs(expected).max())


def largest(similarities, keep):
    np.fill_diagonal(similarities, 0)
    places = np.argsort(np.argsort(-similarities, kind="stable"))
    return np.where(places < keep, similarities, 0)


def cosines(x, shrink):
    norms = np.sqrt(x.sum(1).clip(1)).astype(np.float32).astype(float)
    return (x @ x.T).astype(np.float32) / (np.outer(norms, norms) + shrink).astype(np.float32)


def test_pop_counts_every_row():
    rows, _ = skewed(30, 20)
    assert scores("pop", rows).tolist() == [rows.items.tolist().count(item) for item in range(20)]


@pytest.fixture(params=[0, 10**9], ids=["sparse", "dense"])
def either_product(request, monkeypatch):
    monkeypatch.setattr("recdata.baselines.product._SPARSE_SHARE", request.param)


@pytest.mark.usefixtures("either_product")
@pytest.mark.parametrize(("keep", "shrink"), [(1, 0), (20, 7.5), (5000, 0)])
def test_nearest_neighbours(keep, shrink):
    rows, x = skewed(600, 1100)
    settings, weights = {"neighbours": keep, "shrink": shrink}, largest(cosines(x.T, shrink), keep)
    assert_close(scores("itemknn", rows, **settings), x @ weights.T)
    assert_close(scores("itemknn", rows, **settings, around="history"), x @ weights)
    assert_close(scores("userknn", rows, **settings), largest(cosines(x, shrink), keep) @ x)


@pytest.mark.parametrize("keep", [1, 4, 30])
def test_rows_of_one_cell_or_none_get_the_neighbours_that_each_would_alone(keep):
    draw, (_, x) = np.random.default_rng(1), skewed(12, 20)
    x = draw.permutation(np.hstack([x, np.eye(12, 4)[:, draw.integers(4, size=90)], np.zeros((12, 9))]), axis=1)
    rows = feedback(*x.nonzero(), x.shape)
    assert_close(scores("itemknn", rows, neighbours=keep), x @ largest(cosines(x.T, 0), keep).T)


def test_a_crawlers_items_are_not_all_compared_with_each_other():
    by_item, asked = Sparse.of(feedback(np.zeros(5000, int), np.arange(5000), (1, 5000))).transposed, []
    product = Product(by_item, by_item.transposed)
    nearest(lambda rows: asked.extend(rows) or product.cells(rows), by_item, product, 10, 1)
    assert asked == list(range(11))


@pytest.mark.usefixtures("either_product")
def test_rp3beta():
    rows, x = skewed(90, 70)
    to_user, to_item = x.T / x.sum(0).clip(1)[:, None], x / x.sum(1).clip(1)[:, None]
    walks = to_user**0.7 @ to_item**0.7 / x.sum(0).clip(1) ** 0.3
    assert_close(scores("rp3beta", rows, alpha=0.7, beta=0.3, neighbours=40), x @ largest(walks, 40))


@pytest.mark.parametrize("shape", [(700, 450), (400, 900), (20, 7)], ids=["items", "users", "one block"])
def test_ease_on_either_side_and_any_threads(shape):
    rows, x = skewed(*shape)
    inverse = np.linalg.inv(x.T @ x + 5 * np.eye(shape[1]))
    found = scores("ease", rows, l2=5)
    assert_close(found, x @ (np.eye(shape[1]) - inverse / inverse.diagonal()))
    assert np.array_equal(found, scores("ease", rows, threads=1, l2=5))


def test_ease_says_when_its_penalty_is_too_small():
    with pytest.raises(UsageError, match="Raise l2"):
        scores("ease", feedback([0, 0], [0, 1], (2, 2)), l2=1e-12)


@pytest.mark.parametrize("rank", [4, 500])
def test_models_on_a_truncated_svd(rank):
    rows = planted.ranking().train
    x = rows.matrix.toarray().astype(float)

    def svd(matrix):
        _, values, vectors = np.linalg.svd(matrix, full_matrices=False)
        return values[:rank], vectors[:rank].T

    _, v = svd(x)
    assert_close(scores("puresvd", rows, rank=rank), x @ v @ v.T, 1e-3)

    values, v = svd(x * np.log(len(x) / x.sum(0).clip(1) ** 1.1).clip(0))
    q = x @ v * np.sqrt(values)
    ridge = q @ np.linalg.solve(q.T @ q + 300 * np.eye(len(values)), q.T @ x)
    assert_close(scores("nceplrec", rows, rank=rank, beta=1.1, l2=300), ridge, 1e-3)

    roots = np.sqrt(x.sum(0).clip(1))
    graph = x / np.sqrt(x.sum(1).clip(1))[:, None] / roots
    _, v = svd(graph)
    assert_close(scores("gfcf", rows, rank=rank), x @ graph.T @ graph + 0.3 * (x / roots) @ v @ v.T * roots, 1e-3)


def test_least_squares_converge_to_the_exact_solution():
    (rows, x), draw = skewed(300, 40), np.random.default_rng(0)
    targets, fixed = x * draw.normal(size=x.shape), draw.normal(size=(40, 6)).astype(np.float32)
    cells = replace(Sparse.of(rows), values=targets[x > 0].astype(np.float32))
    vectors, l2 = np.zeros((300, 6), np.float32), 1 + draw.random(300)
    for _ in range(12):
        improve(vectors, cells, fixed, fixed.T @ fixed, 3, l2, 2)
    systems = [fixed.T * (1 + 3 * own) @ fixed + each * np.eye(6) for own, each in zip(x, l2, strict=True)]
    assert_close(vectors, np.linalg.solve(systems, (targets @ fixed)[..., None])[..., 0])


def test_ials_with_even_weights_shrinks_the_singular_values():
    rows = planted.ranking().train
    u, values, v = np.linalg.svd(rows.matrix.toarray(), full_matrices=False)
    found = scores("ials", rows, factors=4, alpha=0, l2=3, l2_per_row=0, epochs=60)
    assert_close(found, u[:, :4] * (values[:4] - 3) @ v[:4], 1e-3)


def test_bpr_in_groups_is_the_same_on_any_threads_and_learns():
    users, items = np.random.default_rng(0).integers([[3000], [200]], size=(2, 200_000))
    rows = feedback(users, 2 * items + users % 2, (3000, 400))
    found = scores("bpr", rows, epochs=5)
    assert np.array_equal(found, scores("bpr", rows, threads=1, epochs=5))
    assert (np.argsort(-found)[:, :150] % 2 == np.arange(3000)[:, None] % 2).mean() > 0.99


@pytest.mark.parametrize("name", ["bpr", "bpr-adam"])
def test_bpr_finds_the_only_negative_of_a_user_who_has_all_else(name):
    """By drawing until it comes up, this would take hours."""
    items = np.delete(np.arange(100_000), 77)
    assert scores(name, feedback(0 * items, items, (1, 100_000)), factors=4, epochs=5).argmin() == 77


@pytest.mark.parametrize("window", [1, 3])
def test_markov_continues_the_history_that_it_is_given(window):
    (rows, _), follows = skewed(40, 15), np.zeros((15, 15))
    for user in range(40):
        own = rows.items[rows.users == user]
        for distance in range(1, window + 1):
            np.add.at(follows, (own[:-distance], own[distance:]), 1 / distance)
    history = feedback([0, 0, 5], [3, 9, 4], rows.shape)
    found = find_baseline("markov")(window=window).fit(Training(rows))(np.arange(6), history)
    popularity = rows.item_counts / (rows.item_counts.max() + 1) / window**2
    assert_close(found[[0, 5, 1]], np.stack([follows[9], follows[4], np.zeros(15)]) + popularity)


def test_bias_is_ridge_regression():
    train, asked, *_ = planted.rating()
    ratings = train.columns["rating"].to_numpy()

    def one_hot(rows):
        return np.hstack([np.eye(rows.shape[0])[rows.users], np.eye(rows.shape[1])[rows.items]])

    x = one_hot(train)
    weights = np.linalg.solve(x.T @ x + 4 * np.eye(x.shape[1]), x.T @ (ratings - ratings.mean()))
    expected = (ratings.mean() + one_hot(asked) @ weights).clip(ratings.min(), ratings.max())
    assert_close(find_baseline("bias")().fit(Training(train, "rating"))(asked), expected)


def test_lr_equals_scikit_learns():
    train, asked, *_ = planted.ctr()
    vocabulary = Vocabulary(train)

    def one_hot(rows):
        return np.eye(vocabulary.size, dtype=np.int8)[vocabulary.encode(rows)].sum(1)

    theirs = LogisticRegression(C=1 / 10, tol=1e-8, max_iter=999).fit(one_hot(train), train.columns["label"])
    ours = find_baseline("lr")(l2=10).fit(Training(train, "ctr"))
    assert_close(ours(asked), theirs.predict_proba(one_hot(asked))[:, 1], 1e-3)


def test_features_are_cut_and_counted_on_train_alone():
    def rows(site, price, hours):
        times = [datetime.datetime(2020, 1, 1) + datetime.timedelta(hours=each) for each in hours]
        return feedback([], [], (0, 0), site=site, price=price, timestamp=times, label=[0] * len(site))

    vocabulary = Vocabulary(rows(["a", None] * 320 + ["rare"], [*range(639), None, None], range(641)))
    asked = rows(["a", None, "rare", "new"], [11, 12, 600, None], [1, 25, 2, 9002])
    site, price, hour = codes = vocabulary.encode(asked).T
    assert [len(set(each)) for each in (site[:3], site[2:], price[:2], price, hour[:2], hour)] == [3, 1, 1, 3, 1, 2]
    assert len(set(codes.ravel())) == 8
    assert codes.max() < vocabulary.size


def test_content_reads_each_impressions_own_history_or_else_clicks_in_train():
    titles = {"a": "Pie, pie and été", "b": "Match report", "c": "Apple PIE report", "d": "été match", "e": None}
    articles = pa.table({"item_id": list(titles), "title": list(titles.values()), "url": ["pie"] * 5})
    histories = {"user_id": ["u", "u"], "impression_id": [1, 1], "timestamp": [5, 6]}
    tables = {
        "users": pa.table({"user_id": ["u", "v"]}),
        "items": articles[:3],
        "articles": pa.concat_tables([articles, articles]),
        "histories": pa.table(histories | {"history": [["d", "unlisted", "a", "e"], None]}),
    }
    train = feedback([1, 1], [0, 1], (2, 3), label=[0, 1])
    asked = feedback([0, 1, 0, 0], [2, 2, 2, 1], (2, 3), impression_id=[1] * 4, timestamp=[5, 5, 6, 5])
    found = find_baseline("content")().fit(Training(train, "news", table=tables.get))(asked)
    a, b, c, d, _ = TfidfVectorizer(sublinear_tf=True).fit_transform(t or "" for t in titles.values()).toarray()
    assert_close(found, [(a + d) @ c, b @ c, 0, (a + d) @ b])
