"""Turning statements into claims about the recipient or about somebody else."""

from collections.abc import Sequence

from giftgenius.domain.reading import Claim, Mention
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.people import Person
from giftgenius.language.japanese.roles import same, subject
from giftgenius.language.japanese.statement import Statement
from giftgenius.language.lexicon import load

_ONESELF = Mention(label="私", relation="self")


def claims(
    message: Message, stated: Sequence[Statement], found: Sequence[Person], receiver: Mention | None
) -> tuple[Claim, ...]:
    made: dict[tuple[str, str, Mention | None], Claim] = {}
    for statement in sorted(stated, key=lambda statement: statement.predicate.start):
        sense = statement.sense
        if sense.kind == "wants":
            continue
        person = subject(message, found, statement.predicate, receiver)
        about = person.mention if person else None
        if _introduces_oneself(message, statement, found):
            about = _ONESELF
        # Whoever gives a gift or rules one out, it is the recipient's gift.
        of_the_gift = not sense.lasting or (sense.kind == "given" and person is not None and person.is_self)
        if about and (of_the_gift or (receiver and same(about, receiver))):
            about = None
        # What is said later of the same thing wins: 昔は好きだったけど今は嫌い.
        if (
            sense.kind == "age"
            and "-" in statement.value
            and any(kind == "age" and whose == about and value.isdecimal() for kind, value, whose in made)
        ):
            continue  # 21歳の大学生
        allergy = made.get(("allergy", statement.value, about))
        if sense.kind == "dislikes" and allergy and not allergy.ended:
            continue
        group = "taste" if sense.kind in ("likes", "dislikes") and sense.lasting else sense.kind
        if sense.kind == "allergy" and not sense.ended:
            made = {
                key: claim
                for key, claim in made.items()
                if (claim.kind, *key[1:]) != ("dislikes", statement.value, about)
            }
        made[group, statement.value, about] = Claim(
            kind=sense.kind,
            value=statement.value,
            quote=message.quote(*statement.span),
            about=about,
            lasting=sense.lasting,
            ended=sense.ended,
            confidence=sense.confidence,
            important=bool(
                cues("memory", "important").first(message, message.sentence(statement.span.start))
            ),
        )
    shared = (_shared(claim, receiver) for claim in made.values())
    return tuple(dict.fromkeys([*made.values(), *filter(None, shared)]))


def _shared(claim: Claim, receiver: Mention | None) -> Claim | None:
    """What one parent likes bears on a gift for both, and a child's allergy on a gift for the household."""
    if not claim.about or not receiver or claim.ended:
        return None
    members = load("ja", "people")["members"].get(receiver.relation, ())
    if claim.about.relation in members and claim.kind in ("likes", "dislikes", "allergy", "diet", "owns"):
        return claim.but(about=None)
    if claim.kind == "allergy" and claim.about.of and same(claim.about.of, receiver):
        return claim.but(about=None, kind="dislikes", lasting=False)
    return None


def _introduces_oneself(message: Message, statement: Statement, found: Sequence[Person]) -> bool:
    """A post that opens with 30代男性です and goes on to somebody else begins with its writer."""
    sentence = message.sentence(statement.predicate.start)
    if message[statement.span.start - 1].lemma == "たい" and message[statement.span.end].lemma == "です":
        return statement.sense.kind in ("age", "job")  # お礼がしたい中3です
    if (
        statement.sense.kind not in ("age", "gender", "job")
        or not found
        or found[0].span.start < sentence.end
    ):
        return False
    words = message.tokens[slice(*sentence)]
    bare = not any(word.has("動詞") or word.is_particle("に", "へ", "は") for word in words)
    asked = cues("acts", "gift_words").first(message, Span(0, sentence.end))
    return bare and not asked and words[-1].lemma == "です"


def wants(
    message: Message, stated: Sequence[Statement], found: Sequence[Person], receiver: Mention | None
) -> tuple[str, ...]:
    """What is asked for, less what the same message rules out and what a bystander recommends."""
    ruled_out = {each.value for each in stated if each.sense.kind in ("dislikes", "owns", "allergy")}
    asked: list[str] = []
    for each in stated:
        if each.sense.kind != "wants" or each.value.removesuffix("のもの") in ruled_out:
            continue
        person = subject(message, found, each.predicate, receiver)
        speaker = person.mention if person and not person.is_self else None
        reported = cues("people", "speaking").first(message, each.predicate)
        if not (reported and speaker and receiver and not same(speaker, receiver)):
            asked.append(each.value)
    return tuple(dict.fromkeys(asked))
