"""Generated shoppers: what each says, where the process dies under them, and for how long."""

import random
from datetime import datetime, timedelta
from typing import Any, Literal

from giftgenius.domain.value import Value
from giftgenius.language import lexicon

Fate = Literal["steady", "dearer", "sold_out"]
Line = Literal["opening", "change", "choice", "address", "yes"]

SCRIPT: tuple[Line, ...] = ("opening", "change", "choice", "address", "yes")
_CHECKPOINTS = 12
"""More than any turn has, so that some conversations stop between turns."""


class Case(Value):
    number: int
    language: str
    relation: str
    interest: str
    former: str
    """What the recipient liked long ago."""
    budget: int
    agreement: str
    fate: Fate
    """What happens to the chosen product while the agent is down."""
    reason: str
    stop_in: Line
    stop_after_checkpoints: int
    stopped_at: datetime

    @property
    def words(self) -> dict[str, Any]:
        return lexicon.load(self.language, "recoverability")

    @property
    def long_ago(self) -> datetime:
        return self.stopped_at - timedelta(days=400)

    def line(self, name: str, fate: Fate | None = None) -> str:
        if name in ("yes", "no"):
            return str(lexicon.load(self.language, "replies/checkout")["word"][name])
        if name == "agreement":
            return str(self.words["agreements"][self.agreement])
        return str(self.words[name]).format(
            person=self.words["people"][self.relation],
            interest=self.words["interests"][self.interest],
            title=title(self.language, self.interest, fate or self.fate),
            year=self.long_ago.year,
            **self.model_dump(include={"former", "budget", "reason"}),
        )


def title(language: str, interest: str, kind: str) -> str:
    words = lexicon.load(language, "recoverability")
    return str(words["titles"][kind]).format(interest=words["interests"][interest])


def generate(count: int, seed: int, now: datetime) -> list[Case]:
    """Every sixty cases stop once at each checkpoint of each turn."""
    chance = random.Random(seed)
    stops = [(line, after) for line in SCRIPT for after in range(1, _CHECKPOINTS + 1)]
    chance.shuffle(stops)
    return [_case(number, chance, *stops[number % len(stops)], now) for number in range(count)]


def _case(number: int, chance: random.Random, line: Line, after: int, now: datetime) -> Case:
    language = chance.choice(lexicon.LANGUAGES)
    words = lexicon.load(language, "recoverability")
    return Case(
        number=number,
        language=language,
        relation=chance.choice(list(words["people"])),
        interest=chance.choice(list(words["interests"])),
        former=chance.choice(words["former"]),
        budget=chance.randrange(50, 70),
        agreement=chance.choice(list(words["agreements"])),
        fate=chance.choice(["steady", "dearer", "sold_out"]),
        reason=chance.choice(words["reasons"]),
        stop_in=line,
        stop_after_checkpoints=after,
        # The past is played first, so that the servers can wake by the real clock.
        stopped_at=now - timedelta(days=chance.choice([1, 30, 365])),
    )
