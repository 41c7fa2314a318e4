"""Puts the finished site into the wheel, so that the installed command needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from emptyhand.build import build
        from emptyhand.errors import CommandError
        from emptyhand.site import output

        # Removed with this hook, once the wheel is written.
        self._scratch = tempfile.TemporaryDirectory()
        try:
            output.write(build(Path(self.root)), Path(self._scratch.name))
        except CommandError as error:
            sys.exit(f"emptyhand: {error}")
        build_data["force_include"][self._scratch.name] = "emptyhand/static"
        build_data["force_include"]["node_modules/uqr"] = "emptyhand/node_modules/uqr"
