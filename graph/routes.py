"""Where the conversation goes after each node. Routes only read state."""

from typing import Literal

from giftgenius.domain.moves import informs
from giftgenius.nodes.answer import ANSWERS
from giftgenius.nodes.state import State, Talk

Journey = Literal["collect_profile", "finalize", "approve", "reply"]


def after_understand(state: State) -> Literal["undo", "recall"]:
    talk = Talk.of(state)
    return "undo" if talk.reading.intent("undo") or (talk.turn and talk.turn.cause == "rewind") else "recall"


def after_recall(state: State) -> Literal["learn", "answer", Journey]:
    talk = Talk.of(state)
    tells = informs(talk.reading) or talk.reading.intent("no_budget", "no_deadline")
    return "learn" if tells and not talk.paused else after_learn(state)


def after_learn(state: State) -> Literal["answer", Journey]:
    talk = Talk.of(state)
    return "answer" if talk.reading.intent(*ANSWERS) and not talk.paused else journey(state)


def after_answer(state: State) -> Literal["think", Journey]:
    return "think" if state.get("thoughts") else journey(state)


def after_think(state: State) -> Literal["use_tools", "think", "reply"]:
    """An answer that was withheld gets one more try."""
    if not (thoughts := state.get("thoughts")):
        return "reply"
    return "use_tools" if thoughts[-1]["kind"] == "calls" else "think"


def journey(state: State) -> Journey:
    talk = Talk.of(state)
    match None if talk.paused else talk.move:
        case "ideas":
            return "collect_profile"
        case "purchase":
            return "finalize"
        case "approve":
            return "approve"
    return "reply"


def after_collect_profile(state: State) -> Literal["generate_candidates", "reply"]:
    return "reply" if state.get("paused") else "generate_candidates"


def after_finalize(state: State) -> Literal["quote", "collect_profile", "reply"]:
    talk = Talk.of(state)
    return "quote" if talk.purchase.under_way and not talk.paused else after_quote(state)


def after_quote(state: State) -> Literal["collect_profile", "reply"]:
    """A choice that fell through goes back to the list."""
    talk = Talk.of(state)
    return "reply" if talk.paused or talk.purchase.product_id else "collect_profile"


def after_order(state: State) -> Literal["quote", "collect_profile", "reply"]:
    """A "yes" to a quote that another has replaced gets today's terms."""
    talk = Talk.of(state)
    stale = talk.purchase.under_way and talk.reading.intent("show_again") and not talk.paused
    return "quote" if stale else after_quote(state)


def after_remember(state: State) -> Literal["await_approval", "__end__"]:
    return "await_approval" if state.get("awaiting") == "approval" else "__end__"
