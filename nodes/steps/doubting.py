"""A net under the reader: what it missed about a person must not pass as understood."""

from giftgenius.catalog.allergens import allergens_named
from giftgenius.domain.errand import Asked
from giftgenius.domain.moves import asks_for_ideas
from giftgenius.domain.people import Person, who_could_be
from giftgenius.domain.reading import Act, Claim, Reading
from giftgenius.language.terms import terms
from giftgenius.language.unfolding import quoting
from giftgenius.memory.learning import statement_of
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import allergens_in_kana, cued, without
from giftgenius.nodes.steps.guessing import doubtful_claims, people_in, sounds_like_an_allergy
from giftgenius.privacy import references

_WORDS_OF_A_SENTENCE = 2
"""Beyond those that name the person. With fewer, the message is an answer: "my brother Tom"."""
_NO_BUSINESS: tuple[Act, ...] = ("find_gift", "later", "no", "small_talk", "thanks", "greet")


def check_for_an_allergy(scene: Scene, in_hand: Person | None) -> None:
    """An allergen beside a word for allergy is asked about, whatever else the message was taken for."""
    reading, text = scene.talk.reading, scene.words_told
    if reading.agreements or not cued("allergy_word", text) or _is_settled(reading, text):
        return
    if not (person := _whom_it_concerns(scene, text, in_hand)):
        return
    is_no_question = cued("reminding", text) or (reading.intent("open_question") and text[-1] not in "?？")
    mistaken = (*_NO_BUSINESS, "recall", "open_question") if is_no_question else _NO_BUSINESS
    allergens = _unknown_allergens(scene, person, text)
    is_idle = all(intent.act in mistaken for intent in reading.intents)
    if allergens and (is_idle or sounds_like_an_allergy(scene, text)):
        wants = tuple(want for want in reading.wants if not allergens_named(want))
        scene.talk.reading = reading.but(intents=(), wants=wants)
        _ask_about_allergens(scene, person, allergens, text)


def check_for_a_guess(scene: Scene, person: Person) -> None:
    """For a message of which nothing was understood."""
    text = scene.words
    if text and not scene.talk.purchase.under_way and (guessed := doubtful_claims(scene, text)):
        _ask(scene, person, "ask.guessed", guessed)


def check_the_unread(scene: Scene, person: Person) -> None:
    reading, text = scene.talk.reading, scene.words_told
    if any(intent.act != "find_gift" for intent in reading.intents):
        return
    texts = dict.fromkeys([text, scene.words])  # An answer may say more.
    allergens = [allergen for each in texts for allergen in _unread_allergens(scene, person, each)]
    if asks_for_ideas(reading):
        if allergens:
            scene.say("allergen_mentioned", person=person, allergens=allergens)
    elif (guessed := doubtful_claims(scene, text)) and not (allergens and _all_welcome(guessed)):
        _ask(scene, person, "ask.guessed", guessed)
    elif allergens:
        _ask_about_allergens(scene, person, allergens, text)
    elif _only_names_somebody(reading):
        said = set(terms(text))
        if outgrown := _all_outgrown(scene, person, text):
            _ask(scene, person, "ask.change_fact", outgrown)
        elif liked := [like for like in scene.portrait(person).values("likes") if said >= set(terms(like))]:
            claims = [Claim(kind="likes", value=like, quote=text, ended=True) for like in liked]
            _ask(scene, person, "ask.gone_off", claims)
        elif _is_aside(scene, person, said):
            scene.say("nothing_noted", person=person)
            scene.talk.paused = True


def _is_settled(reading: Reading, text: str) -> bool:
    """An allergy was read, or denied. "I wish he wasn't allergic" denies none."""
    read = [claim for claim in reading.claims if claim.kind == "allergy" and not may_be_quoted(claim, text)]
    if cued("still_allergic", text):
        return any(not claim.ended for claim in read)
    return bool(read) or cued("no_allergy", text)


def _whom_it_concerns(scene: Scene, text: str, in_hand: Person | None) -> Person | None:
    """Somebody known whom the words name comes before whoever the gift in hand is for."""
    reading, people = scene.talk.reading, scene.profile.people
    if asked_about := next((intent.person for intent in reading.intents if intent.person), None):
        meant = who_could_be(asked_about, people)
    else:
        named = [] if reading.recipient else people_in(scene, text)
        meant = [person for mention in named for person in who_could_be(mention, people)]
    if in_hand in meant or not (meant or asked_about):
        return in_hand
    return meant[0] if len({person.id for person in meant}) == 1 else None


def may_be_quoted(claim: Claim, text: str) -> bool:
    """The "I" of "I'm allergic to wheat, Ken told me" is not the shopper."""
    return bool(claim.about and claim.about.relation == "self") and cued("quoting", text)


def _unread_allergens(scene: Scene, person: Person, text: str) -> list[str]:
    reading = scene.talk.reading
    read = [*(c.value for c in reading.claims), *(a.value or "" for a in reading.agreements), *reading.wants]
    unknown = _unknown_allergens(scene, person, text)
    return [each for each in unknown if not any(each.casefold() in value.casefold() for value in read)]


def _unknown_allergens(scene: Scene, person: Person, text: str) -> list[str]:
    known, covers = scene.portrait(person).values("allergy"), scene.services.assistant.covers
    meant = without("no_food", text)
    named = allergens_named(meant)
    hidden = (each for each in allergens_in_kana(meant) if each not in "".join(named))
    return [
        allergen
        for allergen in dict.fromkeys([*named, *hidden])
        if not cued("everyday", allergen) and not any(covers(allergy, allergen) for allergy in known)
    ]


def _all_outgrown(scene: Scene, person: Person, text: str) -> list[Claim]:
    """ "Dad isn't allergic any more" """
    is_over = cued("no_allergy", text) and cued("formerly", text)
    held = scene.portrait(person).values("allergy") if is_over else []
    return [Claim(kind="allergy", value=each, quote=text, ended=True) for each in held]


def _all_welcome(guessed: list[Claim]) -> bool:
    """A no to "does he like nuts?" would leave an allergy to them unasked."""
    return all(claim.kind in ("likes", "owns") and not claim.ended for claim in guessed)


def _only_names_somebody(reading: Reading) -> bool:
    return reading.but(recipient=None, claims=reading.facts) == reading.only()


def _is_aside(scene: Scene, person: Person, said: set[str]) -> bool:
    """About somebody new, even an unread sentence begins a gift, which the next question settles."""
    talk, mention = scene.talk, scene.talk.reading.recipient
    known = any(statement.source.turn_id != scene.turn.id for statement in person.statements)
    rest = said - set(terms(f"{mention.label} {mention.name or ''}" if mention else ""))
    return known and len(rest) >= _WORDS_OF_A_SENTENCE and not (talk.asked and talk.asked.kind == "recipient")


def _ask_about_allergens(scene: Scene, person: Person, allergens: list[str], text: str) -> None:
    _ask(scene, person, "ask.allergy", [Claim(kind="allergy", value=each, quote=text) for each in allergens])


def _ask(scene: Scene, person: Person, key: str, claims: list[Claim]) -> None:
    quoted = quoting(
        references.strip(scene.told).strip(), scene.talk.reading.but(claims=tuple(claims))
    ).claims
    changes = tuple(statement_of(each, person.statements, scene.source, scene.same_thing) for each in quoted)
    asked = Asked(kind="confirm", topic="change_fact", options=(person.id,), changes=changes)
    scene.ask(asked, key, person=person, changes=changes, values=[claim.value for claim in claims])
