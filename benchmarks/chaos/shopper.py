"""A shopper who wants one gift, acts only on what was acknowledged, and keeps a record of it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from random import Random
from typing import Any

from benchmarks.chaos import messages
from benchmarks.chaos.havoc import Havoc, Visit
from benchmarks.chaos.messages import Request, Saved, Seen
from benchmarks.chaos.plan import Plan
from benchmarks.chaos.verdict import Record, Stretch
from benchmarks.chaos.workers import GaveUpError, Workers

_PATIENCE = 25
"""Turns in a row without reaching the goal."""

Act = Callable[[int], Seen]
"""Takes the worker to try first."""


class Shopper:
    seen: Seen

    def __init__(self, plan: Plan, workers: Workers, havoc: Havoc) -> None:
        self._plan, self._workers, self._havoc = plan, workers, havoc
        self._random, self._requests = Random(plan.seed), count()
        self._user_id = f"shopper-{plan.seed}-{plan.number}"
        self._unchecked: dict[str, list[set[str]]] = {}
        self.record = Record(plan.number, self._user_id, plan.buys)

    def shop(self) -> Record:
        try:
            self._browse()
            self._pursue(lambda: self.seen.terms)
            if self._plan.passes("cancel"):  # A change to the basket cancels its session.
                wrapped = "two_turns_at_once" in self._plan.twists
                self._do(self._saying("no gift wrap" if wrapped else "gift wrap it"))
            self._travel("before")
            if self._plan.buys:
                self._buy()
                self._travel("after")
            for thread_id in list(self._unchecked):
                self._line(thread_id)
        except GaveUpError as error:
            self.record.gave_up = str(error)
        return self.record

    def _browse(self) -> None:
        thread_id = None if self._plan.route == "facade" else self._user_id
        self._do(self._saying(messages.OPENING, thread_id))
        if self._plan.passes("undo"):
            self._do(self._saying("make it $50"))
            self._line(self.seen.thread_id)
            self._do(self._saying("undo that"))
        if self._plan.passes("think", "use_tools"):
            self._do(self._saying(messages.OPEN_QUESTION))
        if self._twist("two_turns_at_once"):
            self._do(self._saying(messages.CHOICE))
            self._do(self._saying("gift wrap it"), self._saying("what is your return policy?"))

    def _buy(self) -> None:
        for double in ("yes_on_two_branches", "two_approvals", "same_request_twice"):
            if double in self._plan.twists:
                self._pursue(lambda: self.seen.terms)
                if self.seen.terms and self._twist(double):
                    self._do(*self._doubled(double))
        self._pursue(lambda: None)

    def _doubled(self, double: str) -> tuple[Act, Act]:
        if double == "two_approvals":
            return (self._approving(by_resume=True),) * 2
        first = self._approving()
        if double == "same_request_twice":
            return first, first
        trunk = self.seen
        self._do(self._acting("fork", checkpoint_id=self._line(trunk.thread_id)[-1].checkpoint_id))
        return first, self._approving() if self.seen.terms else self._saying("order it")

    def _travel(self, when: str) -> None:
        for twist in self._plan.twists:
            travel, _, side = twist.partition(" ")
            if side != when:
                continue
            line = self._line(self.seen.thread_id)
            # Half go back into the last turn, where the quote or the order was made.
            checkpoint_id = self._random.choice(self._random.choice([line, line[-9:]])).checkpoint_id
            if travel == "edit":
                act = self._acting("edit", as_node=self._random.choice(["recall", "approve", "finalize"]))
            elif travel == "graph_fork":
                message = {"text": "gift wrap it", "request_id": self._request_id()}
                act = self._acting("send", checkpoint_id=checkpoint_id, **message)
            else:
                act = self._acting(travel, checkpoint_id=checkpoint_id)
            self._do(act, checked=travel == "graph_fork")
            self._havoc.count(travel, f"{when} the approval")
            if when == "after":  # They try to buy it all over again, short of asking for a second one.
                self._pursue(lambda: None)
                self._do(self._saying("yes"))

    def _pursue(self, reached: Callable[[], object]) -> None:
        for _ in range(_PATIENCE):
            if self.seen.order_id or reached():
                return
            answers = {
                "details": messages.OPENING,
                "choice": messages.CHOICE,
                "address": messages.address(self._plan.number),
            }
            text = answers.get(self.seen.awaiting or "", "order it")
            self._do(self._approving() if self.seen.terms else self._saying(text))
        raise GaveUpError(f"No progress in {_PATIENCE} turns.")

    def _approving(self, *, by_resume: bool = False) -> Act:
        terms = self.seen.terms
        assert terms is not None
        self.record.approved.add(terms)
        if by_resume or self._plan.route == "resume":
            return self._acting("approve", quote_id=terms.quote_id)
        return self._saying("yes")

    def _saying(self, text: str, *thread_id: str | None) -> Act:
        action = "ask" if self._plan.route == "facade" else "send"
        return self._acting(action, *thread_id, text=text, request_id=self._request_id())

    def _acting(self, action: str, *thread_id: str | None, **arguments: Any) -> Act:
        whose = {"user_id": self._user_id, "thread_id": thread_id[0] if thread_id else self.seen.thread_id}
        return partial(self._turn, action, whose | arguments)

    def _do(self, *acts: Act, checked: bool = True) -> None:
        """Two acts go at once, one to each worker."""
        first, answers = self._random.randrange(2), []

        def run(act: Act, worker: int) -> None:
            answers.append(act(worker))

        with ThreadPoolExecutor(len(acts)) as pool:
            list(pool.map(run, acts, count(first)))
        self.seen = answers[-1]
        for thread_id in {seen.thread_id for seen in answers} if checked else ():
            ids = {seen.turn_id for seen in answers if seen.thread_id == thread_id and seen.turn_id}
            self._unchecked.setdefault(thread_id, []).append(ids)

    def _turn(self, action: str, arguments: dict[str, Any], worker: int) -> Seen:
        plan = self._plan
        stops = frozenset(fault.place for fault in plan.faults if fault.lasts)
        with_model = arguments.get("text") == messages.OPEN_QUESTION
        request = Request(action, arguments, stops, with_model, plan.bypass_ledger)

        def reached(at: messages.Reached) -> None:
            self._havoc.strike(Visit(plan, at.place, at.pid))

        seen: Seen = self._workers.call(request, worker, reached)
        self.record.story.append((f"{action} {arguments.get('text', arguments.get('as_node', ''))}", seen))
        if action == "send" and seen.turn_id != arguments["request_id"]:
            # A retry is answered with where the thread now stands, which a rival turn may have moved.
            return Seen(**vars(seen) | {"turn_id": arguments["request_id"]})
        return seen

    def _line(self, thread_id: str) -> list[Saved]:
        """Also files the turns since the last look, before going back takes them away on purpose."""
        line: list[Saved] = self._workers.call(Request("line", {"thread_id": thread_id}), self._plan.number)
        saved = [each.answered_id for each in line if each.answered_id]
        logged = self._workers.call(Request("logged", {"user_id": self._user_id}), self._plan.number)
        self.record.stretches.append(Stretch(self._unchecked.pop(thread_id, []), saved, logged))
        return line

    def _twist(self, name: str) -> bool:
        if planned := name in self._plan.twists:
            self._havoc.count("double_submit", name)
        return planned

    def _request_id(self) -> str:
        return f"{self._user_id}-{next(self._requests)}"
