"""python benchmarks [NAME ...]: runs them all, or those named, and exits 1 if a target is missed."""

import sys
from importlib import import_module

from measuring import machine

NAMES = (
    "decisions",
    "simulation",
    "speeds",
    "starting",
    "routes",
    "packets",
    "linting",
    "relinting",
    "journals",
    "models",
    "populations",
    "operating",
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from: {', '.join(NAMES)}.")
    print(machine())
    met = [import_module(name).main() for name in sys.argv[1:] or NAMES]
    sys.exit(0 if all(met) else 1)
