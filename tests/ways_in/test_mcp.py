import asyncio
import sys

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from giftgenius.mcp.tools import create_server

TO_A_QUOTE = (
    "A gift for my dad who likes board games, $40",
    "1",
    "Al Lee, 12 Oak Street, Portland, OR 97205",
)


def shopper_who(action, confirmed=True, meanwhile=lambda: None):
    async def answer(_, request):
        answer.asked.append(request.message)
        await asyncio.to_thread(meanwhile)
        return ElicitResult(action=action, content={"confirmed": confirmed} if action == "accept" else None)

    answer.asked = []
    return answer


def call(server, tool, answer=None, **arguments):
    async def once():
        async with Client(server, elicitation_callback=answer) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(once())


@pytest.fixture
def server(app, shopper):
    return create_server(app, shopper.user_id)


def test_an_assistant_shops_over_stdio_and_the_shopper_approves(app, environment):
    program = StdioServerParameters(
        command=sys.executable, args=["-m", "giftgenius", "mcp", "--user", "ann"], env=environment
    )
    answer = shopper_who("accept")

    async def shop():
        async with Client(program, elicitation_callback=answer) as client:
            thread = {}
            for message in TO_A_QUOTE:
                turn = (await client.call_tool("talk", {"message": message, **thread})).structured_content
                thread = {"thread_id": turn["thread_id"]}
            found = await client.call_tool("search_memory", {"query": "what does my father like?"})
            assert "board games" in found.structured_content["result"][0]["text"]
            return (await client.call_tool("confirm", thread)).structured_content["order"]

    order = asyncio.run(shop())
    assert [placed.id for placed in app.orders("ann")] == [order["id"]]
    assert len(answer.asked) == 1 and order["title"] in answer.asked[0]


@pytest.mark.parametrize("yes", ["yes", "go ahead and order it", "はい"])
def test_an_assistant_cannot_say_yes_for_the_shopper(app, shopper, server, yes):
    shopper.say(*TO_A_QUOTE)
    assert call(server, "talk", message=yes, thread_id=shopper.thread_id).is_error
    assert app.orders(shopper.user_id) == []


@pytest.mark.parametrize("answer", [shopper_who("decline"), shopper_who("accept", confirmed=False)])
def test_a_shopper_who_does_not_agree_gets_no_order(app, shopper, server, answer):
    shopper.say(*TO_A_QUOTE)
    turn = call(server, "confirm", answer, thread_id=shopper.thread_id).structured_content
    assert (turn["awaiting"], app.orders(shopper.user_id)) == ("approval", [])


def test_an_approval_does_not_carry_over_to_a_quote_that_replaced_it(app, shopper, server):
    shopper.say(*TO_A_QUOTE)
    changes = iter([lambda: shopper.say("Gift-wrap it please")])

    async def answer(context, request):
        change = next(changes, None)
        return await shopper_who("accept" if change else "decline", meanwhile=change or bool)(
            context, request
        )

    call(server, "confirm", answer, thread_id=shopper.thread_id)
    assert app.orders(shopper.user_id) == []


def test_an_assistant_cannot_confirm_an_erasure(shopper, server):
    shopper.say("My dad likes golf", "Forget me")
    assert call(server, "talk", message="yes", thread_id=shopper.thread_id).is_error
    assert shopper.recipients()


def test_another_users_conversation_is_not_found(app, shopper):
    shopper.say(*TO_A_QUOTE)
    for tool, arguments in (("talk", {"message": "hi"}), ("resume", {}), ("confirm", {})):
        answer = shopper_who("accept")
        assert call(
            create_server(app, "other"), tool, answer, thread_id=shopper.thread_id, **arguments
        ).is_error
        assert answer.asked == []
