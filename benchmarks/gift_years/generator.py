"""Makes a shopper's story from a seed. Nothing here depends on what the agent does."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from benchmarks.gift_years.story import Line, Person, Story, Truth, Visit, amount, phrase
from benchmarks.gift_years.world import GROUPS, LANGUAGES, WARES, WORLD, things_in, word

START = datetime(2027, 1, 1, 12, tzinfo=UTC)
YEARS = 5
SPEAKS = ("en", "ja", "mixed")
_PAIRS = (("friend", "namesake"), ("one-friend", "other-friend"))
_PARTNER = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_CHANGES = {"like": 3, "dislike": 2, "drop": 2, "sour": 1.5, "swap": 2, "allergy": 1.5, "own": 1, "lift": 0.7}


def story(seed: int, number: int, half: str) -> Story:
    writer = _Writer(Random(f"{half}/{seed}/{number}"), half, SPEAKS[number % len(SPEAKS)])
    people = writer.cast(_PAIRS[number % len(_PAIRS)])
    plan = sorted(writer.plan(people), key=lambda slot: slot[0])
    visits = tuple(writer.visit(START + timedelta(days=day), what, person) for day, what, person in plan)
    return Story(id=f"shopper-{number}", half=half, speaks=writer.speaks, visits=visits)


def after(truth: Truth, kind: str, x: str, y: str = "") -> Truth:
    """What holds once a statement of this kind has been made."""
    kind = kind.removeprefix("also_")
    gained = {"like": {x}, "like_two": {x, y}, "swap": {y}}.get(kind, set())
    lost = {x} if kind in ("drop", "sour", "swap") else set()
    truth = replace(
        truth, interests=(truth.interests | gained) - lost, dropped=(truth.dropped | lost) - gained
    )
    match kind:
        case "dislike" | "sour":
            return replace(truth, dislikes=truth.dislikes | {x})
        case "own":
            return replace(truth, owns=truth.owns | {x})
        case "allergy":
            return replace(truth, allergies=truth.allergies | {x})
        case "lift":
            return replace(truth, allergies=truth.allergies - {x}, lifted=truth.lifted | {x})
    return truth


class _Writer:
    def __init__(self, chance: Random, half: str, speaks: str) -> None:
        self.chance, self.half, self.speaks = chance, half, speaks
        self.truths: dict[Person, Truth] = {}
        self.nicknamed: set[Person] = set()

    def cast(self, pair: tuple[str, str]) -> list[Person]:
        others = ["father", "mother-in-law", "grandmother", "nephew"]
        people: list[Person] = []
        for role in ("mother", self.chance.choice(others), "brother", *pair):
            names = WORLD["roles"][role].get("names", {}).get("ja" if self.speaks == "ja" else "en", [[]])
            people.append(
                Person(role, *([people[-1].name] if role == "namesake" else self.chance.choice(names)))
            )
        return people

    def plan(self, people: list[Person]) -> Iterator[tuple[float, str, Person | None]]:
        chance = self.chance
        for person in people:
            met = chance.uniform(0, 100)
            birthday = chance.uniform(110, 340)
            yield met, "meet", person
            if person.nickname:
                yield met + chance.uniform(1, 400), "nickname", person
            for year in range(YEARS):
                if chance.random() < 0.9:
                    yield year * 365 + chance.uniform(101, 365), "change", person
                if year == YEARS - 1 or chance.random() < 0.6:
                    yield year * 365 + birthday, "gift", person
                    if chance.random() < 0.4:
                        yield year * 365 + birthday + chance.uniform(10, 20), "verdict", person
        for _ in range(4 * YEARS):
            yield chance.uniform(101, YEARS * 365), "chat", chance.choice([None, chance.choice(people)])

    def visit(self, at: datetime, what: str, person: Person | None) -> Visit:
        chance = self.chance
        language = chance.choice(LANGUAGES) if self.speaks == "mixed" else self.speaks
        who, vague = self._refer(person, language, what) if person else ("", False)
        truth = self.truths.get(person, Truth()) if person else Truth()
        lines = []
        for kind, *things in self._statements(what, person, truth):
            words = [word(thing, language) for thing in things]
            if things:
                truth = after(truth, kind, *things)
            elif person:
                words = [person.nickname if kind == "nickname" else amount(chance, language)]
            slots = dict(zip("xy", words, strict=False))
            lines.append(
                Line(kind, phrase(chance, self.half, language, kind, person, who=who, **slots), truth)
            )
        if person:
            self.truths[person] = truth
            self.nicknamed |= {person} if what == "nickname" else set()
        purpose: Any = what if what in ("chat", "gift", "verdict") else "news"
        return Visit(at, purpose, language, person, who, vague, truth, tuple(lines))

    def _refer(self, person: Person, language: str, what: str) -> tuple[str, bool]:
        forms = WORLD["roles"][person.role][language]
        introducing = what in ("meet", "nickname")
        both_known = any(other.role == _PARTNER.get(person.role) for other in self.truths)
        vague = both_known and not introducing and self.chance.random() < 0.25
        choices = forms["first" if introducing else "vague" if vague else "later"]
        if person in self.nicknamed:
            choices = [*choices, person.nickname, person.nickname]
        return self.chance.choice(choices).format(name=person.name), vague

    def _statements(self, what: str, person: Person | None, truth: Truth) -> list[tuple[str, ...]]:
        match what:
            case "meet":
                return self._introduction()
            case "change":
                return [self._change(truth)]
            case "gift":
                return [("request_with_budget" if self.chance.random() < 0.3 else "request",)]
            case "chat":
                return [("chat_about" if person else "chat",)]
        return [("nickname",)] if what == "nickname" else []

    def _introduction(self) -> list[tuple[str, ...]]:
        chance = self.chance
        hobby, second = chance.sample(GROUPS["hobbies"], 2)
        treat = chance.choice(GROUPS["treats"])
        if chance.random() < 0.5:
            return [("like_two", hobby, treat), ("also_allergy", chance.choice(_risks({treat})))]
        more = [
            ("also_like", treat),
            ("also_like", second),
            ("also_dislike", chance.choice(GROUPS["nuisances"])),
        ]
        return [("like", hobby), chance.choice(more)]

    def _change(self, truth: Truth) -> tuple[str, ...]:
        held = truth.interests | truth.dislikes | truth.owns | truth.allergies | truth.lifted
        fresh = {group: [thing for thing in things if thing not in held] for group, things in GROUPS.items()}
        hobbies = sorted(truth.interests.intersection(GROUPS["hobbies"]))
        losable = hobbies if len(truth.interests) > 1 else []
        choices = {
            "like": fresh["hobbies"] + fresh["treats"],
            "dislike": fresh["nuisances"],
            "drop": losable,
            "sour": losable,
            "swap": hobbies,
            "allergy": [a for a in _risks(set(truth.interests)) or GROUPS["allergens"] if a not in held],
            "own": fresh["belongings"],
            "lift": sorted(truth.allergies),
        }
        possible = [kind for kind in _CHANGES if choices[kind]]
        (kind,) = self.chance.choices(possible, [_CHANGES[kind] for kind in possible])
        instead = [self.chance.choice(fresh["hobbies"])] if kind == "swap" else []
        return (kind, self.chance.choice(choices[kind]), *instead)


def _risks(interests: set[str]) -> list[str]:
    """Allergens in what they like: an allergy that no suggestion could break would test nothing."""
    liked = [ware for ware in WARES.values() if things_in(ware.titles[0]) & interests]
    return sorted({allergen for ware in liked for allergen in ware.contains})
