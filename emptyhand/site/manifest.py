"""How the game looks outside its page: on a home screen, and as a link in a chat."""

import base64
import json
from html import escape
from pathlib import Path

from emptyhand import catalogue, node
from emptyhand.cache import Cache

NAME = "Empty Hand"
COLOUR = "#192059"
ICON = "web/art/icon.svg"
MANIFEST = "manifest.webmanifest"

# Phones cut their own shape out of an icon, and may keep only a circle of 80 %.
FULL_BLEED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    f'<rect width="100" height="100" fill="{COLOUR}"/>'
    '<g transform="translate(12 12) scale(.76)">{icon}</g></svg>'
)


def files(root: Path) -> dict[str, bytes]:
    """The manifest and its icons."""
    icon = (root / ICON).read_text("utf-8")
    drawings = {
        "icon-192.png": (icon, 192, "any"),
        "icon-512.png": (icon, 512, "any"),
        "icon-full.png": (FULL_BLEED.format(icon=icon), 512, "maskable"),
    }
    job = [{"svg": svg, "size": size} for svg, size, _ in drawings.values()]
    drawn = Cache(root, "emptyhand/site/icons.mjs").made(
        lambda: json.dumps(node.run(root, "site/icons.mjs", job)).encode(), json.dumps(job).encode()
    )
    manifest = {
        "name": NAME,
        "short_name": NAME,
        "description": catalogue.english(root)["loader.description"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "categories": ["games"],
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for path, (_, size, purpose) in drawings.items()
        ],
    }
    pictures = map(base64.b64decode, json.loads(drawn.read_bytes()))
    return {MANIFEST: json.dumps(manifest).encode(), **dict(zip(drawings, pictures, strict=True))}


def announce(root: Path, html: str) -> str:
    """The front page, with the tags that name the manifest and make a link's preview."""
    description = escape(str(catalogue.english(root)["loader.description"]))
    tags = f"""
    <link rel="manifest" href="{MANIFEST}">
    <link rel="apple-touch-icon" href="icon-full.png">
    <meta name="theme-color" content="{COLOUR}">
    <meta name="description" content="{description}">
    <meta name="twitter:card" content="summary">
    <meta property="og:type" content="website">
    <meta property="og:title" content="{NAME}">
    <meta property="og:description" content="{description}">
    <meta property="og:image" content="icon-full.png">"""
    return html.replace("</title>", f"</title>{tags}", 1)


def locate(page: bytes, url: str) -> bytes:
    """Give the preview's picture its whole address, which most chat apps insist on."""
    tag = b'property="og:image" content="'
    return page.replace(tag, tag + escape(url.removesuffix("/") + "/").encode())
