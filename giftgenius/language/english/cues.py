"""Whether a word is the cue that it looks like, and what it means in its setting."""

from giftgenius.language.english.allergies import is_allergen
from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.stance import Stance
from giftgenius.language.english.things import Thing
from giftgenius.language.english.vocabulary import entry, word_set


def fits(message: Message, people: People, cue: Match, stance: Stance) -> bool:
    """ "Like" is also "such as", "has" is also an auxiliary, and "no" is also an answer."""
    first, label = cue.words[0].norm, cue.label
    if label in ("has", "plenty") and any(
        message.has(word.index, "allergies.nouns") for word in message.clause(cue.start)[-1:]
    ):
        return message.clause(cue.start)[-1].index > cue.end + 4
    if first in ("less", "fewer"):
        return (
            message.is_edge(cue.start - 1)
            and bool(message.situation.shown)
            and message.norm(cue.end) != "than"
        )
    if first == "no" and len(cue.words) > 1:
        return True
    if label in ("has", "had", "does", "consumes", "owns", "plenty"):
        return _is_done_by_somebody(message, cue, stance) and not (
            first == "does" and _precedes_cue(message, cue)
        )
    if label == "giving":
        is_mine = stance.subject == "shopper" and bool(stance.lead) and (first != "do" or stance.is_denied)
        has_receiver = len(cue.words) > 1 and cue.words[1].norm not in ("with", "for")
        return is_mine or has_receiver or (first != "do" and people.starting_at(cue.end) is not None)
    if label == "ellipsis":
        return (
            stance.subject == "somebody"
            and (
                message.is_edge(stance.start - 1) or message.before(stance.start, "tastes.asides") is not None
            )
            and message.is_edge(cue.end + message.has(cue.end, "grammar.adverbs"))
        )
    if label in ("always", "topic"):
        return message.norm(cue.end).endswith("ing") if label == "always" else not people.covering(cue.end)
    if (
        first in ("no", "not", "nothing")
        and label in ("refused", "except")
        and message.norm(cue.start + 1) != "to"
    ):
        is_after_taken = not message.is_free(message.words[cue.start - 1 : cue.start])
        opens = (
            message.is_edge(cue.start - 1) or message.has(cue.start - 1, "tastes.before_no") or is_after_taken
        )
        return opens and not (
            first == "not" and _precedes_cue(message, cue) and not message.norm(cue.end).endswith("ing")
        )
    if label == "except":
        return not _precedes_cue(message, cue)
    return label != "likes" or _is_liking(message, cue, stance)


def _precedes_cue(message: Message, cue: Match) -> bool:
    at = cue.end
    while (
        at < cue.end + 4
        and message.has(at, "grammar.adverbs", "grammar.negations")
        and not message.at(at, "tastes.cues")
    ):
        at += 1
    following = message.at(at, "tastes.cues")
    return following is not None and following.label not in ("does", "consumes")


def _is_liking(message: Message, cue: Match, stance: Stance) -> bool:
    first = cue.words[0].norm
    if first in ("like", "love", "into", "fancy"):
        is_verb = bool(stance.lead) or first != "like" or message.norm(cue.end) == "to"
        return stance.subject in ("shopper", "somebody") or (stance.subject == "unsaid" and is_verb)
    return stance.subject != "other" or first.endswith("s") or bool(stance.lead) or len(cue.words) > 1


def _is_done_by_somebody(message: Message, cue: Match, stance: Stance) -> bool:
    first = cue.words[0].norm
    if stance.subject in ("shopper", "other"):
        return stance.subject == "shopper" and stance.about is None and cue.label not in ("has", "had")
    if cue.label == "has":
        following = message.words[cue.end : cue.end + 1]
        is_auxiliary = any(message.syntax(word).tag_ in ("VBN", "VBD", "TO", "RB") for word in following)
        is_main_verb = not is_auxiliary or message.has(cue.end, "tastes.quantities")
        return is_main_verb and (stance.subject == "somebody" or first == "has")
    is_finite = stance.subject == "somebody" or first.endswith("s") or cue.label == "plenty"
    return bool(stance.lead) or (is_finite and not first.endswith("ing"))


