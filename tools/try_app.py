"""Double-click a built app, and do with it all that packaging can break. It stays on loopback.

    python3 run.py uv run python tools/try_app.py PROGRAM

With `--switch` it also lets phones join for a moment, so give it a network namespace of its own, as tools/wine.py does.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

PATIENCE = 180  # seconds
SCENARIO = "# Salt\n\n## Kapellet\n\nÅsa gör ett Spot Hidden roll."
BROWSER = "import sys\nwith open(sys.argv[1], 'a') as links:\n    print(sys.argv[2], file=links)\n"


def check(what: str, is_so: object) -> None:
    if not is_so:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def soon(is_so: Callable[[], object]) -> object:
    until = time.monotonic() + PATIENCE
    while not (found := is_so()) and time.monotonic() < until:
        time.sleep(0.5)
    return found


def browser(link: str) -> httpx.Client:
    address = httpx.URL(link).join("/")
    return httpx.Client(base_url=address, follow_redirects=True, trust_env=False, timeout=PATIENCE)


def play(keeper: httpx.Client, phone: httpx.Client, stick: Path) -> None:
    check("Swedish", "Skapa" in keeper.get("/keeper/library", headers={"Accept-Language": "sv"}).text)
    check("a font", keeper.get("/static/fonts/pen.ttf").is_success)
    check("the starter", keeper.post("/keeper/library", data={"demo": "1"}).is_success)
    join = re.search(r"/join/\w+", keeper.get("/keeper/seats").text)[0]
    seat = re.search(r'name="seat" value="(\w+)"', phone.get(join).text)[1]
    check("a player joins", phone.post(join, data={"seat": seat}).url.path == f"/player/{seat}/")
    check("printing", keeper.get("/keeper/print/party.pdf").content.startswith(b"%PDF"))
    check("a page as a picture", keeper.get("/keeper/print/party.png").content.startswith(b"\x89PNG"))
    check("a casebook", phone.get(f"/player/{seat}/casebook.pdf").content.startswith(b"%PDF"))
    for way in ("scenario/sample", "library/scenario/file?file=a.md"):
        review = keeper.post(f"/keeper/{way}", content=SCENARIO.encode("cp1252")).json()["go"]
        check(f"a scenario ({way})", soon(lambda at=review: 'data-ask="accept"' in keeper.get(f"/keeper/{at}").text))
    check("the folders", keeper.get("/keeper/library/second-folder").is_success)
    keeper.post("/keeper/library/second-folder", data={"folder": str(stick)})
    keeper.post("/keeper/backups")
    check("a backup in the second folder", soon(lambda: list(stick.glob("*/*/*.foc"))))


def switch(keeper: httpx.Client, link: str) -> None:
    for position, shown in (("on", "true"), ("off", "false")):
        keeper.post("/keeper/library", data={"phones": position})
        with browser(link) as afresh:
            afresh.get(link)
            check(f"phones {position}", f'aria-checked="{shown}"' in afresh.get("/keeper/seats").text)


def try_out(program: Path, folder: Path, with_switch: bool) -> None:
    (script := folder / "browser.py").write_text(BROWSER)
    (links := folder / "links.txt").touch()
    (stick := folder / "stick").mkdir()
    opener = " ".join(f'"{path.as_posix()}"' for path in (Path(sys.executable), script, links))
    variables = os.environ | {"FOC_HOME": str(folder / "home"), "BROWSER": f"{opener} %s", "WAKEPY_FAKE_SUCCESS": "1"}
    app = subprocess.Popen([program], env=variables)
    try:
        check("a double-click opens the browser", link := soon(lambda: links.read_text().strip()))
        with browser(link) as keeper, browser(link) as phone:
            check("the welcome", keeper.get(link).url.path == "/keeper/library")
            subprocess.run([program], env=variables, timeout=PATIENCE, check=True)
            check("a second one finds the table", soon(lambda: links.read_text().split() == [link, link]))
            play(keeper, phone, stick)
            if with_switch:
                switch(keeper, link)
            check("closing", "The table is closed" in keeper.post("/keeper/library", data={"close": "1"}).text)
        check("the app ends", app.wait(PATIENCE) == 0)
    finally:
        app.kill()
        print(faults := (folder / "home/app.log").read_text(encoding="utf-8"), end="")
    check("nothing in its log", not faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("--switch", action="store_true")
    asked = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try_out(asked.program.resolve(), Path(folder), asked.switch)


if __name__ == "__main__":
    main()
