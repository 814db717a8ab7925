"""What a cue means in its setting: stated, denied, over, or only wished."""

from giftgenius.language.english.allergies import is_allergen
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Match, phrases
from giftgenius.language.english.stance import Stance
from giftgenius.language.english.things import Thing, is_routine
from giftgenius.language.english.vocabulary import entry, word_set


def meaning_of(message: Message, cue: Match, stance: Stance, things: list[Thing]) -> str:
    """A kind of fact or "wants", then any of "ended", "guess" and "passing"; empty for nothing."""
    label = _sense(message, cue, stance)
    last = things[-1].words[-1].index
    rest = [word for word in message.clause(last) if word.index > last]
    has_changed = stance.is_denied and phrases("tastes.any_more").first(rest) is not None
    cure = message.at(max(last + 1, cue.end), "tastes.cured") if label == "allergy" else None
    if cure and message.may_end(cure.end) and not stance.is_denied:
        return "allergy ended"
    if label == "likes" and stance.is_denied and phrases("tastes.comparing").first(rest):
        return "likes" if message.has(stance.start, "tastes.nobody") else ""  # "Nobody loves it more"
    if label == "likes" and has_changed and not stance.is_over:
        return "dislikes"
    if (
        label in word_set("tastes.fondness")
        and not stance.is_denied
        and _is_bygone(message, cue, stance, last)
    ):
        return "likes ended"
    if label == "does" and stance.lead & {"was", "were"} and not stance.is_over:
        return ""  # "Someone was playing jazz" tells of a moment.
    if label == "giving" and stance.is_denied and stance.lead & {"ever", "never"}:
        return "dislikes"
    if (
        label in word_set("tastes.abstaining")
        and stance.is_denied
        and stance.lead & word_set("tastes.unable")
    ):
        label = "cannot have"
    meanings: list[str] = entry("tastes.meanings")[label]
    meaning = meanings[2 if stance.is_over or has_changed else int(stance.is_denied)]
    is_for = meaning in ("likes", "likes passing", "wants") and not stance.is_denied
    return "" if is_for and _has_unread_denial(message, cue, stance) else meaning


def _has_unread_denial(message: Message, cue: Match, stance: Stance) -> bool:
    """No liking is better than a false one, where a "not" may reach it in a way that was not followed."""
    if stance.subject != "other" and cue.label != "topic":
        return "able" in stance.lead
    earlier = [word for word in message.clause(stance.start) if word.index < stance.start]
    refusing = ("grammar.negations", "requests.refusing")
    return any(message.has(word.index, *refusing) and message.is_free([word]) for word in earlier)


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
    is_wished = stance.lead & {"would", "will"} and not message.has(cue.start, "grammar.negations")
    if cue.label in ("likes", "does") and is_wished and not stance.is_denied:
        return "wants"
    if cue.words[0].norm == "picked" and message.norm(cue.end) in ("a", "an"):
        return "owns"
    later = {word.norm for word in message.sentence(cue.start) if word.index >= cue.end}
    is_dropped = cue.label == "idea" or (cue.label == "giving" and stance.lead & {"was", "were", "wanted"})
    if is_dropped and later & {"but", "however", "until"}:
        return "dropped idea"
    is_habit = stance.lead & word_set("tastes.habitually") or stance.subject in ("somebody", "other")
    is_habit = is_habit or bool(message.before(stance.start, "tastes.every_year"))
    return "given" if cue.label == "giving" and is_habit and not stance.is_denied else cue.label


def wish_in_long_request(message: Message, cue: Match) -> str:
    """A wanted thing takes over the list, so among many words only a plain wish is one."""
    if (
        message.norm(cue.end) == "to"
        or cue.label == "giving"
        or (cue.label == "sought" and cue.words[-1].norm != "for")
    ):
        return ""
    is_open = cue.label in ("likes", "does") or bool(message.find("requests.open_to_others"))
    return "likes passing" if is_open and cue.label != "purpose" else "wants"


def is_of_kind(message: Message, cue: Match, thing: Thing, kind: str) -> bool:
    """One can have a cold or two children, but neither is a thing to leave off the list."""
    head = thing.words[-1]
    if cue.label == "purpose":
        return True
    is_occupied = cue.label == "does" or cue.words[0].norm.startswith("spend")
    if is_occupied and kind == "likes" and is_routine(message, thing):
        return False
    if cue.label in ("free of", "troubled by"):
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
    if kind == "wants" and message.has(thing.words[0].index, "things.never"):
        return False  # "Could use some help choosing"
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
        or message.has(head.index, "tastes.indulgences")
        or message.syntax(head).pos_ in ("NOUN", "PROPN", "NUM", "X")
    )
