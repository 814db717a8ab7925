"""Sudachi's morphemes, with its known slips mended and punctuation sorted into pauses and stops."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle

from giftgenius.language.lexicon import load
from giftgenius.language.parsers import Parsers

_PAUSES = frozenset("、,;:")
_INNER_SYMBOLS = frozenset("・/&+~〜-−–—ー「」『』()\"“”'#_%$¥€£₩₹=→×っッ")
_NUMERAL = re.compile(r"\d{1,3}(?:[,、]\d{3})+(?!\d)|[一二三四五六七八九十百千万]{2,12}")
_SENTENCE = re.compile(r"[^。!?\n]+")
_AS_DIGITS = str.maketrans("一二三四五六七八九、", "123456789,")


@dataclass(frozen=True)
class Token:
    text: str = ""
    lemma: str = ""
    normal: str = ""
    """One spelling for all variants: 嵌まる for ハマる, 5000 for 五千."""
    tags: tuple[str, ...] = ("stop",)
    """Sudachi's part of speech and conjugation, or "pause" or "stop" for punctuation."""
    start: int = 0
    end: int = 0

    def has(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)

    def inflects(self, form: str) -> bool:
        return self.tags[-1].startswith(form)

    def is_particle(self, *texts: str) -> bool:
        return self.text in texts and self.has("助詞", "助動詞")

    @property
    def is_break(self) -> bool:
        return self.has("pause", "stop")


EDGE = Token()


def tokenise(text: str, parsers: Parsers, names: Sequence[str]) -> list[Token]:
    tokens = _with_whole_numerals(list(_morphemes(text, parsers, names)), text, parsers)
    return _without_idle_spaces(_mended(tokens))


def _morphemes(text: str, parsers: Parsers, names: Sequence[str]) -> Iterator[Token]:
    # Sudachi reads おばあちゃんと as おば・あ・ちゃんと, but keeps a run of Latin letters whole, as a noun.
    whole = [*load("ja", "grammar")["unsplit"], *filter(_is_hiragana_name, names)]
    pattern = "|".join([_kana_sum().pattern, *map(re.escape, sorted(whole, key=len, reverse=True))])
    # Two letters take turns, in case one such word follows another.
    letters = cycle("qб")
    masked = re.sub(pattern, lambda word: next(letters) * len(word[0]), text)
    masked = _with_whole_allergens(masked)
    end = 0
    for morpheme in parsers.japanese(masked, "C"):
        start, end = end, end + morpheme.end() - morpheme.begin()
        surface = text[start:end]
        if surface != masked[start:end]:
            yield _kana_numeral(surface, start, parsers) or _noun(surface, start)
        elif head := _detachable_head(surface):
            yield _noun(surface.removesuffix(head), start)
            yield _noun(head, end - len(head))
        elif surface:
            tags = _punctuation(surface, morpheme.part_of_speech()[0]) or tuple(morpheme.part_of_speech())
            yield Token(surface, morpheme.dictionary_form(), morpheme.normalized_form(), tags, start, end)


def _with_whole_allergens(text: str) -> str:
    """いくら, なす and かに are also "how much", a verb and two particles, but not next to アレルギー."""
    words = load("ja", "grammar")["kana_allergens"]
    nouns, before = "|".join(words["nouns"]), "|".join(words["before"])
    noun = re.compile(f"(?:^|(?<=[{words['after']}]))(?:{nouns})(?={before}|$)")

    def mask(sentence: re.Match[str]) -> str:
        said = sentence[0]
        return noun.sub(lambda word: "z" * len(word[0]), said) if words["near"] in said else said

    return _SENTENCE.sub(mask, text)


@cache
def _kana_sum() -> re.Pattern[str]:
    """The ごせん of ごせんえん."""
    numerals = load("ja", "money")["kana_numerals"]
    digit = "|".join(kana for kana, kanji in numerals.items() if kanji not in "十百千万")
    scale = "|".join(kana for kana, kanji in numerals.items() if kanji in "十百千万")
    return re.compile(f"(?<!\\d)(?:(?:{digit})?(?:{scale})){{1,5}}(?=えん|円)")


def _kana_numeral(word: str, start: int, parsers: Parsers) -> Token | None:
    if not _kana_sum().match(word + "円"):
        return None
    numerals = load("ja", "money")["kana_numerals"]
    kanji = re.sub("|".join(numerals), lambda kana: numerals[kana[0]], word)
    return _numeral(kanji, start, start + len(word), parsers)


