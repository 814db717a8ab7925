"""Searches the catalog, with the limits inside the search."""

from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update


def generate_candidates(scene: Scene) -> Update:
    scene.talk.candidates = scene.tools.search_catalog(scene.brief())
    scene.talk.step = "filtering"
    return scene.update(milestone="candidates_generated")
