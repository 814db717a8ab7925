"""A shopper's way through the page, in Chromium."""

import json
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

OPENING = "A gift for my sister who likes board games, up to $50"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def fill(page, fields):
    for label, value in fields.items():
        page.get_by_label(label).fill(value)


def overflows(page):
    too_wide = "boxes => boxes.some((box) => box.scrollWidth > box.clientWidth)"
    return page.locator("html, #scroll").evaluate_all(too_wide)


def test_a_whole_purchase_is_made_by_clicks(visit, caller, web):
    shopper = visit(caller)
    page = shopper.page
    shopper.say("A t-shirt for my brother, up to $60")
    suggested = web.app.ask(
        "A t-shirt for my brother, up to $60", user_id=f"{caller.user_id}-direct"
    ).suggestions
    expect(shopper.cards.get_by_role("heading")).to_have_text([each.title for each in suggested])
    expect(page.locator("#chat").get_by_text(suggested[0].title)).to_have_count(1)
    shopper.press(f"Choose {suggested[0].title}")
    shopper.press(re.compile("^M "))

    page.get_by_label("Country").select_option("GB")
    fill(
        page,
        {"Recipient's name": "Tom Reed", "Street address": "4 Mill Lane", "Town": "Leeds", "Postcode": "1"},
    )
    shopper.press("Get the total")
    assert page.get_by_label("Postcode").evaluate("field => field.validationMessage") == "Like SW1A 1AA"
    page.reload()
    fill(page, {"Postcode": "ls1 4ap"})
    shopper.press("Get the total")
    expect(page.locator(".quote")).to_contain_text(re.compile(r"\(M\).*Tom Reed.*Leeds LS1 4AP", re.S))
    assert caller.read("/orders") == []
    assert "Mill Lane" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")

    total = page.locator(".total dd").inner_text()
    shopper.press("Approve and order")
    (order,) = caller.read("/orders")
    assert total == f"${order['total']['amount'] / 100:.2f}"
    page.get_by_role("tab", name="Orders").click()
    expect(shopper.panel).to_contain_text(order["id"])


def test_a_purchase_in_japanese_fits_a_phone_and_enter_in_an_ime_does_not_send(visit, caller, web):
    shopper = visit(caller, locale="ja-JP", color_scheme="dark", **PHONE)
    page, text = shopper.page, "ボードゲームが好きな同僚に。予算は7000円まで"
    shopper.box.click()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    )
    keyboard.send("Input.insertText", {"text": text})
    shopper.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # As Safari sends it.
    expect(shopper.box).to_have_value(text)
    expect(shopper.said).to_have_count(0)

    shopper.box.press("Enter")
    shopper.press("これにする")
    assert not overflows(page)
    place = {
        "郵便番号": "〒１５０ー０００１",
        "都道府県": "東京都",
        "市区町村": "渋谷区",
        "町名・番地": "神宮前1-2-3",
    }
    fill(page, place | {"お届け先のお名前": "山田 花子"})
    shopper.press("合計を確認する")
    assert not overflows(page)
    shopper.press("注文を確定する")
    expect(page.locator(".reply").last).to_contain_text("注文しました")
    (order,) = web.app.orders(caller.user_id)
    quote = web.app._services.till.get_quote(caller.user_id, order.quote_id)
    sent = web.app._services.vault.address(caller.user_id, quote.address_ref)
    assert (sent.country, sent.postal_code, sent.state) == ("JP", "150-0001", "東京都")

    shopper.press("覚えていること")
    expect(shopper.panel).to_contain_text("ボードゲーム")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="覚えていること")).to_be_focused()


def test_the_keyboard_alone_chooses_a_gift_and_replies_are_announced(visit, caller):
    page = visit(caller).page
    expect(page.locator("#message")).to_be_focused()
    page.keyboard.insert_text(OPENING)
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("ideas for your sister")
    for _ in range(10):
        page.keyboard.press("Shift+Tab")
        if page.locator(".choose:focus").count():
            break
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Good choice")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Country")).to_be_focused()
    page.get_by_role("tab", name="Memory").press("ArrowLeft")
    expect(page.get_by_role("tab", name="Inbox", selected=True)).to_be_focused()


