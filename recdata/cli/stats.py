"""recdata stats"""

from typing import Any

import recdata
from recdata.cli.access_flags import with_access_flags
from recdata.cli.options import Core, Json, MinRating, Name, Repeats
from recdata.cli.output import echo_fields, echo_json


@with_access_flags
def command(
    name: Name,
    core: Core = None,
    min_rating: MinRating = None,
    repeats: Repeats = None,
    *,
    access: dict[str, Any],
    as_json: Json = False,
) -> None:
    """Measure a dataset's rows: counts, density, degree spread, Gini, time span and repeats."""
    stats = recdata.stats(name, core=core, min_rating=min_rating, repeats=repeats, **access)
    if as_json:
        echo_json(stats)
        return
    spread = (
        "min {0.min:,}, median {0.median:,.1f}, mean {0.mean:,.1f}, 99% {0.p99:,.0f}, max {0.max:,}; Gini {0.gini:.3f}"
    )
    lines = {
        "Dataset": ("{}", stats.name),
        "Interactions": ("{:,}", stats.interactions),
        "Users": ("{:,}", stats.users),
        "Items": ("{:,}", stats.items),
        "Density": ("{:.4g}%", stats.density and 100 * stats.density),
        "Repeats": ("{:,}", stats.repeats),
        "Rows per user": (spread, stats.per_user),
        "Rows per item": (spread, stats.per_item),
        "Mean rating": ("{:.3f}", stats.mean_rating),
        "Time span": (f"{stats.first_time} to {stats.last_time} ({{:,.0f}} days)", stats.span_days),
        "Fingerprint": ("{}", stats.fingerprint),
    }
    echo_fields({label: form.format(value) for label, (form, value) in lines.items() if value is not None})
