"""Undoing what chat apps and mail programs do to a link."""

import re

_ESCAPES = re.compile("(?:%(?:25)*[0-9A-Fa-f]{2})+")
_ESCAPE_MARK = re.compile("%(?:25)*(?=[0-9A-Fa-f]{2})")
_AMPERSAND = re.compile("&(?:amp;)+", re.IGNORECASE)


def as_sent(link: str) -> str:
    """Return a link without percent-encoding, `&amp;`, line breaks or invisible characters."""
    lines = _ESCAPES.sub(_unescaped, link).splitlines()
    joined = "".join(line.strip() for line in lines)
    return _AMPERSAND.sub("&", "".join(filter(str.isprintable, joined)))


def _unescaped(escapes: re.Match[str]) -> str:
    return bytes.fromhex(_ESCAPE_MARK.sub("", escapes[0])).decode(errors="replace")