def test_what_is_remembered_can_be_corrected_forgotten_exported_and_erased(visit, caller):
    caller.say("My aunt Ottilie likes tea")
    caller.turn = None
    caller.say("A gift for my sister who likes board games and knitting, up to $50")
    shopper = visit(caller)
    page, panel = shopper.page, shopper.panel
    shopper.press(re.compile("^Save .* to the wishlist"))
    shopper.press(re.compile("off the wishlist"), panel)
    expect(page.locator(".card [aria-pressed=true]")).to_have_count(0)

    shopper.press("Correct “knitting”")
    shopper.answer("Save", "pottery")
    expect(panel).to_contain_text("Corrected by you")
    shopper.press("Forget “board games”")
    shopper.answer("Forget")
    expect(panel.locator("strong", has_text="board games")).to_have_count(0)
    panel.get_by_role("heading", name="Ottilie").click()
    shopper.press("Forget Ottilie")
    shopper.answer("Forget")
    assert [each["recipient"]["interests"] for each in caller.read("/memory")["people"]] == [["pottery"]]

    with page.expect_download() as download:
        shopper.press("Download my data")
    assert "pottery" in str(json.loads(download.value.path().read_text(encoding="utf-8")))
    shopper.press("Erase everything")
    shopper.answer("Erase everything")
    expect(panel).to_contain_text("Nobody yet")
    assert caller.read("/conversations") == []
    shopper.say(OPENING)
    expect(shopper.cards.first).to_be_visible()


def test_being_forgotten_in_the_chat_ends_on_a_clean_page(visit, caller):
    caller.say(OPENING)
    shopper = visit(caller)
    shopper.say("Forget everything about me")
    shopper.press("Yes", exact=True)
    expect(shopper.page.get_by_role("alert")).to_contain_text("erased")
    expect(shopper.panel).to_contain_text("Nobody yet")
    expect(shopper.box).to_be_empty()
    assert caller.read("/conversations") == []


def test_another_budget_is_tried_on_a_branch_compared_and_left(visit, caller):
    original = caller.say(OPENING, "She likes tea too")
    shopper = visit(caller)
    page = shopper.page
    page.get_by_role("tab", name="Timeline").click()
    shopper.press("Try another budget", page.locator(".step").last)
    page.get_by_label("Up to (USD)").fill("lots")
    shopper.press("Try it")
    expect(page.get_by_role("dialog")).to_contain_text("Type an amount")
    shopper.answer("Try it", "$20")
    expect(page.locator(".branch").last).to_contain_text("Up to $20")

    shopper.press("Keep it")
    expect(page.locator(".divider").last).to_have_text("You kept this branch")
    shopper.press("Compare with Original")
    left, right = (page.locator(".sides section").nth(side) for side in (0, 1))
    expect(left.locator(".name")).to_have_text([each["title"] for each in original["suggestions"]])
    assert max(float(price) for price in re.findall(r"\$([\d.]+)", right.inner_text())) <= 20
    expect(right).to_contain_text("Only here")
    shopper.press("Go on with this one", left)

    expect(page.get_by_role("dialog")).to_have_count(0)
    shopper.press("Go back here")
    shopper.answer("Go back here")
    expect(shopper.said).to_have_text([f"You said: {OPENING}"])
    assert caller.read("/memory")["people"][0]["recipient"]["interests"] == ["board games"]


def test_a_birthday_notice_opens_the_ideas_that_were_prepared(visit, own_web, new_caller, clock):
    clock.now = datetime.now(UTC)
    caller, day = new_caller(own_web()), clock() + timedelta(days=40)
    caller.say(f"My sister likes board games. Her birthday is {day:%B} {day.day}")
    clock.advance(days=32)
    caller.server.app.wake()
    shopper = visit(caller)
    expect(shopper.panel).to_contain_text("Sister · Birthday")
    shopper.page.get_by_role("tab", name="1 unread").click()
    shopper.press("Open", shopper.panel)
    expect(shopper.page.locator(".divider")).to_have_text("I got this ready for you")
    expect(shopper.page.get_by_role("tab", name="unread")).to_have_count(0)


