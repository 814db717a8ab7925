"""A shop of six products whose prices and stock a test can change, and the lines that buy from it."""

import csv
import tempfile
from pathlib import Path

from giftgenius.checkout.payment import Credential
from giftgenius.domain.acp import ACCEPTED_TOKEN

OPENING = "A gift for my sister who likes tea, up to $40"
CHOICE = "I'll take the Sencha Green Tea"
ADDRESS = "Jane Doe, 12 Elm Street, Springfield, IL 62704, USA"
TO_QUOTE = (OPENING, CHOICE, ADDRESS)

_COLUMNS = ("id", "product_id", "title", "title_ja", "price", "tags", "delivery_days", "color", "url")
_ROWS = [
    ("sencha", "", "Sencha Green Tea", "煎茶", "20.00", "tea", 3, "", "https://shop.example/sencha"),
    ("oolong", "", "Oolong Tea", "烏龍茶", "38.00", "tea", 5, "", ""),
    ("teapot-blue", "teapot", "Glazed Teapot", "釉薬のティーポット", "30.00", "tea", 3, "Blue", ""),
    ("teapot-white", "teapot", "", "", "32.00", "tea", 3, "White", ""),
    ("chest", "", "Grand Tea Chest", "お茶の詰め合わせ", "90.00", "tea", 3, "", ""),
    ("chess", "", "Walnut Chess Set", "チェスセット", "35.00", "chess", 3, "", ""),
    ("golf", "", "Golf Balls", "ゴルフボール", "15.00", "golf", 3, "", ""),
]


def stock(app, **changes):
    """`stock(app, sencha={"price": "25.00"})` imports the shop again with that change."""
    rows = [
        dict(zip(_COLUMNS, row, strict=True)) | {"stock": 1000, "regions": ""} | changes.get(row[0], {})
        for row in _ROWS
    ]
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder) / "shop.csv").open("w", encoding="utf-8", newline="") as file:
            table = csv.DictWriter(file, rows[0])
            table.writeheader()
            table.writerows(rows)
        app.catalog.import_file(path, currency="USD", replace=True)


def sold(app):
    """The total of every order that exists, counted at the merchant."""
    return [
        row["total"] for row in app._parts.db.rows("SELECT total FROM merchant.orders ORDER BY placed_at")
    ]


class Wallet:
    token = ACCEPTED_TOKEN

    def supports(self, handler):
        return True

    def credential(self, charge):
        return Credential(self.token, type="test_token", instrument_type="test")
