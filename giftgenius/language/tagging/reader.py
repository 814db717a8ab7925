"""A second reading of a short message: the tagger's findings, weighed against those of the rules."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from giftgenius.domain.reading import Claim, Mention, Question, Reader, Reading, Situation
from giftgenius.language.tagging import acts, sums
from giftgenius.language.tagging.answers import EXPECTED, Answer, is_plain
from giftgenius.language.tagging.context import Context
from giftgenius.language.tagging.doubts import doubts
from giftgenius.language.tagging.evidence import Evidence
from giftgenius.language.tagging.facts import Weighing
from giftgenius.language.tagging.people import is_of_two, read_mention, with_own_claims, with_person
from giftgenius.language.tagging.priors import in_context
from giftgenius.language.tagging.repairs import repaired
from giftgenius.language.tagging.tagger import SURE, WORTH_ASKING, Tagged, Tagger
from giftgenius.language.unfolding import quoting

_LONGEST = {"en": 200, "ja": 90}
"""Characters. The tagger learnt from nothing longer."""
_NAMING = re.compile(r"\bname is\b|の名前は", re.IGNORECASE)
"""The tagger does not take a name that is given so for part of the person."""
_A_SENTENCE = 15
"""Anything shorter is likely to be a plain answer, which the tagger is not asked about."""


@dataclass(frozen=True)
class SecondReader:
    rules: Reader
    tagger: Tagger

    def read(self, text: str, situation: Situation, context_of: Callable[[Reading], Context]) -> Reading:
        with ThreadPoolExecutor(1) as beside:
            if _A_SENTENCE < len(text) <= max(_LONGEST.values()) and situation.asked not in acts.CHECKOUT:
                beside.submit(self.tagger.tag, text)  # It keeps its answer.
            ruled = self.rules.read(text, situation)
        reading = self._weighed(text, ruled, situation, context_of)
        is_answer = situation.asked in EXPECTED and len(text) <= _LONGEST[reading.language]
        if not is_answer or is_plain(text, reading, situation):
            return reading
        context, tagged = context_of(reading), self.tagger.tag(text).expecting(EXPECTED[situation.asked])
        tagged = in_context(tagged, context, is_asked_for=situation.asked == "interests")
        return Answer(text, situation, tagged, context).within(reading, self.rules)

    def _weighed(
        self, text: str, ruled: Reading, situation: Situation, context_of: Callable[[Reading], Context]
    ) -> Reading:
        """The person is settled first, since what is known of them bears on the rest."""
        tagged = self._tag(text, ruled, situation.asked)
        if not tagged:
            return ruled
        if (meant := repaired(text, tagged, ruled)) != text:
            return quoting(text, self.read(meant, situation, context_of))
        name, naming = ruled.recipient and ruled.recipient.name, _NAMING.search(text)
        is_named = name and naming and name in text[naming.end() :]
        reading = ruled if is_named else with_person(ruled, tagged, situation, self.rules)
        reading = with_own_claims(text, reading, tagged)
        is_steering = situation.asked == "choice" and not reading.recipient
        is_asked_for = situation.asked == "interests"
        context = context_of(reading)
        tagged = in_context(tagged, context, is_asked_for=is_asked_for)
        reading = Weighing(text, reading, tagged, context, is_steering, is_asked_for).reading()
        reading = acts.with_purpose(text, reading, tagged, situation)
        if ruled.intent("open_question", "recall") and reading.intent("find_gift") and not reading.budget:
            return sums.with_budget_of_question(text, reading, situation, self.rules)
        reading = sums.with_a_missed_budget(text, reading, tagged, situation, self.rules)
        return sums.without_a_stray_sum(text, reading, tagged, situation)

    def doubts(self, text: str, reading: Reading, context: Context) -> list[Claim]:
        tagged = self._tag(text, reading, None)
        if not tagged or repaired(text, tagged, reading) != text:
            return []
        return doubts(Evidence(text, reading, in_context(tagged, context), context))

    def people_in(self, text: str, situation: Situation) -> list[Mention]:
        """Whatever the message is for."""
        named = (span.text for span in self.tagger.tag(text).of("who") if span.sureness >= SURE)
        return [person for words in named if (person := read_mention(words, situation, self.rules))]

    def may_give_a_nickname(self, text: str) -> bool:
        return self.tagger.tag(text).chance("nickname") >= WORTH_ASKING

    def is_surely_yes(self, text: str) -> bool:
        tagged = self.tagger.tag(text).expecting(EXPECTED["confirm"])
        return tagged.surely("yes") and not tagged.facts(SURE)

    def surely_tells_of_an_allergy(self, text: str) -> bool:
        tagged = self.tagger.tag(text)
        return tagged.purpose == "news" and any(span.label == "allergy" for span in tagged.facts(SURE))

    def _tag(self, text: str, reading: Reading, asked: Question | None) -> Tagged | None:
        if len(text) > _LONGEST[reading.language] or is_of_two(reading) or not acts.is_open(reading, asked):
            return None
        tagged = self.tagger.tag(text)
        return tagged if acts.may_overrule(text, reading, tagged) else None
