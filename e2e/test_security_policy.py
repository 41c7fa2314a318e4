"""Each page's Content-Security-Policy."""

import re

import pytest
from playwright.sync_api import Error

FRONT_PAGES = ("index.html", "join.html")


def test_only_the_front_page_may_run_webassembly_or_reach_another_host(built):
    pages = {path: content.decode() for path, content in built.items() if path.endswith(".html")}
    for path, html in pages.items():
        [policy] = re.findall(r'"Content-Security-Policy" content="([^"]+)"', html)
        sources = {word for rule in policy.split("; ") for word in rule.split()[1:]}
        digests = {source for source in sources if source.startswith("'sha256-")}
        assert len(digests) == (3 if path in FRONT_PAGES else 0), path
        beyond = sources - digests - {"'none'", "'self'", "'script'"}
        front = {"'wasm-unsafe-eval'", "data:", "ws:", "wss:", "default"}
        assert beyond == (front if path in FRONT_PAGES else {"data:"}), path
        assert policy.startswith("default-src 'none'")
        assert ("script-src" in policy) != path.startswith("help/"), path


def test_no_page_takes_a_string_for_markup(page, site, complaints):
    complaints.allow("TrustedHTML")
    for path in (None, "answer.html", "help/en/index.html"):
        if path:
            page.goto(site.url + path)
        with pytest.raises(Error, match="TrustedHTML"):
            page.evaluate("document.querySelector('h1').innerHTML = '<b>Ana</b>'")
