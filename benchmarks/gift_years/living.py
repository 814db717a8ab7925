"""Takes stories through an installation, and keeps the score."""

from collections import defaultdict
from collections.abc import Mapping
from copy import deepcopy
from datetime import datetime, timedelta
from typing import Any, TextIO

from benchmarks.gift_years.baselines import Logged, Memory
from benchmarks.gift_years.generator import START
from benchmarks.gift_years.scoring import Tally, faults
from benchmarks.gift_years.shopper import Conversation, Past
from benchmarks.gift_years.story import Person, Story, Visit
from benchmarks.gift_years.world import LANGUAGES, WARES
from giftgenius import GiftGenius
from giftgenius.facade.upkeep import maintain

_UPKEEP = timedelta(days=300)


class Clock:
    def __init__(self) -> None:
        self.now = START

    def __call__(self) -> datetime:
        return self.now


class Run:
    def __init__(self, app: GiftGenius, clock: Clock, baselines: Mapping[str, Memory], log: TextIO) -> None:
        self._app, self._clock, self._baselines, self._log = app, clock, baselines, log
        self._overall = Tally()
        self._by_language: dict[str, Tally] = defaultdict(Tally)
        self._compared: dict[str, Tally] = defaultdict(Tally)
        self.turns = 0

    def live(self, story: Story) -> None:
        pasts: dict[Person | None, Past] = defaultdict(Past)
        last_gifts = {visit.person: visit for visit in story.visits if visit.purpose == "gift"}
        said: list[Logged] = []
        maintained = START
        for visit in story.visits:
            compared = last_gifts.get(visit.person) is visit
            for name, memory in self._baselines.items() if compared else ():
                self._try_baseline(name, memory, story, visit, said, deepcopy(pasts[visit.person]))
            self._clock.now = visit.at
            if visit.at - maintained > _UPKEEP:
                maintain(self._app._parts)
                maintained = visit.at
            talk = Conversation(self._app, story.id, story.half, visit, pasts[visit.person])
            ordered = None
            if visit.purpose == "gift":
                turn = talk.ask_for_ideas()
                self._compared["giftgenius"].add(talk.findings if compared else [])
                ordered = talk.buy(turn)
            elif visit.purpose == "verdict":
                talk.give_verdict()
            else:
                talk.tell(visit.lines)
            self._overall.add(talk.findings)
            self._by_language[story.speaks].add(talk.findings)
            self._write(story, talk)
            said += _logged(talk, ordered)

    def figures(self) -> dict[str, Any]:
        return {
            "turns": self.turns,
            "all_five_years": self._overall.figures(),
            "by_language": {name: tally.figures() for name, tally in self._by_language.items()},
            "last_request_for_each_person": {name: tally.figures() for name, tally in self._compared.items()},
        }

    def _try_baseline(
        self, name: str, memory: Memory, story: Story, visit: Visit, said: list[Logged], past: Past
    ) -> None:
        user_id = f"{story.id}-{name}-{story.visits.index(visit)}"
        picked = memory(said, visit.lines[0].text)
        for earlier, told in {entry.visit: entry.told for entry in picked if entry.told}.items():
            self._clock.now = earlier.at
            replay = Conversation(self._app, user_id, story.half, earlier, Past())
            replay.tell(told)
            self.turns += len(replay.log)
        self._clock.now = visit.at
        talk = Conversation(self._app, user_id, story.half, visit, past)
        talk.struck = {e.ordered for e in picked if e.ordered and e.visit.person == visit.person}
        talk.ask_for_ideas()
        self._compared[name].add(talk.findings)
        self.turns += len(talk.log)

    def _write(self, story: Story, talk: Conversation) -> None:
        visit = talk.visit
        self.turns += len(talk.log)
        role = visit.person.role if visit.person else "nobody"
        kinds = " ".join(line.kind for line in visit.lines)
        lines = [f"## {story.id} {visit.at:%Y-%m-%d} {visit.purpose} {role}: {kinds}"]
        lines += [f"> {text}\n{reply}" for text, reply in talk.log]
        lines += [f"! {name} {subject}" for name, subject in faults(talk.findings)]
        print(*lines, sep="\n", file=self._log, flush=True)


def _logged(talk: Conversation, ordered: str | None) -> list[Logged]:
    visit = talk.visit
    told = tuple({line.text: line for line in talk.told}.values()) if visit.purpose != "verdict" else ()
    entries = [Logged(text, visit, told) for text, _ in talk.log]
    if ordered:
        title = WARES[ordered].titles[LANGUAGES.index(visit.language)]
        note = {"en": f"Ordered for {visit.who}: {title}", "ja": f"{visit.who}に{title}を注文しました"}
        entries.append(Logged(note[visit.language], visit, (), ordered))
    return entries
