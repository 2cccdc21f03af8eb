"""`recdata.quality`: the findings on any dataset that has a card."""

import os
from collections.abc import Iterable

from recdata.adding.results import Report
from recdata.cards import Catalogue
from recdata.cards.schema import INTERACTIONS
from recdata.fetch import SourceStore
from recdata.licensing import Gate
from recdata.progress import Progress, no_progress
from recdata.settings import Use, load_settings
from recdata.storage.disk import explained
from recdata.storage.paths import user_path


@explained()
def quality(
    name: str,
    *,
    include: Iterable[str] = (),
    from_path: str | os.PathLike[str] | None = None,
    use: Use | None = None,
    accept_terms: bool = False,
    offline: bool | None = None,
    progress: Progress = no_progress,
) -> Report:
    """Look for repeats, missing ids, impossible times, ratings off the scale, constant columns, ids that side tables
    lack, and e-mail addresses. The options are those of `get`.
    """
    from recdata.adding.findings import inspect, samples
    from recdata.read import CardReader
    from recdata.read.tables import room_in

    settings = load_settings(use=use, offline=offline)
    catalogue = Catalogue(settings)
    card = catalogue.find(name)
    Gate(settings, catalogue).admit(card, accept_terms=accept_terms)
    chosen = card.model_copy(update={"tables": card.tables_to_read(include)})
    wanted = chosen.files()
    store = SourceStore(card, settings, progress)
    if from_path is not None:
        files = store.supplied(wanted, user_path("--from", from_path))
    else:
        files = store.at_hand(wanted) or store.fetch(wanted)
    reader = CardReader(card, files, settings.threads)
    interactions = reader.interactions(None, room_in(settings))
    sides = {name: list(reader.stream(name)) for name in chosen.tables if name != INTERACTIONS}
    store.accept(files)
    return inspect(chosen, interactions, sides, reader.dropped, samples(chosen, files))
