"""How often a guess by likeness is right, on example sentences that were left out of the fit.

python -m benchmarks.likeness
"""

import json

import numpy as np

from benchmarks.harness import CACHE, progress
from giftgenius.language.embedding.local import LocalEmbedder
from giftgenius.language.likeness import Fit, examples
from giftgenius.nodes.steps.guessing import SURE, WORTH_ASKING

FOLDS = 10


def main() -> None:
    kinds, sentences = zip(*examples(), strict=True)
    vectors = LocalEmbedder(CACHE, progress).embed(sentences)
    judged = []
    for fold in range(FOLDS):
        rest = [place for place in range(len(kinds)) if place % FOLDS != fold]
        verdicts = Fit.of(vectors[rest], [kinds[place] for place in rest]).judge(vectors[fold::FOLDS])
        judged += [
            (each.margin, each.kind == kind) for each, kind in zip(verdicts, kinds[fold::FOLDS], strict=True)
        ]
    margins, right = map(np.array, zip(*judged, strict=True))
    figures = {
        f"margin {least}": {
            "share": round(float((margins >= least).mean()), 3),
            "right": round(float(right[margins >= least].mean()), 3),
        }
        for least in (0, WORTH_ASKING, SURE)
    }
    print(json.dumps({"sentences": len(kinds), **figures}, indent=2))


if __name__ == "__main__":
    main()
