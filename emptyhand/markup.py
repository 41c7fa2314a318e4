"""Points a page at the built assets, and gives it a Content-Security-Policy."""

import json
import re
from html import escape

from emptyhand.assets import FOLDER, Assets
from emptyhand.errors import CommandError

SHEET = re.compile(r'<link rel="stylesheet" href="(web/styles/[^"]+)"\s*/?>\s*')
REFERENCE = re.compile(r'(?<=\s)(src|href)="(web/[^"#]+)')
CHARSET = re.compile(r'<meta charset="utf-8"\s*/?>', re.IGNORECASE)

EVERY_PAGE = {
    "default-src": "'none'",
    "style-src": "'self'",
    "img-src": "'self'",
    "font-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
    "require-trusted-types-for": "'script'",
    "trusted-types": "'none'",
}
WITH_SCRIPTS = {"script-src": "'self'", "connect-src": "'self'", "worker-src": "'none'"}
WITH_PYTHON = {
    "script-src": "'self' 'wasm-unsafe-eval'",
    # Pyodide fetches an empty `data:` library, and settings.json may name any relay.
    "connect-src": "'self' data: ws: wss:",
    "worker-src": "'self'",
    "manifest-src": "'self'",
    "trusted-types": "default",
}


def sheets(html: str) -> list[str]:
    """The style sheets that a page links, in order."""
    return SHEET.findall(html)


def bundle_name(paths: list[str]) -> str:
    """The source name of these sheets, joined into one."""
    return "+".join(paths) + "/page.css"


def finish(path: str, html: str, assets: Assets) -> str:
    """The page that will stand at `path` in the site."""
    top = "../" * path.count("/")

    def built(reference: re.Match[str]) -> str:
        if reference[2] not in assets.names:
            raise CommandError(f"{path} refers to {reference[2]}, which is not in the site")
        return f'{reference[1]}="{top}{assets.path(reference[2])}'

    if linked := sheets(html):
        links = iter([f'<link rel="stylesheet" href="{bundle_name(linked)}">'])
        html = SHEET.sub(lambda _: next(links, ""), html)
    html = REFERENCE.sub(built, html)
    # So that Python's download begins before the first paint, which takes a slow phone a while.
    html = html.replace('<script type="module"', '<script type="module" blocking="render"')
    policy = _policy(path, html)
    head = f'<meta http-equiv="Content-Security-Policy" content="{escape(policy, quote=False)}">'
    if "<script" in html:
        listing = {
            source: [name, len(assets.files[assets.path(source)])]
            for source, name in assets.names.items()
            if not source.endswith("/page.css")
        }
        head += (
            f'<script type="application/json" id="assets" data-folder="{top}{FOLDER}/">'
            f"{json.dumps(listing, separators=(',', ':'))}</script>"
        )
    return CHARSET.sub(lambda charset: charset[0] + head, html, count=1)


def _policy(path: str, html: str) -> str:
    """Each page is allowed what it needs, and no more."""
    allowed = EVERY_PAGE | (WITH_SCRIPTS if "<script" in html else {})
    allowed |= WITH_PYTHON if path == "index.html" else {}
    return "; ".join(f"{directive} {sources}" for directive, sources in allowed.items())
