"""Checks each part of an installation by using it."""

from collections.abc import Callable
from contextlib import ExitStack

import httpx

from giftgenius.domain.errors import GiftGeniusError, InvalidInputError, UnavailableError
from giftgenius.domain.ports import Progress
from giftgenius.domain.reading import Situation
from giftgenius.domain.value import Value
from giftgenius.facade.parts import Parts
from giftgenius.language import lexicon
from giftgenius.llm import extraction
from giftgenius.llm.reader import ModelReader
from giftgenius.llm.usage import Tally
from giftgenius.settings import Settings
from giftgenius.wiring import connect, server_urls


class Check(Value):
    name: str
    ok: bool
    detail: str


class Diagnosis(Value):
    ok: bool
    home: str
    database_url: str | None = None
    """That of the private server. A URL that was given is not repeated, as it may hold a password."""
    redis_url: str | None = None
    checks: list[Check]


def diagnose(progress: Progress) -> Diagnosis:
    settings = Settings.read()
    with ExitStack() as opened:
        try:
            database_url, redis_url = server_urls(settings, progress)
            parts = opened.enter_context(connect(progress=progress))._parts
        except GiftGeniusError as error:
            failure = Check(
                name="Settings" if isinstance(error, InvalidInputError) else "Postgres",
                ok=False,
                detail=str(error),
            )
            return Diagnosis(ok=False, home=str(settings.home), checks=[failure])
        checks = [_tried(name, check, parts) for name, check in _CHECKS.items()]
    return Diagnosis(
        ok=all(check.ok for check in checks),
        home=str(settings.home),
        database_url=None if settings.database_url else database_url,
        redis_url=None if settings.redis_url else redis_url,
        checks=checks,
    )


def _tried(name: str, check: Callable[[Parts], str], parts: Parts) -> Check:
    try:
        return Check(name=name, ok=True, detail=check(parts))
    except GiftGeniusError as error:
        return Check(name=name, ok=False, detail=str(error))


def _postgres(parts: Parts) -> str:
    return f"{parts.db.versions()}, {'given by URL' if parts.settings.database_url else 'private'}"


def _redis(parts: Parts) -> str:
    if not parts.services.short_term.ping():
        raise UnavailableError("It does not answer. The agent still works, more slowly; check its URL.")
    return "given by URL" if parts.settings.redis_url else "private"


def _embedder(parts: Parts) -> str:
    embedder = parts.services.journal.embedder
    return f"{embedder.name}, {embedder.embed(['gift']).shape[1]} dimensions"


def _languages(parts: Parts) -> str:
    for language in lexicon.LANGUAGES:
        opening = lexicon.load(language, "story")["steps"][0]["say"]
        if not parts.services.reader.read(opening, Situation(today=parts.services.clock().date())).claims:
            raise UnavailableError(
                f"The parser for {language} finds nothing; delete the cache and try again."
            )
    return ", ".join(lexicon.LANGUAGES)


def _catalog(parts: Parts) -> str:
    about = parts.catalog._index.about()
    if about is None:
        return "none imported; the first conversation stocks the demo shop"
    return f"{about.products:,} products in {about.currency}{', the demo shop' if about.demo else ''}"


def _merchant(parts: Parts) -> str:
    url = parts.settings.merchant_url
    if url is None:
        return "the demo merchant, which takes no money"
    try:
        return f"answers with HTTP {httpx.get(url, timeout=5).status_code}"
    except (httpx.HTTPError, httpx.InvalidURL):
        raise UnavailableError("It does not answer; check GIFTGENIUS_MERCHANT_URL.") from None


def _model(parts: Parts) -> str:
    services = parts.services
    if (model := services.model) is None:
        return "none; the rules understand and reply"
    prompt = ModelReader(services.reader, services.parsers, model, services.persona).prompt(
        lexicon.load("en", "story")["steps"][0]["say"]
    )
    model.extract(prompt, Tally(), extraction.parse)
    return f"{model.endpoint.model}, which gives JSON by {model.dialect.method}"


_CHECKS: dict[str, Callable[[Parts], str]] = {
    "Postgres": _postgres,
    "Redis": _redis,
    "Embedder": _embedder,
    "Languages": _languages,
    "Catalog": _catalog,
    "Vault": lambda parts: parts.keys.check(),
    "Merchant": _merchant,
    "Model": _model,
}
