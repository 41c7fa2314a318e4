"""A page is pointed at its assets however its markup is laid out, and its text stays text."""

import pytest

from emptyhand.errors import CommandError
from emptyhand.site import markup, page_assets
from emptyhand.site.assets import Assets

PAGE = """<!DOCTYPE html>
<html><head><meta charset=utf-8>
<!-- <link rel="stylesheet" href="web/old.css"> -->
<link href='web/home/b.css'
      rel=stylesheet>
<LINK REL="stylesheet" HREF="web/a.css" />
</head><body><p hidden>1 &lt; 2, and src="web/x.svg"<br>too</p><img src=web/x.svg></body></html>"""


def test_sheets_are_joined_and_only_real_references_are_rewritten():
    page, assets = markup.parse(PAGE), Assets()
    joined, sheets = page_assets.join_sheets(page)
    assert sheets == ["web/home/b.css", "web/a.css"]
    assets.add(joined, b"p{}")
    assets.add("web/x.svg", b"<svg/>")
    html = page_assets.finish("help/page.html", page, assets).decode()
    assert html.count("stylesheet") == 1
    assert f'href="../{assets.path(joined)}"' in html
    text = '<p hidden="">1 &lt; 2, and src="web/x.svg"<br>too</p>'
    assert f'{text}<img src="../{assets.path("web/x.svg")}">' in html


def test_a_reference_to_nothing_stops_the_build():
    with pytest.raises(CommandError, match=r"page\.html refers to web/x\.svg"):
        page_assets.finish("page.html", markup.parse(PAGE), Assets())
