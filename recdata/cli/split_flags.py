"""The flags that choose a dataset's rows, which every command that prepares one takes."""

from typing import Annotated, Any, Literal

from typer import Option

from recdata.cli.access_flags import with_access_flags, with_progress
from recdata.cli.flag_groups import flag_group
from recdata.cli.options import Core, MinRating, Repeats, names_in


@with_access_flags
def _flags(
    split: Annotated[
        str | None, Option(metavar="KIND", help="temporal, global-temporal, random, user-random, kfold or official.")
    ] = None,
    protocol: Annotated[
        str | None, Option(metavar="P", help="A name from `recdata protocols`, or a YAML file.")
    ] = None,
    core: Core = None,
    min_count: Annotated[
        int | None, Option(metavar="K", help="Drop users and items with fewer than K rows, once. Not a k-core.")
    ] = None,
    min_rating: MinRating = None,
    repeats: Repeats = None,
    ties: Annotated[
        Literal["hash", "source"] | None, Option(help="Break equal times by a seeded hash (default), or by file order.")
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Seed of all randomness. The default is 0.")] = None,
    no_valid: Annotated[bool, Option("--no-valid", help="Leave the valid rows in train.")] = False,
    fractions: Annotated[str | None, Option(metavar="80/10/10", help="Shares of train, valid and test.")] = None,
    cuts: Annotated[
        str | None, Option(metavar="DATE,DATE", help="For global-temporal: when valid and test begin, in UTC.")
    ] = None,
    last: Annotated[int | None, Option(metavar="N", help="For temporal: each user's last N rows are test.")] = None,
    folds: Annotated[int | None, Option(metavar="K", help="For kfold: how many. The default is 5.")] = None,
    fold: Annotated[
        int | None, Option(metavar="I", help="For kfold: only this one, from 0, as train and test.")
    ] = None,
    valid_share: Annotated[
        float | None, Option(metavar="0.1", help="For official: make valid of this share of each user's train rows.")
    ] = None,
    negatives: Annotated[int | None, Option(metavar="N", help="Sample N negatives for each user.")] = None,
    sampling: Annotated[
        Literal["uniform", "popularity", "published"] | None, Option(help="How. The default is uniform.")
    ] = None,
    include: Annotated[
        list[str] | None, Option(metavar="TABLE", help="Add optional tables, such as tags. `show` lists them.")
    ] = None,
    *,
    access: Any,
) -> None:
    """Only its signature is used."""


def _as_options(given: dict[str, Any]) -> dict[str, Any]:
    valid = not given.pop("no_valid")
    return with_progress(given) | {"valid": valid, "include": names_in(given["include"])}


with_split_flags = flag_group("options", _flags, _as_options)
"""The command's parameter `options` receives them as `SplitOptions`."""
