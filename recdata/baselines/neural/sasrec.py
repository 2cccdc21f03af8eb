"""SASRec (Kang and McAuley, 2018): causal self-attention over a user's latest items.

The loss is a sampled softmax, which Klenitskiy and Vasilev (2023) found far stronger than the paper's one negative.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import ItemScorer, Search, Training
from recdata.baselines.neural.base import Network, Neural, Weights, training_bytes
from recdata.table.arrays import Values
from recdata.table.groups import spans

if TYPE_CHECKING:
    from torch import Tensor

    from recdata.baselines.neural.device import Device


class SASRec(Neural):
    needs_order = True
    most_epochs = 200
    epochs_without_valid = 20
    steps_per_check = 200
    least_steps = 400

    factors: Annotated[PositiveInt, Search(32, 128, log=True)] = 64
    layers: Annotated[PositiveInt, Search(1, 3)] = 2
    heads: PositiveInt = 1
    length: PositiveInt = 50
    """How many of the latest items it reads."""
    dropout: Annotated[float, Field(ge=0, lt=1), Search(0.05, 0.6)] = 0.3
    negatives: PositiveInt = 1024
    """Items drawn for the softmax, beside the step's own targets."""
    batch: PositiveInt = 1024
    """Targets in a step."""
    learning_rate: Annotated[PositiveFloat, Search(5e-4, 1e-2, log=True)] = 0.004
    weight_decay: Annotated[NonNegativeFloat, Search(0.01, 1, log=True)] = 0.1

    def memory(self, rows: Feedback) -> int:
        weights = self.factors * (rows.shape[1] + self.length + 6 * self.layers * self.factors)
        each = self.layers * (30 * self.factors + 3 * self.heads * self.length) + 4 * (self.batch + self.negatives)
        return training_bytes(weights, max(self.batch, self.length) * each + 14 * len(rows))

    def network(self, training: Training, device: "Device") -> Network:
        from torch.nn.functional import cross_entropy, embedding

        from recdata.baselines.neural.attention import attend, attention_weights

        offsets, items = training.rows.sequences
        item_count, steps_of = training.rows.shape[1], np.diff(offsets) - 1

        def encode(weights: Weights, inputs: Values, positions: Values, dropout: float) -> "Tensor":
            places = device.tensor(positions)
            states = embedding(device.tensor(inputs), weights["items"]) + embedding(places, weights["positions"])
            return attend(states, places, weights, self.layers, self.heads, lambda each: device.dropout(each, dropout))

        def packed_lines() -> Iterator[tuple[Values, Values]]:
            """Histories end to end, cut into lines with no padding: each input's row, and its place since a cut."""
            users = device.random.permutation((steps_of > 0).nonzero()[0])
            sizes = steps_of[users]
            since_start = spans(0, sizes)
            rows = offsets[users].repeat(sizes) + since_start
            # The last line is filled up from the start. Each shuffle cuts the histories at other places.
            shape = -(-len(rows) // self.length), self.length
            rows, positions = np.resize(rows, shape), np.minimum(np.resize(since_start, shape), np.arange(self.length))
            for lines in device.batches(np.arange(len(rows)), max(self.batch // self.length, 1)):
                yield rows[lines], positions[lines]

        def losses(weights: Weights) -> Iterator["Tensor"]:
            for rows, positions in packed_lines():
                states = encode(weights, items[rows], positions, self.dropout).flatten(0, 1)
                targets, answers = np.unique(items[rows.ravel() + 1], return_inverse=True)
                drawn = device.random.choice(item_count, min(self.negatives, item_count), replace=False)
                others = drawn[~np.isin(drawn, targets)]
                stands_for = np.repeat([1, item_count / len(drawn)], [len(targets), len(others)])
                chosen, corrections = device.candidates(np.concatenate([targets, others]), stands_for)
                keys = embedding(chosen, weights["items"]).to(device.fast)
                scores = corrections.addmm(states.to(device.fast), keys.T)
                yield cross_entropy(scores, device.tensor(answers))

        def scorer(weights: Weights) -> ItemScorer:
            def score(users: Values, history: Feedback) -> Values:
                starts, seen = history.sequences
                ends = starts[users + 1]
                sizes = np.minimum(ends - starts[users], self.length)
                last = device.full(len(users), weights["items"].shape[1])
                for size in np.unique(sizes[sizes > 0]):
                    same = (sizes == size).nonzero()[0]
                    positions = np.tile(np.arange(size), (len(same), 1))
                    states = encode(weights, seen[ends[same, None] - size + positions], positions, 0)
                    last[device.tensor(same)] = states[:, -1]
                return np.asarray((last @ weights["items"].T).cpu())

            return score

        width = -(-self.factors // self.heads) * self.heads  # heads share it equally
        weights = {"items": device.normal(item_count, width, scale=0.02)}
        weights["positions"] = device.normal(self.length, width, scale=0.02)
        return Network(weights | attention_weights(device, width, self.layers), losses, scorer)
