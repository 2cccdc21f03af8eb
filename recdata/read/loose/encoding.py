"""Which encoding a file with no card may be taken to have: Unicode, or Western Windows where it reads as Western."""

import codecs
import re
from dataclasses import replace

from recdata.cards.layouts import Text
from recdata.errors import DataError, UsageError
from recdata.fetch import LocalFile
from recdata.read.loose.choices import Choices
from recdata.read.streams import open_stream

_WESTERN = "cp1252"
_JUDGED_BYTES = 1 << 18
# What other text comes out as when it is read as Western. Detection libraries refuse much that is Western.
_GARBLED = re.compile(
    r"\ufffd|[^\x00-\x7f]{4}"  # another alphabet
    r"|[^\W\d][±³¶¹¼¾¿][a-zà-ÿ]|[£¼¯][a-zà-ÿ]{3}|œ[clmnw]|ñsk|Ÿ"  # Polish
    r"|[aeiáíé]ø|ø[áéí]|[aeáí]è|È[a-z]|[ìù][a-z]"  # Czech
    r"|õ(?!e)|[fmtyz]û(?![rt])"  # Hungarian
    r"|[ýþðÞÝ]"  # Turkish
)


def find_encoding(content: bytes, choices: Choices, file: LocalFile) -> str:
    """`content` is what has been seen of the file."""
    if choices.encoding:
        try:
            return Text(encoding=choices.encoding).encoding
        except ValueError:
            raise UsageError(f"--encoding {choices.encoding} is not a text encoding. Try utf-8 or cp1252.") from None
    if _is_utf_16(content):
        return "utf-16"
    if content.decode(errors="ignore").encode() == content:
        return "utf-8"
    if (earlier := getattr(choices.earlier and choices.earlier.layout, "encoding", "utf")).startswith("utf"):
        _refuse_unless_western(file)
        return _WESTERN
    return earlier


def whole_characters(head: bytes) -> bytes:
    """The start of a file, without the character that its end may have cut."""
    if _is_utf_16(head):
        return head[: len(head) - len(head) % 2]
    return head[:-3] + re.sub(rb"[\xc0-\xff][\x80-\xbf]*\Z", b"", head[-3:])


def _is_utf_16(content: bytes) -> bool:
    return content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def _refuse_unless_western(file: LocalFile) -> None:
    words = [word for word in re.findall(rb"[A-Za-z\x80-\xff]+", _accented_lines(file)) if not word.isascii()]
    in_utf_8 = [word for word in words if not word.decode(errors="ignore").isascii()]
    garbled = [word for word in words if _GARBLED.search(word.decode(_WESTERN, "replace"))]
    if 50 * len(odd := garbled + in_utf_8) > len(words):  # any long text has a few foreign names
        raise DataError(
            f"{file} is not UTF-8, and as Western text it would hold {odd[0][:40].decode(_WESTERN, 'replace')!r}. If "
            "it is text, give its --encoding: cp1250 for Central European, cp1251, cp1252, cp1254, gbk or another."
        )


def _accented_lines(file: LocalFile) -> bytes:
    """The first ones, wherever they are: Western text can hold any bytes, so no later row would fail."""
    found = b""
    with open_stream(replace(file, verified=True)) as stream:
        while len(found) < _JUDGED_BYTES and (block := stream.read(_JUDGED_BYTES) + stream.readline(_JUDGED_BYTES)):
            if not block.isascii():
                found += b"".join(line for line in block.splitlines(keepends=True) if not line.isascii())
    return found
