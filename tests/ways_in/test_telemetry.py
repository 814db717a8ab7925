import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

USER, WORDS = "zelda@example.com", "A gift for my aunt Quilla who likes falconry and tea, $40"


@pytest.fixture
def collector():
    received = {}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            received[self.path] = received.get(self.path, b"") + body
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", received
        server.shutdown()


def ask(environment, url, **settings):
    command = [sys.executable, "-m", "giftgenius", "ask", WORDS, "--user", USER]
    environment |= {"OTEL_EXPORTER_OTLP_ENDPOINT": url, **settings}
    return subprocess.run(command, env=environment, check=True, capture_output=True).stderr


def test_traces_metrics_and_logs_name_each_step_and_nobody(environment, collector):
    url, received = collector
    logs = ask(environment, url, GIFTGENIUS_TELEMETRY="1", GIFTGENIUS_LOG_LEVEL="debug")
    assert b"giftgenius.turn" in received["/v1/traces"] and b"giftgenius.understand" in received["/v1/traces"]
    assert b"giftgenius.duration" in received["/v1/metrics"]
    assert {"turn", "scrub", "remember"} <= {json.loads(line)["step"] for line in logs.splitlines()}
    for personal in (b"zelda", b"Quilla", b"falconry"):
        assert personal not in logs + b"".join(received.values())


def test_nothing_is_sent_or_logged_by_default(environment, collector):
    url, received = collector
    assert (ask(environment, url), received) == (b"", {})
