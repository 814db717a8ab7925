"""Addresses that are built round a street or a postcode: US, UK, Canadian, Australian and European."""

import re
from collections.abc import Iterator

from giftgenius.language import lexicon
from giftgenius.privacy.detect.addressees import lead_in, signed
from giftgenius.privacy.detect.found import Found, address_at
from giftgenius.privacy.detect.grammar import after, before, code, codes, cued, pattern
from giftgenius.privacy.detect.localities import Locality, locality, postcode, segments, tidy, with_country

_HOUSE = (
    r"(?:(?:%number_start%|(?<=\d,))(?:[nsew]\d{1,3} ?[nsew])?\d{1,6}(?:-?[a-z])?(?:[-/]\d{1,5}[a-z]?| 1/2)?"
    r"|%start%(?-i:(?=[A-Z]))%house_numbers%),? {1,2}(?!%units%%end%)"
)
_NAME = r"(?:\d{1,3}(?:st|nd|rd|th)%end%|%word%|(?-i:The|A)(?= )|the(?= %weak_streets%%end%))"
# The dot after "St" may end the sentence, so it is taken only if the address plainly goes on.
_GOES_ON = (
    r",|\r?\n| {1,2}(?:%flat%|%directions%%end%|(?:%word%,? ){1,3}(?:%us_states%%end%|%uk_postcode%|%zip%))"
)
_SHORT = rf"(?P<short>%street_abbreviations%)%end%(?:\.(?={_GOES_ON}))?"
_QUARTER = r"(?: %directions%%end%(?! \d{5}))?"
_FOREIGN = r"(?:%word%|of the)(?: %word%){0,3}"
_COMPOUND = r"(?:(?-i:[A-Z])%letter%{1,20}er )?(?:%letter%|-){0,30}?"
_NUMBER_AFTER = r",? (?:n[º°o]\.? ?)?\d{1,4}[a-z]?(?:[/-]\d{1,3})?%end%"

# Each kind of street line, likeliest first. A `sure` one needs less support from the words around it.
_STREETS = [
    rf"{_HOUSE}(?P<sure>%numbered_roads%)[ -]\d{{1,4}}[a-z]?%end%{_QUARTER}",
    rf"{_HOUSE}(?:{_NAME} {{1,2}}){{1,5}}?(?:(?P<sure>%streets%)%end%|{_SHORT}){_QUARTER}",
    rf"{_HOUSE}(?P<prefix>%street_prefixes%) {_FOREIGN}",
    rf"{_HOUSE}(?:{_NAME} {{1,2}}){{1,4}}(?P<weak>%weak_streets%)%end%{_QUARTER}",
    rf"{_HOUSE}(?P<weak>[nsew]|north|south|east|west)\.? \d{{1,5}} (?:[nsew]|north|south|east|west)%end%",
    r"%start%(?P<short>%boxes%|(?:unit|psc|cmr|rr) \d{1,5},? box) ?#?\d{1,6}%end%",
    rf"%start%(?P<prefix>%street_prefixes%) {_FOREIGN}{_NUMBER_AFTER}",
    rf"%start%{_COMPOUND}(?P<suffix>%street_suffixes%){_NUMBER_AFTER}",
]
# With no word for "street", only what follows shows where the name ends.
_UNMARKED = [rf"{_HOUSE}{_NAME}(?: {_NAME}){{0,3}}(?=%break%|%gap%%flat%)", rf"{_HOUSE}{_NAME}"]
_ANY_POSTCODE = r"(?<![$£€¥\d])\d{3}|[a-z]\d|\d%gap%%countries%%end%"
_LONGEST_LOCALITY = 400
_SENTENCE_GOES_ON = r"\s{0,3}(?:\Z|[^\w\s'-]|- |%japanese%)| {0,3}\n| %stop%%end%"

_POSTCODES = (
    r"%start%(?:(?P<GB>(?=%uk_areas%\d)%uk_postcode%)|(?P<CA>%ca_postcode%)"
    r"|(?P<state>%us_states%),? {1,2}(?P<US>%zip%))"
)
_PLACES_BEFORE = r"%start%(?:(?:the )?%word%%gap%){1,10}"
_ANY_HOUSE = r"%number_start%(\d{1,6}[a-z]{0,24})[ ,]{1,3}"
_SIZE_OR_RANK = r"\d(?:[gt]b|st|nd|rd|th|x[ls])"


def streets(text: str, home_country: str, expected: bool) -> Iterator[Found]:
    for template in _STREETS + _UNMARKED:
        position = 0
        while street := pattern(template).search(text, position):
            position = street.start() + 1
            if template in _STREETS or expected or _is_worth_following(text, street):
                rest = locality(text, street.end(), expected=expected and template in _STREETS)
                if _is_address(text, street, rest, expected):
                    yield _whole(text, street, rest, home_country, expected)
                    position = rest.end


def _is_worth_following(text: str, street: re.Match[str]) -> bool:
    """Every "10 ideas" has the shape of an unmarked street, which is nothing without a cue or a postcode."""
    postcode_ahead = pattern(_ANY_POSTCODE).search(text, street.end(), street.end() + _LONGEST_LOCALITY)
    return bool(postcode_ahead) or cued("address_cues", text, street.start())


