"""Paudel et al., Updatable, Accurate, Diverse, and Scalable Recommendations for Interactive Applications (2016)."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, PositiveInt

from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, ItemScorer, Search, Training
from recdata.baselines.neighbours import nearest, neighbours_bytes
from recdata.baselines.product import Product
from recdata.baselines.sparse import Sparse, inverse_power
from recdata.table.arrays import Values


class RP3beta(Baseline):
    """The chance that a random walk of three steps from the user ends at an item, discounted by its popularity."""

    neighbours: Annotated[PositiveInt, Search(5, 1000, log=True)] = 200
    alpha: Annotated[float, Field(ge=0, le=2), Search(0, 1.5)] = 0.5
    """The power of each step's probability."""
    beta: Annotated[float, Field(ge=0, le=2), Search(0, 1)] = 0.4
    """The power of the popularity that divides the score."""

    def memory(self, rows: Feedback) -> int:
        return neighbours_bytes(rows, rows.shape[1], self.neighbours) + 4 * len(rows)

    def fit(self, training: Training) -> ItemScorer:
        seen = Sparse.of(training.rows)
        by_item = seen.transposed
        via_user = replace(by_item, values=inverse_power(seen.degrees, self.alpha)[by_item.columns])
        leaving, arriving = inverse_power(by_item.degrees, self.alpha), inverse_power(by_item.degrees, self.beta)
        product = Product(via_user, seen)

        def walks(items: Values) -> Sparse:
            cells = product.cells(items)
            cells.values[:] *= leaving[items].repeat(cells.degrees)
            cells.values[:] *= arriving.take(cells.columns)
            return cells

        return Product(seen, nearest(walks, by_item, product, self.neighbours, training.threads))
