"""The assistant as a shopper meets it."""

import re

from tests.suggest.shop import ListCatalog, product


def titles(turn):
    return [suggestion.title for suggestion in turn.suggestions]


def test_what_is_ruled_out_goes_and_the_list_fills_up_again(shopper):
    turn = shopper.say("A gift for a developer colleague, up to $50. He likes board games and caffeine.")
    assert len(turn.suggestions) == 10
    turn = shopper.say("He hates mugs and already has piles of notebooks.")
    assert len(turn.suggestions) == 10
    assert not re.search("Mug|Notebook|Slow Sunday", " ".join(titles(turn)))
    for suggestion in turn.suggestions:
        assert suggestion.receipt.facts
        assert f"“{suggestion.receipt.product_words}”" in suggestion.reasons[0]
        assert "developer" not in suggestion.reasons[0]
    assert "you ruled out mugs" in shopper.say("Why not the Slow Sunday Coffee Set?").reply


def test_japanese_reasons_quote_japanese_words(shopper):
    turn = shopper.say("母の誕生日に。紅茶と猫が好きです。予算は8000円まで")
    assert len(turn.suggestions) == 10
    assert not re.search("[A-Za-z]", "".join(reason for each in turn.suggestions for reason in each.reasons))


def test_nothing_fits_names_the_way_out(shopper):
    assert "prices start at $32" in shopper.say("A scarf for my mum under $10").reply
    assert titles(shopper.say("Make it $35"))[0].endswith("Scarf")


def test_a_shops_own_catalog_is_held_to_the_same_limits(connect, new_shopper):
    own = ListCatalog(
        [product("Almond Fudge"), product("Vanilla Fudge"), product("Mint Fudge", listed=False)]
    )
    turn = new_shopper(connect(catalog=own)).say("For my aunt, $30. She loves fudge but is allergic to nuts.")
    assert titles(turn) == ["Vanilla Fudge"]
    assert "unknown" in turn.suggestions[0].reasons[1]


def test_a_product_hidden_from_the_catalog_can_be_bought_but_is_never_suggested(app, shopper, tmp_path):
    file = tmp_path / "woo.csv"
    file.write_text(
        "ID,Type,SKU,Name,Visibility in catalog,Regular price\n"
        "1,simple,a,Zip Hoodie,visible,20\n2,simple,b,Pocket Hoodie,hidden,20\n"
    )
    app.catalog.import_file(file)
    assert [each.purchasable for each in app.catalog.products()] == [True, True]
    assert titles(shopper.say("A hoodie for my brother, up to $50")) == ["Zip Hoodie"]
