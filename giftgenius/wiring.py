"""The one place where settings become objects."""

import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from typing import Any

from filelock import FileLock
from pydantic import SecretStr

from giftgenius.catalog.assistant import Assistant
from giftgenius.catalog.index import CatalogIndex
from giftgenius.catalog.shop import Catalog
from giftgenius.catalog.source import CatalogSource
from giftgenius.checkout.client import MerchantClient
from giftgenius.checkout.payment import DemoPayments, PaymentProvider
from giftgenius.checkout.till import Till
from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.money import Rates
from giftgenius.domain.ports import Clock, Embedder, Progress
from giftgenius.domain.product import Product
from giftgenius.domain.reading import Situation
from giftgenius.facade.app import GiftGenius
from giftgenius.facade.parts import Parts
from giftgenius.knowledge.library import Knowledge
from giftgenius.language.embedding.local import DEFAULT_MODEL, LocalEmbedder
from giftgenius.language.embedding.remote import RemoteEmbedder
from giftgenius.language.parsers import Parsers
from giftgenius.language.reader import RuleReader
from giftgenius.language.tagging.reader import SecondReader
from giftgenius.language.tagging.tagger import Tagger
from giftgenius.llm.context import Persona
from giftgenius.llm.model import ChatModel
from giftgenius.llm.usage import Meter
from giftgenius.memory.forgetting import Forgetting
from giftgenius.memory.identity import people_named
from giftgenius.memory.journal import Journal
from giftgenius.memory.manager import Memory
from giftgenius.memory.metrics import Metrics
from giftgenius.merchant import transport
from giftgenius.merchant.shop import DemoMerchant
from giftgenius.nodes.services import Services
from giftgenius.privacy.erasing.eraser import Eraser
from giftgenius.privacy.keys import Keys
from giftgenius.privacy.layers import Layers
from giftgenius.privacy.logs import RedactingFilter
from giftgenius.privacy.saver import ScrubbingSaver
from giftgenius.privacy.scrubber import Scrubber
from giftgenius.privacy.vault import Vault
from giftgenius.settings import Settings
from giftgenius.stores.archive import Archive
from giftgenius.stores.checkpoints import Checkpointer, postgres_store
from giftgenius.stores.database import Database
from giftgenius.stores.migrate import migrate
from giftgenius.stores.profiles import Profiles
from giftgenius.stores.server_records import ServerRecords
from giftgenius.stores.short_term import RedisShortTerm
from giftgenius.stores.threads import Threads
from giftgenius.telemetry import Telemetry, log_as_json


def connect(
    *,
    clock: Clock | None = None,
    progress: Progress | None = None,
    catalog: CatalogSource | None = None,
    payment_providers: Sequence[PaymentProvider] = (),
    **settings: Any,
) -> GiftGenius:
    """Opens an installation, starting private servers for any whose URL is not set.

    Any setting may be given as a keyword. `progress` hears of slow work, such as a first download.
    """
    clock = clock or (lambda: datetime.now(UTC))
    if clock().tzinfo is None:
        raise InvalidInputError("The clock must return a datetime with a time zone.")
    progress = progress or logging.getLogger("giftgenius").info
    with ExitStack() as opened:
        parts = _parts(Settings.read(**settings), clock, progress, catalog, payment_providers, opened)
        parts.closing.push(opened.pop_all())
    return GiftGenius(parts)


def server_urls(settings: Settings, progress: Progress) -> tuple[str, str]:
    if settings.database_url and settings.redis_url:
        return settings.database_url, settings.redis_url
    from giftgenius.stores.servers.private import PrivateServers  # It needs a Unix; given URLs do not.

    servers = PrivateServers(settings.home, settings.cache, progress)
    return settings.database_url or servers.postgres_url(), settings.redis_url or servers.redis_url()


