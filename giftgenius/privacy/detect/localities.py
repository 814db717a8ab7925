"""What follows a street: flat, town, state, postcode and country."""

import re
from dataclasses import dataclass, field

from giftgenius.privacy.detect.grammar import after, code, pattern

_PLACE = r"(?:%word%|(?-i:The)(?= %word%)|(?:on|of|by|in) the(?= %word%)|on(?= (?-i:[A-Z])))"
_OPENING = r"(?: in(?= ))?"
_FLATS = r"(?:%gap%%flat%|,? \d{1,3}[a-z](?=,)){1,3}"
_TOWNS = rf"(?P<towns>(?:%gap%{_PLACE}){{0,9}}?)"
_SOME_TOWNS = rf"(?P<towns>(?:%gap%{_PLACE}){{1,6}}?)"
_CITY = r"(?P<city>%word%(?: (?:am |an der )?(?!%countries%%end%)(?-i:(?![a-z]))%word%){0,2})"
# "IN" is Indiana and "in" is not; in "Port Washington NY" the state is the last.
_LONE_STATE = (
    r"(?:(?!%stop%%end%)|(?=(?-i:[A-Z]{2})))(?P<state>%us_states%)%end%"
    r"(?!%gap%%us_states%%end%(?<=(?-i:[A-Z])))"
)
_EUROPEAN_CODE = r"(?P<postal_code>\d{4} ?(?-i:[A-Z]{2})|\d{4,5}(?:-\d{3})?|\d{3} \d\d|\d\d-\d{3})"
_ANY_CODE = r"(?: (?P<postal_code>\d[\d-]{0,8}))?(?:%gap%(?-i:[A-Z]\d\d ?[A-Z\d]{4}))?"
_BEFORE_COUNTRY = r"(?=(?:%break%| (?-i:(?=[A-Z])))%countries%%end%)"

# How an address can close, surest first, with the country that each form implies.
_CLOSINGS = [
    ("US", rf"{_TOWNS}%gap%(?P<state>%us_states%)\.?%gap%?(?P<postal_code>%zip%)"),
    ("GB", rf"{_TOWNS}\.?%gap%(?P<postal_code>%uk_postcode%)"),
    ("CA", rf"{_TOWNS}(?:%gap%(?P<state>%ca_provinces%))?%gap%(?P<postal_code>%ca_postcode%)"),
    ("AU", rf"{_SOME_TOWNS}%gap%(?P<state>%au_states%)%gap%(?P<postal_code>\d{{4}})%end%"),
    (
        "",
        rf"%gap%{_EUROPEAN_CODE} (?!%units%%end%){_CITY}",
    ),
    ("US", rf"{_SOME_TOWNS}%gap%{_LONE_STATE}(?:%gap%(?P<postal_code>\d{{4,6}})%end%(?! ?%units%%end%))?"),
    ("CA", rf"{_SOME_TOWNS}%gap%(?P<state>(?!(?-i:on))%ca_provinces%)%end%"),
    ("", rf"{_TOWNS}%gap%(?P<postal_code>%zip%)"),
    (
        "",
        rf"{_SOME_TOWNS}{_ANY_CODE}{_BEFORE_COUNTRY}",
    ),
    ("GB", rf"{_SOME_TOWNS}%gap%(?P<postal_code>(?-i:(?=[A-Z]))%uk_areas%\d[a-z\d]?)%end%"),
]
_COUNTRY = r"\.?%gap%\(?(?!(?-i:us) %letter%)(?P<country>%countries%)%end%(?:(?<!\()\))?"
_BARE_TOWN = (
    r"(?P<towns>(?:%break%| in )%word%(?: %word%){0,2}(?:%break%%uk_counties%%end%)?)(?! %word%| ?\d)"
)
_TRAILING_TOWN = r"(?P<towns>(?: %word%){1,3})(?=[.!]?\s{0,3}\Z)"
_STATE_TABLES = {"US": "us_states", "CA": "ca_provinces", "AU": "au_states"}


@dataclass
class Locality:
    end: int
    fields: dict[str, str] = field(default_factory=dict)
    """Named as in `Address`."""

    @property
    def closed(self) -> bool:
        """It ends as only an address does."""
        return any(self.fields.get(name) for name in ("state", "postal_code", "country"))


def locality(text: str, position: int, *, expected: bool = False) -> Locality:
    found = Locality(position)
    if flats := after(_FLATS, text, position):
        found = Locality(flats.end(), {"line_two": tidy(flats[0])})
    for country, closing in _CLOSINGS:
        if match := after(_OPENING + closing, text, found.end):
            _close(found, match, country)
            return with_country(text, found)
    town = after(_BARE_TOWN, text, found.end) or (expected and after(_TRAILING_TOWN, text, found.end))
    if town and not pattern(r"%start%%shopping%%end%").search(town["towns"].split(",")[-1][:12]):
        _close(found, town, "")
    return with_country(text, found)


def with_country(text: str, found: Locality) -> Locality:
    """Takes in "England, UK" as well as "UK"."""
    for _ in range(2):
        if match := after(_COUNTRY, text, found.end):
            found.end = match.end()
            found.fields["country"] = code("countries", match["country"])
    return found


def _close(found: Locality, match: re.Match[str], country: str) -> None:
    parts = {name: value for name, value in match.groupdict().items() if value}
    towns = segments(parts.pop("towns", "").removeprefix(" in "))
    if len(towns) > 1 and pattern("%uk_counties%").fullmatch(towns[-1]) and "state" not in parts:
        parts["state"], country = towns.pop(), country or "GB"
    if towns:
        parts["city"] = towns.pop()
    if towns:
        parts["line_two"] = ", ".join(filter(None, [found.fields.get("line_two"), *towns]))
    if country in _STATE_TABLES and "state" in parts:
        parts["state"] = code(_STATE_TABLES[country], parts["state"])
    if "postal_code" in parts:
        parts["postal_code"] = postcode(parts["postal_code"], country)
    found.fields |= parts | ({"country": country} if country else {})
    found.end = match.end()


def postcode(written: str, country: str) -> str:
    compact = re.sub("[ -]", "", written).upper()
    return (
        f"{compact[:-3]} {compact[-3:]}" if country in ("GB", "CA") and len(compact) > 4 else written.upper()
    )


def segments(text: str) -> list[str]:
    return [part for each in pattern("%break%").split(text) if (part := tidy(each))]


def tidy(text: str) -> str:
    return " ".join(text.replace("\n", ", ").replace(",,", ",").split()).strip(" ,;-、")
