"""A server with no auth is one developer's, so no other machine and no other site's page may reach it."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from giftgenius.web.access.refusal import Refusal

SET_AUTH = "set GIFTGENIUS_JWT_SECRET or GIFTGENIUS_JWKS_URL"


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def check_local(scope: Scope, origins: Collection[str]) -> None:
    headers = Headers(scope=scope)
    host, origin = headers.get("host", ""), headers.get("origin")
    # A page that rebinds its own name to 127.0.0.1 still sends that name.
    if _is_another_machine(scope.get("client")) or not is_loopback(_hostname(host)):
        raise Refusal(403, f"With no auth this server answers only at localhost; {SET_AUTH} to open it up.")
    if origin is not None and origin.lower() not in {f"http://{host}".lower(), *origins}:
        raise Refusal(
            403, "Pages of that origin may not call this server; add it to GIFTGENIUS_ALLOWED_ORIGINS."
        )


def _is_another_machine(client: tuple[str, int] | None) -> bool:
    """A peer with no IP address came through a local socket, or from this process."""
    try:
        return client is not None and not is_loopback(str(ip_address(client[0])))
    except ValueError:
        return False


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
