from tests.compatibility.surface import COMMANDS, PROMISED, commands_page, surface


def test_whatever_was_promised_is_still_there_and_nothing_is_public_by_accident(app):
    promised, now = set(PROMISED.read_text().splitlines()), surface(app)
    assert sorted(promised - now) == [], "Programs and stored data depend on these."
    assert sorted(now - promised) == [], "To promise these for good: python -m tests.compatibility.surface"


def test_the_list_of_commands_is_todays():
    assert COMMANDS.read_text(encoding="utf-8") == commands_page(), "python -m tests.compatibility.surface"