def _numeral(written: str, start: int, end: int, parsers: Parsers) -> Token | None:
    first, *others = parsers.japanese(written.translate(_AS_DIGITS) + "円")
    if len(others) == 1 and first.normalized_form().isdecimal():
        return Token(written, written, first.normalized_form(), ("名詞", "数詞"), start, end)
    return None


def _with_whole_numerals(tokens: list[Token], text: str, parsers: Parsers) -> list[Token]:
    """七千五百 and 5、000 come apart, but 7千5百 and 5,000 do not."""
    for numeral in _NUMERAL.finditer(text):
        parts = [
            i
            for i, token in enumerate(tokens)
            if numeral.start() <= token.start and token.end <= numeral.end()
        ]
        if len(parts) < 2 or (tokens[parts[0]].start, tokens[parts[-1]].end) != numeral.span():
            continue
        if whole := _numeral(numeral[0], *numeral.span(), parsers):
            tokens[parts[0] : parts[-1] + 1] = [whole]
    return tokens


def _mended(tokens: list[Token]) -> list[Token]:
    mended: list[Token] = []
    for token in tokens:
        last = mended[-1] if mended else EDGE
        if token.text == "の" and last.is_particle("も"):  # 恋愛もの
            token = _noun("もの", mended.pop().start)
        elif (
            token.is_particle("か") and last.is_particle("と") and len(mended) > 1 and mended[-2].has("名詞")
        ):
            token = Token("とか", "とか", "とか", token.tags, mended.pop().start, token.end)
        elif token.text == "が" and last.has("名詞"):  # After a rare name it is taken for "but".
            token = replace(token, tags=("助詞", "格助詞"))
        elif last.has("接頭辞") and last.normal != "御" and token.text == "アレルギー":  # 乳アレルギー
            mended[-1] = _noun(last.text, last.start)
        elif token.lemma == "する" and _is_a_stressed_verb(mended[-3:]):
            verb, stress = mended.pop(-2), mended.pop()
            whole = verb.text + stress.text + token.text
            token = replace(verb, text=whole, tags=(*verb.tags[:-1], token.tags[-1]), end=token.end)
        mended.append(token)
    return mended


def _is_a_stressed_verb(before: list[Token]) -> bool:
    """The を飲みも of コーヒーを飲みもしない, which is 飲まない and no pastime called 飲み."""
    particle, verb, stress = [EDGE, EDGE, EDGE, *before][-3:]
    is_stem = verb.has("動詞") and verb.inflects("連用形")
    return particle.is_particle("を", "に") and is_stem and stress.is_particle("も", "は")


def _noun(word: str, start: int) -> Token:
    return Token(word, word, word, ("名詞", "普通名詞"), start, start + len(word))


def _detachable_head(word: str) -> str | None:
    """The 好き of 猫好き, which the dictionary holds as one word."""
    heads = load("ja", "grammar")["detachable"]
    return next((head for head in heads if word.endswith(head) and word not in (head, f"大{head}")), None)


def _is_hiragana_name(name: str) -> bool:
    return len(name) > 2 and all("ぁ" <= letter <= "ん" for letter in name)


def _punctuation(surface: str, part_of_speech: str) -> tuple[str, ...]:
    if surface.isspace():
        return ("stop",) if "\n" in surface else ("pause", "space")
    if surface in _PAUSES:
        return ("pause",)
    if surface in _INNER_SYMBOLS:
        return ("symbol",)
    laughs = surface == "笑" or set(surface) == {"w"}
    wordless = not any(letter.isalnum() for letter in surface)
    return ("stop",) if laughs or wordless or part_of_speech == "補助記号" else ()


@cache
def _currency_words() -> frozenset[str]:
    return frozenset(word.lower() for words in load("ja", "money")["currencies"].values() for word in words)


def _without_idle_spaces(tokens: list[Token]) -> list[Token]:
    """A space separates like a comma, except inside "Star Wars" or beside a particle or a symbol."""
    kept: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], EDGE], strict=False):
        previous = kept[-1] if kept else EDGE
        if token.has("space"):
            latin = (previous.text + following.text).isascii() and not previous.has("数詞")
            bound = previous.has("格助詞", "係助詞", "symbol") or following.has(
                "助詞", "symbol", "助数詞可能"
            )
            priced = previous.has("数詞") and following.text.lower() in _currency_words()
            if latin or bound or priced or previous.is_break or following.is_break:
                continue
        kept.append(token)
    return kept
