"""The gift-years wordings as labelled lines."""

from collections.abc import Iterator
from random import Random

from benchmarks.gift_years.world import GROUPS, LANGUAGES, load, word
from benchmarks.tagger.lines import Line, parse

_LABELS = {
    **dict.fromkeys(("like", "also_like", "interests", "like_two"), "like"),
    **dict.fromkeys(("dislike", "also_dislike", "sour"), "dislike"),
    **dict.fromkeys(("allergy", "also_allergy"), "allergy"),
    **{"drop": "dropped", "swap": "dropped", "lift": "lifted", "own": "owns"},
    **{"loved": "gift", "flopped": "gift"},
}
_GROUPS = {"allergy": "allergens", "lifted": "allergens", "owns": "belongings", "gift": "belongings"}
_SLOTS = {"nickname": "alias", "budget": "sum", "request_with_budget": "sum"}
_PURPOSES = {
    **dict.fromkeys(("request", "request_with_budget"), "find_gift"),
    **dict.fromkeys(("budget", "recipient"), "answer"),
    **{"loved": "went_well", "flopped": "went_badly", "chat_about": "chat", "option": "choose"},
    **{"no_idea": "dont_know", "someone_else": "nobody_listed"},
}


def lines_of(half: str, chance: Random) -> Iterator[Line]:
    for language in LANGUAGES:
        for kind, templates in load(f"{language}.{half}").items():
            purpose = _PURPOSES.get(kind, "news" if kind in _LABELS else kind)
            for template in templates:
                yield parse(language, purpose, template.format(**_slots(kind, language, chance)))


def _slots(kind: str, language: str, chance: Random) -> dict[str, str]:
    he, him, his = chance.choice([("he", "him", "his"), ("she", "her", "her")])
    slots = {"who": "{who}", "who_s": "{who}'s", "he": he, "He": he.title(), "him": him, "his": his}
    if label := _LABELS.get(kind):
        x, y = (word(thing, language) for thing in chance.sample(GROUPS[_GROUPS.get(label, "hobbies")], 2))
        article, _, x = x.partition(" ") if x.startswith(("a ", "an ")) else ("", "", x)
        lead = f"{article} " if article and label == "owns" else ""
        return slots | {"x": f"{lead}{{{label}:{x}}}", "y": f"{{like:{y}}}"}
    return slots | {"x": f"{{{_SLOTS.get(kind, 'number')}}}", "y": "{title}"}
