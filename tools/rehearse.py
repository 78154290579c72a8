"""Install the product outside the checkout, and run the demo, a conversion and a PDF from there.

    python3 run.py uv run python tools/rehearse.py [--from SOURCE] [--python VERSION]

By default it builds the wheel. SOURCE is anything that pip takes, such as `git+file:///path/to/clone`.
"""

import argparse
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

CHECKOUT = Path(__file__).resolve().parent.parent
BLOCK = """Ines Varda, ferry pilot
STR 60 CON 55 SIZ 50 DEX 70 INT 65 APP 45 POW 60 EDU 50 SAN 60 HP 10
Skills: Spot Hidden 65%, Listen 40%.
"""


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", **options).stdout


def install(folder, source, python):
    uv = os.environ["UV"]  # set by `uv run`
    if source is None:
        run(uv, "build", "--quiet", "--wheel", "--out-dir", folder, CHECKOUT)
        [source] = folder.glob("*.whl")
    run(uv, "venv", "--quiet", "--python", python, folder / "venv")
    run(uv, "pip", "install", "--quiet", "--python", folder / "venv", source)
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "foc"


def keepers_page(foc):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    said = Path("demo.log")
    with (
        said.open("wb") as log,
        subprocess.Popen([foc, "demo", "--port", str(port), "--no-browser"], stdout=log) as server,
    ):
        try:
            for _ in range(300):
                if link := re.search(r"http://\S+/enter/\S+", said.read_text(encoding="utf-8")):
                    with httpx.Client(follow_redirects=True, trust_env=False, timeout=30) as browser:
                        page = browser.get(link[0]).raise_for_status()
                        browser.get(page.url.join("/static/table.js")).raise_for_status()
                        return page.text
                time.sleep(0.1)
            sys.exit("The demo printed no link.")
        finally:
            server.terminate()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--from", dest="source")
    parser.add_argument("--python", default=sys.executable)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        foc = install(folder, asked.source, asked.python)
        os.environ |= {"FOC_HOME": str(folder / "home"), "PYTHONUTF8": "1"}
        os.chdir(folder)
        try:
            assert "The Long Minute" in keepers_page(foc)
            [npc] = json.loads(run(foc, "convert", "-", "--json", input=BLOCK))["npcs"]
            assert npc["character"]["skills"]["Notice"] == 4  # Table 6
            run(foc, "template", "new.yaml")
            run(foc, "sheet", "new.yaml", "-o", "new.pdf", "--language", "sv")
            assert Path("new.pdf").read_bytes().startswith(b"%PDF")
        finally:
            os.chdir(CHECKOUT)
    print("Installed outside the checkout: the demo, a conversion and a PDF all ran.")


if __name__ == "__main__":
    main()
