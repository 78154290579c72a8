"""Run Fate of Cthulhu from this folder, with nothing but Python and pip.

    python3 run.py demo      any `foc` command
    python3 run.py app       build the app, in `dist`
    python3 run.py test      the tests; further words go to pytest
    python3 run.py lint      ruff, mypy and the import rules
    python3 run.py uv …      the project's own copy of uv

All that it installs stays in `.tools` and `.venv` here, so it also works where the system's Python refuses installs.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE / ".tools"
LIBRARIES = TOOLS / "libraries"  # the environment for play; `.venv` is for developing
BUILDER = TOOLS / "builder"  # and the one that the app is built from
# OneDrive refuses hard links, and iCloud hides the `.pth` file of an editable install.
AS_COPIES = ["--quiet", "--frozen", "--no-dev", "--link-mode=copy"]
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


def call(command: list[str], folder: Path | None = None, **variables: str) -> int:
    with subprocess.Popen(command, cwd=folder, env={**os.environ, **variables}) as child:

        def end(number: int, _: object) -> None:
            child.terminate()
            sys.exit(128 + number)  # once the child has gone: leaving the `with` waits for it

        signal.signal(signal.SIGTERM, end)
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:
                continue  # the child has had it too, and ends in its own way


def which_python() -> list[str]:
    """On Windows, typst is built only for x86-64. uv fetches such a Python, which Windows 11 also runs on ARM."""
    return ["--python", "cpython-3.13-windows-x86_64"] if sysconfig.get_platform() in ("win32", "win-arm64") else []


def play(uv: str, words: list[str]) -> int:
    """Only the libraries are installed, so that the folder may be moved."""
    install = [uv, "sync", *AS_COPIES, "--no-install-project", *which_python()]
    if failure := call(install, HERE, UV_PROJECT_ENVIRONMENT=str(LIBRARIES)):
        return failure
    python = LIBRARIES / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    return call([str(python), "-P", "-m", "foc", *words], PYTHONPATH=str(HERE / "src"))


def build_app(uv: str, words: list[str]) -> int:
    afresh = ["--no-editable", "--reinstall-package=fate-of-cthulhu"]  # uv does not look for changes in the source
    build = [uv, "run", *AS_COPIES, *afresh, "--group=app", *which_python(), "python", "tools/app.py", *words]
    print("Building the app, which takes a few minutes…", file=sys.stderr)
    return call(build, HERE, UV_PROJECT_ENVIRONMENT=str(BUILDER))


def main(words: list[str]) -> int:
    uv = find_uv()
    run = [uv, "run", "--quiet", "--frozen", "--project", str(HERE), *which_python()]
    if words[:1] == ["uv"]:
        return call([uv, *words[1:]], HERE)
    if words[:1] == ["app"]:
        return build_app(uv, words[1:])
    if words[:1] == ["test"]:
        return call([*run, "pytest", "--numprocesses=auto", "--dist=worksteal", *words[1:]], HERE)
    if words[:1] == ["lint"]:
        return max(call([*run, *linter], HERE) for linter in LINTERS)
    return play(uv, words)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
