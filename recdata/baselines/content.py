"""News by its words, which needs no clicks on an article before it can be ranked."""

import re
from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from recdata.baselines.features import column
from recdata.baselines.feedback import Feedback
from recdata.baselines.interface import Baseline, RowScorer, Training
from recdata.baselines.sparse import Sparse
from recdata.cards.tables import ITEM, USER
from recdata.compiled import kernel
from recdata.errors import UsageError
from recdata.table.arrays import Values, from_numpy, to_numpy, whole
from recdata.table.groups import by_group
from recdata.table.hashing import fold, value_words

_NOT_PROSE = re.compile(r"(_id|url|entities)$")


class Content(Baseline):
    """The sum of an article's TF-IDF cosines to those that the user had read.

    What they had read comes from the table `histories`, or else from their clicks in train.
    """

    tasks = ("news",)

    def memory(self, rows: Feedback) -> int:
        return 64 * len(rows) + 8000 * rows.shape[1]

    def fit(self, training: Training) -> RowScorer:
        rows, items, users = training.rows, training.table("items"), training.table("users")
        assert items is not None
        assert users is not None
        articles = _articles(items, training.table("articles"))
        words, histories = _tf_idf(articles), training.table("histories")
        clicks = column(rows, "label") > 0
        readers, read, count = rows.users[clicks], rows.items[clicks], rows.shape[0]
        if histories is not None:  # each is one more reader, after the users
            lists = whole(histories["history"])
            places = pc.index_in(pc.list_flatten(lists), whole(articles[ITEM]))
            readers = np.append(readers, count + to_numpy(pc.list_parent_indices(lists).filter(places.is_valid())))
            read, count = np.append(read, to_numpy(places.drop_null())), count + histories.num_rows
        profiles = Sparse.from_cells(readers, read, np.ones(len(read)), (count, len(words)))

        def score(asked: Feedback) -> Values:
            reader = asked.users.astype(np.int64)
            if histories is not None and asked.columns is not None:
                shown = asked.columns.append_column(USER, users[USER].take(from_numpy(asked.users)))
                found = _matching_rows(shown, histories)
                reader = np.where(found >= 0, rows.shape[0] + found, reader)
            order, scores = by_group(reader), np.zeros(len(asked), np.float32)
            text = words.offsets, words.columns, words.values, np.zeros(words.width, np.float32)
            _cosines(order, reader, asked.items, profiles.offsets, profiles.columns, *text, scores)
            return scores

        return score


def _articles(items: pa.Table, others: pa.Table | None) -> pa.Table:
    """The items in the order of their indices, then once each the articles that were read but never shown."""
    if others is None:
        return items
    ids = whole(others[ITEM])
    is_first = to_numpy(pc.index_in(ids, ids)) == np.arange(len(ids))
    is_new = is_first & ~to_numpy(pc.is_in(ids, whole(items[ITEM])))
    return pa.concat_tables([items, others.filter(from_numpy(is_new))], promote_options="permissive")


def _tf_idf(articles: pa.Table) -> Sparse:
    """Articles by words, each row of length 1."""
    names = [
        each.name for each in articles.schema if pa.types.is_string(each.type) and not _NOT_PROSE.search(each.name)
    ]
    if not names:
        raise UsageError("content needs text about the items, such as a title, and this dataset has none. Try pop.")
    places: dict[str, int] = {}
    cells: list[int] = []
    for row, texts in enumerate(zip(*(articles[name].to_pylist() for name in names), strict=True)):
        for word, count in Counter(re.findall(r"\w+", " ".join(filter(None, texts)).casefold())).items():
            cells += row, places.setdefault(word, len(places)), count
    rows, words, counts = np.array(cells, np.int32).reshape(-1, 3).T
    weights = (1 + np.log(counts)) * (1 + np.log((1 + articles.num_rows) / (1 + np.bincount(words))))[words]
    weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
    return Sparse.from_cells(rows, words, weights, (articles.num_rows, len(places)))


def _matching_rows(shown: pa.Table, histories: pa.Table) -> Values:
    """Each row's place in `histories`, or -1. An impression's id alone can repeat from one part to the next."""
    names = [name for name in histories.column_names if name in shown.column_names]

    def keys(table: pa.Table) -> pa.Array:
        words = np.zeros(table.num_rows, np.uint64)
        for name in names:
            words = fold(words, value_words(whole(table[name])))
        return from_numpy(words)

    return to_numpy(pc.index_in(keys(shown), keys(histories)).fill_null(-1))


@kernel
def _cosines(
    order: Values,
    readers: Values,
    items: Values,
    read_offsets: Values,
    read: Values,
    offsets: Values,
    words: Values,
    weights: Values,
    profile: Values,
    scores: Values,
) -> None:
    first = 0
    while first < len(order):
        reader = readers[order[first]]
        own = read[read_offsets[reader] : read_offsets[reader + 1]]
        for article in own:
            for at in range(offsets[article], offsets[article + 1]):
                profile[words[at]] += weights[at]
        while first < len(order) and readers[order[first]] == reader:
            row = order[first]
            for at in range(offsets[items[row]], offsets[items[row] + 1]):
                scores[row] += profile[words[at]] * weights[at]
            first += 1
        for article in own:
            for at in range(offsets[article], offsets[article + 1]):
                profile[words[at]] = 0
