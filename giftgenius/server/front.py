"""Stands before every route of the server: whose request it is, whose thread, and what may be kept."""

from asyncio import to_thread
from urllib.parse import unquote

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from giftgenius.domain.errors import GiftGeniusError
from giftgenius.privacy import intake
from giftgenius.server import payloads, shelves
from giftgenius.server.authorization import CALLER, Caller
from giftgenius.server.call import Call, canonical, part
from giftgenius.server.installation import Installation
from giftgenius.stores.profiles import user_namespace
from giftgenius.stores.threads import Thread, no_such_thread
from giftgenius.web.access.gate import caller, replaying, stated_user
from giftgenius.web.access.refusal import Refusal, answer

API = ("assistants", "threads", "runs", "store")
LISTED_THREADS = 200
"""How many of the latest conversations that began elsewhere a search finds. Any opens by its id."""

_OPEN = ("/", "/ok", "/info", "/health", "/ready", "/live", "/docs", "/openapi.json")


def is_open(scope: Scope) -> bool:
    return bool(scope["method"] == "OPTIONS" or (scope["method"] == "GET" and scope["path"] in _OPEN))


class Front:
    def __init__(self, app: ASGIApp, shop: Installation) -> None:
        self._app, self._shop, self._records = app, shop, shop.records

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if is_open(scope):
            return await self._app(scope, receive, send)
        try:
            call = Call(scope, await Request(scope, receive).body())
            identity = await self._admit(scope, call)
        except GiftGeniusError as error:
            return await answer(error)(scope, receive, send)
        scope, body = call.rewritten(scope)
        token = CALLER.set(Caller(identity, self._shop.verifies))
        try:
            return await self._app(scope, replaying(body, receive), send)
        finally:
            CALLER.reset(token)

    async def _admit(self, scope: Scope, call: Call) -> str:
        """Returns the identity under which the server handles the call."""
        if self._shop.verifies:
            self._check_reach(scope, call)
        if not call.path:
            raise Refusal(405, "Only GET is answered here.")
        await self._records.catch_up()
        if call.area == "store":
            return await self._store(scope, call)
        thread = await self._thread(call.thread_id) if call.thread_id else None
        user_id = await self._user(scope, call, thread)
        payloads.pin(call, user_id, verified=self._shop.verifies)
        if call.lists_threads:
            await self._list(call, user_id)
        elif thread and call.method == "POST" and call.path[2:] == ["copy"]:
            await self._fork(call, thread)
        elif thread:
            await self._records.mirror([thread])
        if call.is_kept:
            await self._keep(call, thread, user_id)
        return user_id

    def _check_reach(self, scope: Scope, call: Call) -> None:
        if call.area not in API:  # Such as the routes by which `langgraph dev` empties itself.
            raise Refusal(404, "There is no such route on a server with auth.")
        headers = Headers(scope=scope)
        origin = headers.get("origin", "").lower()
        if (
            origin
            and origin not in self._shop.access.origins
            and origin.partition("//")[2] != headers.get("host")
        ):
            raise Refusal(
                403, "Pages of that origin may not call this server; see GIFTGENIUS_ALLOWED_ORIGINS."
            )

    async def _thread(self, thread_id: str) -> Thread | None:
        return await to_thread(self._shop.services.threads.find, intake.identifier(thread_id, "thread id"))

    async def _user(self, scope: Scope, call: Call, thread: Thread | None) -> str:
        owner = thread.user_id if thread else call.thread_id and await self._records.owner(call.thread_id)
        if self._shop.verifies:
            user_id = caller(scope)
        else:
            assistant = self._records.assistant_user(next(iter(call.payloads), {}).get("assistant_id"))
            stated = payloads.stated_user(call) or assistant or stated_user(scope) or owner
            user_id = await to_thread(self._shop.access.admit, scope, stated)
        # With no auth, a thread is made before anyone says whose it is, and its first run settles that.
        if owner and owner != user_id and (thread or self._shop.verifies):
            raise Refusal(409, "That thread id is taken.") if call.creates_thread else no_such_thread()
        return user_id

    async def _list(self, call: Call, user_id: str) -> None:
        verified = self._shop.verifies
        named = call.fields.get("thread_ids") or call.fields.get("ids")
        ids = named if isinstance(named, list) else []
        if len(ids) > LISTED_THREADS:
            raise Refusal(422, f"Name at most {LISTED_THREADS} threads in one request.")
        threads = [found for each in ids if (found := await self._thread(canonical(str(each))))]
        whose = user_id if verified else part(call.fields, "metadata").get("user_id")
        threads += await to_thread(
            self._shop.services.server_records.latest_threads, whose and str(whose), LISTED_THREADS
        )
        await self._records.mirror(threads)

    async def _fork(self, call: Call, thread: Thread) -> None:
        """A plain copy would write what it learns to the real profile, as if it had been said twice."""
        app, user_id = self._shop.app, thread.user_id
        if latest := await to_thread(app.history, thread.thread_id, user_id=user_id, limit=1):
            turn = await to_thread(app.fork, thread.thread_id, latest[0].id, user_id=user_id)
            await self._records.mirror(
                [await to_thread(app._services.threads.owned, turn.thread_id, user_id)]
            )
            call.method, call.path, call.body = "GET", ["threads", turn.thread_id], None

    async def _keep(self, call: Call, thread: Thread | None, user_id: str) -> None:
        awaiting = thread.awaiting if thread else None
        if thread and (checkpoint_id := payloads.checkpoint_id(call)):
            awaiting = await to_thread(self._shop.recovery.awaiting_at, thread.thread_id, checkpoint_id)
        await to_thread(payloads.scrub, call, self._shop.door, user_id, awaiting)
        if call.starts_run and call.thread_id:
            if thread is None:
                await self._records.assign(call.thread_id, user_id)
            if call.fields.get("multitask_strategy") == "reject" and await self._records.is_busy(
                call.thread_id
            ):
                raise Refusal(409, "This conversation is in the middle of a turn; wait for it to end.")

    async def _store(self, scope: Scope, call: Call) -> str:
        if self._shop.verifies:
            user_id = caller(scope)
            shelves.confine(call, user_id)
        else:
            labels = shelves.namespace(call)
            stated = unquote(labels[1]) if labels[:1] == ["users"] and labels[1:] else None
            user_id = await to_thread(self._shop.access.admit, scope, stated)
        if call.method == "PUT":
            shelves.check_item(call)
            scrub = self._shop.services.scrubber.scrub_value
            call.fields["value"] = await to_thread(scrub, user_id, call.fields.get("value"))
        # Aegra puts every namespace under ("users", identity), so this one must be spelt as ours is.
        return user_namespace(user_id)[1]
