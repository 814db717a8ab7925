"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from giftgenius.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")])


def examples(page):
    """A block that cannot run here is marked: ```python title="not run"."""
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    return ["\n" * (t.map[0] + 1) + t.content for t in tokens if t.type == "fence" and t.info == "python"]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_a_pages_examples_run(page, installation, monkeypatch, tmp_path):
    for name, value in installation.items():
        monkeypatch.setenv(f"GIFTGENIUS_{name.upper()}", str(value))
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for example in examples(page):
        exec(compile(example, page, "exec"), names)


def test_every_link_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links and [link for link in links if not link.exists()] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"docs/{page.name}" not in readme] == []


def test_every_setting_is_listed():
    settings = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    assert [name for name in Settings.model_fields if f"`{name}`" not in settings] == []


def test_the_architecture_page_draws_the_graph_as_it_is(app):
    drawn = re.findall(r"(\w+) -\.?-+> ([\w &]+)", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    edges = {(source, target.strip()) for source, targets in drawn for target in targets.split("&")}
    assert edges == {(edge.source, edge.target) for edge in app.graph.get_graph().edges}
