"""What a player has chosen for online play."""

from game.online.protocol.lobby import Member
from game.players import FACES
from web.storage.settings import Setting

_FACES_KEPT = 24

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


def keep_face(person: Member, chosen: str) -> None:
    """Remember the face of one of this device's people for their next table."""
    if not person.is_added:
        face.set(chosen)
        return
    others = [each for each in added_faces.value.items() if each[0] != person.name]
    added_faces.set(dict([*others, (person.name, chosen)][-_FACES_KEPT:]))


def keep_first_face(person: Member) -> None:
    """Whoever never chooses keeps the face that their first table gave them."""
    if person.face and not (face_of(person.name) if person.is_added else face.value):
        keep_face(person, person.face)