def _is_address(text: str, street: re.Match[str], rest: Locality, expected: bool) -> bool:
    """Titles and quantities look like streets, so the weaker the street, the more must speak for it."""
    marks = {name for name, value in street.groupdict().items() if value}
    fields, start = rest.fields, street.start()
    told = expected or cued("address_cues", text, start)
    town = "city" in fields
    if not marks:
        if before(r"%start%%flats%\.? ", text, start):
            return False
        shopping = pattern(r"%start%%shopping%%end%").search(street[0])
        posted = "postal_code" in fields and ("country" in fields or (told and town))
        return posted or (told and not shopping and (town or "line_two" in fields))
    sure = bool(marks & {"sure", "short"})
    titled = all(not word[0].islower() for word in street[0].split()[-2:])
    if "postal_code" in fields or (rest.closed and town and (sure or titled or told)):
        return True
    if not after(_SENTENCE_GOES_ON, text, rest.end):
        return told and sure and not expected
    if told or ("line_two" in fields and (sure or titled)) or before(r"%flat%%gap%", text, start):
        return True
    pointed = cued("weak_cues", text, start) and not cued("false_cues", text, start)
    if pointed and "prefix" not in marks:
        return sure or titled
    return "short" in marks or (town and (sure or titled) and fields["city"][0].isupper())


def _whole(text: str, street: re.Match[str], rest: Locality, home_country: str, expected: bool) -> Found:
    start, fields = lead_in(text, street.start(), expected=expected)
    line_two = ", ".join(filter(None, [fields.get("line_two"), rest.fields.get("line_two")]))
    marks = {name: value.lower() for name, value in street.groupdict().items() if value}
    country = (
        codes("street_prefixes").get(marks.get("prefix", ""))
        or codes("street_suffixes").get(marks.get("suffix", ""))
        or (
            "US"
            if marks.keys() & {"sure", "short"} and len(rest.fields.get("postal_code", "")) == 5
            else None
        )
    )
    fields = {"country": country or home_country, **fields, **rest.fields, "line_two": line_two}
    end, fields["name"] = signed(text, rest.end) or (rest.end, fields.get("name", ""))
    return address_at(start, end, line_one=tidy(street[0]), **fields)


def postcodes(text: str, home_country: str, expected: bool) -> Iterator[Found]:
    """A postcode with no numbered street: a named house, a town and ZIP code, or the code alone."""
    for match in pattern(_POSTCODES).finditer(text):
        country = str(match.lastgroup)
        places = before(_PLACES_BEFORE, text, match.start())
        start = places.start() if places and _are_places(text, places, expected) else match.start()
        if not (expected or cued("postcode_cues", text, match.start()) or _stands_alone(match, start)):
            continue
        rest = with_country(text, Locality(match.end(), {"country": country}))
        lines = segments(text[start : match.start()]) if start < match.start() else []
        if expected and (house := before(_ANY_HOUSE, text, start)):
            start, lines = house.start(), [house[1], *lines]
        start, fields = lead_in(text, start, expected=expected) if start < match.start() else (start, {})
        fields |= {"state": code("us_states", match["state"] or ""), **_lines(lines, fields), **rest.fields}
        yield address_at(start, rest.end, postal_code=postcode(match[country], country), **fields)
    for match in pattern(r"%number_start%%zip%").finditer(text):
        alone = (
            expected and len(text) < 20 and text.strip(" .\n") == match[0] and not match[0].endswith("000")
        )
        if alone or cued("postcode_cues", text, match.start()):
            yield address_at(*match.span(), postal_code=match[0], country=home_country)


def _are_places(text: str, places: re.Match[str], expected: bool) -> bool:
    return places[0][0].isupper() or "," in places[0] or expected or cued("weak_cues", text, places.start())


def _stands_alone(match: re.Match[str], start: int) -> bool:
    """Whether it is a postcode and not a model number or a sum of money."""
    placed = start < match.start()
    if match["US"]:
        first_digit = lexicon.load("en", "addresses")["us_states"][code("us_states", match["state"])][0]
        plain_word = match["state"].islower() and pattern("%stop%").fullmatch(match["state"])
        return placed and match["US"][0] == first_digit and not plain_word
    if pattern(_SIZE_OR_RANK).fullmatch(match[0][-3:]):
        return "," in match.string[start : match.start()] and match[0].isupper()
    pointed = cued("address_cues", match.string, start)
    return pointed or (" " in match[0] and (match[0].isupper() or placed or len(match[0]) > 6))


def _lines(lines: list[str], known: dict[str, str]) -> dict[str, str]:
    fields = (
        {"state": lines.pop()} if len(lines) > 1 and pattern("%uk_counties%").fullmatch(lines[-1]) else {}
    )
    if lines:
        fields["city"] = lines.pop()
    if len(lines) > 1 and not pattern(r"%start%(?:%buildings%|%streets%|%weak_streets%)%end%").search(
        lines[0]
    ):
        fields["name"] = known.get("name") or lines.pop(0)
    return fields | {"line_one": ", ".join(lines)}
