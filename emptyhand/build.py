"""Turns a checkout into the files of the static site."""

import base64
import json
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree.ElementTree import Element

from emptyhand import catalogue, node
from emptyhand import help as help_pages
from emptyhand.runtime import codec_tables, precompile, strip_linking
from emptyhand.site import home_page, licences, manifest, markup, page_assets, release
from emptyhand.site.assets import FOLDER, Assets

LOCAL_IMPORT = re.compile(r'(?:from|import) "(\.[^"]+)"')


def build(root: Path) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    node.install(root)
    assets = Assets()
    with ThreadPoolExecutor() as pool:
        archives = pool.submit(precompile.archives, root)
        interpreter = pool.submit(_interpreter, root)
        pages, words = _pages(root), catalogue.files(root)
        assets.add(manifest.ICON, (root / manifest.ICON).read_bytes())
        site = _bundle(root, pages, assets)
        for name, archive in archives.result().items():
            assets.add(f"python/{name}.bin", archive)
        for path, content in interpreter.result().items():
            assets.add(path, content)
    for path, text in words.items():
        assets.add(path, text.encode())
    site |= assets.files | manifest.files(root)
    site |= {path: page_assets.finish(path, page, assets) for path, page in pages.items()}
    site[release.SETTINGS] = (root / "web/online" / release.SETTINGS).read_bytes()
    return release.seal(site)


def _interpreter(root: Path) -> dict[str, bytes]:
    files = strip_linking.interpreter(root)
    return files | {strip_linking.MODULE: codec_tables.blanked(root, files[strip_linking.MODULE])}


def _pages(root: Path) -> dict[str, Element]:
    """Every page by its path, the front page first. What has `data-say` gets its English."""
    html = {"index.html": home_page.index(root)}
    html |= {file.name: file.read_text("utf-8") for file in sorted(root.glob("web/**/*.html"))}
    pages = {path: markup.parse(text) for path, text in (html | help_pages.files(root)).items()}
    english = catalogue.english(root)
    for page in pages.values():
        for element in page.iterfind(".//*[@data-say]"):
            sentence = str(english[element.attrib["data-say"]])
            element.text = sentence.replace("{number}", element.get("data-number", ""))
    manifest.announce(pages["index.html"], str(english["loader.description"]))
    return pages


def _bundle(root: Path, pages: dict[str, Element], assets: Assets) -> dict[str, bytes]:
    """Add scripts and style sheets to the front page or to `assets`, and return the other files."""
    sheets = dict(map(page_assets.join_sheets, pages.values()))
    at_home = next(iter(sheets.values()))
    for path in _paths(root, "web/**/*.css"):
        # A sheet in web/styles/PART/ is fetched with that part, and the avatars' when needed.
        folder = Path(path).parent.name
        name = folder if folder in (*precompile.PARTS, "avatars") else "game"
        if path not in at_home:
            sheets.setdefault(f"{name}.css", []).append(path)
    lock = json.loads((root / "node_modules/pyodide/pyodide-lock.json").read_bytes())
    job = {
        "scripts": _entry_points(root),
        "sheets": sheets,
        "constants": {
            "PYSCRIPT_CONFIG": tomllib.loads((root / "pyscript.toml").read_text("utf-8")),
            "PYODIDE_INFO": lock["info"],
        },
    }
    built = node.run(root, "site/bundle.mjs", job)
    worker = built["bundles"].pop(f"web/{release.WORKER}")
    page_assets.embed(pages["index.html"], built["bundles"])
    for source, text in sorted(built["bundles"].items()):
        assets.add(source, text.encode())
    for name, font in built["fonts"].items():
        assets.files[f"{FOLDER}/{name}"] = base64.b64decode(font)
    return {
        release.WORKER: worker.encode(),
        "licences.txt": licences.text(root, built["packages"]).encode(),
    }


def _entry_points(root: Path) -> list[str]:
    """The scripts that no other script imports."""
    scripts = _paths(root, "web/**/*.js")
    imported = {
        ((root / script).parent / target).resolve()
        for script in scripts
        for target in LOCAL_IMPORT.findall((root / script).read_text("utf-8"))
    }
    return [script for script in scripts if (root / script).resolve() not in imported]


def _paths(root: Path, pattern: str) -> list[str]:
    """In the order of their names, so that moving a style sheet does not change the cascade."""
    files = sorted(root.glob(pattern), key=lambda file: (file.name, file))
    return [file.relative_to(root).as_posix() for file in files]
