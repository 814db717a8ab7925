"""A last look for allergies, since losing one is worse than anything else that a reader can do."""

from giftgenius.domain.reading import Claim, Mention
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, Words, phrases
from giftgenius.language.english.stance import claim, stance_at
from giftgenius.language.english.things import named_by
from giftgenius.language.english.vocabulary import word_set

_FRAGMENT = 5


def is_allergen(words: Words) -> bool:
    return phrases("allergies.allergens").whole(words) is not None


def with_allergies(message: Message, people: People, claims: list[Claim]) -> list[Claim]:
    """Where an allergy is spoken of, a common allergen beside it is one, however the sentence is built."""
    for sign in phrases("allergies.signs").within(message.words):
        stance = stance_at(message, people, sign.start)
        is_asked = message.sentence(sign.start)[-1].norm == "?" and not message.is_free(sign.words)
        if is_asked or stance.is_unreal or _is_denied(message, sign):
            continue
        if (cure := message.at(sign.end, "tastes.cured")) and message.may_end(cure.end):
            claims = [*claims, *_cured(message, sign, claims, stance.about)]
            continue
        claims = [*claims, *_unparsed(message, sign, claims, stance.about)]
        for allergen in phrases("allergies.allergens").within(_reach(message, sign, claims)):
            name = message.said(allergen.words)
            told = [
                each for each in claims if name.lower() in each.value.lower().split() or name == each.value
            ]
            is_unread = not told and message.is_free(allergen.words) and not _is_cleared(message, allergen)
            refused = [
                each for each in told if each.kind == "dislikes" and each.value == name and not each.ended
            ]
            if is_unread or (refused and not _names_its_object(message, sign, claims)):
                words = sorted([*sign.words, *allergen.words], key=lambda word: word.index)
                claims = [each for each in claims if each not in refused]
                claims.append(claim(message, "allergy", name, words, stance.about))
                message.take(allergen.words)
    allergies = {
        (each.value.lower(), each.about) for each in claims if each.kind == "allergy" and not each.ended
    }
    return [
        each for each in claims if each.kind != "likes" or (each.value.lower(), each.about) not in allergies
    ]


def _cured(message: Message, sign: Match, claims: list[Claim], about: Mention | None) -> list[Claim]:
    """ "She can have wheat again, the allergy has cleared up". With two allergens named, neither ends."""
    sentence = message.sentence(sign.start)
    named = list(phrases("allergies.allergens").within(sentence))
    if len(named) != 1 or _names_its_object(message, sign, claims) or not _is_cleared(message, named[0]):
        return []
    return [claim(message, "allergy", message.said(named[0].words), sentence, about).but(ended=True)]


def _unparsed(message: Message, sign: Match, claims: list[Claim], about: Mention | None) -> list[Claim]:
    """The first noun after an "allergic to" whose object could not be read as a list."""
    if (
        message.norm(sign.end) != "to"
        or not message.is_free(sign.words)
        or _names_its_object(message, sign, claims)
    ):
        return []
    rest = [word for word in message.clause(sign.start) if word.index > sign.end]
    nouns = [word for word in rest if message.syntax(word).pos_ == "NOUN" and named_by(message, [word])]
    words = message.words[sign.start : nouns[0].index + 1] if nouns else []
    return [claim(message, "allergy", message.said(words[-1:]), words, about)] if words else []


def _is_denied(message: Message, sign: Match) -> bool:
    near = [word.norm for word in message.clause(sign.start) if sign.start - 3 <= word.index < sign.start]
    return not word_set("allergies.denials").isdisjoint(near)


def _is_cleared(message: Message, allergen: Match) -> bool:
    """ "Allergic to nuts, but dairy is fine"."""
    return phrases("allergies.cleared").first(message.clause(allergen.start)) is not None


def _names_its_object(message: Message, sign: Match, claims: list[Claim]) -> bool:
    said = message.quote(sign.words)
    return any(each.kind == "allergy" and said in each.quote for each in claims)


def _reach(message: Message, sign: Match, claims: list[Claim]) -> Words:
    """Its sentence, with an afterthought ("And eggs."), and the sentence before a bare "She's allergic"."""
    at, words = sign.words[0].sentence, list(message.sentence(sign.start))
    following = message.sentences[at + 1] if at + 1 < len(message.sentences) else []
    is_bare = at > 0 and not _names_its_object(message, sign, claims)
    before = message.sentence(message.sentences[at - 1][-1].index) if is_bare else []
    return [*before, *words, *(following if len(following) <= _FRAGMENT else [])]
