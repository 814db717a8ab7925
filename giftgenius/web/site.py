"""What needs no caller: the page, its words, and the probes."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter
from fastapi.responses import FileResponse

from giftgenius.language import lexicon
from giftgenius.web.api.calling import App

PAGE = Path(__file__).parent / "page"

router = APIRouter()


@router.get("/health", tags=["Probes"])
async def health() -> dict[str, str]:
    """The process is alive. It asks nothing of any other server."""
    return {"status": "ok"}


@router.get("/ready", tags=["Probes"])
def ready(app: App) -> dict[str, str]:
    """503 without Postgres. Without Redis turns are slower and lose nothing, so that is only reported."""
    app._parts.db.versions()
    return {"status": "ok", "redis": "ok" if app._services.short_term.ping() else "down"}


@router.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
async def page() -> FileResponse:
    return FileResponse(PAGE / "index.html")


@router.get("/embed.js", include_in_schema=False)
async def embed() -> FileResponse:
    return FileResponse(PAGE / "embed.js", media_type="text/javascript")


@router.get("/words.json", include_in_schema=False)
async def words() -> dict[str, Any]:
    return {language: lexicon.load(language, "page") for language in lexicon.LANGUAGES}
