"""Whom the gift is for, as far as it bears on what would be odd to offer. This is tact, not a limit."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Self

from giftgenius.catalog.phrases import Reading, marks, readings
from giftgenius.catalog.traits import Traits
from giftgenius.catalog.vocabulary import lineage, listed, members, table
from giftgenius.domain.brief import Breach, Brief

_STAGES = ((2, "baby"), (12, "child"), (19, "teen"), (69, "adult"), (200, "elder"))
_UNSUITED = {
    "baby": ("adult", "of age"),
    "child": ("baby", "adult", "of age"),
    "teen": ("baby", "child", "of age"),
    "adult": ("baby", "child"),
    "elder": ("baby", "child"),
    "": ("baby",),
}
_TODDLER_YEARS, _NEARLY_TEEN = 3, 10
_MOST_IDEAS = 18


@dataclass(frozen=True)
class Audience:
    stage: str
    """Empty when they may be a child or grown up."""
    age: int | None
    gender: str
    groups: tuple[str, ...]
    occasions: frozenset[str]
    unsuited: frozenset[str]
    """Whose things not to offer."""

    @classmethod
    def of(cls, brief: Brief) -> Self:
        relation = (brief.recipient_type or "").removesuffix("-in-law").removeprefix("great-")
        groups = tuple(group for group, relations in table("recipients").items() if relation in relations)
        gender = {"female": "women", "male": "men"}.get(brief.gender or "")
        gender = gender or next((group for group in groups if group in ("women", "men")), "")
        occasions = frozenset(word.id for reading in readings(brief.occasion or "") for word in reading)
        stage = _stage(brief, groups, occasions)
        unsuited = {"pet", *_UNSUITED[stage], *{"women": ["men"], "men": ["women"]}.get(gender, ())}
        if "baby" in occasions or (brief.limits.age is not None and brief.limits.age <= _TODDLER_YEARS):
            unsuited.discard("baby")
        if any("pet" in lineage(word.id) for liked in brief.interests for r in readings(liked) for word in r):
            unsuited.discard("pet")
        return cls(stage, brief.limits.age, gender, groups, occasions, frozenset(unsuited))

    def without(self, asked: Reading = ()) -> frozenset[str]:
        """Marks to leave out, but for what was asked for: a man may want earrings.

        A child's liking for tools does not bring out the chainsaws.
        """
        families = {family for word in asked for family in lineage(word.id)}
        lifted = {who for who, signs in table("meant for").items() if families.intersection(signs)}
        lifted |= {who for who, signs in table("also asks for").items() if families.intersection(signs)}
        return marks(["for"], self.unsuited - (lifted - {"adult", "of age"}))

    def suits(self, product: Traits, asked: Reading = ()) -> bool:
        if not product.marks.keys().isdisjoint(self.without(asked)):
            return False
        safe = marks(["is"], listed("baby safe")) | {"for:baby"}
        return self.stage != "baby" or not product.marks.keys().isdisjoint(safe)

    def misgivings(self, product: Traits, asked: Reading = ()) -> list[Breach]:
        """Why it does not suit them, if it does not."""
        if self.suits(product, asked):
            return []
        meant = sorted(self.without(asked) & product.marks.keys())
        return [Breach(rule="audience", subject=meant[0].removeprefix("for:") if meant else "older")]

    def phrased(self, text: str, asked: Reading) -> str:
        """Most clothes do not say whom they are for, but lie nearer to "men's shoes" or to "women's"."""
        worn = any(lineage(word.id) & {"clothing", "shoe", "accessory", "fashion"} for word in asked)
        return f"{self.gender}'s {text}" if worn and self.gender else text

    def liking(self, product: Traits) -> float:
        """A nudge: for what is made for them or for the day, and against another season's things."""
        found = product.marks.keys()
        made_for = f"for:{self.gender}" in found or f"for:{self.stage}" in found - {"for:adult"}
        for_the_day = bool(marks(("on", "tag"), self.occasions) & found)
        seasonal = bool(marks(("on", "tag"), ["season", "wedding", "bridal"]) & found)
        childish = "for:child" in found and not self.stage and "young" not in self.groups
        playful = self.stage == "child" and bool({"for:child", "is:toy"} & found)
        romantic = bool({"on:romantic", "tag:romantic"} & found) and "partner" not in self.groups
        return (
            0.06 * made_for
            + 0.2 * playful
            - 0.3 * romantic
            - 0.2 * childish
            + (0.1 if for_the_day else -0.3 * seasonal)
        )

    def ideas(self) -> list[tuple[str, bool]]:
        """Kinds of thing to try when the shopper has no idea, and whether the occasion suggests each."""
        known = table("ideas")
        young = self.stage in ("baby", "child", "teen")
        if young:
            lists = [
                known[self.stage],
                *[known["teen"]] * (self.stage == "child" and (self.age or 0) >= _NEARLY_TEEN),
            ]
        elif self.occasions & listed("for a household"):
            lists = [known["household"]]
        else:
            groups = [self.stage, *(g for g in self.groups if g in ("work", "partner"))]
            groups += [] if "work" in self.groups else [self.gender]
            lists = [known[group] for group in groups if group in known] + [known["anyone"]]
        days = sorted(self.occasions & {*known, *members("celebration")})
        for_the_day = [] if young else [idea for day in days for idea in (day, *known.get(day, ()))]
        first = for_the_day if self.occasions & listed("for a household") else []
        ideas = dict.fromkeys([*first, *_interleaved([for_the_day, *lists])])
        return [(idea, idea in for_the_day) for idea in ideas][:_MOST_IDEAS]


def _stage(brief: Brief, groups: tuple[str, ...], occasions: frozenset[str]) -> str:
    if (age := brief.limits.age) is not None:
        return next((stage for oldest, stage in _STAGES if age <= oldest), "elder")
    if stage := next((group for group in groups if group in ("baby", "child", "teen", "elder")), None):
        return stage
    return "" if "young" in groups or not brief.recipient_type or "baby" in occasions else "adult"


def _interleaved(lists: Iterable[Iterable[str]]) -> list[str]:
    return [item for row in zip_longest(*lists) for item in row if item]
