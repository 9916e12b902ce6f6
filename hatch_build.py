"""Puts the studio's page, and what `prepare.py` makes, into the wheel. If either fails, the rest works without it."""

import re
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Prepare(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """Those of Anima's own that it takes to prepare, in the same versions, and what builds the page."""
        needed, project = self.config["needs"], self.metadata.config["project"]
        own = [each for each in project["dependencies"] if re.split("[<>=]", each)[0] in needed]
        return own + project["optional-dependencies"]["page"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if subprocess.call([sys.executable, "studio/anima_studio/bundle.py"], cwd=self.root):
            self.app.display_warning("The studio's page is not built. Everything but `anima studio` will work.")
        else:
            build_data["artifacts"].append("/studio/anima_studio/built_page")
        self._scratch = TemporaryDirectory()
        # An editable install reads the checkout's own folder.
        folder = [] if version == "editable" else [self._scratch.name]
        if subprocess.call([sys.executable, "prepare.py", *folder], cwd=self.root):
            self.app.display_warning("Anima is not prepared, so its first command will take some seconds longer.")
        elif folder:
            build_data["force_include"][self._scratch.name] = "anima_engine/bundled/prepared"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
