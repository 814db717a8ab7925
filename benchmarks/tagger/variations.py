"""The endless variations that are made of a line: other things in its slots, and a second statement."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.gift_years.world import GROUPS, LANGUAGES, WARES, WORLD, word
from benchmarks.tagger.lines import Line, Part
from benchmarks.tagger.noise import capitalised, roughened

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
_LISTED = (*_TASTES, "allergy")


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
            parts += [Part("", link), *(capitalised(sequel) if link == ". " else sequel)]
        return line._replace(parts=tuple(roughened(parts, line.language, chance)))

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


def _stock(language: str) -> dict[str, list[str]]:
    """The words of the gift-years world, and those of the slots that are never written out."""
    things = {group: [word(thing, language) for thing in each] for group, each in GROUPS.items()}
    titles = [ware.titles[LANGUAGES.index(language)] for ware in WARES.values()]
    scripts = {"en": ["en"], "ja": ["ja", "ja", "en"]}[language]  # Japanese keeps foreign names as they are.
    named = [role["names"] for role in WORLD["roles"].values() if "names" in role]
    names = [each for role in named for script in scripts for each in role[script]]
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
