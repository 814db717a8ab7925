"""Opening a text file. The encodings that shop software writes need no option; any other is named."""

import codecs
import re
from pathlib import Path
from typing import TextIO

from giftgenius.domain.errors import InvalidInputError

_DECLARED = re.compile(rb"""<(?:\?xml[^>]+encoding|meta[^>]+charset)=["']?([\w-]+)""", re.I)
# Western text can be valid Shift-JIS by accident, but it has no two common Japanese characters in a row.
_JAPANESE = re.compile(rb"(?:[\x81-\x83\x88-\x98][\x40-\xfc]){2}")
_SAMPLE = 1 << 22


def open_text(path: Path, encoding: str | None = None) -> TextIO:
    """Reads LF, CRLF and bare CR alike. The whole file is checked first, so reading cannot fail."""
    for candidate in [encoding] if encoding else _expected(path):
        try:
            codec = codecs.lookup(candidate).name
            # Windows writes its own superset under the name Shift-JIS.
            codec = {"utf-8": "utf-8-sig", "shift_jis": "cp932"}.get(codec, codec)
            with path.open(encoding=codec) as text:
                while text.read(_SAMPLE):
                    pass
        except LookupError:
            raise InvalidInputError(f"{candidate} is not an encoding; try cp1252 or cp932.") from None
        except UnicodeError:
            continue
        return path.open(encoding=codec)
    raise InvalidInputError(
        f"{path.name} is not in the {encoding or 'UTF-8 or Shift-JIS'} encoding; save it as UTF-8"
        + ("." if encoding else ", or name its encoding (Excel in the West writes cp1252).")
    )


def _expected(path: Path) -> list[str]:
    with path.open("rb") as file:
        start = file.read(_SAMPLE)
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if start.lstrip().startswith(b"<") and (declared := _DECLARED.search(start[:2048])):
        return ["utf-8", declared[1].decode()]
    return ["utf-8", "cp932"] if _JAPANESE.search(start) else ["utf-8"]
