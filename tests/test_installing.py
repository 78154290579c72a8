"""`run.py` and the lock, on a laptop with no compiler."""

import os
import re
import signal
import subprocess
import sys
import tomllib

import pytest

import run


@pytest.fixture
def calls(monkeypatch):
    made = []
    monkeypatch.setattr(run, "find_uv", lambda: "uv")
    monkeypatch.setattr(run, "call", lambda command, *_, **variables: made.append((command, variables)) or 0)
    return made


def test_play_installs_copies_of_the_libraries_and_runs_the_source_where_it_lies(calls):
    run.main(["demo", "--lan"])
    (install, where), (play, source) = calls
    assert {"--no-install-project", "--link-mode=copy", "--frozen"} <= set(install)
    assert play[0].startswith(where["UV_PROJECT_ENVIRONMENT"]) and play[-3:] == ["foc", "demo", "--lan"]
    assert source == {"PYTHONPATH": str(run.HERE / "src")}


def test_the_app_is_built_from_a_fresh_copy_of_the_source(calls):
    run.main(["app", "--into", "there"])
    [(build, _)] = calls
    assert {"--no-editable", "--reinstall-package=fate-of-cthulhu", "--link-mode=copy", "--frozen"} <= set(build)
    assert build[-3:] == ["tools/app.py", "--into", "there"]


@pytest.mark.parametrize("word", ["demo", "app"])
@pytest.mark.parametrize(("platform", "fetched"), [("win32", True), ("win-arm64", True), ("win-amd64", False)])
def test_a_windows_python_that_typst_is_not_built_for_is_passed_over(calls, monkeypatch, platform, fetched, word):
    monkeypatch.setattr("sysconfig.get_platform", lambda: platform)
    run.main([word])
    assert any(one.endswith("-windows-x86_64") for one in calls[0][0]) == fetched


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to pass on")
def test_ending_it_ends_what_it_started():
    child = "import os, sys; print(os.getpid(), flush=True); sys.stdin.read()"
    code = f"import run, sys; run.call([sys.executable, '-c', {child!r}])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], cwd=run.HERE, **pipes) as parent:
        pid = int(parent.stdout.readline())
        parent.terminate()
        assert parent.wait(30) == 128 + signal.SIGTERM
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


@pytest.mark.parametrize("python", ["311", "312", "313", "314"])
@pytest.mark.parametrize(
    "system",
    [r"macosx_1[012]_\d+_(arm64|universal2)", r"macosx_1[012]_\d+_(x86_64|universal2)", "win_amd64", "many.*x86_64"],
)
def test_every_library_has_a_wheel_for_macos_12_windows_and_linux(system, python):
    locked = tomllib.loads((run.HERE / "uv.lock").read_text("utf-8"))["package"]
    needed = ["fate-of-cthulhu"]
    for name in needed:
        needed += {more["name"] for one in locked if one["name"] == name for more in one.get("dependencies", ())}
    fits = re.compile(rf"-(none|abi3|cp{python})-(any|.*{system}).*\.whl")
    built = {one["name"] for one in locked if any(fits.search(wheel["url"]) for wheel in one.get("wheels", ()))}
    assert set(needed) - built == {"fate-of-cthulhu"}
