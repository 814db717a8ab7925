"""Beginning an errand, and letting go of a choice."""

from giftgenius.domain.errand import Errand, Purchase, fresh_key
from giftgenius.domain.moves import without_assent
from giftgenius.domain.people import Person
from giftgenius.domain.reading import Intent
from giftgenius.nodes.scene import Scene


def begin(scene: Scene, person: Person | None) -> None:
    talk = scene.talk
    drop_choice(scene)
    close(scene)
    key = fresh_key(person.id if person and person.label else None, talk.closed)
    talk.errand = Errand(key=key, person_id=person.id if person else None)
    talk.purchase, talk.offers, talk.candidates, talk.asked = Purchase(), [], [], None
    talk.step = "collecting_profile"


def close(scene: Scene) -> None:
    """Only an order that this branch placed closes its errand: a fork must not buy the gift again."""
    talk = scene.talk
    if talk.purchase.order_id and not talk.purchase.inherited:
        talk.closed = [*talk.closed, talk.errand.key]


def drop_choice(scene: Scene) -> None:
    talk = scene.talk
    if talk.purchase.quote_id and not talk.purchase.order_id:
        scene.services.till.withdraw(scene.user_id, talk.purchase.quote_id, thread_id=scene.thread_id)
    talk.purchase, talk.focus_id = talk.purchase.without_choice(), None


def reopen_question(scene: Scene) -> None:
    """Coming back to a question is no refusal to answer it, so it is put again."""
    talk = scene.talk
    if talk.asked and talk.step == "collecting_profile":
        talk.errand = talk.errand.but(asked=tuple(q for q in talk.errand.asked if q != talk.asked.kind))


def back_to_ideas(scene: Scene) -> None:
    """The rest of the turn shows the list again."""
    drop_choice(scene)
    talk, reading = scene.talk, without_assent(scene.talk.reading)
    talk.asked, talk.step = None, "filtering"
    talk.reading = reading.but(intents=(*reading.intents, Intent(act="show_again")))
