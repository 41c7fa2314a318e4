"""Files named after their content, so that a browser may keep them for ever."""

import hashlib
from pathlib import PurePosixPath

FOLDER = "assets"


class Assets:
    """The site's `assets` folder, and the name there of each source."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.files: dict[str, bytes] = {}

    def add(self, source: str, content: bytes) -> None:
        path = PurePosixPath(source)
        suffix = ".js" if path.suffix == ".mjs" else path.suffix
        self.names[source] = f"{path.stem}-{hashlib.sha256(content).hexdigest()[:10]}{suffix}"
        self.files[self.path(source)] = content

    def path(self, source: str) -> str:
        """Where `source` is, from the top of the site."""
        return f"{FOLDER}/{self.names[source]}"
