"""The manual's pages, and the files that their examples make up."""

import re

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    written = re.sub(r"(?s)<!-- table:.*?<!-- end of table -->", "", page.read_text(encoding="utf-8"))
    return dict(re.findall(r"```yaml\n# content/(\S+)\n(.*?)```", written, re.DOTALL))
