"""How the game looks outside its page: on a home screen, and as a link in a chat."""

import base64
import json
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element

from emptyhand import catalogue, node
from emptyhand.cache import Cache
from emptyhand.site import markup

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


def announce(page: Element, description: str) -> None:
    """Give the front page the tags that name the manifest and make a link's preview."""
    named = {"theme-color": COLOUR, "description": description, "twitter:card": "summary"}
    card = {"type": "website", "title": NAME, "description": description, "image": "icon-full.png"}
    # Early, since chat apps read only the start of a page.
    markup.head(page)[1:1] = [
        Element("link", rel="manifest", href=MANIFEST),
        Element("link", rel="apple-touch-icon", href="icon-full.png"),
        *(Element("meta", name=name, content=text) for name, text in named.items()),
        *(Element("meta", property=f"og:{name}", content=text) for name, text in card.items()),
    ]


def locate(page: bytes, url: str) -> bytes:
    """Give the preview's picture its whole address, which most chat apps insist on."""
    tag = b'property="og:image" content="'
    return page.replace(tag, tag + escape(url.removesuffix("/") + "/").encode())
