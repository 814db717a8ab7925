"""The line between the workers and the merchant, on loopback."""

import json
import select
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from urllib.parse import urlsplit

from benchmarks.chaos.havoc import Havoc, Visit
from benchmarks.chaos.messages import Place
from benchmarks.chaos.plan import Fault, Plan

_LONGEST_STALL_SECONDS = 30
_MOST_LATENESS_SECONDS = 2


class Proxy(ThreadingHTTPServer):
    request_queue_size = 128
    daemon_threads = False  # Closing waits for the requests that are being delivered late.
    merchant_url: str
    havoc: Havoc

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.plans: dict[int, Plan] = {}
        self.outages: dict[int, Fault] = {}

    @contextmanager
    def before(self, merchant_url: str, havoc: Havoc, plans: list[Plan]) -> Iterator[None]:
        self.merchant_url, self.havoc, self.plans = merchant_url, havoc, {p.number: p for p in plans}
        threading.Thread(target=self.serve_forever, args=(0.05,)).start()
        try:
            yield
        finally:
            self.shutdown()
            self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Proxy

    def do_POST(self) -> None:
        """The path is /<worker's pid>/checkout_sessions[/<session>[/<verb>]]."""
        length = int(self.headers.get("Content-Length", 0))
        if len(body := self.rfile.read(length)) < length:
            return  # Its sender was killed.
        pid, _, *rest = self.path.strip("/").split("/")
        if rest:
            call = rest[1] if rest[1:] else "retrieve" if self.command == "GET" else "update"
            number = self.server.havoc.sessions[rest[0]]
        else:
            call = "create"
            number = int(json.loads(body)["fulfillment_details"]["address"]["line_one"].split()[0])
        with suppress(ConnectionError):
            self._carry(self.server.plans[number], int(pid), call, body)

    do_GET = do_POST

    def _carry(self, plan: Plan, pid: int, call: str, body: bytes) -> None:
        if fault := self._fault(Visit(plan, Place("call", call, "before"), pid)):
            self._spoil(fault)
            if fault.kind == "late_delivery":
                time.sleep(Random(plan.seed).uniform(0, _MOST_LATENESS_SECONDS))
                self._forward(body)
            return
        if self._hung_up(0):
            return
        status, answer = self._forward(body)
        if call == "create" and status < 300:
            session = json.loads(answer)
            self.server.havoc.sessions[session["id"]] = plan.number
            if plan.passes("update"):  # Only a merchant that selects no delivery is sent an update.
                answer = json.dumps(session | {"selected_fulfillment_options": []}).encode()
        if status < 300 and (fault := self._fault(Visit(plan, Place("call", call, "after"), pid))):
            self._spoil(fault)
        else:
            self._answer(status, answer)

    def _fault(self, visit: Visit) -> Fault | None:
        outages, number = self.server.outages, visit.plan.number
        fault = outages.get(number)
        if not (fault and fault.lasts > 0 and fault.place.side == visit.place.side):
            fault = self.server.havoc.strike(visit)
        if fault:
            fault.lasts -= 1
            outages[number] = fault
            self.server.havoc.count(fault.kind, visit.place)
        return fault

    def _spoil(self, fault: Fault) -> None:
        if fault.kind == "5xx":
            self._answer((500, 502, 503, 504)[fault.lasts % 4], b"")
        elif fault.kind == "keys_expired":  # The line is cut, and the retry meets a merchant that forgot.
            self.server.havoc.expire_keys()
        else:
            self._hung_up(_LONGEST_STALL_SECONDS)

    def _hung_up(self, within_seconds: float) -> bool:
        return bool(select.select([self.connection], [], [], within_seconds)[0])

    def _forward(self, body: bytes) -> tuple[int, bytes]:
        path = self.path[self.path.index("/", 1) :]
        with closing(HTTPConnection(urlsplit(self.server.merchant_url).netloc)) as merchant:
            merchant.request(self.command, path, body or None, dict(self.headers))
            response = merchant.getresponse()
            return response.status, response.read()

    def _answer(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass
