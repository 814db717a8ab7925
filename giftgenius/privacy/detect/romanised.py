"""Japanese addresses in Latin letters, in either order."""

import re
from collections.abc import Iterator

from giftgenius.privacy.detect.addressees import lead_in
from giftgenius.privacy.detect.found import Found, address_at
from giftgenius.privacy.detect.grammar import after, before, pattern
from giftgenius.privacy.detect.localities import segments

_BLOCK = (
    r"%number_start%(?!%jp_postcode%)\d{1,4}(?:[ -]?chome[ ,-]{0,2}\d{1,3})?(?:-\d{1,4}){0,3}"
    r"%end%(?! ?%units%%end%)"
)
_POSTCODE = r"(?:〒 ?)?%jp_postcode%"
_CITY = r"%letter%{2,20}(?:[ -](?:ku|shi|gun)| city| ward)%end%"
_STATE = r"%jp_prefectures%(?:[ -](?:to|fu|ken)(?! %letter%)|-(?:to|fu|ken)| prefecture)?%end%"
_LANDMARK = rf"(?:{_CITY}|{_STATE}|{_POSTCODE}|japan%end%)"
_AFTER = rf"(?:(?:%gap%(?:%word%|%flat%)){{0,4}}?%gap%{_LANDMARK}){{1,6}}"
_BEFORE = rf"%start%(?:{_LANDMARK}%gap%){{1,5}}(?:%word%%gap%){{0,2}}"


def addresses(text: str, expected: bool) -> Iterator[Found]:
    if not pattern(rf"%start%(?:{_STATE}|japan)|[ -](?:ku|shi|gun)%end%").search(text):
        return
    for block in pattern(_BLOCK).finditer(text):
        head, tail = before(_BEFORE, text, block.start()), after(_AFTER, text, block.end())
        start, end = (head or block).start(), (tail or block).end()
        if _is_address(text[start:end], block[0], expected):
            first, fields = lead_in(text, start, expected=expected)
            yield address_at(first, end, **_fields(text[start:end]), **fields)


def _is_address(whole: str, block: str, expected: bool) -> bool:
    ward = pattern(r"%letter%-(?:ku|shi|gun)%end%").search(whole)
    posted = pattern(_POSTCODE).search(whole) and pattern(rf"{_STATE}|japan").search(whole)
    if "-" not in block and "chome" not in block.lower():
        return bool(ward and posted) and not pattern(r"\d-\d{1,2}%end%").search(whole)
    placed = len(whole.split()) > 2 and pattern(rf"%start%(?:{_STATE}|japan)").search(whole)
    return bool(ward or posted or (placed and (block.count("-") > 1 or expected)))


def _fields(whole: str) -> dict[str, str]:
    fields = {"country": "JP"}
    whole = re.sub(r"(?i)\bjapan\b", "", whole)
    for name, template in [("postal_code", _POSTCODE), ("city", _CITY), ("state", _STATE)]:
        if found := pattern(f"%start%{template}").findall(whole):
            fields[name] = ", ".join(found).lstrip("〒 ") if name == "city" else found[-1].lstrip("〒 ")
            for each in found if name == "city" else found[-1:]:
                whole = ",".join(whole.rsplit(each, 1))
    lines = segments(whole)
    if "city" not in fields and len(lines) > 1:
        fields["city"] = lines.pop()
    return fields | {"line_one": ", ".join(lines)}
