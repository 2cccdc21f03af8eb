"""A tar's members, read forward only and within limits."""

import io
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, cast

from recdata.errors import DataError
from recdata.fetch import LocalFile

MAX_TAR_MEMBERS = 100_000
MAX_TAR_HEADER_BYTES = 1 << 16
_TAR_HEADERS = (
    tarfile.XHDTYPE,
    tarfile.XGLTYPE,
    tarfile.SOLARIS_XHDTYPE,
    tarfile.GNUTYPE_LONGNAME,
    tarfile.GNUTYPE_LONGLINK,
)


def is_tar(stream: IO[bytes]) -> bool:
    return cast(io.BufferedReader, stream).peek(512)[257:262] == b"ustar"


@contextmanager
def reading_headers() -> Iterator[None]:
    """zipfile and tarfile take the numbers and names in a header on trust."""
    try:
        yield
    except (ValueError, OverflowError, IndexError, NotImplementedError, RecursionError) as error:
        raise tarfile.ReadError(error) from None


def open_tar(stream: IO[bytes]) -> tarfile.TarFile:
    with reading_headers():
        return tarfile.open(fileobj=stream, mode="r:", tarinfo=_TarInfo)


def tar_files(archive: tarfile.TarFile, file: LocalFile) -> Iterator[tarfile.TarInfo]:
    """Links and devices are passed over."""
    with reading_headers():
        for count, info in enumerate(archive):
            if count == MAX_TAR_MEMBERS:
                raise DataError(f"{file.path} has more than the limit of {count:,} members. Unpack what you need.")
            if info.isfile():
                yield info


class _TarInfo(tarfile.TarInfo):
    def _proc_member(self, archive: tarfile.TarFile) -> Any:
        """tarfile's hook for subclasses. It loads an extended header whole, and may take quadratic time over it."""
        if self.type in _TAR_HEADERS and not 0 <= self.size <= MAX_TAR_HEADER_BYTES:
            raise tarfile.TarError(f"a member's header is larger than the limit of {MAX_TAR_HEADER_BYTES:,} bytes")
        return super()._proc_member(archive)  # type: ignore[misc]
