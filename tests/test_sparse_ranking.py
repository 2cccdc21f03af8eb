"""Scores that are mostly 0 are ranked without whole rows, to the same result."""

import numpy as np
import pytest
from support import data
from support.scoring import naive_metrics, values_by_user

import recdata
from recdata.baselines import product
from recdata.baselines.sparse import Sparse
from recdata.evaluation.ranks import NOTHING, Reach, Targets
from recdata.evaluation.sparse_rows import rank_sparse


@pytest.mark.parametrize("part", ["test", "valid"])
@pytest.mark.parametrize(
    ("k", "options"),
    [
        (5, {"split": "random", "fractions": "50/20/30"}),
        (3, {"split": "user-random", "repeats": "keep"}),
        (200, {"split": "temporal", "seen": "keep"}),
        (10, {"split": "global-temporal", "fractions": "30/30/40"}),
    ],
)
def test_neighbour_models_score_as_with_whole_rows(k, options, part, monkeypatch):
    monkeypatch.setattr(product, "BLOCK_CELLS", 5000)
    options = options | {"from_path": data.local_dataset(data.random_rows(900, 200, 150)), "part": part, "fresh": True}
    names, models = list(naive_metrics({0: 1}, {0}, k)), ["itemknn:neighbours=4", "userknn", "rp3beta"]
    for metrics in (names, names[:-3]):
        found = []
        for share in (0, 10**9):
            monkeypatch.setattr(product, "_SPARSE_SHARE", share)
            report = recdata.run("toy", models, metrics=metrics, **options)
            found.append(
                [[row[m] for row in values_by_user(report, each).values() for m in metrics] for each in models]
            )
        np.testing.assert_array_equal(*found)
        assert np.nanmax(found[0]) > 0


@pytest.mark.parametrize("seed", range(20))
def test_lists_and_ranks_match_plain_python(seed):
    draw = np.random.default_rng(seed)
    count, width, depth = 6, 12, int(draw.integers(1, 15))
    scores = (draw.integers(1, 4, (count, width)) * (draw.random((count, width)) < 0.4)).astype(np.float32)
    barred = draw.random(width) < 0.2
    roles = np.where(barred, "barred", draw.choice(["rival", "masked", "target"], scores.shape, p=[0.6, 0.2, 0.2]))
    roles[:, barred.argmin()] = "target"
    rows, columns = draw.permutation(np.argwhere(scores)).T
    cells, targets = (
        Sparse.from_cells(rows, columns, scores[rows, columns], scores.shape),
        (roles == "target").nonzero(),
    )

    found = rank_sparse(
        cells, barred, [(roles == "masked").nonzero()], Targets(*targets, np.ones(len(targets[0]))), Reach(depth, "all")
    )
    ranks = []
    for own, role, listed in zip(scores, roles, found.lists, strict=True):
        order = sorted(np.flatnonzero(np.isin(role, ["rival", "target"])), key=lambda i: (-own[i], role[i] == "target"))
        assert listed.tolist() == [*order, *[NOTHING] * depth][:depth]
        ranks += [rank for rank, item in enumerate(order, 1) if role[item] == "target"]
    assert found.ranks.tolist() == ranks
