"""Ends a turn: the chat log, the episode of what was suggested, and the summary of older turns."""

from giftgenius.domain.entry import Entry
from giftgenius.domain.shopper import Profile
from giftgenius.memory.recent import RecentMessages
from giftgenius.nodes.scene import Scene
from giftgenius.nodes.state import Update
from giftgenius.nodes.steps import keeping, nesting, writing
from giftgenius.privacy.erasing.traces import GAP

SUMMARISE_EVERY = 8


def remember(scene: Scene) -> Update:
    talk, turn, services = scene.talk, scene.turn, scene.services
    logged = talk.recording != "off" and scene.tools.get_user_profile().remembering
    if logged and turn.message_ids:
        said = _messages(scene)
        services.journal.write(scene.user_id, [*said, *_suggested(scene)])
        RecentMessages(services.short_term, services.journal).add(
            scene.user_id, scene.thread_id, turn.number, said
        )
        if turn.number % SUMMARISE_EVERY == 0 and scene.on_the_record:
            services.journal.summarise(scene.user_id, scene.thread_id, rewrite=writing.summariser(scene))
    _keep_time_zone(scene)
    nesting.keep(scene)
    services.threads.finish(
        scene.thread_id,
        message_ids=list(turn.message_ids),
        checkpoint_id=scene.checkpoint_id,
        title=(scene.recipient.name or scene.recipient.label) if logged and scene.recipient else "",
        awaiting=talk.awaiting,
    )
    return scene.update()


def _keep_time_zone(scene: Scene) -> None:
    """For `wake`, which must know the shopper's date when they are not there to ask."""
    zone = scene.context.get("time_zone")
    if zone and scene.on_the_record and zone != scene.tools.get_user_profile().time_zone:
        scene.change_profile(lambda profile: profile.but(shopper=profile.shopper.but(time_zone=zone)))


def _messages(scene: Scene) -> list[Entry]:
    talk, turn, answer = scene.talk, scene.turn, scene.messages[-1]
    telling = keeping.worth_recalling(scene)
    in_fork = {"in_fork": True} if telling and talk.recording == "fork" else {}
    heard = Entry(
        id=turn.id,
        kind="message",
        text=scene.text,
        at=turn.at,
        conversation_id=scene.thread_id,
        speaker="user",
        recipient_id=talk.subject_id or talk.errand.person_id,
        turn_id=turn.id,
        importance=1.0 if any(claim.important for claim in talk.reading.claims) else 0.5,
        data={"turn": turn.number, **in_fork},
        searchable=telling and not in_fork,
    )
    data = {"turn": turn.number, "offers": [offer.id for offer in talk.offers] if _listed(scene) else []}
    # After remembering resumes, a reply may still quote what was said off the record.
    text = GAP if talk.recording == "on" and talk.unsaved != Profile() else answer.text
    said = heard.but(
        id=answer.id, text=text, speaker="assistant", importance=0.1, data=data, searchable=False
    )
    return [heard, said]


def _listed(scene: Scene) -> bool:
    asked = scene.talk.asked
    return bool(
        asked and asked.topic is None and asked.kind == "choice" and asked.put_in_turn == scene.turn.number
    )


def _suggested(scene: Scene) -> list[Entry]:
    offers = scene.talk.offers
    if not (_listed(scene) and offers and scene.on_the_record):
        return []
    portrait = scene.portrait()
    topics = {topic for offer in offers for topic in offer.topics}
    recalled = [fact for fact in portrait.facts if fact.source.thread_id != scene.thread_id]
    if recalled and scene.talk.reading.intent("find_gift", "same_person"):
        limits = ("dislikes", "owns", "given", "allergy", "diet", "age")
        scene.count(recalled_used=sum(fact.value in topics or fact.kind in limits for fact in recalled))
    ids = [offer.id for offer in offers]
    text = scene.voice.say(
        "episode.suggested", products=scene.tools.get_gift_details(ids), person=scene.recipient
    )
    # Found by person and date, not by its words: ten titles would match nearly any question.
    return [scene.episode("suggested", text, product_ids=ids).but(searchable=False)]
