"""Everything that outside programs and stored data can depend on, one line each.

`python -m tests.compatibility.surface` adds what is new to promised.txt, and rewrites docs/commands.md.
It never takes a line out of promised.txt.
"""

import hashlib
import inspect
import typing
from pathlib import Path

import click
from pydantic import BaseModel

import giftgenius
from giftgenius.cli.main import main
from giftgenius.nodes.state import State
from giftgenius.settings import Settings
from giftgenius.web.app import create_app

ROOT = Path(__file__).parents[2]
PROMISED = Path(__file__).with_name("promised.txt")
COMMANDS = ROOT / "docs" / "commands.md"


def surface(app):
    lines = set()
    for name in giftgenius.__all__:
        lines |= {f"name {name}", *_members(name, getattr(giftgenius, name))}
    for part in ("catalog", "knowledge", "memory"):
        lines |= set(_members(f"GiftGenius.{part}", type(getattr(app, part))))
    for words, command in commands(main):
        flags = (flag for parameter in command.params for flag in parameter.opts if flag.startswith("-"))
        lines |= {f"command {words}", *(f"command {words} {flag}" for flag in flags)}
    for path, methods in create_app(app).openapi()["paths"].items():
        lines |= {f"route {method.upper()} {path}" for method in methods}
    lines |= {f"setting {name}" for name in Settings.model_fields}
    lines |= {f"node {name}" for name in app.graph.nodes}
    lines |= {f"state {name}" for name in State.__annotations__}
    for migration in (ROOT / "stores" / "migrations").glob("*.sql"):
        lines.add(f"migration {migration.name} {hashlib.sha256(migration.read_bytes()).hexdigest()[:12]}")
    return lines


def commands(group, *path):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, *path, name)
        else:
            yield " ".join([*path, name]), command


def commands_page():
    rows = []
    for words, command in commands(main):
        usage = " ".join([words, *command.collect_usage_pieces(click.Context(command))[1:]])
        flags = (max(each.opts, key=len) for each in command.params if isinstance(each, click.Option))
        rows.append(
            f"| `{usage}` | {command.get_short_help_str(200)} | {' '.join(f'`{f}`' for f in flags)} |\n"
        )
    return (
        COMMANDS.read_text(encoding="utf-8").partition("|---|---|---|\n")[0]
        + "|---|---|---|\n"
        + "".join(rows)
    )


def _members(name, thing):
    if inspect.isfunction(thing):
        yield from _parameters(name, thing)
    elif issubclass(thing, BaseModel):
        yield from _fields(thing)
    else:
        for member, value in vars(thing).items():
            if not member.startswith("_"):
                yield f"name {name}.{member}"
                yield from _parameters(f"{name}.{member}", value) if inspect.isfunction(value) else ()


def _parameters(name, function):
    signature = inspect.signature(function)
    for place, each in enumerate(p for p in signature.parameters.values() if p.name != "self"):
        how = f"at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else "by keyword"
        yield f"parameter {name}({each.name}) {how}, {'needed' if each.default is each.empty else 'optional'}"
    yield from _fields(signature.return_annotation)


def _fields(annotation):
    if inspect.isclass(annotation) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield f"field {annotation.__name__}.{name}"
            yield from _fields(field.annotation) if field.annotation is not annotation else ()
    for inner in typing.get_args(annotation):
        yield from _fields(inner)


if __name__ == "__main__":
    from benchmarks.harness import scratch_app

    with scratch_app() as app:
        promised = set(PROMISED.read_text().splitlines()) | surface(app)
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(promised)))
    COMMANDS.write_text(commands_page(), encoding="utf-8")
