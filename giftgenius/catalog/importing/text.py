"""Text from outside, made fit to store and show."""

import html
import re
import unicodedata
from urllib.parse import urlsplit

_COLOUR_CODES = r"\x1b\[[0-9;]*m"
_CONTROLS = "[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff]"
_UNWANTED = re.compile(f"{_COLOUR_CODES}|{_CONTROLS}")
# Named one by one, because "<Limited>" in a title is a word and not a tag.
_BLOCKS = "p div br hr li ul ol dl dt dd h1 h2 h3 h4 h5 h6 table tr td th section blockquote center"
_INLINE = "a b i u em strong span font img sup sub small meta script style iframe"
_TAG = re.compile(rf"<!--|</?(?:{'|'.join(f'{_BLOCKS} {_INLINE}'.split())})(?:[\s/][^<>]*)?>", re.I)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});", re.I)
MAX_TAGS = 5_000


def clean(text: str) -> str:
    """Without control characters and outer spaces, and with each accent in one piece."""
    return unicodedata.normalize("NFC", _UNWANTED.sub("", text)).strip()


def prose(text: str) -> str:
    """The words of a cell that may hold HTML, on one line."""
    if _TAG.search(text):
        from selectolax.lexbor import LexborHTMLParser

        # Parsing time grows with the square of the nesting.
        page = LexborHTMLParser("<".join(text.split("<", MAX_TAGS)[:MAX_TAGS]))
        page.strip_tags(["script", "style", "iframe"])
        for block in page.css(_BLOCKS.replace(" ", ",")):
            block.insert_before(" ")
            block.insert_after(" ")
        text = page.text()
    elif "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return " ".join(clean(text).split())


def web_address(text: str) -> str | None:
    """The address if it is http or https. Any other scheme could run code in a shopper's browser."""
    try:
        parts = urlsplit(text)
    except ValueError:
        return None
    usable = parts.scheme in ("http", "https") and parts.hostname and len(text) <= 2_000
    return parts.geturl().replace(" ", "%20") if usable else None
