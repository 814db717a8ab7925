"""Japanese that was typed in Latin letters, as on a keyboard that has no other: "haha wa gorufu ga suki"."""

import re
import unicodedata

import jaconv

from giftgenius.language.lexicon import load
from giftgenius.language.sudachi import is_listed, may_be_a_name, noun_spelt

_JAPANESE = "ぁ-ゖァ-ヺー々一-鿿"
_WORD = re.compile(r"(?<!\w)[A-Za-z][a-zāīūēō'-]*(?!\w)")
"""It stands apart, unlike the brand in 娘はNiziUが好き."""
_SYLLABLES = re.compile(
    r"(?:n'|n(?![aiueoy'])|"
    r"(?:([kstpgzdbf])(?=\1)|t(?=ch))?(?:[kgnhbpmrst]y|[sc]h|ts|[kgsztdnhfbpmyrwj])?[aiueo]-?)+"
)
_GAP = re.compile(rf"(?<=[{_JAPANESE}]) +| +(?=[{_JAPANESE}])")
_ONLY_QUOTED = re.compile(r'[ぁ-ゖ]\W*$|[「"“]')
"""As the words for a card are in カードに itsumo arigatou と書いて."""
_LONG = str.maketrans({"ā": "aa", "ī": "ii", "ū": "uu", "ē": "ee", "ō": "ou"})
_LONGEST = 300
"""Characters."""


def in_japanese_script(text: str, language: str) -> str:
    """`language` is the conversation's. In an English one it takes more to show that a message is not."""
    if len(text) > _LONGEST or _ONLY_QUOTED.search(text) or not _is_romaji(text, language):
        return text
    written = _WORD.sub(_written, unicodedata.normalize("NFC", text))
    return _GAP.sub("", re.sub(r"\.(?!\d)", "。", re.sub(r",(?!\d)", "、", written)))


def _is_romaji(text: str, language: str) -> bool:
    known = load("ja", "romaji")
    words = [_plain(word) for word in _WORD.findall(text)]
    grammar = [word for word in words if word in known["grammar"] or _is_polite(word)]
    english = set(load("en", "script")["grammar"].split()) - {*known["grammar"], *known["nouns"]}
    signs = sum(word not in known["doubtful"] for word in grammar)
    is_expected = language == "ja" or re.search(f"[{_JAPANESE}]", text)
    is_enough = signs > 1 or (signs and is_expected and 2 * len(grammar) >= len(words))
    return bool(is_enough) and english.isdisjoint(words)


def _written(found: re.Match[str]) -> str:
    known, word = load("ja", "romaji"), _plain(found[0])
    stem, _, title = found[0].partition("-")
    if title.lower() in ("san", "kun", "chan"):
        return stem.title() + str(known["grammar"][title.lower()])
    listed = known["grammar"].get(word) or known["nouns"].get(word)
    kana = _kana(word) if _SYLLABLES.fullmatch(word) else ""
    opens = found.string[: found.start()].rstrip()[-1:] in ".!?"
    is_a_name = is_listed(kana) and may_be_a_name(kana) and word not in known["grammar"]
    if found[0].istitle() and (is_a_name or not opens):
        return found[0]
    if listed or is_a_name or not kana:
        return str(listed or found[0])
    loanword = jaconv.hira2kata(_kana(re.sub(r"([aiueo])\1|(?<=o)u", r"\1-", word)))
    noun = noun_spelt(kana) or (noun_spelt(loanword) if len(kana) > 2 else None)
    return noun or (found[0] if found[0].istitle() and not _is_polite(word) else kana)


def _plain(word: str) -> str:
    return word.lower().translate(_LONG)


def _is_polite(word: str) -> bool:
    return bool(re.search(load("ja", "romaji")["polite"], word) and _SYLLABLES.fullmatch(word))


def _kana(word: str) -> str:
    return jaconv.alphabet2kana(re.sub("n(?=n[aiueoy])", "n'", word))
