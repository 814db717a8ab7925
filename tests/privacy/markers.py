"""Marker strings to plant, and a search for them in every table, key, file, log line and model request."""

import logging
import secrets

from giftgenius.privacy.search import everywhere, found_in

EMAIL = "wren.quillfeather@example.org"
PHONE = "+1 415-555-0187"
ADDRESS = "Ottoline Vasquez-Brandt, 4821 Larkspindle Avenue, Portland, OR 97205"
JAPANESE_ADDRESS = "〒１５０－０００１ 東京都渋谷区神宮前９－８７－６５"
CARD = "4012 8888 8888 1881"
TOKEN = "pm_1Nq8Zt2eZvKYlo2CmarkerX9"

DETAILS = f"Write to {EMAIL} or call {PHONE}. Send it to {ADDRESS}. My card is {CARD}, token {TOKEN}"
MARKERS = (
    "quillfeather",
    "555-0187",
    "Larkspindle",
    "Vasquez-Brandt",
    "神宮前9",
    "8888 8888 1881",
    "markerX9",
)
"""A part of each of the above."""


def made_up(ending=""):
    """A word that no catalog has. It is new each time, since tests share one Redis."""
    return "z" + "".join(secrets.choice("bdgkmvz") + secrets.choice("aou") for _ in range(5)) + ending


class Watch(logging.Handler):
    """`with Watch(app) as watch:` records every log line; `watch.find(*texts)` names the places with any."""

    def __init__(self, app, model=None):
        super().__init__()
        self.parts, self.model, self.lines = app._parts, model, []

    def __enter__(self):
        root = logging.getLogger()
        self.level_before = root.level
        root.addHandler(self)
        root.setLevel(logging.DEBUG)
        return self

    def __exit__(self, *_):
        logging.getLogger().removeHandler(self)
        logging.getLogger().setLevel(self.level_before)

    def emit(self, record):
        self.lines.append((f"log {record.name}", [self.format(record), vars(record)]))

    def find(self, *texts, also=()):
        """`also` are more places, as pairs of a name and a value."""
        parts = self.parts
        stored = everywhere(parts.db, parts.redis_url, [parts.settings.home], parts.archive)
        prompts = [("model request", request) for request in (self.model.requests if self.model else ())]
        return found_in([*stored, *self.lines, *prompts, *also], *texts)
