"""The one rule for players' names, on one device and online."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

MAX_NAME = 16
"""The characters that may be typed. A number may be added, to tell two alike apart."""

# Bengali, Persian and emoji need the joiners; other format characters only disguise a name.
_JOINERS = "\u200c\u200d"
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
"""Letters and symbols by Unicode's categories, which are drawn as a gap."""
_UNSEEN = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)
"""The rest of Unicode's default ignorables. They may shape a neighbour, and are not drawn."""


def one_line(text: str) -> str:
    """Return text with no stray spaces, control characters or direction marks."""
    kept = "".join(
        char
        for char in " ".join(text.split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(kept.split())).strip(_JOINERS + " ")


def clean_name(name: str) -> str:
    """Return a name as it is shown; empty if nothing in it can be seen."""
    name = one_line(_BLANKS.sub(" ", name))
    seen = any(unicodedata.category(char)[0] not in "MZ" for char in _UNSEEN.sub("", name))
    return name if seen else ""


def typed_name(typed: str) -> str:
    """Return the name that a person goes by who has typed this."""
    return clean_name(clean_name(typed[: 10 * MAX_NAME])[:MAX_NAME])


def told_apart(names: Sequence[str]) -> list[str]:
    """Add a number to each name that looks like an earlier one: Ana, ana 2. No name stays none."""
    taken, seen, result = set(map(_likeness, names)), set(), []
    for name in names:
        numbered = (f"{name} {number}" for number in count(2))
        free = (each for each in numbered if _likeness(each) not in taken)
        result.append(next(free) if name and _likeness(name) in seen else name)
        seen.add(_likeness(result[-1]))
        taken |= seen
    return result


def _likeness(name: str) -> str:
    folded = unicodedata.normalize("NFKC", _UNSEEN.sub("", clean_name(name))).casefold()
    return " ".join(folded.split())
