"""Payment tokens, which are vaulted, and card details, which are not kept."""

import re
from collections.abc import Iterator

from stdnum import luhn

from giftgenius.privacy.detect.contacts import is_code
from giftgenius.privacy.detect.found import Found
from giftgenius.privacy.detect.grammar import after, before, cued, pattern

_TOKEN = re.compile(
    r"(?<![A-Za-z0-9_])(?:(?:tok|spt|vt|ctok|btok)_|pm_(?=card_|test_|[a-z_]{0,40}[A-Z0-9])"
    # These prefixes also start everyday names, such as card_message.
    r"|(?:card|src|ba|pi|seti|tokencc)_(?=[A-Za-z_]{0,40}\d)(?=\w{14}))"
    r"[A-Za-z0-9](?:[\w-]{0,250}[A-Za-z0-9])?",
    re.ASCII,
)

_FIRST_GROUP = (
    r"(?=[2-6])(?:%number_start%|(?<=[#,:])|(?<=card)|(?<=visa))(?=(?:[ .\n-]{0,3}\d){13})\d{4,19}+"
)
_NEXT_GROUP = r"[ .\n-]{1,3}\d{1,15}+"
# Lengths that barcodes and shops' own ids seldom have. A card of another length must be named or grouped.
_USUAL = re.compile(r"(?:2[2-7]|35|[456]\d)\d{14}|3[47]\d{13}")
_UNUSUAL = re.compile(r"3[0689]\d{12}|4\d{12}|[3-6]\d{16,18}")
_JOIN = r"[\s,;、/|(-]{0,4}(?:(?:and|with) )?(?:the )?"
_DATE = (
    r"(?:(?:0?[1-9]|1[0-2]) ?[/.-] ?(?:20)?\d\d|%months%\.? (?:20)?\d\d|(?:20)?\d\d[年/]\d\d?月?)(?![\d/])"
)
_EXPIRY = rf"{_JOIN}(?:%expiry_captions%(?: is)?%colon%(?:{_DATE}|\d\d ?\d\d(?!\d))|{_DATE})"
_CVC = r"%cvc_captions%(?: is)?%colon%\d{3,4}(?!\d)"
_BARE_CVC = r"[\s,;、/|]{1,4}\d{3,4}%end%(?![.,-]\d| ?(?:%units%%end%|%counters%)| %word%)"


def tokens(text: str) -> Iterator[Found]:
    return (Found(*match.span(), "token") for match in _TOKEN.finditer(text))


def cards(text: str) -> Iterator[Found]:
    """Each number, with the expiry and security code that follow it."""
    position = 0
    while first := pattern(_FIRST_GROUP).search(text, position):
        position = first.end()
        if end := _number_end(text, first):
            while more := after(rf"{_EXPIRY}|{_JOIN}{_CVC}|{_BARE_CVC}", text, end):
                end = more.end()
            yield Found(first.start(), position := end, "card")


def security_codes(text: str) -> Iterator[Found]:
    return (Found(*match.span(), "card") for match in pattern(rf"(?<![a-z]){_CVC}").finditer(text))


def _number_end(text: str, first: re.Match[str]) -> int | None:
    start, ends = first.start(), [first.end()]
    while len(ends) < 5 and (group := after(_NEXT_GROUP, text, ends[-1])):
        ends.append(group.end())
    named = cued("card_cues", text, start)
    if not named and (is_code(text, start) or before(r"(?:%start%\d{4} ){2}", text, start)):
        return None
    ends = [end for end in ends if not after(r"[a-z_]|-[a-z\d]", text, end)]
    numbers = {end: re.findall(r"\d+", text[start:end]) for end in ends}
    for end, groups in numbers.items():
        if _is_card(groups, named):
            return end
    # A named card with one digit mistyped is nearly as telling as the right one.
    return next((end for end, groups in numbers.items() if named and _USUAL.fullmatch("".join(groups))), None)


def _is_card(groups: list[str], named: bool) -> bool:
    digits = "".join(groups)
    prices = len(groups) > 1 and all(group.endswith("00") and group[0] != "0" for group in groups)
    shaped = _USUAL.fullmatch(digits) or ((named or len(groups) > 2) and _UNUSUAL.fullmatch(digits))
    return bool(shaped and not prices and luhn.is_valid(digits))
