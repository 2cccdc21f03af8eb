"""Estimating a dataset's other scores from a few measured ones and its size, with intervals."""

import math
from typing import NamedTuple

import numpy as np

from recdata.aps.geometry import Matrix
from recdata.model import Model

LEVEL = 0.9
FEWEST_ROWS = 10
"""Fewer residuals cannot bound a 90% interval, once one row is held out to check it."""
_PENALTY = 1.0


class Estimates(NamedTuple):
    value: Matrix
    low: Matrix
    high: Matrix


class Accuracy(Model):
    """How estimates fared when each known dataset was held out in turn."""

    datasets: int
    r2: float
    """Over all estimated scores, against each axis's mean."""
    coverage: float
    """The share of true scores inside their 90% interval."""


class Estimator:
    """Ridge regression between square-rooted scores.

    Its features are the measured scores, the log counts, and those times the scores' level, as size matters in
    proportion to the level. Intervals are conformal: quantiles of each axis's leave-one-out errors, which grow with
    the level and with the distance from the known datasets.
    """

    def __init__(self, measured: Matrix, counts: Matrix, others: Matrix) -> None:
        self._typical_size = np.log(counts).mean(axis=0)
        features = self._features(measured, counts)
        spread = features.std(axis=0)
        self._centre, self._spread = features.mean(axis=0), np.where(spread > 1e-12, spread, 1)
        design, targets = self._design(measured, counts), np.sqrt(others)
        penalties = np.diag([0, *[_PENALTY] * features.shape[1]])
        self._inverse = np.linalg.inv(design.T @ design + penalties)
        self._weights = self._inverse @ design.T @ targets
        leverage = self._leverage(design)
        errors = np.abs(targets - design @ self._weights) / (1 - leverage)
        self._widest = float((leverage / (1 - leverage)).max())  # each row's leverage, had it been held out
        rank = math.ceil(LEVEL * (len(design) + 1))
        self._margins = np.sort(errors / _error_scale(measured, leverage / (1 - leverage)), axis=0)[rank - 1]

    def estimate(self, measured: Matrix, counts: Matrix) -> Estimates:
        design = self._design(measured, counts)
        roots, margins = design @ self._weights, self._margins * _error_scale(measured, self._leverage(design))
        return Estimates(*(np.maximum(each, 0) ** 2 for each in (roots, roots - margins, roots + margins)))

    def is_unusual(self, measured: Matrix, counts: Matrix) -> bool:
        """Whether it lies farther from the known datasets than any of them does from the rest."""
        return bool(self._leverage(self._design(measured, counts)).max() > self._widest)

    def _features(self, measured: Matrix, counts: Matrix) -> Matrix:
        roots, size = np.sqrt(measured), np.log(counts) - self._typical_size
        return np.hstack([roots, size, size * roots.mean(axis=1, keepdims=True)])

    def _design(self, measured: Matrix, counts: Matrix) -> Matrix:
        return np.hstack(
            [np.ones((len(measured), 1)), (self._features(measured, counts) - self._centre) / self._spread]
        )

    def _leverage(self, design: Matrix) -> Matrix:
        leverage: Matrix = (design @ self._inverse * design).sum(axis=1, keepdims=True)
        return leverage


def leave_one_out(measured: Matrix, counts: Matrix, others: Matrix) -> Accuracy:
    """Each row is estimated, with its intervals, by a model that has never seen it."""
    held_out = [
        Estimator(measured[~row], counts[~row], others[~row]).estimate(measured[row], counts[row])
        for row in np.eye(len(others), dtype=bool)
    ]
    value, low, high = map(np.vstack, zip(*held_out, strict=True))
    spread = ((others - others.mean(axis=0)) ** 2).sum()
    r2 = 1 - ((value - others) ** 2).sum() / spread if spread > 1e-12 else 0
    return Accuracy(datasets=len(others), r2=r2, coverage=((low <= others) & (others <= high)).mean())


def _error_scale(measured: Matrix, leverage: Matrix) -> Matrix:
    scale: Matrix = np.maximum(np.sqrt(measured).mean(axis=1, keepdims=True), 0.01) * np.sqrt(1 + leverage)
    return scale
