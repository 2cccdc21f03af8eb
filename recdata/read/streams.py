"""A file, or a member of an archive, as a stream of bytes. Only a zip inside another file is unpacked to disk."""

import bz2
import io
import lzma
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any, cast

from isal import igzip, isal_zlib

from recdata.errors import DataError, IntegrityError
from recdata.fetch import LocalFile
from recdata.read.tars import is_tar, open_tar, reading_headers, tar_files
from recdata.read.zips import GZIP_HEADER, open_member
from recdata.storage.expansion import check_expansion

MAX_NESTING = 8
_STEP_BYTES = 1 << 23
DAMAGE = (
    zipfile.BadZipFile,
    tarfile.TarError,
    igzip.BadGzipFile,
    isal_zlib.error,
    zlib.error,
    lzma.LZMAError,
    EOFError,
)


class NoArchiveError(DataError):
    pass


@contextmanager
def open_stream(file: LocalFile, *, line_breaks: bool = False) -> Iterator[IO[bytes]]:
    """A workbook's sheet comes as comma-separated text, whose cells keep their line breaks only if asked."""
    if len(file.hops) - 1 > MAX_NESTING:
        raise DataError(f"{file} is nested deeper than the limit of {MAX_NESTING} archives.")
    try:
        with file.path.open("rb") as packed, ExitStack() as stack:

            def limited(stream: IO[bytes]) -> IO[bytes]:
                return cast(IO[bytes], Unpacked(stream, file, packed.tell))

            stream: IO[bytes] = packed
            for name, member in zip(file.hops, [*file.hops[1:], None], strict=True):
                if unpack := _unpacker(stream):
                    stream = limited(unpack(stream))
                if is_workbook(name):
                    from recdata.read.workbooks import sheet_as_csv

                    stream = sheet_as_csv(stream, member, file, line_breaks=line_breaks)
                    break
                if member and _starts_with(stream, b"PK"):
                    stream = limited(_zip_member(_seekable(stream, stack), member, file))
                elif member:
                    stream = limited(stack.enter_context(_tar_member(limited(stream), member, file)))
            yield stream
    except (*DAMAGE, OSError) as error:
        if isinstance(error, OSError) and error.errno:  # bz2 reports damage as an OSError with no number
            raise
        raise IntegrityError(f"{file} cannot be unpacked: {error}. The archive is damaged or incomplete.") from None


def members(file: LocalFile) -> list[str] | None:
    """The files in a zip or tar, or a workbook's sheets with data. None for any other file."""
    if is_workbook(file.hops[-1]):
        from recdata.read.workbooks import filled_sheets

        return filled_sheets(file) if len(file.hops) == 1 else None
    with open_stream(file) as stream, ExitStack() as stack:
        if _starts_with(stream, b"PK\x03\x04"):
            seekable = _seekable(stream, stack)
            with reading_headers():
                return [name for name in zipfile.ZipFile(seekable).namelist() if name and not name.endswith("/")]
        if is_tar(stream):
            return [info.name.removeprefix("./") for info in tar_files(open_tar(stream), file)]
    return None


def each_member(
    stream: IO[bytes], file: LocalFile, packed: Callable[[], int], wanted: Callable[[str], bool]
) -> Iterator[tuple[str, IO[bytes]]]:
    """A zip's or tar's wanted files in one pass, each open until the next. Raises NoArchiveError for any other file."""

    def limited(stream: IO[bytes]) -> IO[bytes]:
        return cast(IO[bytes], Unpacked(stream, file, packed))

    if unpack := _unpacker(stream):
        stream = limited(unpack(stream))
    with ExitStack() as stack:
        if _starts_with(stream, b"PK"):
            archive = zipfile.ZipFile(stream := _seekable(stream, stack))
            for info in (info for info in archive.infolist() if not info.is_dir() and wanted(info.filename)):
                yield info.filename, limited(open_member(archive, stream, info, file))
        elif is_tar(stream):
            for entry in tar_files(tar := open_tar(limited(stream)), file):
                if wanted(entry.name):
                    yield entry.name, limited(cast(IO[bytes], tar.extractfile(entry)))
        else:
            raise NoArchiveError(f"{file} is neither a zip nor a tar")


def is_workbook(name: str) -> bool:
    return name.lower().endswith((".xls", ".xlsx"))


