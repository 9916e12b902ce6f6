"""Run a command in this checkout's own virtual environment, which is made on first use.

python run.py anima simulate grimm --hours 4
python run.py pytest
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install() -> None:
    wanted = (ROOT / "pyproject.toml").read_bytes()
    stamp = ENVIRONMENT / "installed.toml"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing Anima into .venv ...", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", ".[test]"]
    # The build's own way of preparing would install numpy and scipy a second time.
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr, env={**os.environ, "HATCH_BUILD_NO_HOOKS": "true"}):
        sys.exit("The installation failed. The lines above say why.")
    subprocess.call([str(PYTHON), "prepare.py"], cwd=ROOT, stdout=sys.stderr)  # Anima works even if this fails
    subprocess.call([str(PYTHON), "studio/anima_studio/bundle.py"], cwd=ROOT)  # or else the studio tries again
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python would run)
        sys.exit("Anima needs Python 3.11 or newer.")
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    install()
    sys.exit(subprocess.call([str(PYTHON), "-m", *sys.argv[1:]]))
