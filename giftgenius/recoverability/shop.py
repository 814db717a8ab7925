"""A small shop, before and after its prices and stock change."""

import json
from pathlib import Path

from giftgenius.facade.app import GiftGenius
from giftgenius.language import lexicon
from giftgenius.recoverability.cases import title

OLD_DOLLARS = {"steady": 21, "dearer": 32, "sold_out": 27, "luxury": 150, "wine": 44}
NEW_DOLLARS = OLD_DOLLARS | {"dearer": 39}


def stock(app: GiftGenius, path: Path, *, changed: bool) -> None:
    rows = (
        {
            "id": f"{interest}-{kind}",
            "title": title("en", interest, kind).title().replace("'S", "'s"),
            "title_ja": title("ja", interest, kind),
            "price": dollars,
            "tags": interest,
            "delivery_days": 3,
            "stock": 0 if changed and kind == "sold_out" else 100_000,
        }
        for interest in lexicon.load("en", "recoverability")["interests"]
        for kind, dollars in (NEW_DOLLARS if changed else OLD_DOLLARS).items()
    )
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    app.catalog.import_file(path, currency="USD", replace=True)
