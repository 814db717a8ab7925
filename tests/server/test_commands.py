"""What `studio` and `cluster` say before they start anything."""

import socket

import pytest
from click.testing import CliRunner

from giftgenius.cli.main import main

pytest.importorskip("langgraph_api")


def test_with_no_auth_the_server_will_not_listen_beyond_loopback():
    result = CliRunner().invoke(main, ["studio", "--no-browser", "--host", "192.0.2.7"])
    assert (result.exit_code, "GIFTGENIUS_JWT_SECRET" in result.output) == (1, True)


def test_a_port_in_use_is_refused_rather_than_swapped_for_another():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["studio", "--no-browser", "--port", str(taken.getsockname()[1])])
    assert (result.exit_code, "another --port" in result.output) == (1, True)
