"""Turning statements into claims about the recipient or about somebody else."""

from collections.abc import Sequence

from giftgenius.domain.reading import Claim, Mention
from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message
from giftgenius.language.japanese.people import Person
from giftgenius.language.japanese.roles import same, subject
from giftgenius.language.japanese.statement import Statement


def claims(
    message: Message, stated: Sequence[Statement], found: Sequence[Person], receiver: Mention | None
) -> tuple[Claim, ...]:
    made: dict[tuple[str, str, Mention | None], Claim] = {}
    for statement in sorted(stated, key=lambda statement: statement.predicate.start):
        sense = statement.sense
        if sense.kind == "wants":
            continue
        person = subject(message, found, statement.predicate)
        about = person.mention if person else None
        # Whoever gives a gift or rules one out, it is the recipient's gift.
        of_the_gift = not sense.lasting or (sense.kind == "given" and person is not None and person.is_self)
        if about and (of_the_gift or (receiver and same(about, receiver))):
            about = None
        # What is said later of the same thing wins: 昔は好きだったけど今は嫌い.
        group = "taste" if sense.kind in ("likes", "dislikes") and sense.lasting else sense.kind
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
    return tuple(made.values())


def wants(stated: Sequence[Statement]) -> tuple[str, ...]:
    """What is asked for, less what the same message then rules out."""
    ruled_out = {each.value for each in stated if each.sense.kind in ("dislikes", "owns", "allergy")}
    asked = (each.value for each in stated if each.sense.kind == "wants" and each.value not in ruled_out)
    return tuple(dict.fromkeys(asked))
