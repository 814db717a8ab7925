"""The whole conversation. Each turn wakes at START, does one piece of work, and ends or waits."""

from collections.abc import Callable

from langchain_core.runnables import RunnableConfig
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime

from giftgenius.graph import routes
from giftgenius.nodes.answer import answer
from giftgenius.nodes.approve import approve
from giftgenius.nodes.await_approval import await_approval
from giftgenius.nodes.collect_profile import collect_profile
from giftgenius.nodes.filter_candidates import filter_candidates
from giftgenius.nodes.finalize import finalize
from giftgenius.nodes.generate_candidates import generate_candidates
from giftgenius.nodes.learn import learn
from giftgenius.nodes.order import order
from giftgenius.nodes.quote import quote
from giftgenius.nodes.recall import recall
from giftgenius.nodes.remember import remember
from giftgenius.nodes.reply import reply
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.scrub import scrub
from giftgenius.nodes.services import Services
from giftgenius.nodes.state import Context, Input, Output, State, Update
from giftgenius.nodes.think import think
from giftgenius.nodes.understand import understand
from giftgenius.nodes.undo import undo
from giftgenius.nodes.use_tools import use_tools

Builder = StateGraph[State, Context, Input, Output]

# A node's name is stored in every checkpoint that waits on it. Renaming one needs a state upgrade.
NODES = (
    *(scrub, understand, undo, recall, learn, answer, think, use_tools),
    *(collect_profile, generate_candidates, filter_candidates),
    *(finalize, quote, await_approval, approve, order),
    *(reply, remember),
)


def conversation(services: Services) -> Builder:
    graph: Builder = StateGraph(State, Context, input_schema=Input, output_schema=Output)
    for node in NODES:
        _add(graph, node, services)

    # Listen
    graph.add_edge(START, "scrub")
    graph.add_edge("scrub", "understand")
    graph.add_conditional_edges("understand", routes.after_understand)
    graph.add_edge("undo", "recall")
    graph.add_conditional_edges("recall", routes.after_recall)
    graph.add_conditional_edges("learn", routes.after_learn)
    graph.add_conditional_edges("answer", routes.after_answer)

    # With a chat model, an open question is looked into
    graph.add_conditional_edges("think", routes.after_think)
    graph.add_edge("use_tools", "think")

    # Suggest
    graph.add_conditional_edges("collect_profile", routes.after_collect_profile)
    graph.add_edge("generate_candidates", "filter_candidates")
    graph.add_edge("filter_candidates", "reply")

    # Buy
    graph.add_conditional_edges("finalize", routes.after_finalize)
    graph.add_conditional_edges("quote", routes.after_quote)
    graph.add_edge("approve", "order")
    graph.add_conditional_edges("order", routes.after_order)

    # Every path ends here. After a quote, the answer comes round as the next message.
    graph.add_edge("reply", "remember")
    graph.add_conditional_edges("remember", routes.after_remember)
    graph.add_edge("await_approval", "scrub")
    return graph


def _add(graph: Builder, node: Callable[[Scene], Update], services: Services) -> None:
    def run(state: State, config: RunnableConfig, runtime: Runtime[Context]) -> Update:
        cleared = {"milestone": None} if state.get("milestone") else {}
        with services.telemetry.node(node.__name__):
            return cleared | node(Scene(state, services, runtime, config)) | {"node": node.__name__}

    # LangGraph passes both `config` and `runtime`, though its types allow only one.
    graph.add_node(node.__name__, run)  # type: ignore[call-overload]
