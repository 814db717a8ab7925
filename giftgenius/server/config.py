"""langgraph.json, for a server that is started from any folder."""

import json
from pathlib import Path
from typing import Any

_HERE = Path(__file__).absolute().parent


def located() -> dict[str, Any]:
    """With the paths of the installed files."""
    folder = json.dumps(_HERE.as_posix())[:-1]
    text = (_HERE / "langgraph.json").read_text(encoding="utf-8")
    return {**json.loads(text.replace('"./giftgenius/server', folder)), "dependencies": []}
