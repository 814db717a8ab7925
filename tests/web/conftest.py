"""One installation behind a real server with auth, a shop's own site, and Chromium."""

import os
import shutil
import socket
import threading
import time
import uuid
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx
import jwt
import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

import giftgenius
from giftgenius.web.app import create_app

SECRET = "a secret that only these tests sign with"
ADDRESS = {
    "name": "Anna Quillfeather",
    "line_one": "12 Larkspur Street",
    "city": "Springfield",
    "state": "IL",
    "postal_code": "62704",
    "country": "US",
}

expect.set_options(timeout=30_000)


def sign(user_id, *, lasts=3600):
    return jwt.encode({"sub": user_id, "exp": int(time.time()) + lasts}, SECRET)


@contextmanager
def serving(app):
    api = create_app(app)
    server = uvicorn.Server(uvicorn.Config(api, log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listening:
        url = f"http://127.0.0.1:{listening.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listening],))
        thread.start()
        try:
            yield SimpleNamespace(url=url, app=app, api=api, sign=sign, secret=SECRET)
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def shop_site():
    """`pages` maps a path to a function that gives its content type and body."""
    pages = {}

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path not in pages:
                return self.send_error(404)
            kind, body = pages[self.path]()
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.end_headers()
            return self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as site:
        threading.Thread(target=site.serve_forever).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{site.server_port}", pages=pages)
        site.shutdown()


@pytest.fixture(scope="session")
def web(new_database, stocked_template, redis_url, tmp_path_factory, shop_site):
    """Shared, so each test has users of its own and leaves the catalog alone."""
    settings = {"jwt_secret": SECRET, "webhook_secret": SECRET, "allowed_origins": [shop_site.url]}
    with (
        new_database(stocked_template) as url,
        giftgenius.connect(
            database_url=url, redis_url=redis_url, home=tmp_path_factory.mktemp("home"), **settings
        ) as app,
        serving(app) as server,
    ):
        yield server


@pytest.fixture
def own_web(connect):
    """A server on an installation that the test may change."""
    with ExitStack() as opened:
        yield lambda **more: opened.enter_context(serving(connect(jwt_secret=SECRET, **more)))


class Caller(httpx.Client):
    """One user of the API. `turn` is the last that they were given."""

    def __init__(self, server):
        self.user_id = f"u-{uuid.uuid4().hex[:8]}"
        headers = {"Authorization": f"Bearer {sign(self.user_id)}"}
        super().__init__(base_url=f"{server.url}/api/v1", headers=headers, timeout=120)
        self.server, self.turn = server, None

    @property
    def here(self):
        return f"/conversations/{self.turn['thread_id']}"

    def read(self, path):
        return self.get(path).raise_for_status().json()

    def do(self, action, **body):
        path = f"{self.here}/{action}" if self.turn else "/conversations"
        self.turn = self.post(path, json=body).raise_for_status().json()
        return self.turn

    def say(self, *texts):
        return [self.do("messages", text=text) for text in texts][-1]

    def reach_quote(self, opening="A gift for my sister who likes board games, up to $50"):
        self.say(opening, "I'll take number 1")
        return self.do("address", **ADDRESS)["quote"]

    def said(self):
        return [exchange["said"] for exchange in self.read(self.here)["exchanges"]]


@pytest.fixture
def new_caller(web):
    with ExitStack() as opened:
        yield lambda server=web: opened.enter_context(Caller(server))


@pytest.fixture
def caller(new_caller):
    return new_caller()


@pytest.fixture
def address():
    return dict(ADDRESS)


# Not for the session: Playwright keeps an event loop running, under which no other test could start one.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome")
        program = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(program).exists():
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("there is no Chromium; install it, or run `playwright install chromium`")
        only_here = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        chromium = playwright.chromium.launch(executable_path=program, args=[only_here, "--no-proxy-server"])
        yield chromium
        chromium.close()


class Visit:
    """A tab, and what a shopper does in it."""

    def __init__(self, page):
        self.page = page
        self.box, self.cards = page.locator("#message"), page.locator(".card")
        self.said, self.panel = page.locator(".said"), page.locator("#panel")

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, text):
        self.type(text)
        expect(self.said.last).to_contain_text(text)
        self.settle()

    def press(self, name, within=None, **how):
        (within or self.page).get_by_role("button", name=name, **how).first.click()
        self.settle()

    def settle(self):
        expect(self.page.locator("#main[data-busy]")).to_have_count(0)

    def answer(self, button, text=None):
        dialog = self.page.get_by_role("dialog")
        if text is not None:
            dialog.get_by_role("textbox").fill(text)
        dialog.get_by_role("button", name=button).click()
        expect(dialog).to_have_count(0)

    def another_tab(self, url):
        page = self.page.context.new_page()
        page.goto(url)
        return Visit(page)


@pytest.fixture
def visit(browser):
    """Opens a caller's page, or any address. A script error or a request to another host fails the test."""
    faults = []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:")):
            faults.append(f"asked for {request.url}")

    def note_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(where, **options):
        options = {"viewport": {"width": 1366, "height": 800}, "reduced_motion": "reduce", **options}
        context = opened.enter_context(browser.new_context(**{"locale": "en-US", **options}))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", note_request)
        context.on("console", note_console)
        page = context.new_page()
        page.goto(where if isinstance(where, str) else f"{where.server.url}/#token={sign(where.user_id)}")
        return Visit(page)

    with ExitStack() as opened:
        yield open_page
    assert faults == []
