"""Who is calling: the subject of a verified token or, with no auth, whoever the caller says."""

from typing import Any

import jwt

from giftgenius.domain.errors import InvalidInputError, UnavailableError
from giftgenius.domain.user import LOCAL_USER
from giftgenius.privacy import intake
from giftgenius.settings import Settings
from giftgenius.web.access.refusal import Refusal

_SHORTEST_SECRET = 32  # RFC 7518: as long as the hash.
_LEEWAY_SECONDS = 30
_WITH_SECRET = ["HS256", "HS384", "HS512"]
_WITH_JWKS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]

_CAUSES: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: "The token has expired; sign in again.",
    jwt.ImmatureSignatureError: "The token is not valid yet; check the clock of the server that signed it.",
    jwt.InvalidAudienceError: "The token's audience is not the one in GIFTGENIUS_JWT_AUDIENCE.",
    jwt.InvalidIssuerError: "The token's issuer is not the one in GIFTGENIUS_JWT_ISSUER.",
}


class Identity:
    def __init__(self, settings: Settings) -> None:
        self._secret = settings.jwt_secret.get_secret_value() if settings.jwt_secret else None
        self._issuer, self._audience = settings.jwt_issuer, settings.jwt_audience
        self.verifies = bool(self._secret or settings.jwks_url)
        if self._secret and len(self._secret.encode()) < _SHORTEST_SECRET:
            raise InvalidInputError(
                f"GIFTGENIUS_JWT_SECRET could be guessed; give it {_SHORTEST_SECRET} characters or more."
            )
        if (self._issuer or self._audience) and not self.verifies:
            raise InvalidInputError(
                "A token's issuer or audience is set, but no key;"
                " set GIFTGENIUS_JWT_SECRET or GIFTGENIUS_JWKS_URL too."
            )
        if settings.jwks_url and not settings.jwks_url.startswith(("https://", "http://")):
            raise InvalidInputError("GIFTGENIUS_JWKS_URL should look like https://host/jwks.json.")
        self._jwks = jwt.PyJWKClient(settings.jwks_url, timeout=5) if settings.jwks_url else None

    def user(self, authorization: str | None, stated: str | None = None) -> str:
        """`stated` counts only with no auth. It may fetch keys, so keep it off an event loop."""
        if not self.verifies:
            return intake.identifier(stated, "user id") if stated else LOCAL_USER
        scheme, _, token = (authorization or "").strip().partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise _unknown("Sign in first: send the header Authorization: Bearer <token>.")
        subject = self._claims(token.strip())["sub"]
        try:
            # Many shops number their customers, and sign the number as it is.
            return intake.identifier(str(subject) if type(subject) is int else subject, "token's subject")
        except InvalidInputError as error:
            raise _unknown(str(error)) from None

    def _claims(self, token: str) -> dict[str, Any]:
        try:
            key, algorithms = self._key(token)
            return jwt.decode(
                token,
                key,
                algorithms,
                options={"require": ["exp", "sub"], "verify_sub": False},
                issuer=self._issuer,
                audience=self._audience,
                leeway=_LEEWAY_SECONDS,
            )
        except jwt.PyJWKClientConnectionError:
            raise UnavailableError("The keys at GIFTGENIUS_JWKS_URL cannot be fetched; try again.") from None
        except jwt.MissingRequiredClaimError as error:
            raise _unknown(f'The token needs the claim "{error.claim}".') from None
        except (jwt.PyJWTError, ValueError, RecursionError) as error:
            raise _unknown(_CAUSES.get(type(error), "The token cannot be verified; sign in again.")) from None

    def _key(self, token: str) -> tuple[Any, list[str]]:
        """Each kind of key has algorithms of its own, so a public key is never taken for a secret."""
        if self._jwks and jwt.get_unverified_header(token).get("alg") in _WITH_JWKS:
            return self._jwks.get_signing_key_from_jwt(token), _WITH_JWKS
        if self._secret is None:
            raise jwt.InvalidAlgorithmError
        return self._secret, _WITH_SECRET


def _unknown(sentence: str) -> Refusal:
    return Refusal(401, sentence, {"WWW-Authenticate": "Bearer"})
