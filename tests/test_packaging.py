"""What users install is the wheel, not the checkout."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGED = ("giftgenius", "graph", "nodes", "stores")

pytestmark = pytest.mark.xdist_group("wheel")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a git URL, so a file that was never committed is missed here as it would be by users."""
    if not (ROOT / ".git").exists():
        pytest.skip("this copy of the project is not a git checkout")
    folder = tmp_path_factory.mktemp("wheel")
    build = ["wheel", "--quiet", "--no-deps", "--no-build-isolation", "-w", folder, f"git+{ROOT.as_uri()}"]
    subprocess.run([sys.executable, "-m", "pip", *build], check=True)
    (built,) = folder.glob("*.whl")
    return zipfile.ZipFile(built)


def test_the_wheel_holds_every_file_of_the_product_and_no_other(wheel):
    listing = ["git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGED]
    committed = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    files = [name for name in committed if not (ROOT / name).is_dir()]
    expected = {name if name.startswith("giftgenius/") else f"giftgenius/{name}" for name in files}
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_story_plays_from_the_wheel_outside_the_checkout(wheel, environment, tmp_path):
    wheel.extractall(tmp_path)
    opening = "A gift for a developer colleague, up to $50. He likes board games and caffeine."
    program = (
        "import atexit, sys; from giftgenius.cli.main import main\n"
        "ours = lambda: [m.__file__ for name, m in sys.modules.items() if name.startswith('giftgenius')]\n"
        "atexit.register(lambda: print(*ours(), sep='\\n', file=sys.stderr)); main()"
    )
    command = [sys.executable, "-c", program, "ask", opening, "--json"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert len(json.loads(done.stdout)["suggestions"]) == 10
    assert {Path(file).is_relative_to(tmp_path) for file in done.stderr.splitlines()} == {True}
