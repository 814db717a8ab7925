"""An address that arrives as fields, each of which would look harmless alone."""

from collections.abc import Mapping
from typing import Any

from giftgenius.domain.order import Address

_NAMES = {
    "name": ["name", "full_name"],
    "line_one": [
        "line_one",
        "line1",
        "address1",
        "address_line1",
        "address_line_1",
        "street",
        "street_address",
    ],
    "line_two": ["line_two", "line2", "address2", "address_line2", "address_line_2"],
    "city": ["city", "town", "locality"],
    "state": ["state", "province", "region", "prefecture", "county"],
    "postal_code": ["postal_code", "postcode", "zip", "zip_code"],
    "country": ["country", "country_code"],
    "email": ["email"],
    "phone": ["phone", "phone_number"],
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names}
_STREET = frozenset(_NAMES["line_one"])


def read_form(value: Mapping[Any, Any]) -> tuple[Address | None, Mapping[Any, Any]]:
    """The address among these fields, if any, and the fields that are no part of it."""
    if _STREET.isdisjoint(value):
        return None, value
    fields = {_FIELDS[key]: str(item) for key, item in value.items() if key in _FIELDS and item}
    if "line_one" not in fields or fields.keys().isdisjoint({"city", "postal_code", "country"}):
        return None, value
    rest = {key: item for key, item in value.items() if key not in _FIELDS}
    return Address(**{"country": "", **fields}), rest
