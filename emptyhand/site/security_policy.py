"""Each page's Content-Security-Policy: what it needs, and no more."""

import base64
import hashlib
import re

EMBEDDED = re.compile(r'<(style|script)(?: type="module"[^>]*)?>([^<].*?)</\1>', re.DOTALL)

EVERY_PAGE = {
    "default-src": "'none'",
    "style-src": "'self'",
    "img-src": "'self' data:",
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


def of(path: str, html: str) -> str:
    """The policy of the page at `path`. What the build has embedded is allowed by its digest."""
    allowed = EVERY_PAGE | (WITH_SCRIPTS if "<script" in html else {})
    allowed |= WITH_PYTHON if path == "index.html" else {}
    for name, content in EMBEDDED.findall(html):
        digest = base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()
        allowed[f"{name}-src"] += f" 'sha256-{digest}'"
    return "; ".join(f"{directive} {sources}" for directive, sources in allowed.items())
