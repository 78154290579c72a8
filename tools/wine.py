"""Try the product on a Windows Python, under wine.

    python3 run.py uv run python tools/wine.py [--keep FOLDER] test [PYTEST WORDS…]    the store, terminal and server
    python3 run.py uv run python tools/wine.py [--keep FOLDER] app [PROGRAM.exe]       build the app, and try it
    python3 run.py uv run python tools/wine.py [--keep FOLDER] python WORDS…

It needs micromamba, and Debian's wine, wine64, iproute2 and binutils-mingw-w64-x86-64. Setting up takes minutes, so
`--keep` it.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.12"
SERVER = "addresses api guard joining laptop library live replaced_file safekeeping seats serve"
TESTS = ["tests/store", "tests/cli", *(f"tests/web/test_{name}.py" for name in SERVER.split())]
# typst needs this library, which wine 8 lacks. Its one function is in another under an older name.
RANDOMNESS = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
NO_NETWORK = ("unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")


class Windows:
    def __init__(self, folder: Path) -> None:
        self.folder, self.python = folder, folder / "python"
        self.environment = os.environ | {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=",  # or it offers to download .NET and a browser
            "WINEPATH": f"Z:{self.python};Z:{self.python}/Library/bin",
            "PYTHONPATH": f"Z:{ROOT}/src",
            "PYTHONDONTWRITEBYTECODE": "",  # compiling at every start is very slow under wine
            "PYTHONPYCACHEPREFIX": f"Z:{folder}/compiled",
        }

    def set_up(self) -> None:
        if not (self.folder / "ready").exists():
            self._install_python()
            self._install_windows()
            (self.folder / "ready").touch()
        self._install_packages()

    def try_app(self, program: Path | None) -> int:
        """The trial lets phones join, so it gets a network of its own. Wine's server makes the sockets, and so must
        start in there too.
        """
        if program is None:
            program = self.folder / "dist/Fate of Cthulhu/Fate of Cthulhu.exe"
            if failure := self.run(ROOT / "tools/app.py", "--into", program.parents[1]):
                return failure
        self._call("wineserver", "--wait", env=self.environment)
        return self.run(ROOT / "tools/try_app.py", program.resolve(), "--switch", within=NO_NETWORK)

    def run(self, *words: object, within: tuple[str, ...] = ()) -> int:
        """Through pipes, since a Windows Python cannot start on the terminal or the file that wine would hand it."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [*within, "wine", self.python / "python.exe", *words]
        with subprocess.Popen(command, env=self.environment, **pipes) as program:
            program.stdin.close()
            while printed := program.stdout.read1():
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()
        return program.returncode

    def _install_python(self) -> None:
        where = ["--prefix", self.python, "--platform", "win-64", "--channel", "conda-forge"]
        self._call("micromamba", "create", "--yes", "--quiet", *where, f"python={PYTHON}")
        (self.python / "DLLs/_wmi.pyd").unlink()  # it crashes wine 8

    def _install_windows(self) -> None:
        self._call("wine", "wineboot", "--init", env=self.environment)
        self._call("wine", "winecfg", "-v", "win10", env=self.environment)
        if not (library := self.folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll").exists():
            (self.folder / "randomness.def").write_text(RANDOMNESS)
            self._call("x86_64-w64-mingw32-as", "-o", "empty.o", os.devnull)
            self._call("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, "empty.o", "randomness.def")

    def _install_packages(self) -> None:
        """All that is locked, for Windows. The project is there for its metadata: its code is read from `src`."""
        uv = [sys.executable, ROOT / "run.py", "uv", "--quiet"]
        locked = self.folder / "requirements.txt"
        self._call(*uv, "export", "--frozen", "--all-groups", "--no-editable", "--no-hashes", "--output-file", locked)
        target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
        self._call(*uv, "pip", "install", *target, "--target", self.python / "Lib/site-packages", "-r", locked)

    def _call(self, *words: object, env: dict[str, str] | None = None) -> None:
        subprocess.run(list(map(str, words)), cwd=self.folder, env=env, stdout=subprocess.DEVNULL, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="set Windows up here, or use it again")
    parser.add_argument("what", choices=["test", "app", "python"])
    parser.add_argument("words", nargs=argparse.REMAINDER)
    asked = parser.parse_args()
    if missing := [name for name in ("wine", "micromamba", "x86_64-w64-mingw32-ld") if not shutil.which(name)]:
        parser.error(f"not installed: {', '.join(missing)}")
    with TemporaryDirectory() as scratch:
        (folder := (asked.keep or Path(scratch)).resolve()).mkdir(parents=True, exist_ok=True)
        (windows := Windows(folder)).set_up()
        if asked.what == "app":
            return windows.try_app(Path(asked.words[0]) if asked.words else None)
        if asked.what == "test":
            return windows.run("-m", "pytest", "-ra", "-p", "no:cacheprovider", *(asked.words or TESTS))
        return windows.run(*asked.words)


if __name__ == "__main__":
    sys.exit(main())
