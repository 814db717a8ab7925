"""Food allergens that a text names, whatever it says of them."""

from giftgenius.catalog.scanning import scan
from giftgenius.catalog.vocabulary import lineage, listed


def allergens_named(text: str) -> list[str]:
    """As the text spells them. Almonds count as nuts."""
    words = (word for word in scan(text) if lineage(word.id.lstrip("-"), ("food",)) & listed("allergens"))
    return list(dict.fromkeys(word.text for word in words))
