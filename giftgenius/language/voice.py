"""The agent's own words: the templates in `words/<language>/replies/`, filled in."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal
from jinja2 import Environment, StrictUndefined, Template

from giftgenius.domain.facts import ONE_AT_A_TIME, Fact, Statement
from giftgenius.domain.money import Money
from giftgenius.domain.people import Person
from giftgenius.language import lexicon
from giftgenius.language.reader import language_of


class Voice:
    """Values are only ever filled in, never compiled, so nobody's text can become a template."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.texts: dict[str, Any] = {}
        for topic in lexicon.names(language, "replies"):
            self.texts |= lexicon.load(language, topic)
        self._compiled: dict[str, Template] = {}
        self._jinja = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self._jinja.globals["say"] = self.say
        self._jinja.filters |= {
            "money": self.money,
            "who": self.who,
            "all": self._listed,
            "any": lambda items: self._listed(items, "or"),
            "day": self._day,
            "yearly": self._yearly,
            "rate": self._rate,
            "country": lambda code: Locale(language).territories.get(code, code),
            "language": lambda code: Locale(language).languages.get(code, code),
            "gathered": _gathered,
            "title": lambda product: product.title_in(language),
            "sentence": lambda text: text[:1].upper() + text[1:],
            "term": lambda word: self.texts["terms"].get(word, word),
        }

    def say(self, key: str, /, **values: Any) -> str:
        """`key` may be "group.name"."""
        if key not in self._compiled:
            group, _, name = key.partition(".")
            self._compiled[key] = self._jinja.from_string(
                self.texts[group][name] if name else self.texts[group]
            )
        return self._compiled[key].render(**values).strip()

    def money(self, money: Money) -> str:
        whole = money.major == money.major.to_integral_value()
        pattern = "¤#,##0" if whole else "¤#,##0.00"
        return format_currency(money.major, money.currency, pattern, self.language, currency_digits=not whole)

    def who(self, person: Person | None) -> str:
        if person is None or not person.label:
            return self.say("who.unknown")
        in_this_language = language_of(person.label, self.language) == self.language
        return self.say("who.known", person=person, in_this_language=in_this_language)

    def _listed(self, items: Iterable[str], style: Any = "standard") -> str:
        return format_list(list(items), style, self.language)

    def _day(self, day: date) -> str:
        return format_date(day, "long", self.language)

    def _yearly(self, month_and_day: str) -> str:
        return format_skeleton("MMMMd", date.fromisoformat(f"2000-{month_and_day}"), locale=self.language)

    def _rate(self, rate: Decimal) -> str:
        return format_decimal(rate, "#,##0.####", self.language)


def _gathered(facts: Iterable[Fact | Statement]) -> list[dict[str, Any]]:
    """Facts of one kind together, to be said in one breath: "likes tea and jazz"."""
    groups: dict[tuple[str, bool, str], list[str]] = {}
    for fact in facts:
        ended = isinstance(fact, Statement) and fact.ended
        alone = fact.key if fact.kind in ONE_AT_A_TIME else ""
        groups.setdefault((fact.kind, ended, alone), []).append(fact.value)
    return [
        {"kind": kind, "ended": ended, "values_said": list(dict.fromkeys(values))}
        for (kind, ended, _), values in groups.items()
    ]


@cache
def voice(language: str) -> Voice:
    return Voice(language)
