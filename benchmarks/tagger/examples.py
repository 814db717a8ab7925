"""Labelled lines, and the endless variations that are made of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

from benchmarks.gift_years.world import GROUPS, LANGUAGES, WARES, WORLD, word

DATA = Path(__file__).parents[1] / "data" / "tagger"
_SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_TASTES = ("like", "dislike", "dropped", "not_now", "thing")
_SORTS = {
    **dict.fromkeys(_TASTES, "taste"),
    **dict.fromkeys(("allergy", "lifted"), "allergen"),
    **dict.fromkeys(("owns", "gift", "want"), "object"),
}
"""Labels of one sort take the same words, so that only the sentence can tell a liking from a dislike."""
_JOINTS = {"en": (" and ", " and ", ", ", " & ", " or "), "ja": ("と", "と", "、", "や", "とか")}
_LINKS = {"en": (". ", ". ", ", ", ", but ", " and ", "\n"), "ja": ("。", "。", "、", " ", "。あと", "\n")}
_SEQUELS = 0.22
"""The share of lines that get a second statement, so that a label is not spread over the whole message."""
_ASIDES = yaml.safe_load((DATA / "asides.yaml").read_text(encoding="utf-8"))
_GAPS = {"en": (" ", " ", " ", ", ", ", ", ". ", "! "), "ja": ("", "", "、", "、", "。", " ", "！")}
_BOUNDARY = {"en": re.compile(" "), "ja": re.compile("^[はがもをに]|、")}
_STOPS = {"en": ".", "ja": "。"}
_LISTED = (*_TASTES, "allergy")


class Part(NamedTuple):
    label: str
    """Empty between slots."""
    text: str
    """Empty in a slot that must be filled."""


class Line(NamedTuple):
    language: str
    act: str
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


def parse(language: str, act: str, text: str) -> Line:
    pieces = _SLOT.split(text)
    parts = [Part("", pieces[0])]
    for label, value, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [Part(label, value or ""), Part("", after)]
    return Line(language, act, tuple(part for part in parts if any(part)))


def written() -> Iterator[Line]:
    for path in sorted(DATA.glob("*.txt")):
        act = ""
        for text in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if text.startswith("# "):
                act = text[2:]
            else:
                yield parse(path.name[:2], act, text)


class Variations:
    def __init__(self, lines: Sequence[Line], chance: Random) -> None:
        self._chance = chance
        self._words: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._sequels: dict[str, list[Line]] = defaultdict(list)
        for language in LANGUAGES:
            for sort, words in _stock(language).items():
                self._words[language, sort] += words
        for line in lines:
            for label, text in filter(all, line.parts):
                self._words[line.language, _SORTS.get(label, label)].append(text)
            if line.act == "news" and _can_follow(line):
                self._sequels[line.language].append(line)

    def of(self, line: Line) -> Line:
        chance, parts = self._chance, list(self._filled(line))
        if line.act in ("news", "find_gift") and chance.random() < _SEQUELS:
            link = chance.choice(_LINKS[line.language]) if parts[-1].text[-1].isalnum() else " "
            sequel = list(self._filled(chance.choice(self._sequels[line.language])))
            parts += [Part("", link), *(_capitalised(sequel) if link == ". " else sequel)]
        parts, style = self._with_asides(parts, line.language), chance.random()
        if style < 0.02:
            parts = [Part(label, text.upper()) for label, text in parts]
        elif style < 0.15:
            parts = [Part(label, text.lower()) for label, text in parts]
        elif style < 0.8:
            parts = _capitalised(parts)
        if parts[-1].text[-1].isalnum() and chance.random() < 0.4:
            parts.append(Part("", _STOPS[line.language]))
        elif not parts[-1].label and chance.random() < 0.4:
            parts[-1] = Part("", parts[-1].text.rstrip(".。"))
        return line._replace(parts=tuple(parts))

    def _with_asides(self, parts: list[Part], language: str) -> list[Part]:
        """Without them, any strange word in a message about tastes would be a taste."""
        chance, asides, space = self._chance, _ASIDES[language], " " * (language == "en")
        gaps = [
            (at, found.end())
            for at, part in enumerate(parts)
            if not part.label
            for found in _BOUNDARY[language].finditer(part.text)
        ]
        if gaps and chance.random() < 0.08:
            at, end = chance.choice(gaps)
            text = parts[at].text
            parts[at] = Part("", text[:end] + chance.choice(asides["inside"]) + space + text[end:])
        if chance.random() < 0.12:
            parts.insert(0, Part("", chance.choice(asides["before"]) + chance.choice(_GAPS[language])))
        if chance.random() < 0.15:
            gap = chance.choice(_GAPS[language]) if parts[-1].text[-1].isalnum() else space
            parts.append(Part("", gap + chance.choice(asides["after"])))
        return parts

    def _filled(self, line: Line) -> Iterator[Part]:
        chance, chosen = self._chance, {}
        for label, text in line.parts:
            if not label:
                yield Part(label, text)
                continue
            words = self._words[line.language, _SORTS.get(label, label)]
            if label in _TASTES and chance.random() < 0.2:
                words = self._words[line.language, chance.choice(["object", "allergen"])]
            if not text or text not in chosen:
                chosen[text] = text if text and chance.random() < 0.5 else chance.choice(words)
            yield Part(label, chosen[text])
            if label in _LISTED and len(line.parts) < 7 and chance.random() < 0.08:
                yield from (
                    Part("", chance.choice(_JOINTS[line.language])),
                    Part(label, chance.choice(words)),
                )


def _can_follow(line: Line) -> bool:
    """It names nobody, is short, and is more than a bare answer."""
    frame = sum(len(part.text) for part in line.parts if not part.label) * (2 if line.language == "ja" else 1)
    return 8 < frame < 40 and all(part.label != "who" for part in line.parts)


def _capitalised(parts: Iterable[Part]) -> list[Part]:
    (label, text), *rest = parts
    return [Part(label, text[:1].upper() + text[1:]), *rest]


def _stock(language: str) -> dict[str, list[str]]:
    """The words of the gift-years world, and those of the slots that are never written out."""
    things = {group: [word(thing, language) for thing in each] for group, each in GROUPS.items()}
    titles = [ware.titles[LANGUAGES.index(language)] for ware in WARES.values()]
    names = [each for role in WORLD["roles"].values() for each in role.get("names", {}).get(language, [])]
    forms = [form for role in WORLD["roles"].values() for each in role[language].values() for form in each]
    sums = {"en": ("${}", "{} dollars", "£{}", "{} quid"), "ja": ("{}00円", "{},000円", "{}千円")}[language]
    return {
        "taste": (things["hobbies"] + things["treats"] + things["nuisances"]) * 6,
        "allergen": things["allergens"] * 4,
        "object": [each.split(" ", 1)[-1] for each in things["belongings"]] * 8 + [t.lower() for t in titles],
        "who": [form.format(name=each[0]) for form in forms for each in names],
        "alias": [each[-1] for each in names],
        "title": titles,
        "number": list("123456789"),
        "sum": [form.format(number) for form in sums for number in (5, 20, 35, 50, 80, 100)],
    }
