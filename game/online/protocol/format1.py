"""Format 1, which the first release saved and signed: fields by position. Its layout is frozen."""

from typing import Any

from game.formats.codec import to_data
from game.online.protocol.validation import require

# A field's own layout follows its colon, and a star stands for a list of those.
_LAYOUTS = {
    "save": "invitation:invitation name visit ending chain:*mandate lobby:lobby game:game",
    "invitation": "secret founder",
    "mandate": "roster:roster term host votes",
    "lobby": "rules:rules members:*member games tallied in_game removed ice_servers:*ice_server",
    "member": "key name bot wins away stand_in",
    "ice_server": "urls username credential",
    "game": "roster:roster share salt secret promised term salts moves seen_views:*seen revealed",
    "seen": "moves hand table",
    "roster": "number rules:rules seats:*member dealer commitment share_digests signature",
    "rules": """preset hand_size first_card stacking last_card elements challenge jump_in seven_zero
        must_play draw_to_match target turn_seconds on_timeout remove_after""",
    "view": """rules:rules seat hand drawn legal:*move may_call sizes top played suit direction
        awaiting turn decision debt suspect run draw_count called open catchable left round_number
        winner scores shown history:*event""",
    "move": "seat verb card suit target",
    "event": "kind seat card suit target amount cause",
}
_FIELDS = {
    layout: dict(field.partition(":")[::2] for field in fields.split())
    for layout, fields in _LAYOUTS.items()
}


def by_name(data: Any, layout: str = "save") -> Any:
    """Return parsed JSON of format 1 as it would be written today, or raise `ProtocolError`."""
    if not layout or data is None:
        return data
    require(type(data) is list, f"not a {layout} of format 1")
    if layout.startswith("*"):
        return [by_name(each, layout[1:]) for each in data]
    fields = _FIELDS[layout]
    require(len(data) == len(fields), f"not a {layout} of format 1")
    named = {name: by_name(each, fields[name]) for name, each in zip(fields, data, strict=True)}
    return (named | {"format": 1}) if layout == "roster" else named


def by_position(value: Any, layout: str) -> Any:
    """Return a value as the first release digested it. Fields added since are left out."""
    if not layout:
        return value
    if layout.startswith("*"):
        return [by_position(each, layout[1:]) for each in value]
    return [by_position(getattr(value, name), inner) for name, inner in _FIELDS[layout].items()]


def signed_roster(roster: Any) -> list[Any]:
    """Return a roster as it was signed, which no signature fits if a newer field is in use."""
    fields: list[Any] = by_position(roster, "roster")
    parts = [(roster, "roster"), (roster.rules, "rules"), *((s, "member") for s in roster.seats)]
    newer = {name for part, layout in parts for name in to_data(part) - _FIELDS[layout].keys()}
    return fields if newer == {"format"} else [to_data(roster), *fields]
