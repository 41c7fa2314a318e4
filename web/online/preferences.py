"""What a player has chosen for online play."""

from web.storage.settings import Setting

name = Setting("online.name", "")
reactions = Setting("online.reactions", True)
wrong_codes: Setting[list[float]] = Setting("online.wrong_codes", [])
"""When each of the last few was tried."""
