"""Where each public name lives."""

from giftgenius.catalog.source import CatalogSource as CatalogSource
from giftgenius.catalog.source import Match as Match
from giftgenius.checkout.payment import Charge as Charge
from giftgenius.checkout.payment import Credential as Credential
from giftgenius.checkout.payment import PaymentProvider as PaymentProvider
from giftgenius.checkout.wire import Handler as Handler
from giftgenius.domain.errors import GiftGeniusError as GiftGeniusError
from giftgenius.domain.errors import InvalidInputError as InvalidInputError
from giftgenius.domain.errors import NotFoundError as NotFoundError
from giftgenius.domain.errors import UnavailableError as UnavailableError
from giftgenius.domain.money import Money as Money
from giftgenius.domain.order import Order as Order
from giftgenius.domain.product import Product as Product
from giftgenius.domain.product import Variant as Variant
from giftgenius.facade.app import GiftGenius as GiftGenius
from giftgenius.facade.app import build_graph as build_graph
from giftgenius.facade.app import scrubbing_checkpointer as scrubbing_checkpointer
from giftgenius.facade.results import Checkpoint as Checkpoint
from giftgenius.facade.results import Recipient as Recipient
from giftgenius.facade.results import Turn as Turn
from giftgenius.privacy.erasing.report import Erasure as Erasure
from giftgenius.wiring import connect as connect
