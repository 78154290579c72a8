"""Run Fate of Cthulhu from this folder, with nothing but Python and pip.

    python3 run.py demo      any `foc` command
    python3 run.py test      the tests; further words go to pytest
    python3 run.py lint      ruff, mypy and the import rules
    python3 run.py uv …      the project's own copy of uv

All that it installs stays in `.tools` and `.venv` here, so it also works where the system's Python refuses installs.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE / ".tools"
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def find_uv() -> str:
    for attempt in ("look", "install"):
        if attempt == "install":
            print("Setting up, which needs the internet once…", file=sys.stderr)
            call([sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(TOOLS), "uv"])
        for folder in ("bin", "Scripts"):
            if found := shutil.which("uv", path=str(TOOLS / folder)):
                return found
    sys.exit("pip could not install uv. Check that pip is installed and that the internet can be reached.")


def call(command: list[str], folder: Path | None = None) -> int:
    with subprocess.Popen(command, cwd=folder) as child:
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:
                continue  # the child has had it too, and ends in its own way


def main(words: list[str]) -> int:
    uv = find_uv()
    run = [uv, "run", "--quiet", "--frozen", "--project", str(HERE)]
    if words[:1] == ["uv"]:
        return call([uv, *words[1:]], HERE)
    if words[:1] == ["test"]:
        return call([*run, "pytest", "--numprocesses=auto", "--dist=worksteal", *words[1:]], HERE)
    if words[:1] == ["lint"]:
        return max(call([*run, *linter], HERE) for linter in LINTERS)
    return call([*run, "--no-dev", "foc", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