def test_a_shops_or_a_shoppers_text_never_becomes_markup(visit, own_web, new_caller, shop_site, tmp_path):
    caller, markup = new_caller(own_web()), "<img src=x onerror=alert(1)>"
    shop_site.pages["/kite.svg"] = lambda: (
        "image/svg+xml",
        '<svg xmlns="http://www.w3.org/2000/svg" width="9"/>',
    )
    (tmp_path / "shop.csv").write_text(
        "id,title,price,image_url,url\n"
        f"a,Box Kite,10,{shop_site.url}/kite.svg,{shop_site.url}/kite\n"
        f"b,Stunt Kite,12,{shop_site.url}/missing.png,\n"
        "c,Delta Kite,14,,\n"
    )
    caller.server.app.catalog.import_file(tmp_path / "shop.csv", currency="USD")
    caller.say("My brother likes kites, up to $50")
    shopper = visit(caller)
    page = shopper.page
    expect(shopper.cards).to_have_count(3)
    expect(page.locator(".card img")).to_have_count(1)
    expect(page.get_by_role("link", name="Box Kite")).to_have_attribute("href", f"{shop_site.url}/kite")

    # An import would clean these, but a shop's own catalog source hands over whatever it holds.
    def as_a_careless_shop_would(route):
        conversation = route.fetch().json()
        for product in conversation["turn"]["suggestions"]:
            product |= {
                "title": markup,
                "url": "javascript:alert(1)",
                "image_url": "data:image/png;base64,AA",
            }
        route.fulfill(json=conversation)

    page.route(re.compile(r"/conversations/[^/]+\?limit"), as_a_careless_shop_would)
    page.reload()
    expect(shopper.cards.get_by_role("heading")).to_have_text([markup] * 3)
    shopper.press("Rename")
    shopper.answer("Save", markup)
    expect(shopper.panel.get_by_role("heading", name=markup)).to_be_visible()
    shopper.say(f"thanks {markup}")
    expect(page.locator("img, .card a")).to_have_count(0)


def test_a_shop_embeds_the_page_and_an_expired_token_is_renewed(visit, caller, web, shop_site):
    tokens = iter([web.sign(caller.user_id, lasts=-600), web.sign(caller.user_id)])
    snippet = f'<script src="{web.url}/embed.js" data-token-url="/gift-token" defer></script>'
    shop_site.pages["/gift-token"] = lambda: ("text/plain", next(tokens))
    shop_site.pages["/"] = lambda: ("text/html", f"<!doctype html><h1>Shop</h1>{snippet}")
    page = visit(shop_site.url).page
    page.get_by_role("button", name="Find a gift").click()
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="colleague").click()
    expect(frame.locator(".card").first).to_be_visible()
    assert [each["title"] for each in caller.read("/conversations")] == ["colleague"]
    frame.get_by_role("button", name="Close").click()
    expect(page.get_by_role("button", name="Find a gift")).to_be_focused()


def test_a_shop_puts_the_page_inside_its_own_in_the_shops_language(visit, caller, web, shop_site):
    snippet = f'<script src="{web.url}/embed.js" data-token="{web.sign(caller.user_id)}" data-target="main">'
    shop_site.pages["/ja"] = lambda: ("text/html", f'<html lang="ja">{snippet}</script><main></main>')
    frame = visit(f"{shop_site.url}/ja").page.frame_locator("main iframe")
    expect(frame.get_by_role("heading", name="どなたへの贈り物ですか？")).to_be_attached()


def test_without_a_token_the_page_asks_to_sign_in(visit, web):
    expect(visit(web.url).page.get_by_role("main")).to_contain_text("Please sign in")
