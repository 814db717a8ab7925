"""Generated shoppers. Each message is put together afresh, so that no cache has met it."""

from collections.abc import Callable, Generator, Iterator
from random import Random
from typing import NamedTuple, Protocol

from benchmarks.catalog_speed import LIKES, MORE_LIKES, WANTS

_PEOPLE = {
    "She": ["sister", "mother", "aunt", "wife", "niece", "grandmother", "daughter", "girlfriend"],
    "He": ["brother", "father", "uncle", "husband", "nephew", "grandfather", "son", "boyfriend"],
}
_OCCASIONS = ["birthday", "Christmas", "anniversary", "housewarming", "graduation", "retirement"]
_DISLIKES = ["mugs", "socks", "candles", "perfume", "hats", "scarves", "clocks", "belts", "cushions"]
_ALLERGIES = ["nuts", "wool", "latex", "dairy", "nickel", "shellfish"]
_PLACES = ["first", "second", "third"]
_OPENINGS = ["", "Hmm, ", "OK, ", "Right, ", "So ", "Oh, ", "Well, ", "Also, ", "Sorry, ", "And "]
_ENDINGS = ["", " Thanks.", " Cheers.", " Just wondering.", " If that's OK.", " Thank you.", " Ta."]
_SHOP_QUESTIONS = ["can I return it after {} days?", "can you deliver within {} days?"]
_STREETS = ["Maple Street", "Oak Avenue", "Cedar Road", "Elm Street", "Lake Drive"]


class Said(NamedTuple):
    kind: str
    text: str


class Reply(Protocol):
    thread_id: str
    awaiting: str | None


Script = Generator[Said, Reply, None]


def made_up_word(random: Random) -> str:
    return "".join(random.choice("bdgklmnrstvz") + random.choice("aeiou") for _ in range(4))


def errand(random: Random, *, buying: bool = True) -> Script:
    """One gift: a request, three to five more messages, and one time in three a purchase."""
    pick, they = random.choice, random.choice(list(_PEOPLE))
    person, budget = pick(_PEOPLE[they]), random.randrange(40, 200)
    likes = random.sample(f"{LIKES} {MORE_LIKES}".split(), 3)
    gift = pick(WANTS) if random.random() < 0.3 else f"A {pick(_OCCASIONS)} gift"
    yield Said("request", f"{gift} for my {person}, up to ${budget}. {they} likes {likes[0]} and {likes[1]}.")
    brand = made_up_word(random).title()
    follow_ups = [
        Said("refinement", f"{they.lower()} also loves {likes[2]}, ever since a trip to {brand}."),
        Said("refinement", f"{they.lower()} hates {pick(_DISLIKES)} and is allergic to {pick(_ALLERGIES)}."),
        Said("refinement", f"keep it under ${budget - random.randrange(1, 15)}."),
        Said("refinement", f"not the {pick(_PLACES)} one, show me others."),
        Said("question", f"why the {pick(_PLACES)} one for my {person}?"),
        Said("question", pick(_SHOP_QUESTIONS).format(random.randrange(2, 90))),
        Said("recall", f"what did I tell you about my {person} and {pick(likes)}?"),
    ]
    for kind, text in random.sample(follow_ups, random.randint(3, 5)):
        message = pick(_OPENINGS) + text + pick(_ENDINGS)
        yield Said(kind, message[0].upper() + message[1:])
    if buying and random.random() < 1 / 3:
        yield from _purchase(random)


def _purchase(random: Random) -> Script:
    reply = yield Said("purchase", f"{random.choice(_OPENINGS)}I'll take the {random.choice(_PLACES)} one.")
    if reply.awaiting == "address":
        street = f"{random.randrange(1, 9999)} {random.choice(_STREETS)}"
        reply = yield Said("purchase", f"Sam Lee, {street}, Springfield, IL 62704, US")
    if reply.awaiting == "approval":
        yield Said("purchase", "Yes")


def played(script: Script, send: Callable[[Said], Reply]) -> Iterator[Reply]:
    said = next(script)
    while True:
        yield (reply := send(said))
        try:
            said = script.send(reply)
        except StopIteration:
            return


def crowd(seed: int, send: Callable[[Said, str, str | None], Reply]) -> Iterator[Reply]:
    """Turns without end. Each user comes back for three gifts, in a conversation each."""
    random = Random(seed)

    def visit(user_id: str) -> Iterator[Reply]:
        thread_id = None
        for reply in played(errand(random), lambda said: send(said, user_id, thread_id)):  # noqa: B023
            thread_id = reply.thread_id
            yield reply

    while True:
        user_id = f"shopper-{Random().getrandbits(48)}"  # New to a database that an earlier run left.
        for _ in range(3):
            yield from visit(user_id)
