"""Japanese addresses, found by their block number and the place that leads up to it."""

import re
from collections.abc import Iterator

from giftgenius.privacy.detect.found import Found, address_at
from giftgenius.privacy.detect.grammar import after, before, cued, pattern

_N = r"(?:\d{1,5}+|[〇一二三四五六七八九十百千]{1,6}+)"
_MORE = rf"(?:[-の]{_N}|-[a-z]\d{{0,4}})"
_BLOCK = (
    r"(?<![\d〇一二三四五六七八九十百千a-z-])(?:"
    rf"(?P<marked>{_N}丁目(?: ?-?{_N}(?!%counters%)(?:番地?(?:の?{_N}号?)?|号)?)?"
    rf"|{_N}番地(?:の?{_N}号?)?|{_N}番{_N}号?)"
    rf"{_MORE}{{0,3}}|(?P<dashed>{_N}{_MORE}{{1,4}}+)号?|\d{{1,5}}+番?)"
)
_NOT_A_BLOCK = r"%counters%|[a-z%\d号號]|[.,:/]\d"
_POSTCODE = (
    r"(?:(?:%postcode_cues%%colon%){1,2}(?P<signed>\d{3}[- ]?\d{4})(?!\d)|(?<![\d-])(?P<bare>%jp_postcode%))"
)
_SPACE = r"[\s、,]{0,3}"

_WARD = r"(?: ?(?:%kanji%|土ケ){1,4}?区)?"
_NAME = r"(?:(?![区都])%kanji%|%katakana%|(?<=[京宇])都|都(?=[城留]))"
_COUNTY_TOWN = rf"{_NAME}{{1,5}}?郡 ?%japanese%{{1,6}}?[町村]"
_CITY = rf"(?:%odd_cities%{_WARD}|{_COUNTY_TOWN}|{_NAME}{{1,6}}?市{_WARD}|%kanji%{{1,4}}?区)"
_TOWN = r"(?P<town>(?:(?!%not_in_towns%)%japanese%|\d{1,2}(?:条|線|地割|番町)| ){0,24})"
_PLACES = [
    rf"(?P<state>%prefectures%){_SPACE}(?P<city>{_CITY}|%japanese%{{1,6}}?[市町村])?{_TOWN}",
    rf"(?P<city>{_CITY}){_TOWN}",
    r"(?P<town>(?:%kanji%[のがヶ]?|%katakana%){1,10}) ?",
]

_PIECE = r"(?:(?!%not_in_buildings%)(?:%kanji%|%katakana%|[a-z&'.]|第\d|(?<=%kanji%)[のが](?=%kanji%)))"
_ROOM = r"(?:[a-z]?-?\d{1,4}+(?:-\d{1,4})?(?:%rooms%|(?!%counters%|[a-z\d]|[-.,:/]\d|番))|[a-z]棟)"
_KANA_NAME = r"(?:(?!%particles%)[ぁ-ん]{2,5}|(?<=\s)[ぁ-ん]{2,5})"
_BUILDING = (
    rf"{_SPACE}(?P<building>(?:{_KANA_NAME}?(?:{_PIECE}{{1,20}} )?{_PIECE}{{0,20}}%buildings%"
    rf"(?:{_KANA_NAME}(?= ?\d)|{_PIECE}{{0,12}})(?: ?{_ROOM}){{0,3}}"
    rf"|{_PIECE}{{0,20}}(?: {_PIECE}{{1,12}})?(?: ?{_ROOM}){{1,3}}))"
)
_PART = r"(?:(?:(?![様殿宛]|御中)%kanji%){1,4}|%katakana%{2,10})"
_PERSON = rf"(?!お?%not_names%)(?P<name>{_PART}(?: ?(?:{_PART}|(?!%particles%)[ぁ-ん]{{2,4}}?))?)"
_NAMES_AFTER = [
    rf"[\s、,(]{{0,3}}(?:%name_cues%%colon%)?{_PERSON} ?(?:%honorifics%\)?|(?=宛))",
    rf"[\s、,。]{{1,3}}%name_cues%%colon%{_PERSON}(?=\s|\Z|です|で|[、。])",
    rf"\s{{1,3}}(?=%kanji%){_PERSON}(?= {{0,3}}(?:\r?\n|\Z|\ufffc))",
]
_NAMES_BEFORE = rf"(?<!%kanji%){_PERSON} ?(?:%honorifics%宛?{_SPACE}|\r?\n)(?:住所%colon%)?"


