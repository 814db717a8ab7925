"""Words that change a standing agreement only because there is one: "raise my limit to $40"."""

from giftgenius.domain.reading import Agreement, Reading
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import cued


def amended(scene: Scene, reading: Reading, words: str) -> Reading:
    if reading.agreements:
        return reading
    if cued("no_more_rules", words):
        revoked = tuple(each.but(quote=words, revoked=True) for each in scene.shopper.agreements)
        return reading.only().but(agreements=revoked) if revoked else reading.only("list_agreements")
    price = reading.budget.ceiling if reading.budget else None
    if price and cued("new_limit", words) and scene.shopper.agreed("max_price"):
        return reading.only().but(agreements=(Agreement(kind="max_price", quote=words, price=price),))
    return reading
