"""`foc template`: a character file to fill in."""

import click

from foc.files.disk import write_new
from foc.files.templates import character_template
from foc.files.writing import notation_of

from .output import say


@click.command()
@click.argument("file", default="-")
@click.option("--npc", is_flag=True, help="Start an NPC, a mob or a creature.")
def template(file: str, npc: bool) -> None:
    """Start a character file, with comments that explain it.

    Without FILE it is printed. An existing file is never overwritten.
    """
    text = character_template(npc=npc, notation=notation_of(file))
    if file == "-":
        say(text.rstrip("\n"))
    else:
        write_new(file, text.encode())
        say(f"Wrote {file}. Fill it in, and `foc check` will tell what is left to do.")
