"""Arithmetic on a matrix of datasets by algorithms, in which NaN marks a missing score."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from recdata.errors import UsageError

Matrix = NDArray[np.float64]
Mask = NDArray[np.bool_]
Distance = Literal["euclidean", "mahalanobis", "relative"]
DEFAULT_DISTANCE: Distance = "euclidean"
"""Chosen by benchmarks/aps_distances.py."""
_NEIGHBOURS = 5


def fill_by_column_means(scores: Matrix) -> Matrix:
    """As the APS paper does. It pulls a hard dataset with missing scores towards the middle."""
    return np.where(np.isnan(scores), np.nanmean(scores, axis=0), scores)


def fill_by_neighbours(scores: Matrix, donors: Mask) -> Matrix:
    """A missing score is the mean of the nearest donors' that have it, each scaled to the level of this row.

    Nearness and level are taken from the axes that both rows have. With no such donor, it is the column's mean.
    """
    filled, others = fill_by_column_means(scores), scores[donors]
    for index in np.flatnonzero(np.isnan(scores).any(axis=1)):
        row = scores[index]
        shared = ~np.isnan(row + others)
        own, theirs = np.where(shared, row, 0), np.where(shared, others, 0)
        usable = np.flatnonzero(theirs.sum(axis=1) > 1e-12)
        gaps = ((np.sqrt(own) - np.sqrt(theirs)) ** 2).sum(axis=1)[usable] / shared.sum(axis=1)[usable]
        nearest = usable[np.argsort(gaps, kind="stable")]
        scaled = others[nearest] * (own[nearest].sum(axis=1) / theirs[nearest].sum(axis=1))[:, None]
        for column in np.flatnonzero(np.isnan(row)):
            if len(offers := scaled[~np.isnan(scaled[:, column]), column]):
                filled[index, column] = offers[:_NEIGHBOURS].mean()
    return filled


def embed(scores: Matrix, distance: str, reference: Matrix, *, lower_is_better: bool = False) -> Matrix:
    """Points between which the Euclidean distance is the one asked for. `reference` gives Mahalanobis its spread."""
    if distance == "euclidean":
        return scores
    if distance == "relative":
        best = scores.min(axis=1, keepdims=True) if lower_is_better else scores.max(axis=1, keepdims=True)
        part, whole = (best, scores) if lower_is_better else (scores, best)
        ratios: Matrix = np.divide(part, whole, out=np.ones_like(scores), where=whole > 0)
        return ratios
    if distance != "mahalanobis":
        raise UsageError(f"No distance is named {distance!r}. Use euclidean, mahalanobis or relative.")
    if len(reference) < scores.shape[1] + 2:
        raise UsageError(
            f"With {scores.shape[1]} algorithms, Mahalanobis distance needs {scores.shape[1] + 2} datasets, and the "
            f"space has {len(reference)}. Add datasets, or use another distance."
        )
    _, spreads, directions = np.linalg.svd(reference - reference.mean(axis=0), full_matrices=False)
    real = spreads > spreads[0] * 1e-10
    whitened: Matrix = scores @ directions[real].T / spreads[real] * np.sqrt(len(reference) - 1)
    return whitened


def pairwise(points: Matrix) -> Matrix:
    return np.array([np.linalg.norm(points - point, axis=1) for point in points])


class Projection(NamedTuple):
    """The first two principal components."""

    centre: Matrix
    components: Matrix
    explained_variance: tuple[float, float]

    def of(self, scores: Matrix) -> Matrix:
        return (scores - self.centre) @ self.components.T


def pca(scores: Matrix) -> Projection:
    """Of unscaled scores, as in the APS paper. Each component's largest weight is positive."""
    centre = scores.mean(axis=0)
    _, spreads, directions = np.linalg.svd(scores - centre, full_matrices=False)
    components, shares = np.zeros((2, scores.shape[1])), [0.0, 0.0]
    for place, (spread, direction) in enumerate(zip(spreads[:2], directions, strict=False)):
        if spread > 1e-12:
            components[place] = direction * np.sign(direction[np.abs(direction).argmax()])
            shares[place] = float(spread**2 / (spreads**2).sum())
    return Projection(centre, components, (shares[0], shares[1]))
