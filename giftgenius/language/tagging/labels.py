"""What the network can say of a word, and of a message. The order is that of its outputs."""

from typing import Literal, get_args

Label = Literal[
    "",
    "who",
    "alias",
    "like",
    "dislike",  # also a liking that has turned to hatred
    "dropped",
    "allergy",
    "lifted",
    "owns",
    "gift",  # one that was given earlier
    "want",
    "not_now",
]
Purpose = Literal[
    "news", "find_gift", "went_well", "went_badly", "nickname", "chat",
    "yes", "no", "dont_know", "nobody_listed", "choose", "answer", "other",
]  # fmt: skip
LABELS: tuple[Label, ...] = get_args(Label)
FACTS: tuple[Label, ...] = ("like", "dislike", "dropped", "allergy", "lifted", "owns")
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
