"""Deshpande and Karypis, Item-Based Top-N Recommendation Algorithms (2004)."""

from typing import Annotated, Literal

from pydantic import NonNegativeFloat, PositiveInt

from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, ItemScorer, Search, Training
from recdata.baselines.neighbours import cosine_neighbours, neighbours_bytes
from recdata.baselines.product import Product
from recdata.baselines.sparse import Sparse


class ItemKNN(Baseline):
    """The sum of an item's cosine similarities to the user's items."""

    neighbours: Annotated[PositiveInt, Search(5, 1000, log=True)] = 100
    shrink: Annotated[NonNegativeFloat, Search(0, 500)] = 0
    """Added to the cosine's denominator, which discounts pairs of rare items."""
    around: Literal["candidate", "history"] = "candidate"
    """Whose neighbours count: the scored item's, as in RecBole, or those of the user's items, as in implicit."""

    def memory(self, rows: Feedback) -> int:
        return neighbours_bytes(rows, rows.shape[1], self.neighbours)

    def fit(self, training: Training) -> ItemScorer:
        seen = Sparse.of(training.rows)
        nearest = cosine_neighbours(seen.transposed, seen, self.neighbours, self.shrink, training.threads)
        weights = nearest.transposed if self.around == "candidate" else nearest
        return Product(seen, weights)
