"""What careless typing does to a line: fillers, slips, missing particles, case and punctuation."""

import re
from collections.abc import Callable, Iterable
from random import Random

import yaml

from benchmarks.tagger.lines import DATA, Part
from giftgenius.language.sudachi import morphemes

_ASIDES = yaml.safe_load((DATA / "asides.yaml").read_text(encoding="utf-8"))
_GAPS = {"en": (" ", " ", " ", ", ", ", ", ". ", "! "), "ja": ("", "", "、", "、", "。", " ", "！")}
_BOUNDARY = {"en": re.compile(" "), "ja": re.compile("^[はがもをに]|、")}
_STOPS = {"en": ".", "ja": "。"}
_LONG_WORD = re.compile("[a-z]{4,}")
_PARTICLE = re.compile("^[がを](?=[一-鿿])")
_HALF_TYPED = {"は": "h", "が": "g", "を": "w", "と": "t", "に": "n", "の": "n", "も": "m"}
_KANJI = re.compile("[一-鿿]")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_KATAKANA = {hiragana: katakana for katakana, hiragana in _HIRAGANA.items()}


def roughened(parts: list[Part], language: str, chance: Random) -> list[Part]:
    parts = _with_asides(parts, language, chance)
    parts = _english(parts, chance) if language == "en" else _japanese(parts, chance)
    style = chance.random()
    if style < 0.02:
        parts = [Part(label, text.upper()) for label, text in parts]
    elif style < 0.15:
        parts = [Part(label, text.lower()) for label, text in parts]
    elif style < 0.8:
        parts = capitalised(parts)
    if parts[-1].text[-1:].isalnum() and chance.random() < 0.4:
        parts.append(Part("", _STOPS[language]))
    elif not parts[-1].label and chance.random() < 0.4:
        parts[-1] = Part("", parts[-1].text.rstrip(".。"))
    return parts


def capitalised(parts: Iterable[Part]) -> list[Part]:
    (label, text), *rest = parts
    return [Part(label, text[:1].upper() + text[1:]), *rest]


def _with_asides(parts: list[Part], language: str, chance: Random) -> list[Part]:
    """Without them, any strange word in a message about tastes would be a taste."""
    asides, space = _ASIDES[language], " " * (language == "en")
    if chance.random() < 0.08:
        filler = chance.choice(asides["inside"]) + space
        parts = _once(parts, _BOUNDARY[language], lambda found: found + filler, chance)
    if chance.random() < 0.12:
        parts = [Part("", chance.choice(asides["before"]) + chance.choice(_GAPS[language])), *parts]
    if chance.random() < 0.15:
        gap = chance.choice(_GAPS[language]) if parts[-1].text[-1].isalnum() else space
        parts = [*parts, Part("", gap + chance.choice(asides["after"]))]
    return parts


def _english(parts: list[Part], chance: Random) -> list[Part]:
    if chance.random() < 0.07:
        parts = _once(parts, _LONG_WORD, lambda word: _mistyped(word, chance), chance)
    if chance.random() < 0.06:
        parts = _outside_slots(parts, lambda text: re.sub("[',]", "", text))
    return parts


def _japanese(parts: list[Part], chance: Random) -> list[Part]:
    if chance.random() < 0.15:
        parts = _once(parts, _PARTICLE, lambda _: chance.choice(["", *_ASIDES["ja"]["stress"]]), chance)
    if chance.random() < 0.02:
        parts = _once(parts, re.compile(f"^[{''.join(_HALF_TYPED)}]"), _HALF_TYPED.__getitem__, chance)
    script = chance.random()
    if script < 0.03:
        return _outside_slots(parts, _in_hiragana)
    if script < 0.04:
        return _outside_slots(parts, lambda text: _in_hiragana(text).translate(_KATAKANA))
    return parts


def _mistyped(word: str, chance: Random) -> str:
    at = chance.randrange(1, len(word) - 1)
    one, other = word[at : at + 2]
    return word[:at] + chance.choice([other + one, one, other, one + other * 2]) + word[at + 2 :]


def _in_hiragana(text: str) -> str:
    return "".join(
        each.reading_form().translate(_HIRAGANA) if _KANJI.search(each.surface()) else each.surface()
        for each in morphemes(text)
    )


def _outside_slots(parts: list[Part], change: Callable[[str], str]) -> list[Part]:
    return [part if part.label else Part("", change(part.text)) for part in parts]


def _once(
    parts: list[Part], pattern: re.Pattern[str], change: Callable[[str], str], chance: Random
) -> list[Part]:
    """Changes one match that lies outside the slots."""
    places = [
        (at, found)
        for at, part in enumerate(parts)
        if not part.label
        for found in pattern.finditer(part.text)
    ]
    if not places:
        return parts
    at, found = chance.choice(places)
    changed = found.string[: found.start()] + change(found[0]) + found.string[found.end() :]
    return [*parts[:at], Part("", changed), *parts[at + 1 :]]
