"""The reasons that go with a suggestion."""

from collections.abc import Sequence

from giftgenius.domain.brief import Brief, Candidate, Caution
from giftgenius.language.voice import Voice


def reasons(voice: Voice, candidate: Candidate, cautions: Sequence[Caution], brief: Brief) -> list[str]:
    """Why it is on the list, then whatever the shopper should know before choosing it."""
    why = voice.say(f"reason.{candidate.basis}", candidate=candidate, brief=brief)
    return [why, *(voice.say(f"caution.{caution}") for caution in cautions)]
