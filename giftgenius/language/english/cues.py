"""Whether a word is the cue that it looks like."""

from giftgenius.language.english.message import Message
from giftgenius.language.english.people import People
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.stance import Stance


def fits(message: Message, people: People, cue: Match, stance: Stance) -> bool:
    """ "Like" is also "such as", "has" is also an auxiliary, and "no" is also an answer."""
    first, label = cue.words[0].norm, cue.label
    if label in ("has", "had", "does", "consumes", "owns", "plenty"):
        to_a_cue = message.norm(cue.end) == "to" and _precedes_cue(message, cue, skip=1)  # "Started to hate"
        is_auxiliary = to_a_cue or (first == "does" and _precedes_cue(message, cue))
        return (
            _is_done_by_somebody(message, cue, stance) and not is_auxiliary and not _has_allergy(message, cue)
        )
    if _is_misplaced(message, cue):
        return False
    if label == "giving":
        is_mine = stance.subject == "shopper" and bool(stance.lead) and (first != "do" or stance.is_denied)
        has_receiver = len(cue.words) > 1 and cue.words[1].norm not in ("with", "for")
        return is_mine or has_receiver or (first != "do" and people.starting_at(cue.end) is not None)
    if label == "dislikes" and phrases("tastes.over").whole(cue.words):
        return not _has_allergy(message, cue)
    if label == "dismissed":  # "Forget golf, he's into chess"
        cues = phrases("tastes.cues").within([w for w in message.sentence(cue.start) if w.index >= cue.end])
        return message.is_edge(cue.start - 1) and any(each.label == "likes" for each in cues)
    if label == "switched":
        return stance.subject == "somebody"
    if label == "given":
        return message.norm(cue.end) not in ("me", "us")
    if label == "ellipsis":
        opens = message.is_edge(stance.start - 1) or message.before(stance.start, "tastes.asides") is not None
        closes = message.is_edge(cue.end + message.has(cue.end, "grammar.adverbs"))
        return stance.subject == "somebody" and opens and closes
    if label == "always":
        return message.norm(cue.end).endswith("ing")
    if label == "topic":  # Not in "anything involving clowns is out"
        later = [word for word in message.clause(cue.start) if word.index >= cue.end]
        return not people.covering(cue.end) and not phrases("tastes.verdicts").first(later)
    if label in ("refused", "ruled out", "except"):
        return _is_refusal(message, cue)
    return label != "likes" or _is_liking(message, cue, stance)


def fits_after(message: Message, cue: Match, start: int) -> bool:
    """As `fits`, for a cue that follows the things which begin at `start`."""
    if cue.words[0].norm == "loving":  # "A wine-loving aunt", but not "a warm loving aunt"
        return message.text[: cue.words[0].start].endswith("-")
    if cue.label == "dislikes" and message.norm(cue.end) == "longer":
        return False
    if cue.label == "replaced":  # "Chess has replaced golf" is of tastes; "Ken has replaced his bike" is not.
        return not message.has(cue.end, "grammar.function")
    if cue.label == "fan":
        return not message.at(cue.end, "tastes.cues_after")  # The nut of "nut allergy" is no fan.
    if cue.label.startswith("verdict"):
        return _is_verdict(message, cue, start)
    if cue.label in ("judged", "praised"):  # "She finds jigsaws boring"
        is_told = message.has(phrase_start(message, start) - 1, "tastes.judging")
        return is_told and message.may_end(cue.end) and not message.words[start].ordinal
    if cue.label == "spell":  # "She's on a baking kick"
        is_noun = message.syntax(message.words[cue.start - 1]).pos_ != "ADJ"  # Not "a rough phase"
        return is_noun and message.before(phrase_start(message, start), "tastes.in_a_spell") is not None
    return cue.label != "given" or message.norm(start - 1) in ("the", "that", "those")


def phrase_start(message: Message, start: int) -> int:
    while message.has(start - 1, "tastes.before_noun"):
        start -= 1
    return start


def _is_verdict(message: Message, cue: Match, start: int) -> bool:
    """ "Coffee yes, tea no"."""
    is_clause = message.is_edge(start - 1) and (not message.norm(cue.end) or message.norm(cue.end) in ",.;!")
    return is_clause and not message.situation.shown


def _is_misplaced(message: Message, cue: Match) -> bool:
    """ "Off to Spain" and "in mind" are no dislikes, and a line that ends in "no hobbies" heads no list."""
    last = cue.words[-1].norm
    is_away = last == "off" and message.has(cue.end, "tastes.away")
    is_a_noun = cue.label == "tolerates" and message.has(cue.start - 1, "tastes.before_mind")
    return is_away or is_a_noun or (last == "¶" and not message.is_edge(cue.start - 1))


def _has_allergy(message: Message, cue: Match) -> bool:
    """ "Has nut and egg allergies" and "outgrew his egg allergy" are read from their ends."""
    near = [word for word in message.clause(cue.start) if cue.end <= word.index <= cue.end + 4]
    return cue.label in ("has", "dislikes") and any(
        message.has(word.index, "allergies.nouns") for word in near
    )


def _is_refusal(message: Message, cue: Match) -> bool:
    first = cue.words[0].norm
    opens = message.is_edge(cue.start - 1) or message.has(cue.start - 1, "tastes.before_no")
    if first in ("less", "fewer"):
        return opens and bool(message.situation.shown) and message.norm(cue.end) != "than"
    if first == "no" and message.norm(cue.end) == "longer":
        return False
    if first in ("no", "not", "nothing") and message.norm(cue.start + 1) not in ("to", "more"):
        is_after_taken = not message.is_free(message.words[cue.start - 1 : cue.start])
        denies_cue = (
            first == "not" and _precedes_cue(message, cue) and not message.norm(cue.end).endswith("ing")
        )
        return (opens or is_after_taken) and not denies_cue
    return cue.label != "except" or not _precedes_cue(message, cue)


def _precedes_cue(message: Message, cue: Match, skip: int = 0) -> bool:
    at = cue.end + skip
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
    if first == "yes":
        return message.is_edge(cue.start - 1) and not message.situation.asked
    if cue.words[-1].norm in ("nerd", "geek"):
        return message.norm(cue.end) == "("
    if first == "like" and message.has(cue.start - 1, "tastes.before_filler_like"):
        return False
    if first in ("like", "love", "into", "fancy"):
        is_verb = bool(stance.lead) or first != "like" or message.norm(cue.end) == "to"
        return stance.subject in ("shopper", "somebody") or (stance.subject == "unsaid" and is_verb)
    return stance.subject != "other" or first.endswith("s") or bool(stance.lead) or len(cue.words) > 1


def _is_done_by_somebody(message: Message, cue: Match, stance: Stance) -> bool:
    first = cue.words[0].norm
    if stance.subject in ("shopper", "other"):
        is_told = stance.about is None or (stance.is_denied and cue.label == "consumes")
        return stance.subject == "shopper" and is_told and cue.label not in ("has", "had")
    if cue.label == "has" and "can" in stance.lead:
        return False
    if cue.label == "has":
        following = message.words[cue.end : cue.end + 1]
        is_auxiliary = any(message.syntax(word).tag_ in ("VBN", "VBD", "TO", "RB") for word in following)
        is_main_verb = not is_auxiliary or message.has(cue.end, "tastes.quantities")
        return is_main_verb and (stance.subject == "somebody" or first == "has")
    is_finite = stance.subject == "somebody" or first.endswith("s") or cue.label == "plenty"
    return bool(stance.lead) or (is_finite and not first.endswith("ing"))
