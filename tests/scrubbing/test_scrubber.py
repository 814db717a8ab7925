import io
import logging
from dataclasses import dataclass

import pytest
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.types import Command, Interrupt, Send

from giftgenius.domain.errors import InvalidInputError
from giftgenius.privacy import references
from giftgenius.privacy.logs import RedactingFilter
from giftgenius.privacy.scrubber import Scrubber

EMAIL = "quill@example.com"


@dataclass(frozen=True)
class Note:
    text: str


def test_details_become_references_that_only_their_owner_can_read(scrubber):
    text = "Ship to Jane Doe, 1 Main St, Springfield, IL 62704 and write to ｑ＠ｅｘａｍｐｌｅ．ｊｐ"
    scrubbed = scrubber.scrub("ann", text)
    address, email = references.find(scrubbed)
    assert scrubbed == f"Ship to {address} and write to {email}"
    assert scrubber.scrub("ann", text) == scrubber.scrub("ann", scrubbed, expect_address=True) == scrubbed
    assert (scrubber.reveal("ann", scrubbed), scrubber.reveal("bob", scrubbed)) == (text, scrubbed)


def test_a_card_is_not_even_vaulted(scrubber, vault):
    assert scrubber.scrub("ann", "use 4242 4242 4242 4242 12/29 cvc 123 now") == f"use {references.CARD} now"
    assert scrubber.scrub_value("ann", {"number": 4242424242424242}) == {"number": references.CARD}
    assert vault.export("ann") == []


def test_with_nothing_to_find_no_vault_is_needed_and_nothing_is_copied():
    state = {"messages": [HumanMessage("A mug for Dad, 67, under $40")], "shown": ("A-1042", 3.5, None)}
    assert Scrubber(vault=None).scrub_value("ann", state) is state


@pytest.mark.parametrize(
    "value",
    [
        {"a": [{"b": (EMAIL,)}], EMAIL: {EMAIL}},
        HumanMessage([{"type": "text", "text": EMAIL}], additional_kwargs={"from": EMAIL}),
        AIMessage("", tool_calls=[{"name": "mail", "args": {"to": EMAIL}, "id": "1"}]),
        Command(resume={"answer": EMAIL}, update={"note": EMAIL}, goto=[Send("node", {"note": EMAIL})]),
        Interrupt(EMAIL, id="1"),
        Note(EMAIL),
        EMAIL.encode(),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_nested_value_keeps_its_type_and_the_original_is_untouched(scrubber, vault, value):
    before = repr(value)
    scrubbed = scrubber.scrub_value("ann", value)
    assert type(scrubbed) is type(value) and repr(value) == before
    assert repr(scrubbed) == before.replace(EMAIL, vault.put("ann", "email", EMAIL))


def test_an_error_keeps_its_name(scrubber):
    error = scrubber.scrub_value(None, FileNotFoundError(2, "No such file", EMAIL))
    assert repr(error).startswith("FileNotFoundError") and "[email removed]" in str(error)


def test_ids_are_never_altered(scrubber):
    ids = {"user_id": EMAIL, "id": "4242424242424242", "product_ids": ["4155550132"], "4155550132": 1}
    assert scrubber.scrub_value("ann", ids) == ids


def test_an_address_given_as_fields_is_vaulted_whole(scrubber, vault):
    form = {"name": "Ada Quill", "line1": "Hillcrest", "city": "Salem", "zip": 97301, "wrap": True}
    scrubbed = scrubber.scrub_value("ann", form)
    assert scrubbed.keys() == {"address", "wrap"}
    assert vault.reveal("ann", scrubbed["address"]) == "Ada Quill, Hillcrest, Salem, 97301, US"


def test_endless_nesting_is_refused(scrubber):
    loop = []
    loop.append(loop)
    with pytest.raises(InvalidInputError, match="nested"):
        scrubber.scrub_value("ann", loop)


def test_log_lines_lose_details_from_messages_arguments_extras_and_tracebacks():
    handler, log = logging.StreamHandler(io.StringIO()), logging.Logger("shop")
    handler.setFormatter(logging.Formatter("%(message)s %(who)s", defaults={"who": ""}))
    handler.addFilter(RedactingFilter())
    log.addHandler(handler)
    log.info("order %d for %s", 7, EMAIL, extra={"who": EMAIL})
    log.info("state %r", [EMAIL])
    log.info("too few", EMAIL)
    log.error("failed", exc_info=ValueError(EMAIL))
    written = handler.stream.getvalue()
    assert "order 7 for [email removed]" in written and "ValueError: [email removed]" in written
    assert written.count("[email removed]") == 5 and EMAIL not in written
