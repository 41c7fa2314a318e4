"""Points a page at the built assets."""

import json
from xml.etree.ElementTree import Element

from emptyhand.errors import CommandError
from emptyhand.site import markup, security_policy
from emptyhand.site.assets import FOLDER, Assets

SHEETS = "link[@rel='stylesheet']"


def join_sheets(page: Element) -> tuple[str, list[str]]:
    """Link one sheet in place of all, and give its source name with the sheets to make it of."""
    head = markup.head(page)
    first, *others = head.findall(SHEETS)
    paths = [link.attrib["href"] for link in (first, *others)]
    first.set("href", "+".join(paths) + "/page.css")
    head[:] = [element for element in head if element not in others]
    return first.attrib["href"], paths


def embed(page: Element, bundles: dict[str, str]) -> None:
    """Move the page's style and scripts out of `bundles` into it, so that it is one download."""
    for script in page.iter("script"):
        script.text = bundles.pop(script.attrib.pop("src")).strip()
    [sheet] = markup.head(page).findall(SHEETS)
    style = bundles.pop(sheet.attrib["href"]).replace('url("./', f'url("{FOLDER}/')
    sheet.tag, sheet.attrib, sheet.text = "style", {}, style.strip()


def finish(path: str, page: Element, assets: Assets) -> bytes:
    """The page that will stand at `path` in the site."""
    top = "../" * path.count("/")
    for attribute in ("src", "href"):
        for element in page.iterfind(f".//*[@{attribute}]"):
            if (source := element.attrib[attribute]).startswith("web/"):
                if source not in assets.names:
                    raise CommandError(f"{path} refers to {source}, which is not in the site")
                element.set(attribute, top + assets.path(source))
    scripts = list(page.iter("script"))
    for script in scripts:
        # So that the first frame is already in step with what the device remembers.
        script.set("blocking", "render")
    policy = {"http-equiv": "Content-Security-Policy", "content": security_policy.of(path, page)}
    # Else the first frame is laid out in another font, and then again.
    preload = {"rel": "preload", "as": "font", "crossorigin": ""}
    fonts = (top + file for file in assets.files if file.endswith(".woff2"))
    # After the charset, and before all that the policy governs.
    markup.head(page)[1:1] = [
        Element("meta", policy),
        *(Element("link", preload, href=font) for font in fonts),
        *([_listing(top, assets)] if scripts else []),
    ]
    return markup.write(page)


def _listing(top: str, assets: Assets) -> Element:
    """Each asset's name and size, for `web/browser/assets.js`."""
    listing = {
        source: [name, len(assets.files[assets.path(source)])]
        for source, name in assets.names.items()
        if not source.endswith("/page.css")
    }
    attributes = {"type": "application/json", "id": "assets", "data-folder": f"{top}{FOLDER}/"}
    script = Element("script", attributes)
    script.text = json.dumps(listing, separators=(",", ":"))
    return script
