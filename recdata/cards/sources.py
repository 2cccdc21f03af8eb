"""The part of a card that says where its files are and which bytes they hold."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from recdata.model import Model

Url = Annotated[str, Field(pattern=r"^https?://[^\s]+$")]
# No part starts with a dot or holds a separator, so a card can name nothing outside its own folder.
_PART = r'[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]*'
FileName = Annotated[str, Field(pattern=f"^{_PART}$", max_length=200)]
FilePath = Annotated[str, Field(pattern=f"^{_PART}(/{_PART})*$", max_length=1000)]


class Checksums(Model):
    size: NonNegativeInt | None = None
    """In bytes."""
    sha256: Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None = None
    git_blob_sha1: Annotated[str, Field(pattern="^[0-9a-f]{40}$")] | None = None
    """What `git hash-object` prints. A publisher's commit gives it for files that have no other digest."""
    md5: Annotated[str, Field(pattern="^[0-9a-f]{32}$")] | None = None

    def strongest(self) -> dict[str, str]:
        """The one digest worth computing, by algorithm. Empty where none is known."""
        for algorithm in ("sha256", "git_blob_sha1", "md5"):
            if digest := getattr(self, algorithm):
                return {algorithm: digest}
        return {}


class HubFile(Model):
    """A file in a dataset repository on the Hugging Face Hub."""

    repo: Annotated[str, Field(pattern=r"^\w[\w.-]*/\w[\w.-]*$")]
    revision: Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
    path: FilePath

    def __str__(self) -> str:
        return f"hf://datasets/{self.repo}@{self.revision}/{self.path}"


class Source(Checksums):
    """One file as the publisher offers it."""

    hub: HubFile | None = None
    urls: tuple[Url, ...] = ()
    """Tried in order, after the Hub. With neither, users supply the file with --from."""
    also_named: tuple[FilePath, ...] = ()
    """Other ends of paths under which --from finds it in a folder."""
    members: dict[FilePath, Checksums] = Field(default_factory=dict)
    """Checksums of the files inside, by which an unpacked copy is verified."""
    built_in: Literal["demo"] | None = None
    """recdata makes this file itself."""

    @model_validator(mode="after")
    def _hub_bytes_are_fixed(self) -> Self:
        if self.hub and not self.strongest() and not re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", self.hub.revision):
            raise ValueError("a Hub file needs a full commit id as its revision, or else a digest")
        return self

    @property
    def links(self) -> list[HubFile | str]:
        return [*([self.hub] if self.hub else []), *self.urls]


def source_of(file: str) -> str:
    """The source's name in a table's SOURCE or SOURCE/MEMBER."""
    return file.partition("/")[0]
