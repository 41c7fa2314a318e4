"""What the transport tells the screens."""

from typing import NamedTuple


class Reach(NamedTuple):
    """How well this page can reach others. People are named by their keys."""

    relays_down: bool = False
    webrtc: bool = True
    slow: frozenset[str] = frozenset()
    """Those who are reached through a relay."""
    no_path: frozenset[str] = frozenset()
    """Those who were found, but to whom no channel opens. Only if relays may not carry play."""
    old_host: bool = False
    """A page of release 1.0.0 is at this table, and no host of ours."""
