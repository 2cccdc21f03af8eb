"""Each stored space under each of its metrics, with every number that the explorer can show."""

import shlex
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

import numpy as np

from recdata.aps.diversity import best_set, diversity, random_diversities_by_size
from recdata.aps.geometry import DEFAULT_DISTANCE, Distance, Matrix, pairwise
from recdata.aps.overview import Neighbour, Overview, nearest, overview
from recdata.aps.scores import Scores
from recdata.aps.space import DEFAULT_SPACE
from recdata.aps.store import read_space, space_names
from recdata.errors import UsageError
from recdata.website.entries import slugs

LARGEST_SET = 10
_NEIGHBOURS = 5


@dataclass(frozen=True)
class View:
    scores: Scores
    overview: Overview
    page: str

    @property
    def is_default(self) -> bool:
        return self.scores.metric == self.scores.space.metrics[0]

    @property
    def command(self) -> str:
        space = [] if self.overview.space == DEFAULT_SPACE else ["--space", self.overview.space]
        metric = [] if self.is_default else ["--metric", self.scores.metric]
        return shlex.join(["recdata", "aps", "select", *space, *metric])

    @property
    def explained_variance(self) -> tuple[float, ...]:
        """Of the components that are drawn, as in `aps plot`."""
        plane = self.scores.map()
        return plane.projection.explained_variance if plane else ()

    @property
    def strongest(self) -> list[int]:
        """A first pair to look at: of the algorithms with the most scores, the two that do best on average."""
        means = self.scores.filled.mean(axis=0) * (1 if self.scores.lower_is_better else -1)
        order = np.lexsort((means, -self.scores.measured.sum(axis=0), ~self.scores.used_axes))
        return [int(column) for column in order[:2]]

    def neighbours(self, index: int) -> list[Neighbour]:
        scores = self.scores
        if scores.mostly_missing[index] or not scores.used_rows.any():
            return []
        return nearest(scores, scores.filled[index], DEFAULT_DISTANCE, _NEIGHBOURS, besides={index})

    def yardsticks(self, pools: dict[str, list[int]]) -> dict[str, Any]:
        """For each distance: every pair's, and the best and the median random set of each size from each pool.

        A set's diversity is the distance between its closest two, so the page has only to look that up.
        """
        found = {}
        for distance in get_args(Distance):
            with suppress(UsageError):  # too few datasets for it, so the page does not offer it
                distances = pairwise(self.scores.points(distance))
                found[distance] = {
                    "pairs": [row[:index].round(9).tolist() for index, row in enumerate(distances)],
                    "pools": {name: _by_size(distances, pool) for name, pool in pools.items()},
                }
        return found


def read_views(home: Path) -> list[View]:
    """The default space first, and each space's default metric first."""
    views = []
    for name in sorted(space_names(home), key=lambda name: name != DEFAULT_SPACE):
        contents = read_space(name, home)
        for metric, slug in slugs(contents.space.metrics).items():
            scores = Scores(contents, metric)
            if scores.measured.any():
                views.append(View(scores, overview(scores), f"aps/{name}/{slug}.html"))
    return views


def _by_size(distances: Matrix, candidates: list[int]) -> dict[int, dict[str, Any]]:
    found, largest = {}, min(LARGEST_SET, len(candidates))
    for size, at_random in random_diversities_by_size(distances, largest, candidates).items():
        best = best_set(distances, size, candidates)
        figures = diversity(distances, best.members)[0], np.median(at_random)
        found[size] = best._asdict() | dict(zip(("best", "random"), np.round(figures, 9).tolist(), strict=True))
    return found
