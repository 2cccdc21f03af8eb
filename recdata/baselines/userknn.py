"""User-based nearest neighbours."""

from typing import Annotated

from pydantic import NonNegativeFloat, PositiveInt

from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, ItemScorer, Search, Training
from recdata.baselines.neighbours import cosine_neighbours, neighbours_bytes
from recdata.baselines.product import Product
from recdata.baselines.sparse import Sparse


class UserKNN(Baseline):
    """The sum of the user's cosine similarities to those of their neighbours who have the item."""

    neighbours: Annotated[PositiveInt, Search(5, 1000, log=True)] = 100
    shrink: Annotated[NonNegativeFloat, Search(0, 500)] = 0
    """Added to the cosine's denominator, which discounts pairs of users with few items."""

    def memory(self, rows: Feedback) -> int:
        return neighbours_bytes(rows, rows.shape[0], self.neighbours)

    def fit(self, training: Training) -> ItemScorer:
        seen = Sparse.of(training.rows)
        nearest = cosine_neighbours(seen, seen.transposed, self.neighbours, self.shrink, training.threads)
        return Product(nearest, seen)
