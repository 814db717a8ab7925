"""Fills the template, and draws its plots."""

import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from benchmarks.page import plots, targets
from benchmarks.serving import CHECKOUT
from benchmarks.speed.bench import Json

RESULTS = CHECKOUT / "benchmarks" / "results"
PAGE = CHECKOUT / "docs" / "benchmarks.md"


def results() -> Json:
    return {file.stem: json.loads(file.read_bytes()) for file in sorted(RESULTS.glob("*.json"))}


def text(found: Json) -> str:
    loader = FileSystemLoader(Path(__file__).parent)
    jinja = Environment(
        loader=loader, undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    jinja.filters |= {"ms": targets.ms, "count": "{:,}".format, "percent": "{:.1%}".format}
    rows = {"speed": targets.rows(targets.SPEED, found), "quality": targets.rows(targets.QUALITY, found)}
    machines = sorted({each["machine"] for each in found.values() if "machine" in each})
    return jinja.get_template("template.md").render(**found, **rows, machines=machines, names=plots.SYSTEMS)


def write_page() -> Path:
    found = results()
    plots.draw(found, PAGE.parent / "images")
    PAGE.write_text(text(found), encoding="utf-8")
    return PAGE
