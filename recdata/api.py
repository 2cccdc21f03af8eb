"""`recdata.get`: from a name and options to a prepared dataset."""

import datetime
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, TypedDict

from recdata.cards import Catalogue
from recdata.errors import UsageError
from recdata.folder import Dataset
from recdata.prepare import prepare
from recdata.progress import Progress, no_progress
from recdata.recipes import Recipe, find_protocol, protocol_recipe, recipe_for
from recdata.recipes.recipe import Sampling
from recdata.settings import Use, load_settings
from recdata.storage.paths import user_path


class SplitOptions(TypedDict, total=False):
    """The options of `get` that choose rows, for functions that pass them on."""

    split: str | None
    protocol: str | os.PathLike[str] | None
    core: int | None
    min_count: int | None
    min_rating: float | None
    repeats: Literal["first", "last", "keep"] | None
    ties: Literal["hash", "source"] | None
    seed: int | None
    valid: bool
    fractions: str | Sequence[float] | None
    cuts: str | datetime.date | Sequence[str | datetime.date] | None
    last: int | None
    folds: int | None
    fold: int | None
    valid_share: float | None
    negatives: int | None
    sampling: Sampling | None
    include: str | Iterable[str]
    from_path: str | os.PathLike[str] | None
    use: Use | None
    accept_terms: bool
    offline: bool | None
    progress: Progress


def get(
    name: str,
    split: str | None = None,
    *,
    protocol: str | os.PathLike[str] | None = None,
    core: int | None = None,
    min_count: int | None = None,
    min_rating: float | None = None,
    repeats: Literal["first", "last", "keep"] | None = None,
    ties: Literal["hash", "source"] | None = None,
    seed: int | None = None,
    valid: bool = True,
    fractions: str | Sequence[float] | None = None,
    cuts: str | datetime.date | Sequence[str | datetime.date] | None = None,
    last: int | None = None,
    folds: int | None = None,
    fold: int | None = None,
    valid_share: float | None = None,
    negatives: int | None = None,
    sampling: Sampling | None = None,
    include: str | Iterable[str] = (),
    from_path: str | os.PathLike[str] | None = None,
    out: str | os.PathLike[str] | None = None,
    format: str | None = None,
    lock: str | os.PathLike[str] | None = None,
    use: Use | None = None,
    accept_terms: bool = False,
    offline: bool | None = None,
    memory_limit: float | None = None,
    progress: Progress = no_progress,
) -> Dataset:
    """Check the licence, then fetch, verify, filter and split a dataset. The result is cached.

    Args:
        name: A name or alias, optionally with @VERSION.
        split: "temporal" (alias "leave-one-last"), "global-temporal", "random", "user-random", "kfold" or "official".
        protocol: A research regime's protocol, by name or as a YAML file, in place of the filters and the split.
        core: Keep the k-core: every user and item has at least this many rows.
        min_count: Drop users and items with fewer rows, in one pass, as some papers' "5-core" does.
        min_rating: Keep rows rated at least this.
        repeats: Which row of a repeated user-item pair to keep. "first" when splitting, else "keep" (all).
        ties: Break equal times by a seeded hash of the ids (the default), or by their order in the source file.
        seed: Seed of all randomness. The default is 0.
        valid: False leaves the valid rows in train. Test stays the same.
        fractions: Shares of train, valid and test. The default is (80, 10, 10).
        cuts: For "global-temporal", in place of fractions: the dates, in UTC, on which valid and test begin.
        last: For "temporal", in place of fractions: how many of each user's rows are test. The default is 1.
        folds: For "kfold": how many. The default is 5.
        fold: For "kfold": which is test, from 0. Without it, the result holds all folds.
        valid_share: For "official" with no valid part: the share of each user's train rows to make one of.
        negatives: Sample this many negatives for each user in valid and in test.
        sampling: "uniform" (the default), "popularity", or "published" for the card's own.
        include: Optional tables to add, such as "tags". The card lists them.
        from_path: The publisher's archive, or its unpacked folder, to read in place of a download.
        out: A folder to copy the result to.
        format: Write the folder for another tool: see `recdata.export.formats.FORMATS`.
        lock: A lock file to record the result in.
        use: "research", "commercial" or "redistribute". Defaults to the setting, and then to research.
        accept_terms: Record that you accept a gated dataset's terms. Needed once.
        offline: Make no request.
        memory_limit: In GB. Rows that do not fit are kept on disk. The default is the memory that is free.
        progress: See `recdata.progress.Progress`.
    """
    settings = load_settings(use=use, offline=offline, memory_limit=memory_limit)
    catalogue = Catalogue(settings)
    card = catalogue.find(name)
    filters = {"core": core, "min_count": min_count, "min_rating": min_rating, "repeats": repeats}
    sizes = {
        "fractions": fractions,
        "cuts": cuts,
        "last": last,
        "folds": folds,
        "fold": fold,
        "valid_share": valid_share,
    }
    others = {"valid": valid and None, "negatives": negatives, "sampling": sampling, "ties": ties, "seed": seed}
    options = {"split": split, **filters, **sizes, **others}
    tables = tuple(sorted({include} if isinstance(include, str) else set(include)))
    lock_file, folder = _path("--lock", lock), _path("--out", out)
    if lock_file and folder and lock_file.resolve().is_relative_to(folder.resolve()):
        raise UsageError("--out is replaced whole, so the lock file must be outside it.")

    def make_recipe() -> Recipe:
        if protocol is None:
            return recipe_for(card, options)
        return protocol_recipe(card, find_protocol(os.fspath(protocol), settings.home), options)

    def check(dataset: Dataset) -> None:
        if lock_file:
            from recdata.locks import check_against_lock

            check_against_lock(lock_file, dataset, tables)

    dataset = prepare(
        card,
        make_recipe,
        settings,
        catalogue,
        accept_terms=accept_terms,
        include=tables,
        from_path=_path("--from", from_path),
        out=folder and folder.resolve(),
        progress=progress,
        export_format=None if format == "parquet" else format,
        check=check,
    )
    if lock_file:
        from recdata.locks import add_to_lock

        add_to_lock(lock_file, dataset, tables)
    return dataset


def _path(option: str, value: str | os.PathLike[str] | None) -> Path | None:
    return None if value is None else user_path(option, value)
