"""What a player has chosen for online play."""

from game.players import FACES
from web.storage.settings import Setting

name = Setting("online.name", "")
face = Setting("online.face", "", FACES)
added_faces: Setting[dict[str, str]] = Setting("online.added_faces", {})
"""By name, the face of each person who has been added to this device."""
reactions = Setting("online.reactions", True)
wrong_codes: Setting[list[float]] = Setting("online.wrong_codes", [])
"""When each of the last few was tried."""


def face_of(added: str) -> str:
    """The face that someone added to this device had last time, if any."""
    kept = added_faces.value.get(added, "")
    return kept if kept in FACES else ""
