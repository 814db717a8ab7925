"""Sudachi's morphemes, with its known slips mended and punctuation sorted into pauses and stops."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from giftgenius.language.lexicon import load
from giftgenius.language.parsers import Parsers

_PAUSES = frozenset("、,;:")
_INNER_SYMBOLS = frozenset("・/&+~〜-−–—ー「」『』()\"“”'#%$¥€£₩₹=→×っッ")
_NUMERAL = re.compile(r"\d{1,3}(?:[,、]\d{3})+(?!\d)|[一二三四五六七八九十百千万]{2,12}")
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
    return _without_idle_spaces(_with_whole_mono(tokens))


def _morphemes(text: str, parsers: Parsers, names: Sequence[str]) -> Iterator[Token]:
    # Sudachi reads おばあちゃんと as おば・あ・ちゃんと, but keeps a run of Latin letters whole, as a noun.
    whole = [*load("ja", "grammar")["unsplit"], *filter(_is_hiragana_name, names)]
    pattern = "|".join(map(re.escape, sorted(whole, key=len, reverse=True)))
    masked = re.sub(pattern, lambda word: "q" * len(word[0]), text)
    end = 0
    for morpheme in parsers.japanese(masked, "C"):
        start, end = end, end + morpheme.end() - morpheme.begin()
        surface = text[start:end]
        if surface != masked[start:end]:
            yield _noun(surface, start)
        elif head := _detachable_head(surface):
            yield _noun(surface.removesuffix(head), start)
            yield _noun(head, end - len(head))
        elif surface:
            tags = _punctuation(surface, morpheme.part_of_speech()[0]) or tuple(morpheme.part_of_speech())
            yield Token(surface, morpheme.dictionary_form(), morpheme.normalized_form(), tags, start, end)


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
        first, *others = parsers.japanese(numeral[0].translate(_AS_DIGITS) + "円")
        if len(others) == 1 and first.normalized_form().isdecimal():
            whole = Token(numeral[0], numeral[0], first.normalized_form(), ("名詞", "数詞"), *numeral.span())
            tokens[parts[0] : parts[-1] + 1] = [whole]
    return tokens


def _with_whole_mono(tokens: list[Token]) -> list[Token]:
    """The もの of 恋愛もの may come apart as two particles."""
    mended: list[Token] = []
    for token in tokens:
        if token.text == "の" and mended and mended[-1].is_particle("も"):
            token = _noun("もの", mended.pop().start)
        mended.append(token)
    return mended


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
            if latin or bound or previous.is_break or following.is_break:
                continue
        kept.append(token)
    return kept
