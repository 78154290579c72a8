"""Playing a text of commands, one a line."""

from foc.rules import Refusal

from ..campaigns import receipt_lines
from ..errors import refusal_text, status_of
from ..output import say
from .sitting import Sitting


def run_script(sitting: Sitting, script: str, *, keep_going: bool) -> int:
    """Echo each line with its result. The exit status is that of the first refusal."""
    status = 0
    if not script.strip():
        say("Nothing was played: standard input is empty, and is no terminal to give a prompt on.", err=True)
    for number, line in enumerate(map(str.strip, script.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if sitting.is_leaving(line):
            break
        say(f"> {line}")
        try:
            if not sitting.draw(line):
                say("\n".join(f"  {told}".rstrip() for told in receipt_lines(sitting.do(line))))
        except Refusal as refusal:
            say(f"Line {number}: {refusal_text(refusal)}", err=True)
            status = status or status_of(refusal)
            if not keep_going:
                say("The script stops here. What the earlier lines did is kept.", err=True)
                break
    return status
