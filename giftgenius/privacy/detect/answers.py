"""An address of no known form, given because one was asked for or announced."""

from collections.abc import Iterator

from giftgenius.privacy.detect.found import Found, address_at
from giftgenius.privacy.detect.grammar import code, cued, pattern
from giftgenius.privacy.detect.localities import segments

_NUMBER = r"(?<![$£€¥])#?[a-z]?\d{1,7}[a-z]{0,2}(?:[/-]\d{1,5}[a-z]?){0,3}%end%(?! ?%units%%end%)"
_OTHER_SCRIPTS = r"[가-힣\u0370-\u052f\u0600-\u06ff\u0e00-\u0e7f]"  # Korean, Greek, Cyrillic, Arabic, Thai
_PIECE = rf"(?:{_NUMBER}|%start%(?:av|ul|no|nr|str)\.|%word%|{_OTHER_SCRIPTS}{{1,20}}+)"
_RUN = rf"%start%{_PIECE}(?:%gap%?{_PIECE}){{2,24}}+"
_POSTCODE = r"%start%\d{4,6}(?:-\d{3,4})?%end%"
_CHINESE = r"[一-鿿]{2,8}[省市区县區][一-鿿]{0,16}[路街道巷]\d{1,5}[号號](?:[\d楼樓室单元栋层-]{1,12})?"
_KOREAN = r"[가-힣][시도구] .{0,30}[로길동] ?\d"
_KANA = r"[ぁ-ゖァ-ヺー]{4,30}\d{1,3}-\d{1,3}(?:-\d{1,4})?(?![\d円歳])"
_NAMED_HOUSE = (
    r"%start%(?:the |%house_numbers% )?(?:%word% ){1,3}(?:%buildings%|%streets%|%weak_streets%)%end%"
    r"(?:(?:, {0,2}|\n)(?:the )?%word%(?: %word%){0,3}){1,5}"
)


def unnumbered(text: str, home_country: str, expected: bool) -> Iterator[Found]:
    """A house that has a name and no number, with its village."""
    for match in pattern(_NAMED_HOUSE).finditer(text):
        if expected or cued("address_cues", text, match.start()):
            first, *others, city = segments(match[0])
            fields = {"line_one": first, "line_two": ", ".join(others), "city": city}
            yield address_at(match.start(), match.end(), country=home_country, **fields)


def addresses(text: str, home_country: str, expected: bool) -> Iterator[Found]:
    for match in pattern(_CHINESE).finditer(text):
        yield address_at(*match.span(), line_one=match[0], country="TW" if "號" in match[0] else "CN")
    for match in pattern(_KANA).finditer(text) if expected else ():
        yield address_at(*match.span(), line_one=match[0], country="JP")
    if not expected and not pattern("%address_cues%").search(text):
        return
    for run in pattern(_RUN).finditer(text):
        if (expected or cued("address_cues", text, run.start())) and (fields := _fields(run[0])):
            yield address_at(run.start(), run.end(), **{"country": home_country, **fields})


def _fields(run: str) -> dict[str, str] | None:
    if pattern(_KOREAN).search(run):
        return {"line_one": run, "country": "KR"}
    lines, fields = segments(run), {}
    if not pattern(r"%start%[a-z]?\d{1,6}[a-z]?%end%").search(run):
        return None
    if country := pattern(r"%start%(%countries%)(?: \d{4,6})?\Z").search(lines[-1]):
        fields["country"] = code("countries", country[1])
        if len(lines) > 2 and country[1] == lines[-1]:
            lines.pop()
    if len(lines) > 2 and not any(map(str.isdigit, lines[0])) and len(lines[0].split()) > 1:
        fields["name"] = lines.pop(0)
    for index in range(len(lines) - 1, 0, -1):
        if postcode := pattern(_POSTCODE).search(lines[index]):
            fields["postal_code"], lines[index] = postcode[0], lines[index].replace(postcode[0], "").strip()
            break
    lines = [line for line in lines if line]
    sure = {"country", "postal_code"} <= fields.keys()
    words = len(pattern(r"[^\W\d]{3,}").findall(run))
    if (
        words < 2
        or not (len(lines) > 1 or country)
        or (not sure and pattern("%start%%shopping%%end%").search(run))
    ):
        return None
    city = lines.pop() if len(lines) > 1 else ""
    return fields | {"line_one": lines[0], "line_two": ", ".join(lines[1:]), "city": city}
