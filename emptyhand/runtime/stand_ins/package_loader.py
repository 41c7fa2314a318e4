"""Stands in for `pyodide._package_loader`: the page installs no packages."""

# Pyodide's snapshots count on Python holding this object.
from pyodide_js import loadedPackages  # noqa: F401


class _Folder:
    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    """There are none."""