def addresses(text: str, expected: bool) -> Iterator[Found]:
    done = 0
    for block in pattern(_BLOCK).finditer(text):
        if block.start() < done or (not block["marked"] and after(_NOT_A_BLOCK, text, block.end())):
            continue
        for template in _PLACES:
            place = before(template, text, block.start())
            if place and place.start() >= done and _is_address(text, place, block, expected):
                found = _whole(text, place, block)
                done = found.end
                yield found
                break


def postcodes(text: str, expected: bool) -> Iterator[Found]:
    """A postcode alone, or with no more than a town."""
    for match in pattern(_POSTCODE).finditer(text):
        place = after(
            rf"{_SPACE}(?P<state>%prefectures%)(?P<city>{_CITY})?%kanji%{{0,10}}", text, match.end()
        )
        if match["signed"] or place or (expected and len(text) < 12):
            start = (
                match.start()
                if match[0].startswith("〒")
                else match.start("signed" if match["signed"] else 0)
            )
            fields = place.groupdict("") if place else {}
            yield address_at(
                start, (place or match).end(), postal_code=_digits(match), country="JP", **fields
            )


def _is_address(text: str, place: re.Match[str], block: re.Match[str], expected: bool) -> bool:
    parts, town = place.groupdict(), place["town"].strip()
    posted = bool(before(_POSTCODE + _SPACE, text, place.start()))
    told = expected or posted or cued("address_cues", text, place.start())
    if pattern(r"(?:19|20)\d\d-\d\d?-\d\d?|\d{3}-\d{4}").fullmatch(block[0]) or before(
        "%particles%", town, len(town)
    ):
        return False
    if not parts.get("city"):
        numbered = block["marked"] and not block[0].endswith("丁目")
        three_parts = (
            block["dashed"] and block[0].count("-") > 1 and (parts.get("state") or town.endswith("町"))
        )
        plain_town = town and not pattern("%not_in_towns%|%not_in_buildings%").search(town)
        return bool(
            plain_town and (numbered or three_parts or (told and (block["dashed"] or block["marked"])))
        )
    if block["marked"] or posted:
        return True
    if pattern("%particles%").match(town) and block[0].count("-") < 2:
        return False
    if block["dashed"]:
        return bool(town or told or parts.get("state"))
    goods = pattern(r"産|%katakana%{3}|[ぁ-ん]{5}").search(town)
    return bool(
        town and not goods and (told or parts.get("state") or after("に|へ|まで|です", text, block.end()))
    )


def _whole(text: str, place: re.Match[str], block: re.Match[str]) -> Found:
    start, end, parts = place.start(), block.end(), place.groupdict("")
    fields = {"line_one": parts.pop("town").strip() + block[0], "country": "JP", **parts}
    if code := before(rf"{_POSTCODE}{_SPACE}(?:住所%colon%)?", text, start):
        start, fields["postal_code"] = code.start(), _digits(code)
    if building := after(_BUILDING, text, end):
        end, fields["line_two"] = building.end(), building["building"].strip()
    if not code and (code := after(rf"[\s、,(]{{0,3}}{_POSTCODE}\)?", text, end)):
        end, fields["postal_code"] = code.end(), _digits(code)
    if name := next(filter(None, (after(template, text, end) for template in _NAMES_AFTER)), None):
        end, fields["name"] = name.end(), name["name"]
    elif name := before(_NAMES_BEFORE, text, start):
        start, fields["name"] = name.start(), name["name"]
    return address_at(start, end, **fields)


def _digits(postcode: re.Match[str]) -> str:
    digits = re.sub(r"\D", "", postcode["signed"] or postcode["bare"])
    return f"{digits[:3]}-{digits[3:]}"
