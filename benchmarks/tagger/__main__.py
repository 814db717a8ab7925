"""Trains the tagger's adapters. It needs torch, and up to 45 minutes an epoch on one core.

python -m benchmarks.tagger [--resume] [--epochs N]
"""

import argparse
import tempfile
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save_file

from benchmarks.harness import CACHE, progress
from benchmarks.tagger.lines import written
from benchmarks.tagger.network import Network
from benchmarks.tagger.training import RATE, Plan, train
from benchmarks.tagger.wordings import lines_of
from giftgenius.language.embedding import source
from giftgenius.language.embedding.local import DEFAULT_MODEL, LocalEmbedder
from giftgenius.language.tagging.tagger import ADAPTERS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=9)
    parser.add_argument("--resume", action="store_true", help="go on from the shipped adapters, more gently")
    parser.add_argument("--out", type=Path, default=ADAPTERS)
    arguments, chance = parser.parse_args(), Random(0)
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        source.download(DEFAULT_MODEL, Path(name))
        network = Network(Path(name), source.read_architecture(DEFAULT_MODEL, Path(name)))
        if arguments.resume:
            network.load_state_dict(load_file(ADAPTERS))
        lines = [*written(), *lines_of("dev", chance)]
        progress(f"{len(lines):,} lines")
        encoder, rate = LocalEmbedder(CACHE, progress).encoder(), RATE / (2 if arguments.resume else 1)
        train(network, encoder, lines, Plan(arguments.epochs, rate), chance)
    save_file({name: each.half() for name, each in network.state_dict().items()}, arguments.out)


if __name__ == "__main__":
    main()
