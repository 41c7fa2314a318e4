"""The licences of all that the site holds, in one text."""

import json
from collections.abc import Iterable
from pathlib import Path


def text(root: Path, packages: Iterable[str]) -> str:
    """Ours, the runtime's, and those of the npm packages in the folders `packages`."""
    notices = {"Empty Hand": (root / "LICENSE").read_text("utf-8")}
    notices |= {file.stem: file.read_text("utf-8") for file in sorted(root.glob("licences/*.txt"))}
    for folder in sorted(packages):
        about = json.loads((root / folder / "package.json").read_bytes())
        files = sorted((root / folder).glob("LICEN[CS]E*"))
        author = about.get("author", "its authors")
        brief = f"{about['license']}, by {author['name'] if isinstance(author, dict) else author}"
        notices[f"{about['name']} {about['version']}"] = (
            files[0].read_text("utf-8") if files else brief
        )
    return "\n".join(
        f"{name}\n{'=' * len(name)}\n\n{notice.strip()}\n\n" for name, notice in notices.items()
    )
