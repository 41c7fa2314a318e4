"""What a player has chosen for online play."""

from web.storage.settings import Setting

name = Setting("online.name", "")
reactions = Setting("online.reactions", True)
