"""Write constraints.txt from pyproject.toml, keeping the pins that still fit.

Arguments go to `uv pip compile`: --upgrade moves every pin, --upgrade-package NAME moves one.
"""

import shutil
import subprocess
import sys

from environment import BIN, CONSTRAINTS, PYPROJECT, ROOT

if __name__ == "__main__":
    uv = shutil.which("uv", path=BIN) or shutil.which("uv")
    if uv is None:
        sys.exit("This needs uv, which `python3 scripts/test.py` installs.")
    options = [
        "--all-extras",
        "--universal",
        "--python-version=3.11",
        "--fork-strategy=fewest",  # the same versions, and so the same videos, on every Python
        "--no-annotate",
        "--custom-compile-command=python3 scripts/pin.py",
        f"--output-file={CONSTRAINTS.name}",
        "--quiet",
    ]
    command = [uv, "pip", "compile", PYPROJECT.name, *options, *sys.argv[1:]]
    sys.exit(subprocess.call(command, cwd=ROOT))
