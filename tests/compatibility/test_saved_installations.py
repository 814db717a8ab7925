import json
import shutil
import subprocess

import pytest

from tests.compatibility.saved_installation import FOLDER, KEY, LONG_AGO
from tests.timeline import shop

RELEASES = pytest.mark.parametrize("saved", sorted(FOLDER.iterdir()), ids=lambda folder: folder.name)


def check_whole(app, ann):
    (sister,), (order,) = app.recipients("ann"), app.orders("ann")
    assert (sister.interests, sister.allergies, order.product_id) == (["tea"], ["nuts"], "sencha")
    assert app.audit(order.id, user_id="ann")
    assert app.memory.search("ann", f"What did I say in {LONG_AGO:%B %Y}?", k=1)[0].message_id == "m1"
    assert "$60" in ann.start("What are our agreements?").reply
    # The vault still opens: the address is not asked for again.
    assert ann.start("Another gift for my sister", "I'll take the Oolong Tea").awaiting == "approval"


@RELEASES
def test_a_releases_tables_vault_and_archive_open_whole(
    saved, connect, new_database, new_shopper, servers, tmp_path
):
    with new_database() as url:
        restore = [
            servers._postgres._install() / "pg_restore",
            "-O",
            "-1",
            "-d",
            url,
            saved / "database.dump",
        ]
        subprocess.run(restore, check=True)
        archive = shutil.copytree(saved / "archive", tmp_path / "archive")
        app = connect(database_url=url, master_key=KEY, archive_url=str(archive))
        check_whole(app, ann := new_shopper(app, "ann"))
        assert "45 days" in ann.start("What is your return policy?").reply


@RELEASES
def test_a_releases_export_imports_whole(saved, app, new_shopper):
    shop.stock(app)
    check_whole(app, new_shopper(app, app.restore(json.loads((saved / "export.json").read_text()))))
