"""Emails and phone numbers."""

import re
from collections.abc import Iterator

import phonenumbers

from giftgenius.privacy.detect.found import Found
from giftgenius.privacy.detect.grammar import before, cued, pattern

_AT = r"@| ?[\[(]at[\])] ?| at "
_DOT = r"(?:\.| ?[\[(]dot[\])] ?| dot )"
_LABEL = r"(?:%letter%|[\d-]){1,63}+"
_DOMAIN = rf"(?P<at>{_AT}) ?(?P<domain>(?:{_LABEL}{_DOT}){{1,6}}(?P<top>[a-z]{{2,24}}+))(?![\d_])"
_LOCAL = r"(?:%letter%|[\d_])(?:%letter%|[\d_.+%'-]| dot | ?[\[(]dot[\])] ?){0,63}+ ?"
_FILE_TYPES = {"png", "jpg", "jpeg", "gif", "webp", "svg"}
_COMMON_TOPS = {"com", "org", "net", "edu", "gov", "uk", "jp", "io"}
_MAIL_HOSTS = ("gmail", "yahoo", "hotmail", "outlook", "icloud", "proton")

_GROUPS = r"(?:[ .-]{0,3}\(\d{1,5}\)|(?:[ .-]| - )?\d{1,15}+)"
_NORTH_AMERICAN = r"(?:1[ .-]?)?(?:\(\d{3}\)[ .-]?|\d{3}[ .-]?)\d{3}[ .-]?\d{4}(?!\d)"
_START = r"(?:%number_start%|(?<=/)(?=\d{3}-\d{3}-|0\d{1,3}-)|(?<=tel)|(?<=[.,:])(?<!\d\.)(?<!\d\d:))"
_NUMBER = rf"(?=[\d(+]){_START}(?=(?:[ ().+-]{{0,3}}\d){{7}})(?:\(?\+ ?)?(?:\(\d{{1,5}}\)|\d{{1,15}}+\)?)"
_CONTINUES = r"[a-z_\d]|[-.:/]\d|-[a-z]| ?(?:%units%%end%|円)"
_DATE = r"\d{4}[.-]\d\d?[.-]\d\d?(?!\d)|\d\d?[.-]\d\d?[.-](?:19|20)\d\d(?![\d-])(?!\.\d)"
_EXTENSION = r" ?(?:x|ext\.?|extension) ?\d{1,5}(?!\d)"


def emails(text: str) -> Iterator[Found]:
    """Also those spelled out against robots, as in "sam at example dot com"."""
    position, done = 0, 0
    while match := pattern(_DOMAIN).search(text, position):
        position = match.end("at")
        local = _is_mail_domain(match) and before(_LOCAL, text, match.start())
        if local and match.start() > done:
            yield Found(max(local.start(), done), match.end(), "email")
            position = done = match.end()


def _is_mail_domain(match: re.Match[str]) -> bool:
    domain, top = match["domain"].lower(), match["top"].lower()
    if match["at"].lower() == " at ":
        return top in _COMMON_TOPS and ("dot" in re.split(r"\W", domain) or domain.startswith(_MAIL_HOSTS))
    spaced = " " in match.string[match.start() - 1 : match.start("domain")]
    return top in _COMMON_TOPS if spaced else top not in _FILE_TYPES


def phones(text: str, home_country: str) -> Iterator[Found]:
    position = 0
    while first := pattern(_NUMBER).search(text, position):
        end = _phone_end(text, first, home_country)
        position = end or first.end()
        if end:
            extension = pattern(_EXTENSION).match(text, end)
            position = extension.end() if extension else end
            yield Found(first.start(), position, "phone")


def _phone_end(text: str, first: re.Match[str], home_country: str) -> int | None:
    """Digits may run on past the number, so each group's end is tried, longest first."""
    start, ends = first.start(), [first.end()]
    while len(ends) < 7 and (group := pattern(_GROUPS).match(text, ends[-1])):
        ends.append(group.end())
    numbers = [
        text[start:end]
        for end in reversed(ends)
        if 7 <= sum(map(str.isdigit, text[start:end])) <= 17
        and (pattern(_EXTENSION).match(text, end) or not pattern(_CONTINUES).match(text, end))
    ]
    if not numbers or pattern(_DATE).match(text, start):
        return None
    number = next((each for each in numbers if _is_valid(each, home_country)), None)
    number = number or next((each for each in numbers if _looks_dialled(each)), None)
    if cued("phone_cues", text, start):
        return start + len(number or numbers[0])
    return start + len(number) if number and not is_code(text, start) else None


def is_code(text: str, start: int) -> bool:
    """Whether the digits at `start` are announced as an order number, a barcode or the like."""
    return bool(before(r"(?<![a-z])%code_cues%(?: number| no| id| code)?(?: is|は)?%colon%", text, start))


def _is_valid(number: str, home_country: str) -> bool:
    if "+" in number or number.startswith("00"):
        regions = ["GB"]
    elif number.lstrip("(").startswith("0"):
        regions = ["GB", "JP", "AU", "FR", home_country] if sum(map(str.isdigit, number)) > 9 else []
    elif pattern(_NORTH_AMERICAN).fullmatch(number):
        regions = ["US"]
    else:
        regions = [] if home_country in ("US", "CA", "GB", "JP") else [home_country]
    return any(
        (parsed := _parse(number, region)) and phonenumbers.is_valid_number(parsed) for region in regions
    )


def _looks_dialled(number: str) -> bool:
    """Unassigned or mistyped, but written as only phone numbers are."""
    if "+" in number:
        parsed = _parse(number, "GB")
        return bool(parsed and phonenumbers.is_possible_number(parsed))
    if pattern(_NORTH_AMERICAN).fullmatch(number):
        return "(" in number or number.count("-") + number.count(".") >= 2 or " 555 " in f" {number}"
    digits = re.sub(r"\D", "", number)
    national = re.fullmatch(r"0[1-9]\d{8,9}", digits) and re.fullmatch(
        r"\(?\d{2,5}\D+\d{2,}\D*\d{3,}", number
    )
    return bool(national or re.fullmatch(r"(?:0044|0)[789]\d{9}", digits))


def _parse(number: str, region: str) -> phonenumbers.PhoneNumber | None:
    try:
        return phonenumbers.parse(number, region)
    except phonenumbers.NumberParseException:
        return None
