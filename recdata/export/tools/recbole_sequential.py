"""RecBole's sequential models: a row for each target, with the history before it. Given parts, it expands nothing."""

from contextlib import ExitStack
from pathlib import Path

import numpy as np

from recdata.cards.schema import INTERACTIONS
from recdata.cards.tables import ITEM, USER
from recdata.errors import UsageError
from recdata.export.prefixes import PrefixLines
from recdata.export.text import new_file, write_config, write_id_maps
from recdata.export.tools import recbole
from recdata.folder import Dataset
from recdata.folder.histories import histories
from recdata.folder.indexed import Indexed
from recdata.parallel import ordered_map
from recdata.progress import log
from recdata.table.groups import in_blocks

HISTORY_LENGTH = 50
_HISTORY = "item_id_list"
_FIELDS = {USER: "token", _HISTORY: "token_seq", ITEM: "token"}
_BLOCK_ROWS = 1 << 14  # a row is a few hundred bytes


def write(dataset: Dataset, folder: Path) -> None:
    data = Indexed(dataset)
    if INTERACTIONS in data.parts:  # RecBole builds the histories when it splits
        recbole.write(dataset, folder)
        return
    write_id_maps(folder, data)
    found = histories(data, data.parts)
    offsets, header = found.offsets, "\t".join(f"{name}:{kind}" for name, kind in _FIELDS.items())
    # Each user's first row has no history, and so is no target.
    targets = found.degrees.sum(axis=1) - np.bincount(found.parts[offsets[:-1]], minlength=len(data.parts))
    if np.count_nonzero(targets) < len(recbole.PARTS):
        raise UsageError(
            "--format recbole-sequential needs rows with a history in each of train, valid and test, "
            "and this split lacks them. Try --split temporal --core 5."
        )
    lines = PrefixLines(found, len(data.ids[ITEM]), HISTORY_LENGTH)
    with ExitStack() as stack:
        files = [
            stack.enter_context(new_file(recbole.inter_file(folder, dataset, part), header)) for part in data.parts
        ]
        for texts in ordered_map(lines, in_blocks(offsets, _BLOCK_ROWS), data.threads):
            for file, text in zip(files, texts, strict=True):
                file.write(text.data)
    own = {"alias_of_item_id": [_HISTORY], "MAX_ITEM_LIST_LENGTH": HISTORY_LENGTH, "eval_args": {"order": "TO"}}
    write_config(folder, recbole.config(data, list(_FIELDS)) | own)
    if cold := np.count_nonzero(found.degrees[0] == 0):
        log.warning("%s users are not in train. Their first rows have no history, and are no targets", f"{cold:,}")
