"""Takes the traces of a fact or a person out of saved states. Checkpoints keep their ids and their order."""

from collections.abc import Mapping
from typing import Any

from giftgenius.domain.shopper import Profile
from giftgenius.privacy.erasing.traces import GAP, YEARLY, Traces
from giftgenius.privacy.nested import is_id
from giftgenius.stores.saved_threads import MESSAGE, Blob, SavedThread

Json = dict[str, Any]

_OF_THE_TURN = ("reading", "draft", "thoughts", "sources", "subject_id")
_OF_THE_ERRAND = ("errand", "offers", "candidates", "purchase", "asked", "awaiting", "step", "focus_id")
# The program's own words, which a shopper's may happen to match: somebody likes "cards".
_CODES = frozenset(
    {
        "act",
        "kind",
        "type",
        "role",
        "topic",
        "basis",
        "extreme",
        "options",
        "closed",
        "key",
        "status",
        "event",
    }
    | {"language", "locale", "currency", "time_zone", "destination", "deadline", "start", "end", "at"}
    | {"cause", "recording", "step", "awaiting", "node", "milestone", "undo_to", "began_at_checkpoint"}
)


def subjects(thread: SavedThread) -> dict[str, str | None]:
    """Whom each turn was about, by its last checkpoint: its first ones still show the turn before."""
    return {
        state["turn"]["id"]: state.get("subject_id") or _errand_for(state)
        for state in thread.states()
        if state.get("turn") and state.get("node") not in ("scrub", "understand")
    }


def cleaned_thread(traces: Traces, thread: SavedThread) -> SavedThread:
    steps, values, seen, theirs = [], [], set(), set()
    for step, state in zip(thread.checkpoints, thread.states(), strict=True):
        plain, cleaned = step.checkpoint["channel_values"], cleaned_state(traces, state)
        for channel in state.keys() - plain.keys():
            place = step.checkpoint_ns, channel, str(step.checkpoint["channel_versions"][channel])
            if place not in seen and channel in cleaned:
                values.append(Blob(**dict(zip(Blob.model_fields, (*place, cleaned[channel]), strict=True))))
            seen.add(place)
        if _is_theirs(traces, state):
            theirs.add(step.checkpoint_id)
        kept = {name: cleaned[name] for name in plain if name in cleaned}
        steps.append(step.but(checkpoint=step.checkpoint | {"channel_values": kept}))
    writes = [
        write.but(value=_channel(traces, write.channel, write.value, write.checkpoint_id in theirs))
        for write in thread.writes
        if not (traces.whole_person and write.checkpoint_id in theirs)
    ]
    values.sort(key=lambda blob: (blob.version, blob.channel, blob.checkpoint_ns))
    return SavedThread(checkpoints=tuple(steps), values=tuple(values), writes=tuple(writes))


def cleaned_state(traces: Traces, state: Mapping[str, Any]) -> Json:
    """A key that is left out takes its default."""
    theirs = _is_theirs(traces, state)
    gone = set(_OF_THE_TURN) if traces.whole_person and theirs else set()
    if traces.whole_person and _errand_for(state) in traces.ids:
        # Nothing may be left to run on what has just been emptied.
        gone |= {*_OF_THE_ERRAND, *(name for name in state if name.startswith("branch:"))}
    return {name: _channel(traces, name, value, theirs) for name, value in state.items() if name not in gone}


def cleaned(traces: Traces, value: Any, *, theirs: bool) -> Any:
    """Any JSON."""
    if isinstance(value, str):
        return traces.text(value, theirs=theirs)
    if isinstance(value, list):
        pairs = ((item, cleaned(traces, item, theirs=theirs)) for item in value)
        return [new for old, new in pairs if not _goes(traces, old, new, theirs)]
    if not isinstance(value, dict):
        return value
    if MESSAGE in value:
        return _message(traces, value[MESSAGE])
    return {
        name: item if is_id(name) or name in _CODES else cleaned(traces, item, theirs=theirs)
        for name, item in value.items()
    }


def _channel(traces: Traces, name: str, value: Any, theirs: bool) -> Any:
    if name == "unsaved":
        before = Profile.model_validate(value)
        return value if (after := traces.profile(before)) == before else after.stored()
    if traces.whole_person and name == "closed":
        return [key for key in value if not key.startswith(tuple(traces.ids))]
    if traces.whole_person and name == "asked" and traces.person_id in (value or {}).get("options", ()):
        return None
    if name == "errand":
        return _errand(traces, value, theirs)
    left = cleaned(traces, {name: value}, theirs=theirs)[name]
    return list(map(_offer, value, left)) if name in ("offers", "candidates") else left


def _offer(old: Json, new: Json) -> Json:
    """It keeps its number on the list, which the shopper may be about to say, and loses its reason."""
    if new == old:
        return old
    return new | {"evidence": ""} | ({} if new.get("topics") else {"basis": "general"})


def _errand(traces: Traces, errand: Json, theirs: bool) -> Json:
    questions = {"asked": errand["asked"]} if "asked" in errand else {}
    left: Json = cleaned(traces, errand, theirs=theirs) | questions
    if theirs and any((kind, left.get("deadline", "")[5:]) in traces.facts for kind in YEARLY):
        del left["deadline"]
    return left


def _message(traces: Traces, message: Json) -> Json:
    data = message["data"]
    theirs = str(data.get("id")).partition("/")[0] in traces.turn_ids
    data = cleaned(traces, data, theirs=theirs)
    return {MESSAGE: message | {"data": data | {"content": GAP} if theirs and traces.whole_person else data}}


def _goes(traces: Traces, old: Any, new: Any, theirs: bool) -> bool:
    """A claim or a command with a gap in it would, if replayed, teach or do something else."""
    if not isinstance(old, dict):
        return isinstance(old, str) and new != old
    if theirs and (old.get("kind"), old.get("value")) in traces.facts:
        return True
    return bool(old.keys() & {"act", "quote", "label"}) and old | {"quote": ""} != new | {"quote": ""}


def _is_theirs(traces: Traces, state: Mapping[str, Any]) -> bool:
    turn_id = (state.get("turn") or {}).get("id")
    return turn_id in traces.turn_ids or bool(traces.ids & {_errand_for(state), state.get("subject_id")})


def _errand_for(state: Mapping[str, Any]) -> str | None:
    person_id: str | None = (state.get("errand") or {}).get("person_id")
    return person_id
