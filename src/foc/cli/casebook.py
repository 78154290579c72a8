"""`foc casebook`: a seat's casebook, to take home."""

import click

from foc.paper.casebook.compiling import compile_book
from foc.paper.casebook.markdown import as_folder, source_of
from foc.paper.casebook.pdf import pocket_book
from foc.paper.press import Press
from foc.paper.saving import save_folder
from foc.rules.words import Phrase
from foc.store import Campaign

from .campaigns import seat_option
from .output import json_option, print_json, say
from .paper import deliver, language_option


@click.command()
@click.argument("campaign")
@seat_option
@click.option("-o", "--output", required=True, metavar="FILE.pdf|FOLDER", help="A PDF for a phone, or Markdown.")
@language_option
@json_option
def casebook(campaign: str, seat: str, output: str, language: str, as_json: bool) -> None:
    """Write a seat's casebook as a PDF for a phone, or as a folder of linked Markdown.

    \b
      foc casebook orient.foc --as Linda -o linda.pdf
      foc casebook orient.foc --as screen -o chronicle.pdf
      foc casebook orient.foc -o orient-notes

    It holds only what that seat knows; the screen's is what all know. Written into the same folder again, it leaves
    alone every file that you have added or changed.
    """
    if output in ("", "-"):
        raise click.UsageError("Give -o the name of a PDF or of a folder.")
    press = Press(language=language)
    with Campaign.open(campaign) as opened:
        who = opened.seat(seat)
        book = compile_book(opened.casebook(who, press.translate))
        pictures = {digest: data for digest in book.pictures if (data := opened.picture(digest))}
    if output.casefold().endswith(".pdf"):
        deliver([press.print(pocket_book(book, pictures, press.translate))], output, as_json)
        return
    files = as_folder(book, pictures, press.translate)
    kept = save_folder(output, files, source_of(opened.id, who))
    if as_json:
        print_json({"folder": output, "files": len(files) - len(kept), "kept": kept})
        return
    say(Phrase("Wrote {folder}: {n:file|files}.", folder=output, n=len(files) - len(kept)))
    if kept:
        say("You have written in these, so they are left as they are. Rename one to get it anew.", err=True)
        say("\n".join(f"  {name}" for name in kept), err=True)
