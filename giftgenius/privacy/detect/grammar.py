"""Patterns in which `%name%` stands for a list in `addresses.yaml`, or for a shape below.

Every repeat in a pattern is bounded and every look back is through a window, so a scan takes linear time.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from babel import Locale

from giftgenius.language import lexicon

_WINDOW = 80

_SHAPES = {
    # Unlike \b, these see an edge between a Latin word and the Japanese around it.
    "letter": r"[a-zà-öø-ɏ]",
    "start": r"(?<![0-9a-zà-öø-ɏ_])",
    "end": r"(?![0-9a-zà-öø-ɏ_]|['-]%letter%)",
    "number_start": r"(?<![0-9a-z_$£€¥#=/+@-])(?<!\d[.,:])",
    "any_word": r"(?>%titles%\.|%letter%\.(?= ?%letter%)|%letter%(?:%letter%|['-]%letter%){0,30}+%end%)",
    "word": r"(?!%stop%%end%)%any_word%",
    "break": r"(?> {0,3}(?:[,;、] {0,3}(?:\r?\n)?|\r?\n) {0,8}(?:%captions% ?: {0,3})?)",
    "gap": r"(?>%break%| {1,3}(?:%captions% ?: {0,3}|- )?|\t)",
    "colon": r"[ :#.\n]{0,4}",
    "flat": r"(?:%flats%\.? ?(?:no\.? ?|#)?(?:[a-z]?\d[\da-z/-]{0,6}|(?<= )[a-z])|# ?[\da-z][\da-z-]{0,6}"
    r"|(?:\d{1,3}(?:st|nd|rd|th)|ground|first|second|top) (?:floor|fl)(?: flat)?)%end%",
    "zip": r"\d{5}(?:-\d{4})?%end%(?![.,-]\d| ?%units%%end%)",
    "uk_postcode": r"[a-z]{1,2}\d[a-z\d]? {0,2}\d[abd-hjlnp-uw-z]{2}%end%",
    "ca_postcode": r"[abceghj-nprstvxy]\d[a-z][ -]?\d[a-z]\d%end%",
    "jp_postcode": r"\d{3}-\d{4}(?![\d-])",
    "kanji": r"[一-鿿﨑々ヶケノツ]",
    "katakana": r"[ァ-ヶーｦ-ﾟ・]",
    "japanese": r"[一-鿿﨑々ぁ-んァ-ヶー]",
}


@cache
def codes(name: str) -> dict[str, str]:
    """Each way to write an entry of a table such as `us_states`, in lower case, and the entry's code."""
    table: dict[str, list[str]] = lexicon.load("en", "addresses")[name]
    ways = {way: code for code, each in table.items() for way in each if not way.isdigit()}
    if name == "countries":
        known = Locale("en").territories.items()
        return {way.lower(): code for code, way in known if code.isalpha()} | ways
    return ways if name.startswith("street") else ways | {code.lower(): code for code in table}


def code(name: str, written: str) -> str:
    return codes(name).get(" ".join(written.lower().split()), written)


@cache
def pattern(template: str) -> re.Pattern[str]:
    return re.compile(_expand(template), re.IGNORECASE)


def before(template: str, text: str, position: int) -> re.Match[str] | None:
    """The longest match that ends at `position`."""
    return pattern(rf"(?:{template})\Z").search(text, max(0, position - _WINDOW), position)


def after(template: str, text: str, position: int) -> re.Match[str] | None:
    return pattern(template).match(text, position)


def cued(cues: str, text: str, position: int) -> bool:
    """Whether one of the words listed as `cues` leads up to `position`."""
    return bool(before(rf"(?<![a-z])%{cues}%(?: is| on| at)?%colon%[「(\"]?", text, position))


def _expand(template: str) -> str:
    return re.sub(r"%(\w+)%", lambda match: _part(match[1]), template)


@cache
def _part(name: str) -> str:
    if name in _SHAPES:
        return f"(?:{_expand(_SHAPES[name])})"
    entries = [lexicon.load(language, "addresses").get(name, []) for language in lexicon.LANGUAGES]
    words = {word.lower() for each in entries for word in (codes(name) if isinstance(each, dict) else each)}
    if not words:
        raise KeyError(name)
    return _any_of(words)


def _any_of(words: Iterable[str]) -> str:
    """Longest first, and grouped by first letter, which `re` does not do for itself."""
    branches = []
    for first, group in groupby(sorted(words, key=lambda word: (word[0], -len(word), word)), lambda w: w[0]):
        rests = "|".join(re.escape(word[1:]).replace(r"\ ", " {1,3}") for word in group)
        branches.append(f"{re.escape(first)}(?:{rests})")
    return f"(?:{'|'.join(branches)})"
