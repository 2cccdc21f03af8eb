"""From the ranks of targets to each list's value of a metric. NaN marks a list for which one is not defined."""

from dataclasses import dataclass

import numpy as np

from recdata.evaluation.metrics import Metric
from recdata.evaluation.ranks import NOTHING, Ranks
from recdata.splits.audit import head_items
from recdata.table.arrays import Values
from recdata.table.groups import offsets_of, spans


@dataclass(frozen=True)
class Formulas:
    ranked: Ranks
    relevant: Values
    """How many targets each list has: at least one."""
    rivals: Values
    """How many other candidates."""
    item_counts: Values
    """Each item's rows in train."""

    def coverage(self, cutoff: int) -> float:
        shown = self.ranked.lists[:, :cutoff]
        known = shown[(shown != NOTHING) & (shown < len(self.item_counts))]
        return np.count_nonzero(np.bincount(known)) / len(self.item_counts)

    def values(self, metric: Metric) -> Values:
        ranks, cutoff = self.ranked.ranks, metric.cutoff or np.inf
        hit = np.isfinite(ranks) & (ranks <= cutoff)
        capped = np.minimum(self.relevant, cutoff)
        match metric.family:
            case "ndcg" | "ndcg-fixed":
                ideals = (1 / np.log2(np.arange(cutoff) + 2)).cumsum()
                ideal = ideals[capped - 1] if metric.family == "ndcg" else ideals[-1]
                return _ratio(self._sums(hit / np.log2(ranks + 1)), ideal)
            case "ndcg-graded":
                gains, owners = self.ranked.gains, self._owners()
                best = spans(1, self.relevant)
                ideal = self._sums(gains[np.lexsort((-gains, owners))] * (best <= cutoff) / np.log2(best + 1))
                return _ratio(self._sums(gains * hit / np.log2(ranks + 1)), ideal)
            case "recall" | "recall-capped":
                return _ratio(self._sums(hit), self.relevant if metric.family == "recall" else capped)
            case "hr":
                return (self._sums(hit) > 0).astype(np.float64)
            case "precision":
                return _ratio(self._sums(hit), cutoff)
            case "precision-listed":
                return _ratio(self._sums(hit), (self.ranked.lists[:, : metric.cutoff] != NOTHING).sum(axis=1).clip(1))
            case "map" | "map-capped":
                precisions = hit * spans(1, self.relevant) / ranks
                return _ratio(self._sums(precisions), self.relevant if metric.family == "map" else capped)
            case "mrr":
                return np.asarray(hit / ranks)[self._starts()]
            case "mrr-all":
                return _ratio(self._sums(1 / ranks), self.relevant)
            case "auc":
                wins = np.where(hit, self.rivals.repeat(self.relevant) - self.ranked.losses, 0)
                return _ratio(self._sums(wins), self.relevant * self.rivals)
            case "tail-recall":
                in_tail = ~head_items(self.item_counts)[self.ranked.items]
                return _ratio(self._sums(hit & in_tail), self._sums(in_tail))
            case _:  # popularity
                shown = self.ranked.lists[:, : metric.cutoff]
                known = (shown != NOTHING) & (shown < len(self.item_counts))
                return _ratio((self.item_counts.take(shown, mode="clip") * known).sum(axis=1), known.sum(axis=1))

    def _starts(self) -> Values:
        return offsets_of(self.relevant)[:-1]

    def _owners(self) -> Values:
        return np.arange(len(self.relevant)).repeat(self.relevant)

    def _sums(self, values: Values) -> Values:
        return np.add.reduceat(values, self._starts(), dtype=np.float64)


def _ratio(above: Values, below: Values | float) -> Values:
    with np.errstate(invalid="ignore"):
        return above / below
