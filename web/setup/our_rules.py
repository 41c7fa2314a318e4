"""A family's own rule set, as it is stored and as a link."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from game.errors import FormatError
from game.formats import link_codes
from game.formats.json_text import load_json
from game.formats.values import as_choice, as_fields, as_string, required
from game.names import MAX_NAME, clean_name, told_apart, typed_name
from game.rules import PRESETS, Rules
from web.setup.choices import OFFERED, Changes

_LONGEST_NAME = 2 * MAX_NAME
"""With room for the numbers that tell namesakes apart."""


class OurRules(NamedTuple):
    name: str
    game: str
    changes: Changes

    @property
    def rules(self) -> Rules:
        return Rules.of(self.game, **self.changes)

    @property
    def fragment(self) -> str:
        """The link from its `#` on."""
        text = json.dumps(self._asdict(), separators=(",", ":"))
        return f"#our-rules={link_codes.packed(text.encode())}"

    def renamed(self, typed: str) -> "OurRules":
        """Take a typed name. One left as it was is not cut, or it could lose its number."""
        return self if typed == self.name else self._replace(name=typed_name(typed) or self.name)

    def among(self, kept: Sequence["OurRules"]) -> "OurRules":
        """The same rules, with a number after the name if other rules have that name."""
        rivals = {other.name: other for other in kept if other.game == self.game}
        if self.name not in rivals:
            return self
        twins = (other for other in rivals.values() if other.changes == self.changes)
        return next(twins, self._replace(name=told_apart([*rivals, self.name])[-1]))


def as_our_rules(data: object) -> OurRules:
    """Read what was stored or sent, or raise `FormatError`."""
    fields = as_fields(data, "link", OurRules._fields, allow_others=True)
    name = clean_name(as_string(required(fields, "name"), "name", _LONGEST_NAME))
    if not name:
        raise FormatError("missing", place="name")
    game = as_choice(required(fields, "game"), "game", PRESETS)
    changes = as_fields(required(fields, "changes"), "rules", OFFERED)
    rules = Rules.of(game, **changes)
    changes = {option: getattr(rules, option) for option in changes}
    for option, value in changes.items():
        if value not in OFFERED[option].values:
            raise FormatError("not_allowed", place=f"rules.{option}", value=value)
    return OurRules(name, game, changes)


def from_fragment(fragment: str) -> OurRules:
    """Read a link, or raise `BadLink` or `FormatError`."""
    text = link_codes.unpacked("our-rules", fragment)
    return as_our_rules(load_json(text, max_bytes=link_codes.MAX_TEXT))
