"""Authenticated encryption, bound to whose data it is."""

import hmac
import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

_NONCE_BYTES = 12


class Cipher:
    """AES-256-GCM and HMAC-SHA-256, each under its own key derived from one secret."""

    def __init__(self, secret: bytes) -> None:
        derived = HKDF(SHA256(), length=64, salt=None, info=b"giftgenius vault").derive(secret)
        self._aes, self._hash_key = AESGCM(derived[:32]), derived[32:]

    def seal(self, plain: bytes, label: str) -> bytes:
        """It opens only under the same label, so a row copied to another owner is useless."""
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._aes.encrypt(nonce, plain, label.encode())

    def open(self, sealed: bytes, label: str) -> bytes | None:
        """None if the key or label is another, or the bytes were changed."""
        try:
            return self._aes.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], label.encode())
        except (InvalidTag, ValueError):
            return None

    def digest(self, plain: bytes) -> bytes:
        return hmac.digest(self._hash_key, plain, "sha256")
