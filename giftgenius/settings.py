"""Every setting. Each is a keyword of `connect`, or GIFTGENIUS_<NAME> in the environment."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.facts import DEFAULT_RULES, Rule
from giftgenius.domain.reading import FactKind

Scope = Literal["turn", "conversation", "user"]
Cost = Annotated[Decimal, Field(ge=0)]

# Round figures, not a feed: every reply that converts a budget states the rate that it used.
_PER_DOLLAR = {
    "USD": "1", "EUR": "0.9", "GBP": "0.78", "JPY": "150", "CAD": "1.38", "AUD": "1.52", "NZD": "1.68",
    "CHF": "0.85", "CNY": "7.2", "HKD": "7.8", "TWD": "32", "KRW": "1400", "SGD": "1.32", "INR": "86",
    "THB": "34", "PHP": "57", "MYR": "4.4", "IDR": "16000", "VND": "25500", "SEK": "10", "NOK": "10.5",
    "DKK": "6.7", "PLN": "3.85", "CZK": "22.5", "HUF": "360", "TRY": "40", "RUB": "85", "ILS": "3.5",
    "AED": "3.67", "ZAR": "18", "MXN": "19", "BRL": "5.6",
}  # fmt: skip


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="GIFTGENIUS_", env_ignore_empty=True, frozen=True, validate_default=True
    )

    home: Path = Field(default_factory=lambda: user_data_path("giftgenius"))
    cache: Path = Field(default_factory=lambda: user_cache_path("giftgenius"))
    database_url: str | None = None
    redis_url: str | None = None
    agent_id: str = Field(default="default", pattern=r"^[A-Za-z0-9_.-]{1,40}$")
    pool_size: PositiveInt = 20

    time_zone: ZoneInfo = ZoneInfo("UTC")
    exchange_rates: dict[str, Decimal] = Field(default_factory=dict)
    max_message_chars: PositiveInt = 4000

    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    embedding_url: str | None = None
    embedding_api_key: SecretStr | None = None

    short_term_seconds: PositiveInt = 1800
    conflict_rules: dict[FactKind, Rule] = Field(default_factory=dict)
    memory_capacity: PositiveInt = 20_000
    cold_after_days: PositiveInt = 730
    archive_url: str | None = None

    country: str = Field(default="US", pattern=r"^[A-Za-z]{2}$")
    master_key: SecretStr | None = None

    merchant_url: str | None = None
    merchant_token: SecretStr | None = None
    webhook_secret: SecretStr | None = None

    retention_days: NonNegativeInt = 30
    notice_days: NonNegativeInt = 7
    notify_url: str | None = None
    notify_secret: SecretStr | None = None

    jwt_secret: SecretStr | None = None
    jwks_url: str | None = None
    jwt_issuer: str | None = None
    jwt_audience: str | None = None
    allowed_origins: list[str] = Field(default_factory=list)
    requests_per_minute: PositiveInt = 600

    telemetry: bool = False
    log_level: Literal["debug", "info", "warning", "error"] | None = None

    model: str | None = None
    openai_base_url: str | None = Field(default=None, validation_alias="openai_base_url")
    openai_api_key: SecretStr | None = Field(default=None, validation_alias="openai_api_key")
    model_timeout_seconds: PositiveFloat = 20
    model_retries: int = Field(default=2, ge=0, le=10)
    model_prices: dict[Literal["input", "cached", "output"], Cost] = Field(default_factory=dict)
    token_caps: dict[Scope, NonNegativeInt] = Field(default_factory=dict)
    cost_caps: dict[Scope, Cost] = Field(default_factory=dict)
    prompt_tokens: int = Field(default=2400, ge=1500)
    agent_name: str = Field(default="GiftGenius", max_length=60)
    agent_tone: str = Field(default="warm, brief and plain-spoken", max_length=200)
    agent_rules: str = Field(default="", max_length=1500)

    @field_validator("home", "cache")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().absolute()

    @field_validator("exchange_rates")
    @classmethod
    def _over_default_rates(cls, given: dict[str, Decimal]) -> dict[str, Decimal]:
        if any(rate <= 0 for rate in given.values()):
            raise ValueError("a rate is the units that one US dollar buys, above zero")
        return {code.upper(): Decimal(rate) for code, rate in (_PER_DOLLAR | given).items()}

    @field_validator("conflict_rules")
    @classmethod
    def _over_default_rules(cls, given: dict[FactKind, Rule]) -> dict[FactKind, Rule]:
        return {**DEFAULT_RULES, **given}

    @classmethod
    def read(cls, **given: Any) -> Self:
        try:
            return cls(**given)
        except SettingsError as error:
            raise InvalidInputError(f"A setting should be JSON and is not: {error}.") from None
        except ValidationError as error:
            first = error.errors()[0]
            raise InvalidInputError(
                f"The setting {first['loc'][0]} cannot be used: {first['msg']}."
            ) from None

    @property
    def schema_name(self) -> str:
        """Each agent has a schema of its own, so two on one database share no table."""
        return "public" if self.agent_id == "default" else f"agent_{self.agent_id}"