def is_plain(file: LocalFile) -> bool:
    """Whether the bytes on disk are the data, neither archived nor compressed."""
    with file.path.open("rb") as stream:
        return len(file.hops) == 1 and not _unpacker(stream)


class Unpacked(io.BufferedIOBase):
    """A stream that ends in an error once it has expanded too far. `packed` says how many bytes it has come from."""

    def __init__(self, stream: IO[bytes], name: object, packed: Callable[[], int]) -> None:
        self._stream, self._name, self._packed, self._place = cast(io.BufferedReader, stream), name, packed, 0

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and 0 <= size <= _STEP_BYTES:
            return self._counted(self._stream.read(size))
        left, whole = float("inf") if size is None or size < 0 else size, io.BytesIO()
        while piece := self.read(int(min(left, _STEP_BYTES))):
            left -= whole.write(piece)
        return whole.getvalue()

    def read1(self, size: int = -1) -> bytes:
        return self._counted(self._stream.read1(size))

    def readline(self, size: int | None = -1) -> bytes:
        return self._counted(self._stream.readline(size))

    def peek(self, size: int) -> bytes:
        return self._stream.peek(size)

    def tell(self) -> int:
        return self._place

    def seek(self, place: int, whence: int = io.SEEK_SET) -> int:
        """Only forward, which lets tarfile skip members. Its own stream mode copies every byte several times."""
        if whence != io.SEEK_SET or place < self._place:
            raise tarfile.ReadError("its members overlap")
        while self._place < place and self.read(min(place - self._place, _STEP_BYTES)):
            pass
        return self._place

    def _counted(self, data: bytes) -> bytes:
        self._place += len(data)
        check_expansion(self._name, self._place, self._packed())
        return data


def _starts_with(stream: IO[bytes], magic: bytes) -> bool:
    return cast(io.BufferedReader, stream).peek(len(magic)).startswith(magic)


def _unpacker(stream: IO[bytes]) -> Callable[[IO[bytes]], Any] | None:
    """By content, since names mislead: Yelp's .tar is gzipped, and browsers unpack a .gz and keep its name."""
    if _starts_with(stream, GZIP_HEADER[:3]):
        return cast(Callable[[IO[bytes]], Any], igzip.open)
    if _starts_with(stream, b"\xfd7zXZ\x00"):
        return lzma.open
    return bz2.open if any(_starts_with(stream, b"BZh%d1AY&SY" % level) for level in range(1, 10)) else None


def _seekable(stream: IO[bytes], stack: ExitStack) -> IO[bytes]:
    """A zip's directory is at its end, so one inside another file needs a file of its own to seek in."""
    if stream.seekable():
        return stream
    copy = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    shutil.copyfileobj(stream, copy)
    return copy


def _is_named(path: str, member: str) -> bool:
    return f"/{path}".endswith(f"/{member}")


def _zip_member(stream: IO[bytes], member: str, file: LocalFile) -> IO[bytes]:
    with reading_headers():
        archive = zipfile.ZipFile(stream)
        matches = [info for info in archive.infolist() if _is_named(info.filename, member)]
        if len(matches) != 1:
            found = " and ".join(info.filename for info in matches[:2]) or "none"
            raise DataError(f"{file.path} must hold exactly one {member}, but holds {found}.")
        if not 0 <= matches[0].header_offset < archive.start_dir:
            raise zipfile.BadZipFile("its directory points outside it")
        return open_member(archive, stream, matches[0], file)


@contextmanager
def _tar_member(stream: IO[bytes], member: str, file: LocalFile) -> Iterator[IO[bytes]]:
    try:
        archive = open_tar(stream)
    except tarfile.ReadError:
        raise DataError(
            f"{file.path} is no zip or tar that holds {member}. Unpack it, and give --from the folder."
        ) from None
    matches = (info for info in tar_files(archive, file) if _is_named(info.name, member))
    if (info := next(matches, None)) is None:
        raise DataError(f"{file.path} holds no {member}.")
    yield cast(IO[bytes], archive.extractfile(info))
    if not file.verified:
        if other := next(matches, None):
            raise DataError(f"{file.path} must hold exactly one {member}, but holds {info.name} and {other.name}.")
        while stream.read(_STEP_BYTES):  # a compressed stream's checksum is at its end
            pass
