"""Trains the tagger's adapters anew. It needs torch, and under an hour on two cores.

python -m benchmarks.tagger
"""

import argparse
import tempfile
from pathlib import Path
from random import Random

import torch
from safetensors.torch import save_file

from benchmarks.harness import CACHE, progress
from benchmarks.tagger.lines import written
from benchmarks.tagger.network import Network
from benchmarks.tagger.training import train
from benchmarks.tagger.wordings import lines_of
from giftgenius.language.embedding import source
from giftgenius.language.embedding.local import DEFAULT_MODEL, LocalEmbedder
from giftgenius.language.tagging.tagger import ADAPTERS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=9)
    parser.add_argument("--out", type=Path, default=ADAPTERS)
    arguments, chance = parser.parse_args(), Random(0)
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as name:
        source.download(DEFAULT_MODEL, Path(name))
        network = Network(Path(name), source.read_architecture(DEFAULT_MODEL, Path(name)))
        lines = [*written(), *lines_of("dev", chance)]
        progress(f"{len(lines):,} lines")
        train(network, LocalEmbedder(CACHE, progress).encoder(), lines, arguments.epochs, chance)
    save_file({name: each.half() for name, each in network.state_dict().items()}, arguments.out)


if __name__ == "__main__":
    main()
