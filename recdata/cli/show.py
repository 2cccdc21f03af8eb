"""recdata show"""

from typing import get_args

from recdata.cards import Card, Catalogue, Source
from recdata.cli.options import Json, Name
from recdata.cli.output import counted, echo, echo_fields, echo_json
from recdata.facts import ROLLING, TESTED_ON, feedback_in_words, regimes_of
from recdata.licensing import Gate
from recdata.recipes import fitting_splits
from recdata.settings import Use, load_settings
from recdata.storage.disk import byte_size


def command(name: Name, as_json: Json = False) -> None:
    """Show what a dataset's card says."""
    settings = load_settings()
    catalogue = Catalogue(settings)
    card = catalogue.find(name)
    decisions = [Gate(settings, catalogue).decide(card, use) for use in get_args(Use)]
    regimes = regimes_of(card, settings.home)
    if as_json:
        protocols = {
            name: regime and regime.recipe.model_dump(mode="json", exclude_none=True)
            for name, regime in regimes.items()
        }
        verdicts = {each.use: each.verdict for each in decisions}
        echo_json(card.model_dump(mode="json") | {"verdicts": verdicts, "protocols": protocols})
        return
    echo(f"{card.title or card.name} ({card.ref})\n")
    echo_fields(
        {
            "About": card.description,
            "Aliases": ", ".join(card.aliases),
            "Status": [
                card.status + (f" since {card.status_date}" if card.status_date else ""),
                card.status_reason or "",
            ],
            "Alternatives": ", ".join(card.alternatives),
            "Superseded by": card.superseded_by,
            "Derived from": ", ".join(card.derived_from),
            "Rolling": ROLLING if card.rolling else None,
            "Changes": card.changes,
            "Publisher": [card.publisher or "", card.homepage or ""],
            "Released": card.released,
            "Collected": card.collected,
            "Domain": card.domain,
            "Feedback": feedback_in_words(card),
            "Timestamps": {True: "yes", False: "no", None: None}[card.timestamps],
            "Counts": [counted(card.counts), counted(card.reported_counts, "about ")],
            "--split": ", ".join(fitting_splits(card)),
            "Side features": ", ".join(card.side_features),
            "--include": [_optional_table(card, table) for table in card.optional_tables],
            "Regimes": [f"{name}: {regime.in_words()}" if regime else name for name, regime in regimes.items()],
            "Fingerprints": [f"{protocol}: {digest}" for protocol, digest in card.fingerprints.items()],
            "Licence": [decisions[0].license_name, "; ".join(f"{each.use}: {each.verdict}" for each in decisions)],
            "Caveats": decisions[0].notes,
            "Sources": [_source(file, source) for file, source in card.sources.items()],
            "Loader": TESTED_ON[card.tested_on],
            "Known defects": card.defects,
            "Evidence": [
                f"{each.claim} ({each.confidence or 'unrated'}): {'; '.join(each.sources)}" for each in card.evidence
            ],
            "Cite": [
                f"{', '.join(c.authors)}: {c.title}".lstrip(": ") + f" ({c.year})" * bool(c.year)
                for c in card.citations
            ],
        }
    )


def _optional_table(card: Card, name: str) -> str:
    return ": ".join(filter(None, [name, card.tables[name].description]))


def _source(name: str, source: Source) -> str:
    digests = [f"{algorithm} {digest}" for algorithm, digest in source.strongest().items()]
    size = [] if source.size is None else [byte_size(source.size)]
    return ", ".join([str(source.links[0]) if source.links else name, *size, *(digests or ["no published digest"])])
