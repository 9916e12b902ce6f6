"""Puts what `prepare.py` makes into the wheel. If that fails, the wheel is built without it, and works as well."""

import re
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Prepare(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """Those of Anima's own that it takes to prepare, in the same versions."""
        needed, listed = self.config["needs"], self.metadata.config["project"]["dependencies"]
        return [each for each in listed if re.split("[<>=]", each)[0] in needed]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        # An editable install reads the checkout's own folder.
        folder = [] if version == "editable" else [self._scratch.name]
        if subprocess.call([sys.executable, "prepare.py", *folder], cwd=self.root):
            self.app.display_warning("Anima is not prepared, so its first command will take some seconds longer.")
        elif folder:
            build_data["force_include"][self._scratch.name] = "anima_engine/bundled/prepared"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
