"""What leads up to a street: the addressee's name, a flat and a building."""

from giftgenius.privacy.detect.grammar import after, before, cued, pattern
from giftgenius.privacy.detect.localities import tidy

_BUILDING = r"%start%(?:the )?(?:%word% ){1,3}%buildings%\.?(?: \d{1,4}[a-z]?)?%break%"
_FLAT = r"%start%%flat%(?:%gap%|/)"
_NAME = r"%start%(?P<name>%word%(?: (?:(?:and|&) )?%word%){1,3})(?P<joint>%gap%| at |: )"
_OPENS = r"(?:\A|[\n.!?:,\ufffc])\s{0,3}"


def lead_in(text: str, start: int, *, expected: bool) -> tuple[int, dict[str, str]]:
    """Where the address really starts, and the fields found on the way there."""
    rooms: list[str] = []
    while len(rooms) < 3 and (match := before(_FLAT, text, start) or before(_BUILDING, text, start)):
        start = match.start()
        rooms.insert(0, tidy(match[0]))
    fields = {"line_two": ", ".join(rooms)} if rooms else {}
    match = before(_NAME, text, start)
    if match and _is_name(text, match.start(), match["name"], match["joint"], expected):
        start, fields["name"] = match.start(), match["name"]
    return start, fields


def signed(text: str, end: int) -> tuple[int, str] | None:
    """A name that is announced after the address."""
    match = after(
        r"\.?%gap%(?:name|attn|recipient|c/o)(?: is |: ?| )(?P<name>%word%(?: %word%){0,3})", text, end
    )
    return (match.end(), match["name"]) if match else None


def _is_name(text: str, start: int, name: str, joint: str, expected: bool) -> bool:
    capitals = name[0].isupper() and name.split()[-1][0].isupper()
    if pattern("%address_cues%").search(name) or (
        not capitals and pattern(r"%start%%shopping%%end%").search(name)
    ):
        return False
    if joint == ": " and "'s " in name:  # "Mum's place:" says what follows.
        return False
    if cued("name_cues", text, start):
        return capitals or joint != " at " or cued("address_cues", text, start)
    return joint != " at " and bool(before(_OPENS, text, start)) and (capitals or expected or "\n" in joint)
