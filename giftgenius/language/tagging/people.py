"""The tagger says where a person is named, and the rules say who that is."""

import re

from giftgenius.domain.groups import is_a_group
from giftgenius.domain.people import WITNESSES, relation_to_shopper
from giftgenius.domain.reading import Claim, Intent, Mention, Reader, Reading, Situation
from giftgenius.language.japanese.nicknames import bare_nickname
from giftgenius.language.lexicon import load
from giftgenius.language.sudachi import may_be_a_name
from giftgenius.language.tagging.acts import ANSWERS
from giftgenius.language.tagging.tagger import CERTAIN, SURE, WORTH_ASKING, Tagged, inside

_KANA_NAME = re.compile("の([ぁ-ゖ]{2,4})$")
"""The rules cannot tell where the name of 甥のはるとは ends."""


def is_of_two(reading: Reading) -> bool:
    """The tagger learnt from messages about one person, and would give one of two what is the other's."""
    owners = {claim.about or reading.recipient for claim in reading.facts}
    return len({(each.relation, each.name) for each in owners if each and each.relation != "self"}) > 1


def with_person(ruled: Reading, tagged: Tagged, situation: Situation, rules: Reader) -> Reading:
    read = ruled.recipient
    is_contested = (read or situation.asked) and tagged.purpose != "nickname"
    bar = CERTAIN if is_contested else SURE  # Anybody is better than nobody.
    bar = WORTH_ASKING if tagged.surely("nickname") and tagged.of("alias") else bar
    named = [span.text for span in tagged.of("who") if span.sureness >= bar]
    if tagged.purpose == "news" and tagged.sureness >= CERTAIN and tagged.of("like", "dislike", "dropped"):
        others = (p for p in ruled.people if _is_somebody(p, situation) or not tagged.passes_over(p.label))
        ruled = ruled.but(people=tuple(others))
    is_the_shopper = read and read.relation == "self" and situation.asked  # Weighed with the answer.
    if read and not is_the_shopper and tagged.surely(*ANSWERS) and tagged.passes_over(read.label):
        return ruled.but(recipient=None)
    if read and _is_invented(read, tagged, situation):
        ruled, read = ruled.but(recipient=None), None
    real = (p for p in ruled.people if p.relation or not _is_invented(p, tagged, situation))
    ruled = ruled.but(people=tuple(_without_a_thing_for_a_name(each, tagged, situation) for each in real))
    found = {words: person for words in named if (person := read_mention(words, situation, rules))}
    is_untold = not tagged.facts(WORTH_ASKING) and all(c.kind in ("gender", "likes") for c in ruled.claims)
    is_likely = tagged.purpose == "nickname" and tagged.sureness >= WORTH_ASKING and is_untold
    is_beyond_doubt = tagged.purpose not in ("other", "nickname") and all(
        span.sureness >= CERTAIN for span in tagged.of("who")
    )
    if not found or not (is_likely or is_beyond_doubt or tagged.sureness >= SURE):
        return ruled
    words, person = max(found.items(), key=lambda each: bool(each[1].relation))
    if tagged.purpose == "nickname":
        return _with_nickname(ruled, person, tagged, situation, rules)
    if len(found) == 1 and _is_the_only_one(ruled, person, tagged, situation):
        theirs = tuple(claim.but(about=None) for claim in ruled.claims)
        return ruled.but(recipient=next(iter(ruled.people), person), people=(), claims=theirs)
    if tagged.purpose in ANSWERS or (tagged.purpose == "chat" and not read) or len(found) > 1:
        return ruled
    if read and is_a_group(read.relation) and inside(person.label, read.label):
        return ruled  # The tagger marks only Mum in "Mum and Dad".
    if read:
        is_fuller = inside(read.label, words) and person.name and person.relation
        # The rules stop at the sister in 姉の息子好きなもの.
        is_kin = person.relation != read.relation and words.startswith(f"{read.label}の")
        is_doubtful = read.relation and (ruled.intent("find_gift") or not tagged.surely("news", "chat"))
        is_passed_over = tagged.ignores(read.label) if is_doubtful else tagged.passes_over(read.label)
        is_mistaken = is_passed_over and read.name not in situation.names
        is_better = (is_fuller and not read.name) or is_kin or is_mistaken
        return (
            ruled.but(recipient=person) if is_better or _is_padded(read, words, tagged, situation) else ruled
        )
    asks = any(i.person for i in ruled.intents) and not _is_news(tagged)
    is_aside = asks or ruled.people or any(claim.about for claim in ruled.claims)
    # After "what does he like?", anybody who is named is a witness.
    is_an_answer = situation.asked in ("interests", "budget") and (ruled.facts or not tagged.of("allergy"))
    is_witness = is_an_answer or (person.relation in WITNESSES and tagged.of("allergy"))
    if is_aside or is_witness or not _is_somebody(person, situation):
        return ruled
    return ruled.but(recipient=person)


def with_own_claims(text: str, reading: Reading, tagged: Tagged) -> Reading:
    """What the rules filed under the recipient by another mention, or under the doctor who said so."""
    named = reading.recipient

    def is_theirs(person: Mention | None) -> bool:
        if not (person and named):
            return False
        is_a_witness = person.relation in WITNESSES and bool(tagged.of("allergy", "lifted"))
        is_the_same = (person.relation, person.name) == (named.relation, named.name)
        return is_the_same or (is_a_witness and tagged.ignores(person.label))

    claims = (
        claim.but(about=None) if is_theirs(claim.about) or _is_only_reported(claim, text, tagged) else claim
        for claim in reading.claims
    )
    return reading.but(claims=tuple(claims), people=tuple(p for p in reading.people if not is_theirs(p)))


