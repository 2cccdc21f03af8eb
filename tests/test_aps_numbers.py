"""The arithmetic of a space, against brute force, SciPy and scikit-learn."""

from itertools import combinations

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from recdata.aps import diversity as searching
from recdata.aps.diversity import best_set, diversity, random_diversities
from recdata.aps.estimation import Estimator, leave_one_out
from recdata.aps.geometry import embed, fill_by_neighbours, pairwise, pca
from recdata.aps.labels import place_labels
from recdata.errors import UsageError


def random(*shape, seed=0):
    return np.random.RandomState(seed).random_sample(shape)


def test_distances_equal_scipys():
    scores = random(30, 5)
    relative, inverse = scores / scores.max(axis=1)[:, None], np.linalg.inv(np.cov(scores[:20].T))
    assert pairwise(embed(scores, "euclidean", scores)) == pytest.approx(cdist(scores, scores))
    assert pairwise(embed(scores, "relative", scores)) == pytest.approx(cdist(relative, relative))
    expected = cdist(scores, scores, "mahalanobis", VI=inverse)
    assert pairwise(embed(scores, "mahalanobis", scores[:20])) == pytest.approx(expected)


def test_the_best_error_is_the_smallest():
    errors = np.array([[1.0, 2.0], [0.0, 0.0]])
    assert embed(errors, "relative", errors, lower_is_better=True).tolist() == [[1, 0.5], [1, 1]]


def test_mahalanobis_needs_more_datasets_than_algorithms():
    with pytest.raises(UsageError, match="needs 7 datasets"):
        embed(random(6, 5), "mahalanobis", random(6, 5))


def test_pca_equals_scikit_learns():
    scores = random(25, 6)
    theirs, ours = pytest.importorskip("sklearn.decomposition").PCA(2).fit(scores), pca(scores)
    assert ours.explained_variance == pytest.approx(theirs.explained_variance_ratio_)
    assert ours.of(scores) == pytest.approx(theirs.transform(scores))


def test_a_missing_score_follows_its_rows_level():
    scores = np.outer([0.01, 0.2, 0.3, 0.4], [1, 2, 0.5])
    holed = scores.copy()
    holed[0, 1] = holed[2, 2] = np.nan
    assert fill_by_neighbours(holed, np.ones(4, bool)) == pytest.approx(scores)


@pytest.mark.parametrize("seed", range(30))
def test_the_best_set_equals_brute_force(seed):
    points = random(13, 1 + seed % 4, seed=seed).round(1 + seed % 2)  # with ties, and with equal points
    distances, keep, size = pairwise(points), [11, 12][: seed % 3], 3 + seed % 4

    def naive(members):
        pairs = [distances[a, b] for a, b in combinations(members, 2) if not (a in keep and b in keep)]
        return min(pairs), np.mean(pairs)

    found = best_set(distances, size, range(11), keep)
    assert found.exact
    assert found.members[: len(keep)] == keep
    assert len(set(found.members)) == size
    best = max(naive([*keep, *others]) for others in combinations(range(11), size - len(keep)))
    assert diversity(distances, found.members, len(keep)) == pytest.approx(best)
    at_random = random_diversities(distances, size, range(11), keep)
    every = [naive([*keep, *others])[0] for others in combinations(range(11), size - len(keep))]
    assert at_random.mean() == pytest.approx(np.mean(every), abs=0.01)


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(searching, "_SEARCH_STEPS", 10)
    found = best_set(pairwise(random(40, 8)), 8, range(40))
    assert (found.exact, len(set(found.members))) == (False, 8)


def planted(rows, seed):
    measured, counts = random(rows, 2, seed=seed) / 2, np.exp(5 + 5 * random(rows, 3, seed=seed + 1))
    noise = 1 + np.random.RandomState(seed).normal(0, 0.03, (rows, 4))
    return measured, counts, (np.sqrt(measured) @ (0.3 + random(2, 4) / 2) * noise) ** 2


def test_intervals_cover_nine_in_ten_new_datasets():
    model = Estimator(*planted(150, seed=1))
    measured, counts, truth = planted(2000, seed=5)
    estimates = model.estimate(measured, counts)
    assert 0.87 < ((estimates.low <= truth) & (truth <= estimates.high)).mean() < 0.94
    assert model.is_unusual(np.array([[0.2, 0.2]]), np.array([[1e9, 1e3, 1e3]]))
    assert not model.is_unusual(np.array([[0.2, 0.2]]), np.array([[1e3, 1e3, 1e3]]))


def test_the_check_gives_no_credit_for_noise():
    measured, counts, truth = planted(30, seed=1)
    assert leave_one_out(measured, counts, truth).r2 > 0.9
    assert leave_one_out(measured, counts, random(30, 4, seed=9)).r2 < 0
    assert leave_one_out(measured, counts, np.ones((30, 4))).r2 == 0


@pytest.mark.parametrize("seed", range(3))
def test_labels_cover_neither_points_nor_each_other(seed):
    points, sizes = random(60, 2, seed=seed) ** 2 * 400, np.tile([50.0, 8.0], (60, 1))
    placed = place_labels(points, sizes, np.array([[0, 0], [400, 400]]), 3, range(60))
    centres = np.array([centre for centre, _ in placed.values()])
    assert len(placed) > 30
    assert all((abs(one - other) >= [50, 8]).any() for one, other in combinations(centres, 2))
    assert all((abs(centre - point) >= [25, 4]).any() for centre in centres for point in points)
    lines = [(points[index], end) for index, (_, end) in placed.items() if end is not None]
    assert all((abs(centres - at) >= [24.9, 3.9]).any(axis=1).all() for line in lines for at in np.linspace(*line, 30))
    for (start, end), (other, its_end) in combinations(lines, 2):
        shares, _, rank, _ = np.linalg.lstsq(np.column_stack([end - start, other - its_end]), other - start)
        assert rank < 2 or not ((shares > 0) & (shares < 1)).all()
