"""Points a page at the built assets."""

import json
import re
from html import escape

from emptyhand.errors import CommandError
from emptyhand.site import security_policy
from emptyhand.site.assets import FOLDER, Assets

SHEET = re.compile(r'<link rel="stylesheet" href="(web/styles/[^"]+)"\s*/?>\s*')
SCRIPT = re.compile(r'<script type="module" src="(web/[^"]+)"></script>')
REFERENCE = re.compile(r'(?<=\s)(src|href)="(web/[^"#]+)')
CHARSET = re.compile(r'<meta charset="utf-8"\s*/?>', re.IGNORECASE)


def sheets(html: str) -> list[str]:
    """The style sheets that a page links, in order."""
    return SHEET.findall(html)


def bundle_name(paths: list[str]) -> str:
    """The source name of these sheets, joined into one."""
    return "+".join(paths) + "/page.css"


def embed(html: str, bundles: dict[str, str]) -> str:
    """The page with its style and scripts taken out of `bundles`, so that it is one download."""
    style = bundles.pop(bundle_name(sheets(html))).replace('url("./', f'url("{FOLDER}/')
    html = SCRIPT.sub(
        lambda script: f'<script type="module">{bundles.pop(script[1]).strip()}</script>', html
    )
    return _one_sheet(html, f"<style>{style.strip()}</style>")


def finish(path: str, html: str, assets: Assets) -> str:
    """The page that will stand at `path` in the site."""
    top = "../" * path.count("/")

    def built(reference: re.Match[str]) -> str:
        if reference[2] not in assets.names:
            raise CommandError(f"{path} refers to {reference[2]}, which is not in the site")
        return f'{reference[1]}="{top}{assets.path(reference[2])}'

    html = _one_sheet(html, f'<link rel="stylesheet" href="{bundle_name(sheets(html))}">')
    html = REFERENCE.sub(built, html)
    # So that the first frame is already in step with what the device remembers.
    html = html.replace('<script type="module"', '<script type="module" blocking="render"')
    allowed = escape(security_policy.of(path, html), quote=False)
    head = [f'<meta http-equiv="Content-Security-Policy" content="{allowed}">']
    # Else the first frame is laid out in another font, and then again.
    fonts = (file for file in assets.files if file.endswith(".woff2"))
    head += (f'<link rel="preload" as="font" crossorigin href="{top}{font}">' for font in fonts)
    if "<script" in html:
        head.append(_listing(top, assets))
    return CHARSET.sub(lambda charset: charset[0] + "".join(head), html, count=1)


def _one_sheet(html: str, sheet: str) -> str:
    """Put `sheet` in place of all that the page links."""
    replacements = iter([sheet])
    return SHEET.sub(lambda _: next(replacements, ""), html)


def _listing(top: str, assets: Assets) -> str:
    """Each asset's name and size, for `web/assets.js`."""
    listing = {
        source: [name, len(assets.files[assets.path(source)])]
        for source, name in assets.names.items()
        if not source.endswith("/page.css")
    }
    return (
        f'<script type="application/json" id="assets" data-folder="{top}{FOLDER}/">'
        f"{json.dumps(listing, separators=(',', ':'))}</script>"
    )
