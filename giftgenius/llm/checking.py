"""Checks a model's sentence before anyone reads it. Every noun, name, number and promise needs a source."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property

from giftgenius.language import lexicon
from giftgenius.language.parsers import Parsers
from giftgenius.language.reader import language_of
from giftgenius.language.terms import terms, words
from giftgenius.llm import cues
from giftgenius.llm.evidence import within

_LONGEST = 400
_MARKUP = re.compile(r"://|www\.|[\[\]<>{}@`|#\\]|[a-z0-9]\.[a-z]{2,}")
_NUMBER = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?"
_PRODUCT = "\ue000"

Amount = tuple[str, Decimal]


@dataclass(frozen=True)
class Grounds:
    """What a sentence may rest on."""

    parsers: Parsers
    language: str
    records: Sequence[str] = ()
    """What the software holds: people, the gift's terms, orders."""
    documents: Sequence[str] = ()
    """They alone can back a promise, such as a refund."""
    hearsay: Sequence[str] = ()
    """Descriptions and the shopper's question. They back common nouns and counts, never a name or a price."""
    prices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The titles that may be named, each with its prices today."""
    avoided: Sequence[str] = ()

    def titles_in(self, text: str) -> list[str]:
        return [self._titles[match[0]] for match in self._title_pattern.finditer(cues.plain(text))]

    def fault(self, sentence: str) -> str | None:
        """Why it cannot be shown, in words that a model can act on."""
        titles = self.titles_in(sentence)
        said = self._title_pattern.sub(_PRODUCT, cues.plain(sentence))
        if len(sentence) > _LONGEST or _MARKUP.search(said) or not (titles or words(said)):
            return "markup, a link or its length"
        if language_of(said, self.language) != self.language:
            return "the wrong language"
        return self._claim(said, titles) or self._figure(said, titles) or self._noun(sentence, said)

    def _claim(self, said: str, titles: list[str]) -> str | None:
        negated, avoided = cues.has("negation", said), [t for t in self.avoided if within(t, said)]
        tells_an_allergy = avoided and not (negated or titles)
        if cues.has("safety", said) or (cues.has("allergy", said) and not tells_an_allergy):
            return "a claim about safety"
        if cues.has("deed", said):
            return "a claim to have done something"
        if avoided and (titles or not any(cues.has(cue, said) for cue in ("averse", "unwanted", "allergy"))):
            return f"{avoided[0]}, which is to be avoided"
        if cues.has("selling", said) and not (titles or negated):
            return "an offer that names no product of the catalog"
        for kind in ("bargain", "promise"):
            for cue in cues.pattern(kind).findall(said):
                backed = any(cue in cues.plain(text) or within(cue, text) for text in self.documents)
                if (titles and kind == "bargain") or not (backed or (negated and kind == "promise")):
                    return str(cue)
        return None

    def _figure(self, said: str, titles: list[str]) -> str | None:
        # A price belongs to the title before it.
        for title, stretch in zip([*titles[:1], *titles] or [""], said.split(_PRODUCT), strict=False):
            if title:
                backing = self.prices[title]
            else:
                topic = set(
                    terms(_marks().sub(" ", cues.pattern("price").sub(" ", re.sub(_NUMBER, " ", said))))
                )
                backing = [text for text in (*self.records, *self.documents) if topic & set(terms(text))]
            if _amounts(stretch) - {amount for text in backing for amount in _amounts(cues.plain(text))}:
                return "a price"
        rest = _money().sub(" ", said)
        numbers = _numbers(rest)
        if _marks().search(rest) or (numbers and cues.has("price", rest)):
            return "a price"
        sources = " ".join([*self.records, *self.documents, *self.hearsay])
        return "a number" if numbers - _numbers(_money().sub(" ", cues.plain(sources))) else None

    def _noun(self, sentence: str, said: str) -> str | None:
        text = " ".join(unicodedata.normalize("NFKC", sentence).replace("’", "'").split())
        text = re.sub(
            self._title_pattern.pattern, "it" if self.language == "en" else "それ", text, flags=re.I
        )
        text = re.sub(_money().pattern, "1", text, flags=re.I)
        for noun, is_name in self._nouns(text):
            # "I couldn't find the Golden Unicorn" may repeat the shopper's name for it.
            known = self._trusted if is_name and not cues.has("negation", said) else self._heard
            if not (re.fullmatch(_NUMBER, noun) or set(words(noun)) <= known):
                return noun
        return None

    def _nouns(self, text: str) -> Iterator[tuple[str, bool]]:
        if self.language == "ja":
            for morpheme in self.parsers.japanese(text, "A"):
                kind, detail, use = morpheme.part_of_speech()[:3]
                if kind == "名詞" and use not in ("副詞可能", "形状詞可能"):
                    yield morpheme.surface(), detail == "固有名詞"
            return
        for token in self.parsers.english(text):
            is_name = token.text[0].isupper() and not token.is_sent_start and token.text != "I"
            foreign = token.is_alpha and not token.is_ascii
            if is_name or foreign or token.pos_ in ("NOUN", "PROPN", "NUM", "X"):
                yield token.text, is_name

    @cached_property
    def _trusted(self) -> frozenset[str]:
        return cues.everyday() | set(words("\n".join([*self.records, *self.documents])))

    @cached_property
    def _heard(self) -> frozenset[str]:
        return self._trusted | set(words("\n".join([*self.hearsay, *self.prices])))

    @cached_property
    def _titles(self) -> dict[str, str]:
        return {cues.plain(title): title for title in self.prices if cues.plain(title)}

    @cached_property
    def _title_pattern(self) -> re.Pattern[str]:
        longest_first = "|".join(map(re.escape, sorted(self._titles, key=len, reverse=True))) or "(?!)"
        return re.compile(f"(?<![a-z])(?:{longest_first})(?![a-z])")


@cache
def _signs() -> dict[str, str]:
    tables = (lexicon.load(language, "checks")["currencies"] for language in lexicon.LANGUAGES)
    return {name: sign for table in tables for sign, names in table.items() for name in names}


@cache
def _marks() -> re.Pattern[str]:
    names = sorted(_signs(), key=len, reverse=True)
    spelt = "|".join(name for name in names if name.isascii() and name.isalpha())
    others = "|".join(re.escape(name) for name in names if not (name.isascii() and name.isalpha()))
    return re.compile(f"(?<![a-z])(?:{spelt})(?![a-z])|(?<![ァ-ー])(?:{others})(?![ァ-ー])")


@cache
def _money() -> re.Pattern[str]:
    return re.compile(f"({_marks().pattern}) ?({_NUMBER})|({_NUMBER}) ?({_marks().pattern})")


def _amounts(text: str) -> set[Amount]:
    found = _money().findall(text)
    return {(_signs()[a or d], Decimal((b or c).replace(",", ""))) for a, b, c, d in found}


def _numbers(text: str) -> set[Decimal]:
    return {Decimal(number.replace(",", "")) for number in re.findall(_NUMBER, text)}
