"""An address as people give it: with words around it, or a line at a time."""

from giftgenius.domain.errors import NotFoundError
from giftgenius.domain.order import Address
from giftgenius.domain.reading import Act, Intent, Reading
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.steps.cues import looks_like_a_name
from giftgenius.privacy import references

WITH_AN_ADDRESS: tuple[Act, ...] = ("gift_wrap", "no_gift_wrap", "card", "later")
_WORDS_OF_A_NAME = (2, 3)
_LONGEST_NAME = 60


def with_address(scene: Scene, reading: Reading, words: str) -> Reading:
    talk, addresses = scene.talk, references.find(scene.text, "address")
    if not addresses:
        if talk.awaiting == "address" and reading == reading.only() and _is_name(words):
            _hold_name(scene, words)
        return reading
    name = words.strip(" ,.")
    if _is_stray_name(reading, name) and scene.text.lstrip().startswith(name):
        reading = reading.only()
    else:
        name = ""
    if talk.purchase.under_way and not reading.intent("choose"):
        # What is left around an address ("send it to my office") asks for nothing new.
        kept = tuple(intent for intent in reading.intents if intent.act in WITH_AN_ADDRESS)
        reading = reading.only().but(intents=kept, claims=reading.claims, deadline=reading.deadline)
    others = tuple(intent for intent in reading.intents if intent.act not in ("change_address", "small_talk"))
    address = Intent(act="change_address", text=_completed(scene, addresses[-1], name))
    return reading.but(intents=(*others, address))


def _is_name(words: str) -> bool:
    return len(words) <= _LONGEST_NAME and looks_like_a_name(words)


def _is_stray_name(reading: Reading, words: str) -> bool:
    """In "tom lee, 9 pine rd", unasked and in lower case, the name is left over and reads as a thing."""
    things = [*reading.wants, *(claim.value for claim in reading.claims if claim.kind == "likes")]
    is_all = [thing.casefold() for thing in things] == [words.casefold()]
    return is_all and not reading.intents and len(words.split()) in _WORDS_OF_A_NAME


def _hold_name(scene: Scene, name: str) -> None:
    if asked := scene.talk.asked:
        whole = _joined(_given_so_far(scene), Address(name=name, line_one="", country=""))
        held = scene.services.vault.put_address(scene.user_id, whole)
        scene.ask(asked.but(options=(held,)), "ask.rest_of_address")


def _completed(scene: Scene, reference: str, name: str) -> str:
    vault, earlier = scene.services.vault, _given_so_far(scene)
    if not earlier and not name:
        return reference
    given = vault.address(scene.user_id, reference)
    whole = _joined(earlier, given.but(name=given.name or name))
    return reference if whole == given else vault.put_address(scene.user_id, whole)


def _given_so_far(scene: Scene) -> Address | None:
    asked = scene.talk.asked
    if not (asked and asked.kind == "address" and asked.options):
        return None
    try:
        return scene.services.vault.address(scene.user_id, asked.options[0])
    except NotFoundError:  # It has been erased since.
        return None


def _joined(earlier: Address | None, new: Address) -> Address:
    """A piece fills the gaps. A second street begins another address, for the same addressee."""
    if earlier is None:
        return new
    if new.line_one and earlier.line_one:
        return new.but(name=new.name or earlier.name)
    # Only a locality tells the country. Without one it is a guess.
    country = new.country if new.postal_code or new.city else earlier.country or new.country
    stated = {field: value for field, value in new.model_dump().items() if value}
    return earlier.but(**stated | {"country": country})
