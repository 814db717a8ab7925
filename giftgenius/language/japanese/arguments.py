"""Finding the things that a predicate is said of, which Japanese may put first, put last or leave out."""

from giftgenius.language.japanese.cues import Hit, cues
from giftgenius.language.japanese.grammar import Ending
from giftgenius.language.japanese.lists import list_after, list_before, skip_adverbs
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.japanese.phrases import is_attributive, phrase_before

_HABITS = ("use", "practise", "does")
_CARRY_THE_TOPIC = (
    "like",
    "dislike",
    "cannot",
    "tire",
    "lapse",
    "quit",
    "own",
    "refuse",
    "doubt",
    "except",
    "use",
    "need",
)
# The で of 授乳中で飲めない and 初任給で贈る marks a cause or a means.
_NEVER_WITH_DE = ("like", "dislike", "cannot", "give", "buy", "want")
_FARTHEST_TOPIC = 30


def things_of(message: Message, hit: Hit, tail: Ending, earlier: list[Span]) -> list[Span]:
    """`earlier` is what the last predicate was said of."""
    if things := _after_cleft(message, hit, tail) or _in_brackets(message, hit):
        return things
    if tail.attributive and not _describes_a_person(message, tail.end):
        if hit.label in ("give", "buy"):  # 去年あげた財布
            return _noun_at(message, tail.end)
        if hit.label in ("like", "dislike") and _describes_its_object(message, hit, tail):
            return _noun_at(message, tail.end)
        if hit.label not in ("except", "allergy", "like"):
            return []
    if message[hit.start].normal in ("時", "とき"):
        return _moments(message, hit.start)
    end = _object_end(message, hit.start)
    if hit.label in _HABITS and not _is_habit_object(message, hit, end):
        return []
    cause = hit.label in _NEVER_WITH_DE and message[end].text == "で" and not message[end + 1].has("係助詞")
    if (
        (phrase_before(message, end) or message[end - 1].text == ")")
        and not _is_clause_end(message, end)
        and not cause
    ):
        things = list_before(message, end)
        # 服はお下がりがある and 靴はサイズが合わない speak of the topic.
        return things or (
            _topic(message, hit, []) if hit.label in ("dislike", "own") else _kind(message, hit)
        )
    if message[end - 1].normal in ("何", "誰"):  # 何もいらない
        return []
    if hit.label == "like" and not (tail.negated or cues("tastes", "carried_likings").at(message, hit.start)):
        return []
    resumed = tail.has("ongoing") and end == skip_adverbs(message, hit.start) < hit.start
    carries = hit.label in _CARRY_THE_TOPIC and (hit.label != "use" or tail.negated or resumed)
    return _topic(message, hit, earlier) if carries and not tail.attributive else []


def object_before(message: Message, cue: int) -> list[Span]:
    """The things named just before a cue: the ゴルフ of ゴルフのことは忘れて."""
    end = skip_adverbs(message, cue)
    marker = cues("acts", "about").before(message, end)
    return list_before(message, marker.start if marker else end)


def marked_things(message: Message, within: Span) -> list[Span]:
    """Every thing in a span that a particle marks as its topic, subject or object."""
    ends = (
        end
        for end in range(within.start + 1, within.end)
        if message[end].is_particle("は", "が", "を", "の", "って", "に", "な") or message[end].has("pause")
    )
    return list(dict.fromkeys(thing for end in ends for thing in list_before(message, end)))


def _after_cleft(message: Message, hit: Hit, tail: Ending) -> list[Span]:
    """趣味は… and 好きなものは…"""
    cleft = cues("tastes", "clefts").at(message, tail.end)
    heading = tail.end == hit.end and cues("tastes", "headings").before(message, hit.end)
    mistaken = cues("tastes", "was_a_mistake").at(message, tail.end)
    if (
        mistaken
        or (hit.label == "allergy" and list_before(message, hit.start))  # 卵アレルギーは軽度です
        or not cleft
        or not (tail.attributive or heading)
        or cues("tastes", "no_longer").at(message, hit.end)
    ):
        return []
    return list_after(message, cleft.end)


