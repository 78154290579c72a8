"""The packaged app. A double-click opens the table, with no terminal; given words, it is the `foc` command."""

import multiprocessing
import os
import sqlite3
import subprocess
import sys
import traceback
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from foc.content.translations import preferred, translator
from foc.rules.refusal import BadInput, Refusal
from foc.store.home import home

from . import main as foc
from .serve import PORT, own_folder

if TYPE_CHECKING:
    from foc.web.server.runner import Server

_DETACHED = "--detached"
_PORTS = (*range(PORT, PORT + 10), 0)  # the same one each time if it can be, since phones keep the address


def main() -> None:
    words = sys.argv[1:]
    is_double_click = words in ([], [_DETACHED])
    if is_double_click or sys.stderr is None:  # a windowed app has none, and nor have its child processes
        _keep_a_log()
    multiprocessing.freeze_support()
    _restore_environment()
    if not is_double_click:
        foc(prog_name="foc")
    elif sys.platform == "darwin" and not words:  # while this process lives, a Mac starts no other on a double-click
        subprocess.Popen([sys.executable, _DETACHED], start_new_session=True)
    else:
        double_click(webbrowser.open, _show_dialog)


def double_click(browse: Callable[[str], bool], complain: Callable[[Refusal], None]) -> None:
    try:
        _open_table(browse)
    except Exception as error:
        traceback.print_exc()
        fault = Refusal("fault", "{cause}", cause=error).instead("The details are in {file}", file=_log())
        complain(error if isinstance(error, Refusal) else fault)


def _open_table(browse: Callable[[str], bool]) -> None:
    from foc.web.server.runner import running_link

    folder = own_folder()
    with _one_at_a_time():
        server = None if (link := running_link()) else _on_a_free_port(folder)
    is_unseen = False

    def show() -> None:
        nonlocal is_unseen
        is_unseen = not browse(server.host.owner_link if server else link)
        if is_unseen and server:  # or it would run where nobody could close it
            server.stop()

    (showing := Thread(target=show, daemon=True)).start()  # some browsers keep the caller until they end
    if server:
        server.run()
    else:
        showing.join()
    if is_unseen:
        raise BadInput("no-browser", "No browser could be opened. Choose a default browser, and try again.")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """An impatient second double-click waits here for the first. The lock ends with its process, on any system."""
    with closing(sqlite3.connect(home() / "starting.lock", timeout=120)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _on_a_free_port(folder: Path) -> "Server":
    from foc.web.live.awake import system_wake_lock
    from foc.web.server.runner import Server

    for port in _PORTS:
        try:
            return Server(folder, port=port, wake_lock=system_wake_lock)
        except BadInput as refusal:
            if refusal.rule not in ("port", "port-in-use"):
                raise
    raise BadInput("port", "This computer lets the table listen on no port. A firewall may be in the way.")


def _log() -> Path:
    return home() / "app.log"


def _keep_a_log() -> None:
    """Only faults are written there. If the data folder cannot be used, starting the table will say so."""
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    with suppress(OSError):
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
        sys.stdout = sys.stderr = _log().open("a", encoding="utf-8", buffering=1)
        os.dup2(sys.stderr.fileno(), 2)  # for child processes


def _restore_environment() -> None:
    """The browser must not load the app's own libraries. Our child processes then find those afresh."""
    if sys.platform != "win32":
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")


def in_words(refusal: Refusal, locale: str) -> tuple[str, str]:
    """The dialog's heading and text. There is no browser yet to ask for a language, so it is the system's."""
    translate = translator(preferred(locale.replace("_", "-")))
    return translate("The table could not be opened."), refusal.say(translate)


def _show_dialog(refusal: Refusal) -> None:
    from tkinter import Tk, messagebox

    (window := Tk()).withdraw()
    heading, text = in_words(refusal, window.eval("msgcat::mclocale"))
    messagebox.showerror("Fate of Cthulhu", heading, detail=text)
