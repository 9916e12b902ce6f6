"""Checks the types of the studio's and the reports' scripts, and lints them: python studio/check_page.py"""

import sys

from anima_studio.bundle import SOURCES, NotBuilt, fetch_libraries, run_node

REPORT = SOURCES.parents[1] / "simulator/anima_simulator/inspect/report"
COMMON = REPORT / "data.d.ts", REPORT / "page.js"
# A report's scripts share their names with page.js, and not with each other, so each is checked by itself.
STRICTLY = "--strict", "--allowJs", "--checkJs", "--noEmit", "--skipLibCheck", "--target", "es2023"
CHECKS = [
    ("node_modules/vue-tsc/bin/vue-tsc.js",),
    *(
        ("node_modules/typescript/bin/tsc", *STRICTLY, "--typeRoots", "none", *map(str, (*COMMON, script)))
        for script in sorted(REPORT.glob("*.js"))
        if script not in COMMON
    ),
    ("node_modules/oxlint/bin/oxlint", "--deny-warnings", "--config", ".oxlintrc.json", "src", str(REPORT)),
]

if __name__ == "__main__":
    try:
        fetch_libraries(with_checkers=True)
        for check in CHECKS:
            run_node(*check)
    except NotBuilt as error:
        sys.exit(str(error))
