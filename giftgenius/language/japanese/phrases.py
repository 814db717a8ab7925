"""Noun phrases. Japanese puts the head last, so they are read from right to left."""

from giftgenius.language.japanese.cues import cues
from giftgenius.language.japanese.message import Message, Span
from giftgenius.language.lexicon import load

OPENERS, CLOSERS = ("「", "『", "“"), ("」", "』", "”")
_LONGEST_PHRASE = 16


def is_nominal(message: Message, index: int) -> bool:
    token = message[index]
    if message.is_taken(index) or cues("grammar", "adverbs").at(message, index):
        return False
    if token.has("動詞"):  # The 集め of 切手集め.
        bare = token.inflects("連用形-一般") and not message[index + 1].has(
            "助動詞", "接続助詞", "動詞", "形容詞"
        )
        return bare and token.lemma not in ("する", "いる", "ある", "なる")
    if token.has("助動詞語幹") or cues("tastes", "never_things").at(message, index):
        return False
    if token.has("形状詞"):
        return not message[index + 1].is_particle("な", "に")
    if token.has("symbol"):
        return _joins_a_name(message, index)
    return token.has("名詞", "接頭辞", "名詞的", "記号") or token.text in ("もの", "的")


def phrase_before(message: Message, end: int) -> Span | None:
    """The noun phrase that ends here, with its modifiers: 香りの強いもの. For 映画を見るの it is 映画."""
    if message[end - 1].text in CLOSERS:
        return _quoted_before(message, end)
    if message[end - 1].normal in ("の", "こと", "事") and message[end - 2].has("動詞"):
        listed = message[end - 2].lemma == "する" and message[end - 3].text in ("たり", "だり")
        return _activity(message, end - (3 if listed else 1))
    if message[end - 1].text in ("たり", "だり") and message[end].has("名詞", "pause", "接頭辞"):
        return _activity(message, end - 1)
    return _noun_phrase(message, end)


def _noun_phrase(message: Message, end: int) -> Span | None:
    start = _compound_start(message, end)
    if start == end and message[end - 1].text == "の" and is_attributive(message, end - 1):
        start -= 1
    if start == end:
        return None
    while end - start < _LONGEST_PHRASE and (wider := _modifier_start(message, start, end)) < start:
        start = wider
    return Span(start, end)


def _quoted_before(message: Message, end: int) -> Span | None:
    opener = next((i for i in range(end - 2, max(-1, end - 200), -1) if message[i].text in OPENERS), None)
    return None if opener is None or opener + 2 == end else Span(opener + 1, end - 1)


def quoted(message: Message) -> Span | None:
    closer = next((i for i, token in enumerate(message.tokens) if token.text in CLOSERS), None)
    return None if closer is None else _quoted_before(message, closer + 1)


def is_thing(message: Message, phrase: Span) -> bool:
    """Whether a phrase says anything: 甘いもの does; もの, いいもの and プレゼント do not."""
    index = phrase.start
    while index < phrase.end:
        if hit := cues("grammar", "empty_words").at(message, index):
            index = hit.end
        elif message[index].has("助詞", "助動詞", "数詞", "接頭辞", "接尾辞", "symbol") or (
            len(message[index].text) == 1 and message[index].text.isascii()
        ):
            index += 1
        else:
            return not cues("grammar", "abstract_heads").before(message, phrase.end)
    return False


def name_of(message: Message, phrase: Span) -> str:
    """The words of a phrase, less a vague suffix: アクセサリー for アクセサリー系."""
    suffix = cues("grammar", "vague_suffixes").before(message, phrase.end)
    end = suffix.start if suffix and suffix.start > phrase.start else phrase.end
    usual = load("ja", "tastes")["spellings"].get(message[end - 1].text)
    if usual and is_attributive(message, end - 1):  # 辛いの and 甘いもん
        return message.text(phrase.start, end - 1) + str(usual)
    lone_verb = end - phrase.start == 1 and message[phrase.start].has("動詞") and message[end].text == "の"
    return message.text(phrase.start, end) + ("こと" if lone_verb else "")


