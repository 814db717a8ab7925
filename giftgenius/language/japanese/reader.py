"""Reads a Japanese message: first the closed classes (dates, ages, money, people), then the open ones."""

from collections.abc import Iterable, Sequence

from giftgenius.domain.reading import Claim, Intent, Mention, Reading, Situation
from giftgenius.language.japanese import answers, facts, memory, occasions
from giftgenius.language.japanese.acts import Move, Pointers, moves
from giftgenius.language.japanese.agreements import agreements, language_switch
from giftgenius.language.japanese.amounts import Amount, amounts, budget
from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.dates import days
from giftgenius.language.japanese.grammar import ending, is_question
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.people import Person, people, recipient, same, subject
from giftgenius.language.japanese.phrases import name_of
from giftgenius.language.japanese.picks import pointers
from giftgenius.language.japanese.tastes import Statement, statements
from giftgenius.language.lexicon import load
from giftgenius.language.parsers import Parsers

# In a request for a gift these are part of the story, not moves.
_CHATTER = {"dont_know", "later", "why", "why_not", "details", "reject", "reject_all", "show_more", "choose"}


class JapaneseReader:
    def __init__(self, parsers: Parsers) -> None:
        self._parsers = parsers

    def read(self, text: str, situation: Situation) -> Reading:
        message = Message(text, self._parsers, situation.names)
        if formula := answers.formula(message, situation):
            return Reading(language="ja", intents=(formula,))

        dated = days(message, situation.today)
        stated = list(facts.ages(message))
        sums = amounts(message, situation)
        festive = occasions.occasions(message)
        found = people(message, situation)
        pointed = pointers(message, situation)
        destination = occasions.destination(message)
        stated += facts.descriptions(message, found)
        stated += (
            Statement(kind, day, span, span) for kind, day, span in occasions.yearly(message, dated, festive)
        )
        stated += statements(message)
        stated += memory.notes(message, stated)

        rules = list(agreements(message, sums, stated, found))
        used = [span for span, _ in rules]
        made = [
            move
            for move in _moves(message, pointed, found, sums, situation)
            if not _overlaps(move.span, used)
        ]
        asks = _asks_for_a_gift(
            message, used + [move.span for move in made if move.intent.act not in _CHATTER]
        )
        if asks and not situation.shown:
            made = [
                move
                for move in made
                if move.intent.act not in _CHATTER or move.intent.pick and move.intent.pick.position
            ]
        used += [move.span for move in made]

        found = [person for person in found if not _overlaps(person.span, used)]
        stated = [statement for statement in stated if not _overlaps(statement.predicate, used)]
        festive = [hit for hit in festive if not _overlaps(Span(hit.start, hit.end), used)]
        limits = [amount for amount in sums if not _overlaps(amount.span, used)]
        intents = [move.intent for move in made]
        if not stated and not intents and (choice := answers.bare_choice(message, pointed, situation)):
            intents.append(choice)
        if not intents and not rules:
            stated += _bare_statements(message, stated, situation, bool(found))

        occasion = occasions.coming(message, festive)
        receiver = recipient(message, found) or _implied_recipient(occasion)
        wants = tuple(dict.fromkeys(statement.value for statement in stated if statement.kind == "wants"))
        reading = Reading(
            language="ja",
            recipient=receiver,
            people=tuple(_introduced(found, receiver)),
            claims=_claims(message, stated, found, receiver),
            wants=wants,
            agreements=tuple(rule for _, rule in rules),
            budget=budget(message, limits),
            occasion=occasion.label if occasion else None,
            deadline=occasions.deadline(
                message, [day for day in dated if not _overlaps(day.span, used)], festive, situation.today
            ),
            destination=destination,
        )
        if asks or (wants and not situation.shown):
            intents.insert(0, Intent(act="find_gift"))
        if refusal := answers.refusal(message, situation):
            intents.insert(0, refusal)
        if not intents and reading == Reading(language="ja"):
            intents += _last_resort(message)
        return reading.but(intents=tuple(dict.fromkeys(intents)))


