"""What both sides of the Agentic Commerce Protocol must agree on."""

import hmac

API_VERSION = "2026-04-17"

# The demo's payment handler, and the two tokens that it knows. Neither is worth anything.
TEST_HANDLER = "dev.giftgenius.test_payment"
ACCEPTED_TOKEN = "tok_test_accepted"
DECLINED_TOKEN = "tok_test_declined"

# The protocol has no fields for these, and names `order_notes` as the place for a gift message.
WRAP_NOTE = "Please gift wrap."
CARD_NOTE = "Gift card message: "


def webhook_digest(secret: str, timestamp: str, body: bytes) -> str:
    """The `v1` part of a Merchant-Signature header."""
    return hmac.new(secret.encode(), timestamp.encode() + b"." + body, "sha256").hexdigest()
