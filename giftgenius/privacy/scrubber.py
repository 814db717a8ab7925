"""Takes contact details out of texts and values before anything else sees them."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.order import Address
from giftgenius.privacy.detect.found import Found
from giftgenius.privacy.detect.scan import scan
from giftgenius.privacy.nested import Rewriter
from giftgenius.privacy.references import CARD, REFERENCE, removed
from giftgenius.privacy.vault import Vault

_REMEMBERED = 50_000


def redact(text: str, home_country: str = "US") -> str:
    """Removes every detail for good. Needs no user and no database."""
    return _replace(text, scan(text, home_country), lambda found, _: removed(found.kind))


class Scrubber:
    """Scrubbing twice changes nothing more, and a text with nothing to find touches no database."""

    def __init__(self, vault: Vault, *, home_country: str = "US") -> None:
        self._vault, self._home_country = vault, home_country.upper()
        # Hashes only, so that nobody's words outlive their erasure here. Python salts them per process.
        self._clean: set[int] = set()

    def scrub(self, user_id: str, text: str, *, expect_address: bool = False) -> str:
        """Moves details to the user's vault and leaves references. Card numbers are kept nowhere."""
        details = scan(text, self._home_country, expect_address=expect_address)
        return _replace(text, details, partial(self._keep, user_id))

    def reveal(self, user_id: str, text: str) -> str:
        """Puts the user's own details back, for showing to them. Any other reference stays as it is."""

        def detail(reference: re.Match[str]) -> str:
            try:
                return self._vault.reveal(user_id, reference[0])
            except NotFoundError:
                return reference[0]

        return REFERENCE.sub(detail, text)

    def without_foreign(self, user_id: str, text: str) -> str:
        """A reference that was pasted in, and is not in this user's vault, stands for nothing."""
        return REFERENCE.sub(
            lambda each: each[0] if self._vault.has(user_id, each[0]) else removed(each[1]), text
        )

    def redact(self, text: str) -> str:
        return redact(text, self._home_country)

    def scrub_value(self, user_id: str | None, value: Any, *, expect_address: bool = False) -> Any:
        """Scrubs every text within `value`, or redacts it if nobody owns it."""

        def text(old: str) -> str:
            if hash(old) in self._clean and not expect_address:
                return old
            new = self.scrub(user_id, old, expect_address=expect_address) if user_id else self.redact(old)
            if len(self._clean) >= _REMEMBERED:
                self._clean.clear()
            self._clean.add(hash(new))
            return new

        def address(form: Address) -> str:
            form = form.but(country=form.country or self._home_country)
            return self._vault.put_address(user_id, form) if user_id else removed("address")

        return Rewriter(text, address).rewrite(value)

    def _keep(self, user_id: str, found: Found, typed: str) -> str:
        if found.kind == "card":
            return CARD
        if found.address:
            return self._vault.put_address(user_id, found.address, typed)
        return self._vault.put(user_id, found.kind, typed)


def _replace(text: str, details: list[Found], stand_in: Callable[[Found, str], str]) -> str:
    if not details:
        return text
    pieces, done = [], 0
    for found in details:
        pieces += [text[done : found.start], stand_in(found, text[found.start : found.end])]
        done = found.end
    return "".join([*pieces, text[done:]])
