"""Runs every detector over a text."""

import re

from giftgenius.domain.order import Address
from giftgenius.privacy.detect.found import Found, plain

_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}", re.A)
_US = re.compile(r"(\d{1,6} [\w .]{3,40}), ([A-Za-z .]{2,30}),? ([A-Z]{2}) (\d{5})")


def scan(text: str, home_country: str = "US", *, expect_address: bool = False) -> list[Found]:
    text = plain(text)
    found = [Found(*match.span(), "email") for match in _EMAIL.finditer(text)]
    for m in _US.finditer(text):
        address = Address(line_one=m[1], city=m[2], state=m[3], postal_code=m[4], country="US")
        found.append(Found(*m.span(), "address", address))
    return sorted(found, key=lambda each: each.start)


def read_address(text: str, home_country: str = "US") -> Address:
    """The fields of a text that is known to be an address."""
    addresses = (found.address for found in scan(text, home_country, expect_address=True) if found.address)
    return next(addresses, Address(line_one=text, country=home_country))
