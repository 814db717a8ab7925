"""Fits the adapters to variations of the labelled lines."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

import torch
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from benchmarks.harness import progress
from benchmarks.tagger.lines import Line
from benchmarks.tagger.network import Network
from benchmarks.tagger.variations import Variations
from giftgenius.language.embedding.encoder import MOST_TOKENS, Encoder
from giftgenius.language.tagging.labels import LABELS, PURPOSES
from giftgenius.language.tagging.words import pieces_of, words_of

_BATCH, _SORTED_TOGETHER = 32, 640
RATE, _WARM_UP, _SMOOTHING = 2e-3, 0.04, 0.02
_UNSCORED = -100
_HIDDEN_WORDS = 0.03
"""The share of unlabelled pieces that are blanked, so that no single word is leant on."""


class Plan(NamedTuple):
    epochs: int
    rate: float


class Example(NamedTuple):
    ids: list[int]
    labels: list[int]
    purpose: int


def train(network: Network, encoder: Encoder, lines: Sequence[Line], plan: Plan, chance: Random) -> None:
    epochs, rate = plan
    variations, steps = Variations(lines, chance), epochs * (len(lines) // _BATCH + 1)
    optimizer = torch.optim.AdamW(network.parameters(), rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (_WARM_UP * steps), 1 - step / steps)
    )
    for epoch in range(epochs):
        losses = []
        for batch in _batches([_example(variations.of(line), encoder) for line in lines], chance):
            loss = _loss(network, encoder, batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            losses.append(loss.item())
        progress(f"Epoch {epoch + 1} of {epochs}: loss {sum(losses) / len(losses):.3f}")


def _example(line: Line, encoder: Encoder) -> Example:
    words = list(words_of(line.text))
    ids, firsts = pieces_of(line.text, words, encoder)
    ends = list(accumulate(len(part.text) for part in line.parts))
    labels = [_UNSCORED] * len(ids)
    for word, first in zip(words, firsts, strict=True):
        label = next(part.label for part, end in zip(line.parts, ends, strict=True) if end > word.start)
        labels[first] = LABELS.index(label) if label in LABELS else 0
    return Example(ids[:MOST_TOKENS], labels[:MOST_TOKENS], PURPOSES.index(line.act))


def _batches(examples: list[Example], chance: Random) -> Iterator[list[Example]]:
    """Of like lengths, to save on padding."""
    chance.shuffle(examples)
    for start in range(0, len(examples), _SORTED_TOGETHER):
        some = sorted(examples[start : start + _SORTED_TOGETHER], key=lambda each: len(each.ids))
        batches = [some[at : at + _BATCH] for at in range(0, len(some), _BATCH)]
        yield from chance.sample(batches, len(batches))


def _loss(network: Network, encoder: Encoder, batch: list[Example]) -> torch.Tensor:
    tokens = pad_sequence([torch.from_numpy(encoder.tokens(each.ids)) for each in batch], batch_first=True)
    labels = pad_sequence([torch.tensor(each.labels) for each in batch], True, _UNSCORED)
    present = torch.arange(tokens.shape[1]) < torch.tensor([[len(each.ids)] for each in batch])
    tokens[(labels == 0) & (torch.rand(labels.shape) < _HIDDEN_WORDS)] = 0
    by_word, by_message = network(tokens, present)
    purposes = torch.tensor([each.purpose for each in batch])
    of_words = cross_entropy(by_word.flatten(0, 1), labels.flatten(), label_smoothing=_SMOOTHING / 4)
    return 4 * of_words + cross_entropy(by_message, purposes, label_smoothing=_SMOOTHING)
