"""Export and import of a user, and backup and restore of an installation."""

import json
import shutil
import subprocess

import pytest
from click.testing import CliRunner

import giftgenius
from giftgenius.cli.main import main
from tests.privacy.markers import EMAIL, made_up


@pytest.fixture
def elsewhere(connect, new_database, stocked_template, tmp_path):
    with new_database(stocked_template) as url:
        yield connect(database_url=url, home=tmp_path / "elsewhere", master_key="another master key entirely")


def carries_on(app, shopper):
    """The shopper was left at a quote, after one order and with part of their memory archived."""
    user, past = shopper.user_id, shopper.past
    assert past.aside in str(app.memory.search(user, past.aside))
    assert app.resume(user_id=user).quote == shopper.turn.quote
    assert app.rewind(past.first.thread_id, past.first.checkpoint_id, user_id=user).order
    again = app.ask("A gift for my aunt, up to $40", user_id=user)
    assert again.recipient.interests == [past.other_hobby, "tea"]


def test_an_export_gives_the_same_agent_in_an_empty_installation(app, elsewhere, with_a_past, buy):
    shopper = with_a_past()
    buy(shopper, approve=False)
    user, exported = shopper.user_id, json.loads(json.dumps(app.export(shopper.user_id)))
    assert elsewhere.restore(exported) == user
    assert elsewhere.export(user) == exported
    assert (elsewhere.recipients(user), elsewhere.orders(user)) == (app.recipients(user), app.orders(user))
    assert elsewhere.history(shopper.thread_id, user_id=user) == app.history(shopper.thread_id, user_id=user)
    assert elsewhere.resume(user_id=user).thread_id == shopper.thread_id
    # This installation's demo merchant never saw the quote, so it may have to be made again.
    turn = elsewhere.ask("yes", user_id=user, thread_id=shopper.thread_id)
    assert turn.order or elsewhere.ask("yes", user_id=user, thread_id=shopper.thread_id).order
    assert shopper.past.aside in str(elsewhere.memory.search(user, shopper.past.aside))
    with pytest.raises(giftgenius.InvalidInputError, match="already"):
        elsewhere.restore(exported)


def test_a_damaged_export_is_refused_whole(app, shopper):
    shopper.say(f"A gift for my sister who likes tea, up to $40. I'm at {EMAIL}")
    good = app.export(shopper.user_id)
    app.erase(shopper.user_id)
    empty = app.export(shopper.user_id)
    for damage, cause in [
        ({"format": "other"}, "not a GiftGenius export"),
        ({"version": 2}, "version 1"),
        ({"memory": [{"id": 1}]}, "memory"),
        ({"user_id": "somebody else"}, "another user"),
        ({"orders": [{"state": "placed"}]}, "orders"),
        ({"tables": {"no_such": [{}]}}, "no_such"),
        ({"profile": [{"namespace": ["recipients"], "key": "k", "value": {"id": 3}}]}, "damaged"),
    ]:
        with pytest.raises(giftgenius.InvalidInputError, match=cause):
            app.restore(good | damage)
        assert app.export(shopper.user_id) == empty
    app.restore(good)
    assert shopper.say("the second one").selected_id


def test_a_backup_made_with_pg_dump_restores_the_installation(
    connect, installation, with_a_past, buy, new_database, servers, tmp_path
):
    shopper = with_a_past()
    buy(shopper, approve=False)
    programs, dump, home = servers._postgres._install(), tmp_path / "giftgenius.dump", tmp_path / "restored"
    subprocess.run([programs / "pg_dump", "-Fc", "-f", dump, "-d", installation["database_url"]], check=True)
    shutil.copytree(installation["home"] / "archive", home / "archive")
    for name in ("master.key", "merchant.token"):
        shutil.copy(installation["home"] / name, home)
    with new_database() as url:
        subprocess.run([programs / "pg_restore", "--no-owner", "-1", "-d", url, dump], check=True)
        restored = connect(database_url=url, home=home)
        assert restored.export(shopper.user_id) == shopper.app.export(shopper.user_id)
        carries_on(restored, shopper)
        assert restored.ask("yes", user_id=shopper.user_id, thread_id=shopper.thread_id).order


def test_without_its_key_the_vault_refuses_and_loses_nothing_but_erasure_works(app, connect, new_shopper):
    kept, erased = new_shopper(), new_shopper()
    for shopper in (kept, erased):
        shopper.say(f"My email is {EMAIL}")
    before, wrong = app.export(kept.user_id), connect(master_key="not the key that it was written with")
    for call in (lambda: wrong.export(kept.user_id), wrong._parts.keys.rotate):
        with pytest.raises(giftgenius.GiftGeniusError, match="master key"):
            call()
    assert wrong.erase(erased.user_id).removed["vault_entries"] == 1
    assert app.export(kept.user_id) == before


def test_the_commands_export_rotate_search_erase_and_import(shopper, environment, tmp_path):
    def run(*arguments, status=0):
        done = CliRunner().invoke(main, [*map(str, arguments), "--json"], env=environment)
        assert done.exit_code == status, done.output
        return json.loads(done.stdout)

    hobby, user, path = made_up("ball"), ("--user", shopper.user_id), tmp_path / "export.json"
    shopper.say(f"姉は{hobby}が好きです。連絡は {EMAIL} まで")
    assert run("keys", "rotate") == {"users": 1}
    assert run("export", *user)["contact_details"][0]["value"] == EMAIL
    run("export", *user, "-o", path)
    assert path.stat().st_mode & 0o077 == 0
    assert "table store" in run("privacy", "search", hobby)
    assert run("erase", *user)["leftovers"] == []
    assert run("privacy", "search", hobby) == []
    (cut := tmp_path / "cut.json").write_bytes(path.read_bytes()[:-50])
    assert "cut short" in run("import", cut, status=1)["error"]
    assert "another user" in run("import", path, "--user", "other", status=1)["error"]
    assert run("import", path, *user) == {"user_id": shopper.user_id}
    assert shopper.recipients()[0].interests == [hobby]