def _is_only_reported(claim: Claim, text: str, tagged: Tagged) -> bool:
    """私の知る限り、書道が好きです tells no taste of the shopper's."""
    if not claim.about or claim.about.relation != "self":
        return False
    between = text.partition(claim.about.label)[2].rpartition(claim.value)[0]
    is_seen = any(span.text == claim.value for span in tagged.facts(CERTAIN))
    return is_seen and re.search(load("ja", "cues")["as_i_know"], between) is not None


def read_mention(words: str, situation: Situation, rules: Reader) -> Mention | None:
    """Capitals tell the rules of a name, so they are supplied where the shopper used none."""
    asking = situation.but(asked="recipient", shown=())
    plain = rules.read(words, asking).recipient
    kana = _KANA_NAME.search(words)
    if plain and not plain.name and kana and plain.label in words[: kana.start()] and may_be_a_name(kana[1]):
        return plain.but(name=kana[1])
    if plain and not plain.name and words.islower():
        titled = rules.read(words.title(), asking).recipient
        return titled if titled and titled.name and titled.relation else plain
    return plain


def _is_the_only_one(ruled: Reading, person: Mention, tagged: Tagged, situation: Situation) -> bool:
    """With nobody else in hand, "camping is my wife's idea of hell" is about her, as is a gift or chat."""
    named = [*ruled.people, *(claim.about for claim in ruled.claims if claim.about)]
    is_only = all((each.relation, each.name) == (person.relation, person.name) for each in named)
    is_news = tagged.purpose == "news" and bool(tagged.facts(WORTH_ASKING))
    is_chat = tagged.surely("chat") and not ruled.people  # "Ken is on my team" introduces him.
    is_of_a_gift = tagged.chance("find_gift", "answer", "went_well", "went_badly") >= SURE and bool(
        ruled.people
    )
    is_busy = situation.asked not in (None, "recipient") or situation.shown
    is_free = not (is_busy or ruled.recipient or any(i.person for i in ruled.intents))
    return is_only and (is_news or is_chat or is_of_a_gift) and is_free and _is_somebody(person, situation)


def _is_padded(read: Mention, words: str, tagged: Tagged, situation: Situation) -> bool:
    """As by the name in "Ee, my brother loves yoga", or by the mother in 甥ははあ."""
    surplus = read.label.replace(words, "") if words in read.label else ""
    if read.name and read.name not in (*situation.names, read.label) and not inside(read.name, words):
        surplus = read.name
    return bool(surplus) and tagged.sureness >= CERTAIN and not tagged.half_sees(surplus)


def _is_news(tagged: Tagged) -> bool:
    """Then what the rules took for a question about somebody is a statement."""
    is_told = tagged.surely("news") and bool(tagged.facts(SURE))
    return is_told or bool(tagged.of("lifted", "dropped", "owns", "like"))


def _without_a_thing_for_a_name(person: Mention, tagged: Tagged, situation: Situation) -> Mention:
    """ "Camping is my wife's idea of hell" begins like "Anna is my wife"."""
    is_a_thing = person.name not in situation.names and person.name in [s.text for s in tagged.facts(SURE)]
    return person.but(name=None) if is_a_thing else person


def _is_invented(person: Mention, tagged: Tagged, situation: Situation) -> bool:
    """A stranger made of "Shrimp also cannot" or of あるっちゃん would carry off somebody's allergy."""
    if person.name in situation.names or person.relation == "self":  # The tagger never marks the shopper.
        return False
    if tagged.purpose == "answer" and situation.asked == "budget":
        return tagged.ignores(person.label)  # "$40, pal"
    facts = tagged.facts(SURE)
    is_a_fact = not person.relation and any(inside(person.label, span.text) for span in facts)
    # "My partner's dog allergy" is not the dog's.
    is_a_fact |= bool(tagged.of("who")) and any(person.label.endswith(f" {span.text}") for span in facts)
    is_real = person.relation and (tagged.of("who") or tagged.purpose == "find_gift")
    is_an_aside = bool(facts) and tagged.ignores(person.label) and not is_real
    return is_a_fact or is_an_aside


def _is_somebody(person: Mention, situation: Situation) -> bool:
    """Asked who it is for, the rules take any word for a name."""
    name = person.name or ""
    return bool(person.relation) or name in situation.names or name.istitle() or name != person.label


def _with_nickname(
    ruled: Reading, person: Mention, tagged: Tagged, situation: Situation, rules: Reader
) -> Reading:
    """A guess gives somebody a new name. It never makes one person out of two who are known."""
    unknown = [s for s in tagged.of("alias") if s.text not in situation.names and s.sureness >= WORTH_ASKING]
    aliases = {s.text for s in unknown if s.sureness >= CERTAIN} or {s.text for s in unknown}
    aliases = {alias for alias in aliases if not alias.islower()} or aliases
    if len(aliases) != 1 or any(inside(i.text, alias) for i in ruled.intents if i.text for alias in aliases):
        return ruled
    alias = bare_nickname(aliases.pop())
    # It must get the name that it will get when it is next used.
    read = read_mention(alias, situation, rules)
    other = read if read and read.name else Mention(label=alias, name=alias)
    named = ruled.recipient
    is_real_name = named and named.name == other.name and relation_to_shopper(named) and not person.name
    merge = Intent(act="merge", person=person, other=other)
    is_read = any(i.other and i.other.name == other.name for i in ruled.intents) and named in (None, person)
    if is_read or is_real_name or other.name in situation.names:
        return ruled
    return ruled.only().but(recipient=named and person, intents=(merge,))
