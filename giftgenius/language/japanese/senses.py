"""What a predicate means once its ending and the adverbs of time are known.

Labels are those of `predicates` in tastes.yaml, plus "does" for any other verb.
Times are those of `times` in grammar.yaml.
"""

from giftgenius.language.japanese.grammar import Ending
from giftgenius.language.japanese.statement import GUESS, Sense

_NOT_THIS_TIME = Sense("dislikes", lasting=False)


def sense_of(label: str, tail: Ending, times: set[str]) -> Sense | None:
    if label in ("want", "offer", "give", "buy", "seek"):
        return _shopping(label, tail, times)
    if label in ("except", "doubt"):
        return _NOT_THIS_TIME if label == "except" or not tail.negated else None
    if tail.has("question", "unknown") or (tail.has("condition") and label != "allergy"):
        return None
    if label == "allergy":
        return Sense("allergy", ended=tail.negated and not tail.has("forbids"))  # アレルギーでだめ
    if label == "play":
        return _habit("practise", tail, times if tail.past else {*times, "often"})
    if label in ("use", "practise", "does"):
        return _habit(label, tail, times)
    if label in ("like", "dislike", "cannot", "own"):
        return _state(label, tail, times)
    return _change(label, tail, times)


def _is_over(tail: Ending, times: set[str]) -> bool:
    """昔は好きだった or 好きだったけど. The past tense alone may only be recollection."""
    return tail.past and ("once" in times or tail.has("contrast"))


def _state(label: str, tail: Ending, times: set[str]) -> Sense | None:
    over = _is_over(tail, times)
    if label == "own":
        if tail.negated:
            return Sense("owns", ended=True) if "now" in times else None
        return Sense("owns", ended=over and "once" in times)
    if label == "cannot" and tail.negated:  # 飲めないわけではない is no liking.
        return None
    if label == "like" and tail.negated and ("no_more" in times or tail.has("become")):
        return Sense("likes", ended=True)
    if (label == "like") == tail.negated:
        return Sense("dislikes", ended=over and "once" in times)
    # 嫌いじゃない is faint praise.
    return Sense("likes", ended=over, confidence=GUESS if tail.has("not") else 1)


def _change(label: str, tail: Ending, times: set[str]) -> Sense | None:
    if tail.negated:
        return Sense("dislikes") if label == "need" else None
    if label in ("tire", "refuse"):
        return Sense("dislikes", lasting=label == "tire" or tail.has("ongoing"))
    if label == "lapse":
        return Sense("likes", ended=True)
    if label == "gave":
        return Sense("given")
    if label == "quit":
        planned = tail.has("request", "wish", "intend")
        done = not planned and (tail.has("past", "ongoing") or "now" in times)
        return Sense("likes", ended=True) if done else _NOT_THIS_TIME
    begun = label == "start" and tail.has("past", "wish", "ongoing")
    return Sense("likes", ended=_is_over(tail, times) and not begun) if begun or label == "relish" else None


def _habit(label: str, tail: Ending, times: set[str]) -> Sense | None:
    if tail.has("wish", "intend", "request"):
        return None
    if tail.negated:
        if label == "does" or tail.past or (label == "practise" and tail.has("contrast")):
            return None
        if label == "practise" and ("now" in times or tail.has("become")):
            return Sense("likes", ended=True)
        return None if label == "practise" and tail.has("ongoing") else Sense("dislikes")
    ongoing = tail.has("ongoing", "begin") or tail.attributive
    regular = "often" in times or tail.has("listing", "become") or (label == "practise" and ongoing)
    if "leisure" not in times and (label == "does" or not regular):
        return None
    if tail.past and not tail.has("begin"):
        return Sense("likes", ended=True) if tail.has("ongoing") or "once" in times else None
    return Sense("likes")


def _shopping(label: str, tail: Ending, times: set[str]) -> Sense | None:
    if tail.negated:
        refused = label == "want" or tail.has("wish", "request", "intend") or "this_time" in times
        return Sense("dislikes", lasting=label == "want") if refused and not tail.past else None
    planned = tail.has("wish", "intend", "wonder", "question")
    if label == "buy" and not planned:
        return Sense("owns") if tail.past and not tail.has("condition") else None
    if label == "give" and not planned:
        done = tail.has("past", "ongoing") or times & {"often", "every_time", "last_time"}
        return Sense("given") if done and not tail.has("condition", "request") else None
    if label == "offer" and tail.has("ongoing"):  # 大切にしている
        return None
    if label == "offer" and tail.past and "last_time" in times:
        return Sense("given")
    # 財布にしようと思ったけど: the idea has been dropped.
    # スマホを欲しがっていますが: so has that one.
    dropped = tail.has("contrast") and (tail.has("said", "ongoing") if label == "want" else tail.past)
    dropped = dropped or (tail.has("intend") and tail.has("condition"))  # あげようと思ってたら
    return None if dropped else Sense("wants")