def meaning_of(message: Message, cue: Match, stance: Stance, things: list[Thing]) -> str:
    """A kind of fact or "wants", then any of "ended", "guess" and "passing"; empty for nothing."""
    label = _sense(message, cue, stance)
    last = things[-1].words[-1].index
    rest = [word for word in message.clause(last) if word.index > last]
    has_changed = stance.is_denied and phrases("tastes.any_more").first(rest) is not None
    if label == "likes" and has_changed and not stance.is_over:
        return "dislikes"
    if (
        label in word_set("tastes.fondness")
        and not stance.is_denied
        and _is_bygone(message, cue, stance, last)
    ):
        return "likes ended"
    if (
        label in word_set("tastes.abstaining")
        and stance.is_denied
        and stance.lead & word_set("tastes.unable")
    ):
        label = "cannot have"
    meanings: list[str] = entry("tastes.meanings")[label]
    meaning = meanings[2 if stance.is_over or has_changed else int(stance.is_denied)]
    return "" if meaning == "likes" and _has_unread_denial(message, stance) else meaning


def _has_unread_denial(message: Message, stance: Stance) -> bool:
    """No liking is better than a false one, where a "not" may reach it in a way that was not followed."""
    if stance.subject != "other":
        return "able" in stance.lead
    earlier = [word for word in message.clause(stance.start) if word.index < stance.start]
    return any(message.has(word.index, "grammar.negations") and message.is_free([word]) for word in earlier)


def _is_bygone(message: Message, cue: Match, stance: Stance, last: int) -> bool:
    """ "She loved horses as a kid", "likes wine, but she's off it"."""
    sentence = message.sentence(last)
    turn = next((word.index for word in sentence if word.index > last and message.is_edge(word.index)), last)
    if message.at(turn, "tastes.taken_back"):
        return True
    is_past = cue.label == "liked" or bool(stance.lead & {"was", "were"})
    near = [word for word in sentence if stance.start - 8 <= word.index <= last + 8]
    return is_past and phrases("tastes.long_ago").first(near) is not None


def _sense(message: Message, cue: Match, stance: Stance) -> str:
    """The cue's label, unless its setting changes it: "would love" is a wish."""
    if cue.label in ("likes", "does") and stance.lead & {"would", "will"} and not stance.is_denied:
        return "wants"
    later = {word.norm for word in message.sentence(cue.start) if word.index >= cue.end}
    is_dropped = cue.label == "idea" or (cue.label == "giving" and stance.lead & {"was", "were", "wanted"})
    if is_dropped and later & {"but", "however", "until"}:
        return "dropped idea"
    is_habit = stance.lead & word_set("tastes.habitually") or stance.subject in ("somebody", "other")
    return "given" if cue.label == "giving" and is_habit and not stance.is_denied else cue.label


def is_of_kind(message: Message, cue: Match, thing: Thing, kind: str) -> bool:
    """One can have a cold or two children, but neither is a thing to leave off the list."""
    head = thing.words[-1]
    if cue.label == "purpose":
        return True
    if cue.label == "free of":
        return is_allergen(thing.words)
    if message.before(head.index + 1, "people.relations") and len(thing.words) < 3:
        return kind == "dislikes" and cue.label == "dislikes"
    if kind not in ("owns", "given", "wants") and cue.label not in word_set("tastes.about_goods"):
        return True
    is_compound = len(thing.words) > 1 and cue.label not in ("has", "wants", "needs")
    if message.has(head.index, "tastes.not_goods") and not (
        is_compound and message.has(head.index, "tastes.goods_in_compounds")
    ):
        return False
    is_clause = any(message.has(word.index, "grammar.auxiliaries") for word in thing.words)
    if (
        thing.is_verb
        or is_clause
        or message.norm(cue.end) == "to"
        or message.before(head.index + 1, "time.occasions")
    ):
        return False
    has_article = message.has(thing.words[0].index - 1, "tastes.before_noun")
    return (
        has_article
        or cue.label in ("refused", "plenty")
        or message.syntax(head).pos_ in ("NOUN", "PROPN", "NUM", "X")
    )