def _in_brackets(message: Message, hit: Hit) -> list[Span]:
    """食物アレルギー(卵・乳)"""
    if hit.label != "allergy" or message[hit.end].text != "(":
        return []
    closers = (i for i in range(hit.end, message.sentence(hit.end).end) if message[i].text == ")")
    listed = next((list_before(message, closer) for closer in closers), [])
    return [] if list_before(message, hit.start) else listed


def _moments(message: Message, moment: int) -> list[Span]:
    """料理してる時と自転車に乗ってる時"""
    verb = moment - 1
    while message[verb].has("助動詞", "接続助詞") or message[verb].normal == "居る":
        verb -= 1
    things = list_before(message, _object_end(message, verb)) if message[verb].has("動詞") else []
    things = [thing for thing in things if message[thing.end - 1].normal not in ("時", "とき")]
    before = things[0].start - 2 if things else 0
    return (
        [*_moments(message, before), *things]
        if message[before].normal in ("時", "とき") and things
        else things
    )


def _describes_a_person(message: Message, noun: int) -> bool:
    return message.is_taken(noun) or bool(cues("people", "anybody").at(message, noun))


def _describes_its_object(message: Message, hit: Hit, tail: Ending) -> bool:
    """父の好きな日本酒 is what is liked, but 好きな色 is only a heading."""
    if (
        tail.past
        or cues("tastes", "clefts").at(message, tail.end)
        or not cues("tastes", "of_things").at(message, hit.start)
    ):
        return False
    heading = cues("tastes", "categories").at(message, tail.end)
    return not heading and not phrase_before(message, _object_end(message, hit.start))


def _noun_at(message: Message, start: int) -> list[Span]:
    end = start
    while message[end].has("名詞", "接頭辞", "接尾辞"):
        end += 1
    return list_before(message, end)[-1:] if end > start else []


def _object_end(message: Message, predicate: int) -> int:
    """Steps left over adverbs, the particle, and a person in between: ゴルフは父は嫌い."""
    end = skip_adverbs(message, predicate)
    while marker := cues("tastes", "object_markers").before(message, end):
        start = marker.start
        if message[start].has("接続助詞"):
            return end
        if message.text(start, marker.end) == "の" and (
            message[start - 1].inflects("連体形") or is_attributive(message, start)  # 青いのがいい
        ):
            return end
        while message.is_taken(start - 1):
            start -= 1
        if start == marker.start:
            return start
        end = skip_adverbs(message, start)
        if message[end - 1].text == "の":
            return end
    return end


def _is_habit_object(message: Message, hit: Hit, end: int) -> bool:
    """山に登る has an object, but neither 店で食べる nor 入院している has."""
    particle = message[end]
    if particle.has("接続助詞"):
        return True
    if particle.is_particle("で", "が") or (particle.is_particle("に") and hit.label != "practise"):
        return False
    verbal_noun = end == hit.start and message[hit.start].lemma == "する" and message[hit.end].text != "たり"
    return not verbal_noun or bool(cues("grammar", "times").first(message, Span(max(0, end - 7), end)))


def _is_clause_end(message: Message, end: int) -> bool:
    """The の of 悪いので is no noun."""
    return message[end - 1].has("準体助詞") and message[end].text in ("で", "に")


def _kind(message: Message, hit: Hit) -> list[Span]:
    """The 財布 of 財布で1万円以下のものを探しています."""
    within = range(message.sentence(hit.start).start, hit.start) if hit.label == "seek" else ()
    ends = (end for end in within if message[end].is_particle("で") and message[end + 1].has("数詞"))
    return next((list_before(message, end) for end in ends), [])


def _topic(message: Message, hit: Hit, earlier: list[Span]) -> list[Span]:
    """The latest thing marked with は in this sentence, or else the one just spoken of."""
    sentence = message.sentence(hit.start)
    floor = max(sentence.start, hit.start - _FARTHEST_TOPIC, earlier[-1].end if earlier else 0)
    for end in range(hit.start, floor, -1):
        marker = cues("tastes", "topic_markers").at(message, end)
        if marker and (things := list_before(message, end)):
            return things
    reach = sentence if hit.label in ("doubt", "need") else message.sentence(max(sentence.start - 2, 0))
    recent = earlier and earlier[-1].end >= reach.start
    pointed = message[skip_adverbs(message, hit.start) - 1].has("代名詞") and hit.label != "except"
    return earlier if recent and not pointed else []
