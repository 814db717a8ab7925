"""Words that the rules took for a fact, a gift or a wish, and that the tagger shows to be none."""

from dataclasses import dataclass

from giftgenius.domain.reading import Claim
from giftgenius.language.english.vocabulary import word_set
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.tagger import CERTAIN, SURE, WORTH_ASKING, Tagged, meet

_OF_A_SUM = ("higher", "lower", "dearer", "greater", "further", "fortune", "超え", "オーバー")
_ANY_FOOD = ("food", "食べ物", "食物", "食品")
_LONGEST_NAME = 2
"""Words. "Please take note" holds the name of a thing, but is none."""


@dataclass(frozen=True)
class Strays:
    tagged: Tagged
    context: Context

    def is_stray(self, old: Claim, *, is_reworded: bool) -> bool:
        """As the beef is in "he fell off chess, no beef", and the weakness in "a weakness for jazz"."""
        tagged, words, is_a_thing = self.tagged, old.value, self.context.is_a_thing(old.value)
        if old.kind == "allergy":
            return self._is_no_allergen(words)
        if old.kind == "dislikes" and tagged.purpose == "answer" and not tagged.of("who"):
            return words in _OF_A_SUM  # The tagger has never met a limit here: "$40 and nothing tacky".
        if self._is_a_made_up_pastime(old):
            return True
        if is_reworded:
            return not is_a_thing and tagged.ignores(words)
        if self._is_the_person(words, CERTAIN if is_a_thing else SURE) or self._is_the_gift(words):
            return True
        if is_a_thing:
            is_explained = bool(tagged.facts(SURE)) or tagged.purpose in ("chat", "dont_know")
            return is_explained and old.confidence == 1 and tagged.ignores(words)
        telling = ("news",) if old.kind == "owns" else ("news", "find_gift")  # "Has tha got owt for Gran?"
        is_explained = bool(tagged.facts(SURE)) or tagged.purpose not in telling
        is_unseconded = (
            old.kind == "likes"
            and not old.ended
            and not any(meet(words, s.text) for s in tagged.of("like", "want"))
        )
        return tagged.ignores(words) or (is_explained and (is_unseconded or tagged.passes_over(words)))

    def is_a_doubtful_limit(self, old: Claim) -> bool:
        """As in "it can't do worse than me". It does no harm to this gift, but should not be remembered."""
        return old.kind == "dislikes" and not old.important and self.is_unheard_of(old.value)

    def is_unheard_of(self, words: str) -> bool:
        """No word family knows them, and the tagger gives them no chance of mattering."""
        return self._is_noise(words) and not self.tagged.half_sees(words)

    def is_no_gift(self, words: str) -> bool:
        """A doctor who "gave Dad the green light on milk" gave him no lamp."""
        tagged = self.tagged
        if lifted := [span for span in tagged.facts(WORTH_ASKING) if span.label == "lifted"]:
            return tagged.passes_over(words) or any(meet(words, span.text) for span in lifted)
        if tagged.purpose == "chat":
            return tagged.sureness >= CERTAIN
        is_a_taste = any(meet(words, span.text) and span.label != "owns" for span in tagged.facts(CERTAIN))
        if is_a_taste and tagged.purpose == "news" and tagged.sureness >= CERTAIN and not tagged.of("gift"):
            return True  # "She adored the oysters before, now she detests them"
        is_explained = bool(tagged.facts(SURE)) or tagged.surely("went_well", "went_badly")
        is_explained |= tagged.purpose == "find_gift" and tagged.ignores(words)  # "I've done my sums"
        return is_explained and self._is_noise(words)

    def is_no_want(self, words: str) -> bool:
        if self._is_the_person(words, SURE):
            return not self.context.is_a_thing(words)
        return self._is_noise(words) and self.tagged.sureness >= CERTAIN

    def _is_a_made_up_pastime(self, old: Claim) -> bool:
        """The rules guess "regarding socks" from any verb that they do not know."""
        verb, _, rest = old.value.partition(" ")
        is_guessed = old.kind == "likes" and verb.endswith("ing") and not self.tagged.half_sees(verb)
        things = (span for span in self.tagged.facts(WORTH_ASKING) if self.context.is_a_thing(span.text))
        is_unknown = not (self.context.is_a_thing(verb) or verb in word_set("pastimes.verbs"))
        return is_guessed and is_unknown and any(meet(rest, span.text) for span in things if rest)

    def _is_no_allergen(self, words: str) -> bool:
        """Only an unknown word can be, and only where the real allergen has been found."""
        is_found = any(
            span.sureness >= SURE
            or (span.sureness >= WORTH_ASKING and self.context.is_an_allergen(span.text))
            for span in self.tagged.of("allergy", "lifted")
        )
        is_aside = self.tagged.passes_over(words) or self._is_the_person(words, CERTAIN)
        is_a_thing = self.context.is_a_thing(words) and len(words.split()) <= _LONGEST_NAME
        is_a_thing &= words.lower() not in _ANY_FOOD  # "He has a food allergy: walnuts"
        return is_found and is_aside and not (is_a_thing or self.context.is_an_allergen(words))

    def _is_the_person(self, words: str, sureness: float) -> bool:
        return any(meet(words, span.text) for span in self.tagged.of("who") if span.sureness >= sureness)

    def _is_the_gift(self, words: str) -> bool:
        gifts = self.tagged.of("gift") if self.tagged.surely("went_well", "went_badly") else []
        return any(meet(words, gift.text) for gift in gifts)

    def _is_noise(self, words: str) -> bool:
        return self.tagged.passes_over(words) and not self.context.is_a_thing(words)
