"""croissant.json: a prepared folder as a Croissant 1.1 record."""

import datetime

from recdata.cards import Card
from recdata.cards.tables import ITEM, USER
from recdata.folder.manifest import FileEntry, Manifest
from recdata.metadata import nodes
from recdata.metadata.nodes import Node

_ID_TABLES = {USER: "users", ITEM: "items"}


def croissant_record(card: Card, manifest: Manifest) -> Node:
    """One record set for each file: mlcroissant checks no digest of a file set, and cannot join one twice."""
    steps = "; ".join(step.label for step in manifest.steps)
    base = (manifest.release and manifest.release.base_url) or ""
    own = {
        "description": f"{card.description} Prepared by recdata: {steps}.".strip(),
        "identifier": f"urn:recdata:fingerprint:{manifest.fingerprint}",
        # Croissant requires a date. Where the source's is not known, this is the day that the folder was made.
        "datePublished": card.released or datetime.date.today().isoformat(),
        **_provenance(card, manifest),
        "distribution": [_file_object(name, entry, base) for name, entry in manifest.tables.items()],
        "recordSet": [_record_set(name, manifest) for name in manifest.tables],
    }
    return nodes.known(nodes.dataset_node(card, manifest.license, manifest.citation) | own)


def _provenance(card: Card, manifest: Manifest) -> Node:
    origin = f"{manifest.name}@{manifest.card_version}"
    sources = [nodes.entity(f"{each.name} of {origin}", f"urn:sha256:{each.sha256}") for each in manifest.sources]
    steps = [
        {"@type": "prov:Activity", "name": step.label, "description": f"{step.rows_in} rows in, {step.rows_out} out"}
        for step in manifest.steps
    ]
    return {"prov:wasDerivedFrom": sources + nodes.parents(card), "prov:wasGeneratedBy": steps}


def _file_object(table: str, entry: FileEntry, base: str) -> Node:
    name = f"{table}.parquet"
    return {
        "@type": "cr:FileObject",
        "@id": name,
        "name": name,
        "contentUrl": base + name,
        "contentSize": f"{entry.size} B",
        "encodingFormat": nodes.PARQUET,
        "sha256": entry.sha256,
    }


def _record_set(table: str, manifest: Manifest) -> Node:
    fields = []
    for column, kind in (manifest.tables[table].columns or {}).items():
        source = {"fileObject": {"@id": f"{table}.parquet"}, "extract": {"column": column}}
        is_list = kind.startswith("list")
        element = kind.partition(": ")[2] if is_list else kind
        fields.append(nodes.field_node(table, column, element, source, is_list=is_list))
    return nodes.record_set_node(table, fields, _ID_TABLES, refers=table in manifest.part_fingerprints)