def _overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span.start < other.end and other.start < span.end for other in others)


def _moves(
    message: Message, pointed: Pointers, found: Sequence[Person], sums: Sequence[Amount], situation: Situation
) -> list[Move]:
    made = [*moves(message, pointed, situation), *language_switch(message)]
    made = [move for each in made if (move := memory.resolved(message, each, found, situation.today))]
    made += [
        move
        for move in memory.recalls(message, found, situation.today)
        if not _overlaps(move.span, (other.span for other in made))
    ]
    for index, move in enumerate(made):
        sentence = message.sentence(move.span.start)
        prices = [amount for amount in sums if _overlaps(amount.span, [sentence])]
        if move.intent.act == "watch":
            made[index] = Move(
                move.intent.but(price=prices[0].high or prices[0].low if prices else None), sentence
            )
    for amount in sums:
        supposed = cues("money", "supposing").at(message, amount.span.end)
        if supposed and (
            supposed.label == "surely" or is_question(message, message.sentence(amount.span.start))
        ):
            made.append(Move(Intent(act="what_if"), Span(amount.span.end, supposed.end)))
    return made


def _asks_for_a_gift(message: Message, used: Sequence[Span]) -> bool:
    hits = cues("acts", "gift_words").find(message)
    return any(
        not _overlaps(Span(hit.start, hit.end), used) and not ending(message, hit.end).has("past", "not")
        for hit in hits
    )


def _bare_statements(
    message: Message, stated: Sequence[Statement], situation: Situation, has_people: bool
) -> list[Statement]:
    """Nouns with no predicate are interests when those were asked for, and otherwise things to look for."""
    if situation.asked in ("address", "confirm", "approval", "recipient"):
        return []
    things = [
        thing
        for thing in answers.bare_things(message)
        if not _overlaps(thing, (statement.span for statement in stated))
    ]
    if situation.asked == "interests":
        return [Statement("likes", name_of(message, thing), thing, thing) for thing in things]
    terse = len(message.sentences()) == 1 and not any(token.has("動詞", "係助詞") for token in message.tokens)
    return [
        Statement("wants", name_of(message, thing), thing, thing)
        for thing in things
        if terse or (situation.shown and not has_people)
    ]


def _implied_recipient(occasion: Hit | None) -> Mention | None:
    implied = load("ja", "occasions")["recipients"].get(occasion.label) if occasion else None
    return Mention(**implied) if implied else None


def _introduced(found: Sequence[Person], receiver: Mention | None) -> Iterable[Mention]:
    mentions = (person.mention for person in found if person.mention and person.mention.name)
    return dict.fromkeys(mention for mention in mentions if not (receiver and same(mention, receiver)))


def _claims(
    message: Message, stated: Sequence[Statement], found: Sequence[Person], receiver: Mention | None
) -> tuple[Claim, ...]:
    claims: dict[tuple[str, str, Mention | None], Claim] = {}
    for statement in sorted(stated, key=lambda statement: statement.predicate.start):
        if statement.kind == "wants":
            continue
        person = subject(message, found, statement.predicate)
        about = person.mention if person else None
        shoppers_own = person and person.is_self and (statement.kind == "given" or not statement.lasting)
        if about and (shoppers_own or (receiver and same(about, receiver))):
            about = None
        # What is said later of the same thing wins: 昔は好きだったけど今は嫌い.
        group = "taste" if statement.kind in ("likes", "dislikes") else statement.kind
        claims[group, statement.value, about] = Claim(
            kind=statement.kind,
            value=statement.value,
            quote=message.quote(*statement.span),
            about=about,
            lasting=statement.lasting,
            ended=statement.ended,
            confidence=statement.confidence,
            important=bool(
                cues("memory", "important").first(message, message.sentence(statement.span.start))
            ),
        )
    return tuple(claims.values())


def _last_resort(message: Message) -> list[Intent]:
    if any(is_question(message, sentence) for sentence in message.sentences()):
        return [Intent(act="open_question")]
    return [Intent(act="small_talk")] if cues("answers", "chat").first(message) else []
