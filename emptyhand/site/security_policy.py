"""Each page's Content-Security-Policy: what it needs, and no more."""

from xml.etree.ElementTree import Element

from emptyhand.site.release import digest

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


def of(path: str, page: Element) -> str:
    """The policy of the page at `path`. What the build has embedded is allowed by its digest."""
    allowed = EVERY_PAGE | (WITH_SCRIPTS if page.findall(".//script") else {})
    allowed |= WITH_PYTHON if path == "index.html" else {}
    for element in (*page.iter("style"), *page.iter("script")):
        if element.text:
            allowed[f"{element.tag}-src"] += f" '{digest(element.text.encode())}'"
    return "; ".join(f"{directive} {sources}" for directive, sources in allowed.items())
