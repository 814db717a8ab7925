import subprocess
import sys

from click.testing import CliRunner

from giftgenius.cli.main import main
from tests.timeline.shop import TO_QUOTE, sold


def test_the_agent_buys_from_the_demo_merchant_over_http(connect, environment, new_shopper):
    command = [sys.executable, "-m", "giftgenius", "merchant", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as merchant:
        try:
            greeting = merchant.stdout.readline()
            assert "takes no money" in greeting
            app = connect(merchant_url=greeting.split()[-1], clock=None)
            assert new_shopper(app).say(*TO_QUOTE, "yes").order
            assert sold(app) == [2660]
            taken = CliRunner().invoke(main, ["merchant", "--port", greeting.split(":")[-1].strip()])
            assert (taken.exit_code, "already in use" in taken.stderr) == (1, True)
        finally:
            merchant.terminate()
