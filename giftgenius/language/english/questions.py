"""Questions that no set phrase covers: about the shop, or about anything else."""

from giftgenius.domain.reading import Intent
from giftgenius.language.english.message import Message
from giftgenius.language.english.phrases import Words, phrases


def read_questions(message: Message) -> list[Intent]:
    """Takes their words, so that "is golf a good hobby?" teaches nothing."""
    found = []
    for sentence in message.sentences:
        words = _question(message, sentence)
        if not words:
            continue
        is_about_shop = phrases("requests.shop_topics").first(words) is not None
        if phrases("requests.not_questions").first(words) and not phrases("requests.shop_only").first(words):
            continue
        if is_about_shop or phrases("requests.question").at(words):
            found.append(Intent(act="shop_question" if is_about_shop else "open_question"))
            message.take(words)
    return found


def _question(message: Message, sentence: Words) -> Words:
    """The part of a sentence that asks something and is not yet accounted for."""
    free = [word for word in sentence if message.is_free([word])]
    while len(free) > 2 and (opener := phrases("acts.openers").at(free)):
        free = free[len(opener.words) :]
    if sentence[-1].norm != "?" and phrases("requests.cleft").at(free):
        return []
    for at, word in enumerate(free):
        opens = at == 0 or message.is_edge(word.index - 1) or message.has(word.index - 1, "acts.fillers")
        may_ask = at == 0 or (opens and word.norm != "who" and sentence[-1].norm == "?")
        if may_ask and phrases("requests.question").at(free, at):
            return free[at:]
    is_topic = phrases("requests.shop_only").first(free) is not None
    return free if is_topic and len(free) <= 12 else []
