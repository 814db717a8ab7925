"""Talking to the agent: chat, demo, ask and resume."""

import gc
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from giftgenius.cli import output
from giftgenius.cli.options import json_option, opened, thread_argument, user_option
from giftgenius.domain.errors import InvalidInputError, UnavailableError

if TYPE_CHECKING:
    from giftgenius.facade.results import Turn

_QUIT = ("quit", "exit", "/quit", "/exit", "終了")


@click.command()
@user_option
@click.option("--thread", "thread_id", help="Go on with this conversation.")
@click.option("--resume", "latest", is_flag=True, help="Go on with the latest conversation.")
def chat(user_id: str, thread_id: str | None, latest: bool) -> None:
    """Choose a gift in the terminal."""
    with suppress(ImportError):
        import readline  # noqa: F401  # It gives the prompt line editing, where the platform has it.
    app = opened()
    app._warm_up()
    if thread_id or latest:
        turn = app.resume(thread_id, user_id=user_id)
        thread_id = turn.thread_id
        output.reply(turn)
    else:
        output.say("Who is the gift for, and what do they enjoy? 日本語でもどうぞ。", bold=True)
    output.say('("help" shows what you can say; "quit" leaves, and keeps your place.)', dim=True)
    while (text := _next_message()) is not None:
        try:
            turn = app.ask(text, user_id=user_id, thread_id=thread_id)
        except (InvalidInputError, UnavailableError) as error:
            output.say(str(error), fg="red", err=True)
        else:
            thread_id = None if turn.erased else turn.thread_id
            click.echo()
            output.reply(turn)
    if thread_id:
        output.say("\nSaved. Pick up again with: giftgenius chat --resume", dim=True)


def _next_message() -> str | None:
    while True:
        try:
            text = input("\nyou> ").strip()
        except (EOFError, KeyboardInterrupt):
            return None
        if text:
            return None if text.lower() in _QUIT else text


@click.command()
@click.option("--language", type=click.Choice(["en", "ja"]), default="en", show_default=True)
@json_option
def demo(language: str) -> None:
    """Play a short story on the demo shop. Your own catalog and shoppers are not touched."""
    from datetime import UTC, datetime, timedelta
    from uuid import uuid4

    from giftgenius.language import lexicon

    story, user_id, days = lexicon.load(language, "story")["steps"], f"demo-{uuid4().hex[:8]}", 0
    app = opened(agent_id="giftgenius-demo", clock=lambda: datetime.now(UTC) + timedelta(days=days))
    for_people = not click.get_current_context().meta["json"]
    turns: list[Turn] = []
    for step in story:
        days += int(step.get("days", 0))
        thread_id = turns[-1].thread_id if turns and "new" not in step else None
        said = step.get("say")
        turns.append(
            app.ask(said, user_id=user_id, thread_id=thread_id) if said else app.resume(user_id=user_id)
        )
        if for_people:
            if "scene" in step:
                output.say(f"\n— {step['scene']} —", italic=True)
            output.say(f"\nyou> {said}\n" if said else "\n$ giftgenius resume\n", fg="cyan", bold=True)
            output.reply(turns[-1])
    output.show(turns, lambda _: None)


@click.command()
@click.argument("text")
@user_option
@click.option("--thread", "thread_id", help="Go on with this conversation, instead of starting one.")
@click.option("--request-id", help="A retry with the same id is applied once.")
@click.option("--time-zone", help="The shopper's, such as Asia/Tokyo.")
@json_option
def ask(
    text: str, user_id: str, thread_id: str | None, request_id: str | None, time_zone: str | None
) -> None:
    """Say one thing. With - as TEXT, it is read from standard input."""
    text = sys.stdin.read() if text == "-" else text
    gc.disable()  # The process ends with the turn, and nearly all that it makes is modules and models.
    app = opened()
    with ThreadPoolExecutor(1) as beside:
        beside.submit(app._services.journal.embedder.embed, [])  # Loads the model. The turn meets any error.
        turn = app.ask(text, user_id=user_id, thread_id=thread_id, request_id=request_id, time_zone=time_zone)
    gc.freeze()
    output.show(turn, output.reply_and_thread)


@click.command()
@thread_argument
@user_option
@json_option
def resume(thread_id: str | None, user_id: str) -> None:
    """Pick a conversation up where it stopped: by default, the latest."""
    output.show(opened().resume(thread_id, user_id=user_id), output.reply_and_thread)


COMMANDS = (chat, demo, ask, resume)