def _compound_start(message: Message, end: int) -> int:
    start = end
    while end - start < _LONGEST_PHRASE and is_nominal(message, start - 1):
        if cues("grammar", "adverbs").before(message, start):
            break
        start -= 1
    return start


def is_attributive(message: Message, end: int) -> bool:
    token = message[end - 1]
    return (token.has("形容詞") and token.text.endswith("い")) or (
        token.text == "な" and message[end - 2].has("形状詞") and not message[end - 2].has("助動詞語幹")
    )


def _modifier_start(message: Message, start: int, end: int) -> int:
    previous = message[start - 1]
    if cues("tastes", "predicates").before(message, start - (previous.text in ("な", "の"))):
        return start
    if previous.is_particle("の"):
        owner = _compound_start(message, start - 1)
        telling = is_thing(message, Span(owner, start - 1)) or not is_thing(message, Span(start, end))
        return owner if telling and owner < start - 1 else start
    # The head of 香りが強いもの and ナッツが入ったもの means nothing without the whole clause.
    formal = not is_thing(message, Span(start, end))
    if previous.has("形容詞的") or message.text(start - 2, start) in ("的な", "風の"):  # 北欧っぽい
        return _compound_start(message, start - 1 - previous.has("助動詞", "助詞"))
    if is_attributive(message, start):
        begins = start - 1 - (previous.text == "な")
        if not is_thing(message, Span(begins, start)):
            return start
        return _with_argument(message, begins) if formal and message[begins - 1].text != "は" else begins
    verb = start - 1 - previous.has("助動詞")
    attitude = cues("tastes", "predicates").at(message, verb)
    if (
        (formal or message[verb - 1].text == "の" or _has_a_thing_as_subject(message, verb))
        and message[verb].has("動詞")
        and not (attitude and attitude.label not in ("use", "practise"))
    ):
        return _with_argument(message, verb)
    return start


def _has_a_thing_as_subject(message: Message, verb: int) -> bool:
    """Somebody who rules out 音が出るおもちゃ does not rule out toys."""
    return message[verb - 1].is_particle("が") and is_nominal(message, verb - 2)


def _with_argument(message: Message, predicate: int) -> int:
    if not message[predicate - 1].is_particle("が", "の", "を", "に", "で"):
        stem = predicate - message[predicate - 1].has("副詞")  # キラキラした
        start = _compound_start(message, stem) if message[predicate].lemma == "する" else predicate
        takes_an_object = start < predicate and message[start - 1].is_particle("を")  # 火を連想させる
        return _with_argument(message, start) if takes_an_object else start
    start = _compound_start(message, predicate - 1)
    return start if start < predicate - 1 and message[predicate - 1].has("格助詞") else predicate


def _activity(message: Message, end: int) -> Span | None:
    verb = end - 1
    if message[verb - 1].is_particle("に") and message[verb - 2].has("動詞"):  # 見に行く
        verb -= 2
    light = cues("grammar", "light_verbs").at(message, verb)
    marked = message[verb - 1].is_particle("を", "に", "へ", "で", "と")
    thing = _noun_phrase(message, verb - marked)
    if not thing and message[verb - 1].is_particle("て", "で"):  # コーヒーを豆から挽いて淹れる
        objects = (i for i in range(verb - 2, verb - 8, -1) if message[i].is_particle("を"))
        thing = next((_noun_phrase(message, index) for index in objects), None)
    if thing and light:
        return thing
    if not thing and message[verb - 1].is_particle("と"):  # 孫と遊ぶ
        return None
    if not thing and message[verb - 1].is_particle("が"):  # 物が増えるの is an event, 父が走るの a pastime.
        return Span(verb, end) if message.is_taken(verb - 2) else None
    return Span(thing.start, end) if thing else Span(verb, end + (message[end].text != "の"))


def _joins_a_name(message: Message, index: int) -> bool:
    """The dot of フリーダ・カーロ and the hyphen of K-POP, but not the dot of ゴルフ・テニス."""
    left, right = message[index - 1], message[index + 1]
    if message[index].text == "・":
        return left.has("人名") or right.has("人名")
    latin = left.text.isascii() and right.text.isascii() and left.text.isalnum() and right.text.isalnum()
    return latin and message[index].text in ("-", "&", "'")
