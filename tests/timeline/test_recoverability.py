"""The command that stops conversations dead, and proof that each of its checks can fail."""

import json
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from giftgenius.recoverability import shop
from giftgenius.recoverability.cases import SCRIPT, generate
from giftgenius.recoverability.checks import CHECKS, come_back

NOW = datetime(2026, 3, 2, 12, tzinfo=UTC)


def test_sixty_cases_stop_at_sixty_different_places_and_a_seed_repeats_them():
    cases = generate(60, 1, NOW)
    assert len({(case.stop_in, case.stop_after_checkpoints) for case in cases}) == 60
    assert cases == generate(60, 1, NOW) != generate(60, 2, NOW)


def test_the_command_finds_that_killed_conversations_recover():
    command = [sys.executable, "-m", "giftgenius", "recoverability", "--cases", "3", "--json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert report["passed"] == dict.fromkeys([*CHECKS, "runtimes"], 3)


@pytest.fixture
def visit(app, new_shopper, clock, tmp_path, restock):
    """A case's visit and orders, when the agent was told `instead` of some of its lines."""
    [case] = generate(1, 0, NOW)
    fixed = {"language": "en", "former": "golf", "reason": "it is easy to post", "relation": "mother"}
    case = case.model_copy(update=fixed | {"stop_in": "address", "fate": "steady", "agreement": "wrap"})
    shop.stock(app, tmp_path / "shop.jsonl", changed=False)

    def play(**instead):
        shopper, clock.now = new_shopper(), case.long_ago
        for name in ("long_ago", "agreement"):
            shopper.start(instead.get(name) or case.line(name))
        clock.now = case.stopped_at
        shopper.start(*((instead.get(name) or case.line(name)) for name in SCRIPT[:3]))
        clock.now = NOW
        return come_back(app, case, shopper.user_id, shopper.thread_id), app.orders(shopper.user_id)

    play.case = case
    return play


def test_each_check_fails_when_the_agent_lacks_what_it_asks_about(visit):
    case = visit.case
    lapses = {
        "goal": {"opening": case.line("opening").replace(f"${case.budget}", "$45")},
        "decisions": {"choice": case.line("choice").partition(",")[0]},
        "agreements": {"agreement": "Hello"},
        "old_and_present": {"long_ago": "My mum loves opera."},
    }
    whole = visit()
    assert [name for name, check in CHECKS.items() if not check(*whole)] == []
    for lapse, instead in lapses.items():
        found = visit(**instead)
        assert [name for name, check in CHECKS.items() if not check(*found)] == [lapse]
    assert visit()[0].behaviour(with_words=True) == whole[0].behaviour(with_words=True)
    assert visit(**lapses["decisions"])[0].behaviour(with_words=True) != whole[0].behaviour(with_words=True)