def _parts(
    settings: Settings,
    clock: Clock,
    progress: Progress,
    own_catalog: CatalogSource | None,
    providers: Sequence[PaymentProvider],
    opened: ExitStack,
) -> Parts:
    if settings.log_level:
        log_as_json(settings.log_level, RedactingFilter())
    database_url, redis_url = server_urls(settings, progress)
    db = opened.enter_context(
        closing(Database(database_url, schema=settings.schema_name, pool_size=settings.pool_size))
    )
    migrate(db)
    short_term = RedisShortTerm(
        redis_url, prefix=f"giftgenius:{settings.agent_id}:", ttl_seconds=settings.short_term_seconds
    )
    opened.callback(short_term.close)
    embedder, store = embedder_for(settings, progress), postgres_store(db)

    keys = Keys(db, _plain(settings.master_key), settings.home / "master.key")
    vault = Vault(db, keys, clock)
    scrubber = Scrubber(vault, home_country=settings.country)

    index, knowledge = CatalogIndex(db, embedder, clock), Knowledge(db, embedder, clock, progress)
    shop, source = Catalog(index, clock, progress, on_import=knowledge._drop_demo), own_catalog or index

    @cache
    def open_shop() -> None:
        if own_catalog:
            knowledge._drop_demo()
        else:
            shop._ensure_stocked()
            index.ensure_current(progress)

    token = _plain(settings.merchant_token) or _home_token(settings)
    merchant = DemoMerchant(
        db, _by_variant(own_catalog) if own_catalog else index.by_variant, clock, token=token
    )
    in_process = None if settings.merchant_url else transport.InProcess(merchant)
    client = opened.enter_context(
        closing(MerchantClient(settings.merchant_url or transport.URL, token, clock, transport=in_process))
    )

    secret = _plain(settings.webhook_secret)
    till = Till(db, client, [*providers, DemoPayments()], clock, vault.address, webhook_secret=secret)

    parsers = Parsers(settings.cache, progress)
    reader = RuleReader(parsers)
    archive = Archive(settings.archive_url or settings.home / "archive", settings.agent_id)
    journal = Journal(db, embedder, clock, archive)

    def people(user_id: str, query: str) -> dict[str, float]:
        profile = Profiles(store, db.lock).load(user_id)
        return (
            people_named(query, profile, reader.read(query, Situation(today=clock().date())))
            if profile.people
            else {}
        )

    memory, records = Memory(journal, scrub=scrubber.scrub, people=people), ServerRecords(db, redis_url)
    rules = settings.conflict_rules
    is_usual = embedder.name == DEFAULT_MODEL and not settings.embedding_url
    tagger = Tagger(LocalEmbedder(settings.cache, progress)) if is_usual else None
    services = Services(
        clock=clock,
        time_zone=str(settings.time_zone),
        rates=Rates(settings.exchange_rates),
        rules=rules,
        max_message_chars=settings.max_message_chars,
        reader=reader,
        parsers=parsers,
        second_reader=SecondReader(reader, tagger) if tagger else None,
        model=ChatModel.configured(settings),
        persona=Persona.of(settings),
        meter=Meter(db, clock, settings),
        scrubber=scrubber,
        vault=vault,
        open_shop=open_shop,
        catalog=source,
        assistant=Assistant(source, embedder),
        knowledge=knowledge,
        till=till,
        store=store,
        lock=db.lock,
        threads=Threads(db, clock),
        short_term=short_term,
        journal=journal,
        memory=memory,
        metrics=Metrics(db),
        telemetry=Telemetry(enabled=settings.telemetry),
        server_records=records,
        eraser=Eraser(Layers(db, store, rules, journal, memory, archive, short_term, till, vault, records)),
    )
    return Parts(
        settings=settings,
        services=services,
        db=db,
        redis_url=redis_url,
        checkpointer=ScrubbingSaver(Checkpointer(db, clock, version("giftgenius")), scrubber),
        catalog=shop,
        keys=keys,
        archive=archive,
        forgetting=Forgetting(
            journal,
            archive,
            clock,
            capacity=settings.memory_capacity,
            cold_after_days=settings.cold_after_days,
        ),
        demo_merchant=merchant,
        closing=ExitStack(),
    )


def embedder_for(settings: Settings, progress: Progress) -> Embedder:
    if settings.embedding_url:
        return RemoteEmbedder(
            settings.embedding_model, settings.embedding_url, _plain(settings.embedding_api_key)
        )
    return LocalEmbedder(settings.cache, progress, settings.embedding_model)


def _by_variant(catalog: CatalogSource) -> Callable[[str], Product | None]:
    """A shop's own catalog has no index of variants, and only the demo merchant needs one."""
    return lambda variant_id: next((p for p in catalog.products() if p.variant(variant_id)), None)


def _home_token(settings: Settings) -> str:
    """What this home's demo merchant expects. With no merchant URL it is never sent anywhere."""
    path = settings.home / "merchant.token"
    if not path.exists():
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                draft = path.with_suffix(".draft")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(32), encoding="ascii")
                draft.replace(path)
    return path.read_text(encoding="ascii")


def _plain(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None
