"""Erases everything about a user. Each step is safe to repeat, and needs no master key."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.store.base import BaseStore, PutOp

from giftgenius.privacy.layers import Layers, items_of


def held(layers: Layers, user_id: str, stores: Sequence[BaseStore]) -> Counter[str]:
    found = Counter(layers.tables.counts(user_id))
    found["store"] = sum(len(items_of(store, user_id)) for store in stores)
    found["archive"] = len(layers.archive.keys(user_id))
    found["conversations"] = len(layers.threads.of(user_id))
    del found["threads"]
    return +found


def sweep(layers: Layers, user_id: str, stores: Sequence[BaseStore]) -> Counter[str]:
    """Returns what it found, so a second sweep is the search for leftovers."""
    found = held(layers, user_id, stores)
    # Without its key the vault is noise, so that goes before anything that could fail.
    layers.vault.erase(user_id)
    with layers.db.lock(f"profile {user_id}"):
        for store in stores:
            store.batch([PutOp(item.namespace, item.key, None) for item in items_of(store, user_id)])
    found["checkpoints"] = layers.threads.delete(layers.threads.of(user_id))
    layers.journal.erase(user_id)
    # Before the tables go, since its rows name its keys in Redis.
    layers.server_records.forget(user_id, everything=True)
    layers.tables.erase(user_id)
    return +found


def sweep_host(saver: BaseCheckpointSaver[Any], user_id: str) -> Iterator[str]:
    """Deletes the user's conversations, and names the threads that are a parent graph's and so must stay."""
    ours: dict[str, bool] = {}
    for saved in saver.list(None, filter={"user_id": user_id}):
        place = saved.config["configurable"]
        at_root = not place.get("checkpoint_ns") and "root_id" in saved.checkpoint["channel_values"]
        ours[place["thread_id"]] = ours.get(place["thread_id"], False) or at_root
    for thread_id, is_ours in ours.items():
        if is_ours:
            saver.delete_thread(thread_id)
        else:
            yield f"the host's thread {thread_id}"
