"""Runs every detector over a text, surest first. Each sees only what the earlier ones left."""

import re
from collections.abc import Callable, Iterable

from giftgenius.domain.order import Address
from giftgenius.privacy.detect import answers, contacts, japanese, payments, romanised, western
from giftgenius.privacy.detect.found import MASK, Found, masked, plain
from giftgenius.privacy.detect.grammar import pattern
from giftgenius.privacy.references import PLACEHOLDER

Detector = Callable[[str], Iterable[Found]]

_NUMBERED = re.compile(r"\d|丁目|番地|[一二三四五六七八九十]番[一二三四五六七八九十]")
_JAPANESE = re.compile("[〒一-鿿]")
_UUID = re.compile(r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b(?![@\w])", re.IGNORECASE)
_BETWEEN_LINES = r"[\s,;、/]{1,6}(?:%contact_captions%%colon%)?"


def scan(text: str, home_country: str = "US", *, expect_address: bool = False) -> list[Found]:
    """Every detail in the text, in order and without overlaps."""
    expected = expect_address and "[address" not in text
    view = left = PLACEHOLDER.sub(_mask, plain(text))
    details: list[Found] = []
    for detect in _contact_detectors(left, home_country):
        left = _take(detect, left, details)
    left = _UUID.sub(_mask, left)
    # An address that runs into the next one shows its end only once that one is hidden.
    for _ in range(2 if _NUMBERED.search(left) else 0):
        before = len(details)
        for find in _address_detectors(left, home_country):
            # Once the address that was asked for is found, the rest is ordinary talk.
            expected = expected and not any(found.address for found in details)
            left = _take(lambda text: find(text, expected), left, details)  # noqa: B023
        if len(details) == before or not _NUMBERED.search(left):
            break
    expected = expected and not any(found.address for found in details)
    if "," in left or "\n" in left:
        _take(lambda text: answers.unnumbered(text, home_country, expected), left, details)
    return _with_contact_lines(view, sorted(details, key=lambda found: found.start))


def read_address(text: str, home_country: str = "US") -> Address:
    """The fields of a text that is known to be an address."""
    addresses = (found.address for found in scan(text, home_country, expect_address=True) if found.address)
    return next(addresses, Address(line_one=text, country=home_country))


def _contact_detectors(text: str, home_country: str) -> Iterable[Detector]:
    yield contacts.emails
    if "_" in text:
        yield payments.tokens
    if _NUMBERED.search(text):
        yield lambda text: payments.cards(_UUID.sub(_mask, text))
        yield payments.security_codes
        yield lambda text: contacts.phones(text, home_country)


def _address_detectors(text: str, home_country: str) -> Iterable[Callable[[str, bool], Iterable[Found]]]:
    if in_japanese := _JAPANESE.search(text):
        yield japanese.addresses
    yield romanised.addresses
    yield lambda text, expected: western.streets(text, home_country, expected)
    yield lambda text, expected: answers.addresses(text, home_country, expected)
    yield lambda text, expected: western.postcodes(text, home_country, expected)
    if in_japanese or "-" in text:
        yield japanese.postcodes


def _take(detect: Detector, text: str, details: list[Found]) -> str:
    """Adds what a detector finds to `details`, earlier finds winning, and hides it from the next."""
    taken, new = bytearray(), []
    for found in detect(text):
        taken = taken or bytearray(len(text))
        if not any(taken[found.start : found.end]):
            taken[found.start : found.end] = b"\1" * (found.end - found.start)
            new.append(found)
    details += new
    return masked(text, sorted(new, key=lambda found: found.start))


def _with_contact_lines(text: str, details: list[Found]) -> list[Found]:
    """A phone number or email straight after an address is the addressee's."""
    joined: list[Found] = []
    for found in details:
        last = joined[-1] if joined else found
        if (
            last.address
            and found.kind in ("phone", "email")
            and not getattr(last.address, found.kind)
            and pattern(_BETWEEN_LINES).fullmatch(text, last.end, found.start)
        ):
            address = last.address.but(**{found.kind: text[found.start : found.end]})
            joined[-1] = last._replace(end=found.end, address=address)
        else:
            joined.append(found)
    return joined


def _mask(match: re.Match[str]) -> str:
    return MASK * len(match[0])
