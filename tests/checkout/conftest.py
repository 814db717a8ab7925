"""A till and the demo merchant on one database, joined by a line that can be made to fail."""

import json
from dataclasses import dataclass, field

import httpx
import pytest

from giftgenius.checkout.client import MerchantClient
from giftgenius.checkout.payment import DemoPayments
from giftgenius.checkout.till import Till
from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.money import Money
from giftgenius.domain.order import Address, Basket, Quote
from giftgenius.domain.product import Product, Variant
from giftgenius.merchant.shop import DemoMerchant
from giftgenius.merchant.transport import URL, InProcess
from giftgenius.stores.database import Database

ADDRESSES = {
    "home": Address(
        name="Quilla Marker",
        line_one="12 Zebulon Lane",
        city="Springfield",
        state="IL",
        postal_code="62799",
        country="US",
        email="quilla@example.com",
    ),
    "tokyo": Address(
        name="山田", line_one="丸の内1-1", city="千代田区", postal_code="100-0005", country="JP"
    ),
    "nowhere": Address(line_one=" ", country="US"),
}


class Line(httpx.BaseTransport):
    """`faults[call] = fault` puts `fault(request, forward)` in the way of that kind of call."""

    def __init__(self, far_end):
        self.forward, self.faults, self.log = far_end.handle_request, {}, []

    def handle_request(self, request):
        parts = request.url.path.split("/")[2:]
        call = "retrieve" if request.method == "GET" else ["create", "update", *parts[1:]][len(parts)]
        fault = self.faults.get(call) or self.faults.get("all")
        exchange = {"call": call, "request": request, "response": None}
        self.log.append(exchange)
        exchange["response"] = fault(request, self.forward) if fault else self.forward(request)
        return exchange["response"]

    def sent(self, call):
        return [exchange["request"] for exchange in self.log if exchange["call"] == call]

    def edit(self, call, change):
        """Lets `change` alter the JSON of each answer in place."""

        def edited(request, forward):
            response = forward(request)
            body = json.loads(response.read())
            if response.is_success:
                change(body)
            return httpx.Response(response.status_code, json=body)

        self.faults[call] = edited

    def cut(self, call, *, after=False):
        """Times the call out, before the merchant gets it or after it has acted."""

        def timed_out(request, forward):
            if after:
                forward(request)
            raise httpx.ReadTimeout("no answer")

        self.faults[call] = timed_out

    def answer(self, call, status, **error):
        self.faults[call] = lambda request, forward: httpx.Response(status, json=error)


@dataclass
class World:
    db: object
    clock: object
    products: dict = field(default_factory=dict)
    token = "shop-token"
    secret = "webhook-secret"

    def __post_init__(self):
        self.sell("kite", "20.00")
        self.merchant = DemoMerchant(self.db, self.products.get, self.clock, token=self.token)
        self.line = Line(InProcess(self.merchant))
        self.waits = []
        self.client = MerchantClient(
            URL, self.token, self.clock, transport=self.line, sleep=self.waits.append
        )
        self.till = self.new_till()

    def new_till(self, *providers, client=None):
        return Till(
            self.db,
            client or self.client,
            providers or [DemoPayments()],
            self.clock,
            self.reveal,
            webhook_secret=self.secret,
        )

    def reveal(self, user_id, ref):
        if ref not in ADDRESSES:
            raise NotFoundError("There is no such address.")
        return ADDRESSES[ref]

    def sell(self, name, price, currency="USD", stock=None, **fields):
        variant = Variant(id=name, price=Money.of(price, currency), stock=stock)
        fields = {"delivery_days": 3} | fields
        self.products[name] = Product(id=name, title=name.title(), variants=(variant,), **fields)

    def basket(self, item="kite", **fields):
        usual = {"errand_id": "e1", "thread_id": "t1", "recipient_id": "mum", "address_ref": "home"}
        return Basket(product_id=item, variant_id=item, title=item.title(), currency="USD", **usual | fields)

    def approved(self, user="ann", **fields):
        quote = self.till.quote(user, self.basket(**fields))
        assert isinstance(quote, Quote), quote
        assert self.till.approve(user, quote.id, turn_id=f"yes to {quote.id}", checkpoint_id="c1")
        return quote

    def buy(self, user="ann", **fields):
        return self.till.place(user, self.approved(user, **fields).id)

    def sold(self):
        """The totals of the orders that exist, counted at the merchant."""
        return [row["total"] for row in self.db.rows("SELECT total FROM merchant.orders")]

    def everything_stored(self):
        tables = self.db.rows(
            "SELECT schemaname || '.' || tablename AS name FROM pg_tables"
            " WHERE schemaname IN ('public', 'merchant')"
        )
        return " ".join(r["t"] for t in tables for r in self.db.rows(f"SELECT t::text FROM {t['name']} t"))


@pytest.fixture(scope="module")
def module_db(new_database, migrated_template):
    with new_database(migrated_template) as url:
        db = Database(url)
        yield db
        db.close()


@pytest.fixture
def world(module_db, clock):
    for table in ("ledger", *(f"merchant.{name}" for name in ("orders", "sessions", "stock", "replies"))):
        module_db.execute(f"DELETE FROM {table}")
    return World(module_db, clock)
