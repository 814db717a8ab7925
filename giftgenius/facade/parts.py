"""Everything that the wiring hands to the facade."""

from contextlib import ExitStack
from dataclasses import dataclass

from langgraph.checkpoint.base import BaseCheckpointSaver

from giftgenius.catalog.shop import Catalog
from giftgenius.memory.forgetting import Forgetting
from giftgenius.merchant.shop import DemoMerchant
from giftgenius.nodes.services import Services
from giftgenius.privacy.keys import Keys
from giftgenius.settings import Settings
from giftgenius.stores.archive import Archive
from giftgenius.stores.database import Database


@dataclass(frozen=True)
class Parts:
    settings: Settings
    services: Services
    db: Database
    redis_url: str
    checkpointer: BaseCheckpointSaver[str]
    catalog: Catalog
    keys: Keys
    archive: Archive
    forgetting: Forgetting
    demo_merchant: DemoMerchant
    closing: ExitStack
